//! ASCII art of the axolotl in top-down levels, facing the viewer.

use super::super::{View, bend};

const HEAD: &str = "
    ....pppppppp....
    ..pppppppppppp..
    .pppppppppppppp.
    .6ppppppppppppp.
    p6pppppppppppppp
    pppppppppppppppp
    pppppppppppppppp
    pppppppppppppppp
    p44pppppppppp44q
    qppppppppppppppq
    .qppppppppppppq.
    ...qqppppppqq...";

const HELMET: &str = "
    ...455443...
    ..56554433..
    .4565443332.
    .4552552332.
    44425ww52323
    54425ww52233
    .5542552332.";

const BODY: &str = "
    pppppppp
    pp6666pq
    pp6666pq
    qp6666pq
    .qq66qq.";

const SCARF: &str = ".333322. ...32...";

const TAIL: &str = "
    ......qqq.
    ...qqqqpqq
    qqqqppppqr
    pppppppqr.
    rqqqqqrr..";

/// The body parts and their rest positions.
pub const VIEW: View = View {
    size: super::SIZE,
    head: (HEAD, (8, 8)),
    helmet: (HELMET, (10, 5)),
    body: (BODY, (12, 20)),
    scarf: (SCARF, (12, 20)),
    tail: (TAIL, (19, 20)),
    wag: |(x, y), swing| (x, y - bend(x, swing) / 2),
    face: Some([(9, 13), (19, 13), (12, 17)]),
    gills: [
        [((9, 10), 2), ((9, 13), 0), ((9, 16), -1)],
        [((22, 10), 6), ((22, 13), 8), ((22, 16), 9)],
    ],
    shoulders: [(12, 20), (18, 20)],
    hips: [(13, 23), (17, 23)],
    feet: [(13, 24), (17, 24)],
    toes: [-1, 1],
    in_profile: false,
};
