//! Wall tiles seen from above: a top, a front face below it, and a shadow on the floor.

use super::corner::{Corner, PERIOD, REACH, dice_at, tiles};
use super::pattern::margin;
use super::picture::{Picture, night};
use super::stone::Stone;
use crate::shape::{Shape, rect};
use image::RgbaImage;

/// The height of the front face, in texels.
const FACE: i32 = 8;

pub fn walls(stone: &Stone) -> RgbaImage {
    let material = stone.material(stone.top);
    let facing = facing(stone);
    tiles(|p, corner| {
        let wall = corner.wall();
        let body = wall.worn(3);
        let top = wall.keep(|x, y| corner.is_wall(x, y + FACE)).worn(3);
        let face = body.shrink(1).minus(&top);
        for (dx, dy) in [(0, 0), (2, 2), (4, 5)] {
            p.fill(&body.shift(dx, dy).grow(1), night(44));
        }
        p.fill(&body, night(255));
        p.blend(&face, |x, y| facing.get(x, y));
        p.fill(&margin(&face, 0, 2).plus(&face.edge(0, -1)), night(60));
        roof(p, stone, &material, corner, &top.within(&body.shrink(1)));
    })
}

/// A row of upright stones in shadow, wherever a cell ends.
fn facing(stone: &Stone) -> Picture {
    const WIDTHS: [i32; 9] = [11, 8, 13, 10, 12, 9, 14, 8, 11];
    let mut facing = Picture::square(PERIOD, stone.ink.step(-2));
    for bottom in (0..PERIOD).step_by(2 * REACH as usize) {
        let mut x = bottom + 5;
        for width in WIDTHS {
            let blank = rect(x, bottom - FACE - 1, width - 1, FACE);
            (stone.dress)(&mut facing, &mut dice_at(x, bottom), &blank, stone.ink);
            x += width;
        }
    }
    facing.fill(&facing.whole(), night(135));
    facing
}

/// The top, which is calm within a bright bevel.
fn roof(p: &mut Picture, stone: &Stone, material: &Picture, corner: Corner, top: &Shape) {
    p.blend(top, |x, y| material.get(x, y));
    let inner = top.shrink(3);
    p.fill(&inner, stone.ink.step(-1).with_alpha(95));
    p.fill(&inner.shrink(1), night(60));
    p.fill(&top.rim(1), stone.top.step(1));
    p.fill(&top.edge(0, 1), stone.top.step(2));
    (stone.overgrow)(p, corner, top, stone.lip.inks);
}
