//! Turns level files into checked level data and pictures, with diagnostics.

mod art;
pub mod ber;
pub mod brk;
pub mod builtin;
mod cub;
mod diagnostic;
mod excerpt;
pub mod file;
mod grid;
mod limits;
mod picture;
mod scenery;
mod series;
pub mod table;
pub mod text;
pub mod wayout;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

pub use art::{AnimationId, Art, Font, FrameId, Then};
pub use builtin::Files;
pub use cub::{CubLevel, Item, Lock, Look, Ornament, Reach, SECRET_DOOR, try_theme};
pub use diagnostic::{Diagnostic, Fault, Report, Rules, Severity};
pub use excerpt::{Excerpt, printable, quoted, shown};
pub use grid::{Grid, SIDES, UNREACHED};
pub use limits::{MAX_DECODED_BYTES, MAX_FRAME_SIDE, MAX_GRID_SIDE, MAX_SPRITES, MIB};
pub use picture::{Picture, Role, decode_alone};
pub use scenery::{
    Axis, Ceiling, Cell, Covering, DoorLook, Fog, Leaf, PictureId, Rgb, Scenery, SpriteLook,
};

/// What came of reading one file. There is a level exactly when the report holds no error.
pub struct Reading<L = AnyLevel> {
    /// The game that the file's format belongs to.
    pub game: Option<&'static str>,
    pub level: Option<L>,
    pub report: Report,
}

pub enum AnyLevel {
    Maze(CubLevel),
    Wayout(wayout::WayoutLevel),
    /// With the file of the level that follows it.
    Platformer(ber::Cave, Option<PathBuf>),
    Breaker(Vec<brk::Board>),
}

impl AnyLevel {
    /// How many levels it is.
    pub fn count(&self) -> usize {
        match self {
            Self::Breaker(boards) => boards.len(),
            _ => 1,
        }
    }
}

/// The extension of each format, and the game that it belongs to.
const FORMATS: [(&str, &str); 6] = [
    ("cub", "maze"),
    ("cfg", "wayout"),
    ("map", "wayout"),
    ("ber", "platformer"),
    ("brk", "breaker"),
    ("bmp", "breaker"),
];

fn format_of(path: &Path) -> Option<(&'static str, &'static str)> {
    (FORMATS.into_iter()).find(|(extension, _)| file::has_extension(path, extension))
}

pub fn is_level_file(path: &Path) -> bool {
    format_of(path).is_some()
}

/// The same, but for only one of the files of each level, and not for a BMP, of which most are
/// textures.
pub fn stands_for_a_level(path: &Path) -> bool {
    is_level_file(path)
        && !["map", "bmp"]
            .iter()
            .any(|one| file::has_extension(path, one))
}

/// Reads the level file at `path` and the pictures that it names.
pub fn read(path: &Path, rules: Rules, files: &Files) -> Reading {
    let mut report = Report::new(rules);
    let game = format_of(path).map(|(_, game)| game);
    let level = match game {
        Some("wayout") => wayout::read(path, &mut report).map(AnyLevel::Wayout),
        _ => read_one_file(path, files, &mut report),
    };
    Reading {
        game,
        level,
        report,
    }
}

fn read_one_file(path: &Path, files: &Files, report: &mut Report) -> Option<AnyLevel> {
    let bytes = file::read(path).inspect_err(|error| {
        let message = format!("cannot read the level: {error}");
        report.error(Fault::new(error.code(), message, error.help()));
    });
    let bytes = bytes.ok()?;
    let Some((extension, _)) = format_of(path) else {
        report.error(Fault::new(
            "unknown-format",
            "the file's name does not end in the extension of a level format",
            "use .cub for a first-person scene, .cfg and .map for Wayout, .ber for the Platformer, and .brk or .bmp for the Breaker",
        ));
        return None;
    };
    if path.extension().is_some_and(|ending| ending != extension) {
        report.strict_error(Fault::new(
            "bad-extension",
            "the extension is not in lower case",
            format!("rename the file to end in .{extension}"),
        ));
    }
    Some(match extension {
        "ber" => AnyLevel::Platformer(ber::read(&bytes, report)?, series::after(path)),
        "brk" => AnyLevel::Breaker(brk::read(&bytes, report)?),
        "bmp" => AnyLevel::Breaker(brk::sheet::read(&bytes, report)?),
        _ => {
            let mut level = cub::read(&bytes, path.parent(), files, report)?;
            level.next = level.look.and_then(|_| series::after(path));
            AnyLevel::Maze(level)
        }
    })
}

/// The text of a level file, unless it is no text.
fn text_of<'a>(bytes: &'a [u8], report: &mut Report) -> Option<Cow<'a, str>> {
    let text = text::decode(bytes);
    if text.contains('\0') {
        report.error(Fault::new(
            "not-text",
            "the file is not text: it holds a zero byte",
            "save it as plain UTF-8 text",
        ));
        return None;
    }
    Some(text)
}

/// The same, for a format that the 42 school's students write parsers of.
fn school_text<'a>(bytes: &'a [u8], report: &mut Report) -> Option<Cow<'a, str>> {
    let text = text_of(bytes, report)?;
    if report.is_strict() && (text::has_bom(bytes) || text.contains('\r')) {
        report.warning(Fault::new(
            "text-form",
            "the file has a byte-order mark or CR line endings, which many parsers refuse",
            "save it as UTF-8 with LF line endings",
        ));
    }
    Some(text)
}

/// Reads a `.cub` scene that is not in a file.
pub fn read_cub(bytes: &[u8], files: &Files) -> Reading<CubLevel> {
    let mut report = Report::new(Rules::Play);
    let level = cub::read(bytes, None, files, &mut report);
    Reading {
        game: Some("maze"),
        level,
        report,
    }
}
