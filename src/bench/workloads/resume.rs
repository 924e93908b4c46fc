//! Saved rounds of every game, for timing what Continue does with a file.

use std::hint::black_box;

use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{Accessibility, GameId, Input, Level, Random, Replay, Round, SavedRound};
use crate::scene::TICKS_PER_SECOND;

/// How long the bot plays each game, which is shorter than any round that it plays.
const SHORT_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// One saved round's file.
pub struct ResumeBench {
    /// The game, and how long it was played.
    pub name: String,
    /// The game and the number of the built-in level.
    level: (GameId, usize),
    bytes: Vec<u8>,
}

impl ResumeBench {
    /// A few seconds of the last level of each game, and then the largest file there can be: four
    /// hours of the Maze's last level, with the mouse moving in every tick.
    pub fn all() -> Vec<Self> {
        let short = |game| Self::new(game, SHORT_TICKS.into(), Round::bot_input);
        let mut all: Vec<_> = GameId::all().map(short).collect();
        let mut random = Random::new(1);
        let look_around = |_: &Round| Input {
            look: random.between(-20.0, 20.0).round() * 0.07,
            ..Input::NONE
        };
        let maze = GameId::named("maze").expect("a game");
        all.push(Self::new(maze, Replay::MAX_TICKS, look_around));
        all
    }

    fn new(game: GameId, ticks: u64, mut input: impl FnMut(&Round) -> Input) -> Self {
        let level = (game, game.listings().count());
        let mut round = Round::new(load(level), 1, &SpriteLibrary::stock());
        round.start_recording();
        for _ in 0..ticks {
            round.tick(input(&round), &mut Vec::new());
        }
        assert!(!round.is_over(), "{round:?}");
        Self {
            name: format!("{}, {} s", game.name, ticks / u64::from(TICKS_PER_SECOND)),
            level,
            bytes: round.save(1).expect("a recorded round").encode(),
        }
    }

    /// Unpacks the file, loads its level's pictures, restores the round and makes its first scene.
    pub fn resume(&self) {
        let mut saved = SavedRound::decode(&self.bytes).expect("a saved round");
        saved.replay.level.complete_from(Some(&load(self.level)));
        let round = Round::resume(saved, &SpriteLibrary::stock());
        black_box(round.scene(Accessibility::ALL_ON));
    }
}

fn load((game, number): (GameId, usize)) -> Level {
    Level::builtin(game, number, &Assets::stock()).expect("a built-in level")
}
