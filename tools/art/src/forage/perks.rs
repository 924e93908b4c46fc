//! The icons of Forage's perks, in the order of the game's table.

use super::sweep::Sweep;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, cyan, fire, glow, gold, leaf, red, sand, steel, violet};
use crate::draw::shape::{Shape, disc, dots, ellipse, polygon, polyline, rect, ring, union_all};

const SIDE: i32 = 24;

const ICONS: [fn(&mut Canvas); 15] = [
    quick_paws,
    spring_heels,
    thump,
    dust_cloud,
    long_whiskers,
    cheek_pouches,
    gold_nose,
    split_shells,
    thick_coat,
    fur_slip,
    keen_ears,
    alarm_bark,
    sweet_tooth,
    daredevil,
    hunters_moon,
];

/// Draws each icon with an outline.
pub fn icons() -> [Canvas; 15] {
    ICONS.map(|draw| {
        let mut icon = Canvas::sprite(SIDE, SIDE);
        draw(&mut icon);
        icon.outlined()
    })
}

/// A paw print whose pad is centred on `x`, `y`.
fn paw(icon: &mut Canvas, x: i32, y: i32) {
    let toes = [(-6, -4), (-2, -8), (3, -8), (6, -3)].map(|(dx, dy)| disc(x + dx, y + dy, 2));
    icon.bevel(&union_all(toes).union(&ellipse(x, y + 1, 5, 4)), violet(5));
}

/// The outline of an almond of this half-width, standing on `x`, `y`.
fn almond(x: i32, y: i32, radius: i32) -> Shape {
    Sweep::along(&[
        [x, y - radius, radius],
        [x, y - 2 * radius, radius],
        [x, y - 3 * radius, 1],
    ])
    .shape()
}

/// The chinchilla's face from the front, with cheeks of this radius.
fn face(icon: &mut Canvas, cheek: i32) {
    for x in [7, 17] {
        icon.fill(&ellipse(x, 6, 3, 4), steel(6));
        icon.fill(&ellipse(x, 6, 2, 3), violet(5));
    }
    icon.sphere(&ellipse(12, 14, 7, 7), steel(6));
    for x in [11 - cheek, 13 + cheek] {
        icon.bevel(&disc(x, 17, cheek), steel(7));
    }
    icon.fill(&rect(8, 11, 2, 3).mirror(12), steel(0));
    icon.fill(&dots(&[8, 11, 14, 11]), steel(8));
    icon.fill(&rect(11, 15, 2, 2), violet(4));
}

fn sparkle(icon: &mut Canvas, x: i32, y: i32, colour: Colour) {
    icon.fill(&rect(x - 2, y, 5, 1).union(&rect(x, y - 2, 1, 5)), colour);
}

/// Two arcs of sound that spread to the right from `x`, `y`.
fn sound_waves(icon: &mut Canvas, x: i32, y: i32, colour: Colour) {
    let arcs = ring(x, y, 7, 5).union(&ring(x, y, 12, 10));
    icon.fill(
        &arcs.filter(|column, row| 2 * (column - x) + 1 > (2 * (row - y) + 1).abs()),
        colour,
    );
}

fn quick_paws(icon: &mut Canvas) {
    paw(icon, 15, 14);
    for (x, y, length) in [(1, 9, 4), (2, 14, 6), (1, 18, 8)] {
        icon.fill(&rect(x, y, length, 1), cyan(7));
    }
}

fn spring_heels(icon: &mut Canvas) {
    icon.bevel(
        &polyline(&[12, 10, 17, 13, 6, 16, 17, 19, 7, 21]).dilate(1),
        steel(6),
    );
    icon.bevel(&polygon(&[12, 0, 20, 9, 4, 9]), glow(3));
}

fn thump(icon: &mut Canvas) {
    let burst = polygon(&[12, 23, 1, 22, 5, 19, 1, 13, 7, 16, 12, 14]).mirror(12);
    icon.bevel(&burst, gold(4));
    paw(icon, 12, 12);
}

