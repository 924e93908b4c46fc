//! The decorations of the Platformer's abyss theme: tube worms, glowing stalks, vents and bones.

use super::Decor;
use super::generators::{dripstone, tubes, upside_down, weed};
use super::grotto::{CORAL, FISH_BONES};
use crate::draw::canvas::Canvas;
use crate::draw::curves::bezier_line;
use crate::draw::palette::{Colour, blush, glow, lagoon, mauve, steel};
use crate::draw::shape::ellipse;
use crate::draw::sprite::from_ascii;
use crate::platformer::scenery::dual_grid::{CELL, HALF_CELL};
use crate::platformer::scenery::stone::SLATE;

const RIBS: &str = "
    .....554........
    ...543....54....
    ..53....543.....
    .53....53....54.
    .43...53...543..
    53....43..53....
    43...53...43....
    43...43..53.....
    4433444334433443
    .32.332.332.332.";

const STUMPS: &str = "
    .....4443.....
    .....3221.....
    .....3221.....
    44431322114443
    32211322113221
    32211311113221
    32211322113221
    31111322113211";

const TRILOBITE: &str = "
    ...555.5.5.5....
    .5565414141415..
    556154141414145.
    5666656565656544
    455144141414143.
    .4454313131313..
    ...333.3.3.3....";

const BRITTLE_STAR: &str = "
    ......22.....
    .......2.....
    22....2....2.
    ..2...2..22..
    ...223332....
    .....343.....
    ....2332.....
    ..22....2....
    .2......2....
    .2.......22..";

const SPECKS: &str = "
    ...3......
    ..232...2.
    ...2......
    ......3...
    2....232..
    ......2...";

/// Draws thin stalks that each end in a bulb. A stalk is `[x, sideways reach, height]`.
fn stalks(stalks: &[[i32; 3]], stem: Colour, bulb: Colour) -> Canvas {
    let mut canvas = Canvas::sprite(CELL, CELL);
    for &[x, reach, height] in stalks {
        let (x, top) = (HALF_CELL + x, CELL - height);
        let line = bezier_line([x, CELL - 1, x, top + 2, x + reach, top]);
        canvas.fill(&line, stem);
        canvas.bevel(&ellipse(x + reach, top, 2, 2), bulb);
    }
    canvas
}

/// Draws the theme's sixteen decorations.
pub fn decor() -> Decor {
    let lights = [[-2, -4, 10], [2, 4, 13], [0, -1, 18]];
    let worms = [[-4, -2, 8], [-1, -1, 14], [2, 2, 11], [5, 2, 5]];
    Decor {
        standing: [
            stalks(&lights, lagoon(3), glow(2)),
            stalks(&worms, steel(4), blush(3)),
            weed(&[[-2, -5, 12], [2, 5, 10], [0, 1, 18]], 0.8, mauve(4)),
            from_ascii(CORAL, lagoon),
            tubes(&[[-2, 14], [4, 8]], SLATE),
            from_ascii(RIBS, steel),
            from_ascii(STUMPS, |level| SLATE.step(level - 2)),
            tubes(&[[0, 11], [-5, 7], [5, 6]], mauve(3)),
        ],
        hanging: [
            upside_down(&stalks(&lights, lagoon(3), glow(2))),
            upside_down(&stalks(&[[-3, 0, 14], [3, 0, 8]], mauve(3), mauve(6))),
            upside_down(&dripstone(&[[4, 8, 3], [-2, 13, 4]], SLATE.step(-1))),
            upside_down(&weed(&[[-3, -2, 10], [2, 2, 16]], 0.7, lagoon(3))),
        ],
        buried: [from_ascii(TRILOBITE, steel), from_ascii(FISH_BONES, lagoon)],
        lying: [from_ascii(BRITTLE_STAR, glow), from_ascii(SPECKS, glow)],
    }
}
