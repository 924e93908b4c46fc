//! The cover of Almond Moon: a chinchilla gazes at a moon like an almond, as the owl crosses it.

use super::titles::{Style, draw_title};
use super::{HEIGHT, WIDTH, add_part, blank, framed, whole};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{bezier_line, tapered_bezier};
use crate::draw::flame::twinkle;
use crate::draw::palette::{
    azure, blue, gold, ivory, jade, moat, ochre, pink, steel, violet, wood,
};
use crate::draw::random::{Rng, noise};
use crate::draw::shading::{distance, gradient, volume};
use crate::draw::shape::{
    Point, Shape, disc, ellipse, lathe, polar_angle, polygon, polyline, rect, union_all,
};

const MOON: Point = (70, 68);

/// The left half of the owl. A 5 is gold, and a 0 is black.
const OWL: &str = "
    ...0.0............
    .0.0.00...........
    .000000.0.........
    0.00000000........
    0000000000...0....
    .0000000000..00.00
    0.000000000..00000
    00000000000.000000
    .00000000000005500
    ..0000000000055050
    .00000000000005500
    ...000000000000000
    ...0.0000000000000
    .....0000000000000
    .....0.00000000000
    .......0.0.0000000
    .............00000
    .............00000
    ..............0000
    .............00000
    ............00.000
    ............0.0.00";

/// Draws the cover.
pub fn cover() -> Canvas {
    let mut cover = blank();
    sky(&mut cover);
    moon(&mut cover);
    owl(&mut cover);
    mountains(&mut cover);
    foreground(&mut cover);
    cover.paste(&chinchilla(), 0, 0);
    let style = Style {
        size: (9, 10),
        pen: rect(0, 0, 3, 2),
        gap: 2,
        lean: 0,
    };
    let large = Style {
        size: (12, 12),
        pen: rect(0, 0, 3, 3),
        ..style
    };
    draw_title(
        &mut cover,
        &style.line("ALMOND", 6),
        &[ochre(9), ochre(7), ochre(5)],
        wood(2),
        1,
    );
    draw_title(
        &mut cover,
        &large.line("MOON", 21),
        &[ivory(9), ivory(9), blue(5)],
        azure(3),
        1,
    );
    framed(cover, azure(7))
}

fn sky(cover: &mut Canvas) {
    let night = [azure(4), azure(3), azure(2), azure(1), azure(1), azure(0)];
    cover.paint(&whole(), |x, y| {
        gradient(&night, (distance(MOON.0, MOON.1, x, y) - 20.0) / 62.0, x, y)
    });
    let mut rng = Rng(12);
    for _ in 0..70 {
        let (x, y) = (rng.between(0, WIDTH), rng.between(0, 96));
        cover.set(x, y, azure(rng.between(4, 9)));
    }
    for at in [(10, 44), (95, 30), (28, 52)] {
        twinkle(cover, at, 0.25, blue(5));
    }
}

/// Returns an almond that is `scale` tenths of the moon's size, about the origin, point upwards.
fn almond(scale: i32) -> Shape {
    const PROFILE: [i32; 22] = [
        0, -31, 7, -25, 13, -17, 18, -7, 20, 2, 20, 9, 18, 16, 15, 21, 10, 25, 5, 27, 0, 27,
    ];
    lathe(0, &PROFILE.map(|at| at * scale / 10))
}

fn moon(cover: &mut Canvas) {
    let place = |shape: &Shape| shape.rotate(0.07).translate(MOON.0, MOON.1);
    let body = place(&almond(10));
    cover.fill(&body.dilate(2), azure(6));
    cover.fill(&body, ochre(7));
    cover.fill(&body.intersection(&body.translate(-3, -2)), ochre(9));
    cover.fill(&body.intersection(&body.translate(-9, -5)), ivory(9));
    for bow in [-30, -16, -2, 14, 28] {
        let groove = bezier_line([bow / 8, -25, bow, 6, bow / 4, 24]);
        let broken = groove.filter(|_, y| (y + bow).rem_euclid(17) < 13);
        cover.shade(&place(&broken).intersection(&body.erode(2)), -2);
    }
}

/// Draws the owl's silhouette with its wings spread, and its eyes alight.
fn owl(cover: &mut Canvas) {
    let mut half = blank();
    half.stamp(MOON.0 - 17, MOON.1 - 12, OWL, gold);
    for (x, y) in half.mask().points() {
        if let Some(colour) = half.get(x, y) {
            cover.set(x, y, colour);
            cover.set(2 * MOON.0 + 1 - x, y, colour);
        }
    }
}

