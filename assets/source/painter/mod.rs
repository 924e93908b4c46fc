//! The maze's hero, a young painter: her portrait, her belongings, and what is laid over her view.

mod belongings;
mod faces;
mod figure;
mod portrait;
mod veils;

use crate::grid::row;
use image::RgbaImage;

/// Every sheet, with its name under `assets/sprites/`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("maze/portrait", row(portrait::frames())),
        ("maze/belongings", row(belongings::frames())),
        ("maze/confetti", row(veils::confetti())),
        ("maze/vignette", veils::vignette().image()),
    ]
}
