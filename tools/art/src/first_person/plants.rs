//! Leaves, moss and grass, for walls and for ornaments.

use crate::canvas::{Canvas, ball_light};
use crate::chance::{Dice, noise};
use crate::palette::leaf;
use crate::shape::{Point, dots, oval, rect};

/// A rounded mass of small leaves; `level` is the shade of green halfway to the light.
pub fn clump(c: &mut Canvas, dice: &mut Dice, (cx, cy): Point, (rx, ry): Point, level: i32) {
    const SPRIGS: [&[i32]; 3] = [
        &[
            0, 0, 1, 0, -1, 1, 0, 1, 1, 1, 2, 1, -1, 2, 0, 2, 1, 2, -1, 3,
        ],
        &[0, 0, 1, 0, -1, 1, 0, 1, 1, 1, 2, 1, 0, 2, 1, 2, 2, 2, 2, 3],
        &[
            -1, 0, 0, 0, 1, 0, -2, 1, -1, 1, 0, 1, 1, 1, 2, 1, 0, 2, 1, 2,
        ],
    ];
    let mass = oval(cx, cy, rx, ry);
    let (bounds, reach) = (mass.bounds(), oval(cx, cy, rx + 1, ry + 1));
    c.shade(&mass.shift(1, 3), -1);
    c.fill(&mass, leaf(level - 1));
    let grid = mass.keep(|x, y| y % 3 == 0 && (x + 2 * (y / 3)) % 4 == 0);
    let mut sprigs = Vec::new();
    for (x, y) in grid.points() {
        let light = ball_light(bounds, x, y) + dice.between(-14, 14) as f32 / 100.0;
        let steps = [0.02, 0.55, 0.9].iter().filter(|&&at| light > at).count();
        let sprig = dots(dice.pick(&SPRIGS)).shift(x - dice.between(0, 1), y - dice.between(1, 2));
        sprigs.push((steps as i32, sprig));
    }
    sprigs.sort_by_key(|sprig| sprig.0);
    for (steps, sprig) in sprigs {
        c.fill(&sprig.within(&reach), leaf((level - 1 + steps).min(5)));
    }
}

/// One three-pointed leaf hanging from its stalk.
pub fn ivy_leaf(c: &mut Canvas, dice: &mut Dice, (x, y): Point, level: i32) {
    // `+` is lit, `o` is the body and `-` is shaded.
    const BLADES: [&str; 3] = [
        "..++.++.. +++o+oo-- .+oo+oo-. ..+o+o-.. ..+ooo-.. ...+o-... ....-....",
        "...++.... .+++oo+.. ++oo+ooo- ..o+oo--. .++ooo-.. .+o---... .--......",
        "...++.... .++oo++.. ++o+oooo- .-oo+o-.. ..+oo+-.. ...--oo-. ......--.",
    ];
    let rows = dice.pick(&BLADES).as_bytes();
    let mark = |column: i32, row: i32| rows[((row - y + 3) * 10 + column - x + 4) as usize];
    let blade = rect(x - 4, y - 3, 9, 7).keep(|x, y| mark(x, y) != b'.');
    c.shadow(&blade, 2);
    c.paint(&blade, |x, y| match mark(x, y) {
        b'+' => leaf(level + 1),
        b'o' => leaf(level),
        _ => leaf(level - 1),
    });
}

/// A cushion of moss on a ledge, with strands hanging from it.
pub fn moss(c: &mut Canvas, dice: &mut Dice, (cx, cy): Point, half: i32) {
    let seed = dice.roll();
    let cushion = rect(cx - half, cy - 5, 2 * half, 30).keep(|x, y| {
        let body = 1.0 - ((x - cx) as f32 / half as f32).abs();
        let above = body.sqrt() * (1.0 + 4.0 * noise(seed, x, 0, 4, 1));
        let strand = noise(seed + 1, x, 0, 2, 1);
        let below = 1.0 + body * (4.0 + half as f32 * strand * strand);
        (-above..below).contains(&((y - cy) as f32))
    });
    c.shadow(&cushion, 1);
    c.paint(&cushion, |x, y| {
        let depth = (y - cy) as f32 + 6.0 * noise(seed + 2, x, y, 2, 2);
        leaf(5 - [0.5, 4.5, 11.0].iter().filter(|&&at| depth > at).count() as i32)
    });
    c.fill(&cushion.edge(0, 1), leaf(2));
}

pub fn grass(c: &mut Canvas, x: i32, bottom: i32) {
    let tuft = "...5... 5..4... .4.4..5 .4.3.4. ..3343. ..2322.";
    c.stamp(x, bottom - 6, tuft, leaf);
}
