//! Collision for the Breaker's balls: what a ball hits along its path, and the direction in which
//! it bounces. Lengths are in texels.

use glam::{IVec2, Vec2};

use super::bricks::Bricks;
use super::sweep::{self, Contact, SKIN};
use super::tuning::FIELD_SIZE;
use crate::scene::Rect;

/// Sine of 22.5 degrees, the shallowest angle at which a ball leaves a brick.
const MIN_BOUNCE_SINE: f32 = 0.382_683_43;
/// Contacts within this distance of each other along the path count as simultaneous.
const TIE_DISTANCE: f32 = 0.01;
/// The left, right and top walls. They extend far beyond the field.
const FRAME: [Rect; 3] = [
    Rect::new(-999.0, -999.0, 999.0, 2999.0),
    Rect::new(FIELD_SIZE.x, -999.0, 999.0, 2999.0),
    Rect::new(-999.0, -999.0, 2999.0, 999.0),
];

/// Something that a ball bounces off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// A wall of the field.
    Frame,
    /// The brick in this cell.
    Brick(IVec2),
    Queen,
}

/// The frame, and optionally the bricks and the queen's hitbox. The bat and the pests are handled
/// elsewhere.
#[derive(Clone, Copy)]
pub struct Obstacles<'a> {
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
        let frame = FRAME.into_iter().map(|side| (Obstacle::Frame, side));
        let others = frame.chain(self.queen.map(|queen| (Obstacle::Queen, queen)));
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

/// Returns a ball's direction after `contacts`. It is reflected, rotated by the unit vector
/// `swerve`, and steepened so that it runs neither horizontally nor along a brick or the queen. If
/// that would lead back into a contact, the plain reflection is used.
pub fn rebound(mut direction: Vec2, contacts: &[(Obstacle, Contact)], swerve: Vec2) -> Vec2 {
    for (_, Contact { normal, .. }) in contacts {
        direction -= 2.0 * direction.dot(*normal).min(0.0) * *normal;
    }
    let is_outward = |direction: &Vec2| {
        contacts
            .iter()
            .all(|(_, contact)| direction.dot(contact.normal) >= 0.0)
    };
    let mut turned = swerve.rotate(direction);
    if let Some((_, contact)) = contacts
        .iter()
        .find(|(obstacle, _)| *obstacle != Obstacle::Frame)
    {
        turned = steepened(turned, usize::from(contact.normal.y != 0.0));
    }
    let turned = steepened(turned, 1);
    let choices = [turned, turned.with_y(-turned.y), direction];
    choices
        .into_iter()
        .find(is_outward)
        .unwrap_or(direction)
        .normalize()
}

/// Returns the unit vector `direction`, turned if necessary so that its component on `axis` is at
/// least [`MIN_BOUNCE_SINE`] in size.
pub fn steepened(mut direction: Vec2, axis: usize) -> Vec2 {
    if direction[axis].abs() < MIN_BOUNCE_SINE {
        direction[axis] = MIN_BOUNCE_SINE.copysign(direction[axis]);
        direction[1 - axis] = (1.0 - MIN_BOUNCE_SINE * MIN_BOUNCE_SINE)
            .sqrt()
            .copysign(direction[1 - axis]);
    }
    direction
}

/// Returns the unit vector `degrees` clockwise from the right, for use as a direction or a
/// rotation.
pub fn from_degrees(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Vec2::new(cos, sin)
}
