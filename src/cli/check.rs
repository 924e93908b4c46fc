//! `raycade check`: reports on level files, for people or as JSON.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use walkdir::WalkDir;

use crate::game::solve_cave;
use crate::host::console;
use crate::level::ber::Cave;
use crate::level::{self, AnyLevel, Diagnostic, Reading, Rules, Severity};

/// The version of the JSON. Fields may be added without raising it.
const FORMAT: u32 = 1;

#[derive(Args)]
pub struct Check {
    /// Level files, or folders to search for them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Apply the mandatory rules of the 42 school's cub3D and so_long subjects, or for Wayout those of its original
    #[arg(long)]
    strict: bool,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let rules = if self.strict {
            Rules::Strict
        } else {
            Rules::Play
        };
        let (mut checked, mut failed, mut all_found) = (0, 0, true);
        for path in &self.paths {
            let files = files_of(path);
            if files.is_empty() {
                console::message(format!(
                    "error: {} holds no .cub, .ber or .cfg file",
                    console::shown(path)
                ));
                all_found = false;
            }
            for file in files {
                let reading = level::read(&file, rules, &level::Files::stock());
                let mode = match &reading.level {
                    Some(AnyLevel::Platformer(cave, _)) => Some(Mode::of(cave)),
                    _ => None,
                };
                if self.json {
                    print_json(&file, &reading, mode)?;
                } else {
                    print_text(&file, &reading, mode)?;
                }
                checked += 1;
                failed += usize::from(!reading.report.is_ok());
            }
        }
        if checked > 1 && !self.json {
            console::result(format!("{} of {checked} files are ok", checked - failed))?;
        }
        Ok(u8::from(failed > 0 || !all_found).into())
    }
}

/// The file itself, or the level files below a folder. What cannot be searched is listed too, so
/// that reading it gives the error.
fn files_of(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let files = entries.filter_map(|entry| match entry {
        Ok(entry) => {
            Some(entry.into_path()).filter(|path| level::stands_for_a_level(path) && !path.is_dir())
        }
        Err(error) => error.path().map(Path::to_owned),
    });
    files.collect()
}

/// How a Platformer level plays.
#[derive(Serialize)]
struct Mode {
    gravity: bool,
    /// Why it has none.
    reason: Option<String>,
}

impl Mode {
    fn of(cave: &Cave) -> Self {
        let reason = solve_cave(cave, true).reason().map(String::from);
        Self {
            gravity: reason.is_none(),
            reason,
        }
    }
}

fn print_text(file: &Path, Reading { report, .. }: &Reading, mode: Option<Mode>) -> io::Result<()> {
    console::report(report, file);
    let verdict = match (report.is_ok(), report.diagnostics().is_empty()) {
        (true, true) => "ok",
        (true, false) => "ok, with warnings",
        (false, _) => "error",
    };
    let mode = match mode.map(|mode| mode.reason) {
        None => String::new(),
        Some(None) => "; plays with gravity".into(),
        Some(Some(reason)) => format!("; plays top-down: {reason}"),
    };
    console::result(format!("{}: {verdict}{mode}", console::shown(file)))
}

#[derive(Serialize)]
struct FileLine<'a> {
    format: u32,
    path: &'a str,
    ok: bool,
    game: Option<&'a str>,
    levels: usize,
    diagnostics: Vec<DiagnosticField>,
    omitted: usize,
    #[serde(flatten)]
    mode: Option<Mode>,
}

#[derive(Serialize)]
struct DiagnosticField {
    severity: Severity,
    code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

fn print_json(file: &Path, reading: &Reading, mode: Option<Mode>) -> io::Result<()> {
    let field = |Diagnostic {
                     severity,
                     fault,
                     file,
                     ..
                 }: &Diagnostic| DiagnosticField {
        severity: *severity,
        code: fault.code,
        file: file.as_ref().map(|file| file.to_string_lossy().into()),
        line: fault.spot.map(|spot| spot.line),
        column: fault.spot.map(|spot| spot.column),
        message: format!("{}; {}", fault.message, fault.help.replace('\n', " ")),
    };
    console::json(&FileLine {
        format: FORMAT,
        path: &file.to_string_lossy(),
        ok: reading.report.is_ok(),
        game: reading.game,
        levels: reading.level.iter().count(),
        diagnostics: reading.report.diagnostics().iter().map(field).collect(),
        omitted: reading.report.omitted(),
        mode,
    })
}
