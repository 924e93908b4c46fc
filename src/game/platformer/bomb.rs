//! A bomb in flight. It flies straight, and bursts at a wall, an enemy or the end of its range.

use glam::Vec2;

use super::tuning::Tuning;
use crate::game::TICK;
use crate::level::ber::Cave;
use crate::scene::{Moving, Rect};

/// In tiles, against enemies. To a wall it is a point, so that it flies down any corridor.
const SIZE: Vec2 = Vec2::splat(0.5);

#[derive(Clone, Copy, Debug)]
pub struct Bomb {
    pub place: Moving<Vec2>,
    pub origin: Vec2,
    /// Of length 1.
    pub way: Vec2,
}

impl Bomb {
    pub fn new(origin: Vec2, way: Vec2) -> Self {
        Self {
            place: Moving::resting(origin),
            origin,
            way,
        }
    }

    /// Tells whether it has come to its end. It stays out of the wall that stops it.
    pub fn fly(&mut self, cave: &Cave, tuning: &Tuning) -> bool {
        let at = self.place.present;
        let next = at + self.way * tuning.bomb_speed * TICK;
        // An axis at a time, or it would slip between two walls that meet at a corner.
        let is_blocked = [next.with_y(at.y), next]
            .iter()
            .any(|one| cave.is_wall(one.floor().as_ivec2()));
        self.place.advance(if is_blocked { at } else { next });
        is_blocked || next.distance(self.origin) >= tuning.bomb_range
    }

    pub fn area(&self) -> Rect {
        Rect::around(self.place.present, SIZE)
    }
}
