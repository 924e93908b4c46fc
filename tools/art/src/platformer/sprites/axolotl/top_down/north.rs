//! ASCII art of the axolotl in top-down levels, facing away from the viewer.

use super::super::{View, bend};

const HEAD: &str = "
    ....pppppppp....
    ..pppppppppppp..
    .6ppppppppppppp.
    p6pppppppppppppp
    pppppppppppppppq
    pppppppppppppppq
    pppppppppppppppq
    qpppppppppppppqq
    .qqpppppppppqqq.
    ...qqqqqqqqqq...";

const HELMET: &str = "
    ....5ww5....
    ...422223...
    ..56554433..
    .4565543332.
    .4554543332.
    444445433323
    544334322233
    .5544443332.";

const BODY: &str = "
    pppppppp
    pppppppq
    pppppppq
    qppqqppq
    .qpqqpq.";

const SCARF: &str = "23344332 ...33... ..3..2..";

const TAIL: &str = "
    .qppq.
    .qppq.
    .qppr.
    qqppqr
    qqppqr
    qqppqr
    .qpqr.
    ..qq..";

/// The body parts and their rest positions.
pub const VIEW: View = View {
    size: super::SIZE,
    head: (HEAD, (8, 7)),
    helmet: (HELMET, (10, 5)),
    body: (BODY, (12, 17)),
    scarf: (SCARF, (12, 17)),
    tail: (TAIL, (13, 21)),
    wag: |(x, y), swing| (x + bend(y + 2, swing), y),
    face: None,
    gills: [
        [((9, 9), 2), ((9, 12), 0), ((9, 15), -1)],
        [((22, 9), 6), ((22, 12), 8), ((22, 15), 9)],
    ],
    shoulders: [(11, 16), (19, 16)],
    hips: [(12, 20), (18, 20)],
    feet: [(11, 22), (19, 22)],
    toes: [-1, 1],
    in_profile: false,
};
