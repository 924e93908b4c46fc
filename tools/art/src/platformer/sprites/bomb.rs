//! The bomb, whose brass band and fuse turn while the light on it stays put.

use super::parts::glint;
use crate::canvas::Canvas;
use crate::palette::{fire, gold, steel};
use crate::shape::{disc, dots, rect};

const MIDDLE: i32 = 8;

pub fn frames() -> [Canvas; 4] {
    [(1, -1), (1, 1), (-1, 1), (-1, -1)].map(|(dx, dy): (i32, i32)| {
        // The pixel so many steps from the middle towards the fuse.
        let out = |steps: i32| {
            (
                MIDDLE + dx * steps + dx.min(0),
                MIDDLE + dy * steps + dy.min(0),
            )
        };
        let ball = disc(MIDDLE, MIDDLE, 5);
        let along = |x: i32, y: i32| dx * (2 * (x - MIDDLE) + 1) + dy * (2 * (y - MIDDLE) + 1);
        let mut frame = Canvas::sprite(16, 16);
        frame.ball(&ball, steel(4));
        frame.fill(&ball.edge(-1, -1), steel(7));
        frame.ball(&ball.keep(|x, y| (-2..=0).contains(&along(x, y))), gold(4));
        frame.fill(&dots(&[6, 5, 5, 6]), steel(8));
        let (x, y) = out(3);
        frame.fill(
            &rect(x, y, 1, 1).plus(&dots(&[x - dx, y, x, y - dy])),
            gold(4),
        );
        let mut frame = frame.outlined();
        let (x, y) = out(4);
        frame.dot(x, y, fire(4));
        glint(&mut frame, out(5), 1);
        frame
    })
}
