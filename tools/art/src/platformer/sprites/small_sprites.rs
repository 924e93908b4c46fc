//! The smallest pictures: bubbles, pebbles, the spirit's pips and the HUD's footprints.

use crate::canvas::Canvas;
use crate::grid::{framed, part};
use crate::palette::{blue, glow, steel, violet};

/// Three sizes, and then three frames of popping.
const BUBBLES: [&str; 6] = [
    ".6. 5.4 .4.",
    ".555. 56..4 5...4 5..54 .444.",
    "
    ...555...
    .55...54.
    .5.66..4.
    5.66....4
    5.6.....4
    5.....5.4
    .5...5.4.
    .44...44.
    ...444...",
    "..666.. .6...6. 6.....6 6.....6 6.....6 .6...6. ..666..",
    "....6.... .5..5..5. ..5...5.. . 65.....56 . ..5...5.. .5..5..5. ....6....",
    "....4.... 4.......4 . . . . . .4.....4. ....4....",
];

const PEBBLES: [&str; 4] = [
    ".887 8877 8776 .764",
    "887. 8777 .764",
    ".88. 8877 776.",
    ".8. 876 .6.",
];

const PIPS: [&str; 2] = [".54. 5443 4433 .33.", ".44. 4003 4003 .33."];

const FOOTPRINT: &str = "
    ..6...
    6.5.5.
    5.5.5.
    .555..
    56554.
    55544.
    .444..";

/// A bubble of one of three sizes, or popping, in the middle of its frame.
pub fn bubble(stage: usize) -> Canvas {
    let skin = part(BUBBLES[stage], blue);
    let [_, _, width, _] = skin.painted().bounds();
    let mut frame = Canvas::sprite(12, 12);
    frame.paste(&skin, 6 - width / 2, 6 - width / 2);
    frame
}

pub fn bubbles() -> [Canvas; 6] {
    std::array::from_fn(bubble)
}

pub fn pebbles() -> [Canvas; 4] {
    PEBBLES.map(|rows| framed(&part(rows, steel), 8, (2, 2)))
}

/// Full, then empty.
pub fn pips() -> [Canvas; 2] {
    [part(PIPS[0], glow), part(PIPS[1], steel)].map(|pip| framed(&pip, 6, (1, 1)))
}

pub fn footprints() -> Canvas {
    let print = part(FOOTPRINT, violet);
    let mut pair = Canvas::sprite(12, 12);
    pair.paste(&print, 0, 5);
    pair.paste(&print, 7, 0);
    framed(&pair, 16, (2, 2))
}
