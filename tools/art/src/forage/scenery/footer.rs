//! The background of Forage's HUD: a dark bar for text, edged with a woven band.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{gold, red, teal, violet};
use crate::draw::shape::rect;

const WIDTH: i32 = 64;
/// The width of one repeat of the weave.
const MOTIF: usize = 16;

/// Draws one horizontally tiling piece of the bar.
pub fn footer() -> Canvas {
    let mut canvas = Canvas::sprite(WIDTH, 32);
    canvas.fill(&rect(0, 0, WIDTH, 32), violet(0));
    canvas.fill(&rect(0, 1, WIDTH, 5), red(1));
    for left in (0..WIDTH).step_by(MOTIF) {
        canvas.stamp(left, 1, "...4... ..434.. .43.33. ..333.. ...3...", gold);
        canvas.stamp(left + 8, 1, "...5... ..544.. .54.44. ..444.. ...4...", teal);
    }
    for left in (0..=WIDTH).step_by(MOTIF / 2) {
        canvas.stamp(left - 3, 1, "22322 .222. ..... .222. 22322", red);
    }
    canvas
}
