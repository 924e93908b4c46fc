//! The textures, billboard sprites and skies that any first-person level can use, and the parts
//! that they are drawn from. A texture is a seamless tile of 128x128 pixels.

mod animated_ornaments;
pub mod brickwork;
pub mod castle;
mod crypt;
pub mod drop_shadow;
mod foundry;
pub mod keep;
mod keep_landmarks;
pub mod machinery;
pub mod masonry;
mod ornaments;
pub mod places;
pub mod plants;
mod racer;
mod skies;
pub mod wood_and_metal;

use crate::draw::canvas::Canvas;
use drop_shadow::with_drop_shadow;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    use animated_ornaments::{brazier, crystal, lamp, wisp};
    let still = |sprite: Canvas| with_drop_shadow(&sprite.image(), 1);
    let animated = |frames: i32, draw: fn(f32) -> Canvas| {
        with_drop_shadow(&Canvas::strip(frames, draw).image(), frames as u32)
    };
    vec![
        ("keep/wall", keep::wall().image()),
        ("keep/floor", keep::floor().image()),
        ("keep/ceiling", keep::ceiling().image()),
        ("keep/door", keep::door().image()),
        ("keep/jamb", keep::jamb().image()),
        ("keep/banner", keep_landmarks::banner().image()),
        ("keep/window", keep_landmarks::window().image()),
        ("keep/ivy", keep_landmarks::ivy().image()),
        ("keep/fountain", keep_landmarks::fountain().image()),
        ("crypt/wall", crypt::wall().image()),
        ("crypt/floor", crypt::floor().image()),
        ("crypt/ceiling", crypt::ceiling().image()),
        ("crypt/door", crypt::door().image()),
        ("crypt/jamb", crypt::jamb().image()),
        ("crypt/niche", crypt::niche().image()),
        ("crypt/runes", crypt::runes().image()),
        ("crypt/moss", crypt::moss().image()),
        ("crypt/grate", crypt::grate().image()),
        ("foundry/wall", foundry::wall().image()),
        ("foundry/floor", foundry::floor().image()),
        ("foundry/ceiling", foundry::ceiling().image()),
        ("foundry/door", foundry::door().image()),
        ("foundry/jamb", foundry::jamb().image()),
        ("foundry/pipes", foundry::pipes().image()),
        ("foundry/furnace", foundry::furnace().image()),
        ("foundry/gauges", foundry::gauges().image()),
        ("foundry/vent", foundry::vent().image()),
        ("ornaments/barrel", still(ornaments::barrel())),
        ("ornaments/urn", still(ornaments::urn())),
        ("ornaments/shrub", still(ornaments::shrub())),
        ("ornaments/tree", still(ornaments::tree())),
        ("ornaments/statue", still(ornaments::statue())),
        ("ornaments/brazier", animated(6, brazier)),
        ("ornaments/lamp", animated(4, lamp)),
        ("ornaments/crystal", animated(4, crystal)),
        // The wisp hovers and the racer is a ghost, so they have no shadow.
        ("ornaments/wisp", Canvas::strip(6, wisp).image()),
        ("ornaments/racer", Canvas::strip(6, racer::racer).image()),
        ("skies/dusk", skies::dusk()),
        ("skies/night", skies::night()),
    ]
}
