//! The town's pavements and roofs, seen from above.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, azure, blush, brick, ivory, lagoon, ochre};
use crate::draw::random::Rng;
use crate::draw::shape::{
    Shape, diamond, disc, lathe, polar_angle, polar_point, polygon, polyline, rect, ring,
};
use crate::first_person::brickwork::whole_tile;
use crate::first_person::castle::relief::{Finish, Relief};
use crate::first_person::places::stonework::marble;
use std::collections::BTreeMap;

/// Overlapping barrel tiles of terracotta.
pub fn roof() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(brick(3)), &mut Rng(6));
    for (column, row) in rect(0, 0, 8, 4).points() {
        let (x, top) = (16 * column + 8, 32 * row);
        canvas.groove(&rect(x + 5, top + 16, 6, 1), 2);
        let tile = lathe(x, &[5, 0, 7, 28, 6, 30, 3, 32]).translate(0, top);
        let colour = brick(rng.pick(&[5, 6, 6, 6, 7, 7]));
        canvas.vertical_cylinder(&tile, colour);
        canvas.shade(&tile.filter(|_, y| y < top + 3), -2);
        canvas.shade(&tile.edge(0, 1), 2);
        if rng.one_in(3) {
            canvas.fill(
                &polyline(&[0, 0, 1, 3, -1, 6, 0, 9]).translate(x + rng.between(-2, 2), top + 21),
                brick(3),
            );
        }
    }
    canvas
}

/// Warm setts laid in overlapping fans, each with a rose-coloured rim.
pub fn paving() -> Canvas {
    const RADIUS: i32 = TILE / 2;
    const RINGS: i32 = 6;
    let finish = Finish {
        bevel: 2.8,
        height: 1.3,
        roughness: 0.3,
        mottle: 0.8,
    };
    let (mut floor, rng) = (Relief::new(ivory(3)), &mut Rng(12));
    let in_front = disc(-RADIUS, RADIUS, RADIUS).mirror(0);
    let fan = disc(0, 0, RADIUS).difference(&in_front);
    let mut setts: BTreeMap<(i32, i32), Vec<(i32, i32)>> = BTreeMap::new();
    for (x, y) in fan.points() {
        let distance = libm::hypotf(x as f32 + 0.5, y as f32 + 0.5);
        let ring = (distance * RINGS as f32 / RADIUS as f32) as i32;
        let sector = (polar_angle(0, 0, x, y) + 0.5) * (6 * ring + 1) as f32;
        setts.entry((ring, sector as i32)).or_default().push((x, y));
    }
    for offset in [0, RADIUS] {
        for (&(ring, _), texels) in &setts {
            let sett: Shape = texels.iter().copied().collect();
            let colours = if ring == RINGS - 1 {
                [brick(8), brick(7), brick(8)]
            } else {
                [ochre(7), ochre(8), ochre(6)]
            };
            let (shape, colour) = (sett.without_joint().round_corners(1), rng.pick(&colours));
            floor.lay(rng, &shape.translate(offset, offset), colour, &finish);
        }
    }
    floor.shaded()
}

/// A compass rose inlaid in coloured marble.
pub fn inlay() -> Canvas {
    let mut canvas = Canvas::tile(ivory(3));
    marble(
        &mut canvas,
        1,
        &whole_tile().without_joint(),
        ivory(7),
        ivory(6),
    );
    let inset = |canvas: &mut Canvas, shape: &Shape, colour: Colour| {
        canvas.fill(&shape.dilate(1), ivory(2));
        marble(canvas, 2, shape, colour, colour);
    };
    inset(&mut canvas, &diamond(0, 0, 30, 30), lagoon(4));
    inset(&mut canvas, &diamond(0, 0, 14, 14), ochre(6));
    for i in 0..16 {
        let wedge = ring(64, 64, 58, 48)
            .filter(|x, y| ((polar_angle(64, 64, x, y) + 0.5) * 16.0) as i32 == i);
        inset(
            &mut canvas,
            &wedge,
            if i % 2 == 0 { brick(5) } else { ochre(7) },
        );
    }
    inset(&mut canvas, &disc(64, 64, 46), azure(3));
    for (first, length, colours) in [
        (0.125, 40, [blush(7), blush(4)]),
        (0.0, 48, [ivory(8), ochre(5)]),
    ] {
        for (point, side) in rect(0, 0, 4, 2).points() {
            let turns = first + point as f32 / 4.0;
            let (x, y) = polar_point(64, 64, length, turns);
            let (u, v) = polar_point(64, 64, 15, turns + side as f32 / 4.0 - 0.125);
            canvas.fill(&polygon(&[64, 64, x, y, u, v]), colours[side as usize]);
        }
    }
    inset(&mut canvas, &disc(64, 64, 5), brick(5));
    canvas
}
