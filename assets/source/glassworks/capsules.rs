//! The capsules: round lanterns for the gifts, and thorny burrs for the curses.

use super::glass::{self, Glass};
use super::{drawn, pictograms};
use crate::canvas::{Canvas, ball_light};
use crate::palette::{fire, gold, red, steel};
use crate::shape::{oval, polygon, rect};

const WIDTH: i32 = 28;
const HEIGHT: i32 = 20;

/// Each sign, with the glass of its lantern if it is a gift.
const CAPSULES: [(&str, Option<Glass>); 11] = [
    (pictograms::MAGNET, Some(glass::VIOLET)),
    (pictograms::GUN, Some(glass::ORANGE)),
    (pictograms::PIERCE, Some(glass::YELLOW)),
    (pictograms::BIG, Some(glass::WHITE)),
    (pictograms::MULTI, Some(glass::CYAN)),
    (pictograms::WIDE, Some(glass::BLUE)),
    (pictograms::NARROW, None),
    (pictograms::LIFE, Some(glass::PINK)),
    (pictograms::EXIT, Some(glass::GREEN)),
    (pictograms::FAST, None),
    (pictograms::SLOW, Some(glass::LIME)),
];

const FITTINGS: &str = "
    .........566543.........
    .......5654444332.......
    ........................
    ........................
    ........................
    ........................
    .5....................4.
    65....................43
    54....................32
    .3....................2.
    ........................
    ........................
    ........................
    ........................
    ........................
    ........55444332........";

pub fn rows() -> Vec<Vec<Canvas>> {
    let animation = |(sign, glass)| (0..4).map(|step| capsule(sign, glass, step)).collect();
    CAPSULES.map(animation).into()
}

fn capsule(sign: &str, glass: Option<Glass>, step: i32) -> Canvas {
    let mut capsule = glass.map_or_else(|| burr(step), |glass| lantern(&glass, step));
    let sign = drawn(sign, steel);
    let [_, _, width, height] = sign.painted().bounds();
    let (left, top) = ((WIDTH - width) / 2, (HEIGHT - height) / 2);
    let outline = sign.painted().shift(left, top).grow(1);
    capsule.fill(&outline, glass.map_or(red(0), |glass| glass.edge));
    capsule.paste(&sign, left, top);
    capsule
}

fn lantern(glass: &Glass, step: i32) -> Canvas {
    let mut lantern = Canvas::sprite(WIDTH, HEIGHT);
    let globe = oval(14, 10, 11, 7);
    let bounds = globe.bounds();
    lantern.paint(&globe, |x, y| {
        let glint = (x + y - 13 - 10 * step).abs() < 2;
        match ball_light(bounds, x, y) {
            _ if glint => glass.shine,
            0.85.. => glass.light,
            0.1.. => glass.body,
            _ => glass.shade,
        }
    });
    lantern.stamp(2, 2, FITTINGS, gold);
    let mut lantern = lantern.outlined();
    let halo = oval(14, 10, 14, 10).within(&rect(1, 1, WIDTH - 2, HEIGHT - 2));
    lantern.behind(
        &halo,
        glass.light.with_alpha([50, 70, 90, 70][step as usize]),
    );
    lantern
}

fn burr(step: i32) -> Canvas {
    let quarter = polygon(&[14, 1, 11, 5, 6, 1, 7, 6, 2, 5, 5, 8, 1, 10, 14, 10]);
    let upper = quarter.mirror(WIDTH / 2);
    let body = upper.plus(&upper.points().map(|(x, y)| (x, HEIGHT - 1 - y)).collect());
    let body = body.within(&rect(2, 2, WIDTH - 4, HEIGHT - 4));
    let heat = [0, 0, 1, 1][step as usize];
    let mut burr = Canvas::sprite(WIDTH, HEIGHT);
    burr.fill(&body, fire(3 + heat));
    burr.fill(&body.within(&oval(14, 10, 10 - step % 2, 7)), red(2));
    burr.fill(&body.shrink(2), red(1));
    burr.fill(&body.edge(0, -1), fire(3 + heat));
    burr.outlined()
}
