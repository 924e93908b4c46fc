//! The Breaker's falling coins. Hundreds fall at once, so they are smaller than the other capsules,
//! have no halo and barely glint.

use super::capsules::{HEIGHT, WIDTH};
use super::from_ascii_cropped;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, azure, brick, gold, ochre, steel, wood};
use crate::draw::shape::{Point, Shape, dots, ellipse};

const ZERO: &str = ".##. #..# #..# #..# #..# .##.";
const ONE: &str = ".#. ##. .#. .#. .#. ###";
const TWO: &str = ".##. #..# ...# .##. #... ####";
const FIVE: &str = "#### #... ###. ...# ...# ###.";
const THOUSAND: &str = "#..# #.#. ##.. #.#. #..# #..#";

/// Each coin's figures, metal and radii, from the poorest to the richest.
const COINS: [(&[&str], Colour, Point); 6] = [
    (&[TWO, ZERO, ZERO], wood(6), (10, 6)),
    (&[FIVE, ZERO, ZERO], brick(8), (10, 6)),
    (&[ONE, THOUSAND], steel(6), (8, 7)),
    (&[TWO, THOUSAND], azure(8), (8, 7)),
    (&[FIVE, THOUSAND], ochre(6), (9, 8)),
    (&[ONE, ZERO, THOUSAND], gold(5), (11, 8)),
];

/// Returns a four-frame animation for each coin.
pub fn rows() -> Vec<Vec<Canvas>> {
    let animation = |(figures, metal, radii)| {
        (0..4)
            .map(|step| coin(figures, metal, radii, step))
            .collect()
    };
    COINS.map(animation).into()
}

fn coin(figures: &[&str], metal: Colour, (rx, ry): Point, step: i32) -> Canvas {
    let (cx, cy) = (WIDTH / 2, HEIGHT / 2);
    let body = ellipse(cx, cy, rx, ry);
    let mut coin = Canvas::sprite(WIDTH, HEIGHT);
    coin.fill(&body, metal);
    // The two largest have room for a milled rim.
    if ry > 7 {
        coin.fill(&body.border(2), metal.step(-1));
        let milling = body.erode(1).border(1).filter(|x, y| (x + y) % 2 == 0);
        coin.fill(&milling, metal.step(-2));
    }
    coin.fill(&body.edge(-1, -1), metal.step(1));
    coin.fill(&body.edge(1, 1), metal.step(-3));
    let glint = dots(&[
        cx - 4 + 2 * step,
        cy - ry + 1,
        cx - 3 + 2 * step,
        cy - ry + 1,
    ]);
    coin.fill(&glint, metal.step(2));
    let text = inscription(figures);
    let left = cx - (text.bounds()[2] + 1) / 2;
    coin.fill(&text.translate(left, cy - 3), metal.at_most(0));
    coin.outlined()
}

/// Sets figures side by side, one pixel apart.
fn inscription(figures: &[&str]) -> Shape {
    let (mut text, mut left) = (Shape::default(), 0);
    for rows in figures {
        let figure = from_ascii_cropped(rows, steel).mask();
        text = text.union(&figure.translate(left, 0));
        left += figure.bounds()[2] + 1;
    }
    text
}
