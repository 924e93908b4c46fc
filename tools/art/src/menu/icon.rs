//! The desktop icon: the logo's R in front of a fan of rays.

use super::lettering::initial;
use super::logo::extruded;
use crate::draw::canvas::Canvas;
use crate::draw::palette::blue;
use crate::draw::shape::{polar_angle, polygon};

const SIDE: i32 = 64;
const RAYS_PER_TURN: f32 = 24.0;

/// Draws the icon at 64x64 pixels.
pub fn icon() -> Canvas {
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    let plate = polygon(&[6, 1, 58, 1, 63, 6, 63, 58, 58, 63, 6, 63, 1, 58, 1, 6]);
    canvas.fill(&plate.dilate(1), blue(0));
    canvas.paint(&plate, |_, y| blue(if y < SIDE / 2 { 5 } else { 4 }));
    canvas.fill(&plate.erode(1), blue(0));
    canvas.paint(&plate.erode(2), |x, y| {
        let ray = (polar_angle(SIDE / 2, SIDE / 2, x, y) * RAYS_PER_TURN).round() as i32;
        blue(if ray % 2 == 0 { 3 } else { 1 })
    });
    extruded(&mut canvas, &initial().translate(7, 9), 9, 4);
    canvas
}
