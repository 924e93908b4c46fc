//! What `benches/` may use of the Breaker.

use std::hint::black_box;

use crate::game::{Breaker, BreakerSetup, Comfort, Game, Input};
use crate::level::{Art, brk};

/// Two seconds, in which each ball meets the bricks and the bat several times.
const TICKS: usize = 240;

/// Twelve balls under a full field, with a bat that none can pass, ready to be timed.
pub struct Rally(Breaker);

impl Rally {
    /// The field has 255 bricks, of two hits each.
    pub fn on_a_full_field() -> Self {
        let text = format!(
            "capsule swarm: multi, copies 11\ncapsules: swarm\n{}",
            "SSSSSSSSSSSSSSS\n".repeat(17)
        );
        let mut setup = BreakerSetup::new(brk::read_text(&text).expect("a level").into());
        setup.tuning.bat_widths.fill(450.0);
        let mut game = Breaker::new(&setup, 0, &Art::stock());
        assert_eq!(game.give(&setup.boards[0].capsules[0].0), 12);
        Self(game)
    }

    /// Serves and plays, with a scene and its HUD for each tick if that is asked for. Gives the
    /// number of ticks.
    pub fn play(&mut self, makes_scenes: bool) -> usize {
        for tick in 0..TICKS {
            self.0.tick(
                Input {
                    fire: tick > 0,
                    ..Input::NONE
                },
                &mut Vec::new(),
            );
            black_box(makes_scenes.then(|| self.0.scene(Comfort::ALL_ON)));
        }
        TICKS
    }
}
