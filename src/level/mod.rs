//! Turns level files into checked level data and pictures, with diagnostics.

mod art;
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

use std::path::Path;

pub use art::{AnimationId, Art, Font, FrameId, Then};
pub use builtin::Files;
pub use cub::{CubLevel, Item, Lock, Look, Ornament, SECRET_DOOR, try_theme};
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
}

/// The game whose level format has the extension of `path`.
fn game_of(path: &Path) -> Option<&'static str> {
    let formats = [("cub", "maze"), ("cfg", "wayout"), ("map", "wayout")].into_iter();
    let mut fitting = formats.filter(|(extension, _)| file::has_extension(path, extension));
    fitting.next().map(|(_, game)| game)
}

pub fn is_level_file(path: &Path) -> bool {
    game_of(path).is_some()
}

/// The same, but for only one of the files of each level.
pub fn stands_for_a_level(path: &Path) -> bool {
    is_level_file(path) && !file::has_extension(path, "map")
}

/// Reads the level file at `path` and the pictures that it names.
pub fn read(path: &Path, rules: Rules, files: &Files) -> Reading {
    let mut report = Report::new(rules);
    let game = game_of(path);
    let level = match game {
        Some("wayout") => wayout::read(path, &mut report).map(AnyLevel::Wayout),
        _ => read_scene(path, files, &mut report).map(AnyLevel::Maze),
    };
    Reading {
        game,
        level,
        report,
    }
}

fn read_scene(path: &Path, files: &Files, report: &mut Report) -> Option<CubLevel> {
    match file::read(path) {
        Err(error) => {
            let message = format!("cannot read the level: {error}");
            report.error(Fault::new(error.code(), message, error.help()));
            None
        }
        Ok(_) if !is_level_file(path) => {
            report.error(Fault::new(
                "unknown-format",
                "the file's name does not end in the extension of a level format",
                "give a first-person scene the extension .cub, and a Wayout level .cfg and .map",
            ));
            None
        }
        Ok(bytes) => {
            if path.extension().is_some_and(|ending| ending != "cub") {
                report.strict_error(Fault::new(
                    "bad-extension",
                    "the extension is not in lower case",
                    "rename the file to end in .cub",
                ));
            }
            let mut level = cub::read(&bytes, path.parent(), files, report)?;
            let next = level.look.and_then(|_| series::name_after(path));
            level.next = next.and_then(|name| series::beside(path, &name));
            Some(level)
        }
    }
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
