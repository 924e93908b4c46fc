//! Level files: finds the game and the reader for a file by its extension, or else by its first bytes.

use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::{GameId, LevelSetup};
use crate::files::{Assets, Code, Finding, Report, file, text};
use crate::level::{ReadResult, Reader};

/// How many bytes at the start of a file are enough to tell its format.
const SIGNATURE_BYTES: u64 = 256;

/// A kind of level file that a game plays.
pub struct Format {
    /// In lower case, without the dot. Empty for a format that is known by its content.
    pub extension: &'static str,
    /// Which files of this extension are listed as levels when a folder is searched.
    pub discovery: Discovery,
    /// Reads a file. Returns a level exactly when it has reported no error.
    pub read: fn(&Reader, &Path, &mut Report) -> Option<Box<dyn LevelFile>>,
}

/// Which files of a [`Format`] are found when a folder is searched.
pub enum Discovery {
    /// All of them.
    Always,
    /// None, as when it is the second file of a pair.
    Never,
    /// Only the level menu finds one, and only under this name. Others are likely to be textures.
    InMenuAs(&'static str),
    /// The format has no extension. Any file is of it whose first characters this accepts, unless it has
    /// another format's extension.
    ByContent(fn(&str) -> bool),
}

/// A level file that has been read and validated. `raycade check` stops here, so slow preparation
/// for play belongs in [`LevelFile::into_setup`].
pub trait LevelFile {
    /// Prepares the level for play, with textures from `files`.
    fn into_setup(self: Box<Self>, files: &Assets) -> Box<dyn LevelSetup>;

    /// How many levels the file holds.
    fn count(&self) -> usize {
        1
    }

    /// For a search: each level of a set, in order. Empty if the file is not a set.
    fn entries(&self) -> Vec<SetEntry> {
        Vec::new()
    }

    /// What `raycade check` prints about the level. `only` is the number given with `--level`.
    fn check_summary(&self, _only: Option<usize>) -> Option<CheckSummary> {
        None
    }

    /// For a level that is a pair of files: the one that it is listed under.
    fn main_file(&self) -> Option<&Path> {
        None
    }
}

/// What a search knows of one level of a set.
#[derive(Clone, Debug)]
pub struct SetEntry {
    pub title: String,
    /// May be empty.
    pub author: String,
}

/// What `raycade check` prints about a level that has no errors.
pub struct CheckSummary {
    /// A few words for the plain-text output.
    pub text: String,
    /// Further fields for `--json`, each with its name.
    fields: Vec<(&'static str, Box<RawValue>)>,
}

impl CheckSummary {
    pub fn new(text: String) -> Self {
        Self {
            text,
            fields: Vec::new(),
        }
    }

    /// Adds a field for `--json`.
    pub fn with(mut self, name: &'static str, value: &impl Serialize) -> Self {
        self.fields
            .push((name, to_raw_value(value).expect("plain data")));
        self
    }
}

/// As a JSON object of its fields.
impl Serialize for CheckSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.fields.iter().map(|(name, value)| (name, value)))
    }
}

impl Format {
    /// The format of the file at `path`, with its game. The file is opened only if its extension does not
    /// tell.
    pub fn for_path(path: &Path) -> Option<(GameId, &'static Self)> {
        Self::for_extension(path).or_else(|| {
            let start = file::read_start(path, SIGNATURE_BYTES).ok()?;
            let start = text::decode(&start);
            Self::all().find(|(_, format)| {
                matches!(format.discovery, Discovery::ByContent(is_of_format) if is_of_format(&start))
            })
        })
    }

    fn for_extension(path: &Path) -> Option<(GameId, &'static Self)> {
        Self::all().find(|(_, format)| {
            !format.extension.is_empty() && file::has_extension(path, format.extension)
        })
    }

    pub fn has_known_extension(path: &Path) -> bool {
        Self::for_extension(path).is_some()
    }

    /// Returns `path` without the extension of a level format. Any other dot is a part of the name.
    pub fn without_extension(path: &Path) -> PathBuf {
        match Self::has_known_extension(path) {
            true => path.with_extension(""),
            false => path.into(),
        }
    }

    /// Whether `check` takes `path` for a level when it searches a folder.
    pub fn is_checked(path: &Path) -> bool {
        Self::for_path(path).is_some_and(|(_, format)| {
            matches!(
                format.discovery,
                Discovery::Always | Discovery::ByContent(_)
            )
        })
    }

    /// Whether the level menu of `game` lists `path`.
    pub fn is_listed(game: GameId, path: &Path) -> bool {
        // Only a game that has such a format needs to look inside other files.
        let find = if game.foreign_sets.is_some() {
            Self::for_path
        } else {
            Self::for_extension
        };
        let own = find(path).filter(|(owner, _)| *owner == game);
        own.is_some_and(|(_, format)| match format.discovery {
            Discovery::Always | Discovery::ByContent(_) => true,
            Discovery::Never => false,
            Discovery::InMenuAs(name) => path
                .file_name()
                .is_some_and(|own| own.eq_ignore_ascii_case(name)),
        })
    }

    /// The extensions that `check` searches a folder for, for a message: ".cub, .cfg, ...".
    pub fn checked_extensions() -> String {
        let found = Self::all().filter(|(_, format)| matches!(format.discovery, Discovery::Always));
        let mut extensions: Vec<_> = found.map(|(_, format)| format.extension).collect();
        let last = extensions.pop().unwrap_or_default();
        format!(".{} or .{last}", extensions.join(", ."))
    }

    fn all() -> impl Iterator<Item = (GameId, &'static Self)> {
        GameId::all().flat_map(|game| game.formats.iter().map(move |format| (game, format)))
    }
}

/// Reads the level file at `path`, of whichever game, and the textures that it names.
pub fn read_level(reader: &Reader, path: &Path) -> ReadResult<Box<dyn LevelFile>> {
    let mut report = reader.new_report();
    let level = match Format::for_path(path) {
        Some((_, format)) => (format.read)(reader, path, &mut report),
        None => {
            // An unreadable file gets only the I/O error.
            if reader.bytes(path, &mut report).is_some() {
                report.error(unknown_format());
            }
            None
        }
    };
    ReadResult { level, report }
}

fn unknown_format() -> Finding {
    let with_formats = GameId::all().filter(|game| !game.formats.is_empty());
    let choices = with_formats.map(|game| {
        let extensions = game.formats.iter().map(|format| format.extension);
        let extensions = Vec::from_iter(extensions.filter(|extension| !extension.is_empty()));
        format!(
            ".{} for {}",
            extensions.join(" or ."),
            game.capitalised_name()
        )
    });
    Finding::new(
        Code::UnknownFormat,
        "the file's name does not end in the extension of a level format",
        format!(
            "use {}; an LBreakout set needs none, but starts with `Version:` or `Level:`",
            choices.collect::<Vec<_>>().join(", ")
        ),
    )
}
