//! The axolotl seen from high above, going south, north and east.

use super::{View, bend, gaits, reactions};
use crate::canvas::Canvas;
use crate::shape::Point;

const SOUTH: View = View {
    size: (32, 32),
    head: (
        "
        ....pppppppp....
        ..pppppppppppp..
        .pppppppppppppp.
        .pppppppppppppp.
        pppppppppppppppp
        pppppppppppppppp
        pppppppppppppppp
        pppppppppppppppp
        p44pppppppppp44q
        qppppppppppppppq
        .qqpp666666ppqq.
        ...qqqqqqqqqq...",
        (8, 10),
    ),
    helmet: (
        "
        ...455443...
        ..56554433..
        .4565443332.
        .4554222332.
        44442ww52323
        54432ww52333
        .5544222332.",
        (10, 8),
    ),
    body: (
        "
        pppppppp
        pppppppp
        qrrrrrrq
        qp6666pq
        .qqqqqq.",
        (12, 20),
    ),
    tail: (
        "
        ..qq..
        .qppq.
        qpppqq
        qpppqq
        qpppqr
        .qppr.
        .qqqr.
        .qqqr.",
        (13, 2),
    ),
    wag: |(x, y), swing| (x + bend(10 - y, swing), y),
    face: Some([(9, 15), (19, 15), (12, 18)]),
    gills: [
        [((10, 12), 2), ((9, 15), 0), ((9, 18), -1)],
        [((21, 12), 6), ((22, 15), 8), ((22, 18), 9)],
    ],
    shoulders: [(11, 21), (19, 21)],
    hips: [(13, 23), (17, 23)],
    feet: [(13, 25), (17, 25)],
    toes: [-1, 1],
    in_profile: false,
};

const NORTH: View = View {
    head: (
        "
        ....pppppppp....
        ..pppppppppppp..
        .pppppppppppppp.
        pppppppppppppppp
        pppppppppppppppq
        pppppppppppppppq
        qppppppppppppppq
        qppqppppppppqpqq
        .qqppppqpppppqq.
        ...qqqqqqqqqq...",
        (8, 7),
    ),
    helmet: (
        "
        ....5ww5....
        ...422223...
        ..56554433..
        .4565543332.
        .4554543332.
        444445433323
        544334322233
        .5544443332.",
        (10, 5),
    ),
    body: (
        "
        pppppppp
        qrrrrrrq
        pppqqppq
        pppqpppq
        qppqpppq
        .qpqppq.",
        (12, 16),
    ),
    tail: (
        "
        .pqpq.
        .pqpq.
        .pqpq.
        qpqppq
        qpqppq
        qpqppq
        qpppqq
        .qppq.
        ..qq..",
        (13, 20),
    ),
    wag: |(x, y), swing| (x + bend(y + 1, swing), y),
    face: None,
    gills: [
        [((10, 9), 2), ((9, 12), 0), ((10, 14), -2)],
        [((21, 9), 6), ((22, 12), 8), ((21, 14), 10)],
    ],
    shoulders: [(11, 17), (19, 17)],
    hips: [(12, 20), (18, 20)],
    feet: [(11, 22), (19, 22)],
    ..SOUTH
};

const EAST: View = View {
    head: (
        "
        ...pppppppp....
        .pppppppppppp..
        .ppppppppppppp.
        ppppppppppppppp
        ppppppppppppppp
        ppppppppppppppp
        ppppppppppppppp
        ppppppppppppppp
        qpp44pppppppppp
        qppppppppppppqq
        .qqpppp66666qq.
        ...qqqqqqqqq...",
        (12, 9),
    ),
    helmet: (
        "
        ...45544....
        ..5655443443
        .455444325ww
        .454443325ww
        444433332332
        544333322333
        .554444333..",
        (13, 7),
    ),
    body: (
        "
        .pppppppp
        ppppppppp
        pppprrrrr
        qppp6666q
        .qqqqqqq.",
        (12, 19),
    ),
    tail: (
        "
        ..qqqq......
        qqqpppqqq...
        qppppppppppp
        .qpppppppppp
        ..rqqqqqqqqq",
        (3, 19),
    ),
    wag: |(x, y), swing| (x, y - bend(10 - x, swing)),
    face: Some([(16, 14), (23, 13), (18, 17)]),
    gills: [
        [((14, 11), 2), ((13, 13), 0), ((13, 16), -1)],
        [((18, 9), 3), ((22, 10), 5), ((23, 12), 7)],
    ],
    shoulders: [(15, 20), (20, 20)],
    hips: [(14, 22), (18, 22)],
    feet: [(14, 24), (18, 24)],
    toes: [1, 1],
    in_profile: true,
    ..SOUTH
};

pub fn south() -> Vec<Canvas> {
    frames(&SOUTH, (0, 1))
}

pub fn north() -> Vec<Canvas> {
    frames(&NORTH, (0, -1))
}

pub fn east() -> Vec<Canvas> {
    frames(&EAST, (1, 0))
}

/// Whichever way it was going, the axolotl cheers and faints towards the viewer.
fn frames(view: &View, ahead: Point) -> Vec<Canvas> {
    let moves = [
        (view, &gaits::IDLE[..]),
        (view, &gaits::trot(ahead)),
        (view, &reactions::THROW),
        (view, &reactions::HIT),
        (&SOUTH, &reactions::CHEER),
        (&SOUTH, &reactions::FAINT),
    ];
    let draw = |(view, poses): (&View, &[_])| poses.iter().map(|pose| view.frame(pose)).collect();
    moves.map::<_, Vec<_>>(draw).concat()
}
