//! The cover of Mothglass: the Moth Queen spreads her wings over a tower of stained glass.

use super::titles::{Style, draw_title};
use super::{HEIGHT, MIDDLE, WIDTH, blank, framed, whole};
use crate::breaker::queen;
use crate::draw::canvas::Canvas;
use crate::draw::curves::pointed_arch;
use crate::draw::flame::twinkle;
use crate::draw::palette::{Colour, azure, cyan, fire, glow, gold, ivory, mauve, pink, red, steel};
use crate::draw::random::Rng;
use crate::draw::shading::distance;
use crate::draw::shape::{Shape, disc, lathe, polar_angle, polygon, rect, union_all};

/// The centre of the rose window that fills the sky.
const ROSE: (i32, i32) = (MIDDLE, 62);
const GLASS: [Colour; 6] = [cyan(4), gold(5), pink(3), glow(3), fire(5), red(4)];

/// Draws the cover.
pub fn cover() -> Canvas {
    let mut cover = blank();
    rose_window(&mut cover);
    cover.paste(&queen::portrait(), MIDDLE - 72, 17);
    // Her lower wings fade into the night, so that the tower stands out against them.
    for top in [84, 92, 100] {
        cover.shade(&whole().filter(|x, y| y >= top + 3 * ((x + y) % 2)), -1);
    }
    cover.paste(&tower(), 0, 0);
    ball(&mut cover);
    let plaque = rect(0, 0, WIDTH, 25);
    cover.shade(&plaque, -2);
    let nib = Style {
        size: (6, 15),
        pen: polygon(&[0, 1, 2, 0, 3, 1, 3, 2, 1, 3, 0, 2]),
        gap: 1,
        lean: 0,
    };
    let mut letters = nib.letters("MOTHGLASS", 5);
    let glass = union_all(letters.split_off(4));
    draw_title(
        &mut cover,
        &union_all(letters),
        &[ivory(9), ivory(9), gold(5), gold(4)],
        gold(2),
        1,
    );
    draw_title(
        &mut cover,
        &glass,
        &[cyan(7), cyan(6), cyan(4), cyan(3)],
        cyan(2),
        1,
    );
    framed(cover, mauve(7))
}

/// Fills the cover with rings of dark panes.
fn rose_window(cover: &mut Canvas) {
    const RING_WIDTH: f32 = 13.0;
    let pane = |x: i32, y: i32| {
        let turns = polar_angle(ROSE.0, ROSE.1, x, y) + 0.5;
        let petal = ((turns * 16.0).fract() - 0.5).abs();
        let ring = (distance(ROSE.0, ROSE.1, x, y) / RING_WIDTH + 2.0 * petal * petal) as i32;
        (ring, (turns * 16.0) as i32)
    };
    cover.paint(&whole(), |x, y| {
        let here @ (ring, sector) = pane(x, y);
        if here != pane(x + 1, y) || here != pane(x, y + 1) {
            return steel(0);
        }
        let colour = if (ring + sector) % 2 == 0 {
            azure(3)
        } else {
            mauve(3)
        };
        let lit = here != pane(x - 1, y - 1);
        colour.step(i32::from(lit) - 2)
    });
}

/// Draws the top of the tower and its two turrets, with the light shining through their windows.
fn tower() -> Canvas {
    let mut canvas = blank();
    let mut rng = Rng(3);
    canvas.fill(
        &rect(0, 126, WIDTH, 10).filter(|x, y| y > 128 || x % 8 < 5),
        steel(1),
    );
    for (x, half, eaves, spire) in [
        (MIDDLE - 26, 8, 116, 18),
        (MIDDLE + 26, 8, 116, 18),
        (MIDDLE, 16, 102, 22),
    ] {
        let mut part = blank();
        let wall = rect(x - half, eaves, 2 * half, HEIGHT - eaves);
        part.vertical_cylinder(&wall, steel(5));
        part.shade(
            &wall.filter(|x, y| y % 4 == 0 || (x + y / 4 * 3) % 6 == 0),
            -2,
        );
        let roof = lathe(
            x,
            &[
                0,
                eaves - spire - 3,
                half / 3,
                eaves - spire / 2,
                half + 2,
                eaves,
            ],
        );
        part.vertical_cylinder(&roof, glow(2));
        part.bevel(&rect(x - half - 2, eaves - 1, 2 * half + 4, 3), gold(4));
        let reach = half * 5 / 8;
        window(
            &mut part,
            &pointed_arch(x, eaves + 4 + reach * 7 / 4, reach, HEIGHT),
            x,
            &mut rng,
        );
        canvas.paste(&part.outlined(), 0, 0);
    }
    canvas
}

/// Fills `opening` with diamond panes, which are symmetrical about the line x = `axis`.
fn window(canvas: &mut Canvas, opening: &Shape, axis: i32, rng: &mut Rng) {
    const PANE: i32 = 7;
    let first = rng.between(0, 5);
    canvas.fill(&opening.dilate(1), gold(3));
    canvas.paint(opening, |x, y| {
        let out = (x - axis).max(axis - 1 - x);
        let (u, v) = (y + out, y - out);
        if u % PANE == 0 || v % PANE == 0 {
            return mauve(1);
        }
        let colour = GLASS[(first + u / PANE * 2 + v / PANE * 3) as usize % GLASS.len()];
        colour.step(i32::from(u % PANE == 1 || v % PANE == 1))
    });
}

/// Draws the ball, its trail, and the shards that it has knocked from a wing.
fn ball(cover: &mut Canvas) {
    let mut layer = blank();
    for (x, y, radius, level) in [(5, 127, 1, 3), (6, 120, 2, 4), (8, 113, 3, 6)] {
        layer.fill(&disc(x, y, radius), cyan(level));
    }
    layer.sphere(&disc(11, 102, 5), steel(7));
    for (i, (x, y)) in [(6, 90), (21, 100)].into_iter().enumerate() {
        let shard = polygon(&[0, -4, 3, 2, -2, 3]).rotate(i as f32 * 0.3);
        layer.bevel(&shard.translate(x, y), GLASS[i]);
    }
    cover.paste(&layer.outlined(), 0, 0);
    twinkle(cover, (14, 96), 0.25, steel(8));
}
