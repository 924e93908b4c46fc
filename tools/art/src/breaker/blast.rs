//! The explosion of a bomb block or an explosive ball: a fireball that burns out from the middle
//! and leaves smoke.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, fire, steel};
use crate::draw::random::Rng;
use crate::draw::shape::{disc, polar_point, polyline, rect, ring};

const SIDE: i32 = 48;
const MIDDLE: i32 = SIDE / 2;

/// For each frame: how far the puffs are from the middle, their radius, the radius of the core,
/// and the colours of a puff from its rim to its hottest part.
const STAGES: [(i32, i32, i32, [Colour; 3]); 7] = [
    (5, 4, 7, [fire(5), fire(6), fire(7)]),
    (9, 6, 11, [fire(4), fire(5), fire(6)]),
    (13, 8, 10, [fire(3), fire(5), fire(6)]),
    (15, 7, 6, [fire(2), fire(4), fire(5)]),
    (16, 6, 0, [fire(1), fire(3), fire(4)]),
    (18, 4, 0, [steel(1), steel(2), fire(3)]),
    (19, 3, 0, [steel(1), steel(2), steel(2)]),
];

/// Returns the seven frames.
pub fn frames() -> Vec<Canvas> {
    (0..STAGES.len()).map(frame).collect()
}

fn frame(age: usize) -> Canvas {
    let (reach, radius, core, [rim, body, hot]) = STAGES[age];
    let mut blast = Canvas::sprite(SIDE, SIDE);
    if age < 2 {
        let wave = [15, 22][age];
        blast.fill(
            &ring(MIDDLE, MIDDLE, wave, wave - 2),
            fire(6).with_alpha(150),
        );
    }
    let mut rng = Rng(11);
    for (count, percent) in [(9, 100), (5, 50)] {
        for i in 0..count {
            let turns = (i as f32 + rng.between(0, 40) as f32 / 100.0) / count as f32;
            let (x, y) = polar_point(MIDDLE, MIDDLE, reach * percent / 100, turns);
            let radius = radius - rng.between(0, 2) - i32::from(percent < 100 && core == 0);
            let puff = disc(x, y, radius.max(0));
            // A puff is hottest on the side that faces the middle.
            let (dx, dy) = ((MIDDLE - x) / 6, (MIDDLE - y) / 6);
            blast.fill(&puff, rim);
            blast.fill(&puff.erode(1).translate(dx / 2, dy / 2), body);
            blast.fill(&puff.erode(3).translate(dx, dy), hot);
        }
    }
    blast.fill(&disc(MIDDLE, MIDDLE, core), fire(6));
    blast.fill(&disc(MIDDLE, MIDDLE, core * 3 / 4), fire(7));
    for i in 0..11 {
        let turns = (i as f32 + rng.between(0, 60) as f32 / 100.0) / 11.0;
        let tip = (reach + radius + rng.between(0, 4)).min(MIDDLE - 1);
        let (x, y) = polar_point(MIDDLE, MIDDLE, tip, turns);
        let (from_x, from_y) = polar_point(MIDDLE, MIDDLE, tip - (6 - age as i32) / 2, turns);
        let spark = polyline(&[from_x, from_y, x, y]);
        let inside = rect(1, 1, SIDE - 2, SIDE - 2);
        blast.fill(&spark.intersection(&inside), fire(6 - age as i32 / 3));
    }
    blast
}
