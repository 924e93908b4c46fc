//! The Platformer's art: its characters and items, its terrain and devices, and the scenery of its caves.

mod scenery;
pub mod sprites;
mod terrain;

use image::RgbaImage;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    [sprites::sheets(), terrain::sheets(), scenery::sheets()].concat()
}
