//! `raycade check`: reports on level files, for people or as JSON.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use walkdir::WalkDir;

use super::facts::Facts;
use super::progress::Progress;
use crate::host::{console, loader};
use crate::level::{self, AnyLevel, Diagnostic, Reading, Rules, Severity};

/// The version of the JSON. Fields may be added without raising it.
const FORMAT: u32 = 1;

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade check mine.cub
  raycade check levels --strict --json")]
pub struct Check {
    /// Level files, or folders to search for them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Apply the mandatory rules of the 42 school's cub3D and so_long subjects, or for Wayout those of its original
    #[arg(long)]
    strict: bool,
    /// Tell the bricks of this level alone, in a Breaker set
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    level: Option<u16>,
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
                    "error: {} holds no .cub, .ber, .brk or .cfg file",
                    console::shown(path)
                ));
                all_found = false;
            }
            for file in files {
                let progress = Progress::of(&file);
                let reading = level::read(&file, rules, &level::Files::stock());
                let count = reading.level.as_ref().map_or(0, AnyLevel::count);
                if let Some(number) = self
                    .level
                    .filter(|&number| count > 0 && usize::from(number) > count)
                {
                    console::message(format!(
                        "error: {}",
                        loader::no_such_level(&console::shown(&file), number.into(), count)
                    ));
                    all_found = false;
                }
                let facts = (reading.level.as_ref()).and_then(|level| Facts::of(level, self.level));
                drop(progress);
                if self.json {
                    print_json(&file, &reading, facts)?;
                } else {
                    print_text(&file, &reading, facts)?;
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

fn print_text(
    file: &Path,
    Reading { report, .. }: &Reading,
    facts: Option<Facts>,
) -> io::Result<()> {
    console::report(report, file);
    let verdict = match (report.is_ok(), report.diagnostics().is_empty()) {
        (true, true) => "ok",
        (true, false) => "ok, with warnings",
        (false, _) => "error",
    };
    let facts = facts.map(|facts| format!("; {facts}")).unwrap_or_default();
    console::result(format!("{}: {verdict}{facts}", console::shown(file)))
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
    facts: Option<Facts>,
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

fn print_json(file: &Path, reading: &Reading, facts: Option<Facts>) -> io::Result<()> {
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
        levels: reading.level.as_ref().map_or(0, AnyLevel::count),
        diagnostics: reading.report.diagnostics().iter().map(field).collect(),
        omitted: reading.report.omitted(),
        facts,
    })
}
