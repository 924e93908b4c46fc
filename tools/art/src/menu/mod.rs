//! The menus' sprites: the logo, nine-slice frames and small icons. Also the desktop icon.

mod badges;
mod icon;
mod lettering;
mod logo;
mod nine_slice;

use image::RgbaImage;

pub use icon::icon;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    let sheets = [
        ("menu/logo", logo::logo()),
        ("menu/panel", nine_slice::panel()),
        ("menu/highlight", nine_slice::highlight()),
        ("menu/keycap", nine_slice::keycap()),
        ("menu/arrow", badges::arrow()),
        ("menu/medal", badges::medals()),
    ];
    sheets.map(|(name, sheet)| (name, sheet.image())).into()
}
