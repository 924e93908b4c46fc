//! The wall material of each Platformer theme: how one stone is drawn, and how stones are laid out.

use super::dual_grid::{Corner, PERIOD};
use super::overgrowth::{moss_patches, small_crystals};
use super::pattern::{chamfered, paving, rounded, thick_edge};
use super::texture::Texture;
use super::top_cover::{CRUST, MOSS, POLYPS, SILT, TopCover};
use crate::draw::palette::{Colour, cyan, glow, sand, steel, violet};
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, dots, polygon, polyline, rect};

/// The wall material of one theme.
pub struct Stone {
    /// The base colour of a stone seen from the side.
    pub colour: Colour,
    /// The base colour of a stone seen from above.
    pub top: Colour,
    /// The least thickness of a stone at an edge, in texels.
    pub thinnest: i32,
    /// Draws one stone within the given outline.
    pub draw_stone: fn(&mut Texture, &mut Rng, &Shape, Colour),
    /// Returns the outlines of the stones that fill the material.
    pub layout: fn(&mut Rng) -> Vec<Shape>,
    /// What covers the top of the rock.
    pub top_cover: TopCover,
    /// Decorates a wall top in top-down levels, in the colours of `top_cover`.
    pub decorate_top: fn(&mut Texture, Corner, &Shape, [Colour; 4]),
}

/// The grotto's material.
pub const BOULDERS: Stone = Stone {
    colour: steel(3),
    top: steel(4),
    thinnest: 8,
    draw_stone: boulder,
    layout: |rng| paving(rng, PERIOD, (4, 6)),
    top_cover: MOSS,
    decorate_top: moss_patches,
};

/// The ruins' material.
pub const SANDSTONE: Stone = Stone {
    colour: sand(3),
    top: sand(3),
    thinnest: 11,
    draw_stone: block,
    layout: coursed_blocks,
    top_cover: SILT,
    decorate_top: moss_patches,
};

/// The geode's material.
pub const BASALT: Stone = Stone {
    colour: violet(2),
    top: violet(2),
    thinnest: 9,
    draw_stone: shard,
    layout: |rng| paving(rng, PERIOD, (6, 3)),
    top_cover: CRUST,
    decorate_top: small_crystals,
};

/// The abyss's material.
pub const COLUMNS: Stone = Stone {
    colour: SLATE,
    top: SLATE,
    thinnest: 10,
    draw_stone: column,
    layout: upright_columns,
    top_cover: POLYPS,
    decorate_top: moss_patches,
};

/// The blue-black basalt of the abyss.
pub const SLATE: Colour = Colour::on_ramp(
    &[0x1d1730, 0x20243e, 0x2c3652, 0x3c4a68, 0x536684, 0x7489a2],
    3,
);

impl Stone {
    /// Draws the seamless texture that the tiles are cut from, in the given base colour.
    pub fn material(&self, colour: Colour) -> Texture {
        let mut rng = Rng(7);
        let mut material = Texture::square(PERIOD, colour.step(-2));
        for outline in (self.layout)(&mut rng) {
            (self.draw_stone)(&mut material, &mut rng, &outline, colour);
        }
        material
    }
}

/// Returns rows of long and short rectangular blocks.
fn coursed_blocks(rng: &mut Rng) -> Vec<Shape> {
    const COURSE: i32 = 16;
    const LENGTHS: [i32; 4] = [30, 18, 26, 22];
    let mut blocks = Vec::new();
    for (row, mut x) in (0..).zip([3, 17, 38, 9, 27, 46]) {
        let first = rng.between(0, 3) as usize;
        for &length in LENGTHS.iter().cycle().skip(first).take(LENGTHS.len()) {
            blocks.push(rect(x, row * COURSE + 4, length, COURSE).without_joint());
            x += length;
        }
    }
    blocks
}

/// Returns a short crooked line that starts at the top of `shape`.
pub fn crack(rng: &mut Rng, shape: &Shape) -> Shape {
    let [left, top, width, height] = shape.bounds();
    let (x, lean) = (
        left + rng.between(width / 4, width * 3 / 4),
        rng.pick(&[-1, 1]),
    );
    let (knee, foot) = (height / 3, height * 2 / 3);
    let line = polyline(&[0, 0, 2 * lean, knee, lean, knee + 1, 3 * lean, foot]);
    line.translate(x, top).intersection(shape)
}

/// Draws a rounded boulder.
fn boulder(texture: &mut Texture, rng: &mut Rng, outline: &Shape, colour: Colour) {
    let [left, top, width, height] = outline.bounds();
    let size = width.min(height);
    let body = rounded(outline, (size / 2).min(5));
    let crown = body
        .intersection(&body.translate(-size / 4, -size / 2))
        .round_corners(1);
    texture.fill(&body, colour);
    texture.fill(&crown, colour.step(1));
    let glint = crown.edge(0, -1).filter(|x, _| x < left + width / 2);
    texture.fill(&glint.translate(1, 1).intersection(&crown), colour.step(2));
    texture.fill(
        &thick_edge(&body, 1, 1 + size / 7).union(&body.edge(1, 0)),
        colour.step(-1),
    );
    let pits =
        dots(&[0, 0, 1, 0, 3, 2]).translate(left + rng.between(2, 2 + width / 2), top + height / 2);
    texture.fill(&pits.intersection(&body.erode(1)), colour.step(-1));
    if size > 10 && rng.one_in(3) {
        texture.fill(&crack(rng, &body), colour.step(-1));
    }
}

