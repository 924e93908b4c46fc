//! The pump works: green glazed tile over wet brick.

use super::fittings::{bolt_circle, chain, dial, wheel};
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{flint, glaze, glow, gold, ivory, lagoon, mint, red, steel, teal};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{diamond, disc, ellipse, polyline, rect};
use crate::first_person::brickwork::{
    band, bricks, fixture, glazed, running_bond, streak, upright, whole_tile,
};
use crate::first_person::castle::smooth_noise::tiled;
use crate::first_person::machinery::pipe;
use crate::first_person::masonry::{archway, stone};
use crate::first_person::plants::moss;
use crate::first_person::wood_and_metal::{bars, hoop, rivet};
use crate::math::sin_turns;

/// Five courses of tile, a patterned frieze, and a band of slimy brick.
pub fn wall() -> Canvas {
    let colours = [glaze(3), glaze(3), teal(2), glaze(4)];
    let (mut canvas, rng) = (bricks(3, (16, 8), glaze(1), &colours), &mut Rng(5));
    canvas.fill(&rect(0, 0, TILE, 96), glaze(2));
    for (x, y) in running_bond((32, 16)).into_iter().filter(|at| at.1 < 80) {
        let colour = glaze(rng.pick(&[5, 6, 6, 6, 7]));
        glazed(&mut canvas, rng, &rect(x, y, 31, 15), colour);
    }
    for x in (0..TILE).step_by(16) {
        canvas.bevel(&rect(x, 80, 15, 12), ivory(6));
        canvas.bevel(&diamond(x + 8, 86, 6, 5), glaze(4));
    }
    canvas.groove(&polyline(&[84, 16, 86, 22, 83, 27, 88, 35, 87, 44]), 3);
    band(&mut canvas, 92, 4, glaze(5));
    streak(&mut canvas, 4, &whole_tile(), 0.3);
    for (x, y, half) in [(22, 98, 11), (70, 105, 7), (104, 98, 9)] {
        moss(&mut canvas, rng, (x, y), half);
    }
    canvas
}

/// A water main with a red handwheel.
pub fn valve() -> Canvas {
    let mut canvas = wall();
    pipe(&mut canvas, 20, 4, gold(3), &[28, 100]);
    pipe(&mut canvas, 64, 15, steel(4), &[8, 110]);
    canvas.shadow(&rect(26, 58, 76, 8), 3);
    canvas.horizontal_cylinder(&rect(24, 58, 80, 8), gold(3));
    dial(&mut canvas, (109, 62), 12, 0.2);
    canvas.shadow(&disc(64, 62, 23), 4);
    canvas.sphere(&disc(64, 62, 23), steel(3));
    wheel(&mut canvas, (64, 62), 29, 0.04, red(3));
    canvas
}

/// A barred outfall that spills over its sill.
pub fn culvert() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(8));
    let opening = archway(&mut canvas, 58, 32, 104, ivory(5));
    canvas.fill(&opening, glaze(2));
    canvas.fill(&opening.intersection(&ellipse(66, 80, 27, 46)), glaze(1));
    canvas.fill(&opening.intersection(&ellipse(67, 80, 19, 34)), glaze(0));
    canvas.paint(&opening.filter(|_, y| y > 93), |x, y| {
        lagoon((y - 88) / 3 + (2.5 * noise(1, x, y, 7, 1)) as i32)
    });
    bars(&mut canvas, &opening, 10, 3);
    canvas.horizontal_cylinder(
        &opening.filter(|_, y| matches!(y, 52..56 | 82..86)),
        steel(3),
    );
    fixture(&mut canvas, &rect(18, 104, 92, 6), ivory(4), 3);
    let spill = rect(44, 103, 40, 24).filter(|x, y| y < 111 + (17.0 * noise(2, x, 0, 2, 1)) as i32);
    canvas.paint(&spill, |x, y| {
        lagoon(5 + (4.0 * noise(3, x, y, 2, 9)) as i32)
    });
    for at in [(28, 104), (98, 104), (40, 29)] {
        moss(&mut canvas, rng, at, 9);
    }
    canvas
}

