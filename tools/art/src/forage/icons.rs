//! Forage's HUD icons.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{gold, red, steel};
use crate::draw::sprite::{from_ascii, outlined_frame};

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

/// Returns a full heart, then an empty one.
pub fn hearts() -> [Canvas; 2] {
    [from_ascii(FULL_HEART, red), from_ascii(EMPTY_HEART, steel)]
        .map(|heart| outlined_frame(&heart, SIDE, (2, 2)))
}

/// The stopwatch beside the time.
pub fn clock() -> Canvas {
    outlined_frame(&from_ascii(STOPWATCH, gold), SIDE, (2, 2))
}
