//! What grows on the tops of walls seen from above, near their edges.

use super::corner::{Corner, PERIOD, dice_at};
use super::pattern::meander;
use super::picture::{Picture, night};
use crate::palette::Ink;
use crate::shape::{Shape, diamond};

/// Patches of moss that creep inward.
pub fn patches(p: &mut Picture, corner: Corner, top: &Shape, [.., middle, dark]: [Ink; 4]) {
    let covers = |x: i32, y: i32| {
        let broad = meander(1, x + y, PERIOD, 1..=3) + meander(2, x - y, PERIOD, 2..=4);
        let fine = meander(3, x, PERIOD, 14..=18) + meander(4, y, PERIOD, 14..=18);
        corner.depth(x, y) < (5.0 * broad + 1.5 * fine + 2.0).min(9.0)
    };
    p.paint(&top.keep(covers), |x, y| {
        let sprig = (x + 2 * y.div_euclid(3)).rem_euclid(4) < 2;
        match y.rem_euclid(3) {
            _ if !covers(x, y + 1) => dark,
            0 if sprig => middle.step(1),
            2 if sprig && x % 2 == 0 => dark,
            _ => middle,
        }
    });
}

/// Small crystals, set here and there.
pub fn studs(p: &mut Picture, corner: Corner, top: &Shape, inks: [Ink; 4]) {
    let seeds = top
        .shrink(3)
        .keep(|x, y| corner.depth(x, y) < 8.0 && dice_at(x, y).one_in(90));
    for (cx, cy) in seeds.points() {
        let gem = diamond(cx, cy, 3, dice_at(cy, cx).between(3, 4));
        p.fill(&gem.grow(1).within(top), night(150));
        p.paint(&gem, |x, y| {
            inks[usize::from(x >= cx) + 2 * usize::from(y >= cy)]
        });
        p.fill(&gem, night(50));
    }
}
