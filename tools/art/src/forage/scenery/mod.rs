//! Forage's scenery: a dusty clearing in the Andes, the plants around it and the sky above it.

mod blossom;
mod cacti;
mod clearing;
mod dither;
mod features;
mod fields;
mod footer;
mod grass;
mod ground;
mod mountains;
mod props;
mod rocks;
mod scrub;
mod sky;

use crate::draw::canvas::Canvas;
use crate::draw::shape::Shape;
use image::RgbaImage;

/// The width in pixels of the background layers, each of which tiles horizontally.
const LAYER_WIDTH: i32 = 640;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    let sheets = [
        ("forage/clearing-small", clearing::clearing(320, 3)),
        ("forage/clearing-wide", clearing::clearing(576, 8)),
        ("forage/scrub", scrub::scrub()),
        ("forage/ridge", scrub::ridge()),
        ("forage/props", props::props()),
        ("forage/sky-dusk", sky::dusk()),
        ("forage/sky-night", sky::night()),
        ("forage/moon", sky::moon()),
        ("forage/sun", sky::sun()),
        ("forage/clouds", sky::clouds()),
        ("forage/peaks", mountains::peaks()),
        ("forage/hills", mountains::hills()),
        ("forage/footer", footer::footer()),
        (
            "forage/field-ruins",
            clearing::bordered(576, 21, fields::ruins),
        ),
        (
            "forage/field-pampas",
            clearing::bordered(576, 22, fields::pampas),
        ),
        (
            "forage/field-tarn",
            clearing::bordered(576, 23, fields::tarn),
        ),
        (
            "forage/field-geysers",
            clearing::bordered(576, 24, fields::geysers),
        ),
        (
            "forage/boulder",
            Canvas::side_by_side(&features::boulders()),
        ),
        ("forage/thicket", features::thicket()),
        (
            "forage/tall-grass",
            Canvas::side_by_side(&features::tall_grass()),
        ),
        ("forage/snowdrift", features::drift()),
        ("forage/geyser", Canvas::side_by_side(&features::vents())),
    ];
    sheets.map(|(name, sheet)| (name, sheet.image())).into()
}

/// Wraps the pixels of `shape` horizontally into a picture of this width.
fn wrap_x(shape: &Shape, width: i32) -> Shape {
    shape
        .points()
        .map(|(x, y)| (x.rem_euclid(width), y))
        .collect()
}
