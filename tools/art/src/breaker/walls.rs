//! The walls around the Breaker's playing field, with the enemies' hatches and the exit gate.

use super::from_ascii_cropped;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, glow, gold, steel, violet, wood};
use crate::draw::shape::rect;

const THICKNESS: i32 = 12;
/// The length in pixels of a hatch or the gate.
const DOOR_LENGTH: i32 = 36;

/// The colours across a wall, from its lit side. A twisted rod is drawn over the middle four.
const SECTION: [Colour; THICKNESS as usize] = [
    gold(0),
    gold(4),
    gold(2),
    wood(0),
    wood(1),
    wood(1),
    wood(1),
    wood(1),
    wood(0),
    gold(3),
    gold(2),
    gold(0),
];

const CORNER: &str = "
    000000000000
    055555555540
    054333333320
    0533....3320
    053......320
    053......320
    053......320
    053......320
    0533....3320
    053333333320
    042222222220
    000000000000";

const CORNER_GEM: &str = "
    .1111.
    154331
    143321
    133221
    132231
    .1111.";

const PLATE: &str = "
    000000000000
    0.01554410.0
    001543334100
    015431133310
    05431pq13320
    0531pwqr1320
    0431qqrr1320
    04331rr14320
    013331143210
    001333332100
    0.01222210.0
    000000000000";

/// Returns the wall's tiles: vertical, horizontal, two corners and a jewelled plate.
pub fn rail() -> Vec<Canvas> {
    let length = |upright: bool| {
        let mut wall = Canvas::sprite(THICKNESS, THICKNESS);
        wall.paint(&rect(0, 0, THICKNESS, THICKNESS), |x, y| {
            if upright {
                moulding(x, y)
            } else {
                moulding(y, x)
            }
        });
        wall
    };
    let mut corner = from_ascii_cropped(CORNER, gold);
    corner.stamp(3, 3, CORNER_GEM, glow);
    let mut plate = from_ascii_cropped(PLATE, gold);
    plate.fill_behind(&rect(0, 0, THICKNESS, THICKNESS), gold(2));
    vec![length(true), length(false), corner.clone(), corner, plate]
}

fn moulding(across: i32, along: i32) -> Colour {
    const TWIST: [i32; 6] = [1, 3, 4, 3, 2, 2];
    match across {
        4..=7 => wood(
            TWIST[((across + along) % 6) as usize] + i32::from(across == 5)
                - i32::from(across == 7),
        ),
        _ => SECTION[across as usize],
    }
}

/// Returns five frames of two glass shutters sliding apart.
pub fn hatch() -> Vec<Canvas> {
    let frame = |open: i32| {
        let mut hatch = Canvas::sprite(DOOR_LENGTH, THICKNESS);
        let opening = rect(3, 3, DOOR_LENGTH - 6, THICKNESS - 3);
        hatch.fill(&rect(0, 0, DOOR_LENGTH, THICKNESS), gold(0));
        hatch.bevel(&rect(0, 1, DOOR_LENGTH, THICKNESS - 2), gold(3));
        hatch.paint(&opening, |_, y| violet((8 - y).clamp(0, 4) / 2));
        let shutters = opening
            .filter(|x, y| x < DOOR_LENGTH / 2 - open && y < THICKNESS - 1)
            .mirror(DOOR_LENGTH / 2);
        hatch.paint(&shutters, |x, y| {
            let from_lip = DOOR_LENGTH / 2 - 1 - x.min(DOOR_LENGTH - 1 - x) - open;
            match (from_lip, y) {
                (0, _) | (_, 3) => gold(1),
                (1, _) => gold(4),
                (_, 10) => gold(2),
                _ if (from_lip + y) % 6 == 0 || (from_lip - y) % 6 == 0 => violet(1),
                _ => violet(if y < 7 { 3 } else { 2 }),
            }
        });
        hatch
    };
    [0, 3, 7, 11, 15].map(frame).into()
}

/// Returns five frames of a grille rising, then three of the light behind it.
pub fn gate() -> Vec<Canvas> {
    let frame = |step: i32| {
        let raised = step.min(4) * 15 / 2;
        let mut gate = Canvas::sprite(THICKNESS, DOOR_LENGTH);
        gate.fill(&rect(0, 0, THICKNESS, DOOR_LENGTH), gold(0));
        let opening = rect(0, 4, THICKNESS, DOOR_LENGTH - 8);
        gate.paint(&opening, |x, y| {
            let from_middle = (2 * y + 1 - DOOR_LENGTH).abs() / 2;
            let strength = 3 + (x - from_middle * from_middle / 22 + (x + y) % 2).div_euclid(4);
            let drift = (x + 4 * step + y * y / 3) % THICKNESS;
            let mote = step > 4 && y % 4 == 2 && drift < 2;
            glow(if mote {
                5
            } else {
                strength.clamp(1, (step + 1).min(5))
            })
        });
        let grille = opening.filter(|_, y| y < DOOR_LENGTH - 4 - raised);
        gate.paint(&grille, |x, y| match (x % 4, (y + raised) % 9) {
            (_, 2) => steel(5),
            (_, 3) | (2, _) => steel(2),
            (1, _) => steel(4),
            _ => glow(step.min(2)),
        });
        for top in [0, DOOR_LENGTH - 4] {
            gate.bevel(&rect(0, top + i32::from(top > 0), THICKNESS, 3), gold(4));
        }
        gate
    };
    (0..8).map(frame).collect()
}