/// Draws a rectangular block, which may be carved or cracked.
fn block(texture: &mut Texture, rng: &mut Rng, outline: &Shape, colour: Colour) {
    const CARVINGS: [&[i32]; 3] = [
        &[
            -5, 2, -5, -2, -1, -2, -1, 0, -3, 0, -3, 2, 1, 2, 1, -2, 5, -2, 5, 0, 3, 0, 3, 2, 5, 2,
        ],
        &[-5, 1, -3, -1, -1, 1, 1, -1, 3, 1, 5, -1],
        &[-5, -2, -1, 2, 2, 2, 4, 0, 2, -2, -1, -2, -5, 2, -5, -2],
    ];
    let [left, top, width, height] = outline.bounds();
    let chip = polygon(&[-3, 0, 0, -3, 3, 0, 0, 3]);
    let chip = chip.translate(
        left + rng.pick(&[0, width, 2 * width]),
        top + rng.pick(&[0, height]),
    );
    let body = outline.difference(&chip).round_corners(1);
    texture.fill(&body, colour);
    texture.fill(&body.edge(1, 0).union(&body.edge(0, 1)), colour.step(-1));
    texture.fill(&body.edge(-1, 0).union(&body.edge(0, -1)), colour.step(1));
    let face = body.erode(1);
    let carving = polyline(rng.pick(&CARVINGS)).translate(left + width / 2, top + height / 2);
    if carving.points().all(|(x, y)| face.contains(x, y)) && rng.one_in(3) {
        texture.fill(&carving.translate(0, 1), colour.step(1));
        texture.fill(&carving, colour.step(-1));
    } else if rng.one_in(3) {
        texture.fill(&crack(rng, &body), colour.step(-1));
    } else {
        let (x, y) = (rng.between(1, width / 2), rng.between(1, height - 2));
        let pores = dots(&[0, 0, 1, 0, 2, 0, 4, 2, 5, 2]).translate(left + x, top + y);
        texture.fill(&pores.intersection(&face), colour.step(-1));
    }
}

/// Draws a piece of basalt with three facets.
fn shard(texture: &mut Texture, rng: &mut Rng, outline: &Shape, colour: Colour) {
    let [left, top, width, height] = outline.bounds();
    let body = chamfered(outline);
    let (cx, cy) = (
        left + width / 2 + rng.between(0, width / 4),
        top + height * 2 / 5,
    );
    let cap = body.filter(|x, y| 2 * (cy - y) > (x - cx).abs() - 1);
    let side = body.difference(&cap).filter(|x, _| x > cx);
    texture.fill(&body, colour);
    texture.fill(&side.union(&body.edge(0, 1)), colour.step(-1));
    texture.fill(&cap, colour.step(1));
    texture.fill(
        &body.edge(-1, 0).filter(|_, y| y < top + height * 3 / 4),
        colour.step(1),
    );
    if rng.one_in(4) {
        let fleck = dots(&[0, 0, 0, 1]).translate(cx - 2, cy + 2);
        texture.fill(&fleck.intersection(&body.erode(1)), cyan(4));
    }
}

/// Returns upright columns, each broken into lengths.
fn upright_columns(rng: &mut Rng) -> Vec<Shape> {
    const WIDTH: i32 = 12;
    const LENGTHS: [i32; 3] = [40, 24, 32];
    let mut columns = Vec::new();
    for x in (0..PERIOD).step_by(WIDTH as usize) {
        let mut y = rng.between(0, PERIOD);
        for length in LENGTHS {
            columns.push(rect(x + 5, y, WIDTH, length).without_joint());
            y += length;
        }
    }
    columns
}

/// Draws a length of a six-sided basalt column, which may have glowing specks.
fn column(texture: &mut Texture, rng: &mut Rng, outline: &Shape, colour: Colour) {
    let [left, top, width, height] = outline.bounds();
    let body = outline.round_corners(1);
    texture.paint(&body, |x, _| {
        let across = 4 * (x - left) / width;
        colour.step(i32::from(across == 0) - i32::from(across == 3))
    });
    texture.fill(&body.edge(0, 1), colour.step(-1));
    texture.fill(&body.edge(0, -1), colour.step(1));
    texture.fill(
        &body.edge(0, -1).filter(|x, _| x < left + width / 3),
        colour.step(2),
    );
    let (x, y) = (
        left + width / 3,
        top + rng.between(height / 3, height * 2 / 3),
    );
    let face = body.erode(1);
    if rng.one_in(4) {
        let specks = dots(&[0, 0, 2, 1, 1, 3]).translate(x, y);
        texture.fill(&specks.intersection(&face), glow(3));
    } else if rng.one_in(2) {
        let joint = polyline(&[left, y - 1, x, y, left + width, y - 1]);
        texture.fill(&joint.intersection(&face), colour.step(-1));
    }
}
