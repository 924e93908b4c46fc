//! Opens the level that a command names, and shows its diagnostics.

use std::path::Path;

use anyhow::{Context, Result};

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
