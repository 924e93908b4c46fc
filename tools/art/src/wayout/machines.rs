//! The large prop of each look. Each function draws the frame at `phase`, from 0 to 1.

use super::fittings::{dial, wheel};
use crate::draw::canvas::Canvas;
use crate::draw::flame::{draw_fire, halo};
use crate::draw::palette::{
    Colour, azure, blue, blush, brick, cyan, fire, flint, gold, mauve, red, steel,
};
use crate::draw::shape::{Shape, disc, ellipse, lathe, polar_point, polygon, polyline, rect};
use crate::first_person::brickwork::fixture;
use crate::first_person::wood_and_metal::{brass_rivet, rivet};
use crate::math::sin_turns;

/// The side of a frame in pixels.
const SIDE: i32 = 96;

/// Draws an outlined part that was turned on a lathe.
fn turned(canvas: &mut Canvas, shape: &Shape, colour: Colour) {
    canvas.shadow(&shape.dilate(1), 2);
    canvas.fill(&shape.dilate(1), colour.at_most(1));
    canvas.vertical_cylinder(shape, colour);
    canvas.shade(&shape.edge(0, -1), 1);
}

/// A beam engine, whose flywheel turns by one spoke in a loop.
pub fn pump(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    let rock = (5.0 * sin_turns(phase)).round() as i32;
    turned(
        &mut canvas,
        &lathe(46, &[6, 16, 4, 22, 5, 74, 9, 84]),
        azure(5),
    );
    turned(&mut canvas, &rect(17, 14 + rock, 3, 36), steel(6));
    turned(&mut canvas, &rect(7, 46, 24, 38), azure(6));
    for y in [44, 78] {
        turned(&mut canvas, &rect(5, y, 28, 4), gold(3));
    }
    dial(&mut canvas, (19, 63), 9, 0.1 * sin_turns(phase));
    fixture(
        &mut canvas,
        &polygon(&[70, 58, 80, 86, 60, 86]),
        azure(4),
        0,
    );
    wheel(&mut canvas, (70, 60), 23, phase / 6.0, red(3));
    let (x, y) = polar_point(70, 60, 7, phase + 0.75);
    fixture(
        &mut canvas,
        &polyline(&[74, 14 - rock, x, y]).dilate(1),
        steel(6),
        0,
    );
    let (left, right) = (14 + rock, 14 - rock);
    let beam = polygon(&[
        14,
        left - 3,
        46,
        8,
        78,
        right - 3,
        78,
        right + 3,
        46,
        20,
        14,
        left + 3,
    ]);
    fixture(&mut canvas, &beam, azure(6), 2);
    for (x, y, radius) in [(18, left, 2), (46, 14, 4), (74, right, 2)] {
        canvas.sphere(&disc(x, y, radius), gold(4));
    }
    fixture(&mut canvas, &rect(3, 86, 90, 9), steel(3), 0);
    for x in (8..90).step_by(13) {
        rivet(&mut canvas, x, 89);
    }
    canvas
}

/// A pot of bubbling metal, slung over a fire.
pub fn crucible(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    let trestle = polyline(&[5, 88, 13, 36, 21, 88]).union(&rect(8, 68, 11, 1));
    fixture(&mut canvas, &trestle.dilate(2).mirror(48), steel(3), 0);
    fixture(&mut canvas, &rect(10, 35, 76, 6), steel(4), 0);
    let pot = lathe(48, &[28, 22, 26, 28, 26, 50, 21, 63, 12, 70]);
    turned(&mut canvas, &pot, flint(5));
    for (rise, colour) in [(9, brick(2)), (6, brick(4)), (3, fire(4))] {
        canvas.fill(&pot.edge(0, rise).filter(|_, y| y > 48), colour);
    }
    turned(&mut canvas, &rect(21, 35, 54, 7), brick(5));
    for x in (25..72).step_by(11) {
        rivet(&mut canvas, x, 37);
    }
    fixture(&mut canvas, &ellipse(48, 22, 29, 8), flint(7), 2);
    for (inset, level) in [(0, 4), (1, 5), (3, 6)] {
        canvas.fill(&ellipse(48, 22, 25 - 3 * inset, 6 - inset), fire(level));
    }
    canvas.fill(&polyline(&[58, 27, 58, 32]).dilate(1), fire(5));
    for (i, x) in (0..).zip([34, 44, 53, 62]) {
        let age = (phase + i as f32 * 0.75).fract();
        canvas.sphere(&disc(x, 21, 1 + (age * 4.0) as i32), fire(6));
        canvas.fill(&rect(x + i - 2, 14 - (age * 16.0) as i32, 1, 2), fire(6));
    }
    draw_fire(
        &mut canvas,
        88,
        &[[34, 6, 20], [62, 6, 22], [48, 9, 24]],
        phase,
    );
    for x in (2..90).step_by(13) {
        fixture(&mut canvas, &rect(x + 1, 88, 12, 7), brick(5 + x % 2), 0);
    }
    canvas
}

