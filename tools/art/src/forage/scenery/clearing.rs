//! The clearing: a field of earth inside a rim of stones and grass.

use super::earth::earth;
use super::grass::{DRY, GREEN, tuft};
use super::rocks::stone;
use crate::canvas::Canvas;
use crate::chance::{Dice, noise};
use crate::palette::{leaf, steel, wood};
use crate::shape::{Point, Shape, oval, rect};

const FIELD_HEIGHT: i32 = 288;
/// The room for the rim on each side of the field.
const MARGIN: i32 = 16;

/// A stone of the rim.
struct Kerb {
    centre: Point,
    radii: Point,
}

/// A field this wide, with its rim. The seed lays out the stones and the marks on the ground.
pub fn clearing(field_width: i32, seed: u32) -> Canvas {
    let (width, height) = (field_width + 2 * MARGIN, FIELD_HEIGHT + 2 * MARGIN);
    let mut c = Canvas::sprite(width, height);
    let mut dice = Dice(seed);
    let ground = rect(MARGIN - 7, MARGIN - 2, field_width + 14, FIELD_HEIGHT + 7);
    earth(&mut c, &mut dice, &ground);
    verge(&mut c, &mut dice, &ground);
    let kerbs = kerbs(&mut dice, width, height);
    for &Kerb {
        centre: (x, y),
        radii: (rx, ry),
    } in &kerbs
    {
        let shadow = oval(x + 2, y + 2, rx + 1, ry + 1);
        c.shade(&shadow.within(&ground), -1);
        c.behind(&shadow, steel(0).with_alpha(110));
    }
    let mut stones_since_grass = 0;
    for Kerb { centre, radii } in kerbs {
        let ink = dice.pick(&[steel(2), steel(3), steel(3), steel(3), steel(4)]);
        stone(&mut c, &mut dice, centre, radii, ink);
        if radii.0 > 4 && dice.one_in(5) {
            c.stamp(centre.0 - 3, centre.1 - radii.1, ".443. 44333 .3.2.", leaf);
        }
        stones_since_grass += 1;
        if stones_since_grass > dice.between(1, 8) {
            stones_since_grass = 0;
            let x = (centre.0 + dice.between(-3, 2)).clamp(6, width - 7);
            let foot = (x, (centre.1 + radii.1 + 1).min(height - 1));
            let inks = dice.pick(&[DRY, GREEN]);
            tuft(&mut c, &mut dice, foot, inks);
        }
    }
    c
}

/// Turf that creeps in under the rim here and there, and softens the field's straight edges.
fn verge(c: &mut Canvas, dice: &mut Dice, ground: &Shape) {
    let [left, top, width, _] = ground.bounds();
    let seed = dice.roll();
    let turf = ground.keep(|x, y| {
        let (across, down) = (
            (x - left).min(left + width - x) as f32,
            (y - top + 3) as f32,
        );
        let reach = 16.0 * noise(seed, x, y, 26, 20) + 4.0 * noise(seed + 1, x, y, 4, 2);
        across.min(down) < reach || across + down < 36.0
    });
    let fringe = turf.edge(0, 1).keep(|x, _| x % 3 == 0).shift(0, 1);
    let turf = turf.plus(&fringe).within(ground);
    c.fill(&turf.shift(1, 1).within(ground), wood(1));
    c.fill(&turf, leaf(2));
    for (x, y) in turf.rim(3).points() {
        if y > top + 3 && dice.one_in(16) {
            c.stamp(
                x - 1,
                y - 2,
                dice.pick(&["3.3 .32", ".3. .3. 22.", "..3 32."]),
                leaf,
            );
        }
    }
}

/// The stones of all four sides, farthest first. Those of the top are low, to leave the sky clear.
fn kerbs(dice: &mut Dice, width: i32, height: i32) -> Vec<Kerb> {
    let mut kerbs = Vec::new();
    for (row, tallest) in [(MARGIN - 4, 4), (height - 9, 5)] {
        let mut x = 10;
        while x < width - 18 {
            let radii = (dice.between(4, 9), dice.between(tallest - 1, tallest));
            kerbs.push(Kerb {
                centre: (x + radii.0, row + dice.between(-1, 1)),
                radii,
            });
            x += 2 * radii.0 + dice.between(0, 1);
        }
    }
    for column in [9, width - 10] {
        let mut y = MARGIN - 4;
        while y < height - 16 {
            if dice.one_in(5) {
                // A pair of pebbles, side by side.
                for (dx, dy) in [(-4, 2), (3, 4)] {
                    kerbs.push(Kerb {
                        centre: (column + dx, y + dy),
                        radii: (3, 3),
                    });
                }
                y += 6;
            }
            let ry = dice.between(4, 7).min((height - 3 - y) / 2);
            let radii = (dice.between(5, 7), ry);
            let play = 7 - radii.0;
            kerbs.push(Kerb {
                centre: (column + dice.between(-play, play), y + ry),
                radii,
            });
            y += 2 * ry - 1;
        }
    }
    kerbs.sort_by_key(|kerb| kerb.centre.1 + kerb.radii.1);
    kerbs
}
