//! Opens the level that a command names, and shows its diagnostics.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::host::console;
use crate::level::{self, CubLevel, Report, Rules, printable};

/// `name` is a game or a file. A file is told from a game by its extension.
pub fn level(name: &Path) -> Result<CubLevel> {
    let builtin = name.to_str().and_then(level::read_builtin);
    let reading = builtin.unwrap_or_else(|| level::read(name, Rules::Play));
    show(&reading.report, name);
    let cannot = || format!("{} cannot be played", shown(name));
    reading.level.with_context(cannot)
}

/// Fails if writing `output` would overwrite the level called `name` or one of its pictures.
pub fn refuse_as_output(output: &Path, name: &Path, level: &CubLevel) -> Result<()> {
    let own_file = name.canonicalize().ok();
    let mut inputs = level.picture_files.iter().chain(&own_file);
    let is_input = output
        .canonicalize()
        .is_ok_and(|output| inputs.any(|input| *input == output));
    ensure!(
        !is_input,
        "{} is a part of the level; write to another file",
        shown(output)
    );
    Ok(())
}

pub fn show(report: &Report, file: &Path) {
    for diagnostic in report.diagnostics() {
        console::message(diagnostic.render(&file.to_string_lossy()) + "\n");
    }
    if report.omitted() > 0 {
        console::message(format!(
            "{}: {} more not shown",
            shown(file),
            report.omitted()
        ));
    }
}

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
