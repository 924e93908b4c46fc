//! The second player's bat in the Breaker: silver, with teal stripes and pointed ends.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, glow, steel};
use crate::draw::shape::rect;

/// The colour of each row of the bat, from top to bottom.
const SECTION: [Colour; 12] = [
    steel(2),
    steel(8),
    steel(7),
    glow(1),
    glow(4),
    glow(3),
    steel(8),
    glow(3),
    glow(2),
    steel(7),
    steel(3),
    steel(0),
];

const LEFT_CAP: &str = "
    ..222222
    .2888888
    28877777
    287....2
    28....72
    277..773
    .277773.
    .27753..
    ..2753..
    ...25377
    ....0333
    .....000";

const RIGHT_CAP: &str = "
    222222..
    8888870.
    77777750
    2....750
    28....50
    387..730
    .387730.
    ..38750.
    ..3750..
    77530...
    3330....
    000.....";

const GEM: &str = ".443. 45332 .322.";

/// Returns the bat's three slices: the left cap, the middle and the right cap.
pub fn pieces() -> Vec<Canvas> {
    let piece = |cap: &str, rail_from: i32, rail_width: i32, gem_left: Option<i32>| {
        let mut piece = Canvas::sprite(8, 14);
        let rail = rect(rail_from, 0, rail_width, SECTION.len() as i32);
        piece.paint(&rail, |_, y| SECTION[y as usize]);
        if let Some(left) = gem_left {
            piece.stamp(left, 3, GEM, glow);
        }
        piece.stamp(0, 0, cap, steel);
        piece
    };
    vec![
        piece(LEFT_CAP, 5, 3, Some(2)),
        piece("", 0, 8, None),
        piece(RIGHT_CAP, 0, 3, Some(1)),
    ]
}
