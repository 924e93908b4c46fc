//! The explosion of the Platformer's bomb: a flash, a fireball, then smoke and bubbles.

use super::shared::{glint, puff};
use super::small_sprites::bubble;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, fire, steel};
use crate::draw::random::Rng;
use crate::draw::shape::{disc, polar_point, polygon, polyline, ring};

const SIDE: i32 = 64;
const MIDDLE: i32 = SIDE / 2;

/// A ring of puffs: their distance from the centre and their radius, in pixels, and their colour.
type PuffRing = (i32, i32, Colour);

/// The rings of puffs in each frame after the flash, back to front.
const CLOUDS: [&[PuffRing]; 7] = [
    &[(11, 7, fire(5)), (6, 7, fire(7))],
    &[(15, 8, fire(4)), (10, 7, fire(5)), (4, 6, fire(7))],
    &[(17, 8, fire(3)), (12, 7, fire(4)), (5, 6, fire(6))],
    &[(19, 7, steel(3)), (13, 7, fire(3)), (6, 4, fire(5))],
    &[(20, 6, steel(4)), (14, 5, steel(3)), (9, 2, fire(4))],
    &[(21, 4, steel(4)), (16, 3, steel(3))],
    &[(21, 3, steel(3))],
];

/// Returns the flash, then seven frames of fire and smoke.
pub fn frames() -> Vec<Canvas> {
    let clouds = (0..).zip(CLOUDS).map(|(age, rings)| cloud(age, rings));
    [flash()].into_iter().chain(clouds).collect()
}

fn flash() -> Canvas {
    let mut frame = Canvas::sprite(SIDE, SIDE);
    for (reach, colour) in [(20, fire(5)), (17, fire(6)), (13, fire(7))] {
        let corner = |i: i32| {
            let radius = reach * [6, 3, 5, 3][i as usize % 4] / 6;
            <[i32; 2]>::from(polar_point(MIDDLE, MIDDLE, radius, i as f32 / 16.0))
        };
        frame.fill(
            &polygon(&(0..16).flat_map(corner).collect::<Vec<_>>()),
            colour,
        );
    }
    frame
}

fn cloud(age: i32, rings: &[PuffRing]) -> Canvas {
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
        frame.fill(&disc(MIDDLE, level, rings[0].0), rings[1].2.step(-1));
    }
    for (layer, &(spread, radius, colour)) in (0..).zip(rings) {
        let mut rng = Rng(11 + layer);
        let count = 10 - 3 * layer;
        for i in 0..count {
            let turns = (i as f32 + rng.between(0, 4) as f32 / 10.0) / count as f32;
            let at = polar_point(MIDDLE, level, spread - rng.between(0, 2), turns);
            let bud = polar_point(
                at.0,
                at.1,
                radius - 3,
                turns + rng.between(-2, 2) as f32 / 10.0,
            );
            puff(&mut frame, at, radius - rng.between(1, 2), colour);
            puff(&mut frame, bud, radius * 4 / 7, colour);
        }
    }
    debris(&mut frame, age);
    frame
}

/// Sparks that fly out of the fire, and bubbles that rise out of the smoke.
fn debris(frame: &mut Canvas, age: i32) {
    let mut rng = Rng(5);
    for i in 0..9 {
        let turns = i as f32 / 9.0 + rng.between(0, 6) as f32 / 100.0;
        let at = |radius| polar_point(MIDDLE, MIDDLE, radius, turns);
        let reach = 18 + 3 * age + rng.between(0, 3);
        let (tail, tip) = (at(reach - 4), at(reach));
        match age {
            0..3 => frame.fill(&polyline(&[tail.0, tail.1, tip.0, tip.1]), fire(6)),
            3 => glint(frame, at(reach - 2), 1),
            _ => {
                let (x, y) = at(reach - 20 + i % 3 * 3);
                frame.paste(&bubble(i as usize % 5 / 2), x - 6, y - 2 * age + 2);
            }
        }
    }
}
