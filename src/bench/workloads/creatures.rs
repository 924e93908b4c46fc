//! The creatures' workload for `benches/maze.rs`: the same 200 of them in a small map and a large one.

use std::hint::black_box;

use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{Accessibility, Input, Level, Round};
use crate::level;

/// The side of the pillared hall in the map's corner, in cells. All of it is near enough to the player
/// for its creatures to move.
const HALL: usize = 29;
const CREATURES: usize = 200;
/// The length of the fight: five seconds.
const TICKS: usize = 600;

/// A hall full of creatures, with the player in its middle.
pub struct CreatureBench {
    level: Level,
}

impl CreatureBench {
    /// Builds a map of `side` by `side` cells.
    ///
    /// # Panics
    /// If `side` is less than the hall's, or over the limit for a map.
    pub fn new(side: usize) -> Self {
        assert!(side >= HALL);
        let mut creatures = 0;
        let mut cell = |x: usize, y: usize| match (x, y) {
            _ if x.min(y) == 0 || x.max(y) == side - 1 || (x % 4, y % 4) == (0, 0) => '1',
            (14, 14) => 'N',
            _ if x.max(y) < HALL - 1 && (x + 2 * y).is_multiple_of(3) && creatures < CREATURES => {
                creatures += 1;
                ['Z', 'Z', 'M', 'V'][creatures % 4]
            }
            _ => '0',
        };
        let mut text = "format 2\ntheme keep\nL 3\n".to_owned();
        for y in 0..side {
            text.extend((0..side).map(|x| cell(x, y)).chain(['\n']));
        }
        assert_eq!(creatures, CREATURES);
        let files = Assets::stock();
        let cub = level::read_cub(text.as_bytes(), &files)
            .level
            .expect("a valid level");
        Self {
            level: Level::from_file("hall.cub".as_ref(), Box::new(cub), &files),
        }
    }

    /// Starts a round, and returns a function that plays it for 600 ticks, each with its scene. The
    /// player walks in a circle and throws paint.
    pub fn start(&self) -> impl FnMut() + use<> {
        let mut round = Round::new(self.level.clone(), 0, &SpriteLibrary::stock());
        let input = Input {
            forward: 1.0,
            turn: 0.8,
            fire: true,
            ..Input::NONE
        };
        move || {
            for _ in 0..TICKS {
                round.tick(input, &mut Vec::new());
                black_box(round.scene(Accessibility::ALL_ON));
            }
        }
    }
}
