//! The Maze's workload for the benchmarks in `benches/`.

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;

use glam::IVec2;
use tempfile::NamedTempFile;

use crate::art::SpriteLibrary;
use crate::files::{Assets, Rules};
use crate::game::{Accessibility, Input, Level, Round, maze, read_level};
use crate::level::Reader;

/// The length of the walk: twenty seconds.
const TICKS: usize = 2400;

/// A generated maze in a temporary file, with the inputs of a walk through it. Loading and walking
/// can be timed separately.
pub struct MazeBench {
    file: NamedTempFile,
    art: Arc<SpriteLibrary>,
    inputs: Vec<Input>,
    round: Option<Round>,
}

impl MazeBench {
    /// Writes a maze of `side` by `side` cells, and records the bot's inputs in it.
    ///
    /// # Errors
    /// If `side` is not from 5 to 4096, or no temporary file can be written.
    pub fn new(side: u16) -> Result<Self, Box<dyn Error>> {
        if !(5..=crate::files::MAX_GRID_SIDE).contains(&side.into()) {
            return Err("the side is out of range".into());
        }
        let file = NamedTempFile::with_suffix(".cub")?;
        std::fs::write(&file, maze::generate(IVec2::splat(side.into()), 1))?;
        let mut bench = Self {
            file,
            art: SpriteLibrary::stock(),
            inputs: Vec::new(),
            round: None,
        };
        let mut round = bench.start()?;
        while bench.inputs.len() < TICKS && !round.is_over() {
            let input = round.bot_input();
            round.tick(input, &mut Vec::new());
            bench.inputs.push(input);
        }
        Ok(bench)
    }

    /// Reads the file and starts a round. Returns the number of items in the maze.
    ///
    /// # Errors
    /// If the file can no longer be read.
    pub fn load(&mut self) -> Result<usize, Box<dyn Error>> {
        let round = self.round.insert(self.start()?);
        let props = round
            .level
            .setup
            .cub_level()
            .into_iter()
            .flat_map(|cub| &cub.props);
        Ok(props.filter(|one| one.item.is_some()).count())
    }

    /// Replays the walk in the round that was last loaded, and builds a scene and its HUD each
    /// tick. Returns the number of ticks.
    pub fn walk(&mut self) -> usize {
        let Some(round) = &mut self.round else {
            return 0;
        };
        for &input in &self.inputs {
            round.tick(input, &mut Vec::new());
            black_box(round.scene(Accessibility::ALL_ON));
        }
        self.inputs.len()
    }

    fn start(&self) -> Result<Round, Box<dyn Error>> {
        let (path, files) = (self.file.path(), Assets::stock());
        let read = read_level(&Reader::new(Rules::Play, &files), path).level;
        let level = Level::from_file(path, read.ok_or("the maze cannot be read")?, &files);
        Ok(Round::new(level, 0, &self.art))
    }
}
