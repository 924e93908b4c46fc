//! The halls of the tower, which lie behind the field, and the masonry round it.

mod clockwork;
mod fittings;
mod glasshouse;
mod instruments;
mod library;
mod nest;
mod observatory;
mod scene;

pub use clockwork::clockwork;
pub use glasshouse::glasshouse;
pub use library::library;
pub use nest::nest;
pub use observatory::observatory;

use crate::canvas::Canvas;
use crate::chance::Dice;
use crate::palette::steel;
use crate::shape::{path, rect};
use image::RgbaImage;
use scene::Scene;

const WIDTH: i32 = 450;
const HEIGHT: i32 = 342;
const AXIS: i32 = WIDTH / 2;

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
    let mut dice = Dice(4);
    for (top, (mut left, widths)) in (0..).step_by(16).zip(COURSES) {
        for width in widths {
            let stone = rect(left, top, width - 1, 15).worn(dice.between(1, 2));
            wall.bevel(&stone, steel(dice.pick(&[2, 2, 2, 3])));
            wall.shade(&stone.edge(2, 3), -1);
            for _ in 0..4 {
                let (x, y) = (left + dice.between(3, width - 8), top + dice.between(3, 10));
                wall.shade(
                    &path(&[x, y, x + dice.between(1, 4), y]),
                    dice.pick(&[-1, -1, 1]),
                );
            }
            left += width;
        }
    }
    wall.paste(&wall.clone(), -SIDE, 0);
    let mut scene = Scene::new(steel(0));
    scene.lay(&wall);
    scene.haze(steel(0), 80);
    image::imageops::crop_imm(&scene.0, 0, 0, SIDE as u32, SIDE as u32).to_image()
}
