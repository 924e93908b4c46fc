//! One segment of the Furnace Wyrm's body: overlapping scales between two fins.

use super::{animate, pane, reflected};
use crate::breaker::glass;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{fire, red, sand, steel};
use crate::draw::shape::{diamond, ellipse, polygon, polyline, union_all};
use crate::draw::sprite::paste_outlined;
use crate::math::sin_turns;

const SIDE: i32 = 32;
/// The line that the upper half is reflected in.
const AXIS: i32 = SIDE / 2;

/// The centre of each scale from tail to head, and whether it lies on the spine.
const SCALES: [(i32, i32, bool); 7] = [
    (8, 11, false),
    (14, 9, false),
    (21, 9, false),
    (27, 11, false),
    (9, 16, true),
    (17, 16, true),
    (25, 16, true),
];

const CRACKS: [&[i32]; 3] = [
    &[15, 6, 17, 8, 14, 11, 16, 15],
    &[17, 8, 21, 10, 23, 13, 27, 12],
    &[14, 11, 10, 10, 7, 13, 4, 13],
];

/// Returns two animations: whole and cracked.
pub fn rows() -> Vec<Vec<Canvas>> {
    [false, true]
        .map(|cracked| animate(|phase| frame(cracked, phase)))
        .into()
}

fn frame(cracked: bool, phase: f32) -> Canvas {
    let mut segment = fin(cracked, phase);
    paste_outlined(&mut segment, &trunk(cracked, phase), red(0));
    reflected(segment, SIDE)
}

fn fin(cracked: bool, phase: f32) -> Canvas {
    let sway = (1.4 * sin_turns(phase)).round() as i32;
    let mut fin = Canvas::sprite(SIDE, AXIS);
    if cracked {
        fin.fill(&polygon(&[23, 7, 18, 2, 17, 4, 14, 3, 13, 8]), sand(3));
        return fin;
    }
    let tip = 8 + sway;
    let web = polygon(&[23, 8, 18, 3, tip, 2, 11, 5, tip - 4, 5, 8, 11]);
    fin.fill(&web, fire(5));
    fin.fill(&web.edge(0, -1), fire(6));
    fin.fill(&web.edge(0, -1).filter(|x, _| x > 13), sand(8));
    fin
}

fn trunk(cracked: bool, phase: f32) -> Canvas {
    let outline = ellipse(AXIS, AXIS, 14, 10);
    let mut trunk = Canvas::sprite(SIDE, AXIS);
    trunk.fill(&outline, red(2));
    for (x, y, on_spine) in SCALES {
        let (scale, glass) = match (on_spine, cracked) {
            (true, false) => (diamond(x, y, 8, 6), glass::ORANGE),
            (true, true) => (diamond(x, y, 8, 6), glass::SMOKED),
            (false, false) => (ellipse(x, y, 5, 4), glass::RED),
            (false, true) => (ellipse(x, y, 5, 4), glass::SMOKED),
        };
        pane(&mut trunk, &scale.intersection(&outline), &glass);
        // Heat runs down the spine from head to tail.
        if on_spine && !cracked && sin_turns(phase + x as f32 / 24.0) > 0.0 {
            trunk.fill(&diamond(x - 1, y, 5, 3), fire(7));
        }
    }
    if cracked {
        trunk.shade(&outline, -2);
        let cracks = union_all(CRACKS.map(polyline));
        trunk.fill(&outline.border(1), steel(2));
        trunk.fill(&cracks.dilate(1).intersection(&outline), fire(2));
        trunk.paint(&cracks, |x, _| {
            fire(5 + sin_turns(phase + x as f32 / 24.0).round() as i32)
        });
    }
    trunk
}
