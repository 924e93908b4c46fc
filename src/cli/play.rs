//! `raycade [LEVEL|GAME]`: plays in a window, or with `--save` writes the first frame.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;

use super::flags::{AdapterFlags, PictureFlags};
use super::open;
use crate::game::Maze;
use crate::host::{console, headless, picture_file, window};
use crate::level::printable;

#[derive(Args)]
pub struct Play {
    /// A .cub file, or `maze` for the built-in level
    #[arg(value_name = "LEVEL|GAME", default_value = "maze")]
    level: PathBuf,
    /// Start in fullscreen
    #[arg(long)]
    fullscreen: bool,
    /// Write the first frame as a BMP in the working directory, and exit
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    adapter: AdapterFlags,
}

impl Play {
    pub fn run(self) -> Result<ExitCode> {
        let level = open::level(&self.level)?;
        let game = Maze::new(&level, self.picture.seed);
        let options = self.picture.options(level.window_size);
        let stem = self.level.file_stem().unwrap_or_default().to_string_lossy();
        if self.save {
            let frame = headless::draw(
                &game.scene(),
                self.picture.headless_renderer(),
                &options,
                &self.adapter.choice(),
            )?;
            let saved = picture_file::save_new_bmp(frame, &stem);
            let file = saved.context("cannot save in the working directory")?;
            console::result(open::shown(&file))?;
        } else {
            let name = level.title.unwrap_or_else(|| printable(&stem));
            let settings = window::Settings {
                title: format!("{name} - Raycade"),
                size: self.picture.size.or(level.window_size),
                fullscreen: self.fullscreen,
                adapter: self.adapter.choice(),
                renderer: self.picture.renderer,
                quality: self.picture.quality,
                options,
            };
            window::play(game, settings)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
