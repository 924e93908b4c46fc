//! The paint gauge's jar, and the marks on the map.

use super::pigments::pigment;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{ash, cyan, fire, pink, steel};
use crate::draw::shape::rect;
use crate::draw::sprite::Ramp;

const JAR: &str = "
    ..77777766..
    ..65555544..
    ...522224...
    ..62222224..
    .6222222224.
    628222222214
    628222222214
    628222222214
    622222222214
    628222222214
    622222222214
    622222222114
    .5111111114.
    ..55444444..";

const WELL: &str = "....... .88888. 8888888 7888885 7777655 6656544 .55444.";
const UNLIT_LAMP: &str = "...6... ..666.. .66666. .61116. .61116. ..666.. ...6...";
const LIT_LAMP: &str = "6..5..6 ..555.. .56665. .67776. .67776. ..555.. 6..4..6";
const KEY: &str = "..999.. .99.99. ..999.. ...9... ...99.. ...9... ...999.";
const CRYSTAL: &str = "...6... ..654.. .66543. .65543. .55432. ..432.. ...2...";
const FOUNTAIN: &str = ".77.77. 7..8..7 6..8..6 ...7... 7777777 .54443. ..433..";

/// Returns the jar when full and when empty.
pub fn paint_pots() -> [Canvas; 2] {
    let mut empty = Canvas::sprite(14, 16);
    empty.stamp(1, 1, JAR, steel);
    let mut full = empty.clone();
    let inside = empty.mask().erode(1).filter(|_, y| y >= 5);
    full.paint(&inside, |x, y| {
        pigment(((y - 5) * 2 / 3).min(5)).step(-i32::from(x >= 10))
    });
    full.fill(&rect(3, 6, 1, 3), steel(8));
    [full, empty].map(Canvas::outlined)
}

/// Returns the marks of a well, an unlit lamp, a lit lamp, a key, a crystal and a fountain.
pub fn map_marks() -> [Canvas; 6] {
    let mark = |rows, ramp: Ramp| {
        let mut mark = Canvas::sprite(9, 9);
        mark.stamp(1, 1, rows, ramp);
        mark.fill_behind(&mark.mask().dilate(1), ash(0));
        mark
    };
    let mut well = mark(WELL, steel);
    well.paint(&rect(2, 2, 5, 3), |x, _| pigment(x - 2));
    [
        well,
        mark(UNLIT_LAMP, steel),
        mark(LIT_LAMP, fire),
        mark(KEY, ash),
        mark(CRYSTAL, pink),
        mark(FOUNTAIN, cyan),
    ]
}
