//! The Breaker's second boss, the Furnace Wyrm. It weaves over the bricks and spits at the bat. Its
//! head is masked until every segment of its body is broken. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::ball::Ball;
use super::boss::{Shot, WARNING_TICKS};
use super::bounce::{from_degrees, within_limits};
use crate::game::breaker::event::Event;
use crate::game::breaker::tuning::{Tuning, WyrmTuning};
use crate::game::{Digest, Random, TICK, ticks};
use crate::scene::{Interpolated, Rect};

pub const HEAD_RADIUS: f32 = 15.0;
const SEGMENT_RADIUS: f32 = 11.0;
/// The distance from each part to the one before it.
const SPACING: f32 = 20.0;
/// The radius of the head's tightest turn.
const TURN_RADIUS: f32 = 30.0;
/// The head makes for points that are this far inside the field's top and sides, so that it has room
/// to turn, and no further down than that.
const MARGIN: f32 = 70.0;
const LOWEST_GOAL: f32 = 150.0;
/// A part takes no more damage for this many ticks after a hit.
const INVULNERABLE_TICKS: u32 = 30;
/// The angle between two shots of a volley.
const FAN_DEGREES: f32 = 22.0;

/// The head, or a segment of the body.
#[derive(Serialize, Deserialize)]
pub struct Part {
    pub position: Interpolated<Vec2>,
    /// Unit vector along which it faces.
    pub heading: Vec2,
    pub hits_left: u8,
    pub invulnerable_ticks: u32,
}

/// The boss's state.
#[derive(Serialize, Deserialize)]
pub struct Wyrm {
    pub head: Part,
    /// From the neck to the tail.
    pub segments: Vec<Part>,
    /// Ticks until the next volley.
    pub shot_timer: u32,
    /// The point that the head is making for.
    goal: Vec2,
    field_width: f32,
    tuning: WyrmTuning,
}

impl Wyrm {
    pub fn new(tuning: &Tuning) -> Self {
        let (field_width, tuning) = (tuning.arena.size().x, tuning.wyrm);
        let start = Vec2::new(0.72 * field_width, MARGIN);
        let part = |index: u8, hits_left| Part {
            position: Interpolated::stationary(start - Vec2::X * SPACING * f32::from(index)),
            heading: Vec2::X,
            hits_left,
            invulnerable_ticks: 0,
        };
        Self {
            head: part(0, tuning.hits[1]),
            segments: (1..=tuning.segments)
                .map(|index| part(index, tuning.hits[0]))
                .collect(),
            shot_timer: ticks(tuning.pauses[0]),
            goal: Vec2::new(MARGIN, LOWEST_GOAL),
            field_width,
            tuning,
        }
    }

    /// Returns the hits that it has left, and those that it began with.
    pub fn health(&self) -> [u32; 2] {
        let [segment, head] = self.tuning.hits.map(u32::from);
        let left = self.parts().map(|part| u32::from(part.hits_left)).sum();
        [left, head + segment * u32::from(self.tuning.segments)]
    }

    /// Whether the head can be hurt.
    pub fn is_bare(&self) -> bool {
        self.segments.is_empty()
    }

    pub fn is_warning(&self) -> bool {
        self.head.hits_left > 0 && self.shot_timer < WARNING_TICKS
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.segments.iter().chain([&self.head])
    }

    pub fn positions_mut(&mut self) -> impl Iterator<Item = &mut Interpolated<Vec2>> {
        let parts = self.segments.iter_mut().chain([&mut self.head]);
        parts.map(|part| &mut part.position)
    }

    /// Whether `point` is inside a part, while the wyrm is alive.
    pub fn covers(&self, point: Vec2) -> bool {
        let is_near = |part: &Part| part.position.present.distance(point) < SEGMENT_RADIUS;
        self.head.hits_left > 0 && self.parts().any(is_near)
    }

    /// Returns a box round the part that is best to aim at.
    pub fn weak_spot(&self) -> Rect {
        let part = self.segments.first().unwrap_or(&self.head);
        Rect::around(part.position.present, Vec2::splat(2.0 * HEAD_RADIUS))
    }

    /// Restarts the pause before the next volley.
    pub fn hold_fire(&mut self) {
        self.shot_timer = ticks(self.tuning.pauses[usize::from(self.is_bare())]);
    }

