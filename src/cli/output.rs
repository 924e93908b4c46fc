//! Checks that a command's output file can be written, and would not destroy a level or another
//! file.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::game::{Format, Level};
use crate::host::console::printable_path;
use crate::host::output::OutputKind;

/// Returns the error context for a failed write.
pub fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", printable_path(file))
}

/// Fails if a replay may not be written to `file`. Call it before the round is played.
pub fn check_recordable(file: &Path) -> Result<()> {
    let name = printable_path(file);
    let is_level = Format::for_path(file).is_some();
    ensure!(
        !is_level,
        "{name} is named as a level is; give the replay another name"
    );
    check(OutputKind::Replay, file)
}

/// Fails if an output of this kind cannot be written to `file`, or may not replace what is there.
pub fn check(kind: OutputKind, file: &Path) -> Result<()> {
    kind.check(file).with_context(|| cannot_write(file))
}

/// Fails if `output` is the level file `name`, or another file that the level uses.
pub fn refuse_as_output(output: &Path, name: &Path, level: &Level) -> Result<()> {
    let files = level.setup.files().iter().map(|file| &**file).chain([name]);
    let mut inputs = files.filter_map(|file| file.canonicalize().ok());
    let is_input = output
        .canonicalize()
        .is_ok_and(|output| inputs.any(|input| input == output));
    ensure!(
        !is_input,
        "{} is a part of the level; write to another file",
        printable_path(output)
    );
    Ok(())
}
