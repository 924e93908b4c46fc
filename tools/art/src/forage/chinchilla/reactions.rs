//! The poses of the chinchilla's `eat`, `hurt`, `cheer` and `faint` animations, one a frame.
//! Numbers are in pixels, and [`Pose`] describes each field.

use super::face::{
    EYES_DIZZY, EYES_HAPPY, EYES_OPEN, EYES_SCREWED, EYES_WIDE, MOUTH_GASPING, MOUTH_OPEN,
    MOUTH_SHUT, MOUTH_TEETH,
};
use super::limbs::{FOOT_PUSHING, FOOT_RAISED, FOOT_TRAILING, PAW_REACHING, PAW_TUCKED};
use super::pose::{Pose, SIT, curled, streaming};
use super::tails::Tail;

/// What the frames of [`NIBBLE`] share.
const NIBBLE_BASE: Pose = Pose {
    eyes: EYES_HAPPY,
    cheek: Some((1, 12)),
    head: (31, 13),
    paw: (PAW_TUCKED, (43, 36)),
    ..SIT
};

/// The face that the frames of [`HOP`] share.
const HOP_BASE: Pose = Pose {
    eyes: EYES_HAPPY,
    mouth: MOUTH_OPEN,
    whisker_sag: -1,
    ..SIT
};

/// The face that the frames of [`FAINT`] share.
const FAINT_BASE: Pose = Pose {
    eyes: EYES_DIZZY,
    mouth: MOUTH_GASPING,
    whisker_sag: 2,
    ..SIT
};

/// The `eat` animation: a bite, then two chews with stuffed cheeks.
pub const NIBBLE: [Pose; 3] = [
    Pose {
        eyes: EYES_OPEN,
        mouth: MOUTH_OPEN,
        cheek: None,
        head: (32, 13),
        ..NIBBLE_BASE
    },
    Pose {
        tail: curled(1, 0),
        head: (31, 14),
        near_ear: (0, -1),
        whisker_sag: 1,
        ..NIBBLE_BASE
    },
    Pose {
        tail: curled(2, 0),
        mouth: MOUTH_TEETH,
        cheek: Some((0, 13)),
        near_ear: (-3, 1),
        whisker_sag: -1,
        ..NIBBLE_BASE
    },
];

/// The `hurt` animation: startled, then cringing.
pub const HURT: [Pose; 2] = [
    Pose {
        spine: [[30, 29, 12], [35, 26, 11]],
        thigh: [29, 34, 7],
        tail: Tail::Bristling,
        head: (28, 12),
        near_ear: (-1, 0),
        far_ear: (3, 0),
        eyes: EYES_WIDE,
        mouth: MOUTH_GASPING,
        whisker_sag: -2,
        stride: 0,
        foot: (FOOT_RAISED, (30, 42)),
        paw: (PAW_REACHING, (42, 33)),
        ..SIT
    },
    Pose {
        spine: [[28, 33, 11], [37, 33, 11]],
        tail: curled(0, 5),
        head: (29, 18),
        near_ear: (-8, 4),
        far_ear: (-4, 3),
        eyes: EYES_SCREWED,
        mouth: MOUTH_GASPING,
        whisker_sag: 2,
        paw: (PAW_TUCKED, (42, 39)),
        ..SIT
    },
];

/// The `cheer` animation, for a win: crouch, spring, hang in the air.
pub const HOP: [Pose; 3] = [
    Pose {
        spine: [[28, 33, 11], [38, 33, 11]],
        tail: curled(0, 3),
        head: (31, 18),
        near_ear: (-3, 1),
        far_ear: (2, 1),
        mouth: MOUTH_SHUT,
        paw: (PAW_TUCKED, (43, 39)),
        ..HOP_BASE
    },
    Pose {
        spine: [[31, 29, 12], [36, 25, 11]],
        thigh: [30, 33, 6],
        tail: curled(0, -2),
        head: (30, 11),
        near_ear: (-4, 2),
        far_ear: (2, 2),
        stride: 5,
        foot: (FOOT_PUSHING, (30, 37)),
        paw: (PAW_TUCKED, (42, 33)),
        ..HOP_BASE
    },
    Pose {
        spine: [[29, 24, 12], [36, 23, 11]],
        thigh: [29, 29, 6],
        tail: curled(0, -5),
        head: (30, 8),
        near_ear: (-7, 4),
        far_ear: (4, 4),
        stride: 3,
        foot: (FOOT_TRAILING, (27, 35)),
        paw: (PAW_REACHING, (43, 30)),
        ..HOP_BASE
    },
];

/// The end of the `faint` animation, for a loss: toppling, then lying flat.
pub const FAINT: [Pose; 2] = [
    Pose {
        spine: [[27, 32, 11], [38, 33, 11]],
        thigh: [24, 34, 6],
        tail: streaming(34, 3),
        head: (32, 19),
        near_ear: (-5, 1),
        far_ear: (4, 1),
        stride: 5,
        foot: (FOOT_PUSHING, (21, 37)),
        paw: (PAW_TUCKED, (45, 40)),
        stars: &[(20, 8), (39, 3)],
        ..FAINT_BASE
    },
    Pose {
        spine: [[25, 34, 9], [38, 35, 8]],
        thigh: [22, 38, 6],
        tail: streaming(37, -1),
        head: (31, 23),
        near_ear: (-9, 5),
        far_ear: (7, 5),
        stride: 3,
        foot: (FOOT_TRAILING, (22, 40)),
        paw: (PAW_TUCKED, (50, 40)),
        stars: &[(27, 10), (39, 6), (50, 11)],
        ..FAINT_BASE
    },
];
