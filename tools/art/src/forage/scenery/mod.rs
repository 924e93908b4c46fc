//! The scenery of Forage: a dusty clearing high in the Andes, and the sky above it.

mod blossom;
mod cacti;
mod clearing;
mod dither;
mod earth;
mod footer;
mod grass;
mod mountains;
mod props;
mod rocks;
mod scrub;
mod sky;

use crate::shape::Shape;
use image::RgbaImage;

/// The width of the layers behind the land, each of which meets itself at the sides.
const HORIZON: i32 = 640;

/// Every picture, with its name under `assets/sprites/`.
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
        ("forage/clouds", sky::clouds()),
        ("forage/peaks", mountains::peaks()),
        ("forage/hills", mountains::hills()),
        ("forage/footer", footer::footer()),
    ];
    sheets.map(|(name, sheet)| (name, sheet.image())).into()
}

/// Brings what lies beyond one side of a picture back in at the other.
fn wrapped(shape: &Shape, width: i32) -> Shape {
    shape
        .points()
        .map(|(x, y)| (x.rem_euclid(width), y))
        .collect()
}
