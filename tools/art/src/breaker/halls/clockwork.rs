//! The Breaker's clock room background: gears and beams in front of the back of a clock face.

use super::compositor::{Compositor, layer, rows};
use super::shared::{chain, railing};
use super::{CENTRE_X, HEIGHT};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{gear, spokes};
use crate::draw::palette::{Colour, gold, steel, teal, wood};
use crate::draw::shape::{
    Point, Shape, disc, lathe, pairs, polar_point, polygon, polyline, rect, ring, union_all,
};
use image::RgbaImage;

const HUB: Point = (CENTRE_X, 146);
const FLOOR: i32 = 300;

/// The numerals from twelve o'clock on. They are drawn anticlockwise, because the dial is seen from
/// behind.
const HOURS: [&str; 12] = [
    "XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI",
];

/// Draws the background.
pub fn draw() -> RgbaImage {
    let mut scene = Compositor::new(steel(1));
    let mut wall = layer();
    for (x, y, radius) in [
        (70, 40, 62),
        (400, 110, 70),
        (30, 190, 54),
        (350, 250, 50),
        (120, 270, 44),
    ] {
        wheel(&mut wall, (x, y), radius, steel(2));
    }
    scene.draw_translucent(&wall, 60);
    scene.tint(&disc(HUB.0, HUB.1, 124), gold(2), 100);
    scene.glow((HUB.0 - 20, HUB.1 - 20), (160, 160), gold(4), 36);
    scene.draw_translucent(&dial(), 85);
    scene.draw(&gallery());
    scene.draw(&weights());
    scene.haze(teal(1), 34);
    scene.draw(&mechanism());
    scene.haze(steel(1), 42);
    scene.haze(steel(0), 28);
    scene.finish()
}

fn dial() -> Canvas {
    let (x, y) = HUB;
    let mut dial = layer();
    let petals = (0..12).map(|i| {
        let (x, y) = polar_point(x, y, 38, i as f32 / 12.0);
        ring(x, y, 38, 37)
    });
    dial.fill(&union_all(petals), wood(2));
    let rings = [(112, 110), (80, 76)].map(|(outer, inner)| ring(x, y, outer, inner));
    let marks = [
        spokes(HUB, 112, 122, 60, 0.0),
        union_all((0..12).map(numeral)),
    ];
    dial.fill(&union_all(rings.into_iter().chain(marks)), wood(1));
    let hand = |turns: f32, length: i32| {
        let corners = [
            (length, 0.0),
            (length * 2 / 3, 0.02),
            (length / 2, 0.008),
            (24, 0.47),
            (24, 0.53),
            (length / 2, -0.008),
            (length * 2 / 3, -0.02),
        ];
        let corners =
            corners.map(|(reach, aside)| <[i32; 2]>::from(polar_point(x, y, reach, turns + aside)));
        polygon(corners.as_flattened())
    };
    dial.fill(&hand(0.13, 108).union(&hand(-0.17, 74)), steel(1));
    dial.bevel(&ring(x, y, 132, 121), steel(2));
    dial.groove(&spokes(HUB, 122, 132, 24, 0.02), 1);
    dial
}

fn numeral(hour: i32) -> Shape {
    let signs = HOURS[hour as usize];
    let width = |sign| if sign == 'I' { 5 } else { 10 };
    let mut along = -signs.chars().map(width).sum::<i32>() / 2;
    let mut strokes = Vec::new();
    for sign in signs.chars() {
        let line: &[i32] = match sign {
            'I' => &[2, 0, 2, 1],
            'V' => &[1, 1, 5, 0, 5, 0, 9, 1],
            _ => &[1, 1, 8, 0, 1, 0, 8, 1],
        };
        let place = |(aside, end): Point| {
            let radius = 85 + 21 * end;
            let turns = hour as f32 / 12.0 + (along + aside) as f32 / (6.3 * radius as f32);
            <[i32; 2]>::from(polar_point(HUB.0, HUB.1, radius, -turns))
        };
        let ends: Vec<_> = pairs(line).into_iter().flat_map(place).collect();
        strokes.extend(ends.chunks(4).map(|stroke| polyline(stroke).dilate(1)));
        along += width(sign);
    }
    union_all(strokes)
}

fn gallery() -> Canvas {
    let mut gallery = layer();
    gallery.bevel(&railing(FLOOR - 26), steel(1));
    gallery.paint(&rows(FLOOR, HEIGHT), |x, y| {
        let board = |x: i32| ((x - CENTRE_X) * 5).div_euclid(y - 200);
        wood(if board(x) == board(x + 1) { 2 } else { 1 })
    });
    gallery.shade(&rows(FLOOR, FLOOR + 4), -1);
    gallery
}

fn weights() -> Canvas {
    let mut weights = layer();
    for (x, bottom) in [(62, 96), (82, 150), (368, 110)] {
        weights.fill(&chain(x, bottom), steel(3));
        weights.vertical_cylinder(
            &lathe(
                x,
                &[2, bottom, 7, bottom + 4, 7, bottom + 34, 1, bottom + 40],
            ),
            steel(2),
        );
    }
    weights
}

fn mechanism() -> Canvas {
    let mut mechanism = layer();
    let brace = polygon(&[0, 84, 0, 66, 66, 0, 84, 0]);
    for beam in [brace, rect(0, 0, 14, HEIGHT), rect(0, 0, CENTRE_X, 10)] {
        let beam = beam.mirror(CENTRE_X);
        mechanism.bevel_with_shadow(&beam, wood(2), 2);
    }
    mechanism.vertical_cylinder(&rect(CENTRE_X - 3, HUB.1, 6, FLOOR - HUB.1), steel(2));
    mechanism.vertical_cylinder(
        &lathe(CENTRE_X, &[6, 280, 9, 284, 9, 298, 20, 304, 20, 308]),
        steel(2),
    );
    let wheels = [
        (HUB, 24, gold(2)),
        ((CENTRE_X + 27, HUB.1 + 23), 15, steel(3)),
        ((108, 290), 36, steel(3)),
        ((34, 250), 54, gold(2)),
        ((42, 172), 28, steel(3)),
        ((420, 186), 40, steel(3)),
        ((400, 284), 64, gold(2)),
        ((318, 310), 26, steel(3)),
        ((414, 48), 34, gold(2)),
    ];
    for (centre, radius, colour) in wheels {
        wheel(&mut mechanism, centre, radius, colour);
    }
    mechanism
}

fn wheel(picture: &mut Canvas, (x, y): Point, radius: i32, colour: Colour) {
    let (depth, hub) = (3 + radius / 20, radius / 5 + 2);
    let inner = radius - depth - 2 - radius / 7;
    let rim = gear((x, y), radius, depth, radius / 3 + 5, 0.0).difference(&disc(x, y, inner));
    let arms =
        spokes((x, y), 1, inner + 2, 4 + radius / 26, x as f32 / 7.0).dilate(1 + radius / 22);
    let wheel = union_all([rim, arms, disc(x, y, hub + 2)]);
    picture.fill(&wheel.translate(2, 2), colour.step(-2));
    picture.bevel(&wheel, colour);
    picture.groove(&ring(x, y, inner + 3, inner + 2), 1);
    picture.bevel_with_shadow(&disc(x, y, hub), colour, 1);
    picture.fill(&disc(x, y, hub / 2), steel(1));
}
