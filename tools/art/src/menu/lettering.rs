//! The letter shapes of the logo: bold, chamfered and italic.

use crate::draw::shape::{Shape, pairs, polygon, union_all};

/// The height of a letter in pixels.
pub const HEIGHT: i32 = 42;
/// The letters lean one column for this many rows.
const LEAN: i32 = 4;

/// The corners of an upright letter's outline, and of the hole in it, if any.
type Letter = (&'static [i32], &'static [i32]);

const R: Letter = (
    &[
        0, 0, 32, 0, 40, 8, 40, 20, 34, 26, 43, 42, 28, 42, 21, 29, 13, 29, 13, 42, 0, 42,
    ],
    &[13, 10, 25, 10, 27, 12, 27, 17, 25, 19, 13, 19],
);
const A: Letter = (
    &[
        0, 42, 0, 13, 13, 0, 32, 0, 40, 8, 40, 42, 27, 42, 27, 32, 13, 32, 13, 42,
    ],
    &[13, 16, 19, 10, 27, 10, 27, 22, 13, 22],
);
const Y: Letter = (
    &[
        0, 0, 13, 0, 13, 14, 16, 17, 25, 17, 28, 14, 28, 0, 41, 0, 41, 19, 32, 28, 27, 28, 27, 42,
        14, 42, 14, 28, 9, 28, 0, 19,
    ],
    &[],
);
const C: Letter = (
    &[
        9, 0, 39, 0, 39, 5, 33, 11, 16, 11, 13, 14, 13, 28, 16, 31, 39, 31, 39, 36, 33, 42, 9, 42,
        0, 33, 0, 9,
    ],
    &[],
);
const D: Letter = (
    &[0, 0, 30, 0, 40, 10, 40, 32, 30, 42, 0, 42],
    &[13, 11, 24, 11, 27, 14, 27, 28, 24, 31, 13, 31],
);
const E: Letter = (
    &[
        0, 0, 42, 0, 36, 11, 13, 11, 13, 16, 32, 16, 27, 26, 13, 26, 13, 31, 38, 31, 42, 42, 0, 42,
    ],
    &[],
);

/// Returns the first letter, placed as in [`word`].
pub fn initial() -> Shape {
    slanted(R.0).difference(&slanted(R.1))
}

/// Returns the word RAYCADE. The origin is the top left of the first letter before it is slanted.
pub fn word() -> Shape {
    let letters = [
        (0, R),
        (46, A),
        (90, Y),
        (134, C),
        (177, A),
        (221, D),
        (265, E),
    ];
    union_all(letters.map(|(left, (outline, hole))| {
        slanted(outline)
            .difference(&slanted(hole))
            .translate(left, 0)
    }))
}

/// Fills a slanted polygon. It is sheared at a finer scale and then sampled, so that its edges step
/// evenly.
fn slanted(corners: &[i32]) -> Shape {
    let sheared = pairs(corners)
        .into_iter()
        .flat_map(|(x, y)| [x * LEAN + HEIGHT - y, y]);
    let fine = polygon(&sheared.collect::<Vec<_>>());
    let sampled = fine.points().filter(|(x, _)| x.rem_euclid(LEAN) == 1);
    sampled.map(|(x, y)| (x.div_euclid(LEAN), y)).collect()
}
