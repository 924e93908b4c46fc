//! The menus' sprites: the logo, the games' covers, nine-slice frames, awards and small icons. Also
//! the desktop icon.

mod awards;
mod badges;
mod covers;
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
        ("menu/racer", badges::racer()),
        ("menu/award", awards::small()),
        ("menu/award-large", awards::large()),
        ("menu/cover-maze", covers::maze::cover()),
        ("menu/cover-wayout", covers::wayout::cover()),
        ("menu/cover-platformer", covers::platformer::cover()),
        ("menu/cover-breaker", covers::breaker::cover()),
        ("menu/cover-forage", covers::forage::cover()),
    ];
    sheets.map(|(name, sheet)| (name, sheet.image())).into()
}
