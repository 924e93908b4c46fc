//! Tufts and clumps of grass for Forage's scenery.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, gold, leaf, sand, teal};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, polyline, rect};

/// The colours of a grass, from the shadow between its blades to their lit tips.
pub type GrassColours = [Colour; 4];

/// Straw-coloured grass.
pub const DRY: GrassColours = [sand(1), gold(2), sand(4), sand(6)];
/// Fresh grass.
pub const GREEN: GrassColours = [leaf(1), leaf(2), leaf(3), leaf(4)];
/// Dark blue-green grass, for the background.
pub const SAGE: GrassColours = [teal(1), teal(1), teal(2), teal(3)];

/// ASCII art of small tufts. A digit is an index into [`GrassColours`].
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

/// Draws a small random tuft that stands on `x`, `y`.
pub fn tuft(canvas: &mut Canvas, rng: &mut Rng, (x, y): Point, colours: GrassColours) {
    canvas.stamp(x - 6, y - 8, rng.pick(&TUFTS), |level| {
        colours[level as usize]
    });
}

/// Returns a stalk that rises `height` pixels from the origin and bends `reach` pixels to the
/// right.
pub fn stalk(reach: i32, height: i32) -> Shape {
    let knots = [(0, 0), (2, 4), (5, 7), (10, 10)];
    polyline(
        knots
            .map(|(out, up)| [reach * out / 10, -height * up / 10])
            .as_flattened(),
    )
}

/// A blade that is broad at the root and curves to a point `reach` pixels aside.
fn blade(reach: i32, height: i32) -> Shape {
    let middle = |rise: f32| reach as f32 * rise * (0.3 + 0.7 * rise * rise);
    rect(-reach.abs() - 2, -height, 2 * reach.abs() + 5, height + 1).filter(|x, y| {
        let [low, high] = [-y, 1 - y].map(|rows| rows as f32 / (height + 1) as f32);
        let (from, to) = (middle(low), middle(high));
        let half = 1.0 - low + (to - from).abs() / 2.0;
        (x as f32 - (from + to) / 2.0).abs() <= half.max(0.5)
    })
}

/// Draws a tall clump of dry grass that stands on `x`, `y`: dark blades behind and lit ones in
/// front.
pub fn tussock(canvas: &mut Canvas, rng: &mut Rng, (x, y): Point) {
    /// The colours of a layer's blades, their number on each side, and their height; farthest
    /// first.
    const LAYERS: [([Colour; 3], i32, i32); 3] = [
        ([gold(1), gold(2), gold(3)], 6, 31),
        ([gold(2), gold(3), sand(6)], 4, 24),
        ([gold(2), sand(5), sand(7)], 2, 15),
    ];
    for ([shade, body, tip], side, tallest) in LAYERS {
        for n in (-side..=side).rev() {
            let height = tallest - tallest * n * n * 5 / (8 * side * side) - rng.between(0, 4);
            let reach = n * (tallest + 18) / (3 * side) + height / 6;
            let blade = blade(reach, height).translate(x + n * 5 / side, y);
            canvas.fill(
                &blade
                    .translate(1, 0)
                    .filter(|_, row| y - row < height * 3 / 4),
                shade,
            );
            canvas.paint(&blade, |_, row| match (y - row) * 6 / height {
                0 => shade,
                1..4 => body,
                _ => tip,
            });
        }
    }
    let clump = canvas.mask();
    canvas.fill_behind(&clump.translate(0, 1), gold(1));
}