/// Draws two ranges of the Andes. The further one has snow.
fn mountains(cover: &mut Canvas) {
    for (x, y) in [(12, 70), (98, 86), (42, 84), (72, 95)] {
        let peak = rect(0, y, WIDTH, HEIGHT - y).filter(|across, down| {
            ((across - x).abs() as f32)
                < (down - y) as f32 * (0.75 + 0.4 * noise(1, across, down, 7, 5)) + 1.0
        });
        cover.paint(&peak, |across, down| {
            let ridge =
                x + (8.0 * noise(2, x, down, 1, 4)) as i32 * (down - y).min(8) / 8 - (down - y) / 4;
            let lit = (across > ridge) == (x < MOON.0);
            let snow = ((down - y) as f32) < 7.0 + 12.0 * noise(3, across, down, 2, 9);
            match (snow, lit) {
                (true, true) => azure(9),
                (true, false) => azure(5),
                (false, true) => moat(4),
                (false, false) => moat(2),
            }
        });
    }
    let hills = whole().filter(|x, y| y as f32 > 110.0 + 9.0 * noise(4, x, 0, 14, 1));
    cover.fill(&hills, moat(1));
    cover.fill(&hills.edge(0, -1), moat(3));
}

/// Draws the chinchilla's rock, and a cactus in flower.
fn foreground(cover: &mut Canvas) {
    let mut layer = blank();
    let arms = [
        [90, 136, 90, 120, 90, 106],
        [90, 125, 81, 126, 82, 114],
        [90, 121, 98, 122, 97, 112],
    ];
    for (curve, radius) in arms.into_iter().zip([3, 2, 2]).rev() {
        volume(
            &mut layer,
            &tapered_bezier(curve, radius, radius),
            jade(2),
            2,
        );
    }
    layer.stamp(88, 101, "4.54.4 345543 .3333.", pink);
    let rock = polygon(&[
        0, 128, 10, 125, 52, 125, 64, 128, 72, 133, WIDTH, 131, WIDTH, HEIGHT, 0, HEIGHT,
    ]);
    layer.fill(&rock, violet(1));
    layer.fill(&rock.edge(0, -2), violet(2));
    layer.fill(&polyline(&[14, 130, 20, 133, 34, 132, 38, 135]), violet(0));
    cover.paste(&layer.outlined(), 0, 0);
}

/// Returns an ellipse whose edge is broken into `tufts` of fur.
fn furry((x, y): Point, (rx, ry): Point, tufts: f32) -> Shape {
    let tuft = |across, down| (polar_angle(x, y, across, down) * tufts).rem_euclid(1.0) < 0.5;
    ellipse(x, y, rx, ry).union(&ellipse(x, y, rx + 1, ry + 1).filter(tuft))
}

/// Draws the chinchilla sitting up, with an almond in its paws.
fn chinchilla() -> Canvas {
    let mut figure = blank();
    let tail = [
        ((20, 121), 5),
        ((13, 117), 6),
        ((10, 110), 6),
        ((11, 103), 5),
    ];
    add_part(
        &mut figure,
        &union_all(tail.map(|(at, radius)| furry(at, (radius, radius), 8.0))),
        steel(4),
        3,
    );
    add_part(&mut figure, &furry((34, 113), (15, 14), 16.0), steel(6), 4);
    volume(&mut figure, &furry((41, 115), (7, 10), 10.0), ivory(9), 2);
    figure.shade(&bezier_line([24, 114, 35, 111, 33, 124]), -2);
    for x in [33, 46] {
        add_part(&mut figure, &ellipse(x, 126, 5, 2), pink(5), 1);
    }
    let ear = |figure: &mut Canvas, (x, y): Point, lean: f32| {
        add_part(
            figure,
            &ellipse(0, 0, 7, 9).rotate(lean).translate(x, y),
            steel(6),
            2,
        );
        volume(
            figure,
            &ellipse(0, 1, 4, 6).rotate(lean).translate(x + 1, y),
            pink(3),
            2,
        );
    };
    ear(&mut figure, (44, 81), 0.03);
    let head = furry((38, 96), (13, 10), 14.0).union(&ellipse(46, 97, 8, 6));
    add_part(&mut figure, &head, steel(6), 3);
    ear(&mut figure, (28, 82), -0.06);
    figure.fill(&ellipse(46, 100, 7, 4).intersection(&head), ivory(9));
    figure.fill(&ellipse(41, 94, 3, 4), steel(0));
    figure.stamp(41, 91, "88 88 . . .5", steel);
    figure.stamp(51, 95, "443 .32", pink);
    figure.fill(&polyline(&[52, 98, 51, 100, 49, 101, 47, 100]), steel(3));
    figure.fill(&ellipse(38, 101, 3, 1), pink(4));
    add_part(
        &mut figure,
        &almond(3).rotate(0.06).translate(51, 113),
        ochre(5),
        2,
    );
    for x in [49, 52] {
        figure.shade(&polyline(&[x + 2, 109, x, 113, x - 1, 118]), -2);
    }
    add_part(
        &mut figure,
        &tapered_bezier([37, 109, 40, 114, 45, 113], 3, 2),
        steel(6),
        1,
    );
    add_part(&mut figure, &disc(56, 114, 2), steel(6), 1);
    let mut figure = figure.outlined();
    for rise in [-4, 0, 4] {
        figure.fill(&polyline(&[56, 98 + rise / 2, 64, 98 + rise]), steel(7));
    }
    figure
}
