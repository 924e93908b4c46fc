//! White pictures that the game tints and lays over the view: confetti and a vignette.

use crate::canvas::Canvas;
use crate::palette::steel;
use crate::shape::rect;

/// A scrap that shows its face, its edge, its duller back and its edge again.
const SCRAPS: [&str; 6] = [
    "...... .8888. .8888. .8888. .8877. ......",
    "...8.. ..888. .88888 88887. .877.. ..7...",
    "...... ....88 ..887. .877.. 77.... ......",
    "...... ..777. .77777 77776. .666.. ......",
    "..7... .777.. .7777. ..7776 ..766. ...6..",
    ".8.... .88... ..88.. ..78.. ...78. ....7.",
];

pub fn confetti() -> [Canvas; 6] {
    SCRAPS.map(|rows| {
        let mut scrap = Canvas::sprite(8, 8);
        scrap.stamp(1, 1, rows, steel);
        scrap
    })
}

/// Clear in the middle, and ever more opaque towards the corners.
pub fn vignette() -> Canvas {
    const WIDTH: i32 = 160;
    const HEIGHT: i32 = 90;
    /// The share of the way to a corner that is left clear.
    const CLEAR: f32 = 0.15;
    /// The alpha in a corner: any higher, and stretched texels would show as steps.
    const DEEPEST: f32 = 200.0;
    let mut vignette = Canvas::sprite(WIDTH, HEIGHT);
    let from_middle = |at: i32, size: i32| (2 * at + 1 - size) as f32 / size as f32;
    vignette.paint(&rect(0, 0, WIDTH, HEIGHT), |x, y| {
        let (u, v) = (from_middle(x, WIDTH), from_middle(y, HEIGHT));
        let out = ((((u * u + v * v) / 2.0).sqrt() - CLEAR) / (1.0 - CLEAR)).max(0.0);
        steel(8).with_alpha((DEEPEST * out * out * (2.0 - out)).round() as u8)
    });
    vignette
}
