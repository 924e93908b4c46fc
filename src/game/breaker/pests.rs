//! The monsters that come from the hatches. They harm nobody, but knock a ball off its course.

use glam::Vec2;

use super::bricks::Bricks;
use super::event::Event;
use super::flight::heading;
use super::tuning::{FIELD, Tuning};
use crate::game::{Digest, Random, TICK, ticks};
use crate::level::SIDES;
use crate::scene::{Moving, Rect};

pub const HATCHES: [f32; 3] = [81.0, 225.0, 369.0];
/// The middle hatch is twice as likely.
const DRAW: [usize; 4] = [0, 1, 1, 2];
pub const RADIUS: f32 = 11.0;
/// How long a hatch takes to open, in ticks.
pub const OPENING_TICKS: u32 = 48;
/// Below this height a pest circles, by so many degrees a tick, and sinks at a share of its speed.
const OPEN_AIR: f32 = 96.0;
const CIRCLING: f32 = 1.6;
const SINKING: f32 = 0.25;
/// The chance in a tick that it turns for no reason.
const WHIM: f32 = 0.01;

pub struct Pest {
    pub place: Moving<Vec2>,
    way: Vec2,
}

#[derive(Default)]
pub struct Pests {
    pub all: Vec<Pest>,
    /// The hatch that is opening, and for how many ticks it has been.
    pub opening: Option<(usize, u32)>,
    /// Ticks since a hatch was last tried.
    waited: u32,
}

fn is_free(at: Vec2, bricks: &Bricks) -> bool {
    let area = Rect::around(at, Vec2::splat(2.0 * RADIUS));
    area.min.x >= 0.0 && area.max.x <= FIELD.x && bricks.within(area).next().is_none()
}

impl Pests {
    pub fn hatch(
        &mut self,
        tuning: &Tuning,
        bricks: &Bricks,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        let mouth = |hatch: usize| Vec2::new(HATCHES[hatch], RADIUS);
        if let Some((hatch, ticks)) = &mut self.opening {
            *ticks += 1;
            if *ticks >= OPENING_TICKS {
                let at = mouth(*hatch).with_y(0.0);
                self.all.push(Pest {
                    place: Moving::resting(at),
                    way: Vec2::Y,
                });
                events.push(Event::Hatched(at));
                self.opening = None;
            }
        } else if self.all.len() < tuning.most_pests.into() {
            self.waited += 1;
            if self.waited >= ticks(tuning.pest_interval) {
                let hatch = random
                    .pick(&DRAW)
                    .filter(|&hatch| is_free(mouth(hatch), bricks));
                (self.opening, self.waited) = (hatch.map(|hatch| (hatch, 0)), 0);
            }
        }
    }

    pub fn roam(&mut self, speed: f32, bricks: &Bricks, random: &mut Random) {
        self.all.retain_mut(|pest| {
            let at = pest.place.present;
            let is_circling = at.y > OPEN_AIR;
            if is_circling {
                pest.way = heading(CIRCLING).rotate(pest.way).normalize();
            }
            let next = at + (pest.way + Vec2::Y * SINKING * f32::from(is_circling)) * speed * TICK;
            let is_blocked = !is_free(next, bricks) || next.y < RADIUS.min(at.y);
            if is_blocked || (!is_circling && at.y > RADIUS && random.unit() < WHIM) {
                pest.way = random.pick(&SIDES).map_or(pest.way, |side| side.as_vec2());
            }
            pest.place.advance(if is_blocked { at } else { next });
            at.y < FIELD.y + RADIUS
        });
    }

    /// Pops one that `is_touched`, given its middle. Tells whether there was one.
    pub fn pop(&mut self, is_touched: impl Fn(Vec2) -> bool, events: &mut Vec<Event>) -> bool {
        let found = self
            .all
            .iter()
            .position(|pest| is_touched(pest.place.present));
        events.extend(found.map(|place| Event::Popped(self.all.remove(place).place.present)));
        found.is_some()
    }

    pub fn digest(&self, digest: &mut Digest) {
        let vectors = self
            .all
            .iter()
            .flat_map(|pest| [pest.place.present, pest.way]);
        digest.add(vectors.flat_map(|vector| vector.to_array()));
        digest.add([self.waited]);
    }
}
