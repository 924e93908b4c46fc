//! `raycade generate`: writes a seeded maze as a level.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use glam::IVec2;

use crate::game::generate_wayout;
use crate::host::console::{self, shown};
use crate::level::wayout::EXTENSIONS;
use crate::level::{MAX_GRID_SIDE, file};
use crate::store::atomic;

const LEAST_SIDE: u32 = 5;

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Wayout,
}

#[derive(Args)]
pub struct Generate {
    game: Game,
    /// The map's width and height, its outer walls included
    #[arg(long, value_name = "WxH", value_parser = cells, default_value = "21x21")]
    cells: IVec2,
    /// The same seed and size give the same maze
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The .cfg file to write. The .map is written beside it
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(output))]
    output: PathBuf,
}

impl Generate {
    pub fn run(self) -> Result<ExitCode> {
        let texts = match self.game {
            Game::Wayout => generate_wayout(self.cells, self.seed).texts(),
        };
        let files = EXTENSIONS.map(|extension| file::with_extension(&self.output, extension));
        let cannot = |file| format!("cannot write {}", shown(file));
        // Or half of an older pair could be left with half of the new one.
        for file in &files {
            atomic::check(file).with_context(|| cannot(file))?;
        }
        for (file, text) in files.iter().zip(texts) {
            atomic::replace(file, text.as_bytes()).with_context(|| cannot(file))?;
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

fn output(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_named_well = EXTENSIONS.iter().any(|one| file::has_extension(&path, one));
    is_named_well
        .then_some(path)
        .ok_or("the name must end in .cfg or .map")
}
