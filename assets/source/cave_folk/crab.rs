//! The grumpy crab, from the side and from above.

use super::parts::{billow, flipped, placed};
use crate::canvas::Canvas;
use crate::grid::{inlay, moved};
use crate::palette::{red, sand};
use crate::shape::{Point, around, path};

const SHELL: &str = "
    ...44555444...
    .445665444443.
    44555444444433
    44444411444333
    34444144133332
    .333333333322.
    ..2266666622..";

const BACK: &str = "
    ....445544....
    .4.45665444.3.
    .445655444433.
    44455444444333
    .445434434433.
    44444433444332
    .444444444332.
    .344444443332.
    ..3333333322..
    ....222222....";

const EYE: &str = "11.. w111 ww#w ww#w .33.";
const SHUT_EYE: &str = ".... #ww# w##w #ww# .33.";

const RAISED_CLAW: &str = "
    .55..
    564.4
    54..4
    54443
    44433
    .332.
    ..33.";

const LOW_CLAW: &str = "
    ..44..
    .5544.
    564443
    544333
    44..33
    .44.3.";

/// How far a foot is from where it rests, and how high, in each frame of a step.
const STEP: [Point; 6] = [(1, 0), (0, 0), (-1, 0), (-1, -1), (0, -2), (1, -1)];

/// Six frames of walking, then five of popping.
pub fn side() -> Vec<Canvas> {
    let walk = (0..6).map(|step| from_side(step, EYE).outlined());
    walk.chain(popping(&from_side(0, SHUT_EYE), 24, 14))
        .collect()
}

/// Six frames of walking, then five of popping.
pub fn above() -> Vec<Canvas> {
    let walk = (0..6).map(|step| from_above(step, EYE).outlined());
    walk.chain(popping(&from_above(0, SHUT_EYE), 32, 16))
        .collect()
}

/// Draws each leg, from its hip by its knee to its foot, and its twin on the other side.
fn legs(frame: &mut Canvas, step: usize, legs: &[[i32; 6]]) {
    for (i, &[hip_x, hip_y, knee_x, knee_y, foot_x, foot_y]) in legs.iter().enumerate() {
        for (side, way) in [1, -1].into_iter().enumerate() {
            let (dx, dy) = STEP[(step + 3 * (i + side)) % STEP.len()];
            let knee = [knee_x, knee_y + dy / 2];
            let thigh = path(&[hip_x, hip_y, knee[0], knee[1]]);
            let shin = path(&[knee[0], knee[1], foot_x + way * dx, foot_y + dy]);
            for (bone, ink) in [(shin, red(4)), (thigh, red(3))] {
                frame.fill(&if way < 0 { bone.flip(16) } else { bone }, ink);
            }
        }
    }
}

fn claws(frame: &mut Canvas, step: usize, rows: &str, (left, top): Point) {
    let claw = |step: usize| placed(rows, red, (left, top + (step % 6 / 3) as i32));
    inlay(frame, &claw(step + 1), red(1));
    inlay(frame, &flipped(&claw(step + 4), 16), red(1));
}

fn eyes(frame: &mut Canvas, rows: &str, top: i32) {
    let eye = placed(rows, red, (11, top));
    frame.paste(&eye, 0, 0);
    frame.paste(&flipped(&eye, 16), 0, 0);
}

fn from_side(step: usize, eye: &str) -> Canvas {
    let bob = i32::from(step.is_multiple_of(3));
    let mut frame = Canvas::sprite(32, 24);
    legs(
        &mut frame,
        step,
        &[
            [10, 16, 7, 17, 6, 20],
            [12, 17, 10, 18, 9, 20],
            [14, 17, 13, 18, 13, 20],
        ],
    );
    frame.paste(&placed(SHELL, red, (9, 11 + bob)), 0, 0);
    claws(&mut frame, step, RAISED_CLAW, (5, 8));
    eyes(&mut frame, eye, 7 + bob);
    frame
}

fn from_above(step: usize, eye: &str) -> Canvas {
    let bob = i32::from(step.is_multiple_of(3));
    let mut frame = Canvas::sprite(32, 32);
    legs(
        &mut frame,
        step,
        &[
            [11, 11, 8, 8, 6, 9],
            [10, 13, 7, 12, 4, 13],
            [10, 16, 7, 15, 4, 17],
        ],
    );
    frame.paste(&placed(BACK, red, (9, 9 + bob)), 0, 0);
    claws(&mut frame, step, LOW_CLAW, (7, 18));
    eyes(&mut frame, eye.trim_end_matches(".33."), 15 + bob);
    frame
}

/// The crab is squashed flat, lands on its back and goes in a puff.
fn popping(crab: &Canvas, height: i32, middle: i32) -> [Canvas; 5] {
    let flat = moved(crab, |x, y| (x, middle + 3 + (y - middle).div_euclid(2)));
    let over = |rise: i32| moved(crab, |x, y| (x, 2 * middle - rise - y));
    // What is left of the crab, and the spread and the size of the billows.
    let stages = [
        (Some(flat), 0, 0),
        (Some(over(3)), 0, 0),
        (Some(over(5)), 7, 3),
        (None, 5, 5),
        (None, 9, 2),
    ];
    stages.map(|(crab, spread, radius)| {
        let mut frame = Canvas::sprite(32, height);
        if let Some(crab) = crab {
            frame.paste(&crab.outlined(), 0, 0);
        }
        for i in 0..6 {
            let at = around(16, middle - 2, spread, i as f32 / 6.0 + 0.06);
            billow(&mut frame, at, radius - i % 2, sand(7));
        }
        frame
    })
}
