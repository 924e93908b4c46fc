//! Small menu icons: the selection arrow, the medals and the marker of a rival.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, gold, steel, wood};

// Each digit is a level on the ramp of the badge's colour.
const STAR: &str = "
    .....65.....
    .....65.....
    ....6554....
    ...665544...
    666665544443
    .5555654443.
    ..45554433..
    ..55554433..
    ..55443433..
    .5544333333.
    .5443..3333.
    .43......33.";

const DISC: &str = "
    ....8887....
    ..88777776..
    .8774444765.
    .8746777864.
    874678877853
    874788777853
    874787776853
    774777766853
    .7647666853.
    .7668888553.
    ..55555533..
    ....3333....";

const SHIELD: &str = "
    .7777766665.
    .7555555443.
    .7556654443.
    .7567654343.
    .6556544343.
    .6555443343.
    .6555433443.
    ..65544443..
    ..65544432..
    ...654432...
    ....5432....
    .....32.....";

const ARROW: &str = "
    .00.....
    0880....
    08880...
    088880..
    0888880.
    0888880.
    088880..
    08880...
    0880....
    .00.....";

/// The arrow that points at the selected entry.
pub fn arrow() -> Canvas {
    let mut canvas = Canvas::sprite(8, 10);
    canvas.stamp(0, 0, ARROW, steel);
    canvas
}

/// Three frames: a gold star, a silver disc and a bronze shield. They differ in shape as well as in
/// colour.
pub fn medals() -> Canvas {
    let mut canvas = Canvas::sprite(48, 16);
    canvas.stamp(2, 2, STAR, gold);
    canvas.stamp(18, 2, DISC, steel);
    canvas.stamp(34, 2, SHIELD, wood);
    canvas.outlined()
}

/// The marker of a rival's ghost on a minimap.
pub fn racer() -> Canvas {
    let mut canvas = Canvas::sprite(7, 7);
    canvas.stamp(1, 1, ".666. 66665 61615 66555 5.5.4", blue);
    canvas.outlined()
}
