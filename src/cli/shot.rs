//! `raycade shot`: renders one frame of a level or a replay to a PNG or BMP file, with no window.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use glam::DVec2;

use super::flags::{AdapterFlags, GameFlags, ModFlags, PictureFlags};
use super::open;
use super::output::{cannot_write, check, refuse_as_output};
use crate::art::SpriteLibrary;
use crate::game::{Accessibility, Input, Level, Playback, Replay, Round};
use crate::host::headless::LoadedMod;
use crate::host::{console, picture_file};
use crate::level::{Cell, Grid};
use crate::scene::{Pose, Scene, TICKS_PER_SECOND, World};
use crate::shell::Playable;

/// The largest `--tick`: a day of play, which takes seconds to simulate.
const MAX_TICK: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade shot maze --level 3 --size 3840x2160 -o big.png
  raycade shot mine.cub --at 2.5,4.5,90 --no-hud -o east.png
  raycade shot my.replay --tick 1200 --effect crt -o later.png")]
pub struct Shot {
    #[arg(value_name = "LEVEL|GAME|REPLAY", help = open::name_help())]
    name: PathBuf,
    /// The .png or .bmp file to write
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(output))]
    output: PathBuf,
    /// Stand here: column, row (a cell's middle is at .5), compass heading, and pitch upwards
    #[arg(long, value_name = "X,Y,DEGREES[,PITCH]", value_parser = pose, allow_hyphen_values = true)]
    at: Option<Pose>,
    /// Let this many ticks pass first, or play so many of a replay, 120 to a second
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

impl Shot {
    pub fn run(self) -> Result<ExitCode> {
        let loaded = LoadedMod::load(&self.mods.selection()?)?;
        let opened = open::named(&self.name, &self.game.choice, &loaded.contents.files)?;
        refuse_as_output(&self.output, &self.name, opened.level())?;
        let output = self.output.canonicalize().ok();
        ensure!(
            !output.is_some_and(|output| loaded.contents.has_picture(&output)),
            "{} is a part of the mod; write to another file",
            console::printable_path(&self.output)
        );
        check(picture_file::kind_of(&self.output), &self.output)?;
        let mut scene = match opened {
            Playable::Level(level) => self.scene_of_level(&level, &loaded.art)?,
            Playable::Replay(replay) => self.scene_of_replay(*replay, &loaded.art)?,
        };
        if self.no_hud {
            scene.hud.layers.clear();
        }
        let seconds = self.tick as f64 / f64::from(TICKS_PER_SECOND);
        let frame = loaded.draw(
            &scene,
            seconds,
            &self.picture.render_settings(None),
            &self.adapter.choice(),
        )?;
        let saved = picture_file::save(frame, &self.output);
        saved.with_context(|| cannot_write(&self.output))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Starts a round, applies `--at`, and runs `--tick` ticks with no input.
    fn scene_of_level(&self, level: &Level, art: &Arc<SpriteLibrary>) -> Result<Scene> {
        let mut round = Round::new(level.clone(), self.game.seed.unwrap_or(0), art);
        if let Some(pose) = self.at {
            let World::FirstPerson(first_person) = round.scene(Accessibility::ALL_ON).world else {
                bail!("--at needs a first-person level");
            };
            refuse_walls(pose, &first_person.map.grid)?;
            round.place_player(pose);
        }
        for _ in 0..self.tick {
            round.tick(Input::NONE, &mut Vec::new());
        }
        Ok(round.scene(self.picture.accessibility()))
    }

    /// Plays the first `--tick` ticks of a replay.
    fn scene_of_replay(&self, replay: Replay, art: &Arc<SpriteLibrary>) -> Result<Scene> {
        let has_no_flags = self.at.is_none() && self.game.seed.is_none();
        ensure!(
            has_no_flags,
            "a replay has its own place and seed, so it takes no --at or --seed"
        );
        let (tick, last) = (self.tick, replay.ending.ticks);
        ensure!(
            tick <= last,
            "--tick {tick} is past the replay's end, at tick {last}"
        );
        let mut playback = Playback::new(replay, art);
        for _ in 0..tick {
            playback.tick(&mut Vec::new());
        }
        Ok(playback.round.scene(self.picture.accessibility()))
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

/// Parses the value of `--output`.
fn output(path: PathBuf) -> Result<PathBuf, &'static str> {
    picture_file::format_of(&path).ok_or("the name must end in .png or .bmp")?;
    Ok(path)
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
