//! A white scrap of paper, which the game tints.

use crate::canvas::Canvas;
use crate::palette::steel;

/// A scrap that shows its face, its edge, its duller back and its edge again.
const SCRAPS: [&str; 6] = [
    "...... .8888. .8888. .8888. .8877. ......",
    "...8.. ..888. .88888 88887. .877.. ..7...",
    "...... ....88 ..887. .877.. 77.... ......",
    "...... ..777. .77777 77776. .666.. ......",
    "..7... .777.. .7777. ..7776 ..766. ...6..",
    ".8.... .88... ..88.. ..78.. ...78. ....7.",
];

pub fn frames() -> [Canvas; 6] {
    SCRAPS.map(|rows| {
        let mut scrap = Canvas::sprite(8, 8);
        scrap.stamp(1, 1, rows, steel);
        scrap
    })
}
