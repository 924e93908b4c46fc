//! Forage's cactus props. Each draws into a 64x80 prop frame.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{fire, leaf, sand};
use crate::draw::shape::{Point, arch, ellipse, polyline, rect, ring};

/// The `leaf` level of each column of the trunk, and of an arm, from left to right.
const TRUNK: [i32; 12] = [3, 4, 5, 3, 4, 4, 2, 4, 3, 2, 3, 2];
const ARM: [i32; 8] = [4, 5, 3, 4, 3, 2, 3, 2];

fn stem(canvas: &mut Canvas, cx: i32, top: i32, bottom: i32, ribs: &[i32]) {
    let radius = ribs.len() as i32 / 2;
    let body = arch(cx, top + radius, radius, bottom);
    let level = |x: i32| ribs[(x - cx + radius) as usize];
    canvas.paint(&body, |x, _| leaf(level(x)));
    canvas.paint(&body.edge(0, -2).filter(|x, _| x <= cx), |x, _| {
        leaf((level(x) + 1).min(5))
    });
    let is_crest = |x: i32| x > cx - radius && level(x) > level(x - 1);
    let spines = body.filter(|x, y| is_crest(x) && (y + x) % 6 == 0);
    canvas.paint(
        &spines,
        |x, _| if x <= cx { sand(6) } else { leaf(level(x) + 1) },
    );
}

/// Draws an arm that bends around `cx`, `cy` and rises to row `top`. `side` is 1 for right and -1
/// for left.
fn arm(canvas: &mut Canvas, (cx, cy): Point, side: i32, top: i32) {
    const INNER: i32 = 4;
    let bend = ring(cx, cy, INNER + 8, INNER).filter(|x, y| y >= cy && (x >= cx) == (side > 0));
    canvas.paint(&bend, |x, y| {
        let (dx, dy) = ((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5);
        let rib = ((dx * dx + dy * dy).sqrt() as i32 - INNER).clamp(0, 7) as usize;
        let underside = i32::from(side < 0 && dy > -dx);
        leaf((ARM[if side > 0 { rib } else { 7 - rib }] - underside).max(2))
    });
    stem(canvas, cx + side * (INNER + 4), top, cy, &ARM);
}

/// Draws a tall ribbed cactus with two arms.
pub fn tall_cactus(canvas: &mut Canvas) {
    arm(canvas, (26, 44), -1, 26);
    arm(canvas, (38, 34), 1, 16);
    stem(canvas, 32, 7, 76, &TRUNK);
    canvas.shade(&polyline(&[38, 38, 38, 45]).union(&rect(26, 73, 12, 3)), -1);
    canvas.stamp(29, 4, ".8.8.. 88788. .7877.", sand);
}

/// Draws a prickly pear in flower.
pub fn prickly_pear(canvas: &mut Canvas) {
    for (x, y, rx, ry) in [
        (23, 57, 5, 6),
        (37, 54, 5, 7),
        (44, 64, 5, 5),
        (20, 70, 5, 5),
        (32, 68, 8, 8),
    ] {
        let pad = ellipse(x, y, rx, ry);
        canvas.fill(&pad.dilate(1).intersection(&canvas.mask()), leaf(1));
        canvas.fill(&pad, leaf(4));
        canvas.fill(&pad.edge(3, 2), leaf(3));
        canvas.fill(&pad.edge(0, 1), leaf(2));
        canvas.fill(&pad.edge(-1, -1).filter(|_, row| row < y), leaf(5));
        let spines = pad
            .erode(1)
            .filter(|x, y| y % 3 == 0 && (x + y / 3 * 2) % 4 == 0);
        canvas.shade(&spines.translate(0, 1), -1);
        canvas.fill(&spines, leaf(5));
    }
    canvas.stamp(34, 43, ".4.5.4. 4556543 3456432 .33432. ..222..", fire);
    canvas.stamp(19, 48, ".4.4. 45643 .343. ..2..", fire);
    canvas.stamp(45, 57, ".4. 443 32.", fire);
}
