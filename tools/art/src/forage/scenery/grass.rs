//! Ichu, the straw-coloured bunch grass of the high plains, and its greener neighbours.

use crate::canvas::Canvas;
use crate::chance::Dice;
use crate::palette::{Ink, gold, leaf, sand, teal};
use crate::shape::{Point, Shape, path, rect};

/// The inks of a grass, from the shadow between its blades to their lit tips.
pub type Blades = [Ink; 4];

pub const DRY: Blades = [sand(1), gold(2), sand(4), sand(6)];
pub const GREEN: Blades = [leaf(1), leaf(2), leaf(3), leaf(4)];
pub const SAGE: Blades = [teal(1), teal(1), teal(2), teal(3)];

/// Small tufts, in which a digit is one of the [`Blades`].
const TUFTS: [&str; 3] = [
    "
    .....3.......
    ..3..30...3..
    ..30.30..30..
    ...3020.320..
    33.3022020.2.
    .032021220220
    ..0222121210.
    ...12111110..
    ...0110100...",
    "
    .......3.....
    ...3..30.....
    ...30.30..33.
    ...30320.320.
    .3.02220220..
    .032121221022
    ..0221121121.
    ...11111110..
    ...0101100...",
    "
    .............
    .............
    ....3........
    ....30..3....
    .33.30.320...
    ..0322020.2..
    ...022121220.
    ...12111110..
    ....010100...",
];

/// A small tuft that stands on `x`, `y`.
pub fn tuft(c: &mut Canvas, dice: &mut Dice, (x, y): Point, inks: Blades) {
    for (row, marks) in (y - 8..).zip(dice.pick(&TUFTS).split_whitespace()) {
        for (column, mark) in (x - 6..).zip(marks.chars()) {
            if let Some(level) = mark.to_digit(10) {
                c.dot(column, row, inks[level as usize]);
            }
        }
    }
}

/// A stalk that rises from the origin and bends over to end `reach` pixels aside.
pub fn stalk(reach: i32, height: i32) -> Shape {
    let knots = [(0, 0), (2, 4), (5, 7), (10, 10)];
    path(
        knots
            .map(|(out, up)| [reach * out / 10, -height * up / 10])
            .as_flattened(),
    )
}

/// A blade that is broad at the root and curves to a point `reach` pixels aside.
fn blade(reach: i32, height: i32) -> Shape {
    let middle = |rise: f32| reach as f32 * rise * (0.3 + 0.7 * rise * rise);
    rect(-reach.abs() - 2, -height, 2 * reach.abs() + 5, height + 1).keep(|x, y| {
        let [low, high] = [-y, 1 - y].map(|rows| rows as f32 / (height + 1) as f32);
        let (from, to) = (middle(low), middle(high));
        let half = 1.0 - low + (to - from).abs() / 2.0;
        (x as f32 - (from + to) / 2.0).abs() <= half.max(0.5)
    })
}

/// A full-grown fountain of ichu, leaning with the wind: dark blades behind and lit ones before.
pub fn tussock(c: &mut Canvas, dice: &mut Dice, (x, y): Point) {
    /// The inks of a layer's blades, their number on each side, and their height; farthest first.
    const LAYERS: [([Ink; 3], i32, i32); 3] = [
        ([gold(1), gold(2), gold(3)], 6, 31),
        ([gold(2), gold(3), sand(6)], 4, 24),
        ([gold(2), sand(5), sand(7)], 2, 15),
    ];
    for ([shade, body, tip], side, tallest) in LAYERS {
        for n in (-side..=side).rev() {
            let height = tallest - tallest * n * n * 5 / (8 * side * side) - dice.between(0, 4);
            let reach = n * (tallest + 18) / (3 * side) + height / 6;
            let blade = blade(reach, height).shift(x + n * 5 / side, y);
            c.fill(
                &blade.shift(1, 0).keep(|_, row| y - row < height * 3 / 4),
                shade,
            );
            c.paint(&blade, |_, row| match (y - row) * 6 / height {
                0 => shade,
                1..4 => body,
                _ => tip,
            });
        }
    }
    let clump = c.painted();
    c.behind(&clump.shift(0, 1), gold(1));
}
