//! The fox: a state machine that walks after the chinchilla, marks a spot ahead of it, and pounces
//! there. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::hunters::{Hunt, HunterEvent};
use super::terrain::Footing;
use super::tuning::{BOUNDS, FIELD};
use crate::game::{Digest, TICK, ticks};
use crate::scene::Interpolated;

/// What a fox is doing. State hashes depend on the order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FoxPhase {
    /// Walking in from the side. It is harmless.
    Entering,
    /// Walking after the chinchilla. Its touch hurts.
    Stalking,
    /// Still, with its landing place marked.
    Crouching,
    /// In the air. Only the landing hurts.
    Pouncing,
    /// Harmless, after a landing.
    Recovering,
    /// Harmless.
    Stunned,
}

/// One fox.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fox {
    pub position: Interpolated<Vec2>,
    /// Where it is going, or where it will land.
    pub target: Vec2,
    /// It faces its target, and stays as it was when it gets there.
    pub faces_left: bool,
    pub phase: FoxPhase,
    /// Ticks until the phase may end.
    pub ticks_left: u32,
}

impl Fox {
    /// Returns a fox at `entrance`, which is beside the field.
    pub fn new(entrance: Vec2, hunt: &Hunt) -> Self {
        Self {
            position: Interpolated::stationary(entrance),
            target: FIELD.centre(),
            faces_left: false,
            phase: FoxPhase::Entering,
            ticks_left: ticks(hunt.rules.hunters.entering),
        }
    }

    /// Whether its touch hurts.
    pub fn is_dangerous(&self) -> bool {
        self.phase == FoxPhase::Stalking
    }

    /// Stuns it, unless it is in the air or has only just come. Returns whether it did.
    pub fn stun(&mut self, seconds: f32) -> bool {
        let is_exposed = matches!(
            self.phase,
            FoxPhase::Stalking | FoxPhase::Crouching | FoxPhase::Recovering
        );
        if is_exposed {
            self.enter(FoxPhase::Stunned, seconds);
        }
        is_exposed
    }

    /// Advances one tick, and returns what it did, if anything.
    pub fn tick(&mut self, hunt: &Hunt) -> Option<HunterEvent> {
        let rules = &hunt.rules.fox;
        let at = self.position.present;
        if self.phase == FoxPhase::Stalking && !hunt.is_hidden {
            self.target = hunt.prey;
        }
        if (self.target.x - at.x).abs() > rules.radius {
            self.faces_left = self.target.x < at.x;
        }
        self.position.advance(match self.phase {
            FoxPhase::Entering | FoxPhase::Stalking => {
                let stride = rules.stalking_speed * hunt.pace * TICK;
                // It stops short of where it last saw its prey, so that hiding is safe.
                let has_lost_prey = hunt.is_hidden && at.distance(self.target) < 2.0 * rules.reach;
                let step = (self.target - at).clamp_length_max(stride);
                let step = if has_lost_prey { Vec2::ZERO } else { step };
                at + hunt.terrain.deflected(at, step, rules.radius)
            }
            FoxPhase::Pouncing => at + (self.target - at) / self.ticks_left.max(1) as f32,
            _ => at + (hunt.terrain.pushed_out(at, rules.radius) - at).clamp_length_max(1.0),
        });
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left > 0 {
            return None;
        }
        match self.phase {
            FoxPhase::Entering | FoxPhase::Recovering | FoxPhase::Stunned => {
                if at.distance(hunt.prey) > rules.near_miss {
                    self.enter(FoxPhase::Stalking, rules.rest / hunt.pace);
                    return None;
                }
                // To stalk from so close would hurt with no warning.
                Some(self.crouch(hunt))
            }
            FoxPhase::Stalking if hunt.is_hidden || at.distance(hunt.prey) > rules.range => None,
            FoxPhase::Stalking => Some(self.crouch(hunt)),
            FoxPhase::Crouching => {
                self.enter(FoxPhase::Pouncing, rules.flight);
                Some(HunterEvent::Attacked)
            }
            FoxPhase::Pouncing => Some(self.land(hunt)),
        }
    }

    /// Marks the spot that the chinchilla is running to.
    fn crouch(&mut self, hunt: &Hunt) -> HunterEvent {
        let rules = &hunt.rules.fox;
        self.target = (hunt.prey + hunt.prey_velocity * rules.lead).clamp(BOUNDS.min, BOUNDS.max);
        self.enter(FoxPhase::Crouching, rules.warning * hunt.warning_scale);
        HunterEvent::Warned
    }

    fn land(&mut self, hunt: &Hunt) -> HunterEvent {
        let rules = &hunt.rules.fox;
        let has_crashed = hunt.terrain.boulder_at(self.target, rules.radius).is_some()
            || hunt.terrain.footing(self.target) == Footing::Ice;
        if has_crashed {
            self.enter(FoxPhase::Stunned, hunt.rules.hunters.stun);
        } else {
            self.enter(FoxPhase::Recovering, rules.recovery);
        }
        match self.target.distance(hunt.prey) {
            gap if gap < rules.reach => HunterEvent::Struck,
            gap if gap < rules.near_miss => HunterEvent::NearMiss,
            _ => HunterEvent::Missed,
        }
    }

    fn enter(&mut self, phase: FoxPhase, seconds: f32) {
        (self.phase, self.ticks_left) = (phase, ticks(seconds));
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add(
            [self.position.present, self.target]
                .iter()
                .flat_map(Vec2::to_array),
        );
        digest.add([self.phase as u32, self.ticks_left, self.faces_left.into()]);
    }
}
