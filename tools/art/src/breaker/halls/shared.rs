//! Parts shared by the Breaker's backgrounds: the night sky, the town, masonry, floors, railings
//! and chains.

use super::compositor::{Compositor, layer, rows};
use super::{CENTRE_X, HEIGHT, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, Shape, ellipse, lathe, rect, ring, union_all};

/// Starts a background with stars and clouds, brightening to `dawn` at row `horizon`.
pub fn night_sky(seed: u32, dawn: Colour, horizon: i32) -> Compositor {
    let mut scene = Compositor::new(blue(1));
    scene.glow((CENTRE_X, horizon), (900, horizon), dawn, 60);
    let mut rng = Rng(seed);
    for share in [24, 48] {
        let stars = (0..170).map(|_| (rng.between(0, WIDTH), rng.between(0, horizon - 50)));
        scene.tint(&stars.collect(), blue(5), share);
    }
    let clouds = rows(horizon - 150, horizon)
        .filter(|x, y| noise(seed, x, y, 90, 13) + 0.22 * noise(seed, x, y, 14, 5) > 0.78);
    scene.tint(&clouds, dawn.step(1), 30);
    scene.tint(&clouds.edge(-1, -2), dawn.step(2), 25);
    scene
}

/// Returns the silhouette of roofs and spires that stand on row `foot`.
pub fn town(seed: u32, foot: i32) -> Shape {
    let mut rng = Rng(seed);
    union_all((0..WIDTH + 14).step_by(14).map(|x| {
        let (half, eaves, pitch) = if rng.one_in(4) {
            (4, foot - rng.between(26, 44), 20)
        } else {
            (rng.between(8, 12), foot - rng.between(8, 22), 8)
        };
        lathe(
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

/// Fills `shape` with courses of stones of the given width and height. A few are lighter.
pub fn ashlar(wall: &mut Canvas, shape: &Shape, (wide, tall): Point, colour: Colour) {
    wall.paint(shape, |x, y| {
        let (course, along) = (y / tall, x + y / tall % 2 * wide / 2);
        if y % tall == 0 || along % wide == 0 {
            colour.step(-1)
        } else {
            colour.step(i32::from(noise(1, along / wide, course, 1, 1) > 0.85))
        }
    });
}

/// Draws a chequered floor in perspective from row `top` down. Its vanishing point is on row `eye`.
pub fn tiled_floor(top: i32, eye: i32, colour: Colour) -> Canvas {
    let mut floor = layer();
    floor.paint(&rows(top, HEIGHT), |x, y| {
        let depth = (y - eye) as f32;
        let (across, along) = (2.0 * (x - CENTRE_X) as f32 / depth, 800.0 / depth);
        let parity = (along + across).floor() + (along - across).floor();
        colour.step(-(parity as i32).rem_euclid(2))
    });
    floor.shade(&rows(top, top + 3), -1);
    floor
}

/// Returns a railing across the whole background, 26 rows tall, from row `top` down.
pub fn railing(top: i32) -> Shape {
    let bay = |x| {
        ring(x, top + 9, 6, 4)
            .union(&rect(x - 1, top + 14, 2, 10))
            .union(&rect(x + 6, top, 2, 24))
    };
    let bays = union_all((1..WIDTH + 14).step_by(14).map(bay));
    union_all([bays, rows(top, top + 3), rows(top + 23, top + 26)])
}

/// Returns a chain that hangs at column `x` from the top edge to row `bottom`.
pub fn chain(x: i32, bottom: i32) -> Shape {
    let link = |y| {
        ellipse(x, y, 3, 4)
            .border(1)
            .union(&rect(x - 1, y + 2, 2, 6))
    };
    union_all((0..bottom).step_by(10).map(link))
}
