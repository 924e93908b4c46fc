//! The Platformer's translucent water, and the splash of something that enters it.

use super::CELL;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue};
use crate::draw::shape::{disc, polygon, rect};
use crate::math::sin_turns;

const FRAMES: i32 = 6;
const BODY: Colour = blue(3).with_alpha(96);
const GLINT: Colour = blue(4).with_alpha(112);
/// The mean depth of the waterline below the top of its cell, in texels.
const WATERLINE: f32 = 2.6;

/// Returns the frames of deep water, then those of the surface. Both tile seamlessly.
pub fn tiles() -> Vec<Canvas> {
    let phases = (0..FRAMES).map(|frame| frame as f32 / FRAMES as f32);
    phases
        .clone()
        .map(body)
        .chain(phases.map(surface))
        .collect()
}

fn body(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(CELL, CELL);
    canvas.fill(&rect(0, 0, CELL, CELL), BODY);
    for (x, y, delay) in [(6, 9, 0.0), (17, 20, 0.5)] {
        let half = (1.4 + 2.0 * sin_turns(phase + delay)).round() as i32;
        canvas.fill(&rect(x - half, y, 2 * half, 1), GLINT);
    }
    canvas
}

fn surface(phase: f32) -> Canvas {
    let deep = body(phase);
    let mut canvas = Canvas::sprite(CELL, CELL);
    for (x, y) in rect(0, 0, CELL, CELL).points() {
        let wave = 1.2 * sin_turns(x as f32 / CELL as f32 - phase);
        let colour = match y - (WATERLINE + wave).round() as i32 {
            ..0 => continue,
            0 => blue(if wave < 0.0 { 6 } else { 5 }).with_alpha(235),
            1 => blue(4).with_alpha(180),
            2 | 3 => GLINT,
            _ => deep.get(x, y).unwrap_or(BODY),
        };
        canvas.set(x, y, colour);
    }
    canvas
}

/// Returns six frames of a crown of water that rises, throws drops and falls back.
pub fn splash() -> Canvas {
    const WIDTH: i32 = 32;
    const MIDDLE: i32 = WIDTH / 2;
    const SURFACE: i32 = 22;
    /// How far each drop flies to the side, and how high, in texels.
    const DROPS: [(f32, f32); 4] = [(3.0, 19.0), (-8.0, 15.0), (11.0, 13.0), (-13.0, 8.0)];
    Canvas::strip(FRAMES, |phase| {
        let mut canvas = Canvas::sprite(WIDTH, CELL);
        let time = phase + 0.14;
        let arc = 4.0 * time * (1.0 - time);
        let (spread, rise) = (4 + (10.0 * time) as i32, (22.0 * arc * (1.0 - time)) as i32);
        let corners = [
            0,
            1,
            0,
            -rise,
            spread / 3,
            -rise / 3,
            spread,
            -rise,
            spread - 2,
            -1,
            spread + 1,
            1,
        ];
        let crown = polygon(&corners).mirror(0).translate(MIDDLE, SURFACE);
        canvas.fill(&crown, blue(4).with_alpha(210));
        canvas.fill(&crown.edge(0, -2), blue(5));
        canvas.fill(&crown.edge(0, -1), blue(6));
        for (reach, height) in DROPS {
            let (x, y) = (
                MIDDLE + (reach * time) as i32,
                SURFACE - (height * arc) as i32,
            );
            canvas.fill(&disc(x, y, 1), blue(5));
            canvas.set(x - 1, y - 1, blue(6));
        }
        canvas
    })
}
