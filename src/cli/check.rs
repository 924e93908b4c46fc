//! `raycade check`: reports the errors and warnings of level files, as text or as JSON.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use walkdir::WalkDir;

use super::progress::Progress;
use crate::files::{Code, Diagnostic, Rules, Severity, file};
use crate::game::{CheckSummary, Format, LevelFile, read_level};
use crate::host::{console, loader};
use crate::level;

type Reading = level::ReadResult<Box<dyn LevelFile>>;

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
    /// Checks every file. The exit code is 1 if any has an error, or a path or a level is not
    /// found.
    pub fn run(self) -> Result<ExitCode> {
        let rules = if self.strict {
            Rules::Strict
        } else {
            Rules::Play
        };
        let reader = level::Reader::new(rules, &crate::files::Assets::stock());
        let mut checked = 0;
        let mut failed = 0;
        let mut all_found = true;
        for path in &self.paths {
            let files = files_of(path);
            if files.is_empty() {
                console::message(format!(
                    "error: {} holds no {} file, and no LBreakout set",
                    console::printable_path(path),
                    Format::checked_extensions()
                ));
                all_found = false;
            }
            for file in files {
                let progress = Progress::start(&file);
                let reading = read_level(&reader, &file);
                let count = reading.level.as_ref().map_or(0, |level| level.count());
                if let Some(number) = self
                    .level
                    .filter(|&number| count > 0 && usize::from(number) > count)
                {
                    console::message(format!(
                        "error: {}",
                        loader::no_such_level(
                            &console::printable_path(&file),
                            number.into(),
                            count
                        )
                    ));
                    all_found = false;
                }
                let summary = (reading.level.as_ref())
                    .and_then(|level| level.check_summary(self.level.map(usize::from)));
                drop(progress);
                if self.json {
                    print_json(&file, &reading, summary)?;
                } else {
                    print_text(&file, &reading, summary)?;
                }
                checked += 1;
                if !reading.report.is_ok() {
                    failed += 1;
                }
            }
        }
        if checked > 1 && !self.json {
            console::result(format!("{} of {checked} files are ok", checked - failed))?;
        }
        Ok(if failed == 0 && all_found {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}

/// Returns `path` if it is a file, or else the level files below it. A folder that cannot be
/// searched is listed too, so that reading it reports the error.
fn files_of(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let entries = WalkDir::new(path)
        .sort_by(|a, b| file::natural_order(a.file_name(), b.file_name()))
        .into_iter();
    let files = entries.filter_map(|entry| match entry {
        Ok(entry) => {
            Some(entry.into_path()).filter(|path| Format::is_checked(path) && !path.is_dir())
        }
        Err(error) => error.path().map(Path::to_owned),
    });
    files.collect()
}

fn print_text(
    file: &Path,
    Reading { report, .. }: &Reading,
    summary: Option<CheckSummary>,
) -> io::Result<()> {
    console::report(report, file);
    let verdict = match (report.is_ok(), report.diagnostics().is_empty()) {
        (true, true) => "ok",
        (true, false) => "ok, with warnings",
        (false, _) => "error",
    };
    let summary = summary
        .map(|summary| format!("; {}", summary.text))
        .unwrap_or_default();
    console::result(format!(
        "{}: {verdict}{summary}",
        console::printable_path(file)
    ))
}

/// The JSON object that `--json` prints for one file.
#[derive(Serialize)]
struct FileLine<'a> {
    format: u32,
    path: &'a str,
    ok: bool,
    game: Option<&'a str>,
    levels: usize,
    diagnostics: Vec<DiagnosticField>,
    omitted: usize,
    /// How many more diagnostics there were than are listed.
    #[serde(flatten)]
    facts: Option<CheckSummary>,
}

/// One element of a file's `diagnostics`.
#[derive(Serialize)]
struct DiagnosticField {
    severity: Severity,
    code: Code,
    /// Set if the diagnostic is in another file of the level than the one checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

fn print_json(file: &Path, reading: &Reading, summary: Option<CheckSummary>) -> io::Result<()> {
    let field = |Diagnostic {
                     severity,
                     finding,
                     file,
                     ..
                 }: &Diagnostic| DiagnosticField {
        severity: *severity,
        code: finding.code,
        file: file.as_ref().map(|file| file.to_string_lossy().into()),
        line: finding.span.map(|spot| spot.line),
        column: finding.span.map(|spot| spot.column),
        message: format!("{}; {}", finding.message, finding.help.replace('\n', " ")),
    };
    console::json(&FileLine {
        format: FORMAT,
        path: &file.to_string_lossy(),
        ok: reading.report.is_ok(),
        game: Format::for_path(file).map(|(game, _)| game.name),
        levels: reading.level.as_ref().map_or(0, |level| level.count()),
        diagnostics: reading.report.diagnostics().iter().map(field).collect(),
        omitted: reading.report.omitted(),
        facts: summary,
    })
}
