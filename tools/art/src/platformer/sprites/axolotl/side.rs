//! The axolotl's sprite sheet for side-view levels, with its face turned a little towards the
//! viewer.

use super::{View, bend, movement, reactions};
use crate::draw::canvas::Canvas;

const HEAD: &str = "
    ....pppppppp....
    ..pppppppppppp..
    .pppppppppppppp.
    .p6pppppppppppp.
    p6pppppppppppppp
    pppppppppppppppp
    pp44pppppppppp44
    qppppppppppppppp
    .qppppppppppppq.
    ..qqqpppppppqq..";

const HELMET: &str = "
    ...45544.....
    ..5654432553.
    .45544325ww5.
    .44433325ww5.
    4555444325532";

const BODY: &str = "
    .pppppp.
    ppp6666p
    ppp66666
    qpp66666
    .qqp666.";

const SCARF: &str = "223333332 .....332.";

const TAIL: &str = "
    .qqqq.......
    qqqqqqq.....
    qqpppqqqq...
    .qqppppppppp
    ..rqqqpppppq
    ....rrqqqqq.";

const SIDE: View = View {
    size: (40, 32),
    head: (HEAD, (13, 11)),
    helmet: (HELMET, (15, 7)),
    body: (BODY, (16, 22)),
    tail: (TAIL, (6, 22)),
    wag: |(x, y), swing| (x, y - bend(11 - x, swing)),
    scarf: (SCARF, (16, 21)),
    face: Some([(16, 14), (25, 14), (18, 18)]),
    gills: [
        [((14, 13), 2), ((13, 15), 0), ((14, 18), -1)],
        [((27, 13), 6), ((26, 15), 8), ((25, 18), 9)],
    ],
    shoulders: [(17, 22), (23, 22)],
    hips: [(17, 25), (21, 25)],
    feet: [(17, 27), (22, 27)],
    toes: [1, 1],
    in_profile: true,
};

/// Returns every frame, in the order that `sprites.toml` numbers them.
pub fn frames() -> Vec<Canvas> {
    let moves = [
        &movement::IDLE[..],
        &movement::RUN,
        &movement::JUMP,
        &movement::FALL,
        &movement::GROUND_POUND,
        &reactions::THROW,
        &reactions::HIT,
        &reactions::CHEER,
        &reactions::FAINT,
    ];
    let poses = moves.into_iter().flatten();
    poses.map(|pose| SIDE.frame(pose)).collect()
}
