//! What a maze holds: keys and their doors, things to pick up, and the goal.

use crate::canvas::Canvas;
use crate::chance::noise;
use crate::flame::{glint, halo};
use crate::joinery::{brass_rivet, ring_handle};
use crate::keep::boarded_door;
use crate::palette::{Ink, blue, fire, gold, leaf, red, sand, steel, violet, wood};
use crate::shape::{Shape, disc, path, polygon, rect, ring, turned, wave};

/// A key and its door share a colour and a sign, so that neither has to be told by colour alone.
pub struct Lock {
    pub name: &'static str,
    ink: Ink,
    /// The sign, from its centre and rough radius.
    sign: fn(i32, i32, i32) -> Shape,
}

pub const LOCKS: [Lock; 3] = [
    Lock {
        name: "red",
        ink: red(3),
        sign: |x, y, r| turned(x, &[0, y - r * 4 / 3, r * 5 / 4, y + r * 3 / 4]),
    },
    Lock {
        name: "green",
        ink: leaf(4),
        sign: disc,
    },
    Lock {
        name: "blue",
        ink: blue(3),
        sign: |x, y, r| rect(x - r, y - r, 2 * r, 2 * r).shrink(r / 6),
    },
];

impl Lock {
    pub fn key(&self) -> Canvas {
        let mut c = Canvas::sprite(32, 32);
        let bit = rect(18, 23, 5, 7).minus(&rect(20, 26, 3, 2));
        c.bevel(&bit, self.ink);
        c.column(&rect(14, 15, 4, 16), self.ink);
        let bow = (self.sign)(16, 10, 8);
        c.bevel(&bow.minus(&(self.sign)(16, 10, 3)), self.ink);
        c.shade(&bow.edge(-1, -1).keep(|x, y| x < 15 && y < 10), 1);
        c.column(&rect(13, 19, 6, 2), gold(4));
        c.outlined()
    }

    pub fn door(&self) -> Canvas {
        let paint = self.ink.step(-1);
        let mut c = boarded_door(&[paint]);
        // Paint fills most of the grain, which these ramps' long steps would make harsh.
        let boards = rect(7, 8, 117, 112).keep(|x, _| (1..15).contains(&((x - 5) % 17)));
        c.fill(&boards.keep(|x, y| noise(1, x, y, 5, 16) < 0.7), paint);
        for y in [13, 104] {
            c.raise(&rect(4, y, 120, 8), steel(3), 2);
            for x in (11..120).step_by(17) {
                brass_rivet(&mut c, x, y + 2);
            }
        }
        let sign = |radius| (self.sign)(68, 66, radius);
        c.shadow(&sign(33), 4);
        c.fill(&sign(32).grow(1), gold(1));
        c.bevel(&sign(32), gold(4));
        c.fill(&sign(26), self.ink);
        let streak = |x: i32, y: i32| matches!(x + y, 112..=120 | 124..=126);
        c.shade(&sign(26).keep(streak), 1);
        c.recess(&sign(26), 2);
        c.emboss(&sign(26).grow(1), -1);
        let keyhole = disc(68, 60, 5).plus(&turned(68, &[2, 62, 5, 76]));
        c.raise(&keyhole.grow(2), gold(4), 2);
        c.fill(&keyhole, steel(0));
        ring_handle(&mut c);
        c
    }
}

pub fn map() -> Canvas {
    let mut c = Canvas::sprite(32, 32);
    for (i, x) in [2, 9, 16, 23].into_iter().enumerate() {
        let (left, right) = [(9, 7), (7, 9)][i % 2];
        let fold = polygon(&[x, left, x + 7, right, x + 7, right + 22, x, left + 22]);
        c.fill(&fold, [sand(7), sand(5)][i % 2]);
        c.shade(&fold.edge(0, -1), 1);
        c.shade(&fold.edge(0, 1), -2);
    }
    c.stamp(4, 11, "..4...4. .443.443 44334433 ..2...2.", leaf);
    c.stamp(20, 22, "..4444. .455443 4444433 .3333..", blue);
    let trail = path(&[5, 25, 9, 25, 12, 21, 16, 21, 20, 17]);
    c.fill(&trail.keep(|x, _| x % 3 != 1), wood(2));
    c.stamp(21, 11, "33..33 .3333. ..33.. .3332. 32..22", red);
    c.outlined()
}

