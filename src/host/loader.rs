//! Loads levels, replays and saved rounds. The command line calls it directly, and the shell
//! through the loader thread.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::console::{self, printable_path};
use super::level_search::LevelFolders;
use super::race_loader;
use super::simulation::EventSender;
use crate::art::SpriteLibrary;
use crate::files::{Assets, Report, Rules, file};
use crate::game::{
    Format, Level, LevelFile, Listing, Replay, Round, SavedRound, Shuffle, Source, read_level,
};
use crate::level::Reader;
use crate::shell::{Event, LoadRequest, Playable, ResumedRound};

const REPLAY_EXTENSION: &str = "replay";

/// Why a level or a replay cannot be played.
pub struct LoadError {
    /// One line that names the file and what failed.
    pub headline: String,
    /// The level's errors, worded for the screen. The terminal gets them separately, with excerpts.
    pub details: Vec<String>,
}

impl From<String> for LoadError {
    fn from(headline: String) -> Self {
        let details = Vec::new();
        Self { headline, details }
    }
}

impl From<LoadError> for String {
    fn from(error: LoadError) -> Self {
        let paragraphs = [error.headline].into_iter().chain(error.details);
        paragraphs.collect::<Vec<_>>().join("\n\n")
    }
}

/// Loads a level or a replay. A file is a replay if its extension or its first bytes say so.
pub fn open(source: &Source, files: &Assets) -> Result<Playable, LoadError> {
    match source {
        Source::File(path) if is_replay(path) => Ok(Playable::Replay(Box::new(
            with_level_visuals(replay(path)?, files),
        ))),
        _ => level(source, Rules::Play, files, console::report).map(Playable::Level),
    }
}

/// Loads a built-in level or a level file. `print_report` is called with a file's diagnostics,
/// whether or not the level can be played.
pub fn level(
    source: &Source,
    rules: Rules,
    files: &Assets,
    print_report: fn(&Report, &Path),
) -> Result<Level, LoadError> {
    let path = match source {
        &Source::Builtin(game, number) => {
            let (name, count) = (game.name, game.listings().count());
            let absent = || no_such_level(name, number, count);
            return Ok(Level::builtin(game, number, files).ok_or_else(absent)?);
        }
        Source::Shuffle(shuffle) => return Ok(shuffled(shuffle, files)?),
        &Source::Daily(game, day) => {
            let absent = || format!("{} has no challenge of the day", game.name);
            return Ok(Level::daily(game, day, files).ok_or_else(absent)?);
        }
        Source::File(path) => path,
    };
    let reading = read_level(&Reader::new(rules, files), path);
    print_report(&reading.report, path);
    let errors = reading.report.errors().map(|one| {
        let name = one.file.as_deref().and_then(Path::file_name);
        let file = name
            .map(|name| format!(" of {}", printable_path(name.as_ref())))
            .unwrap_or_default();
        let position =
            (one.finding.span).map(|at| format!("Line {}, column {}{file}: ", at.line, at.column));
        format!(
            "{}{}\nTo mend it, {}",
            position.unwrap_or_default(),
            one.finding.message,
            one.finding.help
        )
    });
    let level = reading
        .level
        .map(|level| Level::from_file(&absolute_path(path), level, files));
    level.ok_or_else(|| LoadError {
        headline: format!("{} cannot be played", printable_path(path)),
        details: errors.collect(),
    })
}

/// Reads a level file without printing its diagnostics. Returns `None` if it has an error.
fn read_quietly(path: &Path, files: &Assets) -> Option<Box<dyn LevelFile>> {
    read_level(&Reader::new(Rules::Play, files), path).level
}

/// Draws the levels of a shuffle. A set that cannot be read is left out.
fn shuffled(shuffle: &Shuffle, files: &Assets) -> Result<Level, String> {
    let sets = shuffle
        .files
        .iter()
        .filter_map(|path| read_quietly(path, files));
    let sets = Vec::from_iter(sets.map(|set| set.into_setup(files)));
    let setup =
        (shuffle.game.foreign_sets.as_ref()).and_then(|it| (it.shuffle)(&sets, shuffle.seed));
    Ok(Level {
        listing: Listing::of_shuffle(shuffle.clone()),
        setup: setup.ok_or("no set has a level to shuffle")?,
    })
}

/// Returns the error message for a level number beyond the `count` levels of a game or a set.
pub fn no_such_level(name: &str, number: usize, count: usize) -> String {
    format!("{name} has no level {number}; its last is {count}")
}

