//! The seamless floor textures of top-down Platformer levels. They are low in contrast, so that
//! sprites stand out on them.

use super::pattern::{dithered, paving, periodic_noise, rounded, thick_edge};
use super::stone::{SLATE, crack};
use super::texture::{Texture, black};
use crate::draw::palette::{blue, cyan, glow, jade, sand, teal};
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, diamond, ellipse, polyline, rect, ring};
use crate::math::sin_turns;

const SIDE: i32 = 192;

/// The grotto's floor: rippled sand with pebbles.
pub fn ripples() -> Texture {
    let mut texture = Texture::square(SIDE, teal(2));
    let whole = texture.whole();
    let sway = |seed, at, most| periodic_noise(seed, at, SIDE, 1..=most);
    let crest = |x: i32, y: i32| {
        let bend = 4.0 * sway(1, x + y, 3) + 2.5 * sway(2, x - y, 5);
        (y as f32 + bend + 1.2 * sin_turns((x + y) as f32 / 24.0)).rem_euclid(12.0)
    };
    let strength = |x: i32, y: i32| sway(3, x + y, 3) + sway(4, x - 2 * y, 2);
    texture.paint(&whole, |x, y| {
        let bold = dithered(strength(x, y) + 1.7, x, y).clamp(0, 2) as u8;
        match crest(x, y) as i32 {
            2 | 3 => sand(4).with_alpha(7 * bold),
            4 => sand(6).with_alpha(15 * bold),
            5 | 6 => teal(1).with_alpha(65 * bold),
            7 => teal(1).with_alpha(28 * bold),
            _ => black(0),
        }
    });
    let mut rng = Rng(5);
    for _ in 0..110 {
        let (x, y) = (rng.between(0, SIDE), rng.between(0, SIDE));
        let radius = rng.between(1, 3);
        if strength(x, y) < -0.3 {
            let pebble = ellipse(x, y, radius + 1, radius);
            texture.fill(&pebble.translate(1, 1), teal(1).with_alpha(170));
            texture.fill(&pebble, teal(2));
            texture.fill(&thick_edge(&pebble, -1, -radius), teal(3).with_alpha(190));
        } else {
            texture.fill(&rect(x, y, 1, 1), teal(3));
        }
    }
    texture.fill(&whole, black(60));
    texture
}

/// A flat stone with a faint bevel, and sometimes a crack.
fn flagstone(texture: &mut Texture, rng: &mut Rng, shape: &Shape) {
    texture.fill(shape, black(rng.pick(&[0, 12, 24])));
    texture.fill(
        &shape.edge(0, -1).union(&shape.edge(-1, 0)),
        blue(5).with_alpha(16),
    );
    if rng.one_in(5) {
        texture.fill(&crack(rng, shape), black(50));
    }
}

/// The ruins' floor: flagstones and mosaic panels.
pub fn mosaic() -> Texture {
    const PANEL: i32 = 48;
    let mut rng = Rng(11);
    let mut texture = Texture::square(SIDE, teal(1));
    for (column, row) in rect(0, 0, SIDE / PANEL, SIDE / PANEL).points() {
        let (left, top) = (column * PANEL, row * PANEL);
        if (column + row) % 4 == 0 && row % 2 == 0 {
            medallion(&mut texture, &mut rng, left + PANEL / 2, top + PANEL / 2);
            continue;
        }
        let pinwheel = [
            [0, 0, 2, 1],
            [2, 0, 1, 2],
            [1, 2, 2, 1],
            [0, 1, 1, 2],
            [1, 1, 1, 1],
        ];
        for [x, y, width, height] in pinwheel.map(|stone| stone.map(|at| at * PANEL / 3)) {
            let stone = rect(left + x, top + y, width, height)
                .without_joint()
                .round_corners(rng.between(1, 2));
            texture.fill(&stone, teal(2).with_alpha(200));
            flagstone(&mut texture, &mut rng, &stone);
            if width == height {
                let inlay = diamond(left + x + 8, top + y + 8, 6, 6).border(2);
                texture.fill(&inlay, glow(2).with_alpha(70));
            } else if rng.one_in(3) {
                let corner = ellipse(left + x + width, top + y + height, 14, 10);
                let weed = stone
                    .dilate(1)
                    .difference(&stone.erode(1))
                    .intersection(&corner);
                texture.fill(
                    &weed.filter(|x, y| (x + y) % 2 == 0 || !stone.contains(x, y)),
                    jade(2),
                );
            }
        }
    }
    texture.fill(&texture.whole(), black(25));
    texture
}

/// Draws a mosaic of a star in a ring, with some tiles missing.
fn medallion(texture: &mut Texture, rng: &mut Rng, cx: i32, cy: i32) {
    let star = diamond(0, 0, 7, 3).union(&diamond(0, 0, 3, 7));
    let band = ring(0, 0, 8, 6);
    for (x, y) in rect(-8, -8, 16, 16).points() {
        let colour = match (star.contains(x, y), band.contains(x, y)) {
            (true, _) => teal(4).with_alpha(70),
            (_, true) => glow(2).with_alpha(70),
            _ => teal(2).with_alpha(130),
        };
        if !rng.one_in(12) {
            texture.fill(&rect(cx + 3 * x, cy + 3 * y, 3, 3), colour.with_alpha(45));
            texture.fill(&rect(cx + 3 * x, cy + 3 * y, 2, 2), colour);
        }
    }
}

/// The geode's floor: polished slabs, with light in some of the joints.
pub fn slabs() -> Texture {
    let mut rng = Rng(3);
    let mut texture = Texture::square(SIDE, blue(1));
    texture.fill(&texture.whole(), black(110));
    for outline in paving(&mut rng, SIDE, (6, 6)) {
        let slab = outline.round_corners(1);
        let [left, top, width, height] = slab.bounds();
        if rng.one_in(5) {
            let joint = slab.translate(1, 1).filter(|_, y| y > top + height / 2);
            texture.fill(&joint, cyan(4).with_alpha(50));
        }
        texture.fill(&slab, blue(1));
        texture.fill(&slab, teal(2).with_alpha(50));
        flagstone(&mut texture, &mut rng, &slab);
        let streak = left + top + rng.between(width / 2, width);
        let sheen = slab
            .erode(2)
            .filter(|x, y| matches!(x + y - streak, 0..5 | 7..9));
        texture.fill(&sheen, blue(4).with_alpha(13));
        let scratch =
            polyline(&[0, 0, 2, -2]).translate(left + width / 2 + 4, top + height * 2 / 3);
        texture.fill(&scratch.intersection(&slab), blue(4).with_alpha(22));
    }
    texture
}

/// The abyss's floor: rounded pillows of cold lava, with glowing specks between some of them.
pub fn pillow_lava() -> Texture {
    let mut rng = Rng(17);
    let mut texture = Texture::square(SIDE, SLATE.step(-2));
    for outline in paving(&mut rng, SIDE, (6, 8)) {
        let pillow = rounded(&outline, 7);
        texture.fill(&pillow, SLATE.step(-1));
        texture.fill(&thick_edge(&pillow, 1, 3), black(60));
        flagstone(&mut texture, &mut rng, &pillow);
        if rng.one_in(2) {
            let gaps = outline.difference(&pillow);
            let specks: Shape = gaps.points().filter(|_| rng.one_in(9)).collect();
            texture.fill(&specks, glow(2));
        }
    }
    texture
}
