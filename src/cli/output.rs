//! Guards the files that commands write.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::game::Level;
use crate::host::console::shown;
use crate::level;
use crate::store::atomic;

pub fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", shown(file))
}

/// Found out before a round is played rather than after.
pub fn check_recordable(file: &Path) -> Result<()> {
    let name = shown(file);
    let is_level = level::is_level_file(file);
    ensure!(
        !is_level,
        "{name} is named as a level is; give the replay another name"
    );
    atomic::check(file).with_context(|| cannot_write(file))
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
