//! The Maze's pickups, locked doors and goal, as first-person sprites and textures.

use crate::draw::canvas::Canvas;
use crate::draw::flame::{halo, twinkle};
use crate::draw::palette::{Colour, blue, fire, gold, leaf, red, sand, steel, violet, wood};
use crate::draw::random::noise;
use crate::draw::shape::{Shape, disc, lathe, polygon, polyline, rect, ring};
use crate::first_person::keep::boarded_door;
use crate::first_person::wood_and_metal::{brass_rivet, ring_handle};
use crate::math::sin_turns;

/// A key and its door. They share a colour and a symbol, so that colour is not the only way to
/// match them.
pub struct Lock {
    colour: Colour,
    /// Returns the symbol's shape, given its centre and approximate radius.
    sign: fn(i32, i32, i32) -> Shape,
}

/// The red triangle, the green circle and the blue square.
pub const LOCKS: [Lock; 3] = [
    Lock {
        colour: red(3),
        sign: |x, y, r| lathe(x, &[0, y - r * 4 / 3, r * 5 / 4, y + r * 3 / 4]),
    },
    Lock {
        colour: leaf(4),
        sign: disc,
    },
    Lock {
        colour: blue(3),
        sign: |x, y, r| rect(x - r, y - r, 2 * r, 2 * r).erode(r / 6),
    },
];

impl Lock {
    /// Draws the key's sprite.
    pub fn key(&self) -> Canvas {
        let mut canvas = Canvas::sprite(32, 32);
        let bit = rect(18, 23, 5, 7).difference(&rect(20, 26, 3, 2));
        canvas.bevel(&bit, self.colour);
        canvas.vertical_cylinder(&rect(14, 15, 4, 16), self.colour);
        let bow = (self.sign)(16, 10, 8);
        canvas.bevel(&bow.difference(&(self.sign)(16, 10, 3)), self.colour);
        canvas.shade(&bow.edge(-1, -1).filter(|x, y| x < 15 && y < 10), 1);
        canvas.vertical_cylinder(&rect(13, 19, 6, 2), gold(4));
        canvas.outlined()
    }

    /// Draws the door's texture.
    pub fn door(&self) -> Canvas {
        let paint = self.colour.step(-1);
        let mut canvas = boarded_door(&[paint]);
        // Cover most of the wood grain, which has too much contrast on these short ramps.
        let boards = rect(7, 8, 117, 112).filter(|x, _| (1..15).contains(&((x - 5) % 17)));
        canvas.fill(&boards.filter(|x, y| noise(1, x, y, 5, 16) < 0.7), paint);
        for y in [13, 104] {
            canvas.bevel_with_shadow(&rect(4, y, 120, 8), steel(3), 2);
            for x in (11..120).step_by(17) {
                brass_rivet(&mut canvas, x, y + 2);
            }
        }
        let sign = |radius| (self.sign)(68, 66, radius);
        canvas.shadow(&sign(33), 4);
        canvas.fill(&sign(32).dilate(1), gold(1));
        canvas.bevel(&sign(32), gold(4));
        canvas.fill(&sign(26), self.colour);
        let streak = |x: i32, y: i32| matches!(x + y, 112..=120 | 124..=126);
        canvas.shade(&sign(26).filter(streak), 1);
        canvas.recess(&sign(26), 2);
        canvas.emboss(&sign(26).dilate(1), -1);
        let keyhole = disc(68, 60, 5).union(&lathe(68, &[2, 62, 5, 76]));
        canvas.bevel_with_shadow(&keyhole.dilate(2), gold(4), 2);
        canvas.fill(&keyhole, steel(0));
        ring_handle(&mut canvas);
        canvas
    }
}

/// The map pickup: a folded sheet.
pub fn map() -> Canvas {
    let mut canvas = Canvas::sprite(32, 32);
    for (i, x) in [2, 9, 16, 23].into_iter().enumerate() {
        let (left, right) = [(9, 7), (7, 9)][i % 2];
        let fold = polygon(&[x, left, x + 7, right, x + 7, right + 22, x, left + 22]);
        canvas.fill(&fold, [sand(7), sand(5)][i % 2]);
        canvas.shade(&fold.edge(0, -1), 1);
        canvas.shade(&fold.edge(0, 1), -2);
    }
    canvas.stamp(4, 11, "..4...4. .443.443 44334433 ..2...2.", leaf);
    canvas.stamp(20, 22, "..4444. .455443 4444433 .3333..", blue);
    let trail = polyline(&[5, 25, 9, 25, 12, 21, 16, 21, 20, 17]);
    canvas.fill(&trail.filter(|x, _| x % 3 != 1), wood(2));
    canvas.stamp(21, 11, "33..33 .3333. ..33.. .3332. 32..22", red);
    canvas.outlined()
}

