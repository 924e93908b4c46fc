//! The poses of the owl's wings and tail in each frame, in pixels from the frame's top left.

use super::feathers::Fan;

/// The left wing through one wingbeat, each with how many pixels the body sinks. The right wing is
/// its mirror image.
pub const BEAT: [(Fan, i32); 6] = [
    (
        Fan {
            arm: [[26, 30], [19, 27], [16, 17]],
            tips: &[20, 38, 14, 36, 9, 32, 5, 26, 4, 19, 4, 12, 7, 7, 12, 5],
        },
        2,
    ),
    (
        Fan {
            arm: [[26, 29], [21, 24], [15, 24]],
            tips: &[22, 39, 17, 39, 12, 38, 8, 35, 5, 31, 4, 26, 4, 21, 5, 16],
        },
        1,
    ),
    (
        Fan {
            arm: [[26, 28], [19, 26], [15, 32]],
            tips: &[24, 40, 21, 43, 18, 46, 14, 49, 10, 49, 6, 47, 4, 43, 4, 38],
        },
        -1,
    ),
    (
        Fan {
            arm: [[26, 27], [18, 28], [17, 36]],
            tips: &[25, 40, 23, 44, 22, 49, 19, 53, 15, 54, 11, 51, 9, 47],
        },
        -2,
    ),
    (
        Fan {
            arm: [[26, 28], [20, 23], [15, 26]],
            tips: &[23, 38, 19, 39, 16, 41, 12, 43, 8, 42, 6, 39, 5, 34],
        },
        -1,
    ),
    (
        Fan {
            arm: [[26, 29], [21, 24], [16, 19]],
            tips: &[22, 37, 17, 35, 12, 33, 8, 30, 5, 26, 4, 21, 4, 16],
        },
        1,
    ),
];

/// The left wing held high before a dive, each with how many pixels the body sinks.
pub const HOVER: [(Fan, i32); 2] = [
    (
        Fan {
            arm: [[26, 31], [17, 27], [16, 16]],
            tips: &[19, 38, 13, 35, 8, 30, 5, 23, 4, 16, 5, 9, 10, 4, 17, 4],
        },
        0,
    ),
    (
        Fan {
            arm: [[26, 31], [17, 28], [15, 18]],
            tips: &[19, 39, 13, 37, 8, 33, 4, 27, 4, 20, 4, 13, 7, 7, 13, 5],
        },
        1,
    ),
];

/// The far wing and the near wing in each frame of the dive.
pub const SWEPT: [[Fan; 2]; 2] = [
    [
        Fan {
            arm: [[40, 27], [41, 19], [36, 14]],
            tips: &[28, 22, 24, 17, 21, 12, 20, 7, 23, 4],
        },
        Fan {
            arm: [[35, 31], [33, 22], [25, 19]],
            tips: &[22, 33, 16, 30, 11, 27, 7, 22, 4, 17, 5, 12, 9, 9],
        },
    ],
    [
        Fan {
            arm: [[40, 27], [41, 20], [35, 15]],
            tips: &[28, 23, 23, 18, 19, 14, 18, 9, 20, 6],
        },
        Fan {
            arm: [[35, 31], [33, 23], [25, 20]],
            tips: &[22, 34, 16, 32, 10, 29, 6, 25, 4, 20, 4, 15, 7, 11],
        },
    ],
];

/// The tail during a dive.
pub const TRAILING_TAIL: Fan = Fan {
    arm: [[22, 37], [22, 36], [22, 35]],
    tips: &[10, 45, 7, 41, 6, 37],
};
