//! The boss: the Moth Queen, who shoots at the bat ever faster as she is hit.

use glam::Vec2;

use super::event::Event;
use super::tuning::{FIELD, Phase, QueenTuning};
use crate::game::{Digest, TICK, ticks};
use crate::scene::{Moving, Rect};

const SIZE: Vec2 = Vec2::new(104.0, 72.0);
const HOME: Vec2 = Vec2::new(FIELD.x / 2.0, 92.0);
/// How far she flies to either side.
const SWAY: f32 = 110.0;
/// From her middle to her sting.
pub const STING: Vec2 = Vec2::new(0.0, 40.0);
pub const SHOT_RADIUS: f32 = 4.0;
/// She warns so long before a burst, and a ball that rattles above her counts only so often.
pub const WARNING_TICKS: u32 = 50;
const NUMB_TICKS: u32 = 40;

pub struct Queen {
    pub place: Moving<Vec2>,
    pub health: u8,
    pub shots: Vec<Shot>,
    /// Until the next shot.
    pub wait: u32,
    /// Those of this burst that are still to come. At 0 she is pausing.
    burst: u8,
    numb: u32,
    way: f32,
    tuning: QueenTuning,
}

pub struct Shot {
    pub place: Moving<Vec2>,
    /// In a tick.
    pub motion: Vec2,
}

impl Queen {
    pub fn new(tuning: QueenTuning) -> Self {
        let mut queen = Self {
            place: Moving::resting(HOME),
            health: tuning.health,
            shots: Vec::new(),
            wait: 0,
            burst: 0,
            numb: 0,
            way: 1.0,
            tuning,
        };
        queen.hold_fire();
        queen
    }

    /// None once she has fallen.
    pub fn area(&self) -> Option<Rect> {
        (self.health > 0).then(|| Rect::around(self.place.present, SIZE))
    }

    /// From 0, which is the last.
    pub fn phase_number(&self) -> usize {
        let phases = &self.tuning.phases;
        (phases.iter().position(|phase| self.health <= phase.health)).unwrap_or(phases.len() - 1)
    }

    fn phase(&self) -> Phase {
        self.tuning.phases[self.phase_number()]
    }

    pub fn is_warning(&self) -> bool {
        self.health > 0 && self.burst == 0 && self.wait < WARNING_TICKS
    }

    /// Begins her pause again.
    pub fn hold_fire(&mut self) {
        (self.burst, self.wait) = (0, ticks(self.phase().pause).max(1));
    }

    pub fn tick(&mut self, target: Vec2, events: &mut Vec<Event>) {
        self.shots.retain_mut(|shot| {
            shot.place.advance(shot.place.present + shot.motion);
            shot.place.present.y < FIELD.y + SHOT_RADIUS
        });
        let at = self.place.present;
        if self.health == 0 {
            return self.place.advance(at);
        }
        if (at.x - HOME.x) * self.way > SWAY {
            self.way = -self.way;
        }
        self.place
            .advance(at + Vec2::X * self.way * self.phase().speed * TICK);
        self.numb = self.numb.saturating_sub(1);
        self.wait -= 1;
        events
            .extend((self.burst == 0 && self.wait == WARNING_TICKS).then_some(Event::QueenWarned));
        if self.wait == 0 {
            let motion = (target - at - STING).normalize() * self.tuning.shot_speed * TICK;
            self.shots.push(Shot {
                place: Moving::resting(at + STING),
                motion,
            });
            events.push(Event::QueenShot);
            let left = if self.burst == 0 {
                self.phase().shots
            } else {
                self.burst
            };
            (self.burst, self.wait) = (left.saturating_sub(1), ticks(self.tuning.shot_gap).max(1));
            if self.burst == 0 {
                self.hold_fire();
            }
        }
    }

    /// A ball has hit her. Tells whether that hurt.
    pub fn suffer(&mut self, events: &mut Vec<Event>) -> bool {
        let (before, hurts) = (self.phase_number(), self.numb == 0 && self.health > 0);
        if hurts {
            (self.health, self.numb) = (self.health - 1, NUMB_TICKS);
        }
        if hurts && self.health == 0 {
            self.shots.clear();
            events.push(Event::QueenFell(self.place.present));
        } else if self.phase_number() != before {
            events.push(Event::QueenRaged);
        }
        hurts
    }

    pub fn digest(&self, digest: &mut Digest) {
        let places = self
            .shots
            .iter()
            .map(|shot| shot.place.present)
            .chain([self.place.present]);
        digest.add(places.flat_map(|place| place.to_array()));
        digest.add([self.health.into(), self.wait, self.burst.into(), self.numb]);
    }
}
