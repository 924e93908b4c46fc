//! Writes to the terminal without ever panicking, and with colour only where it is wanted.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::level::Report;
pub use crate::level::shown;
use crate::mods::Problem;

/// The messages that wait while a game fills the terminal.
static HELD: Mutex<Option<Vec<String>>> = Mutex::new(None);

/// A line of the result, on standard output. Fails when the reader has gone.
pub fn result(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// A line for the person, on standard error. If that fails there is nobody left to tell.
pub fn message(line: impl Display) {
    let line = line.to_string();
    if let Some(lines) = &mut *held() {
        return lines.push(line);
    }
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Keeps messages back until [`release`].
pub fn hold() {
    held().get_or_insert_default();
}

pub fn release() {
    let lines = held().take();
    lines.into_iter().flatten().for_each(message);
}

fn held() -> MutexGuard<'static, Option<Vec<String>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A line of JSON on standard output. serde leaves the control characters above ASCII as they are,
/// and some terminals obey them.
pub fn json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut line = String::new();
    for character in serde_json::to_string(value)?.chars() {
        if character.is_control() {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    result(line)
}

/// The diagnostics of a level file, on standard error.
pub fn report(report: &Report, file: &Path) {
    for diagnostic in report.diagnostics() {
        let file = diagnostic.file.as_deref().unwrap_or(file);
        message(diagnostic.render(&file.to_string_lossy()) + "\n");
    }
    if report.omitted() > 0 {
        message(format!(
            "{}: {} more not shown",
            shown(file),
            report.omitted()
        ));
    }
}

/// What is wrong with a mod, on standard error.
pub fn problem(problem: &Problem) {
    message(problem.render() + "\n");
}
