//! Finds the parts of the screen in which a grate may show, so that the GPU raycaster's last pass can
//! skip the rest. A grate is a fixed, see-through panel that stands across a cell.

use glam::{IVec2, UVec2, Vec2};

use crate::level::{Cell, Map};
use crate::render::raycast::camera::Camera;

/// With more grates than this, the whole screen is taken, since that costs less than projecting them.
const MAX_PROJECTED: usize = 256;
/// A nearer corner of a cell counts as this deep, in cells.
const MIN_DEPTH: f32 = 1e-6;
/// Pixels added on each side of a rectangle, for rounding and for anti-aliased edges.
const MARGIN: f32 = 2.0;

/// A rectangle of the screen: its first pixel, and the one just past its last. It is not empty.
pub type PixelRect = [UVec2; 2];

/// The cells of a map's grates, or `None` if there are too many.
pub struct GrateCells(Option<Vec<IVec2>>);

impl GrateCells {
    pub fn of(map: &Map) -> Self {
        if map.grates.is_empty() {
            return Self(Some(Vec::new()));
        }
        let cells = (map.grid.positions()).filter(|&at| matches!(map.grid[at], Cell::Grate(..)));
        let cells: Vec<_> = cells.take(MAX_PROJECTED + 1).collect();
        Self((cells.len() <= MAX_PROJECTED).then_some(cells))
    }

    /// Returns rectangles that hold every pixel of a grate. A mod may have changed the camera, so with
    /// `is_modded` that is the whole screen.
    pub fn on_screen(&self, map: &Map, camera: &Camera, is_modded: bool) -> Vec<PixelRect> {
        match &self.0 {
            Some(cells) if cells.is_empty() || !is_modded => cells
                .iter()
                .filter_map(|&cell| bounds(map, camera, cell))
                .collect(),
            _ => vec![[UVec2::ZERO, camera.size]],
        }
    }
}

/// Returns the bounds of a grate's whole cell on the screen, or `None` if it is out of view.
fn bounds(map: &Map, camera: &Camera, cell: IVec2) -> Option<PixelRect> {
    let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
        .map(|corner| (cell + corner - camera.cell).as_vec2() - camera.in_cell);
    let depths = corners.map(|corner| corner.dot(camera.forward));
    let farthest = depths.into_iter().fold(f32::MIN, f32::max);
    if farthest <= 0.0 {
        return None;
    }
    let (area, nearest) = (
        map.area_at(cell),
        depths.into_iter().fold(farthest, f32::min),
    );
    let (mut least, mut most) = (Vec2::MAX, Vec2::MIN);
    // Each corner is taken at both depths, which also covers a cell that reaches behind the camera.
    for depth in [nearest, farthest] {
        for corner in corners {
            for height in [area.floor_height, area.leaf_top()] {
                let offset = Vec2::new(corner.dot(camera.right), camera.height - height);
                let at = Vec2::new(camera.centre_x(), camera.horizon)
                    + offset * camera.focal / depth.max(MIN_DEPTH);
                (least, most) = (least.min(at), most.max(at));
            }
        }
    }
    let [first, end] = [least - MARGIN, most + MARGIN].map(|at| at.as_uvec2().min(camera.size));
    first.cmplt(end).all().then_some([first, end])
}
