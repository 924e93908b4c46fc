//! One feathery gill, pointing any of sixteen ways.

use crate::canvas::Canvas;
use crate::grid::{moved, part};
use crate::palette::red;
use crate::shape::Point;

/// A gill that points left, a little higher, and half way to straight up; each with its root.
const FRONDS: [(&str, Point); 3] = [
    (
        "
        .4.4...
        .44444.
        4pppppp
        .44444.
        .4.4...",
        (6, 2),
    ),
    (
        "
        ..4....
        44444..
        4ppp44.
        .444ppp
        ..4.444",
        (6, 3),
    ),
    (
        "
        44.4..
        4p44..
        .4p44.
        444p4.
        ..44pp
        ....pp",
        (5, 5),
    ),
];

/// `heading` counts sixteenths of a turn clockwise from the left.
pub fn gill(root: Point, heading: i32) -> Canvas {
    let heading = (heading + 8).rem_euclid(16) - 8;
    let rise = heading.abs().min(8 - heading.abs());
    let (rows, (root_x, root_y)) = FRONDS[rise.min(4 - rise) as usize];
    let across = if heading.abs() > 4 { -1 } else { 1 };
    let down = if heading < 0 { -1 } else { 1 };
    let mut gill = moved(&part(rows, red), |x, y| {
        let (u, v) = (x - root_x, y - root_y);
        let (u, v) = if rise > 2 { (v, u) } else { (u, v) };
        (root.0 + across * u, root.1 + down * v)
    });
    let fringe = gill.painted().keep(|x, y| gill.get(x, y) == Some(red(4)));
    gill.fill(&fringe.within(&gill.painted().edge(0, 1)), red(3));
    gill
}
