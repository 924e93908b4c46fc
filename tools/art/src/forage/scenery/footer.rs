//! The bar under the playing field: a dark plate for text, edged with a woven band.

use crate::canvas::Canvas;
use crate::palette::{gold, red, teal, violet};
use crate::shape::rect;

const WIDTH: i32 = 64;
/// The width of one repeat of the weave.
const MOTIF: usize = 16;

pub fn footer() -> Canvas {
    let mut c = Canvas::sprite(WIDTH, 32);
    c.fill(&rect(0, 0, WIDTH, 32), violet(0));
    c.fill(&rect(0, 1, WIDTH, 5), red(1));
    for left in (0..WIDTH).step_by(MOTIF) {
        c.stamp(left, 1, "...4... ..434.. .43.33. ..333.. ...3...", gold);
        c.stamp(left + 8, 1, "...5... ..544.. .54.44. ..444.. ...4...", teal);
    }
    for left in (0..=WIDTH).step_by(MOTIF / 2) {
        c.stamp(left - 3, 1, "22322 .222. ..... .222. 22322", red);
    }
    c
}
