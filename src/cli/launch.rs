//! Starts the arcade, in a window or in the terminal.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure};
use clap::Args;

use super::flags::{AdapterFlags, ModFlags, PictureFlags};
use crate::host::session::Programme;
use crate::host::window::{self, Desktop};
use crate::host::{console, terminal};
use crate::mods::Selection;
use crate::render::Renderer;
use crate::shell::Opened;
use crate::store::{Setting, Settings};

#[derive(Args)]
pub struct WindowFlags {
    /// Start in fullscreen
    #[arg(long)]
    fullscreen: bool,
    /// Play a first-person game in this terminal, as happens anyway with no display
    #[arg(long)]
    terminal: bool,
    #[command(flatten)]
    pub picture: PictureFlags,
    #[command(flatten)]
    pub mods: ModFlags,
    #[command(flatten)]
    pub adapter: AdapterFlags,
}

impl WindowFlags {
    /// Opens the window or takes the terminal, and returns when the player leaves.
    pub fn run(
        &self,
        opened: Option<Opened>,
        seed: Option<u64>,
        recording: Option<PathBuf>,
    ) -> anyhow::Result<ExitCode> {
        let cub = opened.as_ref().and_then(|opened| opened.level().cub());
        let setup = window::Setup {
            size: self.picture.size.or(cub.and_then(|cub| cub.window_size)),
            adapter: self.adapter.choice(),
            asked: self.picture.asked(),
            selection: self.mods.selection()?,
            recalls_mod: self.mods.chosen.is_none(),
        };
        let programme = Programme {
            opened,
            seed,
            recording,
        };
        let adjust = |settings: &mut Settings| {
            self.picture.adjust(settings);
            if self.fullscreen {
                settings.set(Setting::Fullscreen, 1.0);
            }
        };
        match self.desktop()? {
            Some(desktop) => window::run(desktop, programme, setup, adjust)?,
            None => {
                let Selection { chosen, effects } = setup.selection;
                ensure!(
                    chosen.is_none() && effects.is_empty(),
                    "mods and effects need a window; leave out --mod and --effect to play in a \
                     terminal"
                );
                if self.picture.renderer == Some(Renderer::Gpu) {
                    console::message("In a terminal the CPU raycaster draws.");
                }
                terminal::run(programme, setup.asked, adjust)?
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    /// `None` if it is the terminal that is to be played in.
    fn desktop(&self) -> anyhow::Result<Option<Desktop>> {
        if self.terminal {
            return Ok(None);
        }
        let desktop = Desktop::find()?;
        match (&desktop, terminal::is_present()) {
            (Some(_), _) => {}
            (None, true) => console::message("There is no display, so the terminal is used."),
            (None, false) => bail!(window::NO_DISPLAY),
        }
        Ok(desktop)
    }
}
