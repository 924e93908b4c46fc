//! One ball of the Breaker: its movement and bounces in a tick, its changes of size, and how it
//! escapes when it is trapped. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bat::Bat;
use super::bricks::Bricks;
use super::collision::{Obstacle, Obstacles, from_degrees, rebound};
use super::event::Event;
use super::sweep::{Contact, SKIN};
use super::tuning::{BAT_TOP, BRICK_AREA, FIELD_SIZE, SIZE_COUNT};
use crate::game::{Digest, Random};
use crate::scene::{Interpolated, Rect, TICKS_PER_SECOND};

/// After this many bounces in one tick, the rest of that tick's movement is dropped.
const MAX_BOUNCES: usize = 16;
/// A ball grows only if it would still have this much clearance.
const GROWTH_CLEARANCE: f32 = 0.5;
/// After this many ticks without progress, each bounce is turned by a random angle.
const SWERVE_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// After this many ticks without progress, the ball shrinks to its smallest size.
const SHRINK_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// After this many ticks without progress, the ball sinks through whatever traps it.
pub const SINK_TICKS: u32 = 18 * TICKS_PER_SECOND;
const MAX_SWERVE_DEGREES: f32 = 14.0;
/// Direction of a serve, clockwise from the right.
const SERVE_DEGREES: f32 = -67.5;
/// Direction of a sinking ball, clockwise from the right.
const SINK_DEGREES: f32 = 70.0;

/// A ball, in flight or held on the bat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ball {
    /// Centre, relative to the field's top left.
    pub position: Interpolated<Vec2>,
    /// Unit vector.
    pub direction: Vec2,
    /// Index into the tuning's `ball_diameters`.
    pub size: usize,
    /// While the bat holds the ball, its offset to the right of the bat's centre.
    pub held: Option<f32>,
    /// Ticks since it last hit the bat, or a brick that brings the level's end nearer.
    pub ticks_without_progress: u32,
}

/// The parts of the field that a moving ball reads and changes.
pub struct BallContext<'a> {
    pub bricks: &'a mut Bricks,
    /// The boss's hitbox, while she is alive.
    pub queen: Option<Rect>,
    pub bat: &'a Bat,
    pub diameters: [f32; SIZE_COUNT],
    /// Whether the bat catches balls.
    pub sticks: bool,
    /// Whether balls pass through the bricks that they break.
    pub pierces: bool,
    pub random: &'a mut Random,
    pub events: &'a mut Vec<Event>,
}

impl Ball {
    /// Returns a ball on the bat, ready to be served.
    pub fn new(bat: &Bat, diameters: [f32; SIZE_COUNT]) -> Self {
        let offset = 4.0;
        Self {
            position: Interpolated::stationary(Self::held_position(
                bat,
                offset,
                diameters[0] / 2.0,
            )),
            direction: from_degrees(SERVE_DEGREES),
            size: 0,
            held: Some(offset),
            ticks_without_progress: 0,
        }
    }

    /// Returns the centre of a ball that rests on the bat, `offset` right of its centre.
    fn held_position(bat: &Bat, offset: f32, radius: f32) -> Vec2 {
        let x = bat.x() + offset.clamp(-bat.width / 2.0, bat.width / 2.0);
        Vec2::new(x.clamp(radius, FIELD_SIZE.x - radius), BAT_TOP - radius)
    }

    /// Returns whether the ball has been trapped for so long that it passes through bricks and the
    /// queen.
    pub fn is_sinking(&self) -> bool {
        self.ticks_without_progress >= SINK_TICKS
    }

