//! The keep's landmarks, each set into its plain wall.

use crate::canvas::Canvas;
use crate::chance::Dice;
use crate::keep::wall;
use crate::masonry::{archway, sill, smooth_stone};
use crate::palette::{Ink, blue, fire, gold, red, sand, teal, wood};
use crate::plants::{clump, grass, ivy_leaf};
use crate::shape::{Point, Shape, arch, around, diamond, disc, oval, path, polygon, rect, turned};

pub fn banner() -> Canvas {
    let mut c = wall();
    let rod = rect(32, 23, 64, 3);
    let cloth = polygon(&[40, 28, 64, 28, 64, 93, 40, 108]).mirror(64);
    c.shadow(&rod.plus(&cloth).plus(&cloth.shift(2, 0)), 4);
    c.fill(&cloth.grow(1), red(1));
    c.fill(&cloth, red(3));
    c.fill(&cloth.shrink(2).rim(2), gold(4));
    let tower = turned(64, &[11, 47, 11, 55, 8, 58, 8, 72, 11, 75, 11, 78]);
    let tower = tower.minus(&rect(57, 47, 4, 4).mirror(64));
    c.fill(&tower.shift(1, 1).plus(&tower.shift(0, 1)), red(2));
    c.bevel(&tower, gold(4));
    c.fill(&arch(64, 71, 3, 78), red(1));
    c.fill(&rect(63, 58, 2, 5), red(1));
    c.shade(&rect(55, 55, 18, 1), -1);
    let mortar = |x: i32, y: i32| y > 57 && (y % 4 == 3 || (x + y / 4 * 3) % 6 == 0);
    c.shade(
        &tower
            .shrink(1)
            .keep(|x, y| mortar(x, y) && !(60..68).contains(&x)),
        -1,
    );
    for (x, y) in [(64, 40), (54, 41), (74, 41), (64, 84)] {
        c.bevel(&diamond(x, y, 3, 4), gold(4));
    }
    // The cloth sags between its loops, and the sags open into folds lower down.
    for x in [50, 64, 78] {
        c.shade(&turned(x, &[4, 28, 2, 32, 0, 37]), -1);
    }
    let folds: [&[i32]; 3] = [
        &[50, 44, 51, 104, 46, 108, 48, 74],
        &[77, 50, 81, 106, 75, 102],
        &[87, 28, 88, 28, 88, 108, 84, 108],
    ];
    for fold in folds {
        c.shade(&polygon(fold).within(&cloth), -1);
    }
    for (x, y) in cloth.edge(0, 1).keep(|x, _| x % 2 == 0).points() {
        c.stamp(x, y + 1, "5 4 2", gold);
    }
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
    let opening = archway(&mut c, 54, 24, 94, sand(6));
    c.fill(&opening, sand(3));
    c.recess(&opening, 2);
    let (lights, rose) = (arch(53, 62, 9, 92).mirror(64), disc(64, 43, 8));
    let tracery = lights.grow(3).plus(&disc(64, 43, 11));
    c.raise(&tracery.within(&opening), sand(6), 1);
    c.fill(&lights.plus(&rose).grow(1), wood(1));
    c.paint(&lights, leaded_glass);
    c.shade(&lights.edge(0, -2).plus(&lights.edge(-1, 0)), -1);
    c.fill(&rose, blue(2));
    for (dx, dy) in [(-4, 0), (4, 0), (0, -4), (0, 4)] {
        c.bevel(&disc(64 + dx, 43 + dy, 3), fire(4));
    }
    c.fill(&disc(64, 43, 3), fire(2));
    c.fill(&disc(64, 43, 2), fire(6));
    sill(&mut c, 94, 38, sand(6));
    for x in [45, 83] {
        clump(&mut c, &mut Dice(x as u32), (x, 90), (9, 4), 3);
        for (dx, y) in [(-7, 87), (-2, 84), (4, 86), (-1, 90)] {
            c.stamp(x + dx, y, ".4. 463 .2.", red);
        }
    }
    c
}

/// Diamonds of glass, each in one colour that depends on how near it is to the lamp behind.
fn leaded_glass(x: i32, y: i32) -> Ink {
    let (rising, falling) = (x + y + 1, x - y + 128);
    let (u, v) = (rising / 8 * 8 + 4, falling / 8 * 8 + 4);
    let (across, down) = ((u + v) / 2 - 128, (u - v) / 2 - 12);
    let distance = libm::hypotf(across as f32, down as f32);
    match (rising % 8, falling % 8, distance) {
        (0, _, _) | (_, 0, _) => gold(2 + i32::from(distance < 14.0)),
        (_, _, ..9.0) | (..3, _, ..14.0) => fire(7),
        (_, _, ..18.0) | (..3, _, ..23.0) => fire(6),
        _ => fire(5),
    }
}

pub fn ivy() -> Canvas {
    const STEMS: [&[i32]; 9] = [
        &[
            58, 126, 60, 112, 55, 98, 58, 80, 66, 62, 63, 42, 70, 24, 66, 10,
        ],
        &[56, 100, 42, 88, 34, 70, 24, 58, 22, 40, 15, 30],
        &[60, 112, 74, 98, 88, 88, 96, 70, 108, 60, 112, 46],
        &[58, 80, 47, 62, 44, 44, 36, 28, 38, 14],
        &[66, 62, 82, 52, 90, 36, 88, 22, 98, 14],
        &[74, 98, 76, 80, 82, 68],
        &[42, 88, 28, 92, 17, 84],
        &[59, 120, 46, 112, 38, 102, 26, 103],
        &[60, 118, 78, 110, 90, 102, 106, 98],
    ];
    let (mut c, dice) = (wall(), &mut Dice(9));
    let branch = |all: Shape, stem| all.plus(&path(stem));
    let stems = STEMS.into_iter().fold(Shape::default(), branch);
    let trunk = stems.keep(|_, y| y > 96).grow(1);
    c.raise(&stems.plus(&stems.shift(1, 0)).plus(&trunk), wood(3), 2);
    let spots: Vec<Point> = stems.keep(|_, y| y < 104).points().collect();
    for (level, count, spread) in [(2, 150, 6), (3, 100, 9), (4, 44, 7)] {
        let mut placed: Vec<Point> = Vec::new();
        for _ in 0..count * 2 {
            let (x, y) = dice.pick(&spots);
            let mut stray = || dice.between(-spread, spread);
            let at = ((x + stray()).clamp(7, 119), y + stray() / 2);
            let apart = |p: &Point| (p.0 - at.0).abs() + (p.1 - at.1).abs() > 3 * level - 2;
            if placed.len() < count && placed.iter().all(apart) {
                placed.push(at);
                ivy_leaf(&mut c, dice, at, level);
            }
        }
    }
    for x in [50, 56, 62] {
        grass(&mut c, x, 128);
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
    c.fill(&whole.grow(1), sand(1));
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
