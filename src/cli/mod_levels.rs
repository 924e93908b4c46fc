//! Checks the levels of a mod, for `raycade mod check` and `raycade mod pack`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::progress::Progress;
use crate::files::{Rules, printable};
use crate::game::{Level, read_level};
use crate::host::console::{self, printable_path};
use crate::host::mod_levels::ModLevels;
use crate::level::Reader;
use crate::mods::{FileDiagnostic, Mod, Origin};

/// Reads each level of `contents`, which is the mod at `origin`, and prints their diagnostics.
/// Fails if one cannot be played. Returns a line about each.
pub fn check(origin: &Origin, contents: &Mod) -> Result<Vec<String>> {
    if contents.levels().next().is_none() {
        return Ok(Vec::new());
    }
    // A check leaves the user's cache as it is.
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let levels = ModLevels::of(origin, contents, scratch.path())?;
    let shown = |file: &Path| match file.strip_prefix(&levels.root) {
        Ok(within) => printable_path(&origin.path().unwrap_or(Path::new("")).join(within)),
        Err(_) => printable_path(file),
    };
    let reader = Reader::new(Rules::Play, &contents.files);
    let mut lines = Vec::new();
    for (game, within) in &levels.paths {
        let path = levels.root.join(within);
        let progress = Progress::start(within.as_ref());
        let reading = read_level(&reader, &path);
        let level = (reading.level).map(|file| Level::from_file(&path, file, &contents.files));
        drop(progress);
        for one in reading.report.diagnostics() {
            let file = shown(one.file.as_deref().unwrap_or(&path));
            console::diagnostic(&FileDiagnostic::from_diagnostic(file, one.clone()));
        }
        if let omitted @ 1.. = reading.report.omitted() {
            console::message(format!("{}: {omitted} more not shown", shown(&path)));
        }
        let Some(level) = level else { continue };
        let files = level.setup.files().iter().flat_map(|it| it.canonicalize());
        for outside in files.filter(|file| !file.starts_with(&levels.root)) {
            let message = format!("it uses {}, which is outside the mod", shown(&outside));
            let warning = FileDiagnostic::of(shown(&path), message).into_warning();
            console::diagnostic(&warning.with_help("move it to levels/, so that others get it"));
        }
        lines.push(format!(
            "{} ({})",
            printable(within),
            game.capitalised_name()
        ));
    }
    ensure!(
        lines.len() == levels.paths.len(),
        "{} of the {} levels of {} cannot be played",
        levels.paths.len() - lines.len(),
        levels.paths.len(),
        origin.printable_name()
    );
    Ok(lines)
}
