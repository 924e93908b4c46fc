//! The Platformer's workload for the benchmarks in `benches/`.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;

use crate::art::SpriteLibrary;
use crate::files::{Assets, Rules};
use crate::game::{Accessibility, Input, Level, Round, read_level};
use crate::level::Reader;

/// The length of a run: five seconds, too short to lose all three hearts.
const TICKS: u32 = 600;

/// A loaded `.ber` map, on which a scripted run can be timed.
pub struct PlatformerBench {
    level: Level,
    round: Option<Round>,
}

impl PlatformerBench {
    /// Reads the map and chooses its gravity, as opening it to play does.
    ///
    /// # Errors
    /// If the file is not a playable `.ber` map.
    pub fn open(path: &Path) -> Result<Self, Box<dyn Error>> {
        let files = Assets::stock();
        let read = read_level(&Reader::new(Rules::Play, &files), path).level;
        let level = read.map(|read| Level::from_file(path, read, &files));
        let level = level.filter(|level| level.setup.gravity().is_some());
        Ok(Self {
            level: level.ok_or("it is no .ber map that can be played")?,
            round: None,
        })
    }

    /// Returns whether the map plays with gravity.
    pub fn has_gravity(&self) -> bool {
        self.level
            .setup
            .gravity()
            .is_some_and(|gravity| gravity.is_on)
    }

    /// Starts a new round, with gravity or top-down.
    pub fn start(&mut self, has_gravity: bool) {
        let mut level = self.level.clone();
        level.setup.choose_gravity(Some(has_gravity));
        self.round = Some(Round::new(level, 0, &SpriteLibrary::stock()));
    }

    /// Runs right in the round that was last started, jumping and throwing. With `makes_scenes` it
    /// also builds a scene and its HUD each tick. Returns the number of ticks played.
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
            black_box(makes_scenes.then(|| round.scene(Accessibility::ALL_ON)));
        }
        round.ticks()
    }
}
