//! The platformer's hero, its foes, its treasure and their particles.

mod axolotl;
mod blast;
mod bomb;
mod chest;
mod coin;
mod crab;
mod ghost;
mod parts;
mod specks;

use crate::grid::row;
use axolotl::{above, side};
use image::RgbaImage;

/// Every sheet, with its name under `assets/sprites/`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("platformer/axolotl", row(side::frames())),
        ("platformer/axolotl-south", row(above::south())),
        ("platformer/axolotl-north", row(above::north())),
        ("platformer/axolotl-east", row(above::east())),
        ("platformer/ghost", row(ghost::frames())),
        ("platformer/ghost-pip", row(specks::pips())),
        ("platformer/crab", row(crab::side())),
        ("platformer/crab-above", row(crab::above())),
        ("platformer/coin", row(coin::frames())),
        ("platformer/chest", row(chest::frames())),
        ("platformer/bomb", row(bomb::frames())),
        ("platformer/blast", row(blast::frames())),
        ("platformer/bubble", row(specks::bubbles())),
        ("platformer/pebble", row(specks::pebbles())),
        ("platformer/footprints", specks::footprints().image()),
    ]
}