/// Returns the absolute path of a level, with any `..` resolved. Replays and saved rounds store it
/// to find the level's pictures.
pub(super) fn absolute_path(path: &Path) -> PathBuf {
    let has_parent_part = path.components().any(|part| part == Component::ParentDir);
    let folder = path
        .parent()
        .filter(|_| has_parent_part)
        .and_then(|folder| folder.canonicalize().ok());
    match folder.zip(path.file_name()) {
        Some((folder, name)) => folder.join(name),
        None => std::path::absolute(path).unwrap_or(path.into()),
    }
}

/// Returns whether the extension or the first bytes of `path` are those of a replay.
pub fn is_replay(path: &Path) -> bool {
    let has_magic = || file::read(path).is_ok_and(|bytes| Replay::has_gzip_magic(&bytes));
    file::has_extension(path, REPLAY_EXTENSION) || (Format::for_path(path).is_none() && has_magic())
}

/// Reads a replay file. Its level has placeholder pictures, which is enough to verify it. Use
/// [`with_level_visuals`] before drawing it.
pub fn replay(path: &Path) -> Result<Replay, String> {
    let bytes = file::read(path).map_err(|error| error.to_string());
    let replay = bytes.and_then(|bytes| Replay::decode(&bytes).map_err(|error| error.to_string()));
    replay.map_err(|cause| format!("cannot read the replay {}: {cause}", printable_path(path)))
}

/// Gives a replay the pictures of its original level, if that level still exists unchanged.
pub fn with_level_visuals(mut replay: Replay, files: &Assets) -> Replay {
    if let Ok(original) = level(&replay.level.listing.source, Rules::Play, files, |_, _| {}) {
        replay.level.copy_visuals_from(&original);
    }
    replay
}

/// Restores a saved round. It gets the pictures of its original level, if that level still exists
/// unchanged.
fn resume(mut saved: SavedRound, files: &Assets, art: &Arc<SpriteLibrary>) -> ResumedRound {
    let (summary, source) = (saved.summary.clone(), &saved.replay.level.listing.source);
    let original = level(source, Rules::Play, files, |_, _| {}).ok();
    // A shuffle has no original that could have changed.
    let is_shuffle = matches!(source, Source::Shuffle(_));
    let is_current = saved.replay.level.complete_from(original.as_ref()) || is_shuffle;
    let round = Round::resume(saved, art);
    let mut for_retry = round.current_level();
    if let Some(original) = &original {
        for_retry.reload_from(original);
    }
    ResumedRound {
        summary,
        round,
        for_retry,
        is_current,
    }
}

/// Starts the loader thread, which answers each request with an event. The thread is never joined, and ends when the returned sender is dropped.
pub(super) fn start(
    folders: LevelFolders,
    event_sender: EventSender,
) -> io::Result<Sender<LoadRequest>> {
    let (sender, requests) = mpsc::channel();
    thread::Builder::new()
        .name("loader".into())
        .spawn(move || {
            for request in requests {
                event_sender.send(handle(request, &folders));
            }
        })?;
    Ok(sender)
}

/// Carries out one request, and returns the event that answers it.
pub fn handle(request: LoadRequest, folders: &LevelFolders) -> Event {
    match request {
        LoadRequest::Open(source, files) => {
            let opened = open(&source, &files).map_err(String::from);
            Event::Opened(source, opened)
        }
        LoadRequest::Preview(source, files) => {
            let level = level(&source, Rules::Play, &files, |_, _| {}).map_err(String::from);
            Event::Previewed(source, level)
        }
        LoadRequest::List(game) => Event::LevelsListed(folders.list(game)),
        LoadRequest::Index(sources) => {
            let index = |source: Source| {
                let entries = read_quietly(source.path()?, &Assets::stock())?.entries();
                Some((source, entries))
            };
            Event::LevelsIndexed(sources.into_iter().filter_map(index).collect())
        }
        LoadRequest::Watch(bytes, files) => Event::Watch(race_loader::best_run(&bytes, &files)),
        LoadRequest::Ghost(summary, bytes, art) => {
            Event::Ghost(summary, race_loader::ghost(&bytes, &art))
        }
        LoadRequest::Race(replay, files, art) => {
            Event::Race(race_loader::race(*replay, &files, &art).map(Box::new))
        }
        LoadRequest::Keyframes(id, mut builder) => {
            builder.step();
            Event::Keyframes(id, builder)
        }
        LoadRequest::Resume(number, packed, files, art) => {
            let resumed = packed
                .unpack()
                .map(|saved| resume(saved, &files, &art).into());
            Event::Resumed(number, resumed)
        }
    }
}