pub fn glasses() -> Canvas {
    let mut c = Canvas::sprite(32, 32);
    c.fill(&path(&[2, 21, 6, 12, 8, 11, 10, 13]).mirror(16), gold(3));
    c.bevel(&path(&[13, 22, 15, 20]).mirror(16), gold(4));
    for x in [8, 24] {
        c.ball(&disc(x, 24, 5), blue(4));
        c.bevel(&ring(x, 24, 7, 5), gold(4));
        c.fill(&path(&[x - 3, 24, x, 21]), blue(6));
    }
    c.outlined()
}

/// A corked bottle, filled up to row `level`.
fn bottle(glass: &Shape, level: i32, liquid: Ink) -> Canvas {
    let mut c = Canvas::sprite(32, 32);
    let top = glass.bounds()[1];
    c.column(&rect(13, top - 4, 6, 4), wood(5));
    c.column(glass, blue(4));
    let inside = glass.shrink(1).keep(|_, y| y >= level);
    c.ball(&inside, liquid);
    c.fill(&inside.keep(|_, y| y == level), liquid.step(1));
    c.column(&rect(11, top, 10, 2), blue(5));
    c
}

pub fn life() -> Canvas {
    let flask = disc(16, 21, 10).plus(&rect(13, 6, 6, 8));
    let mut c = bottle(&flask, 16, red(3));
    let heart = ".77.77. 7777776 7777766 .77766. ..766.. ...6...";
    c.stamp(13, 20, heart, red);
    c.fill(&path(&[9, 18, 9, 17, 12, 14]), blue(6));
    c.outlined()
}

pub fn poison() -> Canvas {
    let cone = turned(16, &[3, 5, 3, 12, 12, 28, 11, 31]);
    let mut c = bottle(&cone, 16, violet(3));
    let skull = ".888887. 88888877 80088007 80088007 .888077. ..8877.. ..8.7...";
    c.stamp(12, 21, skull, sand);
    c.stamp(14, 12, "..5 ... 5.. ... ... ..5", leaf);
    c.outlined()
}

/// A rainbow prism that turns by one facet as `phase` goes from 0 to 1.
pub fn goal(phase: f32) -> Canvas {
    const RAINBOW: [Ink; 6] = [red(3), fire(4), gold(4), leaf(4), blue(3), violet(3)];
    let mut c = Canvas::sprite(32, 64);
    let waist = 26 + (1.4 * wave(phase)).round() as i32;
    let gem = turned(16, &[0, -23, 11, -7, 11, 7, 0, 23]).shift(0, waist);
    c.paint(&gem, |x, y| {
        let band = (y - waist + 21 + (x - 16) / 4).clamp(0, 41) / 7;
        RAINBOW[band as usize]
    });
    let edge = |i: i32| {
        let x = 16 + (11.0 * wave(((i as f32 + phase) / 6.0).clamp(-0.25, 0.25))).round() as i32;
        [16, waist - 23, x, waist - 7, x, waist + 7, 16, waist + 23]
    };
    for i in -2..2 {
        let facing = i as f32 + phase + 0.5;
        let facet = polygon(&[edge(i), edge(i + 1)].concat()).within(&gem);
        c.shade(&facet, i32::from(facing < -0.4) - i32::from(facing > 0.6));
        let arris = path(&edge(i)).within(&gem.shrink(1));
        c.shade(&arris, 1);
        c.fill(
            &arris.keep(|x, y| (7..19).contains(&x) && (y - waist).abs() < 14),
            gold(6),
        );
    }
    c.column(
        &turned(16, &[8, 55, 5, 58, 5, 59, 10, 61, 10, 63]),
        steel(5),
    );
    c.column(&rect(7, 53, 18, 2), gold(4));
    let mut c = c.outlined();
    halo(&mut c, &gem.grow(1), gold(5));
    for (at, start) in [
        ((4, 10), 0.0),
        ((27, 7), 0.35),
        ((27, 44), 0.7),
        ((4, 43), 0.5),
    ] {
        glint(&mut c, at, phase + start, gold(5));
    }
    c
}
