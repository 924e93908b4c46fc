//! The Breaker's first boss, the Moth Queen. She flies from side to side and shoots at the bat, faster as
//! she loses health. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::boss::{Shot, WARNING_TICKS};
use crate::game::breaker::event::Event;
use crate::game::breaker::tuning::{QueenPhase, QueenTuning, Tuning};
use crate::game::{Digest, TICK, ticks};
use crate::scene::{Interpolated, Rect};

/// Size of her hitbox.
const SIZE: Vec2 = Vec2::new(104.0, 72.0);
/// The y coordinate of her centre.
const ALTITUDE: f32 = 92.0;
/// How far she flies to either side.
const SWAY: f32 = 110.0;
/// Offset from her centre to where her shots start.
pub const MUZZLE_OFFSET: Vec2 = Vec2::new(0.0, 40.0);
/// How long she is invulnerable after a hit, so that a ball trapped above her does not kill her at
/// once.
const INVULNERABLE_TICKS: u32 = 40;

/// The boss's state.
#[derive(Serialize, Deserialize)]
pub struct Queen {
    pub position: Interpolated<Vec2>,
    /// Hits left. At 0 she is dead.
    pub health: u8,
    /// Ticks until the next shot.
    pub shot_timer: u32,
    /// Shots left in the current burst, or 0 between bursts.
    burst_shots_left: u8,
    invulnerable_ticks: u32,
    /// 1 when flying right, -1 when flying left.
    direction: f32,
    /// The x coordinate of the centre of her flight.
    home_x: f32,
    tuning: QueenTuning,
}

impl Queen {
    pub fn new(tuning: &Tuning) -> Self {
        let (home_x, tuning) = (tuning.arena.size().x / 2.0, tuning.queen);
        let mut queen = Self {
            position: Interpolated::stationary(Vec2::new(home_x, ALTITUDE)),
            health: tuning.health,
            shot_timer: 0,
            burst_shots_left: 0,
            invulnerable_ticks: 0,
            direction: 1.0,
            home_x,
            tuning,
        };
        queen.hold_fire();
        queen
    }

    /// Returns `None` once she is dead.
    pub fn hitbox(&self) -> Option<Rect> {
        (self.health > 0).then(|| Rect::around(self.position.present, SIZE))
    }

    /// Returns her index into [`QueenTuning::phases`], where 0 is the final phase.
    pub fn phase_index(&self) -> usize {
        let phases = &self.tuning.phases;
        (phases.iter().position(|phase| self.health <= phase.health)).unwrap_or(phases.len() - 1)
    }

    fn phase(&self) -> QueenPhase {
        self.tuning.phases[self.phase_index()]
    }

    /// Returns whether she is telegraphing a burst.
    pub fn is_warning(&self) -> bool {
        self.health > 0 && self.burst_shots_left == 0 && self.shot_timer < WARNING_TICKS
    }

    /// Cancels any burst, and restarts the pause before the next.
    pub fn hold_fire(&mut self) {
        self.burst_shots_left = 0;
        self.shot_timer = ticks(self.phase().pause).max(1);
    }

    /// Moves her for one tick, and adds a shot at `target` if one is due.
    pub fn tick(&mut self, target: Vec2, shots: &mut Vec<Shot>, events: &mut Vec<Event>) {
        let at = self.position.present;
        if self.health == 0 {
            return self.position.advance(at);
        }
        if (at.x - self.home_x) * self.direction > SWAY {
            self.direction = -self.direction;
        }
        self.position
            .advance(at + Vec2::X * self.direction * self.phase().speed * TICK);
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
        self.shot_timer -= 1;
        if self.burst_shots_left == 0 && self.shot_timer == WARNING_TICKS {
            events.push(Event::BossWarned);
        }
        if self.shot_timer == 0 {
            let velocity =
                (target - at - MUZZLE_OFFSET).normalize() * self.tuning.shot_speed * TICK;
            shots.push(Shot {
                position: Interpolated::stationary(at + MUZZLE_OFFSET),
                velocity,
            });
            events.push(Event::BossFired(at + MUZZLE_OFFSET));
            let left = if self.burst_shots_left == 0 {
                self.phase().shots
            } else {
                self.burst_shots_left
            };
            self.burst_shots_left = left.saturating_sub(1);
            self.shot_timer = ticks(self.tuning.shot_gap).max(1);
            if self.burst_shots_left == 0 {
                self.hold_fire();
            }
        }
    }

    /// Handles a ball's hit. Returns whether it did damage.
    pub fn take_hit(&mut self, events: &mut Vec<Event>) -> bool {
        let old_phase = self.phase_index();
        let hurts = self.invulnerable_ticks == 0 && self.health > 0;
        if hurts {
            self.health -= 1;
            self.invulnerable_ticks = INVULNERABLE_TICKS;
        }
        if hurts && self.health == 0 {
            events.push(Event::BossDied(self.position.present));
        } else if self.phase_index() != old_phase {
            events.push(Event::BossPhaseChanged);
        }
        hurts
    }

    /// Adds the queen to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add(self.position.present.to_array());
        digest.add([
            self.health.into(),
            self.shot_timer,
            self.burst_shots_left.into(),
            self.invulnerable_ticks,
        ]);
    }
}
