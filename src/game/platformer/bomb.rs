//! A Platformer bomb in flight. It flies straight, and explodes at a wall, a switch or an enemy, or
//! at the end of its range.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::geometry::{Geometry, Layout};
use super::tuning::Tuning;
use crate::game::TICK;
use crate::scene::{Interpolated, Rect};

/// Size of the hitbox against enemies, in tiles. Against walls a bomb is a point, so that it fits
/// down any corridor.
const SIZE: Vec2 = Vec2::splat(0.5);

/// A bomb that the hero has thrown. Positions are in tiles.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bomb {
    pub position: Interpolated<Vec2>,
    /// Where it was thrown from.
    pub origin: Vec2,
    /// Unit vector.
    pub direction: Vec2,
}

impl Bomb {
    pub fn new(origin: Vec2, direction: Vec2) -> Self {
        Self {
            position: Interpolated::stationary(origin),
            origin,
            direction,
        }
    }

    /// Moves the bomb by one tick, never into a wall. Returns whether it has hit a wall or a switch,
    /// or reached the end of its range.
    pub fn fly(&mut self, layout: &Layout, tuning: &Tuning) -> bool {
        let at = self.position.present;
        let next = at + self.direction * tuning.bomb_speed * TICK;
        // Test one axis at a time, or it would slip between two walls that meet at a corner.
        let is_blocked = [next.with_y(at.y), next]
            .iter()
            .any(|point| layout.is_wall(point.floor().as_ivec2()));
        self.position.advance(if is_blocked { at } else { next });
        let is_target = (layout.mechanisms).is_bomb_target(layout.cave, next.floor().as_ivec2());
        is_blocked || is_target || next.distance(self.origin) >= tuning.bomb_range
    }

    /// The box that hits enemies, in tiles.
    pub fn hitbox(&self) -> Rect {
        Rect::around(self.position.present, SIZE)
    }
}
