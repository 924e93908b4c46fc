//! Foliage, moss and grass for first-person walls and ornaments.

use crate::draw::canvas::{Canvas, sphere_light};
use crate::draw::palette::leaf;
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, dots, ellipse, rect};

/// Draws an elliptical mass of small leaves. `level` is its middle level on the `leaf` ramp.
pub fn foliage(canvas: &mut Canvas, rng: &mut Rng, (cx, cy): Point, (rx, ry): Point, level: i32) {
    const SPRIGS: [&[i32]; 3] = [
        &[
            0, 0, 1, 0, -1, 1, 0, 1, 1, 1, 2, 1, -1, 2, 0, 2, 1, 2, -1, 3,
        ],
        &[0, 0, 1, 0, -1, 1, 0, 1, 1, 1, 2, 1, 0, 2, 1, 2, 2, 2, 2, 3],
        &[
            -1, 0, 0, 0, 1, 0, -2, 1, -1, 1, 0, 1, 1, 1, 2, 1, 0, 2, 1, 2,
        ],
    ];
    let mass = ellipse(cx, cy, rx, ry);
    let (bounds, reach) = (mass.bounds(), ellipse(cx, cy, rx + 1, ry + 1));
    canvas.shade(&mass.translate(1, 3), -1);
    canvas.fill(&mass, leaf(level - 1));
    let grid = mass.filter(|x, y| y % 3 == 0 && (x + 2 * (y / 3)) % 4 == 0);
    let mut sprigs = Vec::new();
    for (x, y) in grid.points() {
        let light = sphere_light(bounds, x, y) + rng.between(-14, 14) as f32 / 100.0;
        let steps = [0.02, 0.55, 0.9].iter().filter(|&&at| light > at).count();
        let sprig = dots(rng.pick(&SPRIGS)).translate(x - rng.between(0, 1), y - rng.between(1, 2));
        sprigs.push((steps as i32, sprig));
    }
    sprigs.sort_by_key(|sprig| sprig.0);
    for (steps, sprig) in sprigs {
        canvas.fill(
            &sprig.intersection(&reach),
            leaf((level - 1 + steps).min(5)),
        );
    }
}

/// Draws one three-pointed leaf at that `level` of the `leaf` ramp.
pub fn ivy_leaf(canvas: &mut Canvas, rng: &mut Rng, (x, y): Point, level: i32) {
    // `+` is lit, `o` is the body and `-` is shaded.
    const BLADES: [&str; 3] = [
        "..++.++.. +++o+oo-- .+oo+oo-. ..+o+o-.. ..+ooo-.. ...+o-... ....-....",
        "...++.... .+++oo+.. ++oo+ooo- ..o+oo--. .++ooo-.. .+o---... .--......",
        "...++.... .++oo++.. ++o+oooo- .-oo+o-.. ..+oo+-.. ...--oo-. ......--.",
    ];
    let rows = rng.pick(&BLADES).as_bytes();
    let mark = |column: i32, row: i32| rows[((row - y + 3) * 10 + column - x + 4) as usize];
    let blade = rect(x - 4, y - 3, 9, 7).filter(|x, y| mark(x, y) != b'.');
    canvas.shadow(&blade, 2);
    canvas.paint(&blade, |x, y| match mark(x, y) {
        b'+' => leaf(level + 1),
        b'o' => leaf(level),
        _ => leaf(level - 1),
    });
}

/// Draws a cushion of moss with hanging strands, reaching `half` pixels to each side.
pub fn moss(canvas: &mut Canvas, rng: &mut Rng, (cx, cy): Point, half: i32) {
    let seed = rng.next_u32();
    let cushion = rect(cx - half, cy - 5, 2 * half, 30).filter(|x, y| {
        let body = 1.0 - ((x - cx) as f32 / half as f32).abs();
        let above = body.sqrt() * (1.0 + 4.0 * noise(seed, x, 0, 4, 1));
        let strand = noise(seed + 1, x, 0, 2, 1);
        let below = 1.0 + body * (4.0 + half as f32 * strand * strand);
        (-above..below).contains(&((y - cy) as f32))
    });
    canvas.shadow(&cushion, 1);
    canvas.paint(&cushion, |x, y| {
        let depth = (y - cy) as f32 + 6.0 * noise(seed + 2, x, y, 2, 2);
        leaf(5 - [0.5, 4.5, 11.0].iter().filter(|&&at| depth > at).count() as i32)
    });
    canvas.fill(&cushion.edge(0, 1), leaf(2));
}

/// Draws a small tuft of grass that starts at column `x` and stands on row `bottom`.
pub fn grass(canvas: &mut Canvas, x: i32, bottom: i32) {
    let tuft = "...5... 5..4... .4.4..5 .4.3.4. ..3343. ..2322.";
    canvas.stamp(x, bottom - 6, tuft, leaf);
}
