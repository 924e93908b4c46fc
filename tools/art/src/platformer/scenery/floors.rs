//! The floors seen from above: flat and low in contrast, so that all else stands out on them.

use super::pattern::{dithered, margin, meander, parted, paving};
use super::picture::{Picture, night};
use super::stone::crack;
use crate::chance::Dice;
use crate::palette::{blue, cyan, glow, jade, sand, teal};
use crate::shape::{Shape, diamond, oval, path, rect, ring, wave};

const SIDE: i32 = 192;

/// Sand in ripples, with drifts of pebbles.
pub fn ripples() -> Picture {
    let mut p = Picture::square(SIDE, teal(2));
    let whole = p.whole();
    let sway = |seed, at, most| meander(seed, at, SIDE, 1..=most);
    let crest = |x: i32, y: i32| {
        let bend = 4.0 * sway(1, x + y, 3) + 2.5 * sway(2, x - y, 5);
        (y as f32 + bend + 1.2 * wave((x + y) as f32 / 24.0)).rem_euclid(12.0)
    };
    let strength = |x: i32, y: i32| sway(3, x + y, 3) + sway(4, x - 2 * y, 2);
    p.paint(&whole, |x, y| {
        let bold = dithered(strength(x, y) + 1.7, x, y).clamp(0, 2) as u8;
        match crest(x, y) as i32 {
            2 | 3 => sand(4).with_alpha(7 * bold),
            4 => sand(6).with_alpha(15 * bold),
            5 | 6 => teal(1).with_alpha(65 * bold),
            7 => teal(1).with_alpha(28 * bold),
            _ => night(0),
        }
    });
    let mut dice = Dice(5);
    for _ in 0..110 {
        let (x, y) = (dice.between(0, SIDE), dice.between(0, SIDE));
        let radius = dice.between(1, 3);
        if strength(x, y) < -0.3 {
            let pebble = oval(x, y, radius + 1, radius);
            p.fill(&pebble.shift(1, 1), teal(1).with_alpha(170));
            p.fill(&pebble, teal(2));
            p.fill(&margin(&pebble, -1, -radius), teal(3).with_alpha(190));
        } else {
            p.fill(&rect(x, y, 1, 1), teal(3));
        }
    }
    p.fill(&whole, night(60));
    p
}

/// A flat stone with a faint bevel, and sometimes a crack.
fn flag(p: &mut Picture, dice: &mut Dice, shape: &Shape) {
    p.fill(shape, night(dice.pick(&[0, 12, 24])));
    p.fill(
        &shape.edge(0, -1).plus(&shape.edge(-1, 0)),
        blue(5).with_alpha(16),
    );
    if dice.one_in(5) {
        p.fill(&crack(dice, shape), night(50));
    }
}

/// Flagstones, and among them panels of small tiles.
pub fn mosaic() -> Picture {
    const PANEL: i32 = 48;
    let mut dice = Dice(11);
    let mut p = Picture::square(SIDE, teal(1));
    for (column, row) in rect(0, 0, SIDE / PANEL, SIDE / PANEL).points() {
        let (left, top) = (column * PANEL, row * PANEL);
        if (column + row) % 4 == 0 && row % 2 == 0 {
            medallion(&mut p, &mut dice, left + PANEL / 2, top + PANEL / 2);
            continue;
        }
        let pinwheel = [
            [0, 0, 2, 1],
            [2, 0, 1, 2],
            [1, 2, 2, 1],
            [0, 1, 1, 2],
            [1, 1, 1, 1],
        ];
        for [x, y, width, height] in pinwheel.map(|stone| stone.map(|at| at * PANEL / 3)) {
            let stone = parted(&rect(left + x, top + y, width, height)).worn(dice.between(1, 2));
            p.fill(&stone, teal(2).with_alpha(200));
            flag(&mut p, &mut dice, &stone);
            if width == height {
                let inlay = diamond(left + x + 8, top + y + 8, 6, 6).rim(2);
                p.fill(&inlay, glow(2).with_alpha(70));
            } else if dice.one_in(3) {
                let corner = oval(left + x + width, top + y + height, 14, 10);
                let weed = stone.grow(1).minus(&stone.shrink(1)).within(&corner);
                p.fill(
                    &weed.keep(|x, y| (x + y) % 2 == 0 || !stone.has(x, y)),
                    jade(2),
                );
            }
        }
    }
    p.fill(&p.whole(), night(25));
    p
}

/// Rings and a star in tesserae, of which some are lost.
fn medallion(p: &mut Picture, dice: &mut Dice, cx: i32, cy: i32) {
    let star = diamond(0, 0, 7, 3).plus(&diamond(0, 0, 3, 7));
    let band = ring(0, 0, 8, 6);
    for (x, y) in rect(-8, -8, 16, 16).points() {
        let ink = match (star.has(x, y), band.has(x, y)) {
            (true, _) => teal(4).with_alpha(70),
            (_, true) => glow(2).with_alpha(70),
            _ => teal(2).with_alpha(130),
        };
        if !dice.one_in(12) {
            p.fill(&rect(cx + 3 * x, cy + 3 * y, 3, 3), ink.with_alpha(45));
            p.fill(&rect(cx + 3 * x, cy + 3 * y, 2, 2), ink);
        }
    }
}

/// Polished slabs, with a sheen across each and a glimmer in some of the joints.
pub fn slabs() -> Picture {
    let mut dice = Dice(3);
    let mut p = Picture::square(SIDE, blue(1));
    p.fill(&p.whole(), night(110));
    for blank in paving(&mut dice, SIDE, (6, 6)) {
        let slab = blank.worn(1);
        let [left, top, width, height] = slab.bounds();
        if dice.one_in(5) {
            let joint = slab.shift(1, 1).keep(|_, y| y > top + height / 2);
            p.fill(&joint, cyan(4).with_alpha(50));
        }
        p.fill(&slab, blue(1));
        p.fill(&slab, teal(2).with_alpha(50));
        flag(&mut p, &mut dice, &slab);
        let streak = left + top + dice.between(width / 2, width);
        let sheen = slab
            .shrink(2)
            .keep(|x, y| matches!(x + y - streak, 0..5 | 7..9));
        p.fill(&sheen, blue(4).with_alpha(13));
        let scratch = path(&[0, 0, 2, -2]).shift(left + width / 2 + 4, top + height * 2 / 3);
        p.fill(&scratch.within(&slab), blue(4).with_alpha(22));
    }
    p
}
