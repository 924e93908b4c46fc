//! Where each part of the chinchilla is in a frame, in pixels from the frame's top left.

use super::face::{EYES_OPEN, MOUTH_SHUT};
use super::limbs::{FOOT_FLAT, Foot, PAW_TUCKED};
use super::tails::Tail;
use crate::shape::Point;

/// Round things are `[x, y, radius]`.
pub struct Pose {
    /// The rump, then the chest.
    pub spine: [[i32; 3]; 2],
    pub thigh: [i32; 3],
    pub tail: Tail,
    pub head: Point,
    /// How far the ear's tip leans forwards, and how far the ear droops.
    pub near_ear: Point,
    pub far_ear: Point,
    pub eyes: &'static str,
    pub mouth: &'static str,
    /// Where a stuffed cheek sits on the head.
    pub cheek: Option<Point>,
    pub whisker_sag: i32,
    pub foot: (Foot, Point),
    /// How far ahead of the near hind foot the far one is.
    pub stride: i32,
    pub paw: (&'static str, Point),
    pub stars: &'static [Point],
}

pub const fn curled(sway: i32, drop: i32) -> Tail {
    Tail::Curled { sway, drop }
}

pub const fn streaming(root: i32, lift: i32) -> Tail {
    Tail::Streaming { root, lift }
}

/// The pose that the others are variations on.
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
