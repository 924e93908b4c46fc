//! The brick breaker's tower of stained glass and brass, and the moths that have taken it over.

mod bat;
mod blocks;
mod capsules;
mod figures;
mod glass;
mod halls;
mod panes;
mod pearls;
mod pests;
mod pictograms;
mod queen;
mod sparks;
mod walls;

use crate::canvas::Canvas;
use crate::grid::{Ramp, part, row};
use image::RgbaImage;

/// Every sheet, with its name under `assets/sprites/`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    let bricks = [panes::frames(), blocks::frames(), sparks::gleam()];
    vec![
        ("breaker/brick", row(bricks.concat())),
        ("breaker/shard", row(sparks::shard())),
        ("breaker/bat", row(bat::pieces())),
        ("breaker/bat-jewel", row(bat::jewel())),
        ("breaker/bat-gun", row(bat::gun())),
        ("breaker/bat-magnet", row(bat::magnet())),
        ("breaker/ball", row(pearls::balls())),
        ("breaker/bolt", row(pearls::bolt())),
        ("breaker/spare", pearls::spare().image()),
        ("breaker/capsule", stacked(&capsules::rows())),
        ("breaker/pest", stacked(&pests::rows())),
        ("breaker/pop", row(sparks::pop())),
        ("breaker/queen", stacked(&queen::rows())),
        ("breaker/queen-shot", row(queen::shot())),
        ("breaker/rail", row(walls::rail())),
        ("breaker/hatch", row(walls::hatch())),
        ("breaker/gate", row(walls::gate())),
        ("breaker/tower-wall", halls::tower_wall()),
        ("breaker/hall-glasshouse", halls::glasshouse()),
        ("breaker/hall-library", halls::library()),
        ("breaker/hall-clockwork", halls::clockwork()),
        ("breaker/hall-observatory", halls::observatory()),
        ("breaker/hall-nest", halls::nest()),
    ]
}

/// Animations one above another, of which the first is the longest.
fn stacked(animations: &[Vec<Canvas>]) -> RgbaImage {
    let rows: Vec<_> = animations.iter().map(row).collect();
    let (width, height) = rows[0].dimensions();
    let mut sheet = RgbaImage::new(width, height * rows.len() as u32);
    for (i, frames) in (0..).zip(&rows) {
        image::imageops::replace(&mut sheet, frames, 0, i * i64::from(height));
    }
    sheet
}

/// A picture exactly as large as its rows, which are read as [`part`] reads them.
fn drawn(rows: &str, ramp: Ramp) -> Canvas {
    let lengths = || rows.split_whitespace().map(|row| row.len() as i32);
    let mut picture = Canvas::sprite(lengths().max().unwrap_or(0), lengths().count() as i32);
    picture.paste(&part(rows, ramp), 0, 0);
    picture
}

/// The picture together with its reflection in the upright line at `axis`.
fn mirrored(half: &Canvas, axis: i32) -> Canvas {
    let [_, top, _, height] = half.painted().bounds();
    let mut whole = Canvas::sprite(2 * axis, top + height);
    for (x, y) in half.painted().points() {
        if let Some(ink) = half.get(x, y) {
            whole.dot(x, y, ink);
            whole.dot(2 * axis - 1 - x, y, ink);
        }
    }
    whole
}
