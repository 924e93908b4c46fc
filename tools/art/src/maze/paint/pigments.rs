//! The six colours of paint.

use crate::draw::palette::{
    Colour, blue_paint, green_paint, orange_paint, red_paint, violet_paint, yellow_paint,
};

/// The pigments, in the game's order.
pub const PIGMENTS: [Colour; 6] = [
    red_paint(3),
    orange_paint(3),
    yellow_paint(3),
    green_paint(3),
    blue_paint(3),
    violet_paint(3),
];

/// Returns a pigment by its index, which wraps around.
pub fn pigment(index: i32) -> Colour {
    PIGMENTS[index.rem_euclid(6) as usize]
}

/// Returns the pigment at `turns` round the colour wheel.
pub fn rainbow(turns: f32) -> Colour {
    // The small bias keeps a phase of exactly n / 6 from rounding down.
    pigment((turns * 6.0 + 0.001).floor() as i32)
}
