//! The garden's floors, seen from above.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{azure, blush, brick, gold, ivory, lagoon, mauve, meadow, ochre};
use crate::draw::random::Rng;
use crate::draw::shape::{diamond, disc, ellipse, polar_angle, polyline, rect};
use crate::first_person::brickwork::{running_bond, whole_tile};
use crate::first_person::castle::smooth_noise::tiled;
use crate::first_person::places::flowers::{daisy, strew};
use crate::first_person::places::stonework::{marble, rosette, tessellate};
use crate::math::sin_turns;

/// Cream and pink marble, with a joint every 32 texels, the height of one step.
pub fn terrace() -> Canvas {
    let mut canvas = Canvas::tile(ivory(3));
    for (seed, (x, y)) in (0..).zip(running_bond((64, 32))) {
        let (colour, vein) = if matches!(seed, 1 | 4 | 6) {
            (blush(9), blush(8))
        } else {
            (ivory(7), ivory(5))
        };
        let slab = rect(x, y, 63, 31).round_corners(1);
        marble(&mut canvas, seed, &slab, colour, vein);
        canvas.emboss(&slab.erode(1), 1);
    }
    canvas
}

/// A path of golden pebbles.
pub fn gravel() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(ochre(5)), &mut Rng(7));
    for (x, y) in strew(rng, 22, 2) {
        let pebble = ellipse(x, y, rng.between(2, 4), rng.between(2, 3));
        let rare = rng.pick(&[ivory(6), brick(8), ivory(4)]);
        let colour = if rng.one_in(9) {
            rare
        } else {
            ochre(rng.between(6, 7))
        };
        canvas.shade(&pebble.translate(1, 1), -1);
        canvas.fill(&pebble, colour);
        canvas.fill(&pebble.edge(0, -1), colour.step(1));
    }
    canvas
}

/// Grass mown in stripes, with daisies and speedwell.
pub fn lawn() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(meadow(5)), &mut Rng(4));
    canvas.shade(&rect(0, 0, TILE / 2, TILE), 1);
    for (x, y) in strew(rng, 26, 2) {
        let level = 5 + i32::from(x.rem_euclid(TILE) < TILE / 2) + rng.between(0, 1);
        canvas.fill(&rect(x - 1, y + 1, 3, 1), meadow(level - 2));
        for lean in [-2, 0, 2] {
            let (tip_x, tip_y) = (x + lean + rng.between(-1, 1), y - rng.between(3, 5));
            canvas.fill(&polyline(&[x + lean / 2, y, tip_x, tip_y]), meadow(level));
            canvas.set(tip_x, tip_y, meadow(level + 1));
        }
    }
    for (i, (x, y)) in strew(rng, 4, 13).into_iter().enumerate() {
        let colour = [ivory(9), ivory(9), mauve(8), ivory(9), ochre(8)][i % 5];
        daisy(&mut canvas, (x, y), colour);
    }
    canvas
}

/// A mosaic of a great flower, with a blue star where four tiles meet.
pub fn mosaic() -> Canvas {
    let mut canvas = Canvas::tile(ivory(7));
    // Tesserae take the colour of their second texel, so this centre makes them symmetrical.
    let centre = (63, 63);
    canvas.fill(&disc(63, 63, 60), azure(3));
    canvas.fill(&disc(63, 63, 55), lagoon(6));
    for (radius, colour) in [
        (52, ivory(8)),
        (46, blush(4)),
        (32, blush(7)),
        (20, ochre(7)),
    ] {
        canvas.fill(&rosette(centre, radius, 8), colour);
    }
    canvas.fill(&disc(63, 63, 8), brick(4));
    canvas.fill(&diamond(-1, -1, 30, 30), azure(4));
    canvas.fill(&diamond(-1, -1, 14, 14), ochre(7));
    tessellate(&mut canvas, &whole_tile());
    canvas
}

/// Turquoise water with a net of sunlight, under lily pads that sway. `phase` is from 0 to 1.
pub fn pond(phase: f32) -> Canvas {
    /// `[x, y, radius]` of each pad.
    const PADS: [[i32; 3]; 5] = [
        [28, 30, 14],
        [50, 44, 8],
        [98, 82, 15],
        [78, 100, 9],
        [24, 102, 7],
    ];
    let mut canvas = Canvas::tile(lagoon(6));
    canvas.paint(&whole_tile(), |x, y| {
        let sway = |seed| (2.4 * sin_turns(phase + tiled(seed, x, y, 3, 3))).round() as i32;
        let (u, v) = (x + sway(1), y + sway(2));
        lagoon(match tiled(3, u, v, 9, 11).abs() {
            ..0.04 => 8,
            ..0.16 => 7,
            ..0.6 => 6,
            _ => 5,
        })
    });
    for (i, [x, y, radius]) in (0..).zip(PADS) {
        let x = x + (0.9 * sin_turns(phase + 0.3 * i as f32)).round() as i32;
        let angle = |u, v| (polar_angle(x, y, u, v) + 0.37 * i as f32).rem_euclid(1.0);
        let pad = disc(x, y, radius).filter(|u, v| angle(u, v) > 0.08);
        canvas.shadow(&pad, 3);
        canvas.paint(&pad, |u, v| {
            meadow(5 + i % 2 + i32::from((angle(u, v) * 9.0).fract() < 0.2))
        });
        canvas.emboss(&pad, 2);
        if radius > 10 {
            for (reach, colour) in [(9, blush(6)), (6, blush(9))] {
                canvas.bevel_with_shadow(&rosette((x + 2, y - 1), reach, 8), colour, 1);
            }
            canvas.fill(&disc(x + 2, y - 1, 2), gold(4));
        }
    }
    canvas
}
