//! Regular bonds of brick and glazed tile, and the stains that gather on them.

use super::castle::relief::{Finish, Relief};
use super::castle::smooth_noise::tiled;
use super::masonry::block;
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::Colour;
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, rect};

/// The face of a fired brick or a sawn stone.
pub const FIRED: Finish = Finish {
    bevel: 2.2,
    height: 1.5,
    roughness: 0.6,
    mottle: 1.1,
};

/// Returns every texel of a tile.
pub fn whole_tile() -> Shape {
    rect(0, 0, TILE, TILE)
}

/// Returns the top left corner of each unit of a running bond. The size must divide the tile.
pub fn running_bond((width, height): Point) -> Vec<Point> {
    rect(0, 0, TILE / width, TILE / height)
        .points()
        .map(|(column, row)| (column * width + row % 2 * width / 2, row * height))
        .collect()
}

/// Returns a wall of bricks of one `size`, each in one of `colours`.
pub fn bricks(seed: u32, size: Point, mortar: Colour, colours: &[Colour]) -> Canvas {
    let (mut wall, rng) = (Relief::new(mortar), &mut Rng(seed));
    for (x, y) in running_bond(size) {
        let (shape, colour) = (block(rng, x, y, size.0, size.1), rng.pick(colours));
        wall.lay(rng, &shape, colour, &FIRED);
    }
    wall.shaded()
}

/// Draws a glazed tile with a wide bevel, a gleam and sometimes a chipped corner.
pub fn glazed(canvas: &mut Canvas, rng: &mut Rng, shape: &Shape, colour: Colour) {
    let [left, top, width, height] = shape.bounds();
    let gleam = left + top + rng.between(8, width / 2 + 4);
    canvas.bevel(shape, colour);
    canvas.emboss(&shape.erode(1), 1);
    let face = shape.erode(3);
    canvas.shade(&face.filter(|x, y| matches!(x + y - gleam, 0..=3 | 6)), 1);
    canvas.fill(&rect(left + 1, top + 1, 3, 1), colour.step(3));
    if rng.one_in(6) {
        let chip = shape.filter(|x, y| left + width - x + 2 * (top + height - y) < 9);
        canvas.fill(&chip, colour.step(-3));
    }
}

/// Darkens `area` in upright streaks, like running damp or soot. `cover` is from 0 to 1.
pub fn streak(canvas: &mut Canvas, seed: u32, area: &Shape, cover: f32) {
    let stain = |x, y| 0.6 * tiled(seed, x, y, 9, 2) + 0.4 * tiled(seed + 1, x, y, 48, 4) + cover;
    for depth in [0.6, 0.9] {
        canvas.shade(&area.filter(|x, y| stain(x, y) > depth), -1);
    }
}

/// Draws a band across the whole tile, lit on top, with its shadow.
pub fn band(canvas: &mut Canvas, top: i32, height: i32, colour: Colour) {
    canvas.shade(&rect(0, top + height, TILE, 2), -2);
    canvas.fill(&rect(0, top, TILE, height), colour);
    canvas.shade(&rect(0, top, TILE, 1), 2);
    canvas.shade(&rect(0, top + height - 1, TILE, 1), -2);
}

/// Draws an upright down the whole tile, lit on the left, with its shadow.
pub fn upright(canvas: &mut Canvas, left: i32, width: i32, colour: Colour) {
    canvas.shade(&rect(left + width, 0, 2, TILE), -2);
    canvas.shade(&rect(left - 1, 0, 1, TILE), -2);
    canvas.fill(&rect(left, 0, width, TILE), colour);
    canvas.shade(&rect(left, 0, 1, TILE), 1);
    canvas.shade(&rect(left + width - 1, 0, 1, TILE), -1);
}

/// Draws something fixed to a wall: bevelled, outlined and casting a shadow `depth` texels long.
pub fn fixture(canvas: &mut Canvas, shape: &Shape, colour: Colour, depth: i32) {
    let outline = shape.dilate(1);
    canvas.shadow(&outline, depth);
    canvas.fill(&outline, colour.at_most(1));
    canvas.bevel(shape, colour);
}
