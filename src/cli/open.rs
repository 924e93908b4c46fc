//! Opens the level or the replay that a command names.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::flags::LevelFlags;
use crate::game::{Kind, Level, Obstacle, Source};
use crate::host::console::{self, shown};
use crate::host::loader;
use crate::level::{self, Files};
use crate::shell::Opened;
use crate::store::atomic;

pub fn named(name: &Path, flags: &LevelFlags, files: &Files) -> Result<Opened> {
    let opened = loader::open(&source(name, flags)?, files);
    let mut opened = opened.map_err(|refusal| anyhow!(refusal.headline))?;
    match &mut opened {
        Opened::Level(level) => {
            *level = pick(level, name, flags)?;
            choose_gravity(level, flags)?;
        }
        Opened::Replay(_) => {
            let is_left_alone =
                flags.gravity.is_none() && flags.level.is_none_or(|number| number == 1);
            ensure!(is_left_alone, "a replay takes no --level or --gravity");
        }
    }
    Ok(opened)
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

/// The level of a file that `--level` asks for. A game's own is picked as it is read.
pub fn pick(level: &Level, name: &Path, flags: &LevelFlags) -> Result<Level> {
    let (Source::File(_), Some(number)) = (&level.listing.source, flags.level) else {
        return Ok(level.clone());
    };
    (level.starting_at(number.into())).with_context(|| no_such_level(name, number, level.count()))
}

pub fn no_such_level(file: &Path, number: u16, count: usize) -> String {
    format!("{} has no level {number}; its last is {count}", shown(file))
}

/// Says so if a file's map plays top-down though that was not asked for.
fn choose_gravity(level: &mut Level, flags: &LevelFlags) -> Result<()> {
    let is_file = matches!(level.listing.source, Source::File(_));
    let Some(setup) = level.platformer_mut() else {
        ensure!(
            flags.gravity.is_none(),
            "--gravity needs a Platformer level"
        );
        return Ok(());
    };
    setup.chosen_gravity = flags.gravity;
    if let (Some(Obstacle { reason, .. }), None, true) = (&setup.obstacle, flags.gravity, is_file) {
        console::message(format!("The map plays top-down: {reason}."));
    }
    Ok(())
}

/// Found out before a round is played rather than after.
pub fn check_recordable(file: &Path) -> Result<()> {
    let name = shown(file);
    let is_level = level::is_level_file(file);
    ensure!(
        !is_level,
        "{name} is named as a level is; give the replay another name"
    );
    atomic::check(file).with_context(|| format!("cannot write {name}"))
}

/// Fails if writing `output` would overwrite the file called `name` or another of its level's.
pub fn refuse_as_output(output: &Path, name: &Path, level: &Level) -> Result<()> {
    let files = level.files().iter().map(|file| &**file).chain([name]);
    let mut inputs = files.filter_map(|file| file.canonicalize().ok());
    let is_input = output
        .canonicalize()
        .is_ok_and(|output| inputs.any(|input| input == output));
    ensure!(
        !is_input,
        "{} is a part of the level; write to another file",
        shown(output)
    );
    Ok(())
}
