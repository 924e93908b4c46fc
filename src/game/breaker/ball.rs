//! One ball: its flight in a tick, its growing, and its ways out of a trap.

use glam::Vec2;

use super::bat::Bat;
use super::bricks::Bricks;
use super::event::Event;
use super::flight::{Solids, Thing, heading, rebound};
use super::sweep::{SKIN, Touch};
use super::tuning::{BAT_TOP, FIELD, SIZES, WALL};
use crate::game::{Digest, Random};
use crate::scene::{Moving, Rect, TICKS_PER_SECOND};

/// The rest of a tick's flight is dropped after so many bounces.
const MAX_BOUNCES: usize = 16;
/// A ball grows once it has so much room to spare, in texels.
const SPARE_ROOM: f32 = 0.5;
/// A ball that meets neither the bat nor a brick that counts begins to swerve at each bounce; then
/// it shrinks; and at last it sinks through whatever holds it.
const SWERVE_TICKS: u32 = 4 * TICKS_PER_SECOND;
const SHRINK_TICKS: u32 = 10 * TICKS_PER_SECOND;
pub const SINK_TICKS: u32 = 18 * TICKS_PER_SECOND;
/// In degrees.
const MOST_SWERVE: f32 = 14.0;
const SERVE: f32 = -67.5;
const SINK: f32 = 70.0;

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub place: Moving<Vec2>,
    /// Of length 1.
    pub way: Vec2,
    /// Its place among the diameters.
    pub size: usize,
    /// While the bat holds it, how far right of the middle.
    pub held: Option<f32>,
    /// Ticks since it last met the bat or a brick that counts.
    pub stray_ticks: u32,
}

/// What a ball flies through, and changes.
pub struct Surroundings<'a> {
    pub bricks: &'a mut Bricks,
    pub queen: Option<Rect>,
    pub bat: &'a Bat,
    pub diameters: [f32; SIZES],
    pub sticks: bool,
    pub pierces: bool,
    pub random: &'a mut Random,
    pub events: &'a mut Vec<Event>,
}

impl Ball {
    /// On the bat, ready to be served.
    pub fn new(bat: &Bat, diameters: [f32; SIZES]) -> Self {
        let offset = 4.0;
        Self {
            place: Moving::resting(Self::on(bat, offset, diameters[0] / 2.0)),
            way: heading(SERVE),
            size: 0,
            held: Some(offset),
            stray_ticks: 0,
        }
    }

    fn on(bat: &Bat, offset: f32, radius: f32) -> Vec2 {
        let x = bat.x() + offset.clamp(-bat.width / 2.0, bat.width / 2.0);
        Vec2::new(x.clamp(radius, FIELD.x - radius), BAT_TOP - radius)
    }

    pub fn is_sinking(&self) -> bool {
        self.stray_ticks >= SINK_TICKS
    }

    fn solids<'a>(&self, around: &'a Surroundings) -> Solids<'a> {
        let is_solid = !self.is_sinking();
        Solids {
            bricks: is_solid.then_some(around.bricks),
            queen: around.queen.filter(|_| is_solid),
        }
    }

    /// Shrinks to `wanted` at once, or grows towards it if there is room.
    pub fn fit(&mut self, wanted: usize, around: &Surroundings) {
        let wanted = if self.stray_ticks < SHRINK_TICKS {
            wanted
        } else {
            0
        };
        let has_room = |size: usize| {
            let radius = around.diameters[size] / 2.0 + SPARE_ROOM;
            self.held.is_some() || self.solids(around).has_room(self.place.present, radius)
        };
        self.size =
            wanted.min(self.size + usize::from(self.size < wanted && has_room(self.size + 1)));
    }

    pub fn fly(&mut self, mut length: f32, around: &mut Surroundings) {
        let radius = around.diameters[self.size] / 2.0;
        if let Some(offset) = self.held {
            return self.place.advance(Self::on(around.bat, offset, radius));
        }
        self.count_tick(radius);
        let mut at = self.yield_to_the_queen(radius, around);
        for _ in 0..MAX_BOUNCES {
            let met = self.solids(around).first_met(at, self.way, radius, length);
            let free = met.first().map_or(length, |(_, touch)| touch.distance);
            let to_bat =
                (around.bat.reach(at, self.way, radius)).filter(|&distance| distance < free);
            at += self.way * to_bat.unwrap_or(free);
            length -= to_bat.unwrap_or(free);
            if to_bat.is_some() {
                self.meet_bat(at, around);
            } else {
                self.meet(met, at, around);
            }
            if length <= 0.0 || self.held.is_some() {
                break;
            }
        }
        self.place.advance(at);
    }

    /// She moves too. If she has flown into the ball, that is a hit, which puts it back outside her.
    fn yield_to_the_queen(&mut self, radius: f32, around: &mut Surroundings) -> Vec2 {
        let (at, solids) = (self.place.present, self.solids(around));
        let Some(queen) = solids
            .queen
            .filter(|queen| queen.distance_to(at) < radius - SKIN)
        else {
            return at;
        };
        let nearest = at.clamp(queen.min, queen.max);
        let normal = (at - nearest).normalize_or(Vec2::X * (at.x - queen.centre().x).signum());
        let outside = nearest + normal * radius;
        if !(Solids {
            queen: None,
            ..solids
        })
        .has_room(outside, radius)
        {
            return at;
        }
        self.meet(
            vec![(
                Thing::Queen,
                Touch {
                    distance: 0.0,
                    normal,
                },
            )],
            outside,
            around,
        );
        outside
    }

    fn count_tick(&mut self, radius: f32) {
        self.stray_ticks += 1;
        if self.is_sinking() {
            let down = heading(SINK);
            self.way = down.with_x(down.x.copysign(self.way.x));
            self.stray_ticks *= u32::from(self.place.present.y - radius <= WALL.y);
        }
    }

    fn meet_bat(&mut self, at: Vec2, around: &mut Surroundings) {
        let offset = at.x - around.bat.x();
        if !around.bat.holds(offset) {
            self.way.x = -self.way.x;
            return around.events.push(Event::Walled(at));
        }
        (self.way, self.stray_ticks) = (around.bat.send(offset), 0);
        self.held = around.sticks.then_some(offset);
        (around.events).push(if around.sticks {
            Event::Stuck(at)
        } else {
            Event::Batted(at)
        });
    }

    fn meet(&mut self, mut met: Vec<(Thing, Touch)>, at: Vec2, around: &mut Surroundings) {
        met.retain(|&(thing, _)| {
            let event = match thing {
                Thing::Frame => Some(Event::Walled(at)),
                Thing::Queen => Some(Event::QueenHit(at)),
                Thing::Brick(cell) => {
                    let counts = around
                        .bricks
                        .at(cell)
                        .is_some_and(|it| around.bricks.is_worth_breaking(it));
                    self.stray_ticks *= u32::from(!counts);
                    around
                        .bricks
                        .strike(cell, if around.pierces { u8::MAX } else { 1 })
                }
            };
            around.events.extend(event);
            !(around.pierces && matches!(event, Some(Event::Broke(..))))
        });
        if !met.is_empty() {
            let swerves = self.stray_ticks >= SWERVE_TICKS;
            let swerve = swerves.then(|| heading(around.random.between(-MOST_SWERVE, MOST_SWERVE)));
            self.way = rebound(self.way, &met, swerve.unwrap_or(Vec2::X));
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add(
            [self.place.present, self.way]
                .iter()
                .flat_map(Vec2::to_array)
                .chain(self.held),
        );
        digest.add([self.size as u32, self.stray_ticks]);
    }
}
