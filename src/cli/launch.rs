//! The flags of the commands that start the arcade, and the choice between a window and the
//! terminal.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure};
use clap::Args;

use super::flags::{AdapterFlags, ModFlags, PictureFlags};
use crate::game::{Assists, Difficulty};
use crate::host::session::LaunchOptions;
use crate::host::window::{self, Desktop};
use crate::host::{console, terminal};
use crate::mods::Selection;
use crate::render::Renderer;
use crate::shell::Start;
use crate::store::Settings;

/// The values of `--speed`, in the type that clap compares.
const SPEEDS: RangeInclusive<i64> = *Assists::SPEEDS.start() as i64..=*Assists::SPEEDS.end() as i64;

#[derive(Args)]
pub struct WindowFlags {
    /// Start in fullscreen
    #[arg(long)]
    fullscreen: bool,
    /// Play a first-person game in this terminal, as happens anyway with no display
    #[arg(long)]
    terminal: bool,
    /// The Breaker's difficulty [default: that of the settings]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// How many play the Breaker at once [default: that of the settings]
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// Assist: the games' speed in percent [default: that of the settings]
    #[arg(long, value_name = "50..100", value_parser = clap::value_parser!(u8).range(SPEEDS))]
    speed: Option<u8>,
    /// Assist: lose no heart or life
    #[arg(long)]
    no_damage: bool,
    #[command(flatten)]
    pub picture: PictureFlags,
    #[command(flatten)]
    pub mods: ModFlags,
    #[command(flatten)]
    pub adapter: AdapterFlags,
}

impl WindowFlags {
    /// Runs the arcade in a window or in the terminal, until the player quits. `recording` is the
    /// file given to `--record`.
    pub fn run(
        &self,
        start: Start,
        seed: Option<u64>,
        recording: Option<PathBuf>,
    ) -> anyhow::Result<ExitCode> {
        let cub = match &start {
            Start::Opened(opened) => opened.level().setup.cub_level(),
            _ => None,
        };
        let window_options = window::WindowOptions {
            size: self.picture.size.or(cub.and_then(|cub| cub.window_size)),
            adapter: self.adapter.choice(),
            overrides: self.picture.overrides(),
            selection: self.mods.selection()?,
            loads_saved_mod: self.mods.chosen.is_none(),
        };
        let launch_options = LaunchOptions {
            start,
            seed,
            recording,
        };
        let adjust = |settings: &mut Settings| {
            self.picture.adjust(settings);
            if self.fullscreen {
                settings.fullscreen = true;
            }
            settings.game_speed = self.speed.map_or(settings.game_speed, f64::from);
            settings.no_damage |= self.no_damage;
            settings.difficulty = self.difficulty.unwrap_or(settings.difficulty);
            settings.two_players = self
                .players
                .map_or(settings.two_players, |count| count == 2);
        };
        match self.desktop()? {
            Some(desktop) => window::run(desktop, launch_options, window_options, adjust)?,
            None => {
                let Selection { chosen, effects } = window_options.selection;
                ensure!(
                    chosen.is_none() && effects.is_empty(),
                    "mods and effects need a window; leave out --mod and --effect to play in a \
                     terminal"
                );
                if self.picture.renderer == Some(Renderer::Gpu) {
                    console::message("In a terminal the CPU raycaster draws.");
                }
                terminal::run(launch_options, window_options.overrides, adjust)?
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Connects to the display. Returns `None` if the game is to run in the terminal.
    fn desktop(&self) -> anyhow::Result<Option<Desktop>> {
        if self.terminal {
            return Ok(None);
        }
        let desktop = if Desktop::is_out_of_sight() && terminal::is_present() {
            None
        } else {
            Desktop::connect()?
        };
        match (&desktop, terminal::is_present()) {
            (Some(_), _) => {}
            (None, true) => console::message("There is no display, so the terminal is used."),
            (None, false) => bail!(window::NO_DISPLAY),
        }
        Ok(desktop)
    }
}
