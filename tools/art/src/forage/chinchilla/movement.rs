//! The poses of the chinchilla's idle and run animations.

use super::face::EYES_SHUT;
use super::limbs::{FOOT_FLAT, FOOT_PUSHING, FOOT_TRAILING, PAW_REACHING, PAW_TUCKED};
use super::pose::{Pose, SIT, curled, streaming};

const INHALE: Pose = Pose {
    spine: [[31, 29, 14], [38, 30, 13]],
    head: (31, 12),
    paw: (PAW_TUCKED, (43, 34)),
    ..SIT
};

/// Four frames of breathing, with the ears and tail one frame behind, then a blink and an ear
/// twitch.
pub const IDLE: [Pose; 6] = [
    SIT,
    Pose {
        tail: curled(1, -1),
        near_ear: (0, 1),
        far_ear: (0, 1),
        ..INHALE
    },
    Pose {
        tail: curled(2, 0),
        whisker_sag: -1,
        ..INHALE
    },
    Pose {
        tail: curled(1, 1),
        near_ear: (0, -1),
        far_ear: (0, -1),
        ..SIT
    },
    Pose {
        tail: curled(1, 0),
        eyes: EYES_SHUT,
        near_ear: (-5, 1),
        whisker_sag: 1,
        ..SIT
    },
    Pose {
        near_ear: (1, 0),
        far_ear: (3, 1),
        ..SIT
    },
];

/// The run cycle: push off, stretch, float, reach, land, gather.
pub const RUN: [Pose; 6] = [
    Pose {
        spine: [[29, 29, 12], [38, 26, 11]],
        thigh: [25, 35, 6],
        tail: streaming(33, 0),
        head: (32, 12),
        near_ear: (-5, 1),
        far_ear: (-2, 1),
        whisker_sag: 1,
        stride: 5,
        foot: (FOOT_PUSHING, (22, 37)),
        paw: (PAW_TUCKED, (44, 33)),
        ..SIT
    },
    Pose {
        spine: [[27, 26, 11], [40, 23, 10]],
        thigh: [23, 31, 6],
        tail: streaming(27, -3),
        head: (32, 10),
        near_ear: (-8, 3),
        far_ear: (-5, 2),
        whisker_sag: 2,
        stride: 3,
        foot: (FOOT_TRAILING, (20, 36)),
        paw: (PAW_TUCKED, (46, 31)),
        ..SIT
    },
    Pose {
        spine: [[28, 22, 11], [39, 23, 11]],
        thigh: [24, 28, 6],
        tail: streaming(24, 0),
        head: (32, 11),
        near_ear: (-6, 2),
        far_ear: (-3, 1),
        stride: 3,
        foot: (FOOT_TRAILING, (21, 33)),
        paw: (PAW_REACHING, (44, 32)),
        ..SIT
    },
    Pose {
        spine: [[29, 24, 12], [38, 28, 10]],
        thigh: [25, 29, 6],
        tail: streaming(24, 3),
        head: (32, 15),
        near_ear: (-3, -1),
        far_ear: (-1, -1),
        whisker_sag: -1,
        stride: 5,
        foot: (FOOT_PUSHING, (24, 33)),
        paw: (PAW_REACHING, (42, 37)),
        ..SIT
    },
    Pose {
        spine: [[28, 32, 11], [40, 33, 10]],
        thigh: [28, 37, 6],
        tail: streaming(33, 6),
        head: (32, 19),
        near_ear: (0, 0),
        far_ear: (3, 1),
        whisker_sag: -1,
        foot: (FOOT_FLAT, (28, 41)),
        paw: (PAW_TUCKED, (44, 40)),
        ..SIT
    },
    Pose {
        spine: [[30, 31, 13], [36, 32, 11]],
        thigh: [30, 36, 7],
        tail: streaming(35, 3),
        head: (31, 16),
        near_ear: (-2, 2),
        far_ear: (1, 2),
        whisker_sag: 1,
        foot: (FOOT_FLAT, (29, 41)),
        paw: (PAW_TUCKED, (42, 37)),
        ..SIT
    },
];
