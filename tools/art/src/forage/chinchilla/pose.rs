//! The position of each part of the chinchilla in one frame.

use super::face::{EYES_OPEN, MOUTH_SHUT};
use super::limbs::{FOOT_FLAT, Foot, PAW_TUCKED};
use super::tails::Tail;
use crate::draw::shape::Point;

/// One frame of the chinchilla. Positions are in pixels from the frame's top left, and round parts
/// are `[x, y, radius]`.
pub struct Pose {
    /// The spheres of the rump and the chest.
    pub spine: [[i32; 3]; 2],
    pub thigh: [i32; 3],
    pub tail: Tail,
    pub head: Point,
    /// How many pixels the ear's tip leans forwards, and how many the ear droops.
    pub near_ear: Point,
    pub far_ear: Point,
    pub eyes: &'static str,
    pub mouth: &'static str,
    /// The offset of a stuffed cheek from the head, if it is shown.
    pub cheek: Option<Point>,
    /// How many pixels the whiskers' tips are lowered.
    pub whisker_sag: i32,
    /// The near hind foot and the position of its ankle.
    pub foot: (Foot, Point),
    /// How many pixels the far hind foot is ahead of the near one.
    pub stride: i32,
    /// The ASCII art of the forepaw, and its position.
    pub paw: (&'static str, Point),
    /// The positions of stars around a dizzy head.
    pub stars: &'static [Point],
}

/// Shorthand for [`Tail::Curled`].
pub const fn curled(sway: i32, drop: i32) -> Tail {
    Tail::Curled { sway, drop }
}

/// Shorthand for [`Tail::Streaming`].
pub const fn streaming(root: i32, lift: i32) -> Tail {
    Tail::Streaming { root, lift }
}

/// The default pose, which the others modify.
pub const SIT: Pose = Pose {
    spine: [[31, 30, 13], [38, 31, 12]],
    thigh: [28, 35, 7],
    tail: curled(0, 0),
    head: (31, 13),
    near_ear: (0, 0),
    far_ear: (0, 0),
    eyes: EYES_OPEN,
    mouth: MOUTH_SHUT,
    cheek: None,
    whisker_sag: 0,
    foot: (FOOT_FLAT, (29, 41)),
    stride: 9,
    paw: (PAW_TUCKED, (43, 35)),
    stars: &[],
};
