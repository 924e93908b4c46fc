//! Draws the owl's wings and tail as fans of striped feathers.

use super::blank;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, sand, wood};
use crate::draw::shape::pairs;
use crate::draw::sprite::{paste_outlined, paste_shadowed};
use crate::forage::sweep::{Sphere, Sweep};

/// The stripes of a flight feather, from root to tip.
const FLIGHT_STRIPES: [Colour; 9] = [
    sand(5),
    sand(5),
    sand(6),
    sand(7),
    sand(7),
    sand(4),
    sand(7),
    sand(7),
    sand(3),
];
/// The stripes of the short feathers that cover the roots.
const COVERT_STRIPES: [Colour; 4] = [wood(3), wood(4), wood(4), wood(6)];

/// Just over a pixel, which leaves a feather's end round rather than square.
const TIP_RADIUS: f32 = 1.2;

/// A wing or a tail: feathers that fan out from a curve. Positions are in pixels from the frame's
/// top left.
pub struct Fan {
    /// The curve of the leading edge, from the shoulder to the wrist.
    pub arm: [[i32; 2]; 3],
    /// The tips of the flight feathers, from the body outwards, as `[x, y, x, y, ...]`.
    pub tips: &'static [i32],
}

impl Fan {
    /// Draws the fan at its position in the frame.
    pub fn draw(&self) -> Canvas {
        let arm = Sweep::along(&self.arm.map(|[x, y]| [x, y, 2]));
        let tips = pairs(self.tips);
        let last = (tips.len() - 1) as f32;
        let quills = (0_u8..).zip(tips).map(|(i, (x, y))| {
            // The last few feathers all spring from the wrist.
            let root = arm.at(1.4 * f32::from(i) / last);
            (root, Sphere::new([x, y, 0]).with_radius(TIP_RADIUS))
        });
        let mut fan = blank();
        for (root, tip) in quills.clone() {
            paste_outlined(&mut fan, &feather(root, tip, &FLIGHT_STRIPES), sand(2));
        }
        let mut coverts = blank();
        for (root, tip) in quills {
            paste_shadowed(
                &mut coverts,
                &feather(root, root.lerp(tip, 0.3), &COVERT_STRIPES),
                1,
            );
        }
        paste_shadowed(&mut fan, &coverts, 2);
        let edge = arm.shape();
        fan.paint(&edge, |x, y| {
            wood(4 + (arm.light(x, y) * 3.0).max(0.0) as i32)
        });
        fan
    }
}

/// One feather, widest a little beyond its middle.
fn feather(root: Sphere, tip: Sphere, bars: &[Colour]) -> Canvas {
    let widest = root.lerp(tip, 0.6).with_radius(3.6);
    let vane = Sweep::new(&[root.with_radius(2.0), widest, tip]);
    let mut feather = blank();
    feather.paint(&vane.shape(), |x, y| {
        bars[(vane.progress(x, y) * (bars.len() - 1) as f32).round() as usize]
    });
    feather
}
