//! The pictures of the Maze's colourful places: a garden, a harbour and a hill town. The player
//! first sees them in grey, so their shapes differ in brightness as well as in hue.

mod city;
mod flowers;
mod garden;
mod harbour;
mod landscape;
mod paint;
mod stonework;

use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    [
        garden::pictures(),
        harbour::pictures(),
        city::pictures(),
        paint::pictures(),
    ]
    .concat()
}
