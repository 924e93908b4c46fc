//! The Breaker's pests: enemies that enter through hatches in the top of the frame. They do no
//! damage, but knock a ball off its course. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Field;
use super::bounce::{from_degrees, within_limits};
use super::bricks::Bricks;
use crate::game::breaker::event::Event;
use crate::game::breaker::tuning::Tuning;
use crate::game::{Digest, Random, TICK, ticks};
use crate::level::NEIGHBOUR_OFFSETS;
use crate::scene::{Interpolated, Rect};

/// The x coordinate of each hatch.
pub const HATCH_XS: [f32; 3] = [81.0, 225.0, 369.0];
/// Hatch indices to pick from at random. The middle hatch is twice as likely.
const HATCH_CHOICES: [usize; 4] = [0, 1, 1, 2];
/// A pest's collision radius.
pub const RADIUS: f32 = 11.0;
/// How long a hatch takes to open, in ticks.
pub const OPENING_TICKS: u32 = 48;
/// Once a pest is further down the field than this, it flies in circles and sinks.
const CIRCLING_Y: f32 = 96.0;
/// How far a circling pest turns each tick.
const CIRCLING_DEGREES: f32 = 1.6;
/// A circling pest's downward drift, as a fraction of its speed.
const SINK_FRACTION: f32 = 0.25;
/// Chance per tick that a pest which is not circling picks a new direction.
const TURN_CHANCE: f32 = 0.01;
/// A pest deflects a ball in one of this many evenly spaced directions.
const DEFLECTION_DIRECTIONS: f32 = 16.0;

/// One pest in the field.
#[derive(Serialize, Deserialize)]
pub struct Pest {
    pub position: Interpolated<Vec2>,
    /// Unit vector.
    direction: Vec2,
}

/// The pests of a level, and their spawn timer.
#[derive(Default, Serialize, Deserialize)]
pub struct Pests {
    pub all: Vec<Pest>,
    /// The index of the hatch that is opening, and the ticks since it began to.
    pub opening: Option<(usize, u32)>,
    /// Ticks since the last attempt to open a hatch.
    spawn_timer: u32,
}

/// Returns whether a pest at `at` is clear of the bricks and the side walls.
fn is_free(at: Vec2, bricks: &Bricks) -> bool {
    let area = Rect::around(at, Vec2::splat(2.0 * RADIUS));
    area.min.x >= 0.0 && area.max.x <= bricks.arena.size().x && bricks.within(area).next().is_none()
}

impl Field {
    /// Spawns and moves the pests, and kills those that touch a bat or a ball.
    pub(super) fn move_pests(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        if self.boss_health().is_none() && !self.is_cleared() {
            (self.pests).tick_spawning(&self.tuning, &self.bricks, random, events);
        }
        (self.pests).tick_movement(self.tuning.drift_speed, &self.bricks, random);
        for bat in self.bats.iter().filter(|bat| !bat.is_ghost) {
            (self.pests).kill_first(|pest| bat.hitbox().distance_to(pest) < RADIUS, events);
        }
        for ball in self.balls.iter_mut().filter(|ball| ball.is_flying()) {
            let reach = RADIUS + ball.radius(&self.tuning);
            if (self.pests).kill_first(|pest| pest.distance(ball.position.present) < reach, events)
            {
                let turns = ((random.next_f32() * DEFLECTION_DIRECTIONS).floor() + 0.5)
                    / DEFLECTION_DIRECTIONS;
                ball.direction = within_limits(from_degrees(360.0 * turns), &self.tuning);
            }
        }
    }
}

impl Pests {
    /// Advances spawning by a tick: starts to open a random unblocked hatch when one is due, and
    /// adds a pest when it is fully open.
    fn tick_spawning(
        &mut self,
        tuning: &Tuning,
        bricks: &Bricks,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        let below_hatch = |hatch: usize| Vec2::new(HATCH_XS[hatch], RADIUS);
        if let Some((hatch, ticks)) = &mut self.opening {
            *ticks += 1;
            if *ticks >= OPENING_TICKS {
                let at = below_hatch(*hatch).with_y(0.0);
                self.all.push(Pest {
                    position: Interpolated::stationary(at),
                    direction: Vec2::Y,
                });
                events.push(Event::PestSpawned(at));
                self.opening = None;
            }
        } else if self.all.len() < tuning.most_pests.into() {
            self.spawn_timer += 1;
            if self.spawn_timer >= ticks(tuning.pest_interval) {
                let hatch = random
                    .pick(&HATCH_CHOICES)
                    .filter(|&hatch| is_free(below_hatch(hatch), bricks));
                self.opening = hatch.map(|hatch| (hatch, 0));
                self.spawn_timer = 0;
            }
        }
    }

    /// Moves each pest for one tick at `speed` texels per second, and removes those that have left
    /// the field.
    fn tick_movement(&mut self, speed: f32, bricks: &Bricks, random: &mut Random) {
        self.all.retain_mut(|pest| {
            let at = pest.position.present;
            let is_circling = at.y > CIRCLING_Y;
            if is_circling {
                pest.direction = from_degrees(CIRCLING_DEGREES)
                    .rotate(pest.direction)
                    .normalize();
            }
            let next = at
                + (pest.direction + Vec2::Y * SINK_FRACTION * f32::from(is_circling))
                    * speed
                    * TICK;
            // A pest that a sliding row has run into may fly out of it.
            let is_run_into = bricks.has_slides() && !is_free(at, bricks);
            let is_outside = (next.x - RADIUS < 0.0) || next.x + RADIUS > bricks.arena.size().x;
            let is_blocked = (!is_free(next, bricks) && (is_outside || !is_run_into))
                || next.y < RADIUS.min(at.y);
            if is_blocked || (!is_circling && at.y > RADIUS && random.next_f32() < TURN_CHANCE) {
                pest.direction = random
                    .pick(&NEIGHBOUR_OFFSETS)
                    .map_or(pest.direction, |side| side.as_vec2());
            }
            pest.position.advance(if is_blocked { at } else { next });
            at.y < bricks.arena.size().y + RADIUS
        });
    }

    /// Kills the first pest whose centre satisfies `is_touched`. Returns whether there was one.
    pub fn kill_first(
        &mut self,
        is_touched: impl Fn(Vec2) -> bool,
        events: &mut Vec<Event>,
    ) -> bool {
        let found = self
            .all
            .iter()
            .position(|pest| is_touched(pest.position.present));
        if let Some(index) = found {
            let pest = self.all.remove(index);
            events.push(Event::PestKilled(pest.position.present));
        }
        found.is_some()
    }

    /// Adds the pests to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        let vectors = self
            .all
            .iter()
            .flat_map(|pest| [pest.position.present, pest.direction]);
        digest.add(vectors.flat_map(|vector| vector.to_array()));
        digest.add([self.spawn_timer]);
    }
}
