//! Opens the level or the replay that a command names.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use crate::game::{Kind, Level, Source};
use crate::host::console::shown;
use crate::host::loader;
use crate::level::Files;
use crate::shell::Opened;

/// `name` is a game or a file. A file is told from a game by its extension. `number` counts a
/// game's levels from 1.
pub fn named(name: &Path, number: Option<u16>, files: &Files) -> Result<Opened> {
    let number = number.map_or(1, usize::from);
    let source = match name.to_str().and_then(Kind::named) {
        Some(kind) => Source::Builtin(kind, number),
        None => {
            ensure!(
                number == 1,
                "{} has no level {number}; its last is 1",
                shown(name)
            );
            let games = Kind::ALL.map(|kind| kind.describe().name).join(", ");
            let is_file = name.extension().is_some() || name.exists();
            ensure!(
                is_file,
                "{} is neither a file nor a game ({games})",
                shown(name)
            );
            Source::File(name.into())
        }
    };
    loader::open(&source, files).map_err(|refusal| anyhow!(refusal.headline))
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
