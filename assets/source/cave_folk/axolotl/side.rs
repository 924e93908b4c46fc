//! The axolotl seen from the side, with its face turned a little to the viewer.

use super::{View, bend, gaits, reactions};
use crate::canvas::Canvas;

const HEAD: &str = "
    ....pppppppp....
    ..pppppppppppp..
    .pppppppppppppp.
    .pppppppppppppp.
    pppppppppppppppp
    pppppppppppppppp
    ppp44pppppppppp4
    qppppppppppppppq
    .qqpppp666666pq.
    ...qqqqqqqqqq...";

const HELMET: &str = "
    ...45544.443.
    ..56544325ww3
    .455443325ww3
    .44433332332.
    4555444433332";

const BODY: &str = "
    .qrrrrrr.
    .ppp6666q
    pppp66666
    pppp66666
    qppp6666q
    .qqqqqqq.";

const TAIL: &str = "
    ..qqqq......
    qqqpppqqq...
    qppppppppqq.
    .qpppppppppp
    ..qqpppppppp
    ...rqqqqqqqq";

const SIDE: View = View {
    size: (40, 32),
    head: (HEAD, (13, 11)),
    helmet: (HELMET, (15, 7)),
    body: (BODY, (16, 21)),
    tail: (TAIL, (6, 21)),
    wag: |(x, y), swing| (x, y - bend(11 - x, swing)),
    face: Some([(16, 14), (25, 14), (19, 17)]),
    gills: [
        [((14, 13), 2), ((13, 15), 0), ((14, 18), -1)],
        [((26, 14), 6), ((26, 16), 8), ((25, 18), 9)],
    ],
    shoulders: [(18, 22), (23, 22)],
    hips: [(17, 25), (21, 25)],
    feet: [(17, 27), (22, 27)],
    toes: [1, 1],
    in_profile: true,
};

pub fn frames() -> Vec<Canvas> {
    let moves = [
        &gaits::IDLE[..],
        &gaits::RUN,
        &gaits::JUMP,
        &gaits::FALL,
        &gaits::PLUNGE,
        &reactions::THROW,
        &reactions::HIT,
        &reactions::CHEER,
        &reactions::FAINT,
    ];
    let poses = moves.into_iter().flatten();
    poses.map(|pose| SIDE.frame(pose)).collect()
}
