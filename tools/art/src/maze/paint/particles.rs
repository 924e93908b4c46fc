//! Small things that fly: paint, sparkles, dust, and what a beaten creature turns into.

use super::pigments::{PIGMENTS, pigment, rainbow};
use crate::draw::canvas::Canvas;
use crate::draw::flame::halo;
use crate::draw::palette::{ash, gold, violet};
use crate::draw::shape::{
    diamond, disc, ellipse, polar_angle, polar_point, polygon, polyline, rect, ring,
};
use crate::math::sin_turns;

const BLOB: &str = "
    ............43..
    ......2222..32..
    ....22444332....
    ...2455443332...
    ..245554333332..
    ..245443333332..
    .24443333333321.
    .24433333333321.
    .23333333333221.
    .2333333333421..
    ..233333334421..
    ..12333344421...
    ...122222221....
    .43..11111......
    .32.......3.....";

const DROP: &str = "..33.. .3543. 344332 333332 .3322. ..22..";

/// Returns a gob of each pigment.
pub fn blobs() -> Canvas {
    in_each_pigment(16, BLOB)
}

/// Returns a droplet of each pigment.
pub fn drops() -> Canvas {
    in_each_pigment(6, DROP)
}

fn in_each_pigment(size: i32, rows: &str) -> Canvas {
    Canvas::side_by_side(&PIGMENTS.map(|colour| {
        let mut frame = Canvas::sprite(size, size);
        frame.stamp(0, 0, rows, |level| colour.step(level - 3));
        frame
    }))
}

/// A star that swells and shrinks while the rainbow turns round it.
pub fn mote(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(16, 16);
    let arm = (5.5 + 2.4 * sin_turns(phase)).round() as i32;
    let star = diamond(8, 8, arm, 2).union(&diamond(8, 8, 2, arm));
    canvas.paint(&star, |x, y| rainbow(polar_angle(8, 8, x, y) + phase));
    canvas.fill(&disc(8, 8, arm / 3), ash(9));
    halo(&mut canvas, &disc(8, 8, arm / 2), rainbow(phase).step(1));
    for i in 0..3 {
        let (x, y) = polar_point(8, 8, 7, (phase + i as f32) / 3.0);
        canvas.set(x, y, pigment(2 * i).step(1));
    }
    canvas
}

/// Returns the four frames of a butterfly's wing beat.
pub fn butterfly() -> Canvas {
    Canvas::side_by_side(&[(10, 0), (7, -1), (4, -2), (8, 1)].map(|(span, lift)| {
        let at = |tenths: i32| 12 + span * tenths / 10;
        let top = 3 + lift;
        let fore = polygon(&[
            12,
            10,
            at(6),
            top + 1,
            at(11),
            top,
            at(10),
            10,
            at(6),
            13,
            12,
            13,
        ]);
        let hind = polygon(&[
            12,
            12,
            at(8),
            13,
            at(9),
            18 + lift,
            at(5),
            21 + lift,
            12,
            16,
        ]);
        let mut canvas = Canvas::sprite(24, 24);
        for (wing, edge, middle) in [(&hind, 5, 4), (&fore, 0, 1)] {
            canvas.fill(&wing.mirror(12), pigment(edge));
            canvas.fill(&wing.erode(1).mirror(12), pigment(middle));
        }
        canvas.fill(&fore.erode(2).mirror(12), pigment(2));
        canvas.fill(&disc(at(5), 16 + lift, 1).mirror(12), ash(9));
        canvas.fill(&rect(11, 8, 2, 10), violet(1));
        let mut canvas = canvas.outlined();
        canvas.fill(&polyline(&[12, 7, 14, 3]).mirror(12), gold(5));
        canvas
    }))
}

/// A burst: a splash that opens into a ring, and petals that fly out, shrink and sink.
pub fn puff(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(48, 48);
    let spread = 1.0 - (1.0 - phase) * (1.0 - phase);
    let outer = 11.0 + 11.0 * spread;
    if phase < 0.45 {
        let splash = ring(24, 24, 23, (44.0 * phase) as i32).filter(|x, y| {
            let lobe = 0.85 + 0.2 * sin_turns(9.0 * polar_angle(24, 24, x, y));
            (((x - 24).pow(2) + (y - 24).pow(2)) as f32).sqrt() < outer * lobe
        });
        canvas.paint(&splash, |x, y| rainbow(polar_angle(24, 24, x, y)));
        canvas.emboss(&splash, 1);
        canvas.fill(&disc(24, 24, (7.0 - 18.0 * phase) as i32), ash(9));
    }
    for i in (0..21).filter(|_| phase > 0.1) {
        let turns = i as f32 / 21.0;
        let reach = spread * [21.0, 12.0, 17.0][i as usize % 3];
        let (x, y) = polar_point(24, 23, reach as i32 + 1, turns + 0.06 * phase);
        let y = y + (4.0 * phase * phase) as i32;
        let long = if phase < 0.6 { 3 } else { 2 };
        let short = if phase < 0.8 { 2 } else { 1 };
        let is_upright = (i + (phase * 6.0).round() as i32) % 2 == 0;
        let (rx, ry) = if is_upright {
            (short, long)
        } else {
            (long, short)
        };
        canvas.bevel(&ellipse(x, y, rx, ry), rainbow(turns).step(i % 2));
    }
    canvas
}

/// A curl of dust that rises and thins.
pub fn dust(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(12, 12);
    let alpha = (230.0 - 170.0 * phase) as u8;
    for (i, size) in (0..).zip([3.6, 2.9, 2.2]) {
        let turns = i as f32 / 3.0 + 0.4 * phase + 0.6;
        let (x, y) = polar_point(6, 6, 3 + (3.0 * phase) as i32, turns);
        let cloud = disc(x, y, (size - 1.5 * phase) as i32);
        canvas.sphere(&cloud, ash(6).with_alpha(alpha));
    }
    canvas
}
