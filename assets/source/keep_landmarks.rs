//! The keep's landmarks, each set into its plain wall.

use crate::canvas::Canvas;
use crate::chance::Dice;
use crate::keep::wall;
use crate::masonry::{archway, sill, smooth_stone};
use crate::palette::{blue, fire, gold, red, sand, teal, violet, wood};
use crate::plants::ivy_leaf;
use crate::shape::{
    Point, Shape, arch, around, bearing, diamond, disc, oval, path, polygon, rect, turned,
};

pub fn banner() -> Canvas {
    const FOLDS: [i32; 24] = [
        0, 0, 0, 0, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 0, 0, 0, 0, -1, -1,
    ];
    let mut c = wall();
    let rod = rect(32, 23, 64, 3);
    let cloth = polygon(&[40, 28, 64, 28, 64, 93, 40, 108]).mirror(64);
    c.shadow(&rod.plus(&cloth).plus(&cloth.shift(2, 0)), 4);
    c.fill(&cloth.grow(1), red(1));
    c.fill(&cloth, red(3));
    c.fill(&cloth.shrink(2).rim(2), gold(4));
    let tower = turned(64, &[11, 47, 11, 55, 8, 58, 8, 72, 11, 75, 11, 78]);
    let tower = tower.minus(&rect(57, 47, 4, 4).mirror(64));
    c.shadow(&tower, 1);
    c.bevel(&tower, gold(4));
    c.fill(&arch(64, 71, 3, 78), red(1));
    c.fill(&rect(63, 58, 2, 5), red(1));
    c.shade(&rect(55, 55, 18, 1), -1);
    for (x, y) in [(64, 40), (54, 41), (74, 41), (64, 84)] {
        c.bevel(&diamond(x, y, 3, 4), gold(4));
    }
    let fold = |x: i32, y: i32| {
        let spread = (x - 64) * 150 / (122 + y / 3) + 24;
        FOLDS[(spread / 2).clamp(0, 23) as usize]
    };
    c.shade(&cloth.keep(|x, y| fold(x, y) < 0), -1);
    c.shade(&cloth.edge(-1, 0).plus(&cloth.edge(0, -1)), 1);
    c.fill(&rod.grow(1), wood(1));
    c.roller(&rod, wood(4));
    for x in [40, 54, 68, 82] {
        c.bevel(&rect(x, 21, 6, 8), red(3));
    }
    for x in [30, 98] {
        c.fill(&disc(x, 24, 4), gold(1));
        c.ball(&disc(x, 24, 3), gold(4));
    }
    c
}

pub fn window() -> Canvas {
    let mut c = wall();
    let opening = archway(&mut c, 52, 22, 91, sand(6));
    c.fill(&opening, sand(4));
    c.recess(&opening, 3);
    let light = arch(54, 59, 8, 89);
    let (lights, rose) = (light.mirror(64), disc(64, 42, 7));
    c.fill(&lights.plus(&rose).grow(2).within(&opening), sand(6));
    c.fill(&lights.plus(&rose).grow(1), wood(1));
    c.paint(&lights, |x, y| {
        let (rising, falling) = (x + y + 1, x - y + 128);
        // Each diamond of glass takes one colour, from how near its middle is to the lamp.
        let (u, v) = (rising / 8 * 8 + 4, falling / 8 * 8 + 4);
        let distance = ((u + v) / 2 - 128).abs() + ((u - v) / 2 + 64 - 78).abs();
        match (rising % 8, falling % 8) {
            (0, _) | (_, 0) => gold(2 + i32::from(distance < 13)),
            (1..=2, 3..=6) if distance < 21 => fire(7),
            _ => fire(6 - i32::from(distance > 19)),
        }
    });
    c.fill(&rect(46, 70, 16, 1).mirror(64), wood(1));
    c.paint(&rose, |x, y| {
        let petal = (bearing(64, 42, x, y) * 8.0 + 8.5) as usize;
        [fire(4), blue(4)][petal % 2]
    });
    c.fill(&disc(64, 42, 3), wood(1));
    c.fill(&disc(64, 42, 2), fire(6));
    sill(&mut c, 91, 36, sand(6));
    c
}

