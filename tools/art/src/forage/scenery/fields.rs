//! The ground of the four fields of Ten Nights. Details have little contrast, so that none is
//! mistaken for food or an obstacle. Lengths are in pixels.

use super::dither::gradient;
use super::grass::stalk;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, azure, buff, ochre, turf, violet};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, Shape, ellipse, polar_point, polyline, rect, union_all};

/// The radii of the ice, as in the game's rules.
const ICE_RADII: Point = (262, 124);
/// The centre of the field in its picture.
const CENTRE: Point = (304, 160);

/// Returns `count` random pixels that are well inside `ground`.
fn scatter(rng: &mut Rng, ground: &Shape, count: usize) -> Vec<Point> {
    let [left, top, width, height] = ground.bounds();
    let point = |_| {
        (
            left + rng.between(10, width - 12),
            top + rng.between(10, height - 10),
        )
    };
    (0..count).map(point).collect()
}

/// Draws short grass, darker in broad patches.
fn lawn(canvas: &mut Canvas, rng: &mut Rng, ground: &Shape, blades: usize) {
    let stops = [(38, turf(4)), (46, turf(5)), (84, turf(5)), (92, turf(6))];
    let seed = rng.next_u32();
    canvas.paint(ground, |x, y| {
        let lushness = noise(seed, x + y, y, 90, 40) + 0.3 * noise(seed + 1, x, y, 18, 7);
        gradient(&stops, 100.0 * lushness, x, y)
    });
    for (x, y) in scatter(rng, ground, blades) {
        let tuft = union_all([(-2, 3), (0, 4), (3, 3)].map(|(reach, height)| stalk(reach, height)));
        canvas.shade(&tuft.translate(x, y), rng.pick(&[-1, 1, 1]));
    }
}

/// An old plaza of close-fitted paving, half lost under turf.
pub fn ruins(canvas: &mut Canvas, rng: &mut Rng, ground: &Shape) {
    const COURSE: i32 = 22;
    lawn(canvas, rng, ground, 160);
    let [left, top, width, height] = ground.bounds();
    for y in (top + 6..top + height - COURSE).step_by(COURSE as usize) {
        let mut x = left + rng.between(0, 20);
        while x < left + width - 40 {
            let length = rng.between(24, 44);
            let (u, v) = (
                (x + length / 2 - CENTRE.0) as f32 / 300.0,
                (y + 10 - CENTRE.1) as f32 / 160.0,
            );
            if u * u + v * v + 0.9 * noise(5, x, y, 50, 30) < 1.25 {
                let stone = rect(x, y, length - 2, COURSE - 2).round_corners(rng.between(2, 4));
                canvas.fill(&stone.dilate(1).translate(0, 1), turf(3));
                let worn = stone
                    .filter(|x, y| noise(9, x, y, 30, 18) + 0.25 * noise(10, x, y, 4, 3) < 0.98);
                canvas.bevel(&worn, buff(rng.pick(&[4, 4, 5, 5, 6])));
                match rng.between(0, 11) {
                    0..3 => {
                        let crack = polyline(&[8, 0, 11, 6, 9, 10, 14, 15]).translate(x, y);
                        canvas.groove(&crack.intersection(&worn), 1);
                    }
                    3 => {
                        let fret = polyline(&[4, 15, 4, 4, 17, 4, 17, 15, 9, 15, 9, 9, 13, 9]);
                        canvas.groove(
                            &fret.translate(x + length / 2 - 11, y).intersection(&worn),
                            1,
                        );
                    }
                    _ => {}
                }
            }
            x += length;
        }
    }
}

/// Grassland with small flowers.
pub fn pampas(canvas: &mut Canvas, rng: &mut Rng, ground: &Shape) {
    lawn(canvas, rng, ground, 620);
    for (x, y) in scatter(rng, ground, 22) {
        let colour = rng.pick(&[violet(5), azure(9)]);
        for _ in 0..rng.between(2, 5) {
            let (x, y) = (x + rng.between(-8, 8), y + rng.between(-5, 5));
            canvas.fill(&rect(x, y, 1, 4), turf(3));
            canvas.stamp(x - 1, y - 1, ".1. 101 .1.", |level| colour.step(level - 1));
        }
    }
}

