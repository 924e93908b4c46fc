//! The lettering of the covers: a stroke font that each title draws with its own size and pen.

use super::MIDDLE;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, steel};
use crate::draw::shape::{Shape, pairs, polyline, union_all};

/// The size of the grid that [`LETTERS`] are written on.
const GRID: (i32, i32) = (8, 12);

/// Each letter, its width in percent of the usual one, and its strokes as lines through points.
const LETTERS: [(char, i32, &[&[i32]]); 18] = [
    (
        'A',
        100,
        &[&[0, 12, 0, 3, 3, 0, 5, 0, 8, 3, 8, 12], &[0, 7, 8, 7]],
    ),
    ('D', 100, &[&[0, 0, 5, 0, 8, 3, 8, 9, 5, 12, 0, 12, 0, 0]]),
    ('E', 85, &[&[8, 0, 0, 0, 0, 12, 8, 12], &[0, 6, 6, 6]]),
    (
        'G',
        100,
        &[&[8, 1, 7, 0, 2, 0, 0, 2, 0, 10, 2, 12, 8, 12, 8, 7, 5, 7]],
    ),
    ('H', 100, &[&[0, 0, 0, 12], &[8, 0, 8, 12], &[0, 6, 8, 6]]),
    ('I', 0, &[&[0, 0, 0, 12]]),
    ('L', 80, &[&[0, 0, 0, 12, 8, 12]]),
    ('M', 140, &[&[0, 12, 0, 0, 4, 7, 8, 0, 8, 12]]),
    ('N', 100, &[&[0, 12, 0, 0, 8, 12, 8, 0]]),
    (
        'O',
        100,
        &[&[2, 0, 6, 0, 8, 2, 8, 10, 6, 12, 2, 12, 0, 10, 0, 2, 2, 0]],
    ),
    ('P', 100, &[&[0, 12, 0, 0, 6, 0, 8, 2, 8, 5, 6, 7, 0, 7]]),
    (
        'R',
        100,
        &[&[0, 12, 0, 0, 6, 0, 8, 2, 8, 5, 6, 7, 0, 7], &[4, 7, 8, 12]],
    ),
    (
        'S',
        100,
        &[&[
            8, 1, 7, 0, 2, 0, 0, 2, 0, 4, 2, 6, 6, 6, 8, 8, 8, 10, 6, 12, 1, 12, 0, 11,
        ]],
    ),
    ('T', 100, &[&[0, 0, 8, 0], &[4, 0, 4, 12]]),
    ('U', 100, &[&[0, 0, 0, 10, 2, 12, 6, 12, 8, 10, 8, 0]]),
    ('W', 140, &[&[0, 0, 0, 12, 4, 5, 8, 12, 8, 0]]),
    (
        'X',
        100,
        &[&[0, 0, 0, 2, 8, 10, 8, 12], &[8, 0, 8, 2, 0, 10, 0, 12]],
    ),
    ('Y', 100, &[&[0, 0, 0, 4, 4, 7, 8, 4, 8, 0], &[4, 7, 4, 12]]),
];

/// How a line of a title is written. All sizes are in pixels.
pub struct Style {
    /// The width and height of a usual letter's strokes, before the pen thickens them.
    pub size: (i32, i32),
    /// The shape that is dragged along the strokes.
    pub pen: Shape,
    /// The space between letters. That between words is 4 more.
    pub gap: i32,
    /// How far the top of a letter leans to the right of its foot.
    pub lean: i32,
}

impl Style {
    /// Returns each letter of `text`, centred on the cover with its top at row `top`. Panics on a
    /// letter that the font lacks.
    pub fn letters(&self, text: &str, top: i32) -> Vec<Shape> {
        let mut letters = Vec::new();
        let mut x = 0;
        for character in text.chars() {
            if character == ' ' {
                x += 4;
                continue;
            }
            let letter = self.letter(character);
            let [left, upper, width, height] = letter.bounds();
            let lean = |(across, down): (i32, i32)| {
                let slide = (self.lean + 1) * (height - 1 - down + upper) / height;
                (x + across - left + slide, top + down - upper)
            };
            letters.push(letter.points().map(lean).collect::<Shape>());
            x += width + self.gap;
        }
        let left = MIDDLE - (x - self.gap + self.lean) / 2;
        letters.iter().map(|it| it.translate(left, 0)).collect()
    }

    /// Returns the letters of [`Self::letters`] as one shape.
    pub fn line(&self, text: &str, top: i32) -> Shape {
        union_all(self.letters(text, top))
    }

    fn letter(&self, character: char) -> Shape {
        let found = LETTERS.iter().find(|letter| letter.0 == character);
        let &(_, percent, strokes) = found.unwrap_or_else(|| panic!("no letter `{character}`"));
        let width = (self.size.0 * percent + 50) / 100;
        let scale = |at: i32, size: i32, grid: i32| (at * size + grid / 2) / grid;
        let path = union_all(strokes.iter().map(|stroke| {
            let points = pairs(stroke).into_iter();
            let scaled =
                points.flat_map(|(x, y)| [scale(x, width, GRID.0), scale(y, self.size.1, GRID.1)]);
            polyline(&scaled.collect::<Vec<_>>())
        }));
        union_all(path.points().map(|(x, y)| self.pen.translate(x, y)))
    }
}

/// Draws `letters` in horizontal `bands` of colour from top to bottom, with lit top edges, a side
/// `depth` pixels deep below them, and a dark outline.
pub fn draw_title(cover: &mut Canvas, letters: &Shape, bands: &[Colour], side: Colour, depth: i32) {
    let [_, top, _, height] = letters.bounds();
    let solid = union_all((0..=depth).map(|down| letters.translate(0, down)));
    let outline = solid.dilate(1);
    cover.fill(&outline.union(&outline.translate(0, 1)), steel(0));
    cover.fill(&solid, side);
    cover.paint(letters, |x, y| {
        let band = bands[((y - top) * bands.len() as i32 / height) as usize];
        band.step(i32::from(!letters.contains(x, y - 1)))
    });
}
