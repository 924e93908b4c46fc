//! The Platformer's crab enemy, in side view and top-down.

use super::shared::{flipped, puff};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{cyan, red};
use crate::draw::shape::{Point, polar_point, polyline};
use crate::draw::sprite::{from_ascii_at, paste_outlined, remap};

const SHELL: &str = "
    ...44555444...
    .445665444443.
    44555444444433
    44554444444333
    34444111144332
    .333133331322.
    ..2266666622..";

const BACK: &str = "
    .....445544.....
    ..4.45665444.3..
    ..445655444433..
    4445554444444333
    .44554344344333.
    4444444334444332
    .44444444444332.
    .34444444443332.
    ..333333333322..
    ....22222222....";

const EYE: &str = "
    443..
    ww443
    ww##w
    ww##w
    .www.";

const SHUT_EYE: &str = "
    .www.
    w#w#w
    ww#ww
    w#w#w
    .www.";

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

/// The offset of a foot from its rest position in each frame of the walk.
const WALK_CYCLE: [Point; 6] = [(1, 0), (0, 0), (-1, 0), (-1, -1), (0, -2), (1, -1)];

/// Returns the side view: six frames of walking, then five of dying.
pub fn side() -> Vec<Canvas> {
    let walk = (0..6).map(|step| from_side(step, EYE).outlined());
    walk.chain(death_frames(&from_side(0, SHUT_EYE), 24, 14))
        .collect()
}

/// Returns the top-down view: six frames of walking, then five of dying.
pub fn top_down() -> Vec<Canvas> {
    let walk = (0..6).map(|step| from_above(step, EYE).outlined());
    walk.chain(death_frames(&from_above(0, SHUT_EYE), 32, 16))
        .collect()
}

/// Draws each leg and its mirror image. A leg is the x and y of its hip, knee and foot.
fn legs(frame: &mut Canvas, step: usize, legs: &[[i32; 6]]) {
    for (i, &[hip_x, hip_y, knee_x, knee_y, foot_x, foot_y]) in legs.iter().enumerate() {
        for (side, way) in [1, -1].into_iter().enumerate() {
            let (dx, dy) = WALK_CYCLE[(step + 3 * (i + side)) % WALK_CYCLE.len()];
            let knee = [knee_x, knee_y + dy / 2];
            let thigh = polyline(&[hip_x, hip_y, knee[0], knee[1]]);
            let shin = polyline(&[knee[0], knee[1], foot_x + way * dx, foot_y + dy]);
            for (bone, colour) in [(shin, red(4)), (thigh, red(3))] {
                frame.fill(&if way < 0 { bone.flip(16) } else { bone }, colour);
            }
        }
    }
}

fn claws(frame: &mut Canvas, step: usize, rows: &str, (left, top): Point) {
    let claw = |step: usize| from_ascii_at(rows, red, (left, top + (step % 6 / 3) as i32));
    paste_outlined(frame, &claw(step + 1), red(1));
    paste_outlined(frame, &flipped(&claw(step + 4), 16), red(1));
}

fn eyes(frame: &mut Canvas, rows: &str, top: i32) {
    let eye = from_ascii_at(rows, red, (10, top));
    paste_outlined(frame, &eye, red(2));
    paste_outlined(frame, &flipped(&eye, 16), red(2));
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
    frame.paste(&from_ascii_at(SHELL, red, (9, 11 + bob)), 0, 0);
    claws(&mut frame, step, RAISED_CLAW, (4, 9));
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
            [11, 11, 8, 9, 6, 10],
            [10, 13, 7, 12, 5, 13],
            [10, 16, 7, 15, 5, 17],
        ],
    );
    frame.paste(&from_ascii_at(BACK, red, (8, 9 + bob)), 0, 0);
    claws(&mut frame, step, LOW_CLAW, (6, 18));
    eyes(&mut frame, eye, 15 + bob);
    frame
}

/// Returns five frames in which the crab is squashed, flips onto its back and vanishes in a puff.
fn death_frames(crab: &Canvas, height: i32, middle: i32) -> [Canvas; 5] {
    let flat = remap(crab, |x, y| (x, middle + 3 + (y - middle).div_euclid(2)));
    let over = |rise: i32| remap(crab, |x, y| (x, 2 * middle - rise - y));
    // For each frame: the crab, if still shown, and the spread and radius of the puffs.
    let stages = [
        (Some(flat), 0, 0),
        (Some(over(2)), 0, 0),
        (Some(over(3)), 9, 3),
        (None, 5, 5),
        (None, 9, 2),
    ];
    stages.map(|(crab, spread, radius)| {
        let mut frame = Canvas::sprite(32, height);
        if let Some(crab) = crab {
            frame.paste(&crab.outlined(), 0, 0);
        }
        for i in 0..6 {
            let at = polar_point(16, middle - 2, spread, i as f32 / 6.0 + 0.06);
            puff(&mut frame, at, radius - i % 2, cyan(7));
        }
        frame
    })
}
