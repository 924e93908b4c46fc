//! The Maze's confetti particle: a white scrap of paper, which the game tints.

use crate::draw::canvas::Canvas;
use crate::draw::palette::steel;

/// ASCII art of each frame.
const SCRAPS: [&str; 6] = [
    "...... .8888. .8888. .8888. .8877. ......",
    "...8.. ..888. .88888 88887. .877.. ..7...",
    "...... ....88 ..887. .877.. 77.... ......",
    "...... ..777. .77777 77776. .666.. ......",
    "..7... .777.. .7777. ..7776 ..766. ...6..",
    ".8.... .88... ..88.. ..78.. ...78. ....7.",
];

/// Returns six frames of the scrap tumbling.
pub fn frames() -> [Canvas; 6] {
    SCRAPS.map(|rows| {
        let mut scrap = Canvas::sprite(8, 8);
        scrap.stamp(1, 1, rows, steel);
        scrap
    })
}
