//! The maze's hero, a young painter: her portrait, her belongings, and the confetti of her party.

mod belongings;
mod confetti;
mod faces;
mod figure;
mod portrait;

use crate::grid::row;
use image::RgbaImage;

/// Every sheet, with its name under `assets/sprites/`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("maze/portrait", row(portrait::frames())),
        ("maze/belongings", row(belongings::frames())),
        ("maze/confetti", row(confetti::frames())),
    ]
}
