//! The Breaker's hit effects: a flash on a brick, glass shards and an enemy's explosion.

use super::glass_bricks::{HEIGHT, WIDTH, face};
use crate::draw::canvas::Canvas;
use crate::draw::curves::spokes;
use crate::draw::palette::{fire, steel, violet};
use crate::draw::random::Rng;
use crate::draw::shape::{diamond, disc, dots, polar_point, rect, union_all};

const SPLINTERS: [&str; 6] = [
    "....8... ...88... ...887.. ..8876.. ..8776.. .88766.. ..7664.. ....4...",
    "........ ......8. ....888. ..88876. .887764. ..7764.. ...64... ........",
    "........ ........ ........ .888888. 87776644 ..664... ........ ........",
    "........ .88..... .8888... .78888.. ..67888. ...46678 ......4. ........",
    "...8.... ...87... ...86... ...86... ...76... ...74... ....4... ....4...",
    "........ ....887. ...8876. ..87764. ..7764.. .7644... .4...... ........",
];

/// Returns five frames of a white highlight that crosses a brick.
pub fn gleam() -> Vec<Canvas> {
    let frame = |i: i32| {
        let mut gleam = Canvas::sprite(WIDTH, HEIGHT);
        gleam.paint(&face(), |x, y| {
            let alpha = match x + y - (6 + 8 * i) {
                -2..=2 => 240,
                -4..=4 | -8..=-7 => 140,
                _ => 80 - 18 * i,
            };
            steel(8).with_alpha(alpha as u8)
        });
        gleam
    };
    (0..5).map(frame).collect()
}

/// Returns six frames of a tumbling white shard of glass.
pub fn shard() -> Vec<Canvas> {
    let frame = |rows| {
        let mut shard = Canvas::sprite(10, 10);
        shard.stamp(1, 1, rows, steel);
        shard
    };
    SPLINTERS.map(frame).into()
}

/// Returns seven frames of an enemy bursting into dust.
pub fn pop() -> Vec<Canvas> {
    (0..7).map(burst).collect()
}

fn burst(age: i32) -> Canvas {
    const MIDDLE: i32 = 24;
    let reach = [8, 13, 17, 19, 21, 22, 22][age as usize];
    let mut burst = Canvas::sprite(48, 48);
    let mut rng = Rng(5);
    let dust = union_all((0..12).map(|i| {
        let distance = reach * (62 + i % 2 * 16 + rng.between(-8, 6)) / 100;
        let (x, y) = polar_point(MIDDLE, MIDDLE + age / 3, distance, i as f32 / 12.0 + 0.03);
        disc(x, y, [2, 4, 5, 4, 4, 3, 2][age as usize] - i % 2 * 2)
    }));

    burst.fill(&dust, violet(3));
    burst.fill(
        &dust.intersection(&dust.translate(-1, -1)),
        violet(5 - age / 4),
    );
    burst.fill(
        &dust.edge(-1, -2).intersection(&dust.translate(-2, -2)),
        violet(6 - age / 4),
    );
    for _ in 0..14 {
        let turns = rng.between(0, 99) as f32 / 100.0;
        let (x, y) = polar_point(
            MIDDLE,
            MIDDLE + age / 2,
            reach * rng.between(30, 88) / 100,
            turns,
        );
        let twinkle = dots(&[x, y]).dilate(i32::from((rng.between(0, 3) + age) % 4 == 0));
        burst.fill(&twinkle, fire(rng.between(6, 7)));
    }
    if age < 3 {
        let (long, short) = [(10, 5), (17, 7), (9, 3)][age as usize];
        let flash = diamond(MIDDLE, MIDDLE, long, short - 1)
            .union(&diamond(MIDDLE, MIDDLE, short - 1, long))
            .union(&disc(MIDDLE, MIDDLE, short));
        burst.fill(&flash.dilate(1), fire(5));
        burst.fill(&flash, fire(6));
        burst.fill(&flash.erode(1), fire(7));
    }
    let length = [2, 3, 5, 4, 2, 1, 0][age as usize];
    let rays = [(reach, 0.0), (reach * 4 / 5, 0.0625)];
    let rays = rays.map(|(tip, turns)| spokes((MIDDLE, MIDDLE), tip - length, tip, 8, turns));
    burst.fill(
        &union_all(rays).intersection(&rect(1, 1, 46, 46)),
        fire(7 - (age + 1) / 2),
    );
    burst
}
