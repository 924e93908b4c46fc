//! The Platformer's smallest sprites: bubbles, pebbles, the ghost's health pips and the HUD's
//! footprints.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, glow, steel, violet};
use crate::draw::sprite::{from_ascii, outlined_frame};

/// ASCII art of a bubble in three sizes, then three frames of it popping.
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

/// Returns one bubble frame. `stage` 0 to 2 are three sizes, and 3 to 5 are the pop.
pub fn bubble(stage: usize) -> Canvas {
    let skin = from_ascii(BUBBLES[stage], blue);
    let [_, _, width, _] = skin.mask().bounds();
    let mut frame = Canvas::sprite(12, 12);
    frame.paste(&skin, 6 - width / 2, 6 - width / 2);
    frame
}

/// Returns all six frames of [`bubble`].
pub fn bubbles() -> [Canvas; 6] {
    std::array::from_fn(bubble)
}

/// Returns four different pebbles.
pub fn pebbles() -> [Canvas; 4] {
    PEBBLES.map(|rows| outlined_frame(&from_ascii(rows, steel), 8, (2, 2)))
}

/// Returns a full pip of the ghost's health, then an empty one.
pub fn pips() -> [Canvas; 2] {
    [from_ascii(PIPS[0], glow), from_ascii(PIPS[1], steel)]
        .map(|pip| outlined_frame(&pip, 6, (1, 1)))
}

/// The HUD's icon of two footprints.
pub fn footprints() -> Canvas {
    let print = from_ascii(FOOTPRINT, violet);
    let mut pair = Canvas::sprite(12, 12);
    pair.paste(&print, 0, 5);
    pair.paste(&print, 7, 0);
    outlined_frame(&pair, 16, (2, 2))
}
