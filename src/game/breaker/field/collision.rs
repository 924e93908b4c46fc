//! Collision detection for the Breaker's balls: what a ball hits along its path. Lengths are in
//! texels.

use glam::{IVec2, Vec2};

use super::bricks::Bricks;
use super::sweep::{self, Contact, SKIN};
use crate::game::breaker::arena::Arena;
use crate::scene::Rect;

/// Contacts within this distance of each other along the path count as simultaneous.
const TIE_DISTANCE: f32 = 0.01;
/// The thickness of the walls and the floor, which extend far beyond the field.
const FAR: f32 = 999.0;

/// Something that a ball bounces off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// A wall of the field.
    Frame,
    /// The floor that a capsule lays under the bat.
    Floor,
    /// The brick in this cell.
    Brick(IVec2),
    Queen,
}

/// The frame, and optionally the floor, the bricks and the queen's hitbox. The bats, the pests and
/// the wyrm are handled elsewhere.
#[derive(Clone, Copy)]
pub struct Obstacles<'a> {
    pub arena: Arena,
    pub has_floor: bool,
    pub bricks: Option<&'a Bricks>,
    pub queen: Option<Rect>,
}

impl Obstacles<'_> {
    /// Broad phase: returns every obstacle that overlaps `area`, and perhaps more.
    #[inline]
    fn near(&self, area: Rect) -> impl Iterator<Item = (Obstacle, Rect)> {
        let bricks = self.bricks.into_iter().flat_map(move |bricks| {
            (bricks.within(area)).map(|(cell, _)| (Obstacle::Brick(cell), bricks.cell_rect(cell)))
        });
        let floor = Rect::new(-FAR, self.arena.floor_top(), 3.0 * FAR, FAR);
        let sides = [
            Rect::new(-FAR, -FAR, FAR, 3.0 * FAR),
            Rect::new(self.arena.size().x, -FAR, FAR, 3.0 * FAR),
            Rect::new(-FAR, -FAR, 3.0 * FAR, FAR),
        ];
        let others = (sides.into_iter().map(|side| (Obstacle::Frame, side)))
            .chain(self.has_floor.then_some((Obstacle::Floor, floor)))
            .chain(self.queen.map(|queen| (Obstacle::Queen, queen)));
        others
            .filter(move |(_, other)| other.overlaps(area))
            .chain(bricks)
    }

    /// Returns the first contacts of a ball that moves up to `length` from `at`, nearest first.
    /// There are several in a corner or on a seam, and none if the path is clear.
    pub fn first_contacts(
        &self,
        at: Vec2,
        direction: Vec2,
        radius: f32,
        length: f32,
    ) -> Vec<(Obstacle, Contact)> {
        let end = at + direction * length;
        let path = Rect {
            min: at.min(end),
            max: at.max(end),
        }
        .grown(Vec2::splat(radius + TIE_DISTANCE));
        let mut contacts = Vec::new();
        self.near(path).for_each(|(obstacle, area)| {
            contacts.extend(
                sweep::circle_vs_box(at, direction, radius, area)
                    .map(|contact| (obstacle, contact)),
            );
        });
        contacts.sort_by(|(_, one), (_, other)| one.distance.total_cmp(&other.distance));
        let nearest = contacts
            .first()
            .map_or(f32::MAX, |(_, contact)| contact.distance);
        contacts
            .retain(|(_, contact)| nearest <= length && contact.distance <= nearest + TIE_DISTANCE);
        contacts
    }

    /// Returns whether a ball at `at` overlaps no obstacle.
    pub fn has_room(&self, at: Vec2, radius: f32) -> bool {
        let mut near = self.near(Rect::around(at, Vec2::splat(2.0 * radius)));
        near.all(|(_, area)| area.distance_to(at) > radius - SKIN)
    }
}