/// The glasses pickup.
pub fn glasses() -> Canvas {
    let mut canvas = Canvas::sprite(32, 32);
    canvas.fill(
        &polyline(&[2, 21, 6, 12, 8, 11, 10, 13]).mirror(16),
        gold(3),
    );
    canvas.bevel(&polyline(&[13, 22, 15, 20]).mirror(16), gold(4));
    for x in [8, 24] {
        canvas.sphere(&disc(x, 24, 5), blue(4));
        canvas.bevel(&ring(x, 24, 7, 5), gold(4));
        canvas.fill(&polyline(&[x - 3, 24, x, 21]), blue(6));
    }
    canvas.outlined()
}

/// A corked bottle, filled up to row `level`.
fn bottle(glass: &Shape, level: i32, liquid: Colour) -> Canvas {
    let mut canvas = Canvas::sprite(32, 32);
    let top = glass.bounds()[1];
    canvas.vertical_cylinder(&rect(13, top - 4, 6, 4), wood(5));
    canvas.vertical_cylinder(glass, blue(4));
    let inside = glass.erode(1).filter(|_, y| y >= level);
    canvas.sphere(&inside, liquid);
    canvas.fill(&inside.filter(|_, y| y == level), liquid.step(1));
    canvas.vertical_cylinder(&rect(11, top, 10, 2), blue(5));
    canvas
}

/// The life potion: a round red flask with a heart.
pub fn life() -> Canvas {
    let flask = disc(16, 21, 10).union(&rect(13, 6, 6, 8));
    let mut canvas = bottle(&flask, 16, red(3));
    let heart = ".77.77. 7777776 7777766 .77766. ..766.. ...6...";
    canvas.stamp(13, 20, heart, red);
    canvas.fill(&polyline(&[9, 18, 9, 17, 12, 14]), blue(6));
    canvas.outlined()
}

/// The poison: a conical violet flask with a skull.
pub fn poison() -> Canvas {
    let cone = lathe(16, &[3, 5, 3, 12, 12, 28, 11, 31]);
    let mut canvas = bottle(&cone, 16, violet(3));
    let skull = ".888887. 88888877 80088007 80088007 .888077. ..8877.. ..8.7...";
    canvas.stamp(12, 21, skull, sand);
    canvas.stamp(14, 12, "..5 ... 5.. ... ... ..5", leaf);
    canvas.outlined()
}

/// The goal: a rainbow prism that rotates by one facet as `phase` goes from 0 to 1.
pub fn goal(phase: f32) -> Canvas {
    const RAINBOW: [Colour; 6] = [red(3), fire(4), gold(4), leaf(4), blue(3), violet(3)];
    let mut canvas = Canvas::sprite(32, 64);
    let waist = 26 + (1.4 * sin_turns(phase)).round() as i32;
    let gem = lathe(16, &[0, -23, 11, -7, 11, 7, 0, 23]).translate(0, waist);
    canvas.paint(&gem, |x, y| {
        let band = (y - waist + 21 + (x - 16) / 4).clamp(0, 41) / 7;
        RAINBOW[band as usize]
    });
    let edge = |i: i32| {
        let x =
            16 + (11.0 * sin_turns(((i as f32 + phase) / 6.0).clamp(-0.25, 0.25))).round() as i32;
        [16, waist - 23, x, waist - 7, x, waist + 7, 16, waist + 23]
    };
    for i in -2..2 {
        let facing = i as f32 + phase + 0.5;
        let facet = polygon(&[edge(i), edge(i + 1)].concat()).intersection(&gem);
        canvas.shade(&facet, i32::from(facing < -0.4) - i32::from(facing > 0.6));
        let arris = polyline(&edge(i)).intersection(&gem.erode(1));
        canvas.shade(&arris, 1);
        canvas.fill(
            &arris.filter(|x, y| (7..19).contains(&x) && (y - waist).abs() < 14),
            gold(6),
        );
    }
    canvas.vertical_cylinder(&lathe(16, &[8, 55, 5, 58, 5, 59, 10, 61, 10, 63]), steel(5));
    canvas.vertical_cylinder(&rect(7, 53, 18, 2), gold(4));
    let mut canvas = canvas.outlined();
    halo(&mut canvas, &gem.dilate(1), gold(5));
    for (at, start) in [
        ((4, 10), 0.0),
        ((27, 7), 0.35),
        ((27, 44), 0.7),
        ((4, 43), 0.5),
    ] {
        twinkle(&mut canvas, at, phase + start, gold(5));
    }
    canvas
}
