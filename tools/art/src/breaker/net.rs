//! The Breaker's net: a glowing floor under the bat, which tiles horizontally.

use crate::draw::canvas::Canvas;
use crate::draw::palette::cyan;
use crate::draw::shape::rect;

const WIDTH: i32 = 30;
/// The width of one mesh, in pixels. It divides [`WIDTH`].
const MESH: i32 = 6;

/// Returns four frames, in which pulses run along the top cord.
pub fn frames() -> Vec<Canvas> {
    let frame = |step: i32| {
        let lit = |x: i32| (4 * x - WIDTH * step / 2).rem_euclid(2 * WIDTH) < 20;
        let mut net = Canvas::sprite(WIDTH, 8);
        net.paint(&rect(0, 0, WIDTH, 8), |x, y| {
            let pulse = i32::from(lit(x));
            let on_mesh = (x + y) % MESH == 2 || (x - y + 2).rem_euclid(MESH) == 0;
            match y {
                0 => cyan(5).with_alpha(110 + 70 * pulse as u8),
                1 => cyan(7 + pulse),
                2 => cyan(4 + 2 * pulse),
                _ if on_mesh => cyan(4 + 2 * pulse).with_alpha((345 - 32 * y) as u8),
                _ => cyan(3).with_alpha((150 - 18 * y) as u8),
            }
        });
        net
    };
    (0..4).map(frame).collect()
}
