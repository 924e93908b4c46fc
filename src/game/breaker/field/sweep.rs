//! Swept collision of a circle against an axis-aligned box, for the Breaker's balls. Lengths are in
//! texels.

use glam::Vec2;

use crate::scene::Rect;

/// A gap this small counts as contact.
pub const SKIN: f32 = 0.002;
/// A circle that approaches a surface at less than this fraction of its speed passes it without
/// contact.
const GRAZE: f32 = 1e-4;

/// Where a moving circle first touches a box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// How far the circle travels before the contact.
    pub distance: f32,
    /// Unit vector that points out of the box.
    pub normal: Vec2,
}

/// Returns the first contact with `area` of a circle that moves from `at` along the unit vector
/// `direction`, or `None` if it misses. A circle that already overlaps the box touches it at
/// distance 0 if it is moving deeper. One whose centre is inside passes through.
#[inline]
pub fn circle_vs_box(at: Vec2, direction: Vec2, radius: f32, area: Rect) -> Option<Contact> {
    let is_approaching = |contact: &Contact| direction.dot(contact.normal) < -GRAZE;
    let away = at - at.clamp(area.min, area.max);
    if away.length() <= radius + SKIN {
        let normal = away.try_normalize()?;
        return Some(Contact {
            distance: 0.0,
            normal,
        })
        .filter(is_approaching);
    }
    let face = |axis: usize| {
        let normal = Vec2::AXES[axis] * -direction[axis].signum();
        let plane = if direction[axis] > 0.0 {
            area.min[axis] - radius
        } else {
            area.max[axis] + radius
        };
        let distance = (plane - at[axis]) / direction[axis];
        let across = 1 - axis;
        let is_on_face =
            (area.min[across]..=area.max[across]).contains(&(at + direction * distance)[across]);
        (distance >= 0.0 && is_on_face).then_some(Contact { distance, normal })
    };
    let corner = |corner: Vec2| {
        let (ahead, beside) = (
            (corner - at).dot(direction),
            (corner - at).perp_dot(direction),
        );
        let distance = ahead - (radius * radius - beside * beside).sqrt();
        // `distance` is NaN if the path misses the corner, which fails this test.
        (distance >= 0.0).then(|| Contact {
            distance,
            normal: (at + direction * distance - corner).normalize(),
        })
    };
    let corners = [
        area.min,
        area.max,
        area.min.with_x(area.max.x),
        area.max.with_x(area.min.x),
    ];
    let contacts = (0..2)
        .filter_map(face)
        .chain(corners.into_iter().filter_map(corner));
    contacts
        .filter(is_approaching)
        .min_by(|one, other| one.distance.total_cmp(&other.distance))
}
