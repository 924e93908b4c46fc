//! The Breaker's sprites: bricks, bat, balls, capsules, enemies and backgrounds, in stained glass
//! and brass.

mod balls;
mod bat;
mod blast;
mod blocks;
mod bonus_icons;
mod bonuses;
mod capsule_icons;
mod capsules;
mod coins;
mod firefly;
mod glass;
mod glass_bricks;
mod halls;
mod hit_effects;
mod net;
mod pests;
pub mod queen;
mod second_bat;
mod solid_bricks;
mod walls;
mod wyrm;

use crate::draw::canvas::Canvas;
use crate::draw::sprite::{Ramp, from_ascii, sheet_row};
use image::RgbaImage;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    let bricks = [
        glass_bricks::frames(),
        solid_bricks::frames(),
        hit_effects::gleam(),
    ];
    vec![
        ("breaker/brick", sheet_row(bricks.concat())),
        ("breaker/block", sheet_row(blocks::frames())),
        ("breaker/shard", sheet_row(hit_effects::shard())),
        ("breaker/bat", sheet_row(bat::pieces())),
        ("breaker/bat-two", sheet_row(second_bat::pieces())),
        ("breaker/bat-jewel", sheet_row(bat::jewel())),
        ("breaker/bat-gun", sheet_row(bat::gun())),
        ("breaker/bat-magnet", sheet_row(bat::magnet())),
        ("breaker/ball", sheet_row(balls::balls())),
        ("breaker/bolt", sheet_row(balls::bolt())),
        ("breaker/spare", balls::spare().image()),
        ("breaker/capsule", sheet_rows(&capsules::rows())),
        ("breaker/bonus", sheet_rows(&bonuses::rows())),
        ("breaker/pest", sheet_rows(&pests::rows())),
        ("breaker/pop", sheet_row(hit_effects::pop())),
        ("breaker/blast", sheet_row(blast::frames())),
        ("breaker/firefly", sheet_row(firefly::frames())),
        ("breaker/net", sheet_row(net::frames())),
        ("breaker/queen", sheet_rows(&queen::rows())),
        ("breaker/queen-shot", sheet_row(queen::shot())),
        ("breaker/wyrm-head", sheet_rows(&wyrm::head::rows())),
        ("breaker/wyrm-body", sheet_rows(&wyrm::body::rows())),
        ("breaker/wyrm-shot", sheet_row(wyrm::shot())),
        ("breaker/rail", sheet_row(walls::rail())),
        ("breaker/hatch", sheet_row(walls::hatch())),
        ("breaker/gate", sheet_row(walls::gate())),
        ("breaker/tower-wall", halls::tower_wall()),
        ("breaker/hall-glasshouse", halls::glasshouse::draw()),
        ("breaker/hall-library", halls::library::draw()),
        ("breaker/hall-clockwork", halls::clockwork::draw()),
        ("breaker/hall-observatory", halls::observatory::draw()),
        ("breaker/hall-nest", halls::nest::draw()),
        ("breaker/hall-cistern", halls::cistern::draw()),
        ("breaker/hall-furnace", halls::furnace::draw()),
        ("breaker/hall-crypt", halls::crypt::draw()),
    ]
}

/// Packs animations into a sprite sheet, one in each row. The first must be the longest.
fn sheet_rows(animations: &[Vec<Canvas>]) -> RgbaImage {
    let rows: Vec<_> = animations.iter().map(sheet_row).collect();
    let (width, height) = rows[0].dimensions();
    let mut sheet = RgbaImage::new(width, height * rows.len() as u32);
    for (i, frames) in (0..).zip(&rows) {
        image::imageops::replace(&mut sheet, frames, 0, i * i64::from(height));
    }
    sheet
}

/// Parses ASCII art as [`from_ascii`] does, into a canvas of exactly its size.
fn from_ascii_cropped(rows: &str, ramp: Ramp) -> Canvas {
    let lengths = || rows.split_whitespace().map(|row| row.len() as i32);
    let mut picture = Canvas::sprite(lengths().max().unwrap_or(0), lengths().count() as i32);
    picture.paste(&from_ascii(rows, ramp), 0, 0);
    picture
}

/// Returns `half` together with its reflection in the vertical line x = `axis`.
fn mirrored(half: &Canvas, axis: i32) -> Canvas {
    let [_, top, _, height] = half.mask().bounds();
    let mut whole = Canvas::sprite(2 * axis, top + height);
    for (x, y) in half.mask().points() {
        if let Some(colour) = half.get(x, y) {
            whole.set(x, y, colour);
            whole.set(2 * axis - 1 - x, y, colour);
        }
    }
    whole
}
