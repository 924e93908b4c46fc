//! The poses of the axolotl's throw, hit, cheer and faint animations.

use super::face;
use super::pose::{Pose, REST};
use crate::draw::shape::Point;

/// The throw in side view: wind up, release, follow through.
pub const THROW: [Pose; 3] = [
    Pose {
        face: face::RESOLUTE,
        body: (-1, 0),
        head: (-1, 0),
        gills: [0, 1, 1],
        tail: -1,
        hands: [(-5, 0), (2, 0)],
        ..REST
    },
    Pose {
        face: face::EAGER,
        body: (1, 0),
        head: (1, 1),
        gills: [0, 0, -1],
        tail: 3,
        hands: [(-3, 1), (6, 0)],
        feet: [(-1, -1), (1, 0)],
        ..REST
    },
    Pose {
        head: (1, 1),
        gills: [0, 1, 0],
        tail: 2,
        hands: [(-2, 2), (4, 2)],
        ..REST
    },
];

/// Returns the top-down throw in the unit direction `ahead`.
pub fn top_down_throw(ahead: Point) -> [Pose; 3] {
    let stages = [
        (face::RESOLUTE, -1, -2),
        (face::EAGER, 1, 4),
        (face::CONTENT, 0, 2),
    ];
    stages.map(|(face, lean, reach)| Pose {
        face,
        body: (ahead.0 * lean, ahead.1 * lean),
        gills: [0, -lean, -lean],
        tail: 2 * lean,
        hands: [(-2, 1), (1 + ahead.0 * reach, 1 + ahead.1 * reach)],
        ..REST
    })
}

/// Two frames of being knocked back.
pub const HIT: [Pose; 2] = [
    Pose {
        face: face::WINCING,
        body: (-1, -1),
        helmet: (-1, -2),
        gills: [1, 1, 0],
        tail: 3,
        hands: [(-4, 0), (4, 0)],
        feet: [(2, -1), (3, -3)],
        ..REST
    },
    Pose {
        face: face::WINCING,
        body: (-1, 0),
        head: (0, 1),
        helmet: (0, -1),
        gills: [0, 0, -1],
        tail: 1,
        hands: [(-2, 1), (3, 1)],
        feet: [(0, 0), (1, -1)],
        ..REST
    },
];

/// Four frames of a jump for joy.
pub const CHEER: [Pose; 4] = [
    Pose {
        face: face::DELIGHTED,
        body: (0, 1),
        head: (0, 1),
        gills: [0, 0, 0],
        hands: [(-2, 1), (2, 1)],
        ..REST
    },
    Pose {
        face: face::DELIGHTED,
        body: (0, -2),
        gills: [0, 0, -1],
        tail: -2,
        hands: [(-5, -1), (4, -1)],
        feet: [(0, -1), (0, -1)],
        ..REST
    },
    Pose {
        face: face::DELIGHTED,
        body: (0, -3),
        gills: [0, 1, 1],
        tail: 1,
        hands: [(-6, -1), (5, -1)],
        feet: [(-2, -4), (2, -4)],
        ..REST
    },
    Pose {
        face: face::DELIGHTED,
        body: (0, -1),
        helmet: (0, -2),
        gills: [1, 2, 2],
        tail: 3,
        hands: [(-5, 0), (4, 0)],
        feet: [(-1, -1), (1, -1)],
        stars: &[(-13, 2), (12, 2)],
        ..REST
    },
];

/// Four frames of collapsing.
pub const FAINT: [Pose; 4] = [
    Pose {
        face: face::DAZED,
        head: (-1, 0),
        helmet: (0, -2),
        gills: [0, 1, 1],
        tail: 2,
        hands: [(-4, 0), (4, 0)],
        ..REST
    },
    Pose {
        face: face::DAZED,
        body: (0, 1),
        head: (1, 0),
        helmet: (1, -2),
        gills: [0, 0, 0],
        tail: 1,
        feet: [(1, 0), (2, 0)],
        stars: &[(-7, 3), (9, 3)],
        ..REST
    },
    Pose {
        face: face::DAZED,
        body: (0, 2),
        head: (1, 2),
        helmet: (1, -1),
        gills: [-1, -1, 0],
        tail: 2,
        feet: [(4, 0), (5, -1)],
        stars: &[(-4, 7), (9, 6)],
        ..REST
    },
    Pose {
        face: face::DAZED,
        body: (0, 2),
        head: (1, 4),
        helmet: (1, 1),
        gills: [-1, -1, 0],
        hands: [(-4, 3), (6, 3)],
        feet: [(-3, 0), (5, 0)],
        stars: &[(-5, 11), (2, 8), (9, 11)],
        ..REST
    },
];
