//! `raycade generate`: writes a seeded maze as a level.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use glam::IVec2;

use super::output::cannot_write;
use crate::files::{MAX_GRID_SIDE, file};
use crate::game::GameId;
use crate::host::console::{self, printable_path};
use crate::store::atomic;

/// The smallest width or height of a maze, in cells.
const MIN_SIDE: u32 = 5;

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade generate maze --cells 41x41 --seed 7 -o large.cub
  raycade generate wayout -o small.cfg")]
pub struct Generate {
    #[arg(value_parser = games_with_a_generator())]
    game: GameId,
    /// The map's width and height, its outer walls included
    #[arg(long, value_name = "WxH", value_parser = cells, default_value = "21x21")]
    cells: IVec2,
    /// The same seed and size give the same maze
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The file to write: a .cub for maze, and for wayout a .cfg, with its .map beside it
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
}

impl Generate {
    /// Writes the level's files and prints their names.
    pub fn run(self) -> Result<ExitCode> {
        let generator = self
            .game
            .generator
            .as_ref()
            .expect("the parser takes no other game");
        let extensions = generator.extensions;
        if !extensions
            .iter()
            .any(|one| file::has_extension(&self.output, one))
        {
            let (output, endings) = (printable_path(&self.output), extensions.join(" or ."));
            let message = format!("the name {output} must end in .{endings}\n");
            clap::Error::raw(ErrorKind::InvalidValue, message).exit();
        }
        let texts = (generator.generate)(self.cells, self.seed);
        let files = extensions
            .iter()
            .map(|one| file::with_extension(&self.output, one));
        let files: Vec<_> = files.collect();
        // Check every file first, so that a failure cannot leave half of a new pair with half of an
        // old one.
        for file in &files {
            atomic::check(file).with_context(|| cannot_write(file))?;
            let has_contents = file.metadata().is_ok_and(|old| old.len() > 0);
            ensure!(
                self.force || !has_contents,
                "{} is already there; give --force to replace it, or write to another file",
                printable_path(file)
            );
        }
        for (file, text) in files.iter().zip(texts) {
            atomic::replace(file, text.as_bytes()).with_context(|| cannot_write(file))?;
        }
        for file in &files {
            console::result(printable_path(file))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn games_with_a_generator() -> impl TypedValueParser<Value = GameId> {
    let games = GameId::all().filter(|game| game.generator.is_some());
    PossibleValuesParser::new(games.map(|game| game.name))
        .try_map(|name| GameId::named(&name).ok_or("there is no such game"))
}

/// Parses the value of `--cells`.
fn cells(text: &str) -> Result<IVec2, String> {
    super::flags::sides(text, MIN_SIDE..=MAX_GRID_SIDE as u32).map(|size| size.as_ivec2())
}
