//! Forage's weather and warning sprites: fog, lightning, a geyser's plume and the target marks.

use super::sweep::Sweep;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, cyan, steel, violet};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{
    Shape, disc, ellipse, polar_angle, polygon, polyline, rect, ring, union_all,
};

/// A bank of fog, in three steps of opacity, for tinting.
pub fn fog() -> Canvas {
    let mut fog = Canvas::sprite(128, 56);
    for (x, y) in rect(1, 1, 126, 54).points() {
        let (u, v) = ((x - 64) as f32 / 62.0, (y - 28) as f32 / 26.0);
        let density = 1.0 - (u * u + v * v).sqrt() - 0.34 * noise(3, x, y, 22, 5);
        let steps = [0.0, 0.14, 0.32].iter().filter(|&&at| density > at).count();
        if steps > 0 {
            fog.set(x, y, steel(8).with_alpha(80 * steps as u8));
        }
    }
    fog
}

/// A forked bolt that ends at the middle of the bottom edge.
pub fn bolt() -> Canvas {
    const HEIGHT: i32 = 340;
    let mut rng = Rng(12);
    let mut lines = Vec::new();
    let (mut x, mut y, mut side) = (40, HEIGHT - 3, 1);
    while y > 0 {
        let next = (40 + side * rng.between(2, 15), y - rng.between(12, 30));
        lines.push(polyline(&[x, y, next.0, next.1]).dilate(1));
        if rng.one_in(2) && y < HEIGHT - 50 {
            let knee = (x - side * rng.between(6, 10), y + rng.between(8, 14));
            lines.push(polyline(&[
                x,
                y,
                knee.0,
                knee.1,
                knee.0 + side * 2,
                knee.1 + 9,
                knee.0 - side * 9,
                knee.1 + 20,
            ]));
        }
        (x, y, side) = (next.0, next.1, -side);
    }
    let core = union_all(lines);
    let mut bolt = Canvas::sprite(80, HEIGHT);
    bolt.fill(&core.dilate(3), blue(4).with_alpha(70));
    bolt.fill(&core.dilate(1), blue(5));
    bolt.fill(&core, blue(6));
    bolt
}

/// Four frames of a jet of water under a head of steam. It stands on the bottom edge.
pub fn plume() -> Vec<Canvas> {
    let frame = |number: i32| {
        let mut rng = Rng(40 + number as u32);
        let mut plume = Canvas::sprite(64, 104);
        let jet = polygon(&[25, 98, 19, 30, 45, 30, 39, 98]);
        plume.vertical_cylinder(&jet, cyan(5));
        let streaks = jet.filter(|x, y| noise(7, x, y + 12 * number, 2, 16) > 0.62);
        plume.fill(&streaks, cyan(8));
        let puffs = [
            [20, 96, 6],
            [44, 96, 6],
            [32, 97, 6],
            [13, 34, 8],
            [51, 34, 8],
            [20, 22, 11],
            [44, 22, 11],
            [32, 15, 12],
            [32, 31, 10],
        ];
        for [x, y, radius] in puffs {
            let puff = Sweep::along(&[[x + rng.between(-2, 2), y + rng.between(-2, 0), radius]]);
            plume.paint(&puff.shape(), |x, y| match puff.light(x, y) {
                ..-0.3 => cyan(5),
                ..0.2 => cyan(7),
                _ => cyan(8),
            });
        }
        for _ in 0..10 {
            let x = 32 + rng.pick(&[-1, 1]) * rng.between(15, 28);
            plume.fill(&rect(x, rng.between(46, 90), 1, 3), cyan(7));
        }
        plume
    };
    (0..4).map(frame).collect()
}

/// White marks of radius 44, for tinting: a dashed ring, a disc, a paw and a bolt.
pub fn marks() -> [Canvas; 4] {
    let is_dash = |x, y| (polar_angle(48, 48, x, y) * 16.0).rem_euclid(1.0) < 0.7;
    let toes = [(38, 45), (44, 38), (52, 38), (58, 45)].map(|(x, y)| ellipse(x, y, 3, 4));
    let pad = ellipse(48, 53, 8, 5).union(&disc(48, 50, 5));
    let shapes: [Shape; 4] = [
        ring(48, 48, 44, 41).filter(is_dash),
        disc(48, 48, 44),
        union_all(toes).union(&pad),
        polygon(&[47, 34, 56, 34, 50, 45, 57, 45, 42, 63, 46, 50, 39, 50]),
    ];
    shapes.map(|shape| {
        let mut mark = Canvas::sprite(96, 96);
        mark.fill(&shape, steel(8));
        mark.outlined()
    })
}

/// Three frames of a raindrop's ring, and then two of a blown petal.
pub fn specks() -> Vec<Canvas> {
    let splashes =
        [(2, 1), (4, 2), (6, 3)].map(|(rx, ry)| (ellipse(8, 4, rx, ry).border(1), blue(5)));
    let petals = [(3, 2), (2, 1)].map(|(rx, ry)| (ellipse(8, 4, rx, ry), violet(5)));
    let frame = |(shape, colour): (Shape, _)| {
        let mut speck = Canvas::sprite(16, 8);
        speck.fill(&shape, colour);
        speck.shade(&shape.edge(0, 1), -1);
        speck
    };
    splashes.into_iter().chain(petals).map(frame).collect()
}
