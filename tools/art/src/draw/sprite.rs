//! Builds sprites from ASCII art, transforms and layers them, and packs frames into sprite sheets.

use super::canvas::Canvas;
use super::palette::{Colour, fire, gold, leaf, red, steel, violet};
use super::shape::Point;
use image::RgbaImage;

/// A palette ramp, such as `steel`: returns the colour of a level.
pub type Ramp = fn(i32) -> Colour;

/// The side, in pixels, of the canvases that [`from_ascii`] and [`remap`] return. Anything beyond
/// it is clipped.
const PART_SIZE: i32 = 64;

/// The colours that letters stand for in ASCII art, whichever ramp the digits use.
const LETTER_COLOURS: [(char, Colour); 11] = [
    ('#', steel(0)),
    ('w', steel(8)),
    ('p', violet(5)),
    ('q', violet(4)),
    ('r', violet(2)),
    ('c', red(2)),
    ('a', fire(5)),
    ('y', gold(5)),
    ('f', leaf(3)),
    ('g', leaf(4)),
    ('h', leaf(5)),
];

/// Parses ASCII art. Whitespace separates the rows, a digit is that level of `ramp`, a letter is
/// one of [`LETTER_COLOURS`], and a dot is transparent.
pub fn from_ascii(rows: &str, ramp: Ramp) -> Canvas {
    let mut part = Canvas::sprite(PART_SIZE, PART_SIZE);
    part.stamp(0, 0, rows, ramp);
    for (y, row) in (0..).zip(rows.split_whitespace()) {
        for (x, mark) in (0..).zip(row.chars()) {
            if let Some(&(_, colour)) = LETTER_COLOURS.iter().find(|(letter, _)| *letter == mark) {
                part.set(x, y, colour);
            }
        }
    }
    part
}

/// Returns a copy of `picture` with each pixel moved to the point that `place` returns for it.
pub fn remap(picture: &Canvas, place: impl Fn(i32, i32) -> Point) -> Canvas {
    let mut moved = Canvas::sprite(PART_SIZE, PART_SIZE);
    for (x, y) in picture.mask().points() {
        if let Some(colour) = picture.get(x, y) {
            let (x, y) = place(x, y);
            moved.set(x, y, colour);
        }
    }
    moved
}

/// Returns `picture` moved to `left`, `top` and sheared: its bottom row stays and its top row moves
/// `lean` pixels right.
pub fn sheared(picture: &Canvas, (left, top): Point, lean: i32) -> Canvas {
    let [_, _, _, height] = picture.mask().bounds();
    let slide = |y: i32| (2 * lean * (height - 1 - y) + height).div_euclid(2 * height);
    remap(picture, |x, y| (left + x + slide(y), top + y))
}

/// Pastes `over` onto `under`, with an outline of colour `line` wherever it borders what is already
/// drawn.
pub fn paste_outlined(under: &mut Canvas, over: &Canvas, line: Colour) {
    under.fill(&over.mask().dilate(1).intersection(&under.mask()), line);
    under.paste(over, 0, 0);
}

/// Pastes `over` onto `under`, darkening the pixels below and beside it by `steps` ramp levels.
pub fn paste_shadowed(under: &mut Canvas, over: &Canvas, steps: i32) {
    let cover = over.mask();
    under.shade(
        &cover.dilate(1).filter(|x, y| !cover.contains(x, y + 1)),
        -steps,
    );
    under.paste(over, 0, 0);
}

/// Returns a frame of `side` pixels square that holds `picture` at `left`, `top`, with an outline.
pub fn outlined_frame(picture: &Canvas, side: i32, (left, top): Point) -> Canvas {
    let mut frame = Canvas::sprite(side, side);
    frame.paste(picture, left, top);
    frame.outlined()
}

/// Packs frames of equal size into a sprite sheet of one row.
pub fn sheet_row(frames: impl AsRef<[Canvas]>) -> RgbaImage {
    Canvas::side_by_side(frames.as_ref()).image()
}

/// Parses ASCII art as [`from_ascii`] does, with its top left corner at `left`, `top`.
pub fn from_ascii_at(rows: &str, ramp: Ramp, (left, top): Point) -> Canvas {
    remap(&from_ascii(rows, ramp), |x, y| (left + x, top + y))
}
