//! What several halls have in common: the night outside, floors, railings and chains.

use super::scene::{Scene, layer, rows};
use super::{AXIS, HEIGHT, WIDTH};
use crate::canvas::Canvas;
use crate::chance::{Dice, noise};
use crate::glassworks::figures::union;
use crate::palette::{Ink, blue};
use crate::shape::{Shape, oval, rect, ring, turned};

/// A starry sky with banks of cloud, which pales to `dawn` at row `horizon`.
pub fn night(seed: u32, dawn: Ink, horizon: i32) -> Scene {
    let mut scene = Scene::new(blue(1));
    scene.glow((AXIS, horizon), (900, horizon), dawn, 60);
    let mut dice = Dice(seed);
    for share in [24, 48] {
        let stars = (0..170).map(|_| (dice.between(0, WIDTH), dice.between(0, horizon - 50)));
        scene.tint(&stars.collect(), blue(5), share);
    }
    let clouds = rows(horizon - 150, horizon)
        .keep(|x, y| noise(seed, x, y, 90, 13) + 0.22 * noise(seed, x, y, 14, 5) > 0.78);
    scene.tint(&clouds, dawn.step(1), 30);
    scene.tint(&clouds.edge(-1, -2), dawn.step(2), 25);
    scene
}

/// The roofs and spires of the town, standing on row `foot`.
pub fn town(seed: u32, foot: i32) -> Shape {
    let mut dice = Dice(seed);
    union((0..WIDTH + 14).step_by(14).map(|x| {
        let (half, eaves, pitch) = if dice.one_in(4) {
            (4, foot - dice.between(26, 44), 20)
        } else {
            (dice.between(8, 12), foot - dice.between(8, 22), 8)
        };
        turned(
            x,
            &[
                0,
                eaves - pitch,
                half + 1,
                eaves,
                half,
                eaves + 1,
                half,
                foot,
            ],
        )
    }))
}

/// A floor of diagonal flags from row `top` down, which converge on row `eye`.
pub fn flags(top: i32, eye: i32, ink: Ink) -> Canvas {
    let mut floor = layer();
    floor.paint(&rows(top, HEIGHT), |x, y| {
        let depth = (y - eye) as f32;
        let (across, along) = (2.0 * (x - AXIS) as f32 / depth, 800.0 / depth);
        let parity = (along + across).floor() + (along - across).floor();
        ink.step(-(parity as i32).rem_euclid(2))
    });
    floor.shade(&rows(top, top + 3), -1);
    floor
}

/// A railing of rings and bars across the hall, 26 rows tall.
pub fn railing(top: i32) -> Shape {
    let bay = |x| {
        ring(x, top + 9, 6, 4)
            .plus(&rect(x - 1, top + 14, 2, 10))
            .plus(&rect(x + 6, top, 2, 24))
    };
    let bays = union((1..WIDTH + 14).step_by(14).map(bay));
    union([bays, rows(top, top + 3), rows(top + 23, top + 26)])
}

/// A chain that hangs from the top of the hall.
pub fn chain(x: i32, bottom: i32) -> Shape {
    let link = |y| oval(x, y, 3, 4).rim(1).plus(&rect(x - 1, y + 2, 2, 6));
    union((0..bottom).step_by(10).map(link))
}
