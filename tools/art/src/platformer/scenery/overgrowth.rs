//! Details along the edges of wall tops in top-down Platformer levels. Both functions draw into one
//! wall tile, within the shape `top`.

use super::dual_grid::{Corner, PERIOD, rng_at};
use super::pattern::periodic_noise;
use super::texture::{Texture, black};
use crate::draw::palette::Colour;
use crate::draw::shape::{Shape, diamond};

/// Draws patches of moss that reach in from the edges.
pub fn moss_patches(
    texture: &mut Texture,
    corner: Corner,
    top: &Shape,
    [.., middle, dark]: [Colour; 4],
) {
    let covers = |x: i32, y: i32| {
        let broad =
            periodic_noise(1, x + y, PERIOD, 1..=3) + periodic_noise(2, x - y, PERIOD, 2..=4);
        let fine = periodic_noise(3, x, PERIOD, 14..=18) + periodic_noise(4, y, PERIOD, 14..=18);
        corner.depth(x, y) < (5.0 * broad + 1.5 * fine + 2.0).min(9.0)
    };
    texture.paint(&top.filter(covers), |x, y| {
        let sprig = (x + 2 * y.div_euclid(3)).rem_euclid(4) < 2;
        match y.rem_euclid(3) {
            _ if !covers(x, y + 1) => dark,
            0 if sprig => middle.step(1),
            2 if sprig && x % 2 == 0 => dark,
            _ => middle,
        }
    });
}

/// Draws scattered small crystals near the edges.
pub fn small_crystals(texture: &mut Texture, corner: Corner, top: &Shape, colours: [Colour; 4]) {
    let seeds = top
        .erode(3)
        .filter(|x, y| corner.depth(x, y) < 8.0 && rng_at(x, y).one_in(90));
    for (cx, cy) in seeds.points() {
        let gem = diamond(cx, cy, 3, rng_at(cy, cx).between(3, 4));
        texture.fill(&gem.dilate(1).intersection(top), black(150));
        texture.paint(&gem, |x, y| {
            colours[usize::from(x >= cx) + 2 * usize::from(y >= cy)]
        });
        texture.fill(&gem, black(50));
    }
}
