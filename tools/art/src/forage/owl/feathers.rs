//! Wings, and the tail seen from the side, as fans of barred feathers.

use super::blank;
use crate::canvas::Canvas;
use crate::creatures::sweep::{Bead, Sweep};
use crate::grid::{inlay, overlay};
use crate::palette::{Ink, sand, wood};
use crate::shape::pairs;

/// The bars that cross a feather, from root to tip.
const FLIGHT: [Ink; 9] = [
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
const COVERT: [Ink; 4] = [wood(3), wood(4), wood(4), wood(6)];

/// Just over a pixel, which leaves a feather's end round rather than square.
const TIP_RADIUS: f32 = 1.2;

/// A feathered limb.
pub struct Fan {
    /// The curve of the leading edge, from the shoulder to the wrist.
    pub arm: [[i32; 2]; 3],
    /// The tips of the flight feathers, from the body outwards, as `[x, y, x, y, ...]`.
    pub tips: &'static [i32],
}

impl Fan {
    pub fn draw(&self) -> Canvas {
        let arm = Sweep::along(&self.arm.map(|[x, y]| [x, y, 2]));
        let tips = pairs(self.tips);
        let last = (tips.len() - 1) as f32;
        let quills = (0_u8..).zip(tips).map(|(i, (x, y))| {
            // The last few feathers all spring from the wrist.
            let root = arm.at(1.4 * f32::from(i) / last);
            (root, Bead::new([x, y, 0]).sized(TIP_RADIUS))
        });
        let mut fan = blank();
        for (root, tip) in quills.clone() {
            inlay(&mut fan, &feather(root, tip, &FLIGHT), sand(2));
        }
        let mut coverts = blank();
        for (root, tip) in quills {
            overlay(
                &mut coverts,
                &feather(root, root.towards(tip, 0.3), &COVERT),
                1,
            );
        }
        overlay(&mut fan, &coverts, 2);
        let edge = arm.shape();
        fan.paint(&edge, |x, y| {
            wood(4 + (arm.light(x, y) * 3.0).max(0.0) as i32)
        });
        fan
    }
}

/// One feather, widest a little beyond its middle.
fn feather(root: Bead, tip: Bead, bars: &[Ink]) -> Canvas {
    let widest = root.towards(tip, 0.6).sized(3.6);
    let vane = Sweep::new(&[root.sized(2.0), widest, tip]);
    let mut feather = blank();
    feather.paint(&vane.shape(), |x, y| {
        bars[(vane.progress(x, y) * (bars.len() - 1) as f32).round() as usize]
    });
    feather
}
