//! How the axolotl holds itself in one frame, whichever side it is seen from.

use super::face::{self, Face};
use crate::shape::Point;

pub struct Pose {
    /// How far the body is from where it rests, the head from the body, and so the helmet.
    pub body: Point,
    pub head: Point,
    pub helmet: Point,
    pub face: Face,
    /// How far each gill of a side is raised, from the top one down, in sixteenths of a turn.
    pub gills: [i32; 3],
    /// How far the tip of the tail is swung.
    pub tail: i32,
    /// From the shoulders, the left of the picture first.
    pub hands: [Point; 2],
    /// From where they stand, the left of the picture first.
    pub feet: [Point; 2],
    /// Stars, and the tops of streaks of speed, from the middle of the frame's top edge.
    pub stars: &'static [Point],
    pub streaks: &'static [Point],
}

pub const REST: Pose = Pose {
    body: (0, 0),
    head: (0, 0),
    helmet: (0, 0),
    face: face::CONTENT,
    gills: [0; 3],
    tail: 0,
    hands: [(-1, 2), (1, 2)],
    feet: [(0, 0); 2],
    stars: &[],
    streaks: &[],
};
