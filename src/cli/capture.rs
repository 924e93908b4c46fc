//! What `shot` and `clip` share: their flags, and opening the level or replay that they draw.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use glam::{DVec2, UVec2};

use super::flags::{AdapterFlags, GameFlags, ModFlags, PictureFlags};
use super::{open, output};
use crate::game::{Accessibility, Playback, Replay, Round};
use crate::host::console::printable_path;
use crate::host::frame_loop::{Controller, FrameOptions, Schedule};
use crate::host::headless::LoadedMod;
use crate::host::loader;
use crate::host::mod_levels::ModLevels;
use crate::level::{Cell, Grid};
use crate::scene::{Pose, TICKS_PER_SECOND, World};
use crate::shell::Playable;
use crate::store::Folders;

/// The largest `--tick`: a day of play, which takes seconds to simulate.
const MAX_TICK: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;

#[derive(Args)]
pub struct CaptureFlags {
    /// Stand here: column, row (a cell's middle is at .5), compass heading, and pitch upwards
    #[arg(long, value_name = "X,Y,DEGREES[,PITCH]", value_parser = pose, allow_hyphen_values = true)]
    at: Option<Pose>,
    /// Start after this many ticks of the round or the replay, 120 to a second
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_TICK))]
    tick: u64,
    /// Leave out the HUD, in a game that has one
    #[arg(long)]
    no_hud: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    mods: ModFlags,
    #[command(flatten)]
    adapter: AdapterFlags,
}

/// The inputs of a capture.
pub struct Capture {
    pub loaded: LoadedMod,
    pub opened: Playable,
    /// The level, game or replay as the user named it.
    name: PathBuf,
}

impl Capture {
    /// Fails if `file` is a part of the level or of the mod.
    pub fn refuse_as_output(&self, file: &Path) -> Result<()> {
        output::refuse_as_output(file, &self.name, self.opened.level())?;
        let real = file.canonicalize();
        ensure!(
            !real.is_ok_and(|real| self.loaded.contents.was_read_from(&real)),
            "{} is a part of the mod; write to another file",
            printable_path(file)
        );
        Ok(())
    }
}

impl CaptureFlags {
    /// Loads the mod, and the level, game or replay called `name`.
    pub fn open(&self, name: &Path) -> Result<Capture> {
        let selection = self.mods.selection()?;
        let loaded = LoadedMod::load(&selection)?;
        // A replay of a zip's level finds its pictures in the cache, or else has built-in ones.
        let _levels = (selection.chosen.filter(|_| loader::is_replay(name)))
            .map(|origin| ModLevels::of(&origin, &loaded.contents, &Folders::find().level_cache()));
        let opened = open::named(name, &self.game.choice, &loaded.contents.files)?;
        Ok(Capture {
            loaded,
            opened,
            name: name.into(),
        })
    }

    /// Starts the round. `for_level` chooses who plays a level, unless `--at` fixes the place.
    pub fn controller(
        &self,
        capture: &Capture,
        for_level: fn(Round) -> Controller,
    ) -> Result<Controller> {
        let art = &capture.loaded.art;
        let level = match &capture.opened {
            Playable::Level(level) => level,
            Playable::Replay(replay) => {
                self.check_for_replay(replay)?;
                let playback = Playback::new(Replay::clone(replay), art);
                return Ok(Controller::Replay(Box::new(playback)));
            }
        };
        let mut round = Round::new(level.clone(), self.game.seed.unwrap_or(0), art);
        let Some(pose) = self.at else {
            return Ok(for_level(round));
        };
        let World::FirstPerson(first_person) = round.scene(Accessibility::ALL_ON).world else {
            bail!("--at needs a first-person level");
        };
        refuse_walls(pose, &first_person.map.grid)?;
        round.place_player(pose);
        Ok(Controller::Idle(round))
    }

    /// Returns the times of frames that start at `--tick`.
    pub fn schedule(&self, fps: u32) -> Schedule {
        Schedule {
            first_tick: self.tick,
            fps,
        }
    }

    /// Returns how to draw the frames. `fallback_size` is used if there is no `--size`.
    pub fn frame_options(&self, fallback_size: Option<UVec2>) -> FrameOptions {
        FrameOptions {
            render_settings: self.picture.render_settings(fallback_size),
            accessibility: self.picture.accessibility(),
            shows_hud: !self.no_hud,
            adapter: self.adapter.choice(),
        }
    }

    fn check_for_replay(&self, replay: &Replay) -> Result<()> {
        ensure!(
            self.at.is_none() && self.game.seed.is_none(),
            "a replay has its own place and seed, so it takes no --at or --seed"
        );
        let (tick, last) = (self.tick, replay.ending.ticks);
        ensure!(
            tick <= last,
            "--tick {tick} is past the replay's end, at tick {last}"
        );
        Ok(())
    }
}

/// Fails if `pose` is outside the map or inside a wall.
fn refuse_walls(pose: Pose, grid: &Grid<Cell>) -> Result<()> {
    let (DVec2 { x, y }, size) = (pose.position, grid.size());
    match grid.get(pose.cell()) {
        None => bail!(
            "--at {x},{y} is outside the map, which is {}x{} cells",
            size.x,
            size.y
        ),
        Some(cell) if cell.is_wall() => {
            bail!("--at {x},{y} is inside a wall; columns and rows count from 0")
        }
        Some(_) => Ok(()),
    }
}

/// Parses the value of `--at`.
fn pose(text: &str) -> Result<Pose, String> {
    let number = |part: &str| part.trim().parse().ok().filter(|n: &f64| n.is_finite());
    let (x, y, heading, pitch) = match text.split(',').map(number).collect::<Vec<_>>()[..] {
        [Some(x), Some(y), Some(heading)] => (x, y, heading, 0.0),
        [Some(x), Some(y), Some(heading), Some(pitch)] => (x, y, heading, pitch),
        _ => return Err("write three numbers, such as 2.5,3.5,90, or four with the pitch".into()),
    };
    if pitch.abs() > Pose::MAX_PITCH {
        return Err(format!(
            "the pitch is from -{0} to {0} degrees",
            Pose::MAX_PITCH
        ));
    }
    Ok(Pose {
        pitch,
        ..Pose::new(DVec2::new(x, y), heading)
    })
}
