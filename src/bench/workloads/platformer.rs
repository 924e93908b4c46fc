//! What `benches/` may use of the Platformer.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;

use crate::game::{Comfort, Input, Level, Round};
use crate::level::{self, Art, Files, Rules};

/// Five seconds, in which three hearts cannot be lost.
const TICKS: u32 = 600;

/// A `.ber` map that has been read, ready to be timed.
pub struct Caving {
    level: Level,
    round: Option<Round>,
}

impl Caving {
    /// Reads the map and chooses its gravity, as opening it to play does.
    ///
    /// # Errors
    /// If it is no `.ber` map that can be played.
    pub fn open(path: &Path) -> Result<Self, Box<dyn Error>> {
        let files = Files::stock();
        let read = level::read(path, Rules::Play, &files).level;
        let level = read.map(|read| Level::of_file(path, read, &files));
        let level = level.filter(|level| level.platformer().is_some());
        Ok(Self {
            level: level.ok_or("it is no .ber map that can be played")?,
            round: None,
        })
    }

    /// Whether it plays with gravity.
    pub fn has_gravity(&self) -> bool {
        self.level.has_gravity() == Some(true)
    }

    /// Starts a round of it, with gravity or top-down.
    pub fn start(&mut self, has_gravity: bool) {
        let mut level = self.level.clone();
        if let Some(setup) = level.platformer_mut() {
            setup.chosen_gravity = Some(has_gravity);
        }
        self.round = Some(Round::new(level, 0, &Art::stock()));
    }

    /// Runs right in the round that was last started, jumping and throwing, with a scene and its
    /// HUD for each tick if that is asked for. Gives the number of ticks that were played.
    pub fn run(&mut self, makes_scenes: bool) -> u64 {
        let Some(round) = &mut self.round else {
            return 0;
        };
        for tick in 0..TICKS {
            let input = Input {
                right: 1.0,
                jump: tick % 150 < 40,
                fire: true,
                ..Input::NONE
            };
            round.tick(input, &mut Vec::new());
            black_box(makes_scenes.then(|| round.scene(Comfort::ALL_ON)));
        }
        round.ticks()
    }
}
