//! The three kinds of stone: how one piece is lit, and how many pieces make a mass.

use super::corner::{Corner, PERIOD};
use super::lip::{CRUST, Lip, MOSS, SILT};
use super::overgrowth::{patches, studs};
use super::pattern::{chamfered, margin, parted, paving, rounded};
use super::picture::Picture;
use crate::chance::Dice;
use crate::palette::{Ink, cyan, sand, steel, violet};
use crate::shape::{Shape, dots, path, polygon, rect};

/// What a theme's walls are made of.
pub struct Stone {
    /// The colour of a face that is neither lit nor shaded.
    pub ink: Ink,
    /// The same, on top of a wall.
    pub top: Ink,
    /// The least thickness of a stone at an edge, in texels.
    pub thinnest: i32,
    /// Cuts one piece from a blank, and paints it.
    pub dress: fn(&mut Picture, &mut Dice, &Shape, Ink),
    /// The blanks that fill the material.
    pub bond: fn(&mut Dice) -> Vec<Shape>,
    pub lip: Lip,
    /// Adorns a top seen from above, in the inks of the lip.
    pub overgrow: fn(&mut Picture, Corner, &Shape, [Ink; 4]),
}

pub const BOULDERS: Stone = Stone {
    ink: steel(3),
    top: steel(4),
    thinnest: 8,
    dress: boulder,
    bond: |dice| paving(dice, PERIOD, (4, 6)),
    lip: MOSS,
    overgrow: patches,
};

pub const SANDSTONE: Stone = Stone {
    ink: sand(3),
    top: sand(3),
    thinnest: 11,
    dress: block,
    bond: ashlar,
    lip: SILT,
    overgrow: patches,
};

pub const BASALT: Stone = Stone {
    ink: violet(2),
    top: violet(2),
    thinnest: 9,
    dress: shard,
    bond: |dice| paving(dice, PERIOD, (6, 3)),
    lip: CRUST,
    overgrow: studs,
};

impl Stone {
    /// The seamless mass of stones that the tiles are cut from.
    pub fn material(&self, ink: Ink) -> Picture {
        let mut dice = Dice(7);
        let mut material = Picture::square(PERIOD, ink.step(-2));
        for blank in (self.bond)(&mut dice) {
            (self.dress)(&mut material, &mut dice, &blank, ink);
        }
        material
    }
}

/// Courses of long and short blocks.
fn ashlar(dice: &mut Dice) -> Vec<Shape> {
    const COURSE: i32 = 16;
    const LENGTHS: [i32; 4] = [30, 18, 26, 22];
    let mut blocks = Vec::new();
    for (row, mut x) in (0..).zip([3, 17, 38, 9, 27, 46]) {
        let first = dice.between(0, 3) as usize;
        for &length in LENGTHS.iter().cycle().skip(first).take(LENGTHS.len()) {
            blocks.push(parted(&rect(x, row * COURSE + 4, length, COURSE)));
            x += length;
        }
    }
    blocks
}

/// A short crooked line that starts at the top of a shape.
pub fn crack(dice: &mut Dice, shape: &Shape) -> Shape {
    let [left, top, width, height] = shape.bounds();
    let (x, lean) = (
        left + dice.between(width / 4, width * 3 / 4),
        dice.pick(&[-1, 1]),
    );
    let (knee, foot) = (height / 3, height * 2 / 3);
    let line = path(&[0, 0, 2 * lean, knee, lean, knee + 1, 3 * lean, foot]);
    line.shift(x, top).within(shape)
}

/// A water-worn lump.
fn boulder(p: &mut Picture, dice: &mut Dice, blank: &Shape, ink: Ink) {
    let [left, top, width, height] = blank.bounds();
    let size = width.min(height);
    let body = rounded(blank, (size / 2).min(5));
    let crown = body.within(&body.shift(-size / 4, -size / 2)).worn(1);
    p.fill(&body, ink);
    p.fill(&crown, ink.step(1));
    let glint = crown.edge(0, -1).keep(|x, _| x < left + width / 2);
    p.fill(&glint.shift(1, 1).within(&crown), ink.step(2));
    p.fill(
        &margin(&body, 1, 1 + size / 7).plus(&body.edge(1, 0)),
        ink.step(-1),
    );
    let pits =
        dots(&[0, 0, 1, 0, 3, 2]).shift(left + dice.between(2, 2 + width / 2), top + height / 2);
    p.fill(&pits.within(&body.shrink(1)), ink.step(-1));
    if size > 10 && dice.one_in(3) {
        p.fill(&crack(dice, &body), ink.step(-1));
    }
}

/// A squared block, which may be carved or cracked.
fn block(p: &mut Picture, dice: &mut Dice, blank: &Shape, ink: Ink) {
    const CARVINGS: [&[i32]; 3] = [
        &[
            -5, 2, -5, -2, -1, -2, -1, 0, -3, 0, -3, 2, 1, 2, 1, -2, 5, -2, 5, 0, 3, 0, 3, 2, 5, 2,
        ],
        &[-5, 1, -3, -1, -1, 1, 1, -1, 3, 1, 5, -1],
        &[-5, -2, -1, 2, 2, 2, 4, 0, 2, -2, -1, -2, -5, 2, -5, -2],
    ];
    let [left, top, width, height] = blank.bounds();
    let chip = polygon(&[-3, 0, 0, -3, 3, 0, 0, 3]);
    let chip = chip.shift(
        left + dice.pick(&[0, width, 2 * width]),
        top + dice.pick(&[0, height]),
    );
    let body = blank.minus(&chip).worn(1);
    p.fill(&body, ink);
    p.fill(&body.edge(1, 0).plus(&body.edge(0, 1)), ink.step(-1));
    p.fill(&body.edge(-1, 0).plus(&body.edge(0, -1)), ink.step(1));
    let face = body.shrink(1);
    let carving = path(dice.pick(&CARVINGS)).shift(left + width / 2, top + height / 2);
    if carving.points().all(|(x, y)| face.has(x, y)) && dice.one_in(3) {
        p.fill(&carving.shift(0, 1), ink.step(1));
        p.fill(&carving, ink.step(-1));
    } else if dice.one_in(3) {
        p.fill(&crack(dice, &body), ink.step(-1));
    } else {
        let (x, y) = (dice.between(1, width / 2), dice.between(1, height - 2));
        let pores = dots(&[0, 0, 1, 0, 2, 0, 4, 2, 5, 2]).shift(left + x, top + y);
        p.fill(&pores.within(&face), ink.step(-1));
    }
}

/// A splinter of three facets, which meet at a point.
fn shard(p: &mut Picture, dice: &mut Dice, blank: &Shape, ink: Ink) {
    let [left, top, width, height] = blank.bounds();
    let body = chamfered(blank);
    let (cx, cy) = (
        left + width / 2 + dice.between(0, width / 4),
        top + height * 2 / 5,
    );
    let cap = body.keep(|x, y| 2 * (cy - y) > (x - cx).abs() - 1);
    let side = body.minus(&cap).keep(|x, _| x > cx);
    p.fill(&body, ink);
    p.fill(&side.plus(&body.edge(0, 1)), ink.step(-1));
    p.fill(&cap, ink.step(1));
    p.fill(
        &body.edge(-1, 0).keep(|_, y| y < top + height * 3 / 4),
        ink.step(1),
    );
    if dice.one_in(4) {
        let fleck = dots(&[0, 0, 0, 1]).shift(cx - 2, cy + 2);
        p.fill(&fleck.within(&body.shrink(1)), cyan(4));
    }
}
