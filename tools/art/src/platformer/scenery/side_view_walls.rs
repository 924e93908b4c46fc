//! The wall tiles of side-view Platformer levels: dark rock, edged with lit stones and covered on
//! top.

use super::dual_grid::{CELL, Corner, HALF_CELL, rng_at, tiles};
use super::pattern::dithered;
use super::stone::Stone;
use super::texture::{Texture, black};
use crate::draw::shape::{Point, Shape, rect};
use image::RgbaImage;

/// The alpha of the black that darkens the inside of the rock.
const INTERIOR_ALPHA: i32 = 196;

/// Returns the dual-grid tile sheet for one kind of stone.
pub fn tile_sheet(stone: &Stone) -> RgbaImage {
    let material = stone.material(stone.colour);
    tiles(|texture, corner| {
        let body = corner.wall().round_corners(3);
        let inside = body.erode(1);
        texture.fill(&body, black(255));
        texture.blend(&inside, |x, y| material.get(x, y));
        texture.paint(&inside, |x, y| {
            let lift = dithered((HALF_CELL as f32 - corner.depth(x, y)) * 0.8, x, y).min(2);
            black((INTERIOR_ALPHA - 34 * lift) as u8)
        });
        for (place, outline) in edge_stones(stone, corner) {
            draw_edge_stone(
                texture,
                stone,
                corner,
                place,
                &outline.intersection(&inside),
            );
        }
        draw_top_cover(texture, stone, corner, &body);
    })
}

/// How far the stone at a corner reaches along an edge to the left, right, top and bottom.
fn extent(x: i32, y: i32) -> [i32; 4] {
    let mut rng = rng_at(x, y);
    [(); 4].map(|()| rng.between(6, 9))
}

/// The stones along the open edges: one on the corner, and one on the way to each next corner.
fn edge_stones(stone: &Stone, corner: Corner) -> Vec<(Point, Shape)> {
    let Corner { x, y, .. } = corner;
    let thickness = |x: i32, y: i32| rng_at(x, y + 1).between(stone.thinnest, HALF_CELL - 1);
    let mut stones = Vec::new();
    for back in [CELL, 0] {
        let (left, top) = (x - back, y - back);
        let middle = left + HALF_CELL;
        if corner.is_wall(middle, y - 1) != corner.is_wall(middle, y) {
            let (from, to) = (extent(left, y)[1] - 1, CELL - extent(left + CELL, y)[0] + 1);
            let half = thickness(middle, y);
            stones.push((
                (middle, y),
                rect(left + from, y - half, to - from, 2 * half),
            ));
        }
        let middle = top + HALF_CELL;
        if corner.is_wall(x - 1, middle) != corner.is_wall(x, middle) {
            let (from, to) = (extent(x, top)[3] - 1, CELL - extent(x, top + CELL)[2] + 1);
            let half = thickness(x, middle);
            stones.push(((x, middle), rect(x - half, top + from, 2 * half, to - from)));
        }
    }
    if !corner.is_all_wall() {
        let cells = |dx: i32, dy: i32| corner.is_wall(x + dx, y + dy);
        let arms = [
            (-1, -1, -1, 0),
            (0, -1, 0, 0),
            (-1, -1, 0, -1),
            (-1, 0, 0, 0),
        ];
        let [left, right, up, down] = std::array::from_fn(|arm| {
            let (ax, ay, bx, by) = arms[arm];
            let inward = cells(ax, ay) && cells(bx, by);
            if inward {
                thickness(x, y)
            } else {
                extent(x, y)[arm]
            }
        });
        let outline = rect(x - left, y - up, left + right, up + down);
        if corner.is_inner_corner() {
            stones.push(((x, y - 1), outline.filter(|_, row| row < y)));
            stones.push(((x, y + 1), outline.filter(|_, row| row >= y)));
        } else {
            stones.push(((x, y), outline));
        }
    }
    stones
}

/// Draws one stone of the edge, darker if it is on the underside of the rock.
fn draw_edge_stone(
    texture: &mut Texture,
    stone: &Stone,
    corner: Corner,
    (x, y): Point,
    outline: &Shape,
) {
    let mut piece = Texture::clear(4 * CELL, 4 * CELL);
    (stone.draw_stone)(
        &mut piece,
        &mut rng_at(x + 1, y),
        &outline.without_joint(),
        stone.colour,
    );
    let body = outline.filter(|x, y| piece.get(x, y)[3] > 0);
    texture.fill(
        &body
            .dilate(1)
            .filter(|x, y| corner.is_wall(x, y) && texture.get(x, y)[3] > 0),
        black(130),
    );
    texture.blend(&body, |x, y| piece.get(x, y));
    let underside = |x: i32| corner.is_wall(x, y - 1) && !corner.is_wall(x, corner.y);
    let hangs = (corner.y - 1..=corner.y).contains(&y) && (underside(x - 1) || underside(x));
    let dull = hangs || rng_at(x, y + 2).one_in(4);
    texture.fill(&body, black(55 * u8::from(dull)));
}

/// Draws the moss, silt or crystal on rock that has an empty cell above it.
fn draw_top_cover(texture: &mut Texture, stone: &Stone, corner: Corner, body: &Shape) {
    let open = |x: i32, y: i32| y >= corner.y && !corner.is_wall(x, corner.y - 1);
    let cover = body.filter(|x, y| open(x, y) && y - corner.y < stone.top_cover.thickness(x));
    texture.fill(&cover.translate(0, 1).intersection(body), black(150));
    texture.fill(&cover.dilate(1).difference(body), black(255));
    texture.paint(&cover, |x, y| stone.top_cover.colour_at(x, y - corner.y));
}
