//! The Breaker's workload for the benchmarks in `benches/`.

use std::hint::black_box;

use crate::art::SpriteLibrary;
use crate::game::breaker::{Breaker, Setup};
use crate::game::{Accessibility, Game, Input};
use crate::level::brk;

/// The length of a run: two seconds, in which each ball hits the bricks and the bat several times.
const TICKS: usize = 240;

/// A game with twelve balls, a full field of bricks and a bat too wide to miss, whose ticks can be
/// timed.
pub struct BreakerBench(Breaker);

impl BreakerBench {
    /// Sets the game up with 255 bricks of two hits each.
    pub fn on_a_full_field() -> Self {
        let text = format!(
            "capsule swarm: multi, copies 11\ncapsules: swarm\n{}",
            "SSSSSSSSSSSSSSS\n".repeat(17)
        );
        let mut setup = Setup::new(brk::read_text(&text).expect("a level").into());
        setup.tuning.bat_widths.fill(450.0);
        let mut game = Breaker::new(&setup, 0, &SpriteLibrary::stock());
        assert_eq!(game.apply_capsule(&setup.boards[0].capsules[0].0), 12);
        Self(game)
    }

    /// Serves and plays. With `makes_scenes` it also builds a scene and its HUD each tick. Returns
    /// the number of ticks.
    pub fn play(&mut self, makes_scenes: bool) -> usize {
        for tick in 0..TICKS {
            self.0.tick(
                Input {
                    fire: tick > 0,
                    ..Input::NONE
                },
                &mut Vec::new(),
            );
            black_box(makes_scenes.then(|| self.0.scene(Accessibility::ALL_ON)));
        }
        TICKS
    }
}
