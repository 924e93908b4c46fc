//! The capsules: lanterns for the gifts, and thorny burrs for the curses.

use super::{drawn, pictograms};
use crate::canvas::Canvas;
use crate::palette::{Ink, blue, fire, glow, gold, leaf, red, steel, violet, yellow};
use crate::shape::{Shape, oval, polygon, rect, turned};

const WIDTH: i32 = 28;
const HEIGHT: i32 = 20;

/// Each sign, with the light of its lantern if it is a gift.
const CAPSULES: [(&str, Option<Ink>); 11] = [
    (pictograms::MAGNET, Some(violet(4))),
    (pictograms::GUN, Some(fire(5))),
    (pictograms::PIERCE, Some(yellow(5))),
    (pictograms::BIG, Some(steel(7))),
    (pictograms::MULTI, Some(blue(5))),
    (pictograms::WIDE, Some(blue(4))),
    (pictograms::NARROW, None),
    (pictograms::LIFE, Some(violet(5))),
    (pictograms::EXIT, Some(glow(3))),
    (pictograms::FAST, None),
    (pictograms::SLOW, Some(leaf(5))),
];

const ROOF: &str = "
    ..........6543..........
    .......5666544432.......
    5...5665555444443332...3
    .5555444444333333333222.";

const FOOT: &str = "
    ....5565444444333322....
    ....43............32....";

pub fn rows() -> Vec<Vec<Canvas>> {
    let animation = |(sign, light): (&str, Option<Ink>)| {
        let frame =
            |step| light.map_or_else(|| burr(sign, step), |light| lantern(sign, light, step));
        (0..4).map(frame).collect()
    };
    CAPSULES.map(animation).into()
}

/// A sign placed across the middle from row `top`.
fn centred(sign: &str, top: i32) -> Shape {
    let sign = drawn(sign, steel).painted();
    sign.shift((WIDTH - sign.bounds()[2]) / 2, top)
}

fn lantern(sign: &str, light: Ink, step: i32) -> Canvas {
    let mut lantern = Canvas::sprite(WIDTH, HEIGHT);
    let glass = turned(WIDTH / 2, &[9, 6, 10, 8, 10, 12, 8, 16]);
    lantern.fill(&glass, light);
    lantern.fill(&glass.edge(-1, 0), light.step(1));
    lantern.fill(&glass.edge(1, 0), light.step(-1));
    lantern.fill(
        &glass.keep(|x, y| (x + y - 15 - 8 * step).abs() < 2),
        light.step(2),
    );
    lantern.fill(&centred(sign, 7), steel(0));
    lantern.stamp(2, 2, ROOF, gold);
    lantern.stamp(2, 16, FOOT, gold);
    let mut lantern = lantern.outlined();
    lantern.behind(
        &oval(14, 11, 13, 8),
        light.with_alpha([50, 70, 90, 70][step as usize]),
    );
    lantern
}

fn burr(sign: &str, step: i32) -> Canvas {
    let quarter = polygon(&[14, 1, 11, 5, 6, 1, 7, 6, 2, 5, 5, 8, 1, 10, 14, 10]);
    let upper = quarter.mirror(WIDTH / 2);
    let body = upper.plus(&upper.points().map(|(x, y)| (x, HEIGHT - 1 - y)).collect());
    let body = body.within(&rect(2, 2, WIDTH - 4, HEIGHT - 4));
    let tips = fire(3 + step / 2);
    let mut burr = Canvas::sprite(WIDTH, HEIGHT);
    burr.fill(&body, tips);
    burr.fill(&body.within(&oval(14, 10, 10 - step % 2, 7)), red(2));
    burr.fill(&body.shrink(2), red(1));
    burr.fill(&body.edge(0, -1), tips);
    let sign = centred(sign, 6);
    burr.fill(&sign.grow(1), red(0));
    burr.fill(&sign, steel(8));
    burr.outlined()
}
