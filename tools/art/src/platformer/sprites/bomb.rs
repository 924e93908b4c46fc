//! The Platformer's bomb sprite.

use super::shared::glint;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{fire, gold, steel};
use crate::draw::shape::{disc, dots, rect};

/// The x and y of the frame's centre, in pixels.
const MIDDLE: i32 = 8;

/// Returns the spinning bomb's four 16 x 16 frames, each a quarter turn clockwise from the last.
/// The brass band and the fuse rotate, and the lighting stays fixed.
pub fn frames() -> [Canvas; 4] {
    [(1, -1), (1, 1), (-1, 1), (-1, -1)].map(|(dx, dy): (i32, i32)| {
        // The pixel that is `steps` from the centre towards the fuse.
        let out = |steps: i32| {
            (
                MIDDLE + dx * steps + dx.min(0),
                MIDDLE + dy * steps + dy.min(0),
            )
        };
        let ball = disc(MIDDLE, MIDDLE, 5);
        // A pixel's signed offset from the centre towards the fuse. It is near 0 on the band.
        let along = |x: i32, y: i32| dx * (2 * (x - MIDDLE) + 1) + dy * (2 * (y - MIDDLE) + 1);
        let mut frame = Canvas::sprite(16, 16);
        frame.sphere(&ball, steel(4));
        frame.fill(&ball.edge(-1, -1), steel(7));
        frame.sphere(
            &ball.filter(|x, y| (-2..=0).contains(&along(x, y))),
            gold(4),
        );
        frame.fill(&dots(&[6, 5, 5, 6]), steel(8));
        let (x, y) = out(3);
        frame.fill(
            &rect(x, y, 1, 1).union(&dots(&[x - dx, y, x, y - dy])),
            gold(4),
        );
        let mut frame = frame.outlined();
        let (x, y) = out(4);
        frame.set(x, y, fire(4));
        glint(&mut frame, out(5), 1);
        frame
    })
}
