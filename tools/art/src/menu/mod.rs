//! The art of the menus: the logo, the frames behind text, and small badges.

mod badges;
mod frames;
mod lettering;
mod logo;

use image::RgbaImage;

/// Every picture, with its name under `assets/sprites/`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    let sheets = [
        ("menu/logo", logo::logo()),
        ("menu/panel", frames::panel()),
        ("menu/highlight", frames::highlight()),
        ("menu/keycap", frames::keycap()),
        ("menu/arrow", badges::arrow()),
        ("menu/medal", badges::medals()),
    ];
    sheets.map(|(name, sheet)| (name, sheet.image())).into()
}