/// A frozen lake in a bank of snow.
pub fn tarn(canvas: &mut Canvas, rng: &mut Rng, ground: &Shape) {
    let snow = [(40, azure(8)), (52, azure(9))];
    canvas.paint(ground, |x, y| {
        gradient(&snow, 110.0 * noise(1, x + 2 * y, y, 60, 12), x, y)
    });
    let depth = |x: i32, y: i32| {
        let u = (x - CENTRE.0) as f32 / ICE_RADII.0 as f32;
        let v = (y - CENTRE.1) as f32 / ICE_RADII.1 as f32;
        1.0 - (u * u + v * v).sqrt()
    };
    let ice = ground.filter(|x, y| depth(x, y) + 0.06 * (noise(2, x, y, 22, 12) - 0.5) > 0.0);
    let stops = [
        (6, azure(7)),
        (12, azure(6)),
        (26, azure(6)),
        (33, azure(5)),
        (58, azure(5)),
        (68, azure(4)),
    ];
    canvas.paint(&ice, |x, y| {
        gradient(
            &stops,
            100.0 * depth(x, y) + 24.0 * (noise(3, x, y, 50, 26) - 0.4),
            x,
            y,
        )
    });
    // Slanting bands of sheen, and the shadow of the bank.
    let is_sheen = |x: i32, y: i32| matches!((x + y).rem_euclid(190), 0..22 | 28..33);
    canvas.shade(&ice.filter(|x, y| is_sheen(x, y) && depth(x, y) > 0.16), 1);
    canvas.fill(&ice.edge(0, -3).union(&ice.edge(-2, -2)), azure(5));
    for start in scatter(rng, ground, 16) {
        for _ in 0..3 {
            let (mut at, mut turns) = (start, rng.between(0, 99) as f32 / 100.0);
            for _ in 0..rng.between(2, 4) {
                let (dx, dy) = polar_point(0, 0, rng.between(8, 16), turns);
                let line = polyline(&[at.0, at.1, at.0 + dx, at.1 + dy / 2]).intersection(&ice);
                canvas.shade(&line.translate(0, 1).difference(&line), -1);
                canvas.shade(&line, 2);
                (at, turns) = (
                    (at.0 + dx, at.1 + dy / 2),
                    turns + rng.between(-12, 12) as f32 / 100.0,
                );
            }
        }
    }
    for (x, y) in scatter(rng, ground, 60) {
        canvas.shade(&ellipse(x, y, 2, 2).border(1).intersection(&ice), 1);
    }
}

/// Low terraces of red clay, cracked into plates, with a crust of sulphur in the seams.
pub fn geysers(canvas: &mut Canvas, rng: &mut Rng, ground: &Shape) {
    const CLAY: &[u32] = &[
        0x4c3238, 0x644040, 0x784c46, 0x86564c, 0x946252, 0xa27058, 0xb48464,
    ];
    let height = |x: i32, y: i32| noise(21, x + y / 2, y, 110, 62) + 0.22 * noise(22, x, y, 20, 11);
    let terrace = |x: i32, y: i32| ((height(x, y) * 4.0) as i32).clamp(1, 4);
    // The plate of a pixel is the nearest point of a jittered grid.
    let plate = |x: i32, y: i32| {
        let cells = (0..9).map(|near| (x / 26 + near % 3 - 1, y / 16 + near / 3 - 1));
        cells.min_by_key(|&(column, row)| {
            let mut jitter = Rng((column * 977 + row * 31_337) as u32);
            let dx = column * 26 + jitter.between(2, 23) - x;
            let dy = row * 16 + jitter.between(2, 13) - y;
            dx * dx + 2 * dy * dy
        })
    };
    canvas.paint(ground, |x, y| {
        let own = terrace(x, y);
        let clay = Colour::on_ramp(CLAY, own + 1);
        let is_seam = plate(x, y) != plate(x + 1, y) || plate(x, y) != plate(x, y + 1);
        let wear = noise(23, x, y, 60, 40);
        if own > terrace(x, y + 1) || own > terrace(x - 1, y) {
            clay.step(1)
        } else if own < terrace(x, y - 2) {
            clay.step(-1)
        } else if is_seam && wear > 0.72 {
            ochre(4)
        } else if is_seam && wear > 0.36 {
            clay.step(-2)
        } else {
            clay
        }
    });
    for (x, y) in scatter(rng, ground, 330) {
        let pit = rect(x, y, rng.between(1, 4), 1);
        canvas.groove(&pit, 1);
    }
}
