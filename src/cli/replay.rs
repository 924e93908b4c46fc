//! `raycade replay`: watches a recorded round, or checks that it ends as it was recorded.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Args;
use serde::Serialize;

use super::launch::WindowFlags;
use crate::art::SpriteLibrary;
use crate::game::{self, Assists, Ending, Playback};
use crate::host::{console, loader};
use crate::shell::{Playable, Start};

/// The version of the JSON. Fields may be added without raising it.
const JSON_FORMAT: u32 = 1;

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade replay my.replay --fullscreen
  raycade replay my.replay --verify --json")]
pub struct Replay {
    /// A file made by `--record`
    #[arg(value_name = "REPLAY")]
    file: PathBuf,
    /// Play it with no display, and fail unless it ends as it was recorded
    #[arg(long)]
    verify: bool,
    /// Print how it ended as JSON
    #[arg(long, requires = "verify")]
    json: bool,
    #[command(flatten)]
    window: WindowFlags,
}

/// The JSON object that `--verify --json` prints.
#[derive(Serialize)]
struct JsonLine<'a> {
    format: u32,
    #[serde(flatten)]
    ending: &'a Ending,
    game: game::GameId,
    /// Whether the replay ended as it was recorded.
    ok: bool,
    /// The help that the player had. It is left out if there was none.
    #[serde(skip_serializing_if = "Assists::is_none")]
    assists: Assists,
}

impl Replay {
    pub fn run(self) -> Result<ExitCode> {
        let replay = loader::replay(&self.file).map_err(|cause| anyhow!(cause))?;
        if !self.verify {
            let files = self.window.mods.usable_files()?;
            let opened = Playable::Replay(Box::new(loader::with_level_visuals(replay, &files)));
            return self.window.run(Start::Opened(opened), None, None);
        }
        let (game, recorded) = (replay.level.game(), replay.ending.clone());
        let assists = replay.assists;
        let ending = &Playback::new(replay, &SpriteLibrary::stock()).finish();
        let ok = *ending == recorded;
        if self.json {
            console::json(&JsonLine {
                format: JSON_FORMAT,
                ending,
                game,
                ok,
                assists,
            })?;
        } else if assists.is_none() {
            console::result(ending)?;
        } else {
            console::result(format!("{ending}, assisted: {}", assists.note()))?;
        }
        anyhow::ensure!(ok, "it does not end as it was recorded: {recorded}");
        Ok(ExitCode::SUCCESS)
    }
}
