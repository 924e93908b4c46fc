//! Forage's owl: a state machine that flies to the side of the field, takes aim, and dives along a
//! straight line. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::tuning::OwlRules;
use crate::game::{Digest, Random, TICK, ticks};
use crate::scene::{Interpolated, Rect};

/// How far above its first perch an owl spawns.
const ARRIVAL_MARGIN: f32 = 500.0;
/// How far beyond the field a dive ends.
const DIVE_MARGIN: f32 = 24.0;
/// How far inside the field's side an owl hovers.
const PERCH_MARGIN: f32 = 12.0;
/// An owl never starts to aim from closer than this, which would leave no time to dodge.
const MIN_AIM_DISTANCE: f32 = 130.0;

/// What an owl is doing. The phases repeat in this order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Moving to its perch. It is harmless.
    Flying,
    /// Hovering, and turning to follow the chinchilla.
    Aiming,
    /// Hovering, with its dive path fixed and shown.
    Warning,
    /// The only phase in which it can hurt.
    Diving,
}

/// What an owl did in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwlEvent {
    TookAim,
    /// It has begun a dive.
    Dived,
    /// It has hit the chinchilla.
    Struck,
    /// It has just passed close to the chinchilla.
    NearMiss,
}

/// One owl. Its methods take the chinchilla's position as `prey`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Owl {
    pub position: Interpolated<Vec2>,
    /// Unit vector along which it dives.
    pub direction: Vec2,
    pub phase: Phase,
    /// The point where it hovers to aim.
    perch: Vec2,
    /// Ticks until the phase may end.
    phase_ticks_left: u32,
    /// Minimum duration of the next `Flying` phase. It shortens with each dive.
    rest_seconds: f32,
    /// Whether this dive has already hit or passed the chinchilla.
    is_dive_resolved: bool,
}

impl Owl {
    /// Returns an owl above the screen, on its way to its first perch.
    pub fn spawn(rules: &OwlRules, field: Rect, prey: Vec2, random: &mut Random) -> Self {
        let perch = choose_perch(field, prey, random);
        Self {
            position: Interpolated::stationary(perch - Vec2::Y * ARRIVAL_MARGIN),
            direction: Vec2::X,
            phase: Phase::Flying,
            perch,
            phase_ticks_left: 0,
            rest_seconds: rules.rest,
            is_dive_resolved: false,
        }
    }

    /// Advances one tick, and returns what the owl did, if anything.
    pub fn tick(
        &mut self,
        rules: &OwlRules,
        field: Rect,
        prey: Vec2,
        random: &mut Random,
    ) -> Option<OwlEvent> {
        let at = self.position.present;
        self.phase_ticks_left = self.phase_ticks_left.saturating_sub(1);
        self.position.advance(match self.phase {
            Phase::Flying => at + (self.perch - at).clamp_length_max(rules.flying_speed * TICK),
            Phase::Aiming | Phase::Warning => at,
            Phase::Diving => at + self.direction * (rules.diving_speed * TICK),
        });
        if matches!(self.phase, Phase::Flying | Phase::Aiming) {
            self.direction = (prey - at).normalize_or(self.direction);
        }
        match self.phase {
            Phase::Diving if field.distance_to(at) > DIVE_MARGIN => {
                self.perch = choose_perch(field, prey, random);
                self.enter(Phase::Flying, self.rest_seconds);
                self.rest_seconds *= 1.0 - rules.quickening;
                None
            }
            Phase::Diving => self.check_hit(rules, prey),
            _ if self.phase_ticks_left > 0 => None,
            Phase::Flying if at.distance(self.perch) > 1.0 => None,
            Phase::Flying if at.distance(prey) < MIN_AIM_DISTANCE => {
                self.perch = choose_perch(field, prey, random);
                None
            }
            Phase::Flying => {
                self.enter(Phase::Aiming, rules.aiming);
                Some(OwlEvent::TookAim)
            }
            Phase::Aiming => {
                self.enter(Phase::Warning, rules.warning);
                None
            }
            Phase::Warning => {
                self.enter(Phase::Diving, 0.0);
                Some(OwlEvent::Dived)
            }
        }
    }

    /// Keeps it from aiming for `seconds`, and breaks off an aim whose path is not yet fixed.
    pub fn put_off(&mut self, seconds: f32) {
        if self.phase == Phase::Aiming {
            self.enter(Phase::Flying, seconds);
        } else if self.phase == Phase::Flying {
            self.phase_ticks_left = self.phase_ticks_left.max(ticks(seconds));
        }
    }

    /// Seconds until the phase may end. It is 0 in a dive.
    pub fn phase_seconds_left(&self) -> f32 {
        self.phase_ticks_left as f32 * TICK
    }

    fn enter(&mut self, phase: Phase, seconds: f32) {
        self.phase = phase;
        self.phase_ticks_left = ticks(seconds);
        self.is_dive_resolved = false;
    }

    /// Tests for a hit or a near miss. Each dive reports at most one.
    fn check_hit(&mut self, rules: &OwlRules, prey: Vec2) -> Option<OwlEvent> {
        let to_prey = prey - self.position.present;
        let has_passed = to_prey.dot(self.direction) < -rules.talons;
        let is_close = to_prey.perp_dot(self.direction).abs() < rules.near_miss;
        let event = if self.is_dive_resolved {
            None
        } else if to_prey.length() < rules.talons {
            Some(OwlEvent::Struck)
        } else if has_passed && is_close {
            Some(OwlEvent::NearMiss)
        } else {
            None
        };
        self.is_dive_resolved |= has_passed || event.is_some();
        event
    }

    /// Adds the owl to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        let points = [self.position.present, self.direction, self.perch];
        digest.add(points.into_iter().flat_map(<[f32; 2]>::from));
        digest.add([
            self.phase as u32,
            self.phase_ticks_left,
            self.is_dive_resolved.into(),
        ]);
    }
}

/// Returns a random point to hover at, on the side of the field away from `prey`.
fn choose_perch(field: Rect, prey: Vec2, random: &mut Random) -> Vec2 {
    let inside = field.grown(-Vec2::new(PERCH_MARGIN, 2.0 * PERCH_MARGIN));
    let is_left = prey.x < field.centre().x;
    let x = if is_left { inside.max.x } else { inside.min.x };
    Vec2::new(x, random.between(inside.min.y, inside.max.y))
}
