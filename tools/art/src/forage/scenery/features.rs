//! What stands on the fields of Ten Nights: boulders, thickets, snowdrifts and geysers. Each is
//! drawn around the centre of the circle that the game's rules give it. Lengths are in pixels.

use super::grass::stalk;
use super::rocks::stone;
use crate::draw::canvas::{Canvas, sphere_light};
use crate::draw::palette::{azure, glow, gold, leaf, ochre, sand, steel, turf};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Shape, disc, ellipse, polar_point, polygon, polyline, rect};

/// Returns a circle with a wavy edge, in the middle of a square picture.
fn blob(seed: u32, side: i32, radius: i32, waviness: f32) -> Shape {
    rect(1, 1, side - 2, side - 2).filter(|x, y| {
        let (dx, dy) = ((x - side / 2) as f32, (y - side / 2) as f32);
        (dx * dx + dy * dy).sqrt() < radius as f32 + waviness * (noise(seed, x, y, 9, 9) - 0.5)
    })
}

/// Three faceted boulders of radius 21, with their shadows.
pub fn boulders() -> [Canvas; 3] {
    [3, 8, 14].map(|seed| {
        let mut rng = Rng(seed);
        let rim: Vec<_> = (0..9)
            .map(|corner| {
                let turns = (corner * 11 + rng.between(-3, 3)) as f32 / 99.0;
                polar_point(32, 31, rng.between(23, 26), turns)
            })
            .collect();
        let top: Vec<_> = (rim.iter())
            .map(|&(x, y)| {
                (
                    29 + (x - 32) * 3 / 5 + rng.between(-1, 1),
                    21 + (y - 31) * 2 / 5,
                )
            })
            .collect();
        let mut stone = Canvas::sprite(64, 64);
        let outline: Vec<_> = rim.iter().flat_map(|&(x, y)| [x, y.min(51)]).collect();
        let body = polygon(&outline);
        stone.fill(&body, steel(3));
        for (one, next) in (0..9).map(|corner| (corner, (corner + 1) % 9)) {
            let corners = [rim[one], rim[next], top[next], top[one]].map(<[i32; 2]>::from);
            let middle = (
                (rim[one].0 + rim[next].0) / 2,
                (rim[one].1 + rim[next].1) / 2,
            );
            let light = sphere_light([0, 0, 64, 64], middle.0, middle.1);
            let level = 2 + [0.0, 0.3, 0.6].iter().filter(|&&at| light > at).count() as i32;
            stone.fill(
                &polygon(corners.as_flattened()).intersection(&body),
                steel(level),
            );
        }
        let cap = polygon(&top.iter().flat_map(|&(x, y)| [x, y]).collect::<Vec<_>>());
        stone.fill(&cap, steel(6));
        stone.fill(&cap.edge(-1, 1), steel(7));
        let x = rng.between(26, 38);
        stone.groove(&polyline(&[x, 24, x - 3, 31, x - 1, 36, x - 5, 43]), 2);
        let moss = body.filter(|x, y| noise(seed, x, y, 9, 6) + 0.2 * noise(1, x, y, 2, 2) > 0.92);
        stone.bevel(&moss, leaf(3));
        let mut stone = stone.outlined();
        stone.fill_behind(&ellipse(35, 46, 27, 10), steel(0).with_alpha(110));
        stone
    })
}

/// The dark ground under a thicket of radius 44.
pub fn thicket() -> Canvas {
    let mut bed = Canvas::sprite(100, 100);
    bed.fill(&blob(4, 100, 45, 6.0), turf(3));
    bed.fill(&blob(5, 100, 40, 8.0), turf(1));
    bed
}

/// A clump of plumed grass that leans left, stands upright and leans right. It stands on 20, 38.
pub fn tall_grass() -> [Canvas; 3] {
    [-3, 0, 3].map(|lean| {
        let mut clump = Canvas::sprite(40, 40);
        let blades = [
            (-12, 15),
            (12, 16),
            (-9, 22),
            (9, 21),
            (-5, 28),
            (4, 30),
            (-2, 18),
            (2, 14),
        ];
        for (number, (reach, height)) in (0..).zip(blades) {
            let reach = reach + lean * height / 20;
            let blade = stalk(reach, height).translate(20 + reach / 5, 38);
            clump.fill(&blade.translate(1, 0), leaf(1));
            clump.paint(&blade, |_, y| {
                leaf(2 + ((38 - y) * 3 / height).min(2) + number / 6 - 1 + i32::from(y < 34))
            });
            if height > 25 {
                let plume = ellipse(21 + reach + reach / 5, 38 - height, 2, 5);
                clump.fill(&plume, sand(7));
                clump.fill(&plume.edge(1, 1), gold(3));
            }
        }
        clump
    })
}

/// A snowdrift of radius 30.
pub fn drift() -> Canvas {
    let mut drift = Canvas::sprite(72, 72);
    let snow = blob(2, 72, 30, 7.0);
    drift.fill(&snow.translate(1, 2), azure(3));
    drift.fill(&snow, azure(8));
    drift.fill(&snow.intersection(&snow.translate(-2, -4)), azure(9));
    for (x, y, half) in [(28, 24, 10), (42, 36, 12), (28, 46, 8)] {
        drift.fill(&ellipse(x, y, half, 3).edge(0, 1), azure(8));
        drift.fill(&ellipse(x - 1, y - 1, half - 1, 3).edge(0, 1), steel(8));
    }
    drift
}

/// A geyser's basin of radius 26: still, and then two frames of boiling.
pub fn vents() -> [Canvas; 3] {
    [0, 1, 2].map(|frame| {
        let mut vent = Canvas::sprite(64, 64);
        vent.fill(&blob(6, 64, 27, 9.0), ochre(5).with_alpha(110));
        let pool = blob(7, 64, 20, 4.0);
        let heat = i32::from(frame > 0);
        vent.fill(&pool, glow(2 + heat));
        vent.fill(&pool.edge(-2, -7), glow(1 + heat));
        for (x, y, half) in [(27, 30, 5), (38, 35, 4), (29, 40, 3)] {
            vent.fill(&rect(x - half, y, 2 * half, 1), glow(3 + heat));
        }
        // A rim of stones, from the back to the front.
        let mut rim: Vec<_> = (0..13)
            .map(|number| polar_point(32, 32, 22, number as f32 / 13.0))
            .collect();
        rim.sort_by_key(|&(_, y)| y);
        let mut stones = Rng(6);
        for centre in rim {
            let (radii, colour) = (
                (stones.between(5, 6), 4),
                stones.pick(&[sand(3), sand(4), ochre(4)]),
            );
            stone(&mut vent, &mut stones, centre, radii, colour);
        }
        let mut rng = Rng(frame);
        for _ in 0..7 * heat {
            let bubble = disc(
                32 + rng.between(-9, 9),
                31 + rng.between(-7, 7),
                rng.between(2, 3),
            );
            vent.fill(&bubble, glow(4));
            vent.fill(&bubble.edge(-1, -1), glow(5));
        }
        vent
    })
}
