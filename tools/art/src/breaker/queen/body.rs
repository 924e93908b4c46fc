//! The Queen's body: abdomen, legs, ermine ruff, head, antennae and crown.

use super::{AXIS, HEIGHT, Stage, WIDTH};
use crate::canvas::Canvas;
use crate::glassworks::figures::{bow, on_curve, union};
use crate::glassworks::{drawn, mirrored};
use crate::palette::{gold, sand, steel, violet};
use crate::shape::{oval, path, turned, wave};

const CROWN: &str = "
    ..........6
    .........65
    .........5c
    6....6....5
    55...55..55
    .55..54..54
    .5545544554
    .45555444cc
    ..4cc444cpc
    ..4cc4444cc
    ..566666555
    ..333333333";

const HEAD: &str = "
    .....2333444
    ...223344443
    ..2##2334434
    .2####233443
    .2######2344
    22#######233
    22########23
    22########23
    .22#######33
    .122#####334
    ..1223333343
    ...1w2222332
    ...1ww1###21
    ....ww1####1
    ....1ww1####
    .....1ww1###
    ......1w1...";

const EYE: &str = "
    .22......
    2442.....
    234432...
    2344#432.
    1234#4432
    .123#3321
    ..11111..";

const RUFF: &str = "
    .......7788.........
    ....7788888.........
    ..778887788.........
    77887778877.........
    ..6778887767........
    .778877677787.......
    7887#7788876777.....
    .66#778877788777....
    ..677877678877877777
    .677766778#778878878
    676656777#7788778878
    ..5.567667768777#778
    ....665567757767#787
    ...55..5676567667777
    .......565..56656767
    ......55....55.45667
    ............4...4566
    .................456
    ..................45";

/// The parts from back to front.
pub fn parts(stage: &Stage, phase: f32) -> Vec<Canvas> {
    let bob = (-1.4 * wave(phase)).round() as i32;
    let pair = |half: &Canvas, width: i32, top: i32| {
        let mut part = Canvas::sprite(WIDTH, HEIGHT);
        part.paste(&mirrored(half, width), AXIS - width, top + bob);
        part.shade(&part.painted().keep(|x, _| x >= AXIS).edge(3, 1), -1);
        part
    };
    let (ramp, level) = stage.glow;
    let mut eye = drawn(EYE, ramp);
    eye.shade(
        &eye.painted().keep(|x, y| eye.get(x, y) != Some(steel(0))),
        level - 3,
    );
    let mut head = drawn(HEAD, violet);
    head.paste(&eye, 1, 3);
    vec![
        abdomen(stage, phase, bob),
        pair(&legs(phase), 24, 52),
        pair(&drawn(RUFF, sand), 20, 39),
        pair(&antenna(phase), 36, 3),
        pair(&head, 12, 31),
        pair(&drawn(CROWN, gold), 11, 20),
    ]
}

fn abdomen(stage: &Stage, phase: f32, bob: i32) -> Canvas {
    let (ramp, level) = stage.glow;
    let mut abdomen = Canvas::sprite(WIDTH, HEIGHT);
    let shape = turned(AXIS, &[7, 52, 10, 62, 12, 72, 11, 81, 7, 90, 2, 96, 1, 101]).shift(0, bob);
    let pulse = wave(phase).round() as i32;
    abdomen.fill(&shape, ramp(level - 1));
    abdomen.fill(&shape.shrink(2), ramp(level));
    abdomen.fill(
        &oval(AXIS - 1, 77 + bob, 6 + pulse, 14 + pulse),
        ramp(level + 1),
    );
    abdomen.fill(
        &oval(AXIS - 1, 77 + bob, 3 + pulse, 9 + pulse),
        ramp(level + 1).step(1),
    );
    let plate = |x: i32, y: i32| {
        let across = x.max(WIDTH - 1 - x) - AXIS;
        y - bob + across * across / 30
    };
    let plates = shape.keep(|x, y| plate(x, y) < 66 || plate(x, y) % 7 < 2);
    abdomen.fill(&plates, violet(1));
    abdomen.fill(&plates.edge(0, -1), violet(3));
    abdomen.fill(
        &shape.keep(|x, y| plate(x, y) == 62 || plate(x, y) > 92),
        gold(4),
    );
    abdomen
}

fn legs(phase: f32) -> Canvas {
    let flex = wave(phase + 0.3).round() as i32;
    let mut legs = Canvas::sprite(24, 32);
    let fore = path(&[16, 2, 6, 6 + flex, 8, 14 + flex, 11, 16 + flex]);
    legs.fill(
        &fore.plus(&fore.shift(1, 0)).plus(&fore.shift(0, 1)),
        gold(3),
    );
    legs.fill(&fore, gold(5));
    legs
}

fn antenna(phase: f32) -> Canvas {
    let sway = (1.4 * wave(phase - 0.2)).round() as i32;
    let stem = [28, 31, 23, 9, 4, 6 + sway];
    let barbs = union(
        [2, 4, 5, 6, 6, 5, 4, 3, 2]
            .into_iter()
            .zip(3..)
            .map(|(length, i)| {
                let (x, y) = on_curve(stem, i as f32 / 11.0);
                let (back, ahead) = ((11 - i) * length / 9, i * length / 11);
                path(&[x - back - 1, y + ahead, x, y, x + back - 2, y - length])
            }),
    );
    let mut antenna = Canvas::sprite(36, 34);
    antenna.fill(&barbs.grow(1).shrink(1), sand(2));
    antenna.fill(&barbs, sand(6));
    antenna.fill(&bow(stem).shift(0, 1), sand(4));
    antenna.fill(&bow(stem), sand(8));
    antenna
}
