//! The Maze's art: its first-person items and doors, and its HUD.

mod hud;
mod items;
pub mod paint;

pub use hud::sheets;

use crate::draw::canvas::Canvas;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    let [red, green, blue] = &items::LOCKS;
    vec![
        ("maze/map", items::map().image()),
        ("maze/glasses", items::glasses().image()),
        ("maze/life", items::life().image()),
        ("maze/poison", items::poison().image()),
        ("maze/goal", Canvas::strip(6, items::goal).image()),
        ("maze/key-red", red.key().image()),
        ("maze/key-green", green.key().image()),
        ("maze/key-blue", blue.key().image()),
        ("maze/door-red", red.door().image()),
        ("maze/door-green", green.door().image()),
        ("maze/door-blue", blue.door().image()),
    ]
}
