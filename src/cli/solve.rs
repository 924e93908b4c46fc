//! `raycade solve`: finds out whether a level can be finished, and proves it with a replay.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use serde::Serialize;

use super::flags::LevelFlags;
use super::open;
use super::output::{cannot_write, check_recordable, refuse_as_output};
use super::progress::Progress;
use crate::files::{Assets, Rules};
use crate::game::Unsolved;
use crate::host::console::{self, printable_path};
use crate::host::loader;
use crate::host::output::OutputKind;
use crate::scene::TICKS_PER_SECOND;

/// The version of the JSON. Fields may be added without raising it.
const JSON_FORMAT: u32 = 1;

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade solve mine.ber --gravity on -o won.replay
  raycade solve maze --level 4 -o won.replay")]
pub struct Solve {
    /// A .cub, .cfg or .ber level, or a game: maze, wayout or platformer
    #[arg(value_name = "LEVEL")]
    name: PathBuf,
    /// Where to write the replay, if there is a way
    #[arg(short, long, value_name = "REPLAY")]
    output: PathBuf,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    choice: LevelFlags,
}

/// The solver's answer, as `--json` prints it.
#[derive(Serialize)]
struct Answer {
    format: u32,
    /// `finishable`, `impossible` or `undecided`.
    verdict: &'static str,
    /// The length of the winning replay, if there is one.
    ticks: Option<u64>,
    /// Why the level was not solved, or why it was solved top-down.
    reason: Option<String>,
    /// Whether it was played with gravity. Only for a Platformer level.
    #[serde(skip_serializing_if = "Option::is_none")]
    gravity: Option<bool>,
}

impl Solve {
    /// Solves the level and writes the replay. The exit code is 1 unless it is finishable.
    pub fn run(self) -> Result<ExitCode> {
        let progress = Progress::start(&self.name);
        let source = open::source(&self.name, &self.choice)?;
        let level = loader::level(&source, Rules::Solve, &Assets::stock(), console::report);
        let level = level.map_err(|error| anyhow!(error.headline))?;
        let level = open::pick(&level, &self.name, &self.choice)?;
        refuse_as_output(&self.output, &self.name, &level)?;
        check_recordable(&self.output)?;

        let gravity = level.setup.gravity().map(|gravity| gravity.is_on);
        let remark = open::why_top_down(&level).map(String::from);
        let report = |ticks| {
            progress.set_step(format!(
                "{} minutes into a route",
                ticks / u64::from(60 * TICKS_PER_SECOND)
            ))
        };
        let win = level.solve(&report)
            .with_context(|| format!("{} has no goal to find a way to; only levels of the Maze, Wayout and the Platformer do", printable_path(&self.name)))?;
        let (verdict, ticks, reason) = match win {
            Ok(replay) => {
                let ticks = replay.ending.ticks;
                let written = OutputKind::Replay.write(&self.output, &replay.encode());
                written.with_context(|| cannot_write(&self.output))?;
                ("finishable", Some(ticks), remark)
            }
            Err(Unsolved {
                is_proved: true,
                reason,
            }) => ("impossible", None, Some(reason)),
            Err(Unsolved { reason, .. }) => ("undecided", None, Some(reason)),
        };
        drop(progress);
        let line = Answer {
            format: JSON_FORMAT,
            verdict,
            ticks,
            reason,
            gravity,
        };
        if self.json {
            console::json(&line)?;
        } else {
            console::result(line.sentence())?;
        }
        Ok(if ticks.is_some() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}

impl Answer {
    /// Returns the answer as a line of text.
    fn sentence(&self) -> String {
        let mode = match self.gravity {
            Some(true) => " with gravity",
            Some(false) => " top-down",
            None => "",
        };
        let how = self.ticks.map(|ticks| format!("{mode} in {ticks} ticks"));
        let why = self.reason.as_ref().map(|reason| format!(": {reason}"));
        [
            self.verdict.into(),
            how.unwrap_or_default(),
            why.unwrap_or_default(),
        ]
        .concat()
    }
}
