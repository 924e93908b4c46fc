//! The Platformer's crumbling blocks, cracked blocks and spikes.

use super::CELL;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{fire, ivory, steel};
use crate::draw::shape::{Point, dots, polygon, polyline, rect, union_all};
use crate::draw::sprite::remap;

/// The centre of each clod of a crumbling block, and the last frame in which it is still there.
const CLODS: [(Point, i32); 9] = [
    ((4, 20), 2),
    ((12, 21), 3),
    ((20, 19), 1),
    ((3, 12), 3),
    ((12, 13), 3),
    ((21, 11), 2),
    ((4, 3), 3),
    ((12, 4), 3),
    ((20, 3), 3),
];

/// The lines of the cracks in each variant of the cracked block. The first is the widest.
const CRACKS: [[&[i32]; 4]; 2] = [
    [
        &[13, 1, 10, 6, 13, 10, 10, 14, 13, 18, 11, 22],
        &[13, 10, 17, 9, 19, 12, 22, 11],
        &[10, 14, 6, 13, 4, 16, 1, 16],
        &[10, 6, 6, 5, 5, 3],
    ],
    [
        &[6, 1, 8, 6, 12, 9, 11, 13, 16, 17, 16, 22],
        &[12, 9, 16, 7, 18, 4, 22, 4],
        &[11, 13, 7, 15, 6, 19, 3, 21],
        &[16, 17, 19, 14, 22, 15],
    ],
];

const SPIKE: &str = "
    ...8....
    ...8....
    ...87...
    ..885...
    ..875...
    ..8754..
    .88754..
    .87754..
    .877543.
    .877543.";

/// Returns four frames of a block of loose clods, which sag and fall out. The top row
/// stays whole, because the block can be stood on until it is gone.
pub fn crumble() -> [Canvas; 4] {
    let nearest = |x: i32, y: i32| {
        let centres = CLODS.iter().map(|&(centre, _)| centre);
        centres.min_by_key(|(cx, cy)| (x - cx).pow(2) + (y - cy).pow(2))
    };
    [0, 1, 2, 3].map(|stage| {
        let mut canvas = Canvas::sprite(CELL, CELL);
        for (i, &(centre, last)) in (0..).zip(&CLODS) {
            if stage > last {
                continue;
            }
            let whole = rect(1, 1, CELL - 1, CELL - 1).filter(|x, y| nearest(x, y) == Some(centre));
            let sag = if centre.1 < 8 {
                0
            } else {
                stage * (1 + i % 2) / 2
            };
            let worn = (0..=sag.min(1)).fold(whole, |clod, _| clod.without_joint());
            let clod = worn
                .round_corners(1)
                .translate(0, sag.min(CELL - 4 - centre.1));
            canvas.fill(&clod, ivory(if centre.1 < 8 { 6 } else { 4 }));
            canvas.emboss(&clod, 2);
            let pores = dots(&[-1, 0, 1, 1]).translate(centre.0 - i % 2, centre.1 - 1);
            canvas.shade(&pores.intersection(&clod.erode(1)), -2);
            let crack = polyline(&[1, -3, -1, -1, 1, 1, 0, 4]).filter(|_, y| y < 3 * stage - 3);
            canvas.fill(
                &crack.translate(centre.0, centre.1).intersection(&clod),
                ivory(1),
            );
        }
        canvas.outlined()
    })
}

/// Returns two variants of a block with wide cracks, which glow where they meet.
pub fn cracked() -> [Canvas; 2] {
    CRACKS.map(|lines| {
        let mut canvas = Canvas::sprite(CELL, CELL);
        let block = rect(1, 1, CELL - 2, CELL - 2).round_corners(1);
        canvas.fill(&block, steel(4));
        canvas.emboss(&block, 2);
        canvas.emboss(&block.erode(1), 1);
        let widest = polyline(lines[0]);
        let cracks = union_all(lines.map(polyline)).union(&widest.translate(1, 0));
        canvas.shade(&cracks.translate(1, 1), 2);
        canvas.fill(&cracks, steel(0));
        let core = widest.filter(|_, y| (6..18).contains(&y));
        canvas.fill(&core.translate(-1, 0), steel(0));
        canvas.paint(&core, |_, y| fire(6 - (y - 12).abs() / 2));
        canvas.outlined()
    })
}

/// Returns spikes on the floor, and spikes on the ceiling.
pub fn spikes() -> [Canvas; 2] {
    let mut floor = Canvas::sprite(CELL, CELL);
    for left in [0, 8, 16] {
        floor.stamp(left, 12, SPIKE, steel);
        let tip = polygon(&[0, 12, 8, 12, 8, 16, 0, 15]).translate(left, 0);
        floor.paint(&tip.intersection(&floor.mask()), |x, _| {
            fire(if x - left > 3 { 3 } else { 4 })
        });
    }
    floor.paint(&rect(0, CELL - 2, CELL, 2), |_, y| fire(CELL - y));
    let floor = floor.outlined();
    let mut ceiling = Canvas::sprite(CELL, CELL);
    ceiling.paste(&remap(&floor, |x, y| (x, CELL - 1 - y)), 0, 0);
    [floor, ceiling]
}
