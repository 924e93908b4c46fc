//! The Platformer's sluice gates, the switches that open them, and a timed switch's dial.

use super::CELL;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{fire, green_paint, orange_paint, steel, violet_paint};
use crate::draw::shading::recolour;
use crate::draw::shape::{Shape, disc, dots, ellipse, polar_angle, polygon, polyline, rect};
use crate::draw::sprite::Ramp;

const MIDDLE: i32 = CELL / 2;
/// How far each leaf of a gate has slid aside in each frame but the last, in texels.
const OPENINGS: [i32; 3] = [0, 3, 7];

/// Returns the colour and the emblem, about the origin, that each group's gates and switches share.
fn groups() -> [(Ramp, Shape); 3] {
    [
        (orange_paint, disc(0, 0, 5)),
        (green_paint, polygon(&[0, -6, 6, 4, -6, 4])),
        (violet_paint, rect(-4, -4, 8, 8)),
    ]
}

/// Returns four frames for each group, from shut to open.
pub fn sluices() -> Vec<Canvas> {
    let stages = |(ramp, emblem): (Ramp, Shape)| {
        let emblem = emblem.translate(MIDDLE, MIDDLE);
        let closing = OPENINGS.map(|opening| gate(ramp, &emblem, opening));
        closing.into_iter().chain([open_gate(ramp, &emblem)])
    };
    groups().into_iter().flat_map(stages).collect()
}

/// Draws two slatted leaves between iron rails, each `opening` texels from the middle.
fn gate(ramp: Ramp, emblem: &Shape, opening: i32) -> Canvas {
    const SLAT: [i32; 6] = [3, 2, 2, 2, 2, 1];
    let whole = rect(0, 0, CELL, CELL);
    let mut leaves = Canvas::sprite(CELL, CELL);
    leaves.paint(&whole, |_, y| ramp(SLAT[y as usize % SLAT.len()]));
    leaves.fill(&emblem.dilate(2), ramp(1));
    leaves.fill(&emblem.dilate(1), ramp(0));
    leaves.bevel(emblem, ramp(4));
    let mut canvas = Canvas::sprite(CELL, CELL);
    for (x, y) in whole.points() {
        if let Some(colour) = leaves.get(x, y) {
            canvas.set(
                if x < MIDDLE { x - opening } else { x + opening },
                y,
                colour,
            );
        }
    }
    for left in [0, CELL - 4] {
        canvas.paint(&rect(left, 0, 4, CELL), |x, _| {
            steel([0, 6, 3, 0][(x - left) as usize])
        });
        canvas.fill(
            &dots(&[1, 5, 2, 5, 1, 17, 2, 17]).translate(left, 0),
            steel(8),
        );
    }
    canvas.outlined()
}

/// Draws faint dashes where the rails were, and a ghost of the emblem.
fn open_gate(ramp: Ramp, emblem: &Shape) -> Canvas {
    let mut canvas = Canvas::sprite(CELL, CELL);
    let dashes = rect(1, 0, 1, CELL).filter(|_, y| (y + 5) % 6 < 4);
    canvas.fill(&dashes.mirror(MIDDLE).union(&emblem.border(1)), ramp(3));
    recolour(&mut canvas, |colour| colour.with_alpha(140));
    canvas
}

/// Returns two frames for each group: a lever that leans left when off, and right when on. Its knob
/// is the group's emblem.
pub fn switches() -> Vec<Canvas> {
    let lever = |ramp: Ramp, emblem: &Shape, on: bool| {
        let mut canvas = Canvas::sprite(CELL, CELL);
        let (x, y) = (if on { 17 } else { 7 }, 8);
        let rod = polyline(&[MIDDLE, 19, x, y]);
        canvas.fill(&rod, steel(4));
        canvas.fill(&rod.translate(-1, 0), steel(7));
        canvas.bevel(&ellipse(MIDDLE, CELL - 1, 7, 6), steel(4));
        canvas.bevel(&rect(3, CELL - 3, 18, 3), ramp(2));
        canvas.fill(
            &rect(MIDDLE - 2, 19, 4, 2),
            if on { ramp(5) } else { steel(0) },
        );
        let knob = emblem.translate(x, y);
        canvas.bevel(&knob, ramp(3));
        if on {
            canvas.fill(&knob.erode(2), ramp(5));
        }
        canvas.outlined()
    };
    let pair = |(ramp, emblem): (Ramp, Shape)| [false, true].map(|on| lever(ramp, &emblem, on));
    groups().into_iter().flat_map(pair).collect()
}

/// Returns nine frames of a stopwatch that empties clockwise, and turns red for its last quarter.
pub fn timer() -> [Canvas; 9] {
    std::array::from_fn(|gone| {
        let mut canvas = Canvas::sprite(14, 14);
        canvas.stamp(5, 0, "8876 .54.", steel);
        canvas.bevel(&disc(7, 8, 6), steel(6));
        let face = disc(7, 8, 5);
        canvas.fill(&face, steel(0));
        let left = face.filter(|x, y| polar_angle(7, 8, x, y).rem_euclid(1.0) * 8.0 >= gone as f32);
        canvas.fill(&left, if gone < 6 { steel(8) } else { fire(4) });
        canvas.fill(&rect(7, 4, 1, 5), fire(2));
        canvas.outlined()
    })
}
