//! The Platformer's art: its characters and items, and the scenery of its caves.

mod scenery;
mod sprites;

use image::RgbaImage;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    [sprites::sheets(), scenery::sheets()].concat()
}
