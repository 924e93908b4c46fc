//! Forage's sprites: the chinchilla, the owl, almonds, HUD icons and scenery.

mod almonds;
mod chinchilla;
mod icons;
mod owl;
mod scenery;
mod sweep;

use crate::draw::sprite::sheet_row;
use image::RgbaImage;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    let mut sheets = vec![
        ("forage/chinchilla", sheet_row(chinchilla::frames())),
        ("forage/owl", sheet_row(owl::frames())),
        ("forage/almond", sheet_row(almonds::plain())),
        ("forage/golden-almond", sheet_row(almonds::golden())),
        ("forage/heart", sheet_row(icons::hearts())),
        ("forage/clock", icons::clock().image()),
    ];
    sheets.extend(scenery::sheets());
    sheets
}
