//! The explosion of a bomb block or an explosive ball: a fireball that burns out from the middle
//! and leaves smoke.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, fire, steel};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{disc, polar_point, polyline, rect, ring, union_all};

const SIDE: i32 = 48;
const MIDDLE: i32 = SIDE / 2;

/// For each frame: how far the puffs are from the middle, their radius, the radius of the core,
/// and the colours of a puff from its rim to its hottest part.
const STAGES: [(i32, i32, i32, [Colour; 3]); 7] = [
    (5, 4, 7, [fire(5), fire(6), fire(7)]),
    (9, 6, 11, [fire(4), fire(5), fire(6)]),
    (13, 8, 9, [fire(3), fire(5), fire(6)]),
    (15, 7, 0, [fire(2), fire(4), fire(6)]),
    (16, 6, 0, [steel(2), fire(3), fire(5)]),
    (17, 5, 0, [steel(2), steel(3), fire(4)]),
    (19, 3, 0, [steel(2), steel(3), steel(3)]),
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
            fire(4).with_alpha(130),
        );
        blast.fill(&ring(MIDDLE, MIDDLE, wave, wave - 1), fire(6));
    }
    let mut rng = Rng(11);
    let mut puffs = vec![disc(MIDDLE, MIDDLE, core)];
    for i in 0..11 {
        let turns = (i as f32 + rng.between(0, 50) as f32 / 100.0) / 11.0;
        let distance = reach * rng.between(65, 105) / 100;
        let (x, y) = polar_point(MIDDLE, MIDDLE, distance, turns);
        puffs.push(disc(x, y, radius - rng.between(0, 2)));
    }
    let cloud = union_all(puffs);
    blast.fill(&cloud, rim);
    blast.fill(&cloud.erode(1).intersection(&cloud.translate(-1, -2)), body);
    blast.fill(&cloud.erode(3).intersection(&cloud.translate(-2, -4)), hot);
    let flash = disc(MIDDLE, MIDDLE, core).filter(|x, y| {
        let ragged = 0.5 + 0.6 * noise(age as u32, x, y, 4, 4);
        libm::hypotf((x - MIDDLE) as f32, (y - MIDDLE) as f32) < core as f32 * ragged
    });
    blast.fill(&flash, fire(7));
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
