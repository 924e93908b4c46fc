//! One ball of the Breaker: its movement and bounces in a tick, its spin and size, portals, and how it
//! escapes when it is trapped. Lengths are in texels.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::bat::{self, Bat};
use super::bounce::{Disturbance, from_degrees, random_sign, rebound, steepened};
use super::bricks::{Blow, Bricks};
use super::collision::{Obstacle, Obstacles};
use super::powers::Powers;
use super::sweep::{Contact, SKIN};
use crate::game::breaker::event::Event;
use crate::game::breaker::tuning::Tuning;
use crate::game::{Digest, Random, TICK, ticks};
use crate::level::brk::Effect;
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
/// Direction of a classic serve, clockwise from the right.
const SERVE_DEGREES: f32 = -67.5;
/// How far right of the bat's centre a ball waits for that serve.
const SERVE_OFFSET: f32 = 4.0;
/// The least and the most degrees from straight up of an extra ball, if the rules do not say.
const LAUNCH_ANGLES: [f32; 2] = [10.0, 45.0];
/// Direction of a sinking ball, clockwise from the right.
const SINK_DEGREES: f32 = 70.0;
/// A portal takes a ball whose centre is this near to its cell, so a ball that only grazes it goes in.
const PORTAL_REACH: Vec2 = Vec2::splat(4.0);
/// The share of a weak ball's hits that do no damage.
const WEAK_MISS_CHANCE: f32 = 0.4;

/// What a ball that is not held is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flight {
    Free,
    /// It was trapped, and passes down through the bricks and the queen.
    Sinking,
    /// It was idle, and flies to the bat through everything.
    Returning,
}

/// A ball, in flight or held on a bat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ball {
    /// Centre, relative to the field's top left.
    pub position: Interpolated<Vec2>,
    /// Unit vector.
    pub direction: Vec2,
    /// Index into the tuning's `ball_diameters`.
    pub size: usize,
    pub flight: Flight,
    /// While a bat holds the ball, its offset to the right of that bat's centre.
    pub held: Option<f32>,
    /// Index of the bat that holds it, or that it touched last.
    pub bat: usize,
    /// It is held for a serve, and has not been caught by a sticky bat.
    pub is_unserved: bool,
    /// From -1 to 1. Positive bends a rising ball's path to the right.
    pub spin: f32,
    /// The portal that it has come out of, and has not yet left.
    pub exit_portal: Option<IVec2>,
    /// Ticks since it last hit a bat, or a brick that brings the level's end nearer.
    pub ticks_without_progress: u32,
}

/// The parts of the field that a moving ball reads and changes.
pub struct BallContext<'a> {
    pub tuning: &'a Tuning,
    pub powers: &'a Powers,
    pub bricks: &'a mut Bricks,
    /// The cell of each portal, and the cell that it leads to.
    pub portals: &'a [(IVec2, IVec2)],
    /// The queen's hitbox, while she is alive.
    pub queen: Option<Rect>,
    pub bats: &'a [Bat],
    pub random: &'a mut Random,
    pub events: &'a mut Vec<Event>,
}

impl Ball {
    /// Returns a ball on `bat`, whose index is `seat`, ready to be served.
    pub fn on_bat(seat: usize, bat: &Bat, tuning: &Tuning) -> Self {
        let offset = tuning.serve_angles.map_or(SERVE_OFFSET, |_| 0.0);
        let at = held_position(bat, offset, tuning.ball_diameters[0] / 2.0, tuning);
        Self {
            position: Interpolated::stationary(at),
            direction: from_degrees(SERVE_DEGREES),
            size: 0,
            flight: Flight::Free,
            held: Some(offset),
            bat: seat,
            is_unserved: true,
            spin: 0.0,
            exit_portal: None,
            ticks_without_progress: 0,
        }
    }

    pub fn radius(&self, tuning: &Tuning) -> f32 {
        tuning.ball_diameters[self.size] / 2.0
    }

    /// Whether bricks stop it.
    pub fn is_solid(&self) -> bool {
        self.flight == Flight::Free
    }

    /// Whether it is neither held nor on its way back to the bat.
    pub fn is_flying(&self) -> bool {
        self.held.is_none() && self.flight != Flight::Returning
    }

    /// Lets a held ball go: as the rules serve, or if it was caught, the way that it would have bounced.
    pub fn release(&mut self, tuning: &Tuning, random: &mut Random) {
        if self.is_unserved && tuning.serve_angles.is_some() {
            self.launch_at_random(tuning, random);
        }
        (self.held, self.is_unserved) = (None, false);
    }

    /// Lets a held ball go upwards at a random angle.
    pub fn launch_at_random(&mut self, tuning: &Tuning, random: &mut Random) {
        let [least, most] = tuning.serve_angles.unwrap_or(LAUNCH_ANGLES);
        self.direction = from_degrees(random_sign(random) * random.between(least, most) - 90.0);
        (self.held, self.is_unserved) = (None, false);
    }

