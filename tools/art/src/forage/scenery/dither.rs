//! Ordered (Bayer) dithering, for gradients that stay in the palette.

use crate::draw::palette::Colour;

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Returns whether this pixel is set in the dither pattern that covers `amount`, from 0 to 1, of
/// all pixels. Only eighths are used, because the patterns between them look ragged.
pub fn covers(amount: f32, x: i32, y: i32) -> bool {
    let rank = BAYER[y.rem_euclid(4) as usize][x.rem_euclid(4) as usize] / 2;
    amount * 8.0 > f32::from(rank) + 0.5
}

/// Returns the dithered colour of pixel `x`, `y`, which lies at `place` in a gradient of `(place,
/// colour)` stops.
pub fn gradient(stops: &[(i32, Colour)], place: f32, x: i32, y: i32) -> Colour {
    stops.windows(2).fold(stops[0].1, |before, pair| {
        let amount = (place - pair[0].0 as f32) / (pair[1].0 - pair[0].0) as f32;
        if covers(amount, x, y) {
            pair[1].1
        } else {
            before
        }
    })
}
