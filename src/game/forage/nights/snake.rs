//! The snake: a long body that winds after the almonds and grows on them, and darts at a chinchilla
//! that comes near its head. Lengths are in texels.

use std::collections::VecDeque;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::food::Almond;
use super::hunters::{Hunt, HunterEvent};
use super::tuning::FIELD;
use crate::game::{Digest, TICK, ticks};
use crate::scene::Interpolated;

/// The distance between two segments.
pub const SEGMENT_LENGTH: f32 = 5.0;
/// It swallows an almond within this distance of its head.
const BITE: f32 = 16.0;
/// How far its heading swings to each side of its goal, in radians.
const WIGGLE: f32 = 0.75;
/// The rate of that swing, in radians per tick.
const WIGGLE_RATE: f32 = 0.045;

/// What a snake is doing. State hashes depend on the order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SnakePhase {
    /// Sliding in from the side. It is harmless.
    Entering,
    /// Going after the nearest almond.
    Winding,
    /// Still, with the path of its dart marked.
    Rearing,
    Darting,
    /// Harmless.
    Stunned,
}

/// One snake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snake {
    pub head: Interpolated<Vec2>,
    /// Unit vector along which the head moves.
    pub direction: Vec2,
    /// Places that the head has passed, [`SEGMENT_LENGTH`] apart, newest first.
    pub trail: VecDeque<Vec2>,
    pub phase: SnakePhase,
    /// Ticks until the phase may end.
    pub ticks_left: u32,
    /// The length that `trail` grows to.
    segments: u8,
    /// Ticks since it arrived.
    age: u32,
}

impl Snake {
    /// Returns a snake whose head is at `entrance`, which is beside the field.
    pub fn new(entrance: Vec2, hunt: &Hunt) -> Self {
        let direction = Vec2::X * (FIELD.centre().x - entrance.x).signum();
        let segments = hunt.rules.snake.segments;
        let behind = |number| entrance - direction * (f32::from(number) * SEGMENT_LENGTH);
        Self {
            head: Interpolated::stationary(entrance),
            direction,
            trail: (0..segments).map(behind).collect(),
            phase: SnakePhase::Entering,
            ticks_left: ticks(hunt.rules.hunters.entering),
            segments,
            age: 0,
        }
    }

    /// Whether its touch hurts.
    pub fn is_dangerous(&self) -> bool {
        !matches!(self.phase, SnakePhase::Entering | SnakePhase::Stunned)
    }

