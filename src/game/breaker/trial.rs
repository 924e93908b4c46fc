//! Lets the bot play one Breaker level without a picture, and checks every ball in every tick. The
//! tests and the benchmark of LBreakout's sets use it.

use glam::Vec2;

use super::bot::Bot;
use super::event::Event;
use super::field::Field;
use super::field::collision::Obstacles;
use super::setup::Setup;
use super::state::{Phase, State};
use crate::game::Outcome;
use crate::scene::{Rect, TICKS_PER_SECOND};

/// The bot gives up after this many ticks.
const MAX_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;
/// How deep a ball may be in a brick or a wall, in texels, for rounding.
const TOLERANCE: f32 = 0.05;
/// A ball is stuck if it has not moved for this many ticks in a row.
const STUCK_TICKS: u32 = TICKS_PER_SECOND / 4;

/// How a level went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial {
    /// The bot came to the level's end, by clearing it or by a warp.
    pub is_won: bool,
    /// The length of play, in ticks.
    pub ticks: u32,
    /// Lives lost by a miss or a shot.
    pub lives_lost: u32,
    /// How often a ball flew back to the bat.
    pub idle_returns: u32,
    /// 1 if the level was left by a warp.
    pub warps: u32,
    /// How many bricks were removed.
    pub removals: u32,
    /// How often the level was begun again.
    pub restarts: u32,
    /// How many fireflies came to help.
    pub fireflies: u32,
    /// A ball was outside the field, or inside a brick.
    pub has_escaped: bool,
    /// A ball that was not held stood still.
    pub was_stuck: bool,
}

impl Trial {
    /// Plays level `number` of a set, counted from 1, with a full set of lives.
    pub fn run(set: &Setup, number: usize, seed: u64) -> Self {
        let setup = Setup {
            first: number,
            ..set.clone()
        };
        let (mut state, bot) = (State::new(&setup, seed), Bot::default());
        let (mut trial, mut still_ticks) = (Self::default(), 0);
        while !trial.is_won && state.outcome == Outcome::Unfinished && state.ticks < MAX_TICKS {
            let was_playing = state.phase == Phase::Playing;
            state.tick(bot.input(&state));
            trial.is_won = matches!(state.phase, Phase::Tally(..) | Phase::Leaving(_));
            for event in &state.events {
                trial.count(event);
            }
            if was_playing && state.phase == Phase::Playing {
                trial.has_escaped |= has_misplaced_ball(&state.field);
                let mut free = state.field.balls.iter().filter(|ball| ball.held.is_none());
                let is_still =
                    free.any(|it| it.position.previous.distance(it.position.present) < 0.01);
                still_ticks = if is_still { still_ticks + 1 } else { 0 };
                trial.was_stuck |= still_ticks >= STUCK_TICKS;
            }
        }
        Self {
            ticks: state.ticks,
            restarts: state.ways_out.restarts,
            ..trial
        }
    }

    fn count(&mut self, event: &Event) {
        match event {
            Event::LifeLost { .. } => self.lives_lost += 1,
            Event::Recalled(_) => self.idle_returns += 1,
            Event::Warped => self.warps += 1,
            Event::Removed(..) => self.removals += 1,
            Event::FireflySetOff(_) => self.fireflies += 1,
            _ => {}
        }
    }
}

fn has_misplaced_ball(field: &Field) -> bool {
    let arena = field.tuning.arena;
    let bounds = Rect {
        min: Vec2::ZERO,
        max: arena.size() + Vec2::Y * 24.0,
    };
    field.balls.iter().any(|ball| {
        let solids = Obstacles {
            arena,
            has_floor: false,
            bricks: ball.is_solid().then_some(&field.bricks),
            queen: None,
        };
        let at = ball.position.present;
        !bounds.contains(at) || !solids.has_room(at, ball.radius(&field.tuning) - TOLERANCE)
    })
}
