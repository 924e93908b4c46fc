//! Draws the body of the Moth Queen, the Breaker's boss: abdomen, legs, fur collar, antennae, head
//! and crown. Lengths are in pixels.
//!
//! Every part but the abdomen is drawn as its left half, and mirrored. In the ASCII art, a digit is
//! a level of the part's colour ramp, and a letter is one of `LETTER_COLOURS` in `draw/sprite.rs`.

use super::{Appearance, CENTRE_X, HEIGHT, WIDTH};
use crate::breaker::{from_ascii_cropped, mirrored};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{bezier_line, bezier_point};
use crate::draw::palette::{gold, sand, steel, violet};
use crate::draw::shape::{ellipse, lathe, polyline, union_all};
use crate::math::sin_turns;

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

const COLLAR: &str = "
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

/// Returns the body's layers from back to front, at `phase` (0 to 1) of the wingbeat. `appearance` is
/// her look in one part of the fight, and gives the colour of her eyes and abdomen.
pub fn parts(appearance: &Appearance, phase: f32) -> Vec<Canvas> {
    let bob = (-1.4 * sin_turns(phase)).round() as i32;
    // Mirrors a left half into a whole part, and darkens its right edge.
    let whole_part = |half: &Canvas, width: i32, top: i32| {
        let mut part = Canvas::sprite(WIDTH, HEIGHT);
        part.paste(&mirrored(half, width), CENTRE_X - width, top + bob);
        part.shade(&part.mask().filter(|x, _| x >= CENTRE_X).edge(3, 1), -1);
        part
    };
    let (ramp, level) = appearance.glow;
    let mut eye = from_ascii_cropped(EYE, ramp);
    eye.shade(
        &eye.mask().filter(|x, y| eye.get(x, y) != Some(steel(0))),
        level - 3,
    );
    let mut head = from_ascii_cropped(HEAD, violet);
    head.paste(&eye, 1, 3);
    vec![
        abdomen(appearance, phase, bob),
        whole_part(&legs(phase), 24, 52),
        whole_part(&from_ascii_cropped(COLLAR, sand), 20, 39),
        whole_part(&antenna(phase), 36, 3),
        whole_part(&head, 12, 31),
        whole_part(&from_ascii_cropped(CROWN, gold), 11, 20),
    ]
}

/// Draws the glowing abdomen and its dark bands, `bob` pixels below its resting position.
fn abdomen(appearance: &Appearance, phase: f32, bob: i32) -> Canvas {
    let (ramp, level) = appearance.glow;
    let mut abdomen = Canvas::sprite(WIDTH, HEIGHT);
    let shape = lathe(
        CENTRE_X,
        &[7, 52, 10, 62, 12, 72, 11, 81, 7, 90, 2, 96, 1, 101],
    )
    .translate(0, bob);
    let pulse = sin_turns(phase).round() as i32;
    abdomen.fill(&shape, ramp(level - 1));
    abdomen.fill(&shape.erode(2), ramp(level));
    abdomen.fill(
        &ellipse(CENTRE_X - 1, 77 + bob, 6 + pulse, 14 + pulse),
        ramp(level + 1),
    );
    abdomen.fill(
        &ellipse(CENTRE_X - 1, 77 + bob, 3 + pulse, 9 + pulse),
        ramp(level + 1).step(1),
    );
    // A pixel's row, bent into an arc so that the bands curve around the abdomen.
    let curved_row = |x: i32, y: i32| {
        let across = x.max(WIDTH - 1 - x) - CENTRE_X;
        y - bob + across * across / 30
    };
    let bands = shape.filter(|x, y| curved_row(x, y) < 66 || curved_row(x, y) % 7 < 2);
    abdomen.fill(&bands, violet(1));
    abdomen.fill(&bands.edge(0, -1), violet(3));
    abdomen.fill(
        &shape.filter(|x, y| curved_row(x, y) == 62 || curved_row(x, y) > 92),
        gold(4),
    );
    abdomen
}

fn legs(phase: f32) -> Canvas {
    let flex = sin_turns(phase + 0.3).round() as i32;
    let mut legs = Canvas::sprite(24, 32);
    let fore = polyline(&[16, 2, 6, 6 + flex, 8, 14 + flex, 11, 16 + flex]);
    legs.fill(
        &fore
            .union(&fore.translate(1, 0))
            .union(&fore.translate(0, 1)),
        gold(3),
    );
    legs.fill(&fore, gold(5));
    legs
}

fn antenna(phase: f32) -> Canvas {
    let sway = (1.4 * sin_turns(phase - 0.2)).round() as i32;
    // The three control points of a quadratic Bézier curve, as `[x, y, ...]` from root to tip.
    let stem = [28, 31, 23, 9, 4, 6 + sway];
    let barbs = union_all(
        [2, 4, 5, 6, 6, 5, 4, 3, 2]
            .into_iter()
            .zip(3..)
            .map(|(length, i)| {
                let (x, y) = bezier_point(stem, i as f32 / 11.0);
                let (back, ahead) = ((11 - i) * length / 9, i * length / 11);
                polyline(&[x - back - 1, y + ahead, x, y, x + back - 2, y - length])
            }),
    );
    let mut antenna = Canvas::sprite(36, 34);
    antenna.fill(&barbs.dilate(1).erode(1), sand(2));
    antenna.fill(&barbs, sand(6));
    antenna.fill(&bezier_line(stem).translate(0, 1), sand(4));
    antenna.fill(&bezier_line(stem), sand(8));
    antenna
}
