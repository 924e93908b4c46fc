//! The moss block, which heals over time.

use super::shades::MOSS;
use super::{WIDTH, face, slab, stamp};
use crate::draw::canvas::Canvas;
use crate::draw::shape::{disc, dots, pairs};

const CLOVER: &str = "
    ..88..
    .3873.
    883387
    873376
    .3.23.";

/// The centres of the cushions of moss, from back to front. Damaged moss has only the last ones.
const CUSHIONS: [i32; 30] = [
    9, 4, 21, 4, 15, 3, 12, 9, 19, 9, 3, 4, 27, 4, 5, 9, 25, 9, 15, 14, 9, 13, 21, 13, 3, 13, 27,
    13, 15, 15,
];

/// Returns cushions of moss, with a clover for each of the 1 to 3 hits that it has left.
pub fn moss(hits: usize) -> Canvas {
    let body = MOSS[hits - 1];
    let mut moss = slab(body);
    let pits = dots(&[6, 4, 7, 4, 10, 7, 20, 3, 21, 3, 24, 6, 25, 6, 4, 7, 13, 3]);
    moss.fill(&pits, body.step(-2));
    for &(x, y) in &pairs(&CUSHIONS)[[9, 5, 0][hits - 1]..] {
        let cushion = disc(x, y, 4);
        let fringe = cushion.edge(0, -1).filter(|x, y| (x + y) % 3 != 0);
        let mut fill = |shape, steps| moss.fill(&face().intersection(shape), body.step(steps));
        let (shaded, lit) = (cushion.edge(1, 1), cushion.edge(-1, -2));
        fill(&cushion, 0);
        fill(&lit, 1);
        fill(&fringe, 2);
        fill(&shaded, -2);
    }
    let first = WIDTH / 2 + 1 - 4 * hits as i32;
    for left in (first..).step_by(8).take(hits) {
        stamp(&mut moss, left, 5, CLOVER, body);
    }
    moss
}
