//! The garden's hedges and brick walls.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{azure, blush, brick, gold, ivory, lagoon, meadow, ochre, red, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{disc, lathe, polar_angle, rect};
use crate::first_person::brickwork::{FIRED, fixture, whole_tile};
use crate::first_person::castle::relief::{Finish, Relief};
use crate::first_person::castle::smooth_noise::tiled;
use crate::first_person::masonry::{archway, sill};
use crate::first_person::places::flowers::{daisy, leaf, raceme, rose, strew};
use crate::first_person::places::stonework::tessellate;
use crate::math::sin_turns;

/// Clipped box: three layers of leaves, each lighter and sparser, which gather in soft clumps.
pub fn hedge() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(meadow(2)), &mut Rng(3));
    let swell = |x, y| tiled(4, x, y, 5, 6);
    for (across, level, least) in [(20, 3, -2.0), (19, 5, -0.55), (15, 6, 0.05)] {
        for (x, y) in strew(rng, across, 3) {
            let facing = swell(x + 2, y + 4) - swell(x - 2, y - 4);
            if 0.5 * swell(x, y) + facing + rng.between(-4, 4) as f32 / 10.0 > least {
                let colour = meadow(level + i32::from(facing > 0.25));
                leaf(
                    &mut canvas,
                    (x, y),
                    rng.between(4, 5),
                    rng.between(-22, 22) as f32 / 100.0,
                    colour,
                );
            }
        }
    }
    canvas
}

/// The hedge with red, pink and yellow roses.
pub fn rose_hedge() -> Canvas {
    let (mut canvas, rng) = (hedge(), &mut Rng(9));
    for (column, row) in rect(0, 0, 3, 4).points() {
        let x = 17 + 38 * column + 18 * (row % 2) + rng.between(-6, 6);
        let y = 16 + 32 * row + rng.between(-7, 7);
        let colour =
            [red(3), blush(8), red(3), ochre(8), blush(6)][(column + 3 * row) as usize % 5];
        rose(
            &mut canvas,
            (x + rng.pick(&[-9, 9]), y + rng.between(-9, 9)),
            4,
            colour,
        );
        rose(&mut canvas, (x, y), rng.between(6, 8), colour);
    }
    canvas
}

/// Warm red brick in Flemish bond, with pale mortar and a little moss.
pub fn brick_wall() -> Canvas {
    const COURSES: i32 = 12;
    let (mut wall, rng) = (Relief::new(brick(9)), &mut Rng(15));
    let damp = whole_tile().filter(|x, y| tiled(2, x, y, 8, 8) > 0.78);
    wall.albedo.fill(&damp, meadow(4));
    for (column, row) in rect(0, 0, 4, COURSES).points() {
        let (x, y) = (32 * column + 16 * (row % 2), row * TILE / COURSES);
        let height = (row + 1) * TILE / COURSES - y;
        let stretcher = rng.pick(&[brick(6), brick(6), brick(6), brick(7)]);
        let header = rng.pick(&[brick(5), brick(5), brick(6)]);
        for (x, width, colour) in [(x, 21, stretcher), (x + 21, 11, header)] {
            let shape = rect(x, y, width - 1, height - 1).round_corners(1);
            wall.lay(
                rng,
                &shape,
                colour,
                &Finish {
                    height: 0.8,
                    mottle: 0.8,
                    ..FIRED
                },
            );
        }
    }
    wall.shaded()
}

/// Wisteria on a white lattice, which climbs on from one storey to the next.
pub fn trellis() -> Canvas {
    let (mut canvas, rng) = (brick_wall(), &mut Rng(5));
    canvas.shade(&rect(14, 0, 100, TILE), -2);
    let lath = |along: i32| along.rem_euclid(32) < 3;
    let lattice = rect(14, 0, 100, TILE)
        .filter(|x, y| lath(x + y + 2) || lath(x - y + 1) || !(17..111).contains(&x));
    canvas.shadow(&lattice, 2);
    canvas.fill(&lattice, ivory(8));
    canvas.fill(&lattice.edge(1, 0), ivory(5));
    for (shift, sway) in [(0.0, 22.0), (0.4, 13.0)] {
        let stem = |y: i32| 64 + (sway * sin_turns(y as f32 / TILE as f32 + shift)) as i32;
        let vine = whole_tile().filter(|x, y| (x - stem(y)).abs() < 3);
        canvas.shadow(&vine, 2);
        canvas.vertical_cylinder(&vine, wood(2));
    }
    for (column, row) in rect(0, 0, 4, 3).points() {
        let x = 22 + 25 * column + 10 * (row % 2) + rng.between(-4, 4);
        let y = 43 * row + 16 * (column % 2) + rng.between(0, 10);
        for _ in 0..5 {
            let at = (x + rng.between(-12, 12), y + rng.between(-6, 3));
            leaf(
                &mut canvas,
                at,
                5,
                rng.between(10, 40) as f32 / 100.0,
                meadow(rng.between(4, 6)),
            );
        }
        let length = rng.between(26, 36);
        raceme(&mut canvas, rng, (x, y), length);
    }
    canvas
}

/// A niche lined with a mosaic sunrise, behind an urn of flowers.
pub fn niche() -> Canvas {
    let (mut canvas, rng) = (brick_wall(), &mut Rng(2));
    let opening = archway(&mut canvas, 52, 32, 106, ivory(7));
    canvas.paint(&opening, |x, y| {
        let ray = (polar_angle(64, 58, x, y) * 14.0 + 0.25).rem_euclid(1.0) < 0.5;
        let swell = y + (2.5 * sin_turns(x as f32 / 16.0)) as i32;
        match y {
            ..60 if ray => ochre(7),
            ..60 => azure(4),
            _ => [azure(3), lagoon(5), lagoon(8)][(swell / 6 % 3) as usize],
        }
    });
    canvas.fill(&disc(64, 59, 14).filter(|_, y| y < 60), red(4));
    tessellate(&mut canvas, &opening);
    canvas.recess(&opening, 4);
    sill(&mut canvas, 106, 46, ivory(7));
    let urn = lathe(64, &[14, 83, 11, 87, 12, 93, 3, 100, 8, 106]);
    fixture(&mut canvas, &urn, ivory(7), 3);
    canvas.vertical_cylinder(&urn, ivory(7));
    canvas.fill(&urn.filter(|_, y| matches!(y, 88 | 89)), gold(3));
    for i in -4..=4 {
        leaf(
            &mut canvas,
            (64 + 4 * i, 76 + i * i / 3),
            6,
            i as f32 / 14.0,
            meadow(4),
        );
    }
    for i in -3..=3 {
        daisy(
            &mut canvas,
            (64 + 5 * i, rng.between(73, 80)),
            rng.pick(&[blush(7), ivory(9)]),
        );
    }
    canvas
}