fn dust_cloud(icon: &mut Canvas) {
    for (x, y, radius) in [(12, 9, 6), (6, 14, 5), (18, 14, 5), (12, 16, 5)] {
        icon.sphere(&disc(x, y, radius), sand(6));
    }
    icon.fill(&disc(3, 5, 1).union(&disc(21, 5, 1)), sand(7));
}

fn long_whiskers(icon: &mut Canvas) {
    face(icon, 2);
    let whiskers = polyline(&[1, 12, 8, 16, 1, 17]).union(&polyline(&[8, 18, 2, 22]));
    icon.fill(&whiskers.mirror(12), gold(5));
}

fn cheek_pouches(icon: &mut Canvas) {
    face(icon, 5);
    icon.fill(&rect(4, 17, 3, 2).mirror(12), violet(5));
}

fn gold_nose(icon: &mut Canvas) {
    icon.sphere(&almond(12, 22, 6), gold(4));
    icon.shade(
        &polyline(&[11, 9, 10, 18]).union(&polyline(&[14, 11, 14, 18])),
        -1,
    );
    sparkle(icon, 4, 6, gold(6));
    sparkle(icon, 20, 4, gold(6));
}

fn split_shells(icon: &mut Canvas) {
    for (x, y) in [(12, 12), (5, 21), (19, 21)] {
        icon.sphere(&almond(x, y + 1, 3), sand(6));
    }
    sparkle(icon, 12, 17, fire(5));
}

fn thick_coat(icon: &mut Canvas) {
    let heart = disc(7, 9, 5)
        .union(&polygon(&[3, 12, 12, 8, 12, 22]))
        .mirror(12);
    icon.sphere(&heart, red(3));
    icon.fill(&rect(11, 10, 2, 6).union(&rect(9, 12, 6, 2)), steel(8));
}

fn fur_slip(icon: &mut Canvas) {
    let shield = polygon(&[12, 1, 3, 4, 3, 13, 7, 19, 12, 23]).mirror(12);
    icon.bevel(&shield, blue(4));
    for (x, tip) in [(9, 7), (15, 17), (12, 12)] {
        icon.bevel(
            &Sweep::along(&[[12, 16, 2], [x, 12, 3], [tip, 6, 1]]).shape(),
            steel(7),
        );
    }
}

fn keen_ears(icon: &mut Canvas) {
    icon.bevel(&ellipse(7, 12, 6, 10), steel(6));
    icon.fill(&ellipse(7, 13, 4, 7), violet(5));
    icon.fill(&ellipse(8, 15, 2, 4), violet(4));
    sound_waves(icon, 11, 12, cyan(6));
}

fn alarm_bark(icon: &mut Canvas) {
    let shout = polygon(&[12, 1, 9, 5, 3, 3, 5, 9, 1, 12, 5, 15, 3, 21, 9, 19, 12, 23]).mirror(12);
    icon.bevel(&shout, gold(5));
    icon.fill(&rect(11, 6, 3, 8).union(&rect(11, 16, 3, 2)), red(2));
}

fn sweet_tooth(icon: &mut Canvas) {
    for (y, colour) in [(13, leaf(4)), (7, glow(3)), (1, glow(4))] {
        icon.bevel(
            &polygon(&[12, y, 3, y + 6, 3, y + 10, 12, y + 4]).mirror(12),
            colour,
        );
    }
}

fn daredevil(icon: &mut Canvas) {
    let flame = Sweep::along(&[[12, 15, 8], [8, 9, 5], [14, 2, 1]]).shape();
    let lick = Sweep::along(&[[16, 15, 4], [20, 7, 1]]).shape();
    icon.bevel(&flame.union(&lick), fire(4));
    icon.fill(&almond(12, 22, 4), fire(6));
    icon.fill(&almond(12, 22, 2), fire(7));
}

fn hunters_moon(icon: &mut Canvas) {
    icon.sphere(&disc(12, 12, 11), fire(4));
    let owl = polygon(&[12, 10, 9, 7, 9, 11, 2, 6, 4, 14, 9, 16, 12, 20]).mirror(12);
    icon.fill(&owl, steel(0));
    icon.fill(&dots(&[10, 12, 13, 12]), gold(5));
}
