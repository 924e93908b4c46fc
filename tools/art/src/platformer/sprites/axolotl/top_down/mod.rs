//! The axolotl seen from high above, going south, north and east.

mod east;
mod north;
mod south;

use super::{View, gaits, reactions};
use crate::canvas::Canvas;
use crate::shape::Point;

const SIZE: Point = (32, 32);

pub fn south() -> Vec<Canvas> {
    frames(&south::VIEW, (0, 1))
}

pub fn north() -> Vec<Canvas> {
    frames(&north::VIEW, (0, -1))
}

pub fn east() -> Vec<Canvas> {
    frames(&east::VIEW, (1, 0))
}

/// Whichever way it was going, the axolotl cheers and faints towards the viewer.
fn frames(view: &View, ahead: Point) -> Vec<Canvas> {
    let moves = [
        (view, &gaits::IDLE[..]),
        (view, &gaits::trot(ahead)),
        (view, &reactions::toss(ahead)),
        (view, &reactions::HIT),
        (&south::VIEW, &reactions::CHEER),
        (&south::VIEW, &reactions::FAINT),
    ];
    let mut frames = Vec::new();
    for (view, poses) in moves {
        frames.extend(poses.iter().map(|pose| view.frame(pose)));
    }
    frames
}
