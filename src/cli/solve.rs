//! `raycade solve`: tells whether a level can be finished, and proves it with a replay.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use serde::Serialize;

use super::flags::LevelFlags;
use super::open;
use super::output::{cannot_write, check_recordable, refuse_as_output};
use super::progress::Progress;
use crate::game::{self, Impasse};
use crate::host::console::{self, shown};
use crate::host::loader;
use crate::level::{Files, Rules};
use crate::scene::TICKS_PER_SECOND;
use crate::store::atomic;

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

#[derive(Serialize)]
struct Line {
    format: u32,
    verdict: &'static str,
    ticks: Option<u64>,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gravity: Option<bool>,
}

impl Solve {
    pub fn run(self) -> Result<ExitCode> {
        let progress = Progress::of(&self.name);
        let source = open::source(&self.name, &self.choice)?;
        let level = loader::level(&source, Rules::Solve, &Files::stock(), console::report);
        let level = level.map_err(|refusal| anyhow!(refusal.headline))?;
        let level = open::pick(&level, &self.name, &self.choice)?;
        refuse_as_output(&self.output, &self.name, &level)?;
        check_recordable(&self.output)?;

        let (gravity, remark) = (
            level.has_gravity(),
            open::why_top_down(&level).map(String::from),
        );
        let report = |ticks| {
            progress.say(format!(
                "{} minutes into a route",
                ticks / u64::from(60 * TICKS_PER_SECOND)
            ))
        };
        let win = game::solve(level, &report)
            .with_context(|| format!("{} has no goal to find a way to; only levels of the Maze, Wayout and the Platformer do", shown(&self.name)))?;
        let (verdict, ticks, reason) = match win {
            Ok(replay) => {
                let ticks = replay.ending.ticks;
                let written = atomic::replace(&self.output, &replay.encode());
                written.with_context(|| cannot_write(&self.output))?;
                ("finishable", Some(ticks), remark)
            }
            Err(Impasse {
                is_proved: true,
                reason,
            }) => ("impossible", None, Some(reason)),
            Err(Impasse { reason, .. }) => ("undecided", None, Some(reason)),
        };
        drop(progress);
        let line = Line {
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
        Ok(u8::from(ticks.is_none()).into())
    }
}

impl Line {
    fn sentence(&self) -> String {
        let mode = self.gravity.map_or(
            "",
            |has_it| if has_it { " with gravity" } else { " top-down" },
        );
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
