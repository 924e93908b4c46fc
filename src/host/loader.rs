//! Reads levels and replays, for the command line and, on a thread of its own, for the shell.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::{fs, thread};

use walkdir::WalkDir;

use super::console::{self, shown};
use super::simulation::Mail;
use crate::game::{Kind, Level, Listing, Replay, Source};
use crate::level::{self, Files, Report, Rules, file};
use crate::shell::{Event, Opened, Request};

const REPLAY_EXTENSION: &str = "replay";
/// The one BMP that is listed as a level set, since others are likely to be textures.
const SHEET: &str = "levels.bmp";
/// The user's folder is searched so deep, and for so many levels.
const MAX_DEPTH: usize = 6;
const MAX_LISTED: usize = 5000;

/// Why something cannot be played.
pub struct Refusal {
    pub headline: String,
    /// The errors of a level, for the screen. The terminal gets them with their excerpts.
    pub details: Vec<String>,
}

impl From<String> for Refusal {
    fn from(headline: String) -> Self {
        let details = Vec::new();
        Self { headline, details }
    }
}

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        let paragraphs = [refusal.headline].into_iter().chain(refusal.details);
        paragraphs.collect::<Vec<_>>().join("\n\n")
    }
}

/// Opens a level, or a file that is a replay by its extension or its first bytes.
pub fn open(source: &Source, files: &Files) -> Result<Opened, Refusal> {
    match source {
        Source::File(path) if is_replay(path) => {
            Ok(Opened::Replay(Box::new(dressed(replay(path)?, files))))
        }
        _ => level(source, Rules::Play, files, console::report).map(Opened::Level),
    }
}

/// `show` is given the diagnostics of a file.
pub fn level(
    source: &Source,
    rules: Rules,
    files: &Files,
    show: fn(&Report, &Path),
) -> Result<Level, Refusal> {
    let path = match source {
        &Source::Builtin(kind, number) => {
            let (name, count) = (kind.describe().name, kind.levels().count());
            let absent = || no_such_level(name, number, count);
            return Ok(Level::builtin(kind, number, files).ok_or_else(absent)?);
        }
        Source::File(path) => path,
    };
    let reading = level::read(path, rules, files);
    show(&reading.report, path);
    let errors = reading.report.errors().map(|one| {
        let name = one.file.as_deref().and_then(Path::file_name);
        let file = name
            .map(|name| format!(" of {}", shown(name.as_ref())))
            .unwrap_or_default();
        let place =
            (one.fault.spot).map(|at| format!("Line {}, column {}{file}: ", at.line, at.column));
        format!(
            "{}{}\nTo mend it, {}",
            place.unwrap_or_default(),
            one.fault.message,
            one.fault.help
        )
    });
    let level = reading
        .level
        .map(|level| Level::of_file(&whole(path), level, files));
    level.ok_or_else(|| Refusal {
        headline: format!("{} cannot be played", shown(path)),
        details: errors.collect(),
    })
}

pub fn no_such_level(name: &str, number: usize, count: usize) -> String {
    format!("{name} has no level {number}; its last is {count}")
}

/// The path by which a level's scores are kept and its replays find its pictures, which is the same
/// from whatever folder it is named.
fn whole(path: &Path) -> PathBuf {
    let turns_back = path.components().any(|part| part == Component::ParentDir);
    let folder = path
        .parent()
        .filter(|_| turns_back)
        .and_then(|folder| folder.canonicalize().ok());
    match folder.zip(path.file_name()) {
        Some((folder, name)) => folder.join(name),
        None => std::path::absolute(path).unwrap_or(path.into()),
    }
}

fn is_replay(path: &Path) -> bool {
    let is_marked = || file::read(path).is_ok_and(|bytes| Replay::is_marked(&bytes));
    file::has_extension(path, REPLAY_EXTENSION) || (!level::is_level_file(path) && is_marked())
}

/// In stand-in pictures, which is all that verifying it needs.
pub fn replay(path: &Path) -> Result<Replay, String> {
    let bytes = file::read(path).map_err(|error| error.to_string());
    let replay = bytes.and_then(|bytes| Replay::decode(&bytes).map_err(|error| error.to_string()));
    replay.map_err(|cause| format!("cannot read the replay {}: {cause}", shown(path)))
}

/// In the pictures of its level, if that is still as it was.
pub fn dressed(mut replay: Replay, files: &Files) -> Replay {
    if let Ok(original) = level(&replay.level.listing.source, Rules::Play, files, |_, _| {}) {
        replay.level.borrow_looks(&original);
    }
    replay
}

/// Answers the requests for levels, which the thread is not waited for. It ends with the sender.
pub(super) fn start(folder: PathBuf, mail: Mail) -> io::Result<Sender<Request>> {
    let (sender, requests) = mpsc::channel();
    thread::Builder::new()
        .name("loader".into())
        .spawn(move || {
            let answers = requests
                .into_iter()
                .filter_map(|request| answer(request, &folder));
            answers.for_each(|event| mail.send(event));
        })?;
    Ok(sender)
}

pub fn answer(request: Request, folder: &Path) -> Option<Event> {
    match request {
        Request::Open(source, files) => {
            let opened = open(&source, &files).map_err(String::from);
            Some(Event::Opened(source, opened))
        }
        Request::Preview(source, files) => {
            let level = level(&source, Rules::Play, &files, |_, _| {}).map_err(String::from);
            Some(Event::Previewed(source, level))
        }
        Request::List(kind) => Some(Event::Listed(list(kind, folder), shown(folder))),
        _ => None,
    }
}

fn list(kind: Kind, folder: &Path) -> Vec<Listing> {
    // So that it is there to put levels in. If it cannot be made, it holds none.
    let _ = fs::create_dir_all(folder);
    let extension = kind.describe().extension.unwrap_or_default();
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .max_depth(MAX_DEPTH)
        .sort_by_file_name();
    let files = entries
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    files
        .filter(|entry| {
            let is_sheet = kind == Kind::Breaker && entry.file_name().eq_ignore_ascii_case(SHEET);
            is_sheet || file::has_extension(entry.path(), extension)
        })
        .map(|entry| {
            // With its folder, since many sets have a `level1`.
            let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            Listing {
                title: shown(&within.with_extension("")),
                ..Listing::of_file(&whole(entry.path()))
            }
        })
        .take(MAX_LISTED)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_has_one_table_of_scores_however_its_path_is_spelt() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path().canonicalize().unwrap();
        crate::testing::write_all(&home, &[("levels/a.ber", "PCE")]);
        let named = Source::File(home.join("levels/../levels/./a.ber"));
        let opened = open(&named, &Files::stock()).ok().unwrap();
        assert_eq!(
            opened.level().score_key(),
            list(Kind::Platformer, &home)[0].key
        );
    }
}
