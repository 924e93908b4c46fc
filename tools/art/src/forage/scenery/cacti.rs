//! Cacti: the tall ribbed cardon, and a prickly pear in flower.

use crate::canvas::Canvas;
use crate::palette::{fire, leaf, sand};
use crate::shape::{Point, arch, oval, path, rect, ring};

/// The level of green across the ribs of the trunk and of an arm, from the lit side.
const TRUNK: [i32; 12] = [3, 4, 5, 3, 4, 4, 2, 4, 3, 2, 3, 2];
const ARM: [i32; 8] = [4, 5, 3, 4, 3, 2, 3, 2];

fn stem(c: &mut Canvas, cx: i32, top: i32, bottom: i32, ribs: &[i32]) {
    let radius = ribs.len() as i32 / 2;
    let body = arch(cx, top + radius, radius, bottom);
    let level = |x: i32| ribs[(x - cx + radius) as usize];
    c.paint(&body, |x, _| leaf(level(x)));
    c.paint(&body.edge(0, -2).keep(|x, _| x <= cx), |x, _| {
        leaf((level(x) + 1).min(5))
    });
    let is_crest = |x: i32| x > cx - radius && level(x) > level(x - 1);
    let spines = body.keep(|x, y| is_crest(x) && (y + x) % 6 == 0);
    c.paint(
        &spines,
        |x, _| if x <= cx { sand(6) } else { leaf(level(x) + 1) },
    );
}

/// An arm that bends round a point, to the right or (`side` -1) the left, and rises to `top`.
fn arm(c: &mut Canvas, (cx, cy): Point, side: i32, top: i32) {
    const INNER: i32 = 4;
    let bend = ring(cx, cy, INNER + 8, INNER).keep(|x, y| y >= cy && (x >= cx) == (side > 0));
    c.paint(&bend, |x, y| {
        let (dx, dy) = ((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5);
        let rib = ((dx * dx + dy * dy).sqrt() as i32 - INNER).clamp(0, 7) as usize;
        let underside = i32::from(side < 0 && dy > -dx);
        leaf((ARM[if side > 0 { rib } else { 7 - rib }] - underside).max(2))
    });
    stem(c, cx + side * (INNER + 4), top, cy, &ARM);
}

pub fn cardon(c: &mut Canvas) {
    arm(c, (26, 44), -1, 26);
    arm(c, (38, 34), 1, 16);
    stem(c, 32, 7, 76, &TRUNK);
    c.shade(&path(&[38, 38, 38, 45]).plus(&rect(26, 73, 12, 3)), -1);
    c.stamp(29, 4, ".8.8.. 88788. .7877.", sand);
}

pub fn prickly_pear(c: &mut Canvas) {
    for (x, y, rx, ry) in [
        (23, 57, 5, 6),
        (37, 54, 5, 7),
        (44, 64, 5, 5),
        (20, 70, 5, 5),
        (32, 68, 8, 8),
    ] {
        let pad = oval(x, y, rx, ry);
        c.fill(&pad.grow(1).within(&c.painted()), leaf(1));
        c.fill(&pad, leaf(4));
        c.fill(&pad.edge(3, 2), leaf(3));
        c.fill(&pad.edge(0, 1), leaf(2));
        c.fill(&pad.edge(-1, -1).keep(|_, row| row < y), leaf(5));
        let spines = pad
            .shrink(1)
            .keep(|x, y| y % 3 == 0 && (x + y / 3 * 2) % 4 == 0);
        c.shade(&spines.shift(0, 1), -1);
        c.fill(&spines, leaf(5));
    }
    c.stamp(34, 43, ".4.5.4. 4556543 3456432 .33432. ..222..", fire);
    c.stamp(19, 48, ".4.4. 45643 .343. ..2..", fire);
    c.stamp(45, 57, ".4. 443 32.", fire);
}
