//! What a hit leaves behind: a gleam, splinters and a burst of wing dust.

use super::figures::{spokes, union};
use super::panes::{HEIGHT, WIDTH, face};
use crate::canvas::Canvas;
use crate::chance::Dice;
use crate::palette::{fire, sand, steel, violet};
use crate::shape::{around, disc, rect, ring};

const SPLINTERS: [&str; 6] = [
    "....8... ...88... ...887.. ..8876.. ..8776.. .88766.. ..7664.. ....4...",
    "........ ......8. ....888. ..88876. .887764. ..7764.. ...64... ........",
    "........ ........ ........ .888888. 87776644 ..664... ........ ........",
    "........ .88..... .8888... .78888.. ..67888. ...46678 ......4. ........",
    "...8.... ...87... ...86... ...86... ...76... ...74... ....4... ....4...",
    "........ ....887. ...8876. ..87764. ..7764.. .7644... .4...... ........",
];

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

pub fn shard() -> Vec<Canvas> {
    let frame = |rows| {
        let mut shard = Canvas::sprite(10, 10);
        shard.stamp(1, 1, rows, steel);
        shard
    };
    SPLINTERS.map(frame).into()
}

pub fn pop() -> Vec<Canvas> {
    (0..7).map(burst).collect()
}

fn burst(age: i32) -> Canvas {
    const MIDDLE: i32 = 24;
    let reach = [8, 13, 17, 19, 21, 22, 22][age as usize];
    let mut burst = Canvas::sprite(48, 48);
    let mut dice = Dice(5);
    for i in 0..9 {
        let distance = reach * dice.between(50, 72) / 100;
        let (x, y) = around(MIDDLE, MIDDLE + age / 3, distance, i as f32 / 9.0);
        let radius = [2, 5, 6, 5, 4, 3, 2][age as usize] - i % 2;
        let alpha = 255 - 18 * age as u8;
        let puff = disc(x, y, radius);
        burst.fill(&puff, violet(3).with_alpha(alpha));
        burst.fill(
            &puff.within(&puff.shift(-1, -1)),
            violet(4).with_alpha(alpha),
        );
        burst.fill(&puff.within(&puff.shift(-2, -3)), sand(7).with_alpha(alpha));
    }
    if age < 3 {
        let flash = ring(MIDDLE, MIDDLE, 7 + 2 * age, [0, 3, 10][age as usize]);
        burst.fill(&flash, fire(6));
        burst.fill(&flash.shrink(1), fire(7));
    }
    let length = [7, 8, 6, 4, 2, 1, 0][age as usize];
    let rays = [(reach + 1, 0.0), (reach * 4 / 5, 0.0625)];
    let rays = rays.map(|(tip, turns)| spokes((MIDDLE, MIDDLE), tip - length, tip, 8, turns));
    burst.fill(
        &union(rays).within(&rect(1, 1, 46, 46)),
        fire(7 - (age + 1) / 2),
    );
    burst
}
