//! The poses of the axolotl's idle, run, jump, fall and ground-pound animations.

use super::face;
use super::pose::{Pose, REST};
use crate::draw::shape::Point;

const fn breath(sink: i32, gills: [i32; 3], tail: i32) -> Pose {
    Pose {
        head: (0, sink),
        gills,
        tail,
        ..REST
    }
}

/// Four frames of breathing, then the first again with a blink.
pub const IDLE: [Pose; 5] = [
    REST,
    breath(0, [0, 0, 1], 1),
    breath(1, [0, 1, 1], 2),
    breath(1, [0, 1, 0], 1),
    Pose {
        face: face::BLINKING,
        ..REST
    },
];

/// Returns one pose of the run. The hands swing opposite to the feet, and the gills and tail lag
/// behind the bounce.
const fn stride(sink: i32, flap: i32, swing: i32, feet: [Point; 2]) -> Pose {
    Pose {
        body: (0, sink),
        head: (1, 0),
        gills: [0, if sink == 0 { flap } else { 0 }, flap],
        tail: flap + 2,
        hands: [(swing, 1), (1 - swing / 2, 1)],
        feet,
        ..REST
    }
}

/// The run cycle in side view. The feet land in frames 0 and 4.
pub const RUN: [Pose; 8] = [
    stride(0, 1, -3, [(6, 0), (-8, -1)]),
    stride(1, 0, -2, [(3, 0), (-6, -1)]),
    stride(0, 0, 0, [(-1, 0), (1, -1)]),
    stride(-1, 1, 2, [(-4, -1), (4, -2)]),
    stride(0, 1, 3, [(-4, -1), (2, 0)]),
    stride(1, 0, 2, [(-2, -1), (0, 0)]),
    stride(0, 0, 0, [(4, -1), (-5, 0)]),
    stride(-1, 1, -2, [(7, -2), (-8, -1)]),
];

/// Returns the top-down walk cycle in the unit direction `ahead`. The feet land in frames 0 and 3.
pub fn top_down_walk(ahead: Point) -> [Pose; 6] {
    let steps = [(2, 1), (1, 0), (-1, -1), (-2, 1), (-1, 0), (1, -1)];
    steps.map(|(reach, sink): Point| {
        let (x, y) = (ahead.0 * reach, ahead.1 * reach / 2);
        Pose {
            body: (0, sink.min(0)),
            head: (0, sink.max(0)),
            gills: [0, sink.max(0), sink.max(0)],
            tail: reach * 3 / 2,
            hands: [(-1 - x, 1 - y), (1 + x, 1 + y)],
            feet: [(x, y + sink.min(0)), (-x, -y + sink.min(0))],
            ..REST
        }
    })
}

/// Two frames of rising.
pub const JUMP: [Pose; 2] = [
    Pose {
        face: face::EAGER,
        body: (0, -1),
        gills: [0, 0, -1],
        tail: -3,
        hands: [(-2, 2), (4, -1)],
        feet: [(-1, 0), (-1, -1)],
        ..REST
    },
    Pose {
        face: face::EAGER,
        gills: [0, 0, -1],
        tail: -1,
        hands: [(-3, 1), (4, 0)],
        feet: [(-2, 0), (2, -2)],
        ..REST
    },
];

/// Two frames of falling.
pub const FALL: [Pose; 2] = [
    Pose {
        face: face::STARTLED,
        helmet: (0, -1),
        gills: [1, 2, 1],
        tail: 2,
        hands: [(-4, 0), (4, 0)],
        feet: [(0, -1), (2, 0)],
        ..REST
    },
    Pose {
        face: face::STARTLED,
        helmet: (0, -1),
        gills: [0, 1, 1],
        tail: 3,
        hands: [(-4, -1), (4, -1)],
        feet: [(-1, 0), (2, -1)],
        ..REST
    },
];

/// Two frames of dropping seat first, with the feet kicked out and speed lines.
pub const GROUND_POUND: [Pose; 2] = [
    Pose {
        face: face::RESOLUTE,
        body: (0, 2),
        helmet: (0, -1),
        gills: [2, 2, 2],
        tail: 5,
        hands: [(2, 1), (3, -1)],
        feet: [(8, -1), (5, -3)],
        streaks: &[(-13, 9), (-8, 1), (10, 2), (14, 15)],
        ..REST
    },
    Pose {
        face: face::RESOLUTE,
        body: (0, 2),
        helmet: (0, -1),
        gills: [1, 2, 2],
        tail: 4,
        hands: [(2, 1), (3, -1)],
        feet: [(8, -2), (5, -4)],
        streaks: &[(-13, 3), (-16, 16), (8, 1), (14, 7)],
        ..REST
    },
];
