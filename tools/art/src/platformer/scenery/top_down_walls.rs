//! The wall tiles of top-down Platformer levels: a top, a front face below it, and a shadow on the
//! floor.

use super::dual_grid::{Corner, HALF_CELL, PERIOD, rng_at, tiles};
use super::pattern::thick_edge;
use super::stone::Stone;
use super::texture::{Texture, black};
use crate::draw::shape::{Shape, rect};
use image::RgbaImage;

/// The height of the front face, in texels.
const FACE: i32 = 8;

/// Returns the dual-grid tile sheet for one kind of stone.
pub fn tile_sheet(stone: &Stone) -> RgbaImage {
    let material = stone.material(stone.top);
    let front_face = front_face(stone);
    tiles(|texture, corner| {
        let wall = corner.wall();
        let body = wall.round_corners(3);
        let top = wall
            .filter(|x, y| corner.is_wall(x, y + FACE))
            .round_corners(3);
        let face = body.erode(1).difference(&top);
        for (dx, dy) in [(0, 0), (2, 2), (4, 5)] {
            texture.fill(&body.translate(dx, dy).dilate(1), black(44));
        }
        texture.fill(&body, black(255));
        texture.blend(&face, |x, y| front_face.get(x, y));
        texture.fill(&thick_edge(&face, 0, 2).union(&face.edge(0, -1)), black(60));
        draw_top(
            texture,
            stone,
            &material,
            corner,
            &top.intersection(&body.erode(1)),
        );
    })
}

/// Returns the texture of the front faces: a row of dark upright stones along the bottom of each
/// cell.
fn front_face(stone: &Stone) -> Texture {
    const WIDTHS: [i32; 9] = [11, 8, 13, 10, 12, 9, 14, 8, 11];
    let mut front_face = Texture::square(PERIOD, stone.colour.step(-2));
    for bottom in (0..PERIOD).step_by(2 * HALF_CELL as usize) {
        let mut x = bottom + 5;
        for width in WIDTHS {
            let outline = rect(x, bottom - FACE - 1, width - 1, FACE);
            (stone.draw_stone)(
                &mut front_face,
                &mut rng_at(x, bottom),
                &outline,
                stone.colour,
            );
            x += width;
        }
    }
    front_face.fill(&front_face.whole(), black(135));
    front_face
}

/// Draws the top of the wall, with low contrast inside a bright bevel.
fn draw_top(texture: &mut Texture, stone: &Stone, material: &Texture, corner: Corner, top: &Shape) {
    texture.blend(top, |x, y| material.get(x, y));
    let inner = top.erode(3);
    texture.fill(&inner, stone.colour.step(-1).with_alpha(95));
    texture.fill(&inner.erode(1), black(60));
    texture.fill(&top.border(1), stone.top.step(1));
    texture.fill(&top.edge(0, 1), stone.top.step(2));
    (stone.decorate_top)(texture, corner, top, stone.top_cover.colours);
}
