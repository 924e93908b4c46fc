//! The Platformer's hero, enemies, pickups and particles.

pub mod angler;
mod axolotl;
mod blast;
mod bomb;
mod chest;
mod clam;
mod coin;
mod crab;
pub mod gem;
mod ghost;
mod puffer;
mod shared;
mod small_sprites;

use crate::draw::sprite::sheet_row;
use axolotl::{side, top_down};
use image::RgbaImage;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("platformer/axolotl", sheet_row(side::frames())),
        ("platformer/axolotl-south", sheet_row(top_down::south())),
        ("platformer/axolotl-north", sheet_row(top_down::north())),
        ("platformer/axolotl-east", sheet_row(top_down::east())),
        ("platformer/ghost", sheet_row(ghost::frames())),
        ("platformer/ghost-pip", sheet_row(small_sprites::pips())),
        ("platformer/crab", sheet_row(crab::side())),
        ("platformer/crab-above", sheet_row(crab::top_down())),
        ("platformer/puffer", sheet_row(puffer::frames())),
        ("platformer/clam", sheet_row(clam::frames())),
        ("platformer/pearl", clam::pearl().image()),
        ("platformer/angler", angler::sheet().image()),
        ("platformer/stalactite", angler::stalactite().image()),
        ("platformer/gem", gem::shine().image()),
        ("platformer/gem-icon", sheet_row(gem::icons())),
        ("platformer/coin", sheet_row(coin::frames())),
        ("platformer/chest", sheet_row(chest::frames())),
        ("platformer/bomb", sheet_row(bomb::frames())),
        ("platformer/blast", sheet_row(blast::frames())),
        ("platformer/bubble", sheet_row(small_sprites::bubbles())),
        ("platformer/pebble", sheet_row(small_sprites::pebbles())),
        ("platformer/footprints", small_sprites::footprints().image()),
    ]
}
