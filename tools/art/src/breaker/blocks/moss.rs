//! The moss block, which heals over time.

use super::shades::MOSS;
use super::{WIDTH, face, slab, stamp};
use crate::draw::canvas::Canvas;

const LEAF: &str = "
    ...4443
    ..48773
    .487463
    4874663
    4746653
    446653.
    33333..";

/// How far the moss hangs from the top edge in each column. The pattern repeats.
const FRINGE: [i32; 7] = [2, 3, 3, 2, 1, 2, 1];

/// Returns a mossy block, with a leaf for each of the 1 to 3 hits that it has left.
pub fn moss(hits: usize) -> Canvas {
    let body = MOSS[hits - 1];
    let mut moss = slab(body);
    let fringe = |x: i32| FRINGE[x as usize % FRINGE.len()];
    let hanging = face().filter(|x, y| y <= fringe(x));
    moss.fill(&hanging.translate(0, 1), body.step(-1));
    moss.fill(&hanging, body.step(2));
    moss.fill(
        &face().filter(|x, y| y >= 14 - fringe(x + 3)),
        body.step(-2),
    );
    let first = WIDTH / 2 - 4 * hits as i32;
    for left in (first..).step_by(8).take(hits) {
        stamp(&mut moss, left, 4, LEAF, body);
    }
    moss
}
