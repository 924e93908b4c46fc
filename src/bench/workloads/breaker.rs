//! The Breaker's workloads for the benchmarks in `benches/`.

use std::hint::black_box;

use crate::art::SpriteLibrary;
use crate::game::breaker::{Breaker, Setup};
use crate::game::{Accessibility, Game, Input};
use crate::level::brk;

/// A game with many balls, a full field of bricks and a bat too wide to miss, whose ticks can be timed.
pub struct BreakerBench {
    game: Breaker,
    ticks: usize,
}

impl BreakerBench {
    /// Sets up twelve balls under 255 bricks of two hits each. A run is two seconds, in which each ball
    /// hits the bricks and the bat several times.
    pub fn on_a_full_field() -> Self {
        let rows = "SSSSSSSSSSSSSSS\n".repeat(17);
        let game = Self::start(
            &format!("capsule swarm: multi, copies 11\ncapsules: swarm\n{rows}"),
            1,
        );
        assert_eq!(game.balls_and_fuses()[0], 12);
        Self { game, ticks: 240 }
    }

    /// Sets up 100 balls under 750 bombs that each hold a bonus, which is the largest field. The run
    /// begins once a chain of explosions is under way, and lasts for a second.
    pub fn in_a_chain() -> Self {
        let [bombs, coins] = ["*", "2"].map(|mark| format!("{}\n", mark.repeat(30)).repeat(25));
        let keys = "version: 2\nrules: lbreakout\nsize: 30x25\ncapsule swarm: multi, serves 11";
        let mut game = Self::start(
            &format!("{keys}\ncapsules: swarm\n{bombs}bonuses:\n{coins}"),
            9,
        );
        while game.balls_and_fuses()[1] == 0 {
            game.tick(FIRE, &mut Vec::new());
        }
        Self { game, ticks: 120 }
    }

    /// Starts the level of this `.brk` text, and catches the first capsule of its table `catches` times.
    fn start(text: &str, catches: usize) -> Breaker {
        let mut setup = Setup::new(brk::read_text(text).expect("a level"));
        let width = setup.tuning.arena.size().x;
        setup.tuning.bat_widths.fill(width);
        let mut game = Breaker::new(&setup, 0, &SpriteLibrary::stock());
        for _ in 0..catches {
            game.catch_capsule(0);
        }
        game
    }

    /// The number of ticks in a run.
    pub fn ticks(&self) -> usize {
        self.ticks
    }

    /// Plays one tick, with its particles and sounds. With `makes_scene` it also builds the scene and
    /// its HUD. Returns the number of balls, and of bricks that an explosion is about to break.
    pub fn tick(&mut self, makes_scene: bool) -> [usize; 2] {
        self.game.tick(FIRE, &mut Vec::new());
        black_box(makes_scene.then(|| self.game.scene(Accessibility::ALL_ON)));
        self.game.balls_and_fuses()
    }
}

const FIRE: Input = Input {
    fire: true,
    ..Input::NONE
};
