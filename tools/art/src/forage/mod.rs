//! Forage's sprites: the chinchilla, the hunters, almonds, icons, weather and scenery.

mod almonds;
mod chinchilla;
mod fox;
mod icons;
mod owl;
mod perks;
mod scenery;
mod snake;
mod sweep;
mod weather;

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
        ("forage/fox", sheet_row(fox::frames())),
        ("forage/snake-body", sheet_row(snake::segments())),
        ("forage/snake-head", sheet_row(snake::heads())),
        ("forage/kernel", almonds::kernel().image()),
        ("forage/perks", sheet_row(perks::icons())),
        ("forage/fog-bank", weather::fog().image()),
        ("forage/lightning", weather::bolt().image()),
        ("forage/plume", sheet_row(weather::plume())),
        ("forage/target", sheet_row(weather::marks())),
        ("forage/specks", sheet_row(weather::specks())),
    ];
    sheets.extend(scenery::sheets());
    sheets
}
