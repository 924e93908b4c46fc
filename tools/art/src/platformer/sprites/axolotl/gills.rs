//! Draws one of the axolotl's feathery gills, in any of sixteen directions.

use crate::draw::canvas::Canvas;
use crate::draw::palette::red;
use crate::draw::shape::Point;
use crate::draw::sprite::{from_ascii, remap};

/// ASCII art and root position of a gill that points left, and of ones raised by 22.5 and 45
/// degrees. The other directions are reflections of these.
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

/// Draws a gill attached at `root`. `heading` is in sixteenths of a turn, clockwise from pointing
/// left.
pub fn gill(root: Point, heading: i32) -> Canvas {
    let heading = (heading + 8).rem_euclid(16) - 8;
    let rise = heading.abs().min(8 - heading.abs());
    let (rows, (root_x, root_y)) = FRONDS[rise.min(4 - rise) as usize];
    let across = if heading.abs() > 4 { -1 } else { 1 };
    let down = if heading < 0 { -1 } else { 1 };
    remap(&from_ascii(rows, red), |x, y| {
        let (u, v) = (x - root_x, y - root_y);
        let (u, v) = if rise > 2 { (v, u) } else { (u, v) };
        (root.0 + across * u, root.1 + down * v)
    })
}
