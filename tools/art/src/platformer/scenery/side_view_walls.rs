//! Wall tiles seen from the side: a dark mass, edged with lit stones and capped with a lip.

use super::corner::{CELL, Corner, REACH, dice_at, tiles};
use super::pattern::{dithered, parted};
use super::picture::{Picture, night};
use super::stone::Stone;
use crate::shape::{Point, Shape, rect};
use image::RgbaImage;

/// The strength of the shadow that lies on deep rock.
const GLOOM: i32 = 196;

pub fn rock(stone: &Stone) -> RgbaImage {
    let material = stone.material(stone.ink);
    tiles(|p, corner| {
        let body = corner.wall().worn(3);
        let inside = body.shrink(1);
        p.fill(&body, night(255));
        p.blend(&inside, |x, y| material.get(x, y));
        p.paint(&inside, |x, y| {
            let lift = dithered((REACH as f32 - corner.depth(x, y)) * 0.8, x, y).min(2);
            night((GLOOM - 34 * lift) as u8)
        });
        for (place, blank) in edging(stone, corner) {
            lay(p, stone, corner, place, &blank.within(&inside));
        }
        lip(p, stone, corner, &body);
    })
}

/// How far the stone at a corner reaches along an edge to the left, right, top and bottom.
fn extent(x: i32, y: i32) -> [i32; 4] {
    let mut dice = dice_at(x, y);
    [(); 4].map(|()| dice.between(6, 9))
}

/// The stones along the open edges: one on the corner, and one on the way to each next corner.
fn edging(stone: &Stone, corner: Corner) -> Vec<(Point, Shape)> {
    let Corner { x, y, .. } = corner;
    let thickness = |x: i32, y: i32| dice_at(x, y + 1).between(stone.thinnest, REACH - 1);
    let mut stones = Vec::new();
    for back in [CELL, 0] {
        let (left, top) = (x - back, y - back);
        let middle = left + REACH;
        if corner.is_wall(middle, y - 1) != corner.is_wall(middle, y) {
            let (from, to) = (extent(left, y)[1] - 1, CELL - extent(left + CELL, y)[0] + 1);
            let half = thickness(middle, y);
            stones.push((
                (middle, y),
                rect(left + from, y - half, to - from, 2 * half),
            ));
        }
        let middle = top + REACH;
        if corner.is_wall(x - 1, middle) != corner.is_wall(x, middle) {
            let (from, to) = (extent(x, top)[3] - 1, CELL - extent(x, top + CELL)[2] + 1);
            let half = thickness(x, middle);
            stones.push(((x, middle), rect(x - half, top + from, 2 * half, to - from)));
        }
    }
    if !corner.is_buried() {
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
        let blank = rect(x - left, y - up, left + right, up + down);
        if corner.is_nook() {
            stones.push(((x, y - 1), blank.keep(|_, row| row < y)));
            stones.push(((x, y + 1), blank.keep(|_, row| row >= y)));
        } else {
            stones.push(((x, y), blank));
        }
    }
    stones
}

/// Paints one stone of the edging, in shadow if it hangs from a ceiling.
fn lay(p: &mut Picture, stone: &Stone, corner: Corner, (x, y): Point, blank: &Shape) {
    let mut piece = Picture::clear(4 * CELL, 4 * CELL);
    (stone.dress)(
        &mut piece,
        &mut dice_at(x + 1, y),
        &parted(blank),
        stone.ink,
    );
    let body = blank.keep(|x, y| piece.get(x, y)[3] > 0);
    p.fill(
        &body
            .grow(1)
            .keep(|x, y| corner.is_wall(x, y) && p.get(x, y)[3] > 0),
        night(130),
    );
    p.blend(&body, |x, y| piece.get(x, y));
    let underside = |x: i32| corner.is_wall(x, y - 1) && !corner.is_wall(x, corner.y);
    let hangs = (corner.y - 1..=corner.y).contains(&y) && (underside(x - 1) || underside(x));
    let dull = hangs || dice_at(x, y + 2).one_in(4);
    p.fill(&body, night(55 * u8::from(dull)));
}

/// Covers whatever has air above it.
fn lip(p: &mut Picture, stone: &Stone, corner: Corner, body: &Shape) {
    let open = |x: i32, y: i32| y >= corner.y && !corner.is_wall(x, corner.y - 1);
    let cover = body.keep(|x, y| open(x, y) && y - corner.y < stone.lip.thickness(x));
    p.fill(&cover.shift(0, 1).within(body), night(150));
    p.fill(&cover.grow(1).minus(body), night(255));
    p.paint(&cover, |x, y| stone.lip.ink_at(x, y - corner.y));
}
