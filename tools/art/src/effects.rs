//! Particles, and the light and shadow that the game lays under its sprites.

use crate::canvas::Canvas;
use crate::grid::{framed, part};
use crate::palette::{Ink, sand};
use crate::shape::{self, disc, oval, path, rect};

const WHITE: Ink = sand(8);

/// The billows in each frame of a puff, back to front, as `[x, y, radius]`.
const BILLOWS: [&[[i32; 3]]; 5] = [
    &[[9, 10, 2], [7, 10, 3]],
    &[[8, 7, 4], [11, 10, 3], [5, 10, 3]],
    &[[8, 6, 4], [12, 9, 3], [4, 9, 3], [8, 11, 3]],
    &[[8, 4, 3], [13, 9, 2], [3, 8, 2], [8, 12, 1]],
    &[[9, 3, 2], [14, 7, 1], [2, 6, 1]],
];

const CRUMBS: [&str; 4] = [
    ".77. 77a4 6a43 .43.",
    "77.. 7a6. .aa4 ..43",
    ".... 776a 4a43",
    "..7. .7a. 6a3.",
];

const FEATHERS: [&str; 4] = [
    "
    .........77.
    .......37776
    ......773864
    .....377834.
    ....773864..
    ...777834...
    ...77864....
    ...7864.....
    ..88........
    .8..........",
    "
    ............
    ............
    ..........77
    .......73776
    ....73773884
    ...77388834.
    ..7888634...
    888.644.....",
    "
    ............
    ............
    ............
    8...........
    .8.773773777
    ..8873773886
    ...68888834.
    ....46346...",
    "
    ............
    8...........
    .8.77.......
    ..88773.....
    ..6687377...
    ...43887377.
    ....46388777
    ......463884
    ........44..",
];

/// A puff that swells, then parts into wisps.
pub fn dust() -> [Canvas; 5] {
    BILLOWS.map(|billows| {
        let mut puff = Canvas::sprite(16, 16);
        for &[x, y, radius] in billows {
            let billow = disc(x, y, radius);
            puff.fill(&billow, sand(7));
            puff.fill(&billow.minus(&billow.shift(-1, -2)), sand(6));
            puff.fill(&billow.edge(0, 1).within(&billow.edge(1, 0)), sand(5));
            puff.fill(&disc(x - 1, y - 1, radius - 2), WHITE);
        }
        puff
    })
}

/// A four-pointed star that flares, then leaves only its tips.
pub fn spark() -> [Canvas; 5] {
    // Where each ray starts and ends, and the size of the core.
    [(0, 2, 0), (0, 4, 3), (0, 6, 4), (2, 6, 1), (5, 6, 0)].map(|(from, to, core)| {
        let ray = path(&[from, 0, to, 0]);
        let rays = ray
            .points()
            .flat_map(|(d, _)| [(d, 0), (-d, 0), (0, d), (0, -d)]);
        let heart = rect(-4, -4, 9, 9).keep(|x, y| x.abs() + y.abs() < core);
        let mut spark = Canvas::sprite(16, 16);
        spark.fill(&heart.plus(&rays.collect()).shift(8, 8), WHITE);
        spark
    })
}

pub fn crumb() -> [Canvas; 4] {
    CRUMBS.map(|rows| framed(&part(rows, sand), 8, (2, 2)))
}

pub fn feather() -> [Canvas; 4] {
    FEATHERS.map(|rows| framed(&part(rows, sand), 16, (2, 3)))
}

/// A ring that slows and thins as it spreads.
pub fn ring() -> [Canvas; 5] {
    let stages = [
        (8, 4, 255),
        (14, 3, 255),
        (18, 2, 255),
        (21, 1, 220),
        (23, 1, 120),
    ];
    stages.map(|(radius, width, alpha)| {
        let mut frame = Canvas::sprite(48, 48);
        frame.fill(
            &shape::ring(24, 24, radius, radius - width),
            WHITE.with_alpha(alpha),
        );
        frame
    })
}

/// A light that fades smoothly to nothing just inside the picture.
pub fn glow() -> Canvas {
    const RADIUS: f32 = 31.0;
    let mut glow = Canvas::sprite(64, 64);
    glow.paint(&rect(0, 0, 64, 64), |x, y| {
        let (u, v) = ((x as f32 - 31.5) / RADIUS, (y as f32 - 31.5) / RADIUS);
        let left = (1.0 - (u * u + v * v).sqrt()).max(0.0);
        WHITE.with_alpha((255.0 * left * left * (3.0 - 2.0 * left)).round() as u8)
    });
    glow
}

pub fn shade() -> Canvas {
    let mut shade = Canvas::sprite(48, 16);
    shade.fill(&oval(24, 8, 23, 7), sand(0));
    shade
}
