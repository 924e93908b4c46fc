//! The Breaker's boss, the Moth Queen. She flies from side to side and shoots at the bat, faster as
//! she loses health. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::tuning::{FIELD_SIZE, QueenPhase, QueenTuning};
use crate::game::{Digest, TICK, ticks};
use crate::scene::{Interpolated, Rect};

/// Size of her hitbox.
const SIZE: Vec2 = Vec2::new(104.0, 72.0);
/// Her starting position, and the centre of her flight.
const HOME: Vec2 = Vec2::new(FIELD_SIZE.x / 2.0, 92.0);
/// How far she flies to either side.
const SWAY: f32 = 110.0;
/// Offset from her centre to where her shots start.
pub const MUZZLE_OFFSET: Vec2 = Vec2::new(0.0, 40.0);
/// A shot's collision radius.
pub const SHOT_RADIUS: f32 = 4.0;
/// How long she telegraphs a burst of shots.
pub const WARNING_TICKS: u32 = 50;
/// How long she is invulnerable after a hit, so that a ball trapped above her does not kill her at
/// once.
const INVULNERABLE_TICKS: u32 = 40;

/// The boss and her shots.
#[derive(Serialize, Deserialize)]
pub struct Queen {
    pub position: Interpolated<Vec2>,
    /// Hits left. At 0 she is dead.
    pub health: u8,
    pub shots: Vec<Shot>,
    /// Ticks until the next shot.
    pub shot_timer: u32,
    /// Shots left in the current burst, or 0 between bursts.
    burst_shots_left: u8,
    invulnerable_ticks: u32,
    /// 1 when flying right, -1 when flying left.
    direction: f32,
    tuning: QueenTuning,
}

/// A projectile that costs a life if it hits the bat.
#[derive(Serialize, Deserialize)]
pub struct Shot {
    pub position: Interpolated<Vec2>,
    /// Texels per tick.
    pub velocity: Vec2,
}

impl Queen {
    pub fn new(tuning: QueenTuning) -> Self {
        let mut queen = Self {
            position: Interpolated::stationary(HOME),
            health: tuning.health,
            shots: Vec::new(),
            shot_timer: 0,
            burst_shots_left: 0,
            invulnerable_ticks: 0,
            direction: 1.0,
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

    /// Moves her and her shots for one tick, and fires at `target` if a shot is due.
    pub fn tick(&mut self, target: Vec2, events: &mut Vec<Event>) {
        self.shots.retain_mut(|shot| {
            shot.position.advance(shot.position.present + shot.velocity);
            shot.position.present.y < FIELD_SIZE.y + SHOT_RADIUS
        });
        let at = self.position.present;
        if self.health == 0 {
            return self.position.advance(at);
        }
        if (at.x - HOME.x) * self.direction > SWAY {
            self.direction = -self.direction;
        }
        self.position
            .advance(at + Vec2::X * self.direction * self.phase().speed * TICK);
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
        self.shot_timer -= 1;
        if self.burst_shots_left == 0 && self.shot_timer == WARNING_TICKS {
            events.push(Event::QueenWarned);
        }
        if self.shot_timer == 0 {
            let velocity =
                (target - at - MUZZLE_OFFSET).normalize() * self.tuning.shot_speed * TICK;
            self.shots.push(Shot {
                position: Interpolated::stationary(at + MUZZLE_OFFSET),
                velocity,
            });
            events.push(Event::QueenFired);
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
            self.shots.clear();
            events.push(Event::QueenDied(self.position.present));
        } else if self.phase_index() != old_phase {
            events.push(Event::QueenPhaseChanged);
        }
        hurts
    }

    /// Adds the queen to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        let positions = self
            .shots
            .iter()
            .map(|shot| shot.position.present)
            .chain([self.position.present]);
        digest.add(positions.flat_map(|position| position.to_array()));
        digest.add([
            self.health.into(),
            self.shot_timer,
            self.burst_shots_left.into(),
            self.invulnerable_ticks,
        ]);
    }
}
