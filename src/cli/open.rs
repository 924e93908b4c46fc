//! Opens the level or the replay that a command names.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::flags::LevelFlags;
use super::progress::Progress;
use crate::files::Assets;
use crate::game::{GameId, Level, Source};
use crate::host::console::{self, printable_path};
use crate::host::{loader, session};
use crate::shell::Playable;

/// Returns the help text of an argument that [`named`] opens.
pub fn name_help() -> String {
    format!("A level file, a replay, or a game: {}", GameId::names())
}

/// Loads the game, level file or replay called `name`, and applies `--level` and `--gravity`.
pub fn named(name: &Path, flags: &LevelFlags, files: &Assets) -> Result<Playable> {
    let progress = Progress::start(name);
    let opened = loader::open(&source(name, flags)?, files);
    drop(progress);
    match opened.map_err(|error| anyhow!(error.headline))? {
        Playable::Level(level) => {
            let level = pick(&level, name, flags)?;
            if let (Source::File(_), Some(reason)) = (&level.listing.source, why_top_down(&level)) {
                console::message(format!("The map plays top-down: {reason}."));
            }
            Ok(Playable::Level(level))
        }
        replay => {
            let has_no_flags = flags.gravity.is_none() && flags.level.is_none();
            ensure!(has_no_flags, "a replay takes no --level or --gravity");
            Ok(replay)
        }
    }
}

/// Returns whether `name` is a built-in game or a file, as a [`Source`]. A file must exist or have
/// an extension.
pub fn source(name: &Path, flags: &LevelFlags) -> Result<Source> {
    let number = flags.level.map_or(1, usize::from);
    if let Some(game) = name.to_str().and_then(GameId::named) {
        return Ok(match flags.daily {
            Some(day) => Source::Daily(game, day.unwrap_or_else(session::today)),
            None => Source::Builtin(game, number),
        });
    }
    let games = GameId::names();
    ensure!(
        flags.daily.is_none(),
        "--daily takes a game ({games}), and {} is none",
        printable_path(name)
    );
    let is_file = name.extension().is_some() || name.exists();
    ensure!(
        is_file,
        "{} is neither a file nor a game ({games})",
        printable_path(name)
    );
    Ok(Source::File(name.into()))
}

/// Applies `--level` and `--gravity` to a loaded level. A built-in level was already picked by its
/// number when it was loaded.
pub fn pick(level: &Level, name: &Path, flags: &LevelFlags) -> Result<Level> {
    let mut level = match (&level.listing.source, flags.level) {
        (Source::File(_), Some(number)) => {
            (level.starting_at(number.into())).with_context(|| {
                loader::no_such_level(&printable_path(name), number.into(), level.count())
            })?
        }
        _ => level.clone(),
    };
    ensure!(
        flags.gravity.is_none() || level.setup.gravity().is_some(),
        "--gravity needs a Platformer level"
    );
    level.setup.choose_gravity(flags.gravity);
    Ok(level)
}

/// Returns why a Platformer level plays top-down, if the game chose that rather than the player.
pub fn why_top_down(level: &Level) -> Option<&str> {
    level.setup.gravity()?.reason
}