    /// Keeps a held ball on its bat.
    pub fn follow_bat(&mut self, bats: &[Bat], tuning: &Tuning) {
        if let Some(offset) = self.held {
            let at = held_position(&bats[self.bat], offset, self.radius(tuning), tuning);
            self.position.advance(at);
        }
    }

    fn solids<'a>(&self, context: &'a BallContext) -> Obstacles<'a> {
        Obstacles {
            arena: context.tuning.arena,
            has_floor: context.powers.floor_ticks > 0,
            bricks: self.is_solid().then_some(context.bricks),
            queen: context.queen.filter(|_| self.is_solid()),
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
            let radius = context.tuning.ball_diameters[size] / 2.0 + GROWTH_CLEARANCE;
            self.held.is_some() || self.solids(context).has_room(self.position.present, radius)
        };
        if self.size >= wanted {
            self.size = wanted;
        } else if has_room(self.size + 1) {
            self.size += 1;
        }
    }

    /// Moves the ball `length` texels for one tick, bouncing off and damaging what it hits. A held
    /// ball follows its bat.
    pub fn fly(&mut self, mut length: f32, context: &mut BallContext) {
        if self.held.is_some() {
            return self.follow_bat(context.bats, context.tuning);
        }
        let radius = self.radius(context.tuning);
        self.update_trap_timer(radius, context);
        if self.flight == Flight::Returning {
            return self.return_to_bat(length, context);
        }
        self.curve(context.tuning);
        let mut at = self.push_out_of_queen(radius, context);
        for _ in 0..MAX_BOUNCES {
            let contacts =
                (self.solids(context)).first_contacts(at, self.direction, radius, length);
            let free_distance = contacts
                .first()
                .map_or(length, |(_, contact)| contact.distance);
            let to_bat = (self.nearest_bat_hit(at, radius, context.bats))
                .filter(|&(_, distance)| distance < free_distance);
            let distance = to_bat.map_or(free_distance, |(_, distance)| distance);
            at += self.direction * distance;
            length -= distance;
            match to_bat {
                Some((seat, _)) => self.hit_bat(seat, at, context),
                None => self.hit_obstacles(contacts, at, context),
            }
            if length <= 0.0 || self.held.is_some() {
                break;
            }
        }
        self.position.advance(at);
        self.take_portal(context);
    }

    /// Returns the index of the bat that the ball will hit, and the distance to it. Of two that
    /// overlap, it is the one whose centre is nearer.
    fn nearest_bat_hit(&self, at: Vec2, radius: f32, bats: &[Bat]) -> Option<(usize, f32)> {
        let hit = |seat: usize| {
            Some((
                seat,
                bats[seat].distance_to_hit(at, self.direction, radius)?,
            ))
        };
        let nearest = bat::nearest(bats, at.x);
        hit(nearest).or_else(|| {
            (0..bats.len())
                .filter(|&seat| seat != nearest)
                .find_map(hit)
        })
    }

    /// Bends the path of a spinning ball, and wears the spin off.
    fn curve(&mut self, tuning: &Tuning) {
        if let Some(spin) = tuning.spin.filter(|_| self.spin != 0.0) {
            let turn = from_degrees(self.spin * spin.curve * TICK);
            self.direction = steepened(turn.rotate(self.direction).normalize(), 1);
            self.spin = (self.spin.abs() - TICK / spin.seconds)
                .max(0.0)
                .copysign(self.spin);
        }
    }

    /// Moves a ball whose centre has entered a portal to the one that it leads to.
    fn take_portal(&mut self, context: &mut BallContext) {
        let at = self.position.present;
        let area = |cell| context.bricks.cell_rect(cell).grown(PORTAL_REACH);
        self.exit_portal
            .take_if(|&mut cell| !area(cell).contains(at));
        let mut portals = context
            .portals
            .iter()
            .filter(|_| self.exit_portal.is_none() && self.is_solid());
        if let Some(&(from, to)) = portals.find(|&&(from, _)| area(from).contains(at)) {
            self.position = Interpolated::stationary(area(to).centre());
            self.exit_portal = Some(to);
            // Only the smallest ball fits in every cell. It grows again when it has room.
            self.size = 0;
            (context.events).push(Event::Teleported(area(from).centre(), area(to).centre()));
        }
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

    /// Counts a tick without progress. After too many, the ball returns to the bat if the rules have
    /// that, and otherwise sinks until it is below the bricks.
    fn update_trap_timer(&mut self, radius: f32, context: &mut BallContext) {
        self.ticks_without_progress += 1;
        let at = self.position.present;
        if let Some(seconds) = context.tuning.idle_return {
            if self.flight == Flight::Free && self.ticks_without_progress >= ticks(seconds) {
                self.flight = Flight::Returning;
                context.events.push(Event::Recalled(at));
            }
        } else if self.ticks_without_progress >= SINK_TICKS {
            self.flight = Flight::Sinking;
            let down = from_degrees(SINK_DEGREES);
            self.direction = down.with_x(down.x.copysign(self.direction.x));
            if at.y - radius > context.bricks.bottom() {
                (self.flight, self.ticks_without_progress) = (Flight::Free, 0);
            }
        }
    }

    /// Moves the ball towards its bat at twice its speed, and holds it there once it has arrived.
    fn return_to_bat(&mut self, length: f32, context: &mut BallContext) {
        let home = Self::on_bat(self.bat, &context.bats[self.bat], context.tuning);
        let at = (self.position.present).move_towards(home.position.present, 2.0 * length);
        self.position.advance(at);
        if at == home.position.present {
            *self = Self {
                position: self.position,
                ..home
            };
            context.events.push(Event::Stuck { bat: self.bat, at });
        }
    }

    fn hit_bat(&mut self, seat: usize, at: Vec2, context: &mut BallContext) {
        let bat = &context.bats[seat];
        let offset = at.x - bat.x();
        if !bat.bounces_at(offset) {
            self.direction.x = -self.direction.x;
            return context.events.push(Event::HitWall(at));
        }
        self.direction = bat.bounce_direction(offset, context.tuning);
        (self.flight, self.ticks_without_progress) = (Flight::Free, 0);
        self.bat = seat;
        if context.powers.has(Effect::Sticky) {
            self.held = Some(offset);
            return context.events.push(Event::Stuck { bat: seat, at });
        }
        context.events.push(Event::HitBat { bat: seat, at });
        self.spin = bat.spin(context.tuning);
        if self.spin != 0.0 {
            context.events.push(Event::Spun(at));
        }
    }

    /// Damages the obstacles in `contacts`, and bounces off those that the ball does not pierce.
    fn hit_obstacles(
        &mut self,
        mut contacts: Vec<(Obstacle, Contact)>,
        at: Vec2,
        context: &mut BallContext,
    ) {
        let mut scatters = context.powers.has(Effect::Chaos);
        contacts.retain(|&(obstacle, _)| {
            let event = match obstacle {
                Obstacle::Frame => Some(Event::HitWall(at)),
                Obstacle::Floor => {
                    self.ticks_without_progress = 0;
                    Some(Event::HitFloor(at))
                }
                Obstacle::Queen => Some(Event::BossHit(at)),
                Obstacle::Brick(cell) => {
                    scatters |= context.bricks.at(cell).is_some_and(|it| it.kind.scatters);
                    self.hit_brick(cell, context)
                }
            };
            context.events.extend(event);
            !(context.powers.has(Effect::Piercing) && matches!(event, Some(Event::BrickBroke(..))))
        });
        if contacts.is_empty() {
            return;
        }
        let (tuning, random) = (context.tuning, &mut *context.random);
        let disturbance = if scatters {
            Disturbance::scatter(random)
        } else if tuning.idle_return.is_none() && self.ticks_without_progress >= SWERVE_TICKS {
            let degrees = random.between(-MAX_SWERVE_DEGREES, MAX_SWERVE_DEGREES);
            Disturbance::Swerve(from_degrees(degrees))
        } else {
            Disturbance::at_corner(&contacts, tuning, random)
        };
        self.direction = rebound(self.direction, &contacts, disturbance, tuning);
        // Spin lasts through a bounce off a side wall, which mirrors it, and is spent on anything else.
        let is_side = |(obstacle, contact): &(_, Contact)| {
            *obstacle == Obstacle::Frame && contact.normal.y == 0.0
        };
        self.spin = if contacts.iter().all(is_side) {
            -self.spin
        } else {
            0.0
        };
    }

    fn hit_brick(&mut self, cell: IVec2, context: &mut BallContext) -> Option<Event> {
        let brick = context.bricks.at(cell)?;
        let powers = context.powers;
        let blow = if powers.has(Effect::Piercing) {
            Blow::Piercing
        } else if powers.has(Effect::Explosive) {
            Blow::Explosive
        } else if powers.has(Effect::Weak) && context.random.next_f32() < WEAK_MISS_CHANCE {
            Blow::Hits(0)
        } else {
            let spin = context.tuning.spin.filter(|_| self.spin != 0.0);
            Blow::Hits(spin.map_or(1, |spin| spin.hits))
        };
        let breaks_armour =
            blow == Blow::Piercing && brick.kind.is_armoured && !brick.kind.is_unbreakable;
        if context.bricks.is_worth_breaking(brick) || breaks_armour {
            self.ticks_without_progress = 0;
        }
        context.bricks.strike(cell, blow)
    }

    /// Adds the ball to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        let vectors = [self.position.present, self.direction];
        digest.add(vectors.iter().flat_map(Vec2::to_array).chain(self.held));
        digest.add([self.size as u32, self.ticks_without_progress]);
    }
}

/// Returns the centre of a ball that rests on `bat`, `offset` right of its centre.
fn held_position(bat: &Bat, offset: f32, radius: f32, tuning: &Tuning) -> Vec2 {
    let x = bat.x() + offset.clamp(-bat.width / 2.0, bat.width / 2.0);
    let arena = tuning.arena;
    Vec2::new(
        x.clamp(radius, arena.size().x - radius),
        arena.bat_top() - radius,
    )
}
