//! The box art of the five games, and the frame and layering that the covers share.

pub mod breaker;
pub mod forage;
pub mod maze;
pub mod platformer;
mod titles;
pub mod wayout;

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, steel};
use crate::draw::shading::volume;
use crate::draw::shape::{Shape, rect};
use crate::draw::sprite::paste_outlined;

const WIDTH: i32 = 104;
const HEIGHT: i32 = 136;
const MIDDLE: i32 = WIDTH / 2;

/// Returns a transparent canvas of a cover's size.
fn blank() -> Canvas {
    Canvas::sprite(WIDTH, HEIGHT)
}

/// Returns every pixel of a cover.
fn whole() -> Shape {
    rect(0, 0, WIDTH, HEIGHT)
}

/// Draws one rounded part of a character, with a line of `colour`'s shadow where it overlaps the
/// parts behind it. `depth` is that of its shading, in pixels.
fn add_part(figure: &mut Canvas, shape: &Shape, colour: Colour, depth: i32) {
    let mut part = blank();
    volume(&mut part, shape, colour, depth);
    paste_outlined(figure, &part, colour.step(-2));
}

/// Adds the border: a dark line, and a bevelled line of `colour` inside it.
fn framed(mut cover: Canvas, colour: Colour) -> Canvas {
    let inner = rect(1, 1, WIDTH - 2, HEIGHT - 2);
    cover.fill(&whole().border(1), steel(0));
    cover.fill(&inner.edge(1, 1), colour.step(-1));
    cover.fill(&inner.edge(-1, -1), colour);
    cover
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cover_is_opaque() {
        let covers = [
            ("breaker", breaker::cover()),
            ("forage", forage::cover()),
            ("maze", maze::cover()),
            ("platformer", platformer::cover()),
            ("wayout", wayout::cover()),
        ];
        for (name, cover) in covers {
            assert!(
                cover.image().pixels().all(|pixel| pixel[3] == u8::MAX),
                "{name}"
            );
        }
    }
}
