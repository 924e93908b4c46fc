//! `raycade [LEVEL|GAME]`, the default command: runs the arcade in a window or a terminal, or with
//! `--save` writes the first frame to a file.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::flags::GameFlags;
use super::launch::WindowFlags;
use super::open;
use super::output::{check_recordable, refuse_as_output};
use crate::art::SpriteLibrary;
use crate::game::{GameId, Level, Round};
use crate::host::console::{self, printable_path};
use crate::host::frame_loop::{Controller, FrameLoop, FrameOptions, Schedule};
use crate::host::headless::LoadedMod;
use crate::host::{loader, picture_file, race_loader};
use crate::shell::{Playable, Start};

#[derive(Args)]
pub struct Play {
    #[arg(value_name = "LEVEL|GAME", help = open::name_help() + " [default: the title screen]")]
    name: Option<PathBuf>,
    /// Record the first round in this file, and later ones beside it under numbered names
    #[arg(long, value_name = "FILE", conflicts_with = "save")]
    record: Option<PathBuf>,
    /// Go on with the round that was left last, of any game or of GAME
    #[arg(long = "continue", conflicts_with_all = ["save", "level", "gravity", "seed", "daily"])]
    continues: bool,
    /// Race the ghost of this replay, in its level
    #[arg(long, value_name = "REPLAY")]
    #[arg(conflicts_with_all = ["name", "continues", "save", "level", "gravity", "seed", "daily"])]
    race: Option<PathBuf>,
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
        if self.continues {
            return self.resume();
        }
        if let Some(file) = &self.race {
            return self.race(file);
        }
        let loaded = if self.save {
            Some(LoadedMod::load(&self.window.mods.selection()?)?)
        } else {
            None
        };
        let files = match &loaded {
            Some(loaded) => loaded.contents.files.clone(),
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
                is_watched || matches!(opened, Playable::Level(_)),
                "a replay takes no --seed, --record or --save; `raycade shot` draws a frame of one"
            );
            if let Some(loaded) = &loaded {
                return self.save(name, opened.level(), loaded);
            }
            if let Some(file) = &self.record {
                refuse_as_output(file, name, opened.level())?;
            }
        }
        if let Some(file) = &self.record {
            check_recordable(file)?;
        }
        let start = opened.map_or(Start::Title, Start::Opened);
        self.window.run(start, self.game.seed, self.record)
    }

    /// Carries out `--continue`.
    fn resume(self) -> Result<ExitCode> {
        let game = self.name.as_deref().map(|name| {
            let game = name.to_str().and_then(GameId::named);
            game.with_context(|| {
                format!(
                    "--continue takes a game, and {} is none",
                    printable_path(name)
                )
            })
        });
        let start = Start::Continue(game.transpose()?);
        if let Some(file) = &self.record {
            check_recordable(file)?;
        }
        self.window.run(start, None, self.record)
    }

    /// Carries out `--race`.
    fn race(&self, file: &Path) -> Result<ExitCode> {
        let files = self.window.mods.usable_files()?;
        let replay = loader::replay(file).map_err(|cause| anyhow!(cause))?;
        let race = race_loader::race(replay, &files, &SpriteLibrary::stock());
        let race = race.map_err(|cause| anyhow!("{}: {cause}", printable_path(file)))?;
        if let Some(recording) = &self.record {
            refuse_as_output(recording, file, &race.level)?;
            check_recordable(recording)?;
        }
        (self.window).run(Start::Race(race.into()), None, self.record.clone())
    }

    /// Carries out `--save`.
    fn save(&self, name: &Path, level: &Level, loaded: &LoadedMod) -> Result<ExitCode> {
        let round = Round::new(level.clone(), self.game.seed.unwrap_or(0), &loaded.art);
        let picture = &self.window.picture;
        let size = level.setup.cub_level().and_then(|cub| cub.window_size);
        let options = FrameOptions {
            render_settings: picture.render_settings(size),
            accessibility: picture.accessibility(),
            shows_hud: true,
            adapter: self.window.adapter.choice(),
        };
        let schedule = Schedule {
            first_tick: 0,
            fps: Schedule::SHOT_FPS,
        };
        let frame =
            FrameLoop::new(loaded, Controller::Idle(round), schedule, options).next_frame()?;
        let wanted = Path::new(name.file_stem().unwrap_or_default()).with_added_extension("bmp");
        let saved = picture_file::save_new(frame, &wanted);
        let file = saved.context("cannot save in the working directory")?;
        console::result(printable_path(&file))?;
        Ok(ExitCode::SUCCESS)
    }
}
