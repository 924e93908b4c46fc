//! Pictures written as rows of characters, and the ways to bend and stack them.

use crate::canvas::Canvas;
use crate::palette::{Ink, fire, gold, leaf, red, steel, violet};
use crate::shape::Point;
use image::RgbaImage;

pub type Ramp = fn(i32) -> Ink;

/// The side of the canvas that holds a part: as large as the largest frame.
const ROOM: i32 = 64;

/// The inks that letters stand for, whatever ramp the digits are on.
const ACCENTS: [(char, Ink); 11] = [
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

/// Reads rows in which a digit is that level of `ramp`, a letter is an accent and a dot is clear.
pub fn part(rows: &str, ramp: Ramp) -> Canvas {
    let mut part = Canvas::sprite(ROOM, ROOM);
    part.stamp(0, 0, rows, ramp);
    for (y, row) in (0..).zip(rows.split_whitespace()) {
        for (x, mark) in (0..).zip(row.chars()) {
            if let Some(&(_, ink)) = ACCENTS.iter().find(|(letter, _)| *letter == mark) {
                part.dot(x, y, ink);
            }
        }
    }
    part
}

/// The picture with each pixel taken to where `place` says.
pub fn moved(picture: &Canvas, place: impl Fn(i32, i32) -> Point) -> Canvas {
    let mut moved = Canvas::sprite(ROOM, ROOM);
    for (x, y) in picture.painted().points() {
        if let Some(ink) = picture.get(x, y) {
            let (x, y) = place(x, y);
            moved.dot(x, y, ink);
        }
    }
    moved
}

/// The picture at a position, with its foot kept still and its top slid `lean` pixels right.
pub fn leaning(picture: &Canvas, (left, top): Point, lean: i32) -> Canvas {
    let [_, _, _, height] = picture.painted().bounds();
    let slide = |y: i32| (2 * lean * (height - 1 - y) + height).div_euclid(2 * height);
    moved(picture, |x, y| (left + x + slide(y), top + y))
}

/// Draws a line round `over` on whatever is under it, and then `over` itself.
pub fn inlay(under: &mut Canvas, over: &Canvas, line: Ink) {
    under.fill(&over.painted().grow(1).within(&under.painted()), line);
    under.paste(over, 0, 0);
}

/// Lays a picture on another, which it darkens by `steps` below and beside it.
pub fn overlay(under: &mut Canvas, over: &Canvas, steps: i32) {
    let cover = over.painted();
    under.shade(&cover.grow(1).keep(|x, y| !cover.has(x, y + 1)), -steps);
    under.paste(over, 0, 0);
}

/// A square frame that holds the picture at a position, with an outline.
pub fn framed(picture: &Canvas, side: i32, (left, top): Point) -> Canvas {
    let mut frame = Canvas::sprite(side, side);
    frame.paste(picture, left, top);
    frame.outlined()
}

/// Frames of one size, side by side.
pub fn row(frames: impl AsRef<[Canvas]>) -> RgbaImage {
    let frames = frames.as_ref();
    let count = frames.len() as f32;
    let frame = |phase: f32| frames[(phase * count).round() as usize].clone();
    Canvas::strip(count as i32, frame).image()
}

/// A part in its place.
pub fn placed(rows: &str, ramp: Ramp, (left, top): Point) -> Canvas {
    moved(&part(rows, ramp), |x, y| (left + x, top + y))
}
