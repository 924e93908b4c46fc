//! Where a moving circle first touches a box.

use glam::Vec2;

use crate::scene::Rect;

/// A gap this small is contact.
pub const SKIN: f32 = 0.002;
/// A circle that nears a surface more slowly than this share of its speed is passing it.
const GRAZE: f32 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// How far the circle goes first.
    pub distance: f32,
    /// Of length 1, out of the box.
    pub normal: Vec2,
}

/// `way` is of length 1. A circle that overlaps the box touches it at once, if it is going deeper;
/// one whose middle is inside passes through.
#[inline]
pub fn touch(at: Vec2, way: Vec2, radius: f32, area: Rect) -> Option<Touch> {
    let nearing = |touch: &Touch| way.dot(touch.normal) < -GRAZE;
    let away = at - at.clamp(area.min, area.max);
    if away.length() <= radius + SKIN {
        let normal = away.try_normalize()?;
        return Some(Touch {
            distance: 0.0,
            normal,
        })
        .filter(nearing);
    }
    let face = |axis: usize| {
        let normal = Vec2::AXES[axis] * -way[axis].signum();
        let plane = if way[axis] > 0.0 {
            area.min[axis] - radius
        } else {
            area.max[axis] + radius
        };
        let (distance, across) = ((plane - at[axis]) / way[axis], 1 - axis);
        let is_on_it =
            (area.min[across]..=area.max[across]).contains(&(at + way * distance)[across]);
        (distance >= 0.0 && is_on_it).then_some(Touch { distance, normal })
    };
    let corner = |corner: Vec2| {
        let (ahead, beside) = ((corner - at).dot(way), (corner - at).perp_dot(way));
        let distance = ahead - (radius * radius - beside * beside).sqrt();
        // It is NaN where the path misses.
        (distance >= 0.0).then(|| Touch {
            distance,
            normal: (at + way * distance - corner).normalize(),
        })
    };
    let corners = [
        area.min,
        area.max,
        area.min.with_x(area.max.x),
        area.max.with_x(area.min.x),
    ];
    let touches = (0..2)
        .filter_map(face)
        .chain(corners.into_iter().filter_map(corner));
    touches
        .filter(nearing)
        .min_by(|one, other| one.distance.total_cmp(&other.distance))
}
