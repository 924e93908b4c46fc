//! The Andes: around the clearing, and as the backdrop of the menus.

use std::sync::Arc;

use glam::Vec2;

use super::layer;
use super::tuning::{CELL, MIDDLE, Rules};
use crate::game::TICK;
use crate::level::Art;
use crate::scene::colour::{self, rgb};
use crate::scene::{Brush, CANVAS, Colour, Moving, Quad, Rect, Stage};

/// Where the land meets the hills.
const HORIZON: f32 = 44.0;
const MOONLIGHT: Colour = rgb(0x8892d0);
/// In texels a second.
const WIND: f32 = 3.0;
/// The land beside the field is a little darker than the field's own stones.
const SHADE: Colour = rgb(0xd0cce0);
/// Each a frame of `props` and where it stands, from the middle of the field's top edge. They are
/// listed from the back to the front, and come again every `GARDEN` texels further out.
const PROPS: [(usize, f32, f32); 18] = [
    (4, -288.0, 34.0),
    (1, 296.0, 58.0),
    (0, -216.0, 72.0),
    (5, 222.0, 44.0),
    (7, -284.0, 84.0),
    (6, 204.0, 96.0),
    (1, -296.0, 168.0),
    (2, -212.0, 134.0),
    (0, 262.0, 160.0),
    (7, 204.0, 176.0),
    (5, -232.0, 186.0),
    (4, 296.0, 206.0),
    (6, -204.0, 236.0),
    (3, 222.0, 244.0),
    (3, -282.0, 246.0),
    (7, -236.0, 276.0),
    (2, 290.0, 272.0),
    (6, -310.0, 284.0),
];
const GARDEN: f32 = 150.0;
const GARDENS: u32 = 7;
/// How near the field a prop may stand.
const PROP_MARGIN: f32 = 40.0;

pub fn draw(stage: &mut Stage, rules: &Rules, seconds: f32) {
    let (sky, light) = match rules.night {
        None => ("sky-dusk", colour::PLAIN),
        Some(_) => ("sky-night", MOONLIGHT),
    };
    let still = |y| Moving::resting(Vec2::Y * y);
    let mut brush = stage.on(layer::SKY);
    brush.layer.parallax = 0.1;
    brush.band(sky, still(56.0), colour::PLAIN);
    if rules.night.is_some() {
        brush.put(brush.sprite("moon", Vec2::new(470.0, 15.0)));
    }
    brush.band("clouds", drifting(-16.0, WIND, seconds), light);
    for (layer, name, top, parallax) in [
        (layer::PEAKS, "peaks", 2.0, 0.3),
        (layer::HILLS, "hills", 20.0, 0.6),
    ] {
        let mut brush = stage.on(layer);
        brush.layer.parallax = parallax;
        brush.band(name, still(top), light);
    }

    let mut brush = stage.on(layer::GROUND);
    brush.carpet("scrub", HORIZON, light);
    brush.band("ridge", still(HORIZON + 2.0), light);
    let field = rules.field();
    let is_wide = rules.columns > Rules::CLASSIC.columns;
    let clearing = brush.sprite(
        if is_wide {
            "clearing-wide"
        } else {
            "clearing-small"
        },
        MIDDLE,
    );
    let fit = (field.size() + 2.0 * CELL) / brush.art.size(clearing.frame);
    brush.put(clearing.scaled(fit).tinted(light));
    props(
        &mut brush,
        field,
        if rules.night.is_some() { light } else { SHADE },
    );
}

fn props(brush: &mut Brush, field: Rect, light: Colour) {
    for garden in 0..GARDENS {
        // The two sides change places each time, so that the repeats are not seen as such.
        let side = if garden % 2 == 0 { 1.0 } else { -1.0 };
        for (prop, x, y) in PROPS {
            let x = side * (x + x.signum() * GARDEN * garden as f32);
            let at = Vec2::new(MIDDLE.x + x, field.min.y + y);
            if field.distance_to(at) > PROP_MARGIN {
                brush.put(Quad::new(brush.art.frame("props", prop), at).tinted(light));
            }
        }
    }
}

/// Mountains by night, passing slowly.
pub fn menu_backdrop(art: &Arc<Art>, seconds: f32) -> Stage {
    let mut stage = Stage::new(art);
    let mut brush = stage.on(layer::SKY);
    brush.band(
        "sky-night",
        drifting(CANVAS.y, 0.5 * WIND, seconds),
        colour::PLAIN,
    );
    brush.put(brush.sprite("moon", Vec2::new(586.0, 26.0)));
    brush.band("clouds", drifting(130.0, 4.0 * WIND, seconds), MOONLIGHT);
    brush.band("peaks", drifting(170.0, 2.0 * WIND, seconds), MOONLIGHT);
    brush.band("hills", drifting(240.0, 5.0 * WIND, seconds), colour::PLAIN);
    stage
}

/// A point at height `y` that has been moving left at `speed` for `seconds`.
fn drifting(y: f32, speed: f32, seconds: f32) -> Moving<Vec2> {
    let present = Vec2::new(-(speed * seconds) % CANVAS.x, y);
    let previous = present + Vec2::X * speed * TICK;
    Moving { previous, present }
}
