//! The `keep` theme's landmark textures: its plain wall, each with one feature to navigate by.

use super::keep::wall;
use super::masonry::{archway, sill, smooth_stone};
use super::plants::{foliage, grass, ivy_leaf};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, fire, gold, red, sand, teal, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{
    Point, arch, diamond, disc, ellipse, lathe, polar_point, polygon, polyline, rect, union_all,
};

/// The wall with a red banner that shows a golden tower.
pub fn banner() -> Canvas {
    let mut canvas = wall();
    let rod = rect(32, 23, 64, 3);
    let cloth = polygon(&[40, 28, 64, 28, 64, 93, 40, 108]).mirror(64);
    canvas.shadow(&rod.union(&cloth).union(&cloth.translate(2, 0)), 4);
    canvas.fill(&cloth.dilate(1), red(1));
    canvas.fill(&cloth, red(3));
    canvas.fill(&cloth.erode(2).border(2), gold(4));
    let tower = lathe(64, &[11, 47, 11, 55, 8, 58, 8, 72, 11, 75, 11, 78]);
    let tower = tower.difference(&rect(57, 47, 4, 4).mirror(64));
    canvas.fill(&tower.translate(1, 1).union(&tower.translate(0, 1)), red(2));
    canvas.bevel(&tower, gold(4));
    canvas.fill(&arch(64, 71, 3, 78), red(1));
    canvas.fill(&rect(63, 58, 2, 5), red(1));
    canvas.shade(&rect(55, 55, 18, 1), -1);
    let mortar = |x: i32, y: i32| y > 57 && (y % 4 == 3 || (x + y / 4 * 3) % 6 == 0);
    canvas.shade(
        &tower
            .erode(1)
            .filter(|x, y| mortar(x, y) && !(60..68).contains(&x)),
        -1,
    );
    for (x, y) in [(64, 40), (54, 41), (74, 41), (64, 84)] {
        canvas.bevel(&diamond(x, y, 3, 4), gold(4));
    }
    // The cloth sags between its loops, and the sags open into folds lower down.
    for x in [50, 64, 78] {
        canvas.shade(&lathe(x, &[4, 28, 2, 32, 0, 37]), -1);
    }
    let folds: [&[i32]; 3] = [
        &[50, 44, 51, 104, 46, 108, 48, 74],
        &[77, 50, 81, 106, 75, 102],
        &[87, 28, 88, 28, 88, 108, 84, 108],
    ];
    for fold in folds {
        canvas.shade(&polygon(fold).intersection(&cloth), -1);
    }
    for (x, y) in cloth.edge(0, 1).filter(|x, _| x % 2 == 0).points() {
        canvas.stamp(x, y + 1, "5 4 2", gold);
    }
    canvas.shade(&cloth.edge(-1, 0).union(&cloth.edge(0, -1)), 1);
    canvas.fill(&rod.dilate(1), wood(1));
    canvas.horizontal_cylinder(&rod, wood(4));
    for x in [40, 54, 68, 82] {
        canvas.bevel(&rect(x, 21, 6, 8), red(3));
    }
    for x in [30, 98] {
        canvas.fill(&disc(x, 24, 4), gold(1));
        canvas.sphere(&disc(x, 24, 3), gold(4));
    }
    canvas
}

/// The wall with a lit, leaded window.
pub fn window() -> Canvas {
    let mut canvas = wall();
    let opening = archway(&mut canvas, 54, 24, 94, sand(6));
    canvas.fill(&opening, sand(3));
    canvas.recess(&opening, 2);
    let (lights, rose) = (arch(53, 62, 9, 92).mirror(64), disc(64, 43, 8));
    let tracery = lights.dilate(3).union(&disc(64, 43, 11));
    canvas.bevel_with_shadow(&tracery.intersection(&opening), sand(6), 1);
    canvas.fill(&lights.union(&rose).dilate(1), wood(1));
    canvas.paint(&lights, leaded_glass);
    canvas.shade(&lights.edge(0, -2).union(&lights.edge(-1, 0)), -1);
    canvas.fill(&rose, blue(2));
    for (dx, dy) in [(-4, 0), (4, 0), (0, -4), (0, 4)] {
        canvas.bevel(&disc(64 + dx, 43 + dy, 3), fire(4));
    }
    canvas.fill(&disc(64, 43, 3), fire(2));
    canvas.fill(&disc(64, 43, 2), fire(6));
    sill(&mut canvas, 94, 38, sand(6));
    for x in [45, 83] {
        foliage(&mut canvas, &mut Rng(x as u32), (x, 90), (9, 4), 3);
        for (dx, y) in [(-7, 87), (-2, 84), (4, 86), (-1, 90)] {
            canvas.stamp(x + dx, y, ".4. 463 .2.", red);
        }
    }
    canvas
}

