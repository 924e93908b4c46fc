//! The Breaker's bat (paddle) of wood and brass, and its attachments.

use super::from_ascii_cropped;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, fire, glow, gold, violet, wood};
use crate::draw::shape::{dots, polyline, rect};

/// The colour of each row of the bat, from top to bottom.
const SECTION: [Colour; 12] = [
    gold(1),
    gold(6),
    gold(5),
    gold(3),
    wood(1),
    wood(6),
    wood(4),
    wood(4),
    wood(2),
    gold(4),
    gold(2),
    gold(0),
];

const LEFT_CAP: &str = "
    ..111...
    .16666..
    1665556.
    16422451
    15256251
    15253241
    15423241
    14444341
    .1333231
    ..012231
    ....032.
    ....000.";

const RIGHT_CAP: &str = "
    ...111..
    ..66650.
    .6555540
    16422430
    15256230
    15253230
    15232430
    15344320
    1423320.
    142200..
    .320....
    .000....";

const SETTING: &str = "
    ............
    ...111111...
    ..16665540..
    .165....430.
    .16......30.
    .16......30.
    .15......20.
    .15......20.
    .144....320.
    ..04332220..
    ...000000...
    ............";

const LAMP: &str = "
    .2222.
    244332
    244332
    233332
    233322
    .2222.";

const CANNON: &str = "
    .111111.
    16655430
    .122220.
    .165430.
    .165430.
    .165430.
    16554320
    15443320
    .000000.";

const FLASHES: [&str; 3] = [
    "..6776.. 56777765 .567765. ..5665..",
    "5..66..5 ...55... .4....4.",
    "..3..3..",
];

/// Returns the bat's three slices: the left cap, the middle and the right cap.
pub fn pieces() -> Vec<Canvas> {
    let piece = |cap: &str, rail_from: i32, rail_width: i32| {
        let mut piece = Canvas::sprite(8, 14);
        let rail = rect(rail_from, 0, rail_width, SECTION.len() as i32);
        piece.paint(&rail, |_, y| SECTION[y as usize]);
        piece.stamp(0, 0, cap, gold);
        piece
    };
    vec![
        piece(LEFT_CAP, 5, 3),
        piece("", 0, 8),
        piece(RIGHT_CAP, 0, 3),
    ]
}

/// Returns four frames of the pulsing jewel on the bat.
pub fn jewel() -> Vec<Canvas> {
    let frame = |brightness: i32| {
        let mut lamp = from_ascii_cropped(LAMP, glow);
        let inner = lamp.mask().erode(2 - brightness.min(2));
        lamp.shade(&inner, brightness.min(1));
        lamp.set(1, 1, glow(5));
        let mut jewel = from_ascii_cropped(SETTING, gold);
        jewel.paste(&lamp, 3, 3);
        jewel
    };
    [0, 1, 2, 1].map(frame).into()
}

/// Returns the gun at rest, then three frames of firing.
pub fn gun() -> Vec<Canvas> {
    let frame = |(recoil, flash): (i32, &str)| {
        let mut gun = Canvas::sprite(8, 14);
        gun.stamp(0, 4 + recoil, CANNON, gold);
        gun.stamp(0, 10, "16554320 15443320 .000000.", gold);
        gun.stamp(0, recoil.max(1) - 1, flash, fire);
        gun
    };
    [(0, ""), (1, FLASHES[0]), (1, FLASHES[1]), (0, FLASHES[2])]
        .map(frame)
        .into()
}

/// Returns four frames of the electric arc on a magnetic bat.
pub fn magnet() -> Vec<Canvas> {
    const ARCS: [&[i32]; 4] = [
        &[0, 3, 1, 2, 3, 2, 5, 3, 8, 3],
        &[0, 3, 2, 3, 3, 2, 5, 2, 6, 3, 8, 3],
        &[0, 3, 4, 3, 5, 2, 7, 2, 8, 3],
        &[0, 2, 1, 2, 2, 3, 6, 3, 7, 2, 8, 2],
    ];
    let frame = |(i, arc): (i32, &[i32])| {
        let mut crackle = Canvas::sprite(8, 6);
        let haze = |_, y: i32| violet(4).with_alpha(28 * y as u8);
        crackle.paint(&rect(0, 1, 8, 5), haze);
        crackle.fill(&polyline(arc).translate(0, 1), violet(4));
        crackle.fill(&polyline(arc), blue(5));
        crackle.fill(&dots(&[i * 3 % 8, 0]), blue(6).with_alpha(160));
        crackle
    };
    (0..).zip(ARCS).map(frame).collect()
}
