//! The decorations of the Platformer's grotto theme: weed, coral, shells and dripstone.

use super::Decor;
use super::generators::{dripstone, tubes, upside_down, weed};
use crate::draw::palette::{glow, jade, leaf, steel, teal, violet};
use crate::draw::sprite::from_ascii;

/// ASCII art of a branching coral, which the other themes also use.
pub const CORAL: &str = "
    ......4....4.....
    ..4...43..43.....
    ..43..43.43...4..
    ..43...333...43..
    4..33..43....43..
    43.43..43.4.43..4
    .3333..43.333..43
    ...333.43.43..33.
    ....33332332332..
    ......3322222....
    .......332.......
    .......332.......
    ......33222......";

const CONCH: &str = "
    ......6776.....
    ...67.776655...
    .67564766555433
    675646665543223
    .54535655432113
    ...43455443211.
    .....33443322..";

const SCALLOP: &str = "
    ...77.76...
    .776746645.
    77467464554
    67746464534
    .466464534.
    ..4564534..
    ...45433...
    ..5544332..";

const PEBBLES: &str = "
    ....fggf.........
    ..fgggfff3.......
    .4ff55f4433......
    .455544f333......
    445444433332.554.
    34444333332154443
    33333333222143332
    .222222222.13222.";

const AMMONITE: &str = "
    .....665655.....
    ...6656454544...
    ..654543334343..
    .65443111113443.
    .55431566541343.
    6543165433451343
    5543154111341443
    6443164154131343
    5543154143114432
    .64431541113432.
    .55443154434332.
    ..644431133322..
    ..55444431111...
    ...4434343......
    .....3332.......";

/// ASCII art of a fish's skeleton, which the geode also uses.
pub const FISH_BONES: &str = "
    .........5..........
    ...555..5..5.......5
    .55665..5..5..5...54
    5516654.4..4..4..54.
    566665455555555554..
    .11554..4..4..3..43.
    .44443..3..3..3...33
    ...33....3..3......3";

const STARFISH: &str = "
    .....4.....
    .....43....
    ....443....
    44..4532...
    344454344432
    .2334533322.
    ...443432...
    ...432332...
    ..432..332..
    ..32....22..";

/// ASCII art of a tuft of weed, which the ruins also use.
pub const TUFT: &str = "
    .....4......
    .4...43...4.
    .34..43..43.
    ..33.32.32..
    4..3232322.3
    33.2322221322
    .22222211221.
    ...1111111...";

/// Draws the theme's sixteen decorations.
pub fn decor() -> Decor {
    let roots = [[-4, -2, 11], [4, 2, 14], [0, -2, 20], [1, 2, 7]];
    Decor {
        standing: [
            weed(&[[-2, -5, 14], [2, 5, 17], [0, 0, 21]], 1.0, jade(3)),
            weed(
                &[[-4, -4, 7], [4, 4, 8], [-2, -2, 12], [1, 2, 11]],
                0.7,
                leaf(3),
            ),
            from_ascii(CORAL, violet),
            tubes(&[[0, 15], [-5, 10], [5, 7]], teal(3)),
            from_ascii(CONCH, steel),
            from_ascii(SCALLOP, teal),
            from_ascii(PEBBLES, steel),
            dripstone(&[[-2, 12, 5], [5, 7, 4]], steel(2)),
        ],
        hanging: [
            upside_down(&dripstone(&[[5, 9, 3], [-1, 17, 5]], steel(2))),
            upside_down(&dripstone(&[[-6, 7, 3], [5, 8, 4], [-1, 11, 4]], steel(2))),
            upside_down(&weed(&roots, 0.6, jade(2))),
            upside_down(&weed(&[[-3, -3, 9], [3, 2, 12], [0, -1, 15]], 1.1, glow(2))),
        ],
        buried: [from_ascii(AMMONITE, steel), from_ascii(FISH_BONES, steel)],
        lying: [from_ascii(STARFISH, teal), from_ascii(TUFT, jade)],
    }
}
