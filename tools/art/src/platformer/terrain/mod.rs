//! The Platformer's terrain and devices: platforms, blocks, water, gates and lamps.

mod blocks;
mod gates;
mod lamps;
mod platforms;
mod water;

use crate::draw::sprite::sheet_row;
use image::RgbaImage;

/// The side of a cell, in texels.
const CELL: i32 = 24;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("platformer/ledge", platforms::ledges().image()),
        ("platformer/raft", platforms::raft().image()),
        ("platformer/raft-track", platforms::track_stud().image()),
        ("platformer/spring", sheet_row(platforms::spring())),
        ("platformer/crumble", sheet_row(blocks::crumble())),
        ("platformer/cracked", sheet_row(blocks::cracked())),
        ("platformer/spikes", sheet_row(blocks::spikes())),
        ("platformer/water", sheet_row(water::tiles())),
        ("platformer/splash", water::splash().image()),
        ("platformer/sluice", sheet_row(gates::sluices())),
        ("platformer/switch", sheet_row(gates::switches())),
        ("platformer/switch-timer", sheet_row(gates::timer())),
        ("platformer/checkpoint", sheet_row(lamps::checkpoint())),
        ("platformer/cave-lamp", lamps::hanging_lamp().image()),
    ]
}
