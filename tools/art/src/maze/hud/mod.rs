//! The Maze's HUD sprites: the portrait of its hero (a young painter), inventory icons and
//! confetti.

mod confetti;
mod expressions;
mod inventory;
mod portrait;
mod portrait_parts;

use crate::draw::sprite::sheet_row;
use image::RgbaImage;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("maze/portrait", sheet_row(portrait::frames())),
        ("maze/belongings", sheet_row(inventory::frames())),
        ("maze/confetti", sheet_row(confetti::frames())),
    ]
}
