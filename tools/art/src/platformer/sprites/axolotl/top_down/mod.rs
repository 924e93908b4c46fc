//! The axolotl's sprite sheets for top-down levels. The game flips `east` to face west.

mod east;
mod north;
mod south;

use super::{View, movement, reactions};
use crate::draw::canvas::Canvas;
use crate::draw::shape::Point;

const SIZE: Point = (32, 32);

/// Returns the frames facing the viewer.
pub fn south() -> Vec<Canvas> {
    frames(&south::VIEW, (0, 1))
}

/// Returns the frames facing away from the viewer.
pub fn north() -> Vec<Canvas> {
    frames(&north::VIEW, (0, -1))
}

/// Returns the frames facing right.
pub fn east() -> Vec<Canvas> {
    frames(&east::VIEW, (1, 0))
}

/// Returns the idle, walk, throw, hit, cheer and faint frames. The last two always face the viewer.
fn frames(view: &View, ahead: Point) -> Vec<Canvas> {
    let moves = [
        (view, &movement::IDLE[..]),
        (view, &movement::top_down_walk(ahead)),
        (view, &reactions::top_down_throw(ahead)),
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