pub fn ivy() -> Canvas {
    const STEMS: [&[i32]; 7] = [
        &[
            58, 126, 60, 112, 55, 98, 58, 80, 66, 62, 63, 42, 70, 24, 66, 10,
        ],
        &[56, 100, 42, 88, 34, 70, 24, 58, 22, 40, 15, 30],
        &[60, 112, 74, 98, 88, 88, 96, 70, 108, 60, 112, 46],
        &[58, 80, 47, 62, 44, 44, 36, 28, 38, 14],
        &[66, 62, 82, 52, 90, 36, 88, 22, 98, 14],
        &[74, 98, 76, 80, 82, 68],
        &[42, 88, 28, 92, 17, 84],
    ];
    let (mut c, dice) = (wall(), &mut Dice(9));
    let branch = |all: Shape, stem| all.plus(&path(stem));
    let stems = STEMS.into_iter().fold(Shape::default(), branch);
    let trunk = stems.keep(|_, y| y > 96).grow(1);
    c.raise(&stems.plus(&stems.shift(1, 0)).plus(&trunk), wood(3), 2);
    let spots: Vec<Point> = stems.keep(|_, y| y < 98).points().collect();
    for (level, count, spread) in [(2, 110, 5), (3, 120, 7), (4, 62, 7)] {
        let mut placed: Vec<Point> = Vec::new();
        for _ in 0..count * 2 {
            let (x, y) = dice.pick(&spots);
            let mut stray = || dice.between(-spread, spread);
            let at = (x + stray(), y + stray() / 2);
            let apart = |p: &Point| (p.0 - at.0).abs() + (p.1 - at.1).abs() > 2 * level;
            if placed.len() < count && placed.iter().all(apart) {
                placed.push(at);
                ivy_leaf(&mut c, dice, at, level);
            }
        }
    }
    for _ in 0..9 {
        let (x, y) = dice.pick(&spots);
        c.stamp(x, y, ".5. 564 .4.", violet);
    }
    c
}

pub fn fountain() -> Canvas {
    let (mut c, dice) = (wall(), &mut Dice(2));
    let opening = archway(&mut c, 55, 25, 98, sand(6));
    c.paint(&opening, |x, y| {
        let (column, row) = ((x + 2) / 5, y / 5);
        match (x + 2) % 5 * (y % 5) {
            0 => teal(3),
            1 => teal(7 - (column + row) % 2),
            _ => teal(6 - 2 * ((column + row) % 2)),
        }
    });
    c.recess(&opening, 5);
    sun_mask(&mut c, 54);
    let basin = turned(64, &[35, 99, 34, 104, 29, 110, 20, 115, 9, 117]);
    let foot = turned(64, &[9, 116, 7, 119, 8, 122, 16, 124, 16, 127]);
    let lip = rect(26, 94, 76, 6).worn(1);
    let whole = basin.plus(&foot).plus(&lip);
    c.shadow(&whole.grow(1).keep(|_, y| y < 124), 4);
    c.fill(&whole.grow(1), sand(2));
    c.column(&foot, sand(5));
    c.column(&basin, sand(5));
    for i in -4..=4 {
        let flute = path(&[64 + 7 * i, 102, 64 + 6 * i, 108, 64 + 3 * i, 115]);
        c.shade(&flute.shift(-1, 0).within(&basin.shrink(1)), -2);
        c.shade(&flute.within(&basin.shrink(1)), 1);
    }
    c.shade(&rect(30, 100, 68, 2).plus(&rect(56, 117, 16, 2)), -2);
    smooth_stone(&mut c, dice, &lip, sand(6));
    c.bevel(&oval(64, 94, 30, 3).keep(|_, y| y < 94), blue(4));
    c.paint(&turned(64, &[2, 61, 2, 74, 3, 92]), |x, y| {
        blue(4 + i32::from(x < 64) + i32::from((y + x * 5) % 11 < 3) - i32::from(x > 65))
    });
    let splash =
        "..6..........6.. 5...6......6...5 ....56.66.65.... .6.5566666655.6. 5566566556656655";
    c.stamp(56, 88, splash, blue);
    c
}

/// A brass sun whose mouth is the spout.
fn sun_mask(c: &mut Canvas, cy: i32) {
    let star: Vec<i32> = (0..24)
        .map(|i| around(64, cy, 20 - 8 * (i % 2), i as f32 / 24.0))
        .flat_map(|(x, y)| [x, y])
        .collect();
    let rays = polygon(&star).keep(|x, _| x < 64).mirror(64);
    c.fill(&rays.grow(1), gold(1));
    c.raise(&rays, gold(3), 3);
    c.fill(&disc(64, cy, 12), gold(2));
    c.ball(&disc(64, cy, 11), gold(4));
    let face = "
        .3333....3333.
        3....3..3....3
        .....53..3....
        1...15..31...1
        .111.5..3.111.
        .....5..3.....
        .55.55..33.4..
        .55..2222..4..
        ..............
        .....2112.....
        ....210012....
        ....210012....
        .....5..4.....";
    c.stamp(57, cy - 6, face, gold);
}
