//! A painted hill town at noon.

mod houses;
mod market;
mod monuments;
mod sky;
mod streets;

use crate::draw::canvas::Canvas;
use crate::draw::palette::{azure, blush, brick, lagoon, meadow, mint, ochre};
use crate::first_person::drop_shadow::with_drop_shadow;
use houses::{Window, storey};
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    let still = |sprite: Canvas| with_drop_shadow(&sprite.image(), 1);
    vec![
        (
            "city/house-rose",
            storey(blush(6), lagoon(4), Window::Arched).image(),
        ),
        (
            "city/house-ochre",
            storey(ochre(6), meadow(4), Window::Square).image(),
        ),
        (
            "city/house-blue",
            storey(azure(6), ochre(6), Window::Balcony).image(),
        ),
        (
            "city/house-mint",
            storey(mint(6), brick(4), Window::Gabled).image(),
        ),
        ("city/shop", market::shop().image()),
        ("city/bunting", market::bunting().image()),
        ("city/stall", still(market::stall())),
        ("city/palm", still(market::palm())),
        ("city/tiles", monuments::azulejos().image()),
        ("city/stone", monuments::ashlar().image()),
        ("city/clock", monuments::clock().image()),
        ("city/arcade", monuments::arcade().image()),
        ("city/roof", streets::roof().image()),
        ("city/paving", streets::paving().image()),
        ("city/square", streets::inlay().image()),
        ("city/sky", sky::noon()),
    ]
}
