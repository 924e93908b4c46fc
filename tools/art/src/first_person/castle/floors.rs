//! The castle's floors and roofs of stone, turf and cloth, seen from above.

use super::relief::{Finish, Relief};
use super::smooth_noise::tiled;
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{buff, chalk, flint, gold, limestone, red, steel, turf};
use crate::draw::random::Rng;
use crate::draw::shape::{diamond, disc, polyline, rect};
use crate::first_person::masonry::{self, block};

/// Domed cobbles bedded in earth.
pub fn cobbles() -> Canvas {
    let finish = Finish {
        bevel: 5.0,
        height: 2.4,
        roughness: 0.4,
        mottle: 0.9,
    };
    let (mut floor, rng) = (Relief::new(flint(4)), &mut Rng(14));
    let moss = rect(0, 0, TILE, TILE).filter(|x, y| tiled(3, x, y, 10, 10) > 0.45);
    floor.albedo.fill(&moss, turf(3));
    for shape in masonry::cobbles(rng, 8) {
        let colour = rng.pick(&[limestone(5), limestone(6), buff(5), buff(6), limestone(7)]);
        floor.lay(rng, &shape, colour, &finish);
    }
    floor.shaded()
}

/// Worn slabs of several sizes, laid so that no joint crosses the whole tile.
pub fn flagstones() -> Canvas {
    /// `[left, top, width, height]` in units of 16 texels.
    const SLABS: [[i32; 4]; 11] = [
        [0, 0, 3, 2],
        [3, -1, 2, 3],
        [5, 0, 3, 3],
        [0, 2, 2, 3],
        [2, 2, 3, 3],
        [5, 3, 3, 2],
        [-1, 5, 2, 3],
        [1, 5, 2, 3],
        [3, 5, 2, 2],
        [5, 5, 2, 1],
        [5, 6, 2, 2],
    ];
    let finish = Finish {
        bevel: 2.6,
        height: 1.2,
        roughness: 0.6,
        mottle: 1.1,
    };
    let (mut floor, rng) = (Relief::new(limestone(3)), &mut Rng(31));
    for (i, slab) in SLABS.into_iter().enumerate() {
        let [x, y, width, height] = slab.map(|units| 16 * units);
        let shape = block(rng, x, y, width, height);
        floor.lay(
            rng,
            &shape,
            [limestone(7), buff(6), limestone(6), buff(7)][i % 4],
            &finish,
        );
    }
    floor.carve(&polyline(&[52, 33, 54, 40, 59, 44, 60, 52, 64, 55]), 0.8);
    floor.carve(&polyline(&[126, 20, 118, 22, 114, 28, 108, 29]), 0.8);
    floor.shaded()
}

/// Short turf made of overlapping tufts, with a few daisies.
pub fn grass() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(turf(5)), &mut Rng(2));
    for i in 0..26 * 26 {
        // Stepping by a prime shuffles the tufts, so that no row of overlaps marks the seam.
        let place = i * 277 % (26 * 26);
        let [x, y] = [place % 26, place / 26].map(|cell| cell * TILE / 26 + rng.between(-2, 2));
        let level =
            6 + (0.5 * tiled(4, x, y, 13, 13) + rng.between(-7, 7) as f32 / 10.0).round() as i32;
        canvas.fill(&rect(x - 1, y + 1, 3, 1), turf(level - 2));
        for lean in [-2, 0, 2] {
            let (tip_x, tip_y) = (x + lean + rng.between(-1, 1), y - rng.between(3, 5));
            canvas.fill(&polyline(&[x + lean / 2, y, tip_x, tip_y]), turf(level));
            canvas.set(tip_x, tip_y, turf(level + 1));
        }
    }
    for (x, y) in [(14, 22), (83, 9), (51, 60), (112, 71), (27, 101), (78, 108)] {
        canvas.stamp(x, y, ".9. 9.9 .9.", turf);
        canvas.set(x + 1, y + 1, chalk(11));
    }
    canvas
}

/// Red cloth with a trellis of rosettes. It has no border, so a runner can be of any width.
pub fn carpet() -> Canvas {
    let mut canvas = Canvas::tile(red(2));
    for (x, y) in [(32, 32), (96, 32), (32, 96), (96, 96)] {
        canvas.fill(&diamond(x, y, 32, 32).border(2), red(1));
        canvas.fill(&diamond(x, y, 27, 27).border(1), gold(3));
        canvas.fill(&diamond(x, y, 22, 22), red(3));
        canvas.fill(
            &diamond(x, y, 22, 22)
                .filter(|x, y| (x + y) % 2 == 0)
                .difference(&diamond(x, y, 18, 18)),
            red(2),
        );
        for (dx, dy) in [(6, 0), (-6, 0), (0, 6), (0, -6)] {
            canvas.fill(&disc(x + dx, y + dy, 5), red(2));
            canvas.fill(&diamond(x + dx, y + dy, 4, 4), gold(3));
            canvas.fill(&diamond(x + 32 + dx, y + 32 + dy, 4, 4), red(3));
            canvas.fill(&diamond(x + 32 + 3 * dx, y + 32 + 3 * dy, 3, 3), red(3));
        }
        canvas.fill(&disc(x, y, 2), gold(4));
        canvas.fill(&disc(x + 32, y + 32, 2), gold(3));
    }
    canvas
}

/// Squares of pale and dark veined marble, 32 texels on a side.
pub fn chequer() -> Canvas {
    let mut canvas = Canvas::tile(flint(4));
    for (seed, (column, row)) in (0..).zip(rect(0, 0, 4, 4).points()) {
        let (colour, vein) = if (column + row) % 2 == 0 {
            (limestone(10), -1)
        } else {
            (flint(6), 1)
        };
        let square = rect(32 * column, 32 * row, 31, 31);
        canvas.paint(&square, |x, y| {
            let drift = tiled(seed, x + y, y, 4, 7) + 0.3 * tiled(seed + 20, x, y, 20, 20);
            colour.step(vein * (i32::from(drift.abs() < 0.04) + i32::from(drift.abs() < 0.2)))
        });
        canvas.emboss(&square, 1);
    }
    canvas
}

/// Rows of slates with clipped corners. Each row overlaps the one below it.
pub fn slates() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(steel(2)), &mut Rng(8));
    for row in 0..8 {
        for column in 0..8 {
            let (x, y) = (16 * column + 8 * (row % 2), 16 * row);
            let seed = rng.next_u32() % 1000;
            let length = 16 - rng.between(0, 1);
            let slate = rect(x, y - 4, 15, length + 4)
                .round_corners(3)
                .filter(|_, row| row >= y);
            let colour = steel(rng.pick(&[4, 4, 4, 5]));
            canvas.paint(&slate, |x, y| {
                colour.step((0.9 * tiled(seed, x, y, 48, 10)).round() as i32)
            });
            canvas.shade(&slate.filter(|_, row| row < y + 3), -1);
            canvas.shade(&slate.filter(|_, row| row == y), -1);
            canvas.shade(&slate.edge(0, 1).union(&slate.edge(-1, 0)), 1);
        }
    }
    canvas
}
