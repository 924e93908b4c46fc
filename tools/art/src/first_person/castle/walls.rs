//! The castle's plain walls. Each has a bed joint every 32 texels, the height of one step.

use super::relief::{Finish, Relief};
use super::smooth_noise::tiled;
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{buff, chalk, flint, limestone, turf};
use crate::draw::random::Rng;
use crate::draw::shape::{polygon, rect};
use crate::first_person::masonry::block;

/// A row of blocks: its top row, its height and the column at which each block starts.
type Course = (i32, i32, &'static [i32]);

/// Returns `[left, top, width, height]` of every block. The last of a course wraps round the tile.
fn blocks(courses: &[Course]) -> Vec<[i32; 4]> {
    let mut all = Vec::new();
    for &(top, height, joints) in courses {
        for (i, &left) in joints.iter().enumerate() {
            let right = joints.get(i + 1).copied().unwrap_or(joints[0] + TILE);
            all.push([left, top, right - left, height]);
        }
    }
    all
}

/// Grey-beige dressed stone. The blocks are close in tone, so that none marks the repeat.
pub fn ashlar() -> Relief {
    const COURSES: [Course; 8] = [
        (0, 18, &[6, 44, 72, 106]),
        (18, 14, &[24, 57, 92, 120]),
        (32, 15, &[10, 38, 78, 103]),
        (47, 17, &[22, 61, 90, 125]),
        (64, 19, &[13, 47, 73, 110]),
        (83, 13, &[1, 30, 62, 95]),
        (96, 16, &[17, 51, 81, 115]),
        (112, 16, &[33, 63, 94, 123]),
    ];
    let finish = Finish {
        bevel: 2.6,
        height: 1.6,
        roughness: 0.65,
        mottle: 1.1,
    };
    let (mut wall, rng) = (Relief::new(limestone(3)), &mut Rng(11));
    let colours = [
        limestone(7),
        buff(7),
        limestone(8),
        limestone(7),
        buff(8),
        buff(7),
        limestone(7),
    ];
    for (i, [x, y, width, height]) in blocks(&COURSES).into_iter().enumerate() {
        let shape = block(rng, x, y, width, height);
        wall.lay(rng, &shape, colours[i % colours.len()], &finish);
    }
    wall
}

/// Dark, roughly squared foundation stones, with moss in the joints.
pub fn rubble() -> Relief {
    const COURSES: [Course; 4] = [
        (0, 32, &[4, 42, 66, 106]),
        (32, 32, &[20, 52, 80, 118]),
        (64, 32, &[6, 32, 72, 98]),
        (96, 32, &[18, 54, 84, 114]),
    ];
    let finish = Finish {
        bevel: 5.0,
        height: 3.4,
        roughness: 1.5,
        mottle: 1.3,
    };
    let (mut wall, rng) = (Relief::new(flint(3)), &mut Rng(5));
    for [x, y, width, height] in blocks(&COURSES) {
        // A narrow place holds two small stones, one on the other.
        let split = if width < 31 {
            rng.between(12, 20)
        } else {
            height
        };
        for (top, bottom) in [(y, y + split), (y + split, y + height)] {
            if top == bottom {
                continue;
            }
            let most = (bottom - top) / 4 + 1;
            let [a, b, c, d, e, f, g, h] = [(); 8].map(|()| rng.between(2, most));
            let (right, bottom) = (x + width - 1, bottom - 1);
            let cut = polygon(&[
                x + a,
                top,
                right - b,
                top,
                right,
                top + c,
                right,
                bottom - d,
                right - e,
                bottom,
                x + f,
                bottom,
                x,
                bottom - g,
                x,
                top + h,
            ]);
            let warp = |seed, x, y| (2.4 * tiled(seed, x, y, 6, 6)).round() as i32;
            let shape = cut
                .dilate(4)
                .filter(|x, y| cut.contains(x + warp(1, x, y), y + warp(2, x, y)));
            let colour = rng.pick(&[flint(6), flint(7), flint(7), flint(8)]);
            wall.lay(rng, &shape.round_corners(2), colour, &finish);
        }
    }
    for (x, y) in rect(0, 0, TILE, TILE).points() {
        let damp = tiled(8, x, y, 7, 6) + 0.6 * tiled(9, x, y, 64, 40);
        let growth = damp - 0.27 * wall.height(x, y);
        if growth > 0.28 {
            wall.albedo
                .set(x, y, turf(if growth > 0.6 { 3 } else { 4 }));
        }
    }
    wall
}

/// Large blocks under a warm limewash, which nearly fills their joints.
pub fn plaster() -> Canvas {
    const COURSES: [Course; 4] = [
        (0, 32, &[10, 56, 96]),
        (32, 32, &[32, 76, 118]),
        (64, 32, &[8, 50, 100]),
        (96, 32, &[28, 72, 120]),
    ];
    let finish = Finish {
        bevel: 2.0,
        height: 0.9,
        roughness: 0.45,
        mottle: 1.2,
    };
    let (mut wall, rng) = (Relief::new(chalk(4)), &mut Rng(21));
    for [x, y, width, height] in blocks(&COURSES) {
        let (shape, level) = (block(rng, x, y, width, height), rng.between(7, 8));
        wall.lay(rng, &shape, chalk(level), &finish);
    }
    wall.shaded()
}

/// The risers of stairs: four courses of long stones, each with a projecting nose.
pub fn step() -> Canvas {
    const COURSES: [Course; 4] = [
        (0, 32, &[14, 82]),
        (32, 32, &[48, 108]),
        (64, 32, &[22, 76]),
        (96, 32, &[52, 118]),
    ];
    let finish = Finish {
        bevel: 2.6,
        height: 1.6,
        roughness: 0.7,
        mottle: 1.1,
    };
    let (mut wall, rng) = (Relief::new(limestone(3)), &mut Rng(4));
    for [x, y, width, height] in blocks(&COURSES) {
        let (shape, colour) = (
            block(rng, x, y, width, height),
            rng.pick(&[limestone(7), buff(7)]),
        );
        wall.lay(rng, &shape, colour, &finish);
        wall.albedo.shade(&shape.filter(|_, row| row < y + 6), 2);
        wall.carve(&shape.filter(|_, row| (6..9).contains(&(row - y))), 1.0);
    }
    wall.shaded()
}
