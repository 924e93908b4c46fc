//! Opens the level or the replay that a command names.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::flags::LevelFlags;
use super::progress::Progress;
use crate::game::{Kind, Level, Source};
use crate::host::console::{self, shown};
use crate::host::loader;
use crate::level::Files;
use crate::shell::Opened;

pub fn named(name: &Path, flags: &LevelFlags, files: &Files) -> Result<Opened> {
    let progress = Progress::of(name);
    let opened = loader::open(&source(name, flags)?, files);
    drop(progress);
    match opened.map_err(|refusal| anyhow!(refusal.headline))? {
        Opened::Level(level) => {
            let level = pick(&level, name, flags)?;
            if let (Source::File(_), Some(reason)) = (&level.listing.source, why_top_down(&level)) {
                console::message(format!("The map plays top-down: {reason}."));
            }
            Ok(Opened::Level(level))
        }
        replay => {
            let is_left_alone =
                flags.gravity.is_none() && flags.level.is_none_or(|number| number == 1);
            ensure!(is_left_alone, "a replay takes no --level or --gravity");
            Ok(replay)
        }
    }
}

/// `name` is a game or a file. A file is told from a game by its extension.
pub fn source(name: &Path, flags: &LevelFlags) -> Result<Source> {
    let number = flags.level.map_or(1, usize::from);
    if let Some(kind) = name.to_str().and_then(Kind::named) {
        return Ok(Source::Builtin(kind, number));
    }
    let games = Kind::ALL.map(|kind| kind.describe().name).join(", ");
    let is_file = name.extension().is_some() || name.exists();
    ensure!(
        is_file,
        "{} is neither a file nor a game ({games})",
        shown(name)
    );
    Ok(Source::File(name.into()))
}

/// The level as the flags ask for it. One of a game's own has been picked as it was read.
pub fn pick(level: &Level, name: &Path, flags: &LevelFlags) -> Result<Level> {
    let mut level = match (&level.listing.source, flags.level) {
        (Source::File(_), Some(number)) => (level.starting_at(number.into()))
            .with_context(|| loader::no_such_level(&shown(name), number.into(), level.count()))?,
        _ => level.clone(),
    };
    match level.platformer_mut() {
        Some(setup) => setup.chosen_gravity = flags.gravity,
        None => ensure!(
            flags.gravity.is_none(),
            "--gravity needs a Platformer level"
        ),
    }
    Ok(level)
}

/// Why a cave has no gravity, where that was left to the search.
pub fn why_top_down(level: &Level) -> Option<&str> {
    let setup = level
        .platformer()
        .filter(|setup| setup.chosen_gravity.is_none())?;
    Some(&setup.impasse.as_ref()?.reason)
}
