//! Lays out the far, middle and near parallax layers of each Platformer theme.

use super::cavern::{pillar, wall};
use super::crystal::{Prism, basalt_columns, glowing_cluster};
use super::kelp::bed;
use super::parallax_layer::{ParallaxLayer, ToneRamp};
use super::temple::{archway, column, draw_chain, tower};
use super::trench::{chimney, plankton, sea_pen, whale_skeleton};
use crate::draw::palette::{Colour, blue, glow, jade, lagoon, teal, violet};

const TEAL: ToneRamp = [teal(0), teal(1), glow(2)];
const INDIGO: ToneRamp = [blue(0), blue(1), blue(2)];
const GLEAM: ToneRamp = [blue(1), blue(2), blue(3)];
const AMETHYST: ToneRamp = [violet(0), blue(1), violet(2)];
/// The abyss is darker than the palette's darkest colour.
const MIDNIGHT: ToneRamp = [
    Colour::on_ramp(&[0x090a1c], 0),
    Colour::on_ramp(&[0x16244a], 0),
    lagoon(3),
];
const BONE: ToneRamp = [teal(0), teal(1), teal(3)];

/// Returns the far, middle and near layers: cave walls, dripstone pillars and kelp.
pub fn grotto() -> [ParallaxLayer; 3] {
    const OPENINGS: [[i32; 4]; 3] = [
        [150, 130, 150, 135],
        [440, 250, 165, 150],
        [500, 10, 80, 70],
    ];
    let [mut far, mut middle, mut near] = [TEAL; 3].map(ParallaxLayer::new);
    far.fill_background(&OPENINGS, 8.8, 10.3);
    for (seed, size, tone) in [(1, 0.55, 8.2), (2, 0.8, 7.2), (3, 1.05, 6.3)] {
        wall(&mut far, seed, &OPENINGS, size, tone);
    }
    for (place, girth) in [((60, 250), 34), ((290, 110), 44), ((505, 300), 24)] {
        pillar(&mut middle, place, girth, 5.6);
    }
    for (place, count) in [((130, 300), 4), ((400, 250), 3)] {
        bed(&mut middle, place, count, 7, 7.0);
    }
    pillar(&mut near, (560, 190), 58, 4.2);
    for (place, count) in [((200, 400), 3), ((480, 330), 2)] {
        bed(&mut near, place, count, 12, 5.0);
    }
    [far, middle, near]
}

/// Returns the far, middle and near layers: towers, arches and columns.
pub fn ruins() -> [ParallaxLayer; 3] {
    const OPENINGS: [[i32; 4]; 2] = [[190, 90, 250, 190], [500, 270, 230, 180]];
    let green = [teal(0), teal(1), jade(6).with_alpha(110)];
    let [mut far, mut middle, mut near] = [green; 3].map(ParallaxLayer::new);
    far.fill_background(&OPENINGS, 7.2, 10.4);
    for place in [
        (130, 70),
        (260, 50),
        (440, 230),
        (560, 250),
        (20, 300),
        (380, 20),
    ] {
        tower(&mut far, place, 18, 7.8);
    }
    for (place, half) in [
        ((195, 60), 30),
        ((500, 220), 34),
        ((620, 30), 24),
        ((320, 240), 24),
    ] {
        tower(&mut far, place, half, 6.8);
    }
    for (place, radius) in [((130, 150), 62), ((450, 330), 62)] {
        archway(&mut middle, place, radius, 5.6);
        for side in [-1, 1] {
            column(
                &mut middle,
                (place.0 + side * (radius + 11), place.1),
                12,
                5.4,
            );
        }
    }
    column(&mut near, (300, 70), 25, 4.0);
    draw_chain(&mut near, 590, 4.0);
    bed(&mut near, (335, 400), 2, 10, 5.0);
    bed(&mut near, (20, 250), 3, 9, 5.0);
    [far, middle, near]
}

/// Returns the far, middle and near layers: giant crystals and basalt columns.
pub fn geode() -> [ParallaxLayer; 3] {
    const OPENINGS: [[i32; 4]; 2] = [[170, 240, 175, 150], [480, 110, 160, 140]];
    const GIANTS: [[i32; 5]; 6] = [
        [60, 370, 38, 210, 17],
        [270, 380, -24, 150, 13],
        [230, 90, 205, 120, 11],
        [600, 230, -48, 200, 18],
        [370, 220, 30, 130, 11],
        [430, -30, 160, 120, 12],
    ];
    let [mut far, mut middle, mut near] = [INDIGO, AMETHYST, AMETHYST].map(ParallaxLayer::new);
    far.fill_background(&OPENINGS, 8.0, 10.6);
    wall(&mut far, 4, &OPENINGS, 0.7, 7.2);
    for giant in GIANTS {
        Prism::new(giant).draw(&mut far, 7.0, 1.5, 60);
    }
    wall(&mut far, 5, &OPENINGS, 1.1, 5.6);
    for (place, half) in [((90, 90), 6), ((400, 300), 7)] {
        basalt_columns(&mut middle, place, half, 5.0);
    }
    for cluster in [
        [104, 250, 55, 48, 6],
        [384, 120, -50, 56, 7],
        [440, 320, 70, 34, 5],
    ] {
        glowing_cluster(&mut middle, Prism::new(cluster), GLEAM, 2.5);
    }
    basalt_columns(&mut near, (570, 200), 10, 4.0);
    for cluster in [[545, 360, -55, 74, 9], [620, 170, 50, 52, 7]] {
        glowing_cluster(&mut near, Prism::new(cluster), GLEAM, 4.0);
    }
    [far, middle, near]
}

/// Returns the far, middle and near layers: the walls of a trench, a whale's skeleton, hot vents
/// and sea pens.
pub fn abyss() -> [ParallaxLayer; 3] {
    const OPENINGS: [[i32; 4]; 2] = [[160, 150, 135, 230], [470, 280, 150, 200]];
    let [mut far, mut middle, mut near] = [MIDNIGHT; 3].map(ParallaxLayer::new);
    far.fill_background(&OPENINGS, 6.8, 9.6);
    for (seed, size, tone) in [(6, 0.7, 6.6), (7, 1.0, 5.2)] {
        wall(&mut far, seed, &OPENINGS, size, tone);
    }
    plankton(&mut far, 150);
    middle.ramp = BONE;
    whale_skeleton(&mut middle, (90, 150), 8.0);
    middle.ramp = MIDNIGHT;
    for (place, height) in [((452, 370), 120), ((492, 400), 200), ((528, 380), 90)] {
        chimney(&mut middle, place, height, 4.0);
    }
    basalt_columns(&mut near, (600, 120), 9, 3.0);
    for (root, lean, height) in [
        ((566, 300), -26, 80),
        ((630, 250), 22, 64),
        ((290, 390), -14, 104),
        ((306, 396), 20, 72),
    ] {
        sea_pen(&mut near, root, lean, height);
    }
    [far, middle, near]
}
