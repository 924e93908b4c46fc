//! The axolotl's pose in one frame, independent of the direction it is seen from.

use super::face::{self, Face};
use crate::draw::shape::Point;

/// Offsets of the body parts from their rest positions, in pixels.
pub struct Pose {
    /// The offset of the body. The head's offset is added to it, and the helmet's to both.
    pub body: Point,
    pub head: Point,
    pub helmet: Point,
    pub face: Face,
    /// How far each gill of a side is raised, from the top one down, in sixteenths of a turn.
    pub gills: [i32; 3],
    /// How many pixels the tip of the tail is swung.
    pub tail: i32,
    /// The offset of each hand from its shoulder, the one on the picture's left first.
    pub hands: [Point; 2],
    /// The offset of each foot, the one on the picture's left first.
    pub feet: [Point; 2],
    /// The positions of stars, relative to the middle of the frame's top edge.
    pub stars: &'static [Point],
    /// The tops of speed lines, relative to the same point.
    pub streaks: &'static [Point],
}

/// The default pose, which the others modify.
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
