//! The Breaker's firefly, seen from above.

use super::mirrored;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, leaf, wood};
use crate::draw::shape::disc;

/// The left wing, as it beats down. The right one is its reflection.
const WINGS: [&str; 3] = [
    "55.. 5665 .556",
    ".... .555 5665 55..",
    ".... ...5 .565 565. 55..",
];
const THORAX: &str = "5..5 .64. .42. .22.";
const LIGHT: &str = ".66. 6776 6776 5665 .55.";

/// Returns four frames of one wingbeat, during which its light swells.
pub fn frames() -> Vec<Canvas> {
    let frame = |beat: usize| {
        let mut firefly = Canvas::sprite(12, 12);
        let mut wing = Canvas::sprite(6, 12);
        wing.stamp(1, 2, WINGS[beat], |level| blue(level).with_alpha(210));
        firefly.paste(&mirrored(&wing, 6), 0, 0);
        firefly.stamp(4, 1, THORAX, wood);
        firefly.stamp(4, 5, LIGHT, leaf);
        let alpha = 70 + 25 * beat as u8;
        firefly.fill_behind(&disc(6, 7, 3), leaf(5).with_alpha(alpha + 40));
        firefly.fill_behind(&disc(6, 7, 4), leaf(5).with_alpha(alpha));
        firefly
    };
    [0, 1, 2, 1].map(frame).into()
}
