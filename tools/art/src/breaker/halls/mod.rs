//! The Breaker's backgrounds: one hall of the tower for each group of levels, and the wall outside
//! the field.

pub mod cistern;
pub mod clockwork;
mod compositor;
pub mod crypt;
pub mod furnace;
pub mod glasshouse;
mod instruments;
pub mod library;
pub mod nest;
pub mod observatory;
mod shared;

use crate::draw::canvas::Canvas;
use crate::draw::palette::steel;
use crate::draw::random::Rng;
use crate::draw::shape::{polyline, rect};
use compositor::Compositor;
use image::RgbaImage;

const WIDTH: i32 = 450;
const HEIGHT: i32 = 342;
const CENTRE_X: i32 = WIDTH / 2;

/// The dark, seamless stone texture around the playing field.
pub fn tower_wall() -> RgbaImage {
    const SIDE: i32 = 96;
    const COURSES: [(i32, [i32; 3]); 6] = [
        (0, [36, 28, 32]),
        (17, [30, 38, 28]),
        (5, [26, 34, 36]),
        (21, [34, 30, 32]),
        (9, [28, 30, 38]),
        (24, [32, 26, 38]),
    ];
    let mut wall = Canvas::sprite(2 * SIDE, SIDE);
    let mut rng = Rng(4);
    for (top, (mut left, widths)) in (0..).step_by(16).zip(COURSES) {
        for width in widths {
            let stone = rect(left, top, width - 1, 15).round_corners(rng.between(1, 2));
            wall.bevel(&stone, steel(rng.pick(&[2, 2, 2, 3])));
            wall.shade(&stone.edge(2, 3), -1);
            for _ in 0..4 {
                let (x, y) = (left + rng.between(3, width - 8), top + rng.between(3, 10));
                wall.shade(
                    &polyline(&[x, y, x + rng.between(1, 4), y]),
                    rng.pick(&[-1, -1, 1]),
                );
            }
            left += width;
        }
    }
    wall.paste(&wall.clone(), -SIDE, 0);
    let mut scene = Compositor::new(steel(0));
    scene.draw(&wall);
    scene.haze(steel(0), 80);
    image::imageops::crop_imm(&scene.0, 0, 0, SIDE as u32, SIDE as u32).to_image()
}
