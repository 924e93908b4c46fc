//! One feathery gill, pointing any of sixteen ways.

use crate::canvas::Canvas;
use crate::grid::{moved, part};
use crate::palette::red;
use crate::shape::Point;

/// A gill that points left, a little higher, and half way to straight up; each with its root.
const FRONDS: [(&str, Point); 3] = [
    (
        "
        .p4p4..
        p433333
        .32....",
        (6, 1),
    ),
    (
        "
        pp.p...
        4344.p.
        .333343
        ...2233",
        (6, 3),
    ),
    (
        "
        pp.p..
        p344..
        .333p.
        .2334.
        ...233
        ....23",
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
    moved(&part(rows, red), |x, y| {
        let (u, v) = (x - root_x, y - root_y);
        let (u, v) = if rise > 2 { (v, u) } else { (u, v) };
        (root.0 + across * u, root.1 + down * v)
    })
}
