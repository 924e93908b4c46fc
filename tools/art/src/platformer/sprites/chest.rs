//! The Platformer's treasure chest: chained shut, opening, and open.

use super::shared::{flipped, glint};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{gold, steel, wood};
use crate::draw::shape::{Point, polar_angle, rect};
use crate::draw::sprite::{from_ascii_at, paste_outlined, paste_shadowed};
use crate::math::sin_turns;

const SIDE: i32 = 40;
const LEFT: i32 = 8;
/// The row on which the lid meets the box.
const RIM: i32 = 27;

const BOX: &str = "
    333333333333333333333332
    544445554444444454444432
    544444444433444444444432
    322222222222222222222221
    545554444444455544444432
    444444334444444444334432
    322222222222222222222221
    444444444333444444433322
    333333333333333333333322";

const LID: &str = "
    ...666666666666655555...
    .5666655566666655555554.
    .5555555555544555555544.
    433333333333333333333332
    555566555555555544555443
    544444444433444444444432
    433333333333333333333322
    222222222222222222222221";

const TILTED_LID: &str = "
    .5666655566666655555554.
    555555555555445555555443
    433333333333333333333332
    222222222222222222222221";

const LINING: &str = "
    ..55555555555555554444..
    .5411111111111111111143.
    5411cccccccccccccccc1143
    541cccccccccccccccccc143
    541cccccccccccccccccc143
    .41cccccccccccccccccc13.
    .41cccccccccccccccccc13.
    .41cccccccccccccccccc13.
    ..41cccccccccccccccc13..
    ..41111111111111111113..";

const GOLD_PILE: &str = "
    .........565..........
    ......55654455........
    ....5654435654455.....
    ..55443565443565445...
    .56545654345654345654.
    5443544356544356544343";

const PADLOCK: &str = "
    .7776.
    .7..5.
    787775
    77##64
    66##54
    666#54
    .5443.";

const CHAIN: &str = "
    787.........
    7.6767......
    .554..787...
    ...5457.6767
    .......554.5";

/// Returns one frame shut, five of opening, and four of standing open.
pub fn frames() -> Vec<Canvas> {
    let mut frames = vec![
        chained(0, 0),
        chained(2, 0),
        chained(0, 4),
        ajar(),
        open(2, 2, &[((11, 12), 2), ((29, 10), 3), ((20, 6), 2)]),
        open(-1, 3, &[((8, 8), 1), ((31, 6), 2), ((20, 3), 1)]),
    ];
    let glints: [&[_]; 4] = [
        &[((15, 23), 3), ((27, 12), 1)],
        &[((15, 23), 1), ((25, 24), 2), ((27, 10), 0)],
        &[((25, 24), 3), ((13, 13), 1)],
        &[((20, 21), 2), ((13, 11), 0)],
    ];
    frames.extend((0..).zip(glints).map(|(i, glints)| open(0, i, glints)));
    frames
}

/// Planks with a band of gold near each end and another along the given row.
fn banded(rows: &str, top: i32, trim: i32) -> Canvas {
    let mut planks = from_ascii_at(rows, wood, (LEFT, top));
    let whole = planks.mask();
    let bands = rect(LEFT + 2, 0, 3, SIDE)
        .mirror(SIDE / 2)
        .intersection(&whole);
    planks.shade(&bands.translate(1, 0), -2);
    planks.bevel(&bands, gold(4));
    let trim = rect(0, top + trim, SIDE, 1).intersection(&whole);
    planks.paint(&trim, |x, _| gold(5 - (x - LEFT) / 10));
    planks
}

fn base() -> Canvas {
    let mut frame = Canvas::sprite(SIDE, SIDE);
    frame.paste(&banded(BOX, RIM, 0), 0, 0);
    frame.bevel(&rect(LEFT, RIM + 7, 5, 3).mirror(SIDE / 2), gold(3));
    frame
}

/// Draws the shut chest, with the lid raised by `lift` pixels and the halves of the chain moved
/// outwards by `apart`.
fn chained(lift: i32, apart: i32) -> Canvas {
    let mut frame = base();
    frame.fill(&rect(LEFT + 1, RIM - lift, 22, lift), gold(6));
    frame.paste(&banded(LID, RIM - 8 - lift, 6), 0, 0);
    let chain = from_ascii_at(CHAIN, steel, (LEFT - 1 - apart, RIM - 6 - lift - apart));
    paste_shadowed(&mut frame, &chain, 3);
    paste_shadowed(&mut frame, &flipped(&chain, SIDE / 2), 3);
    let lock = from_ascii_at(PADLOCK, steel, (17, RIM - 2 - lift + apart));
    paste_outlined(&mut frame, &lock, steel(0));
    frame.outlined()
}

fn ajar() -> Canvas {
    let mut frame = Canvas::sprite(SIDE, SIDE);
    frame.fill(&rect(LEFT + 1, RIM - 6, 22, 6), gold(6));
    frame.paste(&from_ascii_at(GOLD_PILE, gold, (LEFT + 1, RIM - 5)), 0, 0);
    frame.paste(&base(), 0, 0);
    frame.paste(&banded(TILTED_LID, RIM - 10, 2), 0, 0);
    frame.outlined()
}

/// Draws the open chest, with the gold raised by `jolt` pixels. `shine` turns the light rays in
/// quarters of their spacing, and each glint is a position and a ray length.
fn open(jolt: i32, shine: i32, glints: &[(Point, i32)]) -> Canvas {
    let mut frame = Canvas::sprite(SIDE, SIDE);
    frame.paste(&from_ascii_at(LINING, gold, (LEFT, RIM - 12 - jolt)), 0, 0);
    frame.fill(&rect(LEFT + 2, RIM - 4, 20, 4), gold(3));
    paste_shadowed(
        &mut frame,
        &from_ascii_at(GOLD_PILE, gold, (LEFT + 1, RIM - 6 - jolt)),
        1,
    );
    frame.paste(&base(), 0, 0);
    frame.bevel(&rect(18, RIM + 1, 4, 3), gold(4));
    let mut frame = frame.outlined();
    for (x, y) in rect(1, 1, SIDE - 2, SIDE - 3).points() {
        let (u, v) = (x as f32 - 19.5, (y - 20) as f32);
        let left = 1.0 - libm::hypotf(u, v) / 19.0;
        let in_ray =
            sin_turns(12.0 * polar_angle(SIDE / 2, RIM, x, y) + 0.25 + shine as f32 / 4.0) > 0.0;
        let strength = (left * if in_ray { 10.0 } else { 5.0 }).round() as u8;
        if strength > 0 && frame.get(x, y).is_none() {
            frame.set(x, y, gold(5).with_alpha(22 * strength));
        }
    }
    for &(at, reach) in glints {
        glint(&mut frame, at, reach);
    }
    frame
}
