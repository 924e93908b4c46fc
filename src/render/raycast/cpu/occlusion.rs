//! The CPU raycaster's ambient occlusion by walls, at eight points at a time.
//!
//! Each packed cell (`cells`) has four corner bits, which say which of the cells around its
//! north-west corner are walls. A point's occlusion is a blur of those of the nearest corner.

use glam::IVec2;

use super::simd::{Floats, Lanes};
use super::view::FrameView;
use crate::render::raycast::cells::{self, CORNER_SHIFT, SHELTER_REACH};

/// Returns the fraction of the area around each point that is wall, as `grid.wgsl` computes it for
/// ambient occlusion, or `None` if no wall is near. The points are relative to `cell`.
#[inline(always)]
pub fn wall_coverage<V: Lanes>(
    view: &FrameView,
    cell: IVec2,
    x: V::Floats,
    y: V::Floats,
) -> Option<V::Floats> {
    let splat = V::Floats::splat;
    let (corner_x, corner_y) = ((x + splat(0.5)).floor(), (y + splat(0.5)).floor());
    let (origin, last) = (
        (cell + cells::BORDER).as_vec2(),
        (view.cells.size() - 1).as_vec2(),
    );
    let column = (corner_x + splat(origin.x)).clamp(0.0, last.x);
    let row = (corner_y + splat(origin.y)).clamp(0.0, last.y);
    let at = row.truncate() * V::splat(view.cells.size().x as u32) + column.truncate();
    // Usually all eight points are nearest to the same grid corner, and one load is enough.
    let first = at.store()[0];
    let packed = match (at - V::splat(first)).is_zero() {
        true => V::splat(view.cells.cells()[first as usize]),
        false => at.gather(view.cells.cells()),
    };
    if (packed & V::splat(0xf << CORNER_SHIFT)).is_zero() {
        return None;
    }
    let (east, south) = (blur_weight(x - corner_x), blur_weight(y - corner_y));
    let west = splat(1.0) - east;
    let northern = if_walled(packed, 0, west) + if_walled(packed, 1, east);
    let southern = if_walled(packed, 2, west) + if_walled(packed, 3, east);
    Some(northern + (southern - northern) * south)
}

/// Returns the weight, from 0 to 1, of the cells on the positive side of a grid line, for a point
/// that is `offset` cells past that line.
#[inline(always)]
fn blur_weight<F: Floats>(offset: F) -> F {
    let offset = (offset * F::splat(SHELTER_REACH.recip())).clamp(-1.0, 1.0);
    let size = offset.abs();
    F::splat(0.5) + offset * (F::splat(1.0) - F::splat(0.5) * size)
}

/// Returns `weight` in the lanes whose packed cell has the corner `bit` set, and 0 in the others.
#[inline(always)]
fn if_walled<V: Lanes>(packed: V, bit: u32, weight: V::Floats) -> V::Floats {
    V::Floats::from_bits(
        (packed & V::splat(1 << (CORNER_SHIFT + bit))).greater_than(V::splat(0)) & weight.bits(),
    )
}