    /// Moves it for one tick, and adds a volley at `target` if one is due.
    pub fn tick(
        &mut self,
        target: Vec2,
        random: &mut Random,
        shots: &mut Vec<Shot>,
        events: &mut Vec<Event>,
    ) {
        if self.head.hits_left == 0 {
            return self.head.position.stop();
        }
        // It gets faster as it gets shorter.
        let [slowest, fastest] = self.tuning.speeds;
        let length = self.segments.len() as f32 / f32::from(self.tuning.segments.max(1));
        let step = (fastest + (slowest - fastest) * length) * TICK;
        self.move_head(step, random);
        let mut leader = self.head.position.present;
        for segment in &mut self.segments {
            let gap = leader - segment.position.present;
            segment.heading = gap.normalize_or(segment.heading);
            // A segment closes the gap that a broken one has left at twice the wyrm's speed.
            leader = segment.position.present
                + segment.heading * (gap.length() - SPACING).clamp(0.0, 2.0 * step);
            segment.position.advance(leader);
        }
        for part in self.segments.iter_mut().chain([&mut self.head]) {
            part.invulnerable_ticks = part.invulnerable_ticks.saturating_sub(1);
        }
        self.shot_timer -= 1;
        if self.shot_timer == WARNING_TICKS {
            events.push(Event::BossWarned);
        } else if self.shot_timer == 0 {
            self.fire(target, shots, events);
        }
    }

    fn move_head(&mut self, step: f32, random: &mut Random) {
        let at = self.head.position.present;
        // Any goal outside the turning circle can be reached, so the head never orbits one.
        if at.distance(self.goal) < 2.0 * TURN_RADIUS {
            let inset = random.between(MARGIN, self.field_width / 3.0);
            let x = if at.x > self.field_width / 2.0 {
                inset
            } else {
                self.field_width - inset
            };
            self.goal = Vec2::new(x, random.between(MARGIN, LOWEST_GOAL));
        }
        let wanted = (self.goal - at).normalize_or(self.head.heading);
        let (ahead, aside) = (
            self.head.heading.dot(wanted),
            self.head.heading.perp_dot(wanted),
        );
        let turn = libm::atan2f(aside, ahead).clamp(-step / TURN_RADIUS, step / TURN_RADIUS);
        self.head.heading = from_degrees(turn.to_degrees())
            .rotate(self.head.heading)
            .normalize();
        self.head.position.advance(at + self.head.heading * step);
    }

    fn fire(&mut self, target: Vec2, shots: &mut Vec<Shot>, events: &mut Vec<Event>) {
        let from = self.head.position.present;
        let aim = (target - from).normalize_or(Vec2::Y) * self.tuning.shot_speed * TICK;
        let count = self.tuning.shots[usize::from(self.is_bare())];
        let velocities = (0..count).map(|index| {
            let from_middle = f32::from(index) - f32::from(count - 1) / 2.0;
            from_degrees(FAN_DEGREES * from_middle).rotate(aim)
        });
        // A shot is removed when it passes the bottom, so each must be on its way there.
        shots.extend(
            velocities
                .filter(|velocity| velocity.y > 0.0)
                .map(|velocity| Shot {
                    position: Interpolated::stationary(from),
                    velocity,
                }),
        );
        events.push(Event::BossFired(from));
        self.hold_fire();
    }

    /// Bounces `ball` off a part that it is running into, and damages that part. Only the ball's
    /// direction changes, so the wyrm can never push it into a brick.
    pub fn collide(&mut self, ball: &mut Ball, tuning: &Tuning, events: &mut Vec<Event>) {
        if self.head.hits_left == 0 {
            return;
        }
        let (at, was_bare) = (ball.position.present, self.is_bare());
        let segments = self
            .segments
            .iter_mut()
            .map(|part| (part, SEGMENT_RADIUS, true));
        let head = (&mut self.head, HEAD_RADIUS, was_bare);
        let Some((part, _, can_be_hurt)) = segments.chain([head]).find(|(part, radius, _)| {
            let away = at - part.position.present;
            away.length() < radius + ball.radius(tuning) && away.dot(ball.direction) < 0.0
        }) else {
            return;
        };
        let centre = part.position.present;
        let reflected = ball.direction.reflect((at - centre).normalize());
        ball.direction = within_limits(reflected.normalize(), tuning);
        if std::mem::replace(&mut part.invulnerable_ticks, INVULNERABLE_TICKS) > 0 {
            return;
        }
        if !can_be_hurt {
            return events.push(Event::BossUnharmed(at));
        }
        ball.ticks_without_progress = 0;
        part.hits_left -= 1;
        events.push(match (part.hits_left, was_bare) {
            (0, true) => Event::BossDied(centre),
            (0, false) => Event::SegmentBroke(centre),
            _ => Event::BossHit(at),
        });
        self.segments.retain(|segment| segment.hits_left > 0);
        if self.is_bare() && !was_bare {
            events.push(Event::BossPhaseChanged);
        }
    }

    /// Adds the wyrm to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        for part in self.parts() {
            digest.add(part.position.present.to_array());
            digest.add([part.hits_left]);
        }
        digest.add([self.shot_timer]);
    }
}
