//! What `benches/` may use of the Maze.

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;

use glam::IVec2;
use tempfile::NamedTempFile;

use crate::game::{Comfort, Input, Level, Round, generate_maze};
use crate::level::{self, Art, Files, Rules};

/// Twenty seconds.
const TICKS: usize = 2400;

/// A generated maze in a file, and the inputs of a walk into it, ready to be timed.
pub struct Expedition {
    file: NamedTempFile,
    art: Arc<Art>,
    inputs: Vec<Input>,
    round: Option<Round>,
}

impl Expedition {
    /// Writes a maze of `side` by `side` cells, and has the bot find a way through it.
    ///
    /// # Errors
    /// If `side` is not from 5 to 4096, or no temporary file can be written.
    pub fn new(side: u16) -> Result<Self, Box<dyn Error>> {
        if !(5..=level::MAX_GRID_SIDE).contains(&side.into()) {
            return Err("the side is out of range".into());
        }
        let file = NamedTempFile::with_suffix(".cub")?;
        std::fs::write(&file, generate_maze(IVec2::splat(side.into()), 1))?;
        let mut expedition = Self {
            file,
            art: Art::stock(),
            inputs: Vec::new(),
            round: None,
        };
        let mut round = expedition.start()?;
        while expedition.inputs.len() < TICKS && !round.is_over() {
            let input = round.bot_input();
            round.tick(input, &mut Vec::new());
            expedition.inputs.push(input);
        }
        Ok(expedition)
    }

    /// Reads the file and starts a round of it. Gives the number of its items.
    ///
    /// # Errors
    /// If the file can no longer be read.
    pub fn load(&mut self) -> Result<usize, Box<dyn Error>> {
        let round = self.round.insert(self.start()?);
        let ornaments = round.level.cub().into_iter().flat_map(|cub| &cub.ornaments);
        Ok(ornaments.filter(|one| one.item.is_some()).count())
    }

    /// Plays the walk in the round that was last loaded, with a scene and its HUD for each tick.
    /// Gives the number of ticks.
    pub fn walk(&mut self) -> usize {
        let Some(round) = &mut self.round else {
            return 0;
        };
        for &input in &self.inputs {
            round.tick(input, &mut Vec::new());
            black_box(round.scene(Comfort::ALL_ON));
        }
        self.inputs.len()
    }

    fn start(&self) -> Result<Round, Box<dyn Error>> {
        let (path, files) = (self.file.path(), Files::stock());
        let read = level::read(path, Rules::Play, &files).level;
        let level = Level::of_file(path, read.ok_or("the maze cannot be read")?, &files);
        Ok(Round::new(level, 0, &self.art))
    }
}
