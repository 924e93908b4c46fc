//! The slim, nearly black strands that pass in front of the play.

use super::crystal::Prism;
use super::kelp::{blade, stalk};
use super::murk::{HEIGHT, sway};
use super::picture::{Picture, night};
use super::temple::chain;
use crate::chance::Dice;
use crate::palette::{Ink, blue, jade, teal, violet};
use crate::shape::Shape;

const WIDTH: i32 = 48;
const AXIS: i32 = WIDTH / 2;

/// A black shape, whose left edges catch a little light.
fn silhouette(p: &mut Picture, shape: &Shape, light: Ink) {
    p.fill(shape, night(255));
    p.fill(&shape.edge(-1, 0), light.with_alpha(150));
}

pub fn kelp() -> Picture {
    let mut p = Picture::clear(WIDTH, HEIGHT);
    silhouette(&mut p, &stalk((AXIS, HEIGHT), HEIGHT, 12), jade(2));
    p
}

pub fn weedy_chain() -> Picture {
    let mut p = Picture::clear(WIDTH, HEIGHT);
    let mut dice = Dice(2);
    silhouette(&mut p, &chain(HEIGHT, 6).shift(AXIS, 0), teal(2));
    for y in [24, 120, 168, 288] {
        for reach in [-11, 9, -5, 4] {
            let weed = blade(reach, dice.between(24, 50), 1.8);
            let hanging = weed.points().map(|(dx, up)| (AXIS + dx, y - up));
            silhouette(&mut p, &hanging.collect(), jade(2));
        }
    }
    p
}

pub fn studded_column() -> Picture {
    let mut p = Picture::clear(WIDTH, HEIGHT);
    let mut dice = Dice(6);
    for (y, side) in [(30, 1), (70, -1), (160, -1), (215, 1), (300, -1), (322, 1)] {
        for (lean, length) in [(32, dice.between(24, 32)), (68, dice.between(16, 20))] {
            let prism = Prism::new([AXIS, y, side * lean, length, 4]);
            let shape = prism.shape();
            p.fill(&shape, night(255));
            p.paint(&shape, |x, y| {
                blue(2).with_alpha(50 * (prism.facet(x, y) + 1) as u8)
            });
        }
    }
    let row = |y: i32| {
        let side = |seed| 4 + (2.5 * sway(seed, 2 * y)).round() as i32;
        (AXIS - side(1)..AXIS + side(2)).map(move |x| (x, y))
    };
    silhouette(&mut p, &(0..HEIGHT).flat_map(row).collect(), violet(2));
    p
}
