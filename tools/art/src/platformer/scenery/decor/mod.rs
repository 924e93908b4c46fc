//! Builds the sheet of sixteen decorations that each Platformer theme has.

pub mod abyss;
mod generators;
pub mod geode;
pub mod grotto;
pub mod ruins;

use super::dual_grid::CELL;
use super::texture::{Texture, black};
use crate::draw::canvas::Canvas;
use crate::draw::shape::rect;
use crate::draw::sprite::sheet_row;
use image::RgbaImage;

/// The decorations of one theme.
pub struct Decor {
    /// Four plants and four hard objects that stand on the ground.
    standing: [Canvas; 8],
    /// Objects that hang from a ceiling.
    hanging: [Canvas; 4],
    /// Objects that are embedded in deep rock.
    buried: [Canvas; 2],
    /// Objects that lie on the floor of a top-down level.
    lying: [Canvas; 2],
}

impl Decor {
    /// Packs the decorations into one row. All are darkened, so that none is mistaken for something
    /// the player can touch.
    pub fn sheet(self) -> RgbaImage {
        let standing = self.standing.map(|canvas| aligned(&canvas, 2).outlined());
        let hanging = self.hanging.map(|canvas| aligned(&canvas, 0).outlined());
        let buried = self.buried.map(|canvas| aligned(&canvas, 1).outlined());
        let lying = self.lying.map(|canvas| aligned(&canvas, 1));
        let mut texture = Texture(sheet_row(
            [&standing[..], &hanging, &buried, &lying].concat(),
        ));
        // Each entry is a first frame, a number of frames and a black overlay's alpha out of 255.
        for (first, count, darkness) in [(0, 12, 30), (12, 2, 135), (14, 2, 60)] {
            let frames = rect(first * CELL, 0, count * CELL, CELL);
            texture.fill(
                &frames.filter(|x, y| texture.get(x, y)[3] > 0),
                black(darkness),
            );
        }
        texture.0
    }
}

/// Returns a frame with `picture` centred horizontally. `halves` aligns it vertically: 0 for top, 1
/// for middle and 2 for bottom.
fn aligned(picture: &Canvas, halves: i32) -> Canvas {
    let [left, top, width, height] = picture.mask().bounds();
    let mut frame = Canvas::sprite(CELL, CELL);
    frame.paste(
        picture,
        (CELL - width) / 2 - left,
        (CELL - height) * halves / 2 - top,
    );
    frame
}
