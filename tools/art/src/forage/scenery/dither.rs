//! Blends that stay in the palette, by mixing two inks in an ordered pattern.

use crate::palette::Ink;

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Whether the pattern that covers `amount` of the pixels, from 0 to 1, covers this one.
/// Only eighths are used, because the patterns between them look ragged.
pub fn covers(amount: f32, x: i32, y: i32) -> bool {
    let rank = BAYER[y.rem_euclid(4) as usize][x.rem_euclid(4) as usize] / 2;
    amount * 8.0 > f32::from(rank) + 0.5
}

/// The ink of a pixel that lies at `place` in a gradient with the given `(place, ink)` stops.
pub fn gradient(stops: &[(i32, Ink)], place: f32, x: i32, y: i32) -> Ink {
    stops.windows(2).fold(stops[0].1, |before, pair| {
        let amount = (place - pair[0].0 as f32) / (pair[1].0 - pair[0].0) as f32;
        if covers(amount, x, y) {
            pair[1].1
        } else {
            before
        }
    })
}
