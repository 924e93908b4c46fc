//! The Andes: around the clearing, and as the backdrop of the menus.

use std::sync::Arc;

use glam::Vec2;

use super::layer;
use super::rules::{CELL, MIDDLE, Rules};
use crate::game::{Random, TICK};
use crate::level::Art;
use crate::scene::colour::{self, rgb};
use crate::scene::{Brush, CANVAS, Colour, Moving, Quad, Rect, Stage};

/// Where the land meets the hills.
const HORIZON: f32 = 44.0;
const MOONLIGHT: Colour = rgb(0x8892d0);
/// In texels a second.
const WIND: f32 = 3.0;
/// The frames of `props`, each as often as it should be seen.
const PROPS: [usize; 14] = [0, 0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7];
/// The land is cut into plots of this size, each with one prop.
const PLOT: Vec2 = Vec2::new(64.0, 58.0);
/// Plots on each side of the middle, and down from the horizon.
const PLOTS: (i32, i32) = (12, 8);
/// How near the field a prop may stand.
const PROP_MARGIN: Vec2 = Vec2::new(38.0, 90.0);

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
    props(&mut brush, field, light);
}

/// The same on every round, from the back to the front.
fn props(brush: &mut Brush, field: Rect, light: Colour) {
    let mut random = Random::new(7);
    for row in 0..PLOTS.1 {
        for column in -PLOTS.0..PLOTS.0 {
            let inside = Vec2::new(random.between(0.2, 0.8), random.between(0.5, 1.0));
            let plot = Vec2::new(column as f32, row as f32);
            let at = (Vec2::new(MIDDLE.x, HORIZON) + (plot + inside) * PLOT).round();
            let prop = random.pick(&PROPS).unwrap_or_default();
            if !field.grown(PROP_MARGIN).contains(at) {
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