/// Brass hoops and planets about a sun. Each orbit has three planets, so a third of a turn loops.
pub fn orrery(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    let stand = lathe(48, &[3, 68, 7, 72, 3, 76, 4, 82, 12, 86, 14, 88]);
    turned(&mut canvas, &stand, gold(3));
    turned(
        &mut canvas,
        &lathe(48, &[20, 87, 20, 90, 24, 91, 24, 95]),
        mauve(5),
    );
    fixture(&mut canvas, &disc(48, 37, 33).border(3), gold(3), 0);
    fixture(&mut canvas, &ellipse(48, 37, 17, 31).border(2), gold(2), 0);
    canvas.fill(&rect(47, 4, 2, 64), gold(2));
    // Radius, slope and direction of each orbit, and the colour and radius of its planets.
    let orbits = [(41, 0.3, 1.0, azure(6), 5), (27, -0.5, -1.0, blush(6), 3)];
    for near in [false, true] {
        for (radius, slope, direction, colour, size) in orbits {
            let place = |turns: f32| {
                let across = radius as f32 * sin_turns(turns);
                let depth = radius as f32 * sin_turns(turns + 0.25);
                let at = (
                    48 + across as i32,
                    37 + (0.28 * depth + slope * across) as i32,
                );
                ((depth > 0.0) == near).then_some(at)
            };
            let track: Shape = (0..400).filter_map(|i| place(i as f32 / 400.0)).collect();
            canvas.fill(&track.translate(0, 1), gold(2));
            canvas.fill(&track, gold(if near { 5 } else { 3 }));
            for (x, y) in (0..3).filter_map(|i| place((i as f32 + direction * phase) / 3.0)) {
                canvas.fill(&disc(x, y, size + 1), colour.at_most(1));
                canvas.sphere(&disc(x, y, size), colour);
            }
        }
        if !near {
            halo(&mut canvas, &disc(48, 37, 11), gold(5));
            canvas.sphere(&disc(48, 37, 10), fire(6));
        }
    }
    brass_rivet(&mut canvas, 46, 1);
    canvas
}

/// A glass column in which rings of light climb a white core.
pub fn reactor(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(72, SIDE);
    let conduit = polyline(&[18, 12, 8, 14, 5, 20, 5, 74, 9, 82]).dilate(2);
    fixture(&mut canvas, &conduit.mirror(36), steel(4), 0);
    for (half, level) in [(18, 2), (15, 3), (11, 4), (6, 6), (3, 8)] {
        canvas.fill(&rect(36 - half, 20, 2 * half, 54), cyan(level));
    }
    for i in 0..4 {
        let y = 74 - 16 * i - (16.0 * phase) as i32;
        let band = ellipse(36, y, 16, 5).difference(&ellipse(36, y - 2, 14, 4));
        canvas.fill(&band.filter(|_, y| y < 74), cyan(8));
    }
    for x in [16, 53] {
        turned(&mut canvas, &rect(x, 20, 3, 54), steel(5));
    }
    turned(
        &mut canvas,
        &lathe(36, &[8, 2, 17, 6, 22, 14, 22, 18]),
        blue(3),
    );
    turned(
        &mut canvas,
        &lathe(36, &[23, 76, 27, 88, 31, 89, 31, 95]),
        blue(3),
    );
    for y in [17, 72] {
        let collar = rect(11, y, 50, 6);
        turned(&mut canvas, &collar, gold(4));
        canvas.fill(&collar.filter(|x, y| (x + y) % 8 < 4), flint(1));
    }
    for i in 0..4 {
        let lit = i == (4.0 * phase) as i32;
        fixture(
            &mut canvas,
            &rect(22 + 8 * i, 83, 4, 3),
            cyan(if lit { 8 } else { 3 }),
            0,
        );
    }
    canvas
}
