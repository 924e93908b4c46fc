//! The decorations of the Platformer's geode theme: crystals, mushrooms and glowing threads.

use super::Decor;
use super::generators::{crystals, dripstone, mushrooms, upside_down, weed};
use super::grotto::{CORAL, FISH_BONES};
use crate::draw::palette::{blue, cyan, glow, steel, violet};
use crate::draw::sprite::from_ascii;

const SPLIT_NODULE: &str = "
    ..2...........
    .224..5.......
    2214.543..4...
    22143543.432.1
    22133432343211
    .2213332332111
    .122111111111.
    ...11111111...";

const STUBS: &str = "
    ....4443......
    ...444433.....
    ...332221.....
    ...3322214443.
    .4443222144443
    44443222132221
    33221222132221
    33221221132211
    32211221132211";

const THREADS: &str = "
    .2..2...2..2.
    .2..2...2..2.
    .2..3...2..3.
    .3..2...2..2.
    .2..2...3..4.
    .2..2...2..3.
    .4..3...2....
    .3..2...2....
    ....2...3....
    ....2...2....
    ....4...2....
    ....3...2....
    ........2....
    ........4....
    ........3....";

const VEIN: &str = "
    ...............43.
    ........7.....432.
    .......764..332...
    ...2..2654332.....
    ..432336432.......
    .432..2332..6.....
    332.....2..654....
    2........33543....
    ............3.....";

const CHIPS: &str = "
    ...5..........
    ..543.........
    ..432.....43..
    ..321....4332.
    ...1......221.
    ..............
    ......43......
    ......21......";

const FISSURE: &str = "
    00..............
    .300.......00...
    ..2300...0032...
    ....3400432.....
    .....23440......
    .......2300.....
    ........023300..
    .......02...2300
    .......2........";

/// Draws the theme's sixteen decorations.
pub fn decor() -> Decor {
    let cluster = [[-2, -35, 12, 2], [3, 35, 11, 2], [0, -5, 17, 3]];
    let pair = [[3, 20, 14, 3], [-3, -20, 10, 3]];
    Decor {
        standing: [
            mushrooms(&[[-2, 10, 6], [5, 4, 4]], glow(2), steel(4)),
            mushrooms(&[[0, 8, 4], [-6, 3, 3], [6, 5, 3]], blue(3), steel(4)),
            weed(&[[-2, -5, 11], [2, 5, 13], [0, -1, 17]], 0.8, glow(2)),
            from_ascii(CORAL, blue),
            crystals(&cluster, cyan(3)),
            crystals(&pair, violet(2)),
            from_ascii(SPLIT_NODULE, cyan),
            from_ascii(STUBS, violet),
        ],
        hanging: [
            upside_down(&crystals(&cluster, cyan(3))),
            upside_down(&crystals(&pair, violet(2))),
            upside_down(&dripstone(&[[4, 9, 3], [-2, 15, 4]], steel(2))),
            from_ascii(THREADS, glow),
        ],
        buried: [from_ascii(VEIN, cyan), from_ascii(FISH_BONES, steel)],
        lying: [from_ascii(CHIPS, cyan), from_ascii(FISSURE, cyan)],
    }
}
