//! Ornaments, sixteen to a theme: four plants and four hard things that stand, four things that
//! hang, two that are set in deep rock and two that lie on the floor seen from above.

pub mod geode;
pub mod grotto;
mod growth;
pub mod ruins;

use super::corner::CELL;
use super::picture::{Picture, night};
use crate::canvas::Canvas;
use crate::grid::row;
use crate::shape::rect;
use image::RgbaImage;

pub struct Decor {
    standing: [Canvas; 8],
    hanging: [Canvas; 4],
    buried: [Canvas; 2],
    lying: [Canvas; 2],
}

impl Decor {
    /// One row of frames. All are a little veiled, so that none is taken for something to touch.
    pub fn sheet(self) -> RgbaImage {
        let standing = self.standing.map(|c| placed(&c, 2).outlined());
        let hanging = self.hanging.map(|c| placed(&c, 0).outlined());
        let buried = self.buried.map(|c| placed(&c, 1).outlined());
        let lying = self.lying.map(|c| placed(&c, 1));
        let mut p = Picture(row([&standing[..], &hanging, &buried, &lying].concat()));
        for (first, count, veil) in [(0, 12, 30), (12, 2, 135), (14, 2, 60)] {
            let frames = rect(first * CELL, 0, count * CELL, CELL);
            p.fill(&frames.keep(|x, y| p.get(x, y)[3] > 0), night(veil));
        }
        p.0
    }
}

/// A frame with the picture centred across it, and so many `halves` of the spare height above it.
fn placed(picture: &Canvas, halves: i32) -> Canvas {
    let [left, top, width, height] = picture.painted().bounds();
    let mut frame = Canvas::sprite(CELL, CELL);
    frame.paste(
        picture,
        (CELL - width) / 2 - left,
        (CELL - height) * halves / 2 - top,
    );
    frame
}
