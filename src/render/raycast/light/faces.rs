//! Finds the visible sides of a chunk's cells, and gives each a place in the light map's face
//! layers.
//!
//! A chunk is 8 x 8 cells, and a face is an upright side of a cell. A face's patch is its grid of
//! light samples. Patches are stacked in strips, which are one patch wide (`layout`).

use glam::IVec2;

use super::layout::{CHUNK, FACE_LAYERS, FACE_NORMALS, FacePatch, TILE};
use super::shadows::Shadows;
use crate::render::raycast::solid::Solid;

/// Returns the lowest and the highest point at which `own` is solid and the cell in `front` of it
/// is not, or `None` if there is none. Without `has_sky`, nothing above a roof counts.
pub fn exposed_heights(own: Solid, front: Solid, has_sky: bool) -> Option<[f32; 2]> {
    let solids = [[f32::NEG_INFINITY, own.top], [own.ceiling, own.roof]];
    let above_roof = if has_sky { front.roof } else { f32::INFINITY };
    let spaces = [[front.top, front.ceiling], [above_roof, f32::INFINITY]];
    let overlaps = solids
        .iter()
        .flat_map(|solid| spaces.map(|space| [solid[0].max(space[0]), solid[1].min(space[1])]));
    overlaps
        .filter(|[low, high]| low < high)
        .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
}

/// Returns the packed [`FacePatch`] of each face of each row of cells in the chunk at the origin of
/// `shadows`. The rows of samples are as close together as fits. A face that does not fit even at
/// the widest spacing gets no patch, and so only ambient light.
pub fn place_faces(shadows: &Shadows) -> [[u32; 4 * CHUNK]; CHUNK] {
    let has_sky = shadows.map.has_sky();
    let heights: [[_; 4 * CHUNK]; CHUNK] = std::array::from_fn(|y| {
        std::array::from_fn(|n| {
            let cell = IVec2::new(n as i32 / 4, y as i32);
            shadows.map.grid.get(shadows.origin + cell)?;
            exposed_heights(
                shadows.solid(cell),
                shadows.solid(cell + FACE_NORMALS[n % 4]),
                has_sky,
            )
        })
    });
    let mut coarseness = 0;
    loop {
        let (mut used_rows, mut all_fit) = ([0; CHUNK * FACE_LAYERS], true);
        let mut place = |[low, high]: [f32; 2]| {
            let spacing = FacePatch::spacing(coarseness);
            let bottom = (low / spacing).floor() as i32;
            let rows = ((high / spacing).ceil() as i32 - bottom + 1) as u32;
            let Some(strip) = used_rows.iter().position(|used| used + rows <= TILE as u32) else {
                all_fit = false;
                return 0;
            };
            let first_row = used_rows[strip];
            used_rows[strip] += rows;
            FacePatch {
                strip: strip as u32,
                first_row,
                rows,
                coarseness,
                bottom,
            }
            .pack()
        };
        let placed = heights.map(|row| row.map(|face| face.map_or(0, &mut place)));
        if all_fit || coarseness == FacePatch::MAX_COARSENESS {
            return placed;
        }
        coarseness += 1;
    }
}
