//! A river town by moonlight.

mod sheds;
mod sky;
mod waterside;

use crate::draw::canvas::Canvas;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("harbour/boards", sheds::boards().image()),
        ("harbour/boards-window", sheds::window().image()),
        ("harbour/boards-nets", sheds::nets().image()),
        ("harbour/quay", waterside::quay().image()),
        ("harbour/hull", waterside::hull().image()),
        ("harbour/deck", waterside::deck().image()),
        ("harbour/river", Canvas::strip(8, waterside::river).image()),
        ("harbour/rope", waterside::railing().image()),
        ("harbour/sky", sky::aurora_night()),
    ]
}
