//! Wayout's pictures: the cyan look, the three other looks, and the hazards and props of them all.

mod exit;
mod fittings;
mod hazards;
mod kiln;
mod landmarks;
mod ledges;
pub mod looks;
mod machines;
mod signals;
mod sluice;
mod surfaces;
mod vault;

use crate::draw::canvas::Canvas;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("wayout/wall", surfaces::wall().image()),
        ("wayout/floor", surfaces::floor().image()),
        ("wayout/ceiling", surfaces::ceiling().image()),
        ("wayout/wall-1", landmarks::porthole().image()),
        ("wayout/wall-2", landmarks::fan().image()),
        ("wayout/wall-3", landmarks::console().image()),
        ("wayout/wall-4", landmarks::tubes().image()),
        ("wayout/exit", Canvas::strip(8, exit::frame).image()),
    ]
}
