//! The sprites under `sprites/effects/`: particles, a glow, a blob shadow and a chevron.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, sand, steel};
use crate::draw::shape::{self, disc, ellipse, polyline, rect};
use crate::draw::sprite::{from_ascii, outlined_frame, sheet_row};
use crate::math::smoothstep;
use image::RgbaImage;

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("effects/dust", sheet_row(dust())),
        ("effects/spark", sheet_row(spark())),
        ("effects/crumb", sheet_row(crumb())),
        ("effects/feather", sheet_row(feather())),
        ("effects/ring", sheet_row(ring())),
        ("effects/glow", glow().image()),
        ("effects/shade", blob_shadow().image()),
        ("effects/chevron", chevron().image()),
    ]
}

const WHITE: Colour = sand(8);

/// The circles in each frame of the dust puff, back to front, as `[x, y, radius]`.
const DUST_CIRCLES: [&[[i32; 3]]; 5] = [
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

/// Returns five frames of a puff of dust that grows and breaks up.
fn dust() -> [Canvas; 5] {
    DUST_CIRCLES.map(|circles| {
        let mut puff = Canvas::sprite(16, 16);
        for &[x, y, radius] in circles {
            let circle = disc(x, y, radius);
            puff.fill(&circle, sand(7));
            puff.fill(&circle.difference(&circle.translate(-1, -2)), sand(6));
            puff.fill(&circle.edge(0, 1).intersection(&circle.edge(1, 0)), sand(5));
            puff.fill(&disc(x - 1, y - 1, radius - 2), WHITE);
        }
        puff
    })
}

/// Returns five frames of a four-pointed star that grows and then leaves only its tips.
fn spark() -> [Canvas; 5] {
    // Where each ray starts and ends, and the size of the core.
    [(0, 2, 0), (0, 4, 3), (0, 6, 4), (2, 6, 1), (5, 6, 0)].map(|(from, to, core)| {
        let ray = polyline(&[from, 0, to, 0]);
        let rays = ray
            .points()
            .flat_map(|(d, _)| [(d, 0), (-d, 0), (0, d), (0, -d)]);
        let heart = rect(-4, -4, 9, 9).filter(|x, y| x.abs() + y.abs() < core);
        let mut spark = Canvas::sprite(16, 16);
        spark.fill(&heart.union(&rays.collect()).translate(8, 8), WHITE);
        spark
    })
}

/// Returns four almond crumbs.
fn crumb() -> [Canvas; 4] {
    CRUMBS.map(|rows| outlined_frame(&from_ascii(rows, sand), 8, (2, 2)))
}

/// Returns four frames of a falling feather.
fn feather() -> [Canvas; 4] {
    FEATHERS.map(|rows| outlined_frame(&from_ascii(rows, sand), 16, (2, 3)))
}

/// Returns five frames of a shock wave that slows and thins as it spreads.
fn ring() -> [Canvas; 5] {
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

/// A white radial gradient that fades to transparent just inside the picture.
fn glow() -> Canvas {
    const RADIUS: f32 = 31.0;
    let mut glow = Canvas::sprite(64, 64);
    glow.paint(&rect(0, 0, 64, 64), |x, y| {
        let (u, v) = ((x as f32 - 31.5) / RADIUS, (y as f32 - 31.5) / RADIUS);
        let strength = smoothstep(1.0 - (u * u + v * v).sqrt());
        WHITE.with_alpha((255.0 * strength).round() as u8)
    });
    glow
}

/// The dark ellipse that is drawn on the ground under a character.
fn blob_shadow() -> Canvas {
    let mut shade = Canvas::sprite(48, 16);
    shade.fill(&ellipse(24, 8, 23, 7), sand(0));
    shade
}

const CHEVRON: &str = "
    8888.....
    78888....
    .78888...
    ..78888..
    ...78888.
    ....88888
    ....88887
    ...88887.
    ..88887..
    .88887...
    88887....
    7777.....";

/// A white arrowhead that points right, which marks the path of Forage's owl.
fn chevron() -> Canvas {
    outlined_frame(&from_ascii(CHEVRON, steel), 16, (4, 2))
}