    /// Returns the distance from `point` to the nearest part of its spine.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        let nearest = |least: f32, part: &Vec2| least.min(part.distance_squared(point));
        (self
            .trail
            .iter()
            .fold(self.head.present.distance_squared(point), nearest))
        .sqrt()
    }

    /// Stuns it, unless it is harmless already. Returns whether it did.
    pub fn stun(&mut self, seconds: f32) -> bool {
        let is_exposed = self.is_dangerous();
        if is_exposed {
            self.enter(SnakePhase::Stunned, seconds);
        }
        is_exposed
    }

    /// Advances one tick, and returns what it did, if anything. It takes what it swallows out of
    /// `almonds`.
    pub fn tick(&mut self, hunt: &Hunt, almonds: &mut Vec<Almond>) -> Option<HunterEvent> {
        let rules = &hunt.rules.snake;
        self.age += 1;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let speed = match self.phase {
            SnakePhase::Entering | SnakePhase::Winding => {
                self.steer(hunt, almonds);
                rules.winding_speed * hunt.pace
            }
            SnakePhase::Darting => rules.darting_speed,
            SnakePhase::Rearing | SnakePhase::Stunned => 0.0,
        };
        let ahead = self.head.present + self.direction * (speed * TICK);
        // A dart that slid round a boulder would leave the path that was marked.
        if self.phase == SnakePhase::Darting
            && hunt.terrain.boulder_at(ahead, rules.radius).is_some()
        {
            self.head.stop();
            self.enter(SnakePhase::Stunned, hunt.rules.hunters.stun);
            return Some(HunterEvent::Crashed);
        }
        self.slide(hunt, speed * TICK);
        let at = self.head.present;
        let is_in_mouth = |almond: &Almond| almond.position.present.distance(at) < BITE;
        if let Some(index) = almonds.iter().position(is_in_mouth).filter(|_| speed > 0.0) {
            almonds.remove(index);
            self.segments = (self.segments.saturating_add(rules.growth)).min(rules.max_segments);
            return Some(HunterEvent::Swallowed);
        }
        let has_left_field = self.phase == SnakePhase::Darting && !FIELD.contains(at);
        if self.ticks_left > 0 && !has_left_field {
            return None;
        }
        match self.phase {
            SnakePhase::Winding if hunt.is_hidden || at.distance(hunt.prey) > rules.range => None,
            SnakePhase::Winding => {
                self.direction = (hunt.prey - at).normalize_or(self.direction);
                self.enter(SnakePhase::Rearing, rules.warning * hunt.warning_scale);
                Some(HunterEvent::Warned)
            }
            SnakePhase::Rearing => {
                self.enter(SnakePhase::Darting, rules.dart_seconds);
                Some(HunterEvent::Attacked)
            }
            // It never turns dangerous under the chinchilla.
            SnakePhase::Entering | SnakePhase::Stunned
                if self.distance_to(hunt.prey) < 2.0 * (rules.radius + hunt.rules.hero.radius) =>
            {
                None
            }
            SnakePhase::Entering | SnakePhase::Darting | SnakePhase::Stunned => {
                self.enter(SnakePhase::Winding, rules.rest / hunt.pace);
                None
            }
        }
    }

    /// Turns towards the nearest almond that is not too close to turn onto.
    fn steer(&mut self, hunt: &Hunt, almonds: &[Almond]) {
        let (at, rules) = (self.head.present, &hunt.rules.snake);
        let turning_circle = 2.0 * rules.winding_speed / rules.turn_rate;
        let goal = (almonds.iter().map(|almond| almond.position.present - at))
            .filter(|offset| offset.dot(self.direction) > 0.0 || offset.length() > turning_circle)
            .min_by(|one, other| one.length_squared().total_cmp(&other.length_squared()))
            .unwrap_or(FIELD.centre() - at);
        let error = libm::atan2f(self.direction.perp_dot(goal), self.direction.dot(goal))
            + WIGGLE * libm::sinf(self.age as f32 * WIGGLE_RATE);
        let most = rules.turn_rate * hunt.pace * TICK;
        let (sin, cos) = libm::sincosf(error.clamp(-most, most));
        self.direction = Vec2::new(cos, sin)
            .rotate(self.direction)
            .normalize_or(Vec2::X);
    }

    /// Moves the head by `stride`, and lets the body follow.
    fn slide(&mut self, hunt: &Hunt, stride: f32) {
        let at = self.head.present;
        let step = (hunt.terrain).deflected(at, self.direction * stride, hunt.rules.snake.radius);
        self.direction = step.normalize_or(self.direction);
        self.head.advance(at + step);
        while let Some(&neck) = self.trail.front()
            && neck.distance(at + step) >= SEGMENT_LENGTH
        {
            (self.trail).push_front(neck + (at + step - neck).normalize() * SEGMENT_LENGTH);
        }
        self.trail.truncate(self.segments.into());
    }

    fn enter(&mut self, phase: SnakePhase, seconds: f32) {
        (self.phase, self.ticks_left) = (phase, ticks(seconds));
    }

    pub fn digest(&self, digest: &mut Digest) {
        let points = self
            .trail
            .iter()
            .chain([&self.head.present, &self.direction]);
        digest.add(points.flat_map(Vec2::to_array));
        digest.add([
            self.phase as u32,
            self.ticks_left,
            self.segments.into(),
            self.age,
        ]);
    }
}
