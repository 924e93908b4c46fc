//! `raycade [LEVEL|GAME]`: the arcade in a window or a terminal, or with `--save` the first frame
//! in a file.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::flags::GameFlags;
use super::launch::WindowFlags;
use super::open;
use super::output::{check_recordable, refuse_as_output};
use crate::game::Level;
use crate::host::console::{self, shown};
use crate::host::headless::Outfit;
use crate::host::picture_file;
use crate::shell::Opened;

#[derive(Args)]
pub struct Play {
    /// A level file, a replay, or a game: maze, wayout, platformer, breaker or forage [default: the title screen]
    #[arg(value_name = "LEVEL|GAME")]
    name: Option<PathBuf>,
    /// Record the first round in this file, and later ones beside it under numbered names
    #[arg(long, value_name = "FILE", conflicts_with = "save")]
    record: Option<PathBuf>,
    /// Write the first frame as a BMP in the working directory, and exit
    #[arg(long, requires = "name")]
    save: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    window: WindowFlags,
}

impl Play {
    pub fn run(self) -> Result<ExitCode> {
        let outfit = match self.save {
            true => Some(Outfit::load(&self.window.mods.selection()?)?),
            false => None,
        };
        let files = match &outfit {
            Some(outfit) => outfit.own.files.clone(),
            None => self.window.mods.usable_files()?,
        };
        let opened = self
            .name
            .as_deref()
            .map(|name| open::named(name, &self.game.choice, &files));
        let opened = opened.transpose()?;
        if let (Some(name), Some(opened)) = (&self.name, &opened) {
            let is_watched = !self.save && self.record.is_none() && self.game.seed.is_none();
            ensure!(
                is_watched || matches!(opened, Opened::Level(_)),
                "a replay takes no --seed, --record or --save; `raycade shot` draws a frame of one"
            );
            if let Some(outfit) = &outfit {
                return self.save(name, opened.level(), outfit);
            }
            if let Some(file) = &self.record {
                refuse_as_output(file, name, opened.level())?;
            }
        }
        if let Some(file) = &self.record {
            check_recordable(file)?;
        }
        self.window.run(opened, self.game.seed, self.record)
    }

    fn save(&self, name: &Path, level: &Level, outfit: &Outfit) -> Result<ExitCode> {
        let game = level.start(self.game.seed.unwrap_or(0), &outfit.art);
        let manner = (self.window.picture).manner(level.cub().and_then(|cub| cub.window_size));
        let frame = outfit.draw(
            &game.scene(self.window.picture.comfort()),
            0.0,
            &manner,
            &self.window.adapter.choice(),
        )?;
        let wanted = Path::new(name.file_stem().unwrap_or_default()).with_added_extension("bmp");
        let saved = picture_file::save_new(frame, &wanted);
        let file = saved.context("cannot save in the working directory")?;
        console::result(shown(&file))?;
        Ok(ExitCode::SUCCESS)
    }
}
