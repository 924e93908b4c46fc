//! Forage's animals, their food, the HUD's icons and the particles.

mod almonds;
mod chinchilla;
mod effects;
mod icons;
mod owl;
mod sweep;

use crate::grid::row;
use image::RgbaImage;

/// Every sheet, with its name under `assets/sprites/`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("forage/chinchilla", row(chinchilla::frames())),
        ("forage/owl", row(owl::frames())),
        ("forage/almond", row(almonds::plain())),
        ("forage/golden-almond", row(almonds::golden())),
        ("forage/heart", row(icons::hearts())),
        ("forage/clock", icons::clock().image()),
        ("effects/dust", row(effects::dust())),
        ("effects/spark", row(effects::spark())),
        ("effects/crumb", row(effects::crumb())),
        ("effects/feather", row(effects::feather())),
        ("effects/ring", row(effects::ring())),
        ("effects/glow", effects::glow().image()),
        ("effects/shade", effects::shade().image()),
        ("effects/chevron", icons::chevron().image()),
    ]
}
