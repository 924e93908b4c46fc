//! A ball's way through the field: all that it can meet, and how it leaves what it has met.

use glam::{IVec2, Vec2};

use super::bricks::Bricks;
use super::sweep::{self, SKIN, Touch};
use super::tuning::FIELD;
use crate::scene::Rect;

/// The sine of the least angle, 22.5 degrees, at which a ball leaves a brick.
const LEAST_SLOPE: f32 = 0.382_683_43;
/// Touches so near each other along the path are made at once.
const TIE: f32 = 0.01;
/// The frame's left, right and top, which reach far beyond the field.
const FRAME: [Rect; 3] = [
    Rect::new(-999.0, -999.0, 999.0, 2999.0),
    Rect::new(FIELD.x, -999.0, 999.0, 2999.0),
    Rect::new(-999.0, -999.0, 2999.0, 999.0),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Frame,
    Brick(IVec2),
    Queen,
}

/// What a ball can hit, but for the bat and the pests.
#[derive(Clone, Copy)]
pub struct Solids<'a> {
    pub bricks: Option<&'a Bricks>,
    pub queen: Option<Rect>,
}

impl Solids<'_> {
    /// All that reaches into `area`, and perhaps more.
    #[inline]
    fn near(&self, area: Rect) -> impl Iterator<Item = (Thing, Rect)> {
        let bricks = self.bricks.into_iter().flat_map(move |bricks| {
            (bricks.within(area)).map(|(cell, _)| (Thing::Brick(cell), bricks.area(cell)))
        });
        let frame = FRAME.into_iter().map(|side| (Thing::Frame, side));
        let others = frame.chain(self.queen.map(|queen| (Thing::Queen, queen)));
        others
            .filter(move |(_, other)| other.overlaps(area))
            .chain(bricks)
    }

    /// What a ball meets first within `length`, the nearest foremost: more than one thing in a
    /// corner or on a seam.
    pub fn first_met(&self, at: Vec2, way: Vec2, radius: f32, length: f32) -> Vec<(Thing, Touch)> {
        let end = at + way * length;
        let path = Rect {
            min: at.min(end),
            max: at.max(end),
        }
        .grown(Vec2::splat(radius + TIE));
        let mut met = Vec::new();
        self.near(path).for_each(|(thing, area)| {
            met.extend(sweep::touch(at, way, radius, area).map(|touch| (thing, touch)));
        });
        met.sort_by(|(_, one), (_, other)| one.distance.total_cmp(&other.distance));
        let nearest = met.first().map_or(f32::MAX, |(_, touch)| touch.distance);
        met.retain(|(_, touch)| nearest <= length && touch.distance <= nearest + TIE);
        met
    }

    pub fn has_room(&self, at: Vec2, radius: f32) -> bool {
        let mut near = self.near(Rect::around(at, Vec2::splat(2.0 * radius)));
        near.all(|(_, area)| area.distance_to(at) > radius - SKIN)
    }
}

/// The way that a ball leaves by. It is mirrored, turned by `swerve`, and after anything but the
/// frame kept from running along what it has hit, as far as that leads away from all that it met.
pub fn rebound(mut way: Vec2, met: &[(Thing, Touch)], swerve: Vec2) -> Vec2 {
    for (_, Touch { normal, .. }) in met {
        way -= 2.0 * way.dot(*normal).min(0.0) * *normal;
    }
    let leaves = |way: &Vec2| met.iter().all(|(_, touch)| way.dot(touch.normal) >= 0.0);
    let mut turned = swerve.rotate(way);
    if let Some((_, touch)) = met.iter().find(|(thing, _)| *thing != Thing::Frame) {
        turned = steepened(turned, usize::from(touch.normal.y != 0.0));
    }
    let turned = steepened(turned, 1);
    let choices = [turned, turned.with_y(-turned.y), way];
    choices.into_iter().find(leaves).unwrap_or(way).normalize()
}

/// With at least the least slope along `axis`.
pub fn steepened(mut way: Vec2, axis: usize) -> Vec2 {
    if way[axis].abs() < LEAST_SLOPE {
        way[axis] = LEAST_SLOPE.copysign(way[axis]);
        way[1 - axis] = (1.0 - LEAST_SLOPE * LEAST_SLOPE)
            .sqrt()
            .copysign(way[1 - axis]);
    }
    way
}

/// So many degrees clockwise from the right, as a way or as a turn.
pub fn heading(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Vec2::new(cos, sin)
}
