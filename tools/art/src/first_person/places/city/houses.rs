//! The storeys of the town's houses, which stack to any height.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, azure, blush, brick, flint, ivory, mauve, meadow, ochre, red};
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, arch, lathe, polygon, polyline, rect};
use crate::first_person::brickwork::{band, fixture, whole_tile};
use crate::first_person::castle::smooth_noise::tiled;
use crate::first_person::places::flowers::{daisy, leaf};

/// The style of a window. Each house has its own, which tells them apart in grey.
#[derive(Clone, Copy, PartialEq)]
pub enum Window {
    Square,
    Arched,
    Gabled,
    Balcony,
}

/// Returns trowelled plaster over a string course. A few bricks show through where it is thin.
pub fn plaster(seed: u32, colour: Colour) -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(colour), &mut Rng(seed));
    canvas.paint(&whole_tile(), |x, y| {
        let sweep = 0.5 * tiled(seed, x + y, y, 6, 14) + 0.3 * tiled(seed + 1, x, y, 32, 48);
        colour.step((1.4 * sweep).round() as i32)
    });
    let x = rng.pick(&[12, 104]);
    for (dx, y) in [(5, 103), (0, 108), (10, 108), (5, 113)] {
        let brick = rect(x + dx, y, 9, 4);
        canvas.fill(&brick.dilate(1), colour.step(-2));
        canvas.bevel(&brick, colour.step(-1));
    }
    let crack = polyline(&[0, 0, 2, 6, -1, 11, 1, 17]);
    canvas.groove(&crack.translate(TILE - x, 3), 2);
    band(&mut canvas, 121, 7, ivory(7));
    for x in (0..TILE).step_by(8) {
        canvas.fill(&rect(x, 124, 3, 3), ivory(4));
    }
    canvas
}

/// Returns one storey of `colour`, with a window between louvred `shutters`.
pub fn storey(colour: Colour, shutters: Colour, window: Window) -> Canvas {
    let seed = 40 + 3 * window as u32;
    let mut canvas = plaster(seed, colour);
    let pane = match window {
        Window::Square | Window::Gabled => rect(48, 32, 32, 54),
        Window::Arched => arch(64, 40, 16, 86),
        Window::Balcony => rect(48, 22, 32, 86),
    };
    fixture(&mut canvas, &pane.dilate(4), ivory(8), 2);
    match window {
        Window::Gabled => {
            fixture(
                &mut canvas,
                &polygon(&[38, 27, 64, 11, 90, 27]),
                ivory(8),
                3,
            );
            canvas.emboss(&polygon(&[50, 24, 64, 16, 78, 24]), -3);
        }
        Window::Square => fixture(
            &mut canvas,
            &lathe(64, &[26, 21, 26, 24, 22, 28]),
            ivory(8),
            3,
        ),
        Window::Arched => fixture(&mut canvas, &lathe(64, &[5, 15, 3, 25]), ivory(8), 1),
        Window::Balcony => {}
    }
    glaze(&mut canvas, &pane);
    let left = pane.filter(|x, _| x < 64).flip(46);
    for leaf in [left.flip(64), left] {
        shutter(&mut canvas, &leaf, shutters);
    }
    let rng = &mut Rng(seed);
    if window == Window::Balcony {
        let rails =
            rect(26, 82, 76, 26).filter(|x, y| (x - 26) % 6 < 2 || matches!(y, 82..85 | 102 | 103));
        canvas.bevel_with_shadow(&rails, flint(2), 2);
        fixture(
            &mut canvas,
            &lathe(64, &[42, 108, 42, 112, 36, 116]),
            ivory(7),
            3,
        );
        flower_box(&mut canvas, rng, 84, [red(4), ivory(9)]);
    } else {
        let blooms = [
            [red(3), blush(8)],
            [ochre(8), ivory(9)],
            [mauve(7), blush(6)],
        ];
        flower_box(&mut canvas, rng, 90, blooms[window as usize]);
    }
    canvas
}

/// Draws dark glass that reflects the sky, with lace curtains and glazing bars.
fn glaze(canvas: &mut Canvas, pane: &Shape) {
    let [_, top, ..] = pane.bounds();
    canvas.paint(pane, |x, y| {
        azure(if matches!((x + y) % 44, 0..6 | 9 | 10) {
            4
        } else {
            2
        })
    });
    let lace = pane.filter(|x, y| (2 * x - 127).abs() > (y - top + 4).min(25));
    canvas.paint(&lace, |x, _| azure(8 + i32::from(x % 3 > 0)));
    canvas.recess(pane, 2);
    canvas.fill(
        &pane.filter(|x, y| matches!(x, 63 | 64) || (y - top) % 20 > 17),
        ivory(7),
    );
}

fn shutter(canvas: &mut Canvas, shape: &Shape, colour: Colour) {
    fixture(canvas, shape, colour, 3);
    canvas.paint(&shape.erode(3), |_, y| {
        colour.step([-2, 1, 0, 0][y as usize % 4])
    });
    canvas.fill(&shape.erode(2).filter(|_, y| matches!(y, 58..61)), colour);
}

/// Draws a terracotta trough whose rim is on row `top`, spilling over with flowers.
fn flower_box(canvas: &mut Canvas, rng: &mut Rng, top: i32, blooms: [Colour; 2]) {
    fixture(
        canvas,
        &lathe(64, &[24, 0, 22, 11]).translate(0, top),
        brick(6),
        4,
    );
    canvas.bevel_with_shadow(&rect(39, top, 50, 3), brick(7), 1);
    for i in 0..30 {
        let at = (
            rng.between(40, 88),
            top + rng.between(-7, 1) + 8 * i32::from(i % 8 == 0),
        );
        leaf(
            canvas,
            at,
            4,
            rng.between(-20, 20) as f32 / 100.0,
            meadow(4 + i / 12),
        );
    }
    for x in (42..88).step_by(5) {
        daisy(canvas, (x, top - rng.between(1, 10)), rng.pick(&blooms));
    }
}
