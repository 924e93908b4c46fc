//! Prints to standard output and standard error. Unlike `println!` it never panics, and it drops
//! colour codes where the stream does not want them.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::files::Report;
pub use crate::files::printable_path;
use crate::mods::FileDiagnostic;

/// Messages buffered between [`hold`] and [`release`], while a game fills the terminal. `None` when
/// messages are printed at once.
static HELD: Mutex<Option<Vec<String>>> = Mutex::new(None);

/// Prints a line of a command's result on standard output. Fails if the pipe is closed.
pub fn result(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Prints a line for the user on standard error. A failure is ignored, since there is nowhere left
/// to report it.
pub fn message(line: impl Display) {
    let line = line.to_string();
    if let Some(lines) = &mut *held() {
        lines.push(line);
        return;
    }
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Buffers all later messages until [`release`] is called.
pub fn hold() {
    held().get_or_insert_default();
}

/// Prints the buffered messages, and stops buffering.
pub fn release() {
    let lines = held().take();
    for line in lines.unwrap_or_default() {
        message(line);
    }
}

fn held() -> MutexGuard<'static, Option<Vec<String>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prints `value` as one line of JSON on standard output. It also escapes the control characters
/// above ASCII, which serde leaves as they are and some terminals obey.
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

/// Prints the diagnostics of the level `file` on standard error.
pub fn report(report: &Report, file: &Path) {
    for diagnostic in report.diagnostics() {
        let file = diagnostic.file.as_deref().unwrap_or(file);
        message(diagnostic.render(&file.to_string_lossy()) + "\n");
    }
    if report.omitted() > 0 {
        message(format!(
            "{}: {} more not shown",
            printable_path(file),
            report.omitted()
        ));
    }
}

/// Prints one diagnostic of a mod or a reloaded level on standard error.
pub fn diagnostic(diagnostic: &FileDiagnostic) {
    message(diagnostic.render() + "\n");
}
