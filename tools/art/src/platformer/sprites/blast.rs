//! The bomb's blast: a flash, a fireball, and then smoke and bubbles.

use super::parts::{billow, glint};
use super::specks::bubble;
use crate::canvas::Canvas;
use crate::chance::Dice;
use crate::palette::{Ink, fire, steel};
use crate::shape::{around, disc, path, polygon, ring};

const SIDE: i32 = 64;
const MIDDLE: i32 = SIDE / 2;

/// A ring of billows: how far they are from the middle, their radius and their ink.
type Wreath = (i32, i32, Ink);

/// The wreaths in each frame after the flash, back to front.
const CLOUDS: [&[Wreath]; 7] = [
    &[(11, 7, fire(5)), (6, 7, fire(7))],
    &[(15, 8, fire(4)), (10, 7, fire(5)), (4, 6, fire(7))],
    &[(17, 8, fire(3)), (12, 7, fire(4)), (5, 6, fire(6))],
    &[(19, 7, steel(3)), (13, 7, fire(3)), (6, 4, fire(5))],
    &[(20, 6, steel(4)), (14, 5, steel(3)), (9, 2, fire(4))],
    &[(21, 4, steel(4)), (16, 3, steel(3))],
    &[(21, 3, steel(3))],
];

pub fn frames() -> Vec<Canvas> {
    let clouds = (0..).zip(CLOUDS).map(|(age, wreaths)| cloud(age, wreaths));
    [flash()].into_iter().chain(clouds).collect()
}

fn flash() -> Canvas {
    let mut frame = Canvas::sprite(SIDE, SIDE);
    for (reach, ink) in [(20, fire(5)), (17, fire(6)), (13, fire(7))] {
        let corner = |i: i32| {
            let radius = reach * [6, 3, 5, 3][i as usize % 4] / 6;
            <[i32; 2]>::from(around(MIDDLE, MIDDLE, radius, i as f32 / 16.0))
        };
        frame.fill(&polygon(&(0..16).flat_map(corner).collect::<Vec<_>>()), ink);
    }
    frame
}

fn cloud(age: i32, wreaths: &[Wreath]) -> Canvas {
    let mut frame = Canvas::sprite(SIDE, SIDE);
    let level = MIDDLE - age / 2;
    if age < 2 {
        let radius = 23 + 6 * age;
        frame.fill(
            &ring(MIDDLE, MIDDLE, radius, radius - 2 + age),
            fire(7 - age),
        );
    }
    if age < 4 {
        frame.fill(&disc(MIDDLE, level, wreaths[0].0), wreaths[1].2.step(-1));
    }
    for (layer, &(spread, radius, ink)) in (0..).zip(wreaths) {
        let mut dice = Dice(11 + layer);
        let count = 10 - 3 * layer;
        for i in 0..count {
            let turns = (i as f32 + dice.between(0, 4) as f32 / 10.0) / count as f32;
            let at = around(MIDDLE, level, spread - dice.between(0, 2), turns);
            let bud = around(
                at.0,
                at.1,
                radius - 3,
                turns + dice.between(-2, 2) as f32 / 10.0,
            );
            billow(&mut frame, at, radius - dice.between(1, 2), ink);
            billow(&mut frame, bud, radius * 4 / 7, ink);
        }
    }
    debris(&mut frame, age);
    frame
}

/// Sparks that fly out of the fire, and bubbles that rise out of the smoke.
fn debris(frame: &mut Canvas, age: i32) {
    let mut dice = Dice(5);
    for i in 0..9 {
        let turns = i as f32 / 9.0 + dice.between(0, 6) as f32 / 100.0;
        let at = |radius| around(MIDDLE, MIDDLE, radius, turns);
        let reach = 18 + 3 * age + dice.between(0, 3);
        let (tail, tip) = (at(reach - 4), at(reach));
        match age {
            0..3 => frame.fill(&path(&[tail.0, tail.1, tip.0, tip.1]), fire(6)),
            3 => glint(frame, at(reach - 2), 1),
            _ => {
                let (x, y) = at(reach - 20 + i % 3 * 3);
                frame.paste(&bubble(i as usize % 5 / 2), x - 6, y - 2 * age + 2);
            }
        }
    }
}