/// Diamonds of glass, each in one colour that depends on how near it is to the lamp behind.
fn leaded_glass(x: i32, y: i32) -> Colour {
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

/// The wall overgrown with ivy.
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
    let (mut canvas, rng) = (wall(), &mut Rng(9));
    let stems = union_all(STEMS.map(polyline));
    let trunk = stems.filter(|_, y| y > 96).dilate(1);
    canvas.bevel_with_shadow(
        &stems.union(&stems.translate(1, 0)).union(&trunk),
        wood(3),
        2,
    );
    let spots: Vec<Point> = stems.filter(|_, y| y < 104).points().collect();
    for (level, count, spread) in [(2, 150, 6), (3, 100, 9), (4, 44, 7)] {
        let mut placed: Vec<Point> = Vec::new();
        for _ in 0..count * 2 {
            let (x, y) = rng.pick(&spots);
            let mut stray = || rng.between(-spread, spread);
            let at = ((x + stray()).clamp(7, 119), y + stray() / 2);
            let apart = |p: &Point| (p.0 - at.0).abs() + (p.1 - at.1).abs() > 3 * level - 2;
            if placed.len() < count && placed.iter().all(apart) {
                placed.push(at);
                ivy_leaf(&mut canvas, rng, at, level);
            }
        }
    }
    for x in [50, 56, 62] {
        grass(&mut canvas, x, 128);
    }
    canvas
}

/// The wall with a fountain in a tiled niche.
pub fn fountain() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(2));
    let opening = archway(&mut canvas, 55, 25, 98, sand(6));
    canvas.paint(&opening, |x, y| {
        let (column, row) = ((x + 2) / 5, y / 5);
        match (x + 2) % 5 * (y % 5) {
            0 => teal(3),
            1 => teal(7 - (column + row) % 2),
            _ => teal(6 - 2 * ((column + row) % 2)),
        }
    });
    canvas.recess(&opening, 5);
    sun_mask(&mut canvas, 54);
    let basin = lathe(64, &[35, 99, 34, 104, 29, 110, 20, 115, 9, 117]);
    let foot = lathe(64, &[9, 116, 7, 119, 8, 122, 16, 124, 16, 127]);
    let lip = rect(26, 94, 76, 6).round_corners(1);
    let whole = basin.union(&foot).union(&lip);
    canvas.shadow(&whole.dilate(1).filter(|_, y| y < 124), 4);
    canvas.fill(&whole.dilate(1), sand(1));
    canvas.vertical_cylinder(&foot, sand(5));
    canvas.vertical_cylinder(&basin, sand(5));
    for i in -4..=4 {
        let flute = polyline(&[64 + 7 * i, 102, 64 + 6 * i, 108, 64 + 3 * i, 115]);
        canvas.shade(&flute.translate(-1, 0).intersection(&basin.erode(1)), -2);
        canvas.shade(&flute.intersection(&basin.erode(1)), 1);
    }
    canvas.shade(&rect(30, 100, 68, 2).union(&rect(56, 117, 16, 2)), -2);
    smooth_stone(&mut canvas, rng, &lip, sand(6));
    canvas.bevel(&ellipse(64, 94, 30, 3).filter(|_, y| y < 94), blue(4));
    canvas.paint(&lathe(64, &[2, 61, 2, 74, 3, 92]), |x, y| {
        blue(4 + i32::from(x < 64) + i32::from((y + x * 5) % 11 < 3) - i32::from(x > 65))
    });
    let splash =
        "..6..........6.. 5...6......6...5 ....56.66.65.... .6.5566666655.6. 5566566556656655";
    canvas.stamp(56, 88, splash, blue);
    canvas
}

/// A brass sun whose mouth is the spout.
fn sun_mask(canvas: &mut Canvas, cy: i32) {
    let star: Vec<i32> = (0..24)
        .map(|i| polar_point(64, cy, 20 - 8 * (i % 2), i as f32 / 24.0))
        .flat_map(|(x, y)| [x, y])
        .collect();
    let rays = polygon(&star).filter(|x, _| x < 64).mirror(64);
    canvas.fill(&rays.dilate(1), gold(1));
    canvas.bevel_with_shadow(&rays, gold(3), 3);
    canvas.fill(&disc(64, cy, 12), gold(2));
    canvas.sphere(&disc(64, cy, 11), gold(4));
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
    canvas.stamp(57, cy - 6, face, gold);
}