/// A striped depth board beside a lifebuoy and a float on a chain.
pub fn depth_board() -> Canvas {
    let mut canvas = wall();
    upright(&mut canvas, 14, 24, ivory(8));
    for y in (0..TILE).step_by(32) {
        let comb = rect(16, y, 10, 16).filter(|x, row| x < 19 || (row - y) % 6 < 4);
        canvas.fill(&comb, red(3));
        canvas.fill(&comb.flip(26).translate(0, 16), flint(2));
        rivet(&mut canvas, 31, y + 6);
    }
    streak(&mut canvas, 7, &rect(14, 0, 24, TILE), 0.4);
    chain(&mut canvas, 113, 0, TILE);
    canvas.shadow(&disc(113, 98, 9), 4);
    canvas.sphere(&disc(113, 98, 9), gold(3));
    canvas.bevel_with_shadow(&disc(74, 50, 29).border(1), ivory(5), 2);
    canvas.fill(&disc(74, 50, 26).border(14), red(1));
    let mut white = canvas.clone();
    hoop(&mut canvas, (74, 50), 25, 13, red(3));
    hoop(&mut white, (74, 50), 25, 13, ivory(7));
    let straps = disc(74, 50, 25).filter(|x, y| (x - 74).abs() < 6 || (y - 50).abs() < 6);
    canvas.paint(&straps, |x, y| white.get(x, y).unwrap_or(ivory(7)));
    rivet(&mut canvas, 72, 19);
    canvas
}

/// A brass-rimmed window onto lit water, whose brightest texels can glow.
pub fn sight_glass() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(2));
    pipe(&mut canvas, 64, 7, gold(3), &[4, 112]);
    fixture(&mut canvas, &disc(64, 60, 42), gold(2), 4);
    hoop(&mut canvas, (64, 60), 42, 31, gold(3));
    bolt_circle(&mut canvas, (64, 60), 37, 12, gold(3));
    let pane = disc(64, 60, 31);
    canvas.paint(&pane, |x, y| {
        let shaft = 8.0 + 2.0 * sin_turns(x as f32 / 18.0 + y as f32 / 60.0);
        match y + shaft as i32 {
            ..56 => glow(5),
            56..84 => glow(4),
            _ => glow(3),
        }
    });
    canvas.fill(&pane.edge(-2, -3).union(&pane.border(1)), glow(2));
    for (x, height) in [(48, 20), (56, 14), (76, 24), (82, 15)] {
        let sway = |y: i32| (2.0 * sin_turns((x + y) as f32 / 13.0)).round() as i32;
        let weed = rect(x - 4, 90 - height, 8, height).filter(|u, y| (u - x - sway(y)).abs() < 2);
        canvas.fill(&weed.intersection(&pane), glow(2));
    }
    for _ in 0..9 {
        let bubble = disc(rng.between(48, 80), rng.between(42, 70), rng.between(2, 3));
        canvas.fill(&bubble.border(1), glow(3));
    }
    canvas
}

/// Pale octagonal tiles with green keys, around a drain. Dark flood water shows clearly on them.
pub fn floor() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(glaze(3)), &mut Rng(12));
    for (i, j) in rect(0, 0, 4, 4).points() {
        let (x, y) = (32 * i, 32 * j);
        let tile = rect(x + 1, y + 1, 31, 31).intersection(&diamond(x + 16, y + 16, 25, 25));
        let colour = mint(rng.pick(&[5, 6, 6]));
        stone(&mut canvas, rng, &tile, colour);
        canvas.bevel(&diamond(x, y, 6, 6), glaze(4));
    }
    canvas.shade(&whole_tile().filter(|x, y| tiled(2, x, y, 5, 5) > 0.35), -1);
    fixture(&mut canvas, &disc(48, 48, 11), teal(3), 0);
    canvas.fill(&disc(48, 48, 8).filter(|x, _| (x + 1) % 4 < 2), teal(1));
    canvas
}

/// Brick vaulting between iron girders, with a pipe.
pub fn ceiling() -> Canvas {
    let mut canvas = bricks(6, (16, 8), glaze(2), &[glaze(4), glaze(4), glaze(5)]);
    canvas.shade(&rect(0, -30, TILE, 60), -1);
    band(&mut canvas, -9, 18, teal(2));
    for x in (6..TILE).step_by(16) {
        rivet(&mut canvas, x, -6);
        rivet(&mut canvas, x, 3);
    }
    pipe(&mut canvas, 36, 5, teal(3), &[60]);
    canvas
}
