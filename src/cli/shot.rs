//! `raycade shot`: draws one frame to a file.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use glam::DVec2;
use image::ImageFormat;

use super::flags::{AdapterFlags, PictureFlags};
use super::open;
use crate::game::{Input, Maze};
use crate::host::{headless, picture_file};
use crate::level::CubLevel;
use crate::scene::{Pose, TICKS_PER_SECOND};

/// A day of play, which takes seconds to run through.
const MAX_TICK: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;

#[derive(Args)]
pub struct Shot {
    /// A .cub file, or `maze` for the built-in level
    #[arg(value_name = "LEVEL|GAME")]
    level: PathBuf,
    /// The .png or .bmp file to write
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(output))]
    output: (PathBuf, ImageFormat),
    /// Stand here: column, row (a cell's middle is at .5) and compass heading
    #[arg(long, value_name = "X,Y,DEGREES", value_parser = pose, allow_hyphen_values = true)]
    at: Option<Pose>,
    /// Let this many ticks pass first, 120 to a second
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_TICK))]
    tick: u64,
    /// Leave out the HUD, in a game that has one
    #[arg(long)]
    no_hud: bool,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    adapter: AdapterFlags,
}

impl Shot {
    pub fn run(self) -> Result<ExitCode> {
        let (file, format) = &self.output;
        let level = open::level(&self.level)?;
        open::refuse_as_output(file, &self.level, &level)?;
        let mut game = Maze::new(&level, self.picture.seed);
        if let Some(pose) = self.at {
            refuse_walls(pose, &level)?;
            game.place_player(pose);
        }
        for _ in 0..self.tick {
            game.tick(Input::default());
        }
        let options = self.picture.options(None);
        let frame = headless::draw(
            &game.scene(),
            self.picture.headless_renderer(),
            &options,
            &self.adapter.choice(),
        )?;
        let saved = picture_file::save(frame, file, *format);
        saved.with_context(|| format!("cannot write {}", open::shown(file)))?;
        Ok(ExitCode::SUCCESS)
    }
}

fn refuse_walls(pose: Pose, level: &CubLevel) -> Result<()> {
    let grid = &level.scenery.grid;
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

fn output(path: PathBuf) -> Result<(PathBuf, ImageFormat), &'static str> {
    let format = picture_file::format_of(&path).ok_or("the name must end in .png or .bmp")?;
    Ok((path, format))
}

fn pose(text: &str) -> Result<Pose, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|n: &f64| n.is_finite());
    match text.split(',').map(number).collect::<Vec<_>>()[..] {
        [Some(x), Some(y), Some(heading)] => Ok(Pose {
            position: DVec2::new(x, y),
            heading,
        }),
        _ => Err("write three numbers, such as 2.5,3.5,90"),
    }
}
