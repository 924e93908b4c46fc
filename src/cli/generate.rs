//! `raycade generate`: writes a seeded maze as a level.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{Args, ValueEnum};
use glam::IVec2;

use super::output::cannot_write;
use crate::game::{generate_maze, generate_wayout};
use crate::host::console::{self, shown};
use crate::level::wayout::EXTENSIONS;
use crate::level::{MAX_GRID_SIDE, file};
use crate::store::atomic;

const LEAST_SIDE: u32 = 5;

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Maze,
    Wayout,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade generate maze --cells 41x41 --seed 7 -o large.cub
  raycade generate wayout -o small.cfg")]
pub struct Generate {
    game: Game,
    /// The map's width and height, its outer walls included
    #[arg(long, value_name = "WxH", value_parser = cells, default_value = "21x21")]
    cells: IVec2,
    /// The same seed and size give the same maze
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The file to write or replace: a .cub for maze, and for wayout a .cfg, with its .map beside it
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Generate {
    pub fn run(self) -> Result<ExitCode> {
        let extensions: &[_] = match self.game {
            Game::Maze => &["cub"],
            Game::Wayout => &EXTENSIONS,
        };
        if !extensions
            .iter()
            .any(|one| file::has_extension(&self.output, one))
        {
            let (output, endings) = (shown(&self.output), extensions.join(" or ."));
            let message = format!("the name {output} must end in .{endings}\n");
            clap::Error::raw(ErrorKind::InvalidValue, message).exit();
        }
        let texts = match self.game {
            Game::Maze => vec![generate_maze(self.cells, self.seed)],
            Game::Wayout => generate_wayout(self.cells, self.seed).texts().into(),
        };
        let files = extensions
            .iter()
            .map(|one| file::with_extension(&self.output, one));
        let files: Vec<_> = files.collect();
        // Or half of an older pair could be left with half of the new one.
        for file in &files {
            atomic::check(file).with_context(|| cannot_write(file))?;
        }
        for (file, text) in files.iter().zip(texts) {
            atomic::replace(file, text.as_bytes()).with_context(|| cannot_write(file))?;
        }
        files
            .iter()
            .try_for_each(|file| console::result(shown(file)))?;
        Ok(ExitCode::SUCCESS)
    }
}

fn cells(text: &str) -> Result<IVec2, String> {
    super::flags::sides(text, LEAST_SIDE..=MAX_GRID_SIDE as u32).map(|size| size.as_ivec2())
}
