//! The river, and the stone, timber and rope beside it.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{azure, blue, ivory, lagoon, meadow, mint, ochre, red, steel, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{disc, lathe, rect};
use crate::first_person::brickwork::{running_bond, whole_tile};
use crate::first_person::castle::relief::{Finish, Relief};
use crate::first_person::castle::smooth_noise::tiled;
use crate::first_person::masonry::block;
use crate::first_person::plants::moss;
use crate::first_person::wood_and_metal::{brass_rivet, plank};
use crate::math::{sin_turns, smoothstep};

/// Great blue-green blocks, with weed and barnacles in their joints.
pub fn quay() -> Canvas {
    let finish = Finish {
        bevel: 4.0,
        height: 2.6,
        roughness: 1.1,
        mottle: 1.0,
    };
    let (mut wall, rng) = (Relief::new(lagoon(1)), &mut Rng(19));
    let courses = [[4, 50, 88], [26, 70, 112], [10, 46, 94], [30, 76, 116]];
    for (top, [a, b, c]) in (0..TILE).step_by(32).zip(courses) {
        for (left, right) in [(a, b), (b, c), (c, a + TILE)] {
            let shape = block(rng, left, top, right - left, 32).round_corners(2);
            let colour = rng.pick(&[lagoon(5), lagoon(6), lagoon(5), mint(4)]);
            wall.lay(rng, &shape, colour, &finish);
        }
    }
    for (x, y) in whole_tile().points() {
        let growth = tiled(8, x, y, 7, 6) + 0.6 * tiled(9, x, y, 64, 20) - 0.36 * wall.height(x, y);
        if growth > 0.1 {
            wall.albedo.set(x, y, meadow(3 + i32::from(growth < 0.5)));
        }
    }
    let mut canvas = wall.shaded();
    for (x, y) in [(24, 32), (92, 64), (52, 96), (112, 0)] {
        moss(&mut canvas, rng, (x, y), 9);
        for _ in 0..4 {
            canvas.stamp(
                x + rng.between(10, 24),
                y + rng.between(-7, 4),
                ".7. 725 .4.",
                ivory,
            );
        }
    }
    canvas
}

/// Clinker strakes with copper nails: in each half, one white and three red.
pub fn hull() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(red(1)), &mut Rng(5));
    for row in 0..8 {
        let (top, colour) = (16 * row, if row % 4 == 0 { ivory(8) } else { red(3) });
        let strake = rect(rng.between(0, TILE), top, TILE - 1, 16);
        plank(&mut canvas, rng, &strake, colour);
        canvas.fill(&rect(0, top, TILE, 1), red(1));
        canvas.fill(
            &rect(0, top + 1, TILE, 2),
            colour.step(if row % 4 == 0 { -3 } else { -1 }),
        );
        canvas.fill(&rect(0, top + 15, TILE, 1), colour.step(1));
        for x in (6..TILE).step_by(32) {
            brass_rivet(&mut canvas, x + 16 * (row % 2), top + 9);
        }
    }
    canvas
}

/// Scrubbed planks, caulked with pitch and pegged at their ends.
pub fn deck() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(wood(1)), &mut Rng(10));
    for (i, (x, y)) in running_bond((TILE, 16)).into_iter().enumerate() {
        let x = x + 24 * (i as i32 / 2 % 2) + 10;
        let colour = ochre([4, 5, 4, 4, 5][i % 5]);
        plank(&mut canvas, rng, &rect(x, y, TILE - 1, 15), colour);
        for (end, side) in rect(0, 0, 2, 2).points() {
            canvas.stamp(x - 6 + 9 * end, y + 3 + 7 * side, "12 26", wood);
        }
    }
    canvas
}

/// Deep blue ripples whose crests glint, and can glow. `phase` is from 0 to 1.
pub fn river(phase: f32) -> Canvas {
    /// Waves across the tile, waves down it, direction of travel, and height in ramp levels.
    const WAVES: [[f32; 4]; 4] = [
        [1.0, 4.0, 1.0, 0.6],
        [-2.0, 6.0, 1.0, 0.5],
        [3.0, 3.0, -1.0, 0.3],
        [2.0, 11.0, 1.0, 0.35],
    ];
    let mut canvas = Canvas::tile(azure(2));
    canvas.paint(&whole_tile(), |x, y| {
        let wave = |(seed, [across, down, direction, height]): (u32, [f32; 4])| {
            let turns = (across * x as f32 + down * y as f32) / TILE as f32;
            height * sin_turns(turns + 0.45 * tiled(seed, x, y, 4, 4) - direction * phase)
        };
        let slope: f32 = (11..).zip(WAVES).map(wave).sum();
        match smoothstep(slope / 1.1) * tiled(7, x, y, 14, 64) {
            0.62.. => blue(5),
            0.42.. => azure(6),
            _ => azure(2).step((1.2 + 0.8 * slope).round() as i32),
        }
    });
    canvas
}

/// Two ropes that sag between low posts, of which half stands at each edge.
pub fn railing() -> Canvas {
    const ROPES: [i32; 2] = [86, 104];
    let mut canvas = Canvas::sprite(TILE, TILE);
    for top in ROPES {
        let middle = |x: i32| top + (7.0 * sin_turns(x as f32 / 128.0).abs()).round() as i32;
        let rope = whole_tile().filter(|x, y| (-1..3).contains(&(y - middle(x))));
        canvas.paint(&rope, |x, y| {
            ochre(8 - (y - middle(x) + 1) - 2 * i32::from((x + y) % 4 == 0))
        });
    }
    for x in [0, 64, TILE] {
        canvas.vertical_cylinder(&lathe(x, &[5, 79, 5, TILE]), wood(3));
        canvas.vertical_cylinder(&disc(x, 79, 6).filter(|_, y| y < 81), ivory(7));
        canvas.vertical_cylinder(&rect(x - 6, 121, 12, 4), steel(3));
        for y in ROPES.into_iter().flat_map(|top| [top - 2, top + 1]) {
            canvas.vertical_cylinder(&rect(x - 6, y, 12, 2), ochre(6));
        }
    }
    canvas
}
