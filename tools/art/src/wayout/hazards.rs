//! What chases the player: water, fire and darkness. Each function draws the frame at `phase`, from
//! 0 to 1 over one loop.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::flame::draw_fire;
use crate::draw::palette::{brick, fire, flint, lagoon, mauve, steel};
use crate::draw::random::Rng;
use crate::draw::shape::{disc, ellipse, polygon, rect};
use crate::first_person::brickwork::whole_tile;
use crate::first_person::castle::smooth_noise::{periodic, tiled};
use crate::first_person::masonry::cobbles;
use crate::math::sin_turns;

/// Dark flood water, laced with foam that sways on the swell.
pub fn water(phase: f32) -> Canvas {
    let mut canvas = Canvas::tile(lagoon(3));
    canvas.paint(&whole_tile(), |x, y| {
        let turns = |across: i32, down: i32| (across * x + down * y) as f32 / TILE as f32;
        let first = sin_turns(turns(1, 3) + 0.4 * tiled(1, x, y, 4, 4) - phase);
        let second = sin_turns(turns(-3, 2) + 0.4 * tiled(2, x, y, 4, 4) + phase);
        let (u, v) = (x + (2.4 * second) as i32, y + (2.4 * first) as i32);
        let lace = (tiled(3, u, v, 6, 7) + 0.35 * tiled(4, u, v, 18, 18)).abs();
        let bubbles = tiled(6, u, v, 56, 56);
        let froth = 0.04 + 0.1 * tiled(5, u, v, 9, 9) + 0.03 * first + 0.11 * bubbles;
        match lace - froth {
            ..-0.08 => lagoon(9),
            ..-0.01 => lagoon(6),
            ..0.1 => lagoon(4),
            _ => lagoon(3).step((0.55 * first + 0.35 * second - 0.2).round() as i32),
        }
    });
    canvas
}

/// Coals on a glowing bed. Each brightens and dulls in its own time.
pub fn embers(phase: f32) -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(fire(4)), &mut Rng(5));
    let heat = |x, y| sin_turns(phase + tiled(1, x, y, 4, 4)) + tiled(2, x, y, 8, 8);
    canvas.paint(&whole_tile(), |x, y| {
        fire(5).step((0.7 * heat(x, y)).round() as i32)
    });
    for coal in cobbles(rng, 8) {
        let [x, y, ..] = coal.bounds();
        let crust = coal.erode(rng.between(1, 2) + i32::from(heat(x, y) > 0.5));
        canvas.fill(&coal, fire(3));
        canvas.fill(&crust, fire(2));
        canvas.bevel(&crust.erode(1), rng.pick(&[brick(2), brick(1), flint(2)]));
    }
    canvas
}

/// A wall of fire, one cell wide, with sparks above it.
pub fn flame(phase: f32) -> Canvas {
    const BACK: [[i32; 3]; 5] = [
        [9, 7, 46],
        [55, 7, 49],
        [20, 9, 55],
        [44, 9, 53],
        [32, 10, 56],
    ];
    const FRONT: [[i32; 3]; 4] = [[13, 8, 28], [51, 8, 27], [26, 9, 36], [39, 9, 33]];
    let (mut canvas, rng) = (Canvas::sprite(64, 64), &mut Rng(4));
    draw_fire(&mut canvas, 64, &BACK, phase);
    draw_fire(&mut canvas, 64, &FRONT, phase + 0.5);
    for i in 0..9 {
        let age = (phase + rng.between(0, 99) as f32 / 100.0).fract();
        let x = 7 + 6 * i + (2.0 * sin_turns(age)) as i32;
        let spark = rect(x, 30 - (age * 29.0) as i32, 1, 2);
        canvas.fill_behind(&spark, fire(6 - (age * 3.0) as i32));
    }
    canvas
}

/// A cloud of darkness that rolls upwards, and thins to violet wisps at its edge.
pub fn smoke(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(64, 64);
    // Each texel is pushed round a small circle once in a loop, later the higher it is.
    let density = |x: i32, y: i32| {
        let turns = phase + y as f32 / 36.0 + 0.7 * tiled(1, x, y, 7, 7);
        let (u, v) = (
            x as f32 + 2.2 * sin_turns(turns),
            y as f32 + 2.2 * sin_turns(turns + 0.25),
        );
        let billow = (2.0 * periodic(2, u / 11.0, v / 9.0, (16, 16)) - 1.0).abs();
        let (across, up) = ((u - 31.5) / 27.0, (38.0 - v).max(0.0) / 35.0);
        let body = 1.0 - libm::hypotf(across, up) - (v - 54.0).max(0.0) / 24.0;
        (body + 0.3 * billow - 0.16, billow)
    };
    for (x, y) in rect(0, 0, 64, 64).points() {
        let ((depth, billow), (_, above)) = (density(x, y), density(x - 1, y - 2));
        let colour = match depth {
            ..-0.04 => continue,
            ..0.04 => mauve(4).with_alpha(70),
            ..0.11 => mauve(4).with_alpha(160),
            ..0.18 => mauve(2).with_alpha(225),
            _ if billow - above > 0.2 + 0.25 * depth => mauve(2),
            _ if depth < 0.28 || billow - above > 0.14 => mauve(1),
            _ => mauve(0),
        };
        canvas.set(x, y, colour);
    }
    canvas
}

/// Water that falls from a torn pipe and splashes on the floor.
pub fn spout(phase: f32) -> Canvas {
    let (mut canvas, rng) = (Canvas::sprite(48, 96), &mut Rng(6));
    let flow = |seed, x: i32, y: i32| {
        periodic(seed, x as f32 / 1.6, y as f32 / 8.0 - 4.0 * phase, (64, 4))
    };
    let jet = rect(8, 10, 32, 82).filter(|x, y| {
        (x as f32 - 23.5).abs() < 3.5 + y as f32 / 20.0 + 2.0 * flow(1, x / 24 * 9, y)
    });
    canvas.paint(&jet, |x, y| {
        lagoon(5 + i32::from(x < 23) + (3.9 * flow(2, x, y)) as i32).with_alpha(225)
    });
    canvas.fill(&ellipse(24, 92, 21, 4), lagoon(6).with_alpha(170));
    for i in 0..7 {
        let swell = (1.6 * sin_turns(phase + i as f32 * 0.4)) as i32;
        let puff = disc(
            9 + 5 * i,
            86 + (i - 3).abs() * 2,
            5 - (i - 3).abs() / 2 + swell,
        );
        canvas.sphere(&puff, lagoon(9));
    }
    for _ in 0..16 {
        let age = (phase + rng.between(0, 99) as f32 / 100.0).fract();
        let x = 24 + (rng.between(-22, 22) as f32 * (0.3 + 0.7 * age)) as i32;
        let y = 86 - (rng.between(8, 22) as f32 * sin_turns(age / 2.0)) as i32;
        canvas.fill(&rect(x, y, 1, 2), lagoon(9));
    }
    let stub = polygon(&[16, 0, 32, 0, 32, 17, 29, 13, 26, 16, 23, 12, 19, 18, 16, 14]);
    canvas.fill(&stub.dilate(1), steel(1));
    canvas.vertical_cylinder(&stub, steel(4));
    canvas.fill(&rect(13, 2, 22, 6), steel(1));
    canvas.vertical_cylinder(&rect(14, 3, 20, 4), steel(5));
    canvas
}
