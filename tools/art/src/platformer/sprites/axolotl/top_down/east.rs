//! ASCII art of the axolotl in top-down levels, facing right.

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
    ppp44ppppppppppp
    qppppppppppppppp
    .qppppppppppppq.
    ...qqqpppppqq...";

const HELMET: &str = "
    ...45544....
    ..56554432..
    .45654432553
    .45544325ww5
    444433325ww5
    544333322553
    .5544443332.";

const BODY: &str = "
    pppppppp
    pppppppp
    pppp6666
    qppp666p
    .qqqqqq.";

const SCARF: &str = "22333333 .....32.";

const TAIL: &str = "
    .qqqq......
    qqqqqqqq...
    qqpppppppp.
    .qqqppppppp
    ..rrqqqqqqq";

/// The body parts and their rest positions.
pub const VIEW: View = View {
    size: super::SIZE,
    head: (HEAD, (9, 8)),
    helmet: (HELMET, (11, 5)),
    body: (BODY, (12, 19)),
    scarf: (SCARF, (12, 20)),
    tail: (TAIL, (3, 20)),
    wag: |(x, y), swing| (x, y - bend(9 - x, swing)),
    face: Some([(13, 13), (21, 13), (15, 17)]),
    gills: [
        [((10, 10), 2), ((9, 13), 0), ((10, 16), -1)],
        [((22, 10), 6), ((22, 13), 8), ((21, 16), 9)],
    ],
    shoulders: [(13, 20), (19, 20)],
    hips: [(13, 23), (17, 23)],
    feet: [(13, 24), (18, 24)],
    toes: [1, 1],
    in_profile: true,
};