    fn solids<'a>(&self, context: &'a BallContext) -> Obstacles<'a> {
        let is_solid = !self.is_sinking();
        Obstacles {
            bricks: is_solid.then_some(context.bricks),
            queen: context.queen.filter(|_| is_solid),
        }
    }

    /// Shrinks to the size index `wanted` at once, or grows one step towards it if there is room.
    pub fn resize(&mut self, wanted: usize, context: &BallContext) {
        let wanted = if self.ticks_without_progress < SHRINK_TICKS {
            wanted
        } else {
            0
        };
        let has_room = |size: usize| {
            let radius = context.diameters[size] / 2.0 + GROWTH_CLEARANCE;
            self.held.is_some() || self.solids(context).has_room(self.position.present, radius)
        };
        if self.size >= wanted {
            self.size = wanted;
        } else if has_room(self.size + 1) {
            self.size += 1;
        }
    }

    /// Moves the ball `length` texels for one tick, bouncing off and damaging what it hits. A held
    /// ball follows the bat.
    pub fn fly(&mut self, mut length: f32, context: &mut BallContext) {
        let radius = context.diameters[self.size] / 2.0;
        if let Some(offset) = self.held {
            return self
                .position
                .advance(Self::held_position(context.bat, offset, radius));
        }
        self.update_trap_timer(radius);
        let mut at = self.push_out_of_queen(radius, context);
        for _ in 0..MAX_BOUNCES {
            let contacts = self
                .solids(context)
                .first_contacts(at, self.direction, radius, length);
            let free_distance = contacts
                .first()
                .map_or(length, |(_, contact)| contact.distance);
            let to_bat = (context.bat.distance_to_hit(at, self.direction, radius))
                .filter(|&distance| distance < free_distance);
            at += self.direction * to_bat.unwrap_or(free_distance);
            length -= to_bat.unwrap_or(free_distance);
            if to_bat.is_some() {
                self.hit_bat(at, context);
            } else {
                self.hit_obstacles(contacts, at, context);
            }
            if length <= 0.0 || self.held.is_some() {
                break;
            }
        }
        self.position.advance(at);
    }

    /// If the queen has moved into the ball, counts a hit and pushes the ball out of her, provided
    /// that there is room. Returns the ball's position.
    fn push_out_of_queen(&mut self, radius: f32, context: &mut BallContext) -> Vec2 {
        let at = self.position.present;
        let solids = self.solids(context);
        let Some(queen) = solids
            .queen
            .filter(|queen| queen.distance_to(at) < radius - SKIN)
        else {
            return at;
        };
        let nearest = at.clamp(queen.min, queen.max);
        let normal = (at - nearest).normalize_or(Vec2::X * (at.x - queen.centre().x).signum());
        let outside = nearest + normal * radius;
        let without_queen = Obstacles {
            queen: None,
            ..solids
        };
        if !without_queen.has_room(outside, radius) {
            return at;
        }
        let contact = Contact {
            distance: 0.0,
            normal,
        };
        self.hit_obstacles(vec![(Obstacle::Queen, contact)], outside, context);
        outside
    }

    /// Counts a tick without progress. Steers a sinking ball down, until it is below the brick
    /// area.
    fn update_trap_timer(&mut self, radius: f32) {
        self.ticks_without_progress += 1;
        if self.is_sinking() {
            let down = from_degrees(SINK_DEGREES);
            self.direction = down.with_x(down.x.copysign(self.direction.x));
            if self.position.present.y - radius > BRICK_AREA.y {
                self.ticks_without_progress = 0;
            }
        }
    }

    fn hit_bat(&mut self, at: Vec2, context: &mut BallContext) {
        let offset = at.x - context.bat.x();
        if !context.bat.bounces_at(offset) {
            self.direction.x = -self.direction.x;
            return context.events.push(Event::HitWall(at));
        }
        self.direction = context.bat.bounce_direction(offset);
        self.ticks_without_progress = 0;
        self.held = context.sticks.then_some(offset);
        context.events.push(if context.sticks {
            Event::Stuck(at)
        } else {
            Event::HitBat(at)
        });
    }

    /// Damages the obstacles in `contacts`, and bounces off those that the ball does not pierce.
    fn hit_obstacles(
        &mut self,
        mut contacts: Vec<(Obstacle, Contact)>,
        at: Vec2,
        context: &mut BallContext,
    ) {
        contacts.retain(|&(obstacle, _)| {
            let event = match obstacle {
                Obstacle::Frame => Some(Event::HitWall(at)),
                Obstacle::Queen => Some(Event::QueenHit(at)),
                Obstacle::Brick(cell) => {
                    let is_progress = context
                        .bricks
                        .at(cell)
                        .is_some_and(|it| context.bricks.is_worth_breaking(it));
                    if is_progress {
                        self.ticks_without_progress = 0;
                    }
                    context
                        .bricks
                        .damage(cell, if context.pierces { u8::MAX } else { 1 })
                }
            };
            context.events.extend(event);
            !(context.pierces && matches!(event, Some(Event::BrickBroke(..))))
        });
        if !contacts.is_empty() {
            let swerves = self.ticks_without_progress >= SWERVE_TICKS;
            let swerve = swerves.then(|| {
                from_degrees(
                    context
                        .random
                        .between(-MAX_SWERVE_DEGREES, MAX_SWERVE_DEGREES),
                )
            });
            self.direction = rebound(self.direction, &contacts, swerve.unwrap_or(Vec2::X));
        }
    }

    /// Adds the ball to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add(
            [self.position.present, self.direction]
                .iter()
                .flat_map(Vec2::to_array)
                .chain(self.held),
        );
        digest.add([self.size as u32, self.ticks_without_progress]);
    }
}
