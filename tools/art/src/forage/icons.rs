//! Small signs: the hearts and the stopwatch of the HUD, and the mark on the owl's path.

use crate::canvas::Canvas;
use crate::grid::{framed, part};
use crate::palette::{gold, red, steel};

const SIDE: i32 = 16;

const FULL_HEART: &str = "
    .4444..4443.
    447744443332
    477443333332
    474433333332
    444333333322
    343333333322
    .3333333322.
    ..33333322..
    ...333322...
    ....3222....
    .....22.....";

const EMPTY_HEART: &str = "
    .6666..6664.
    600006600003
    601110011113
    601111111113
    601111111113
    441111111133
    .4411111133.
    ..44111133..
    ...441133...
    ....4333....
    .....33.....";

const STOPWATCH: &str = "
    ...5543....
    ....43...54
    ...55544.3.
    .555www443.
    .5www#www3.
    55www#www33
    5wwww#wwww3
    4wwwwc##ww3
    44wwwwwww32
    .4wwwwwww2.
    .433www322.
    ...33222...";

const CHEVRON: &str = "
    8888.....
    78888....
    .78888...
    ..78888..
    ...78888.
    ....88888
    ....88887
    ...88887.
    ..88887..
    .88887...
    88887....
    7777.....";

/// Full, then empty.
pub fn hearts() -> [Canvas; 2] {
    [part(FULL_HEART, red), part(EMPTY_HEART, steel)].map(|heart| framed(&heart, SIDE, (2, 2)))
}

pub fn clock() -> Canvas {
    framed(&part(STOPWATCH, gold), SIDE, (2, 2))
}

pub fn chevron() -> Canvas {
    framed(&part(CHEVRON, steel), SIDE, (4, 2))
}
