//! The classic raycaster's DDA, which follows one ray to the first wall or door.

use glam::Vec2;

use crate::level::PictureId;
use crate::render::raycast::cells::{self, PackedCell};
use crate::render::raycast::cpu::FrameView;

/// The point at which a ray hit a wall or a door.
pub struct Hit {
    /// The distance along the view direction, in cells.
    pub depth: f32,
    pub picture: PictureId,
    /// The texture coordinate, from 0 at the left to 1 at the right.
    pub u: f32,
}

/// Returns the first wall or door along `direction` whatever its height, or `None` if the ray leaves
/// the map.
pub fn first_wall(view: &FrameView, direction: Vec2) -> Option<Hit> {
    let (ray, origin, map) = (cells::never_zero(direction), view.camera.in_cell, view.map);
    let (step, inverse_ray) = (ray.signum(), ray.recip());
    let width = view.cells.size().x as isize;
    let strides = [step.x as isize, step.y as isize * width];
    let start = view.camera.cell + cells::BORDER;
    let mut index = (start.y as isize * width + start.x as isize) as usize;
    let (mut cell, mut borders) = (Vec2::ZERO, (step.max(Vec2::ZERO) - origin) * inverse_ray);
    let mut packed = PackedCell(view.cells.cells()[index]);
    let (depth, axis) = loop {
        if packed.is_door()
            && let Some(hit) = cells::intersect_leaf(
                packed.leaf(),
                packed.slide_axis(),
                origin - cell,
                inverse_ray,
            )
        {
            break hit;
        }
        let border = (borders.min_element(), usize::from(borders.x >= borders.y));
        if borders.x < borders.y {
            (cell.x, borders.x) = (cell.x + step.x, borders.x + inverse_ray.x.abs());
            index = index.wrapping_add_signed(strides[0]);
        } else {
            (cell.y, borders.y) = (cell.y + step.y, borders.y + inverse_ray.y.abs());
            index = index.wrapping_add_signed(strides[1]);
        }
        packed = PackedCell(view.cells.cells()[index]);
        if packed.is_wall() {
            break border;
        } else if packed.is_edge() {
            return None;
        }
    };
    let side = 2 * (1 - axis) + usize::from(ray[axis] < 0.0);
    let wall = map.walls.get(packed.material()).unwrap_or(&map.walls[0])
        [side ^ usize::from(view.swap_faces)];
    let (picture, slide) = match map.doors.get(packed.material()) {
        Some(door) if packed.is_door() => (door.leaf, packed.leaf().slide),
        _ => (wall, 0.0),
    };
    let along = (origin + ray * depth - cell)[1 - axis] - slide;
    let u = if side == 0 || side == 3 {
        1.0 - along
    } else {
        along
    };
    Some(Hit { depth, picture, u })
}
