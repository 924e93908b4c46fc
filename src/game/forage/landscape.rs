//! Draws Forage's Andean scenery: around the playing field, and as the backdrop of the menus.
//! Lengths are in texels.

use std::sync::Arc;

use glam::Vec2;

use super::layer;
use super::tuning::{CELL, FIELD_CENTRE, Rules};
use crate::art::SpriteLibrary;
use crate::game::TICK;
use crate::scene::colour::{self, rgb};
use crate::scene::{CANVAS, Colour, Interpolated, Quad, Rect, SpriteScene, SpriteWriter};

/// The y coordinate where the ground meets the hills.
const HORIZON: f32 = 44.0;
const MOONLIGHT: Colour = rgb(0x8892d0);
/// Drift speed of the clouds, in texels per second.
const WIND: f32 = 3.0;
/// At dusk, props are drawn a little darker than the field's own stones.
const DUSK_PROP_TINT: Colour = rgb(0xd0cce0);
/// Each prop's frame in the `props` sheet, and its x and y from the middle of the field's top edge.
/// They are listed from back to front.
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
/// The props repeat outwards at this interval, to fill wide windows.
const PROP_REPEAT_SPACING: f32 = 150.0;
const PROP_REPEATS: u32 = 7;
/// Minimum distance from a prop to the field.
const PROP_MARGIN: f32 = 40.0;

/// Adds the sky, mountains, ground and props to `scene`. `seconds` is the animation time.
pub fn draw(scene: &mut SpriteScene, rules: &Rules, seconds: f32) {
    let (sky, tint) = match rules.night {
        None => ("sky-dusk", colour::NO_TINT),
        Some(_) => ("sky-night", MOONLIGHT),
    };
    let still = |y| Interpolated::stationary(Vec2::Y * y);
    let mut writer = scene.on(layer::SKY);
    writer.layer.parallax = 0.1;
    writer.tile_row(sky, still(56.0), colour::NO_TINT);
    if rules.night.is_some() {
        writer.put(writer.sprite("moon", Vec2::new(470.0, 15.0)));
    }
    writer.tile_row("clouds", drifting(-16.0, WIND, seconds), tint);
    for (layer, name, top, parallax) in [
        (layer::PEAKS, "peaks", 2.0, 0.3),
        (layer::HILLS, "hills", 20.0, 0.6),
    ] {
        let mut writer = scene.on(layer);
        writer.layer.parallax = parallax;
        writer.tile_row(name, still(top), tint);
    }

    let mut writer = scene.on(layer::GROUND);
    writer.tile_below("scrub", HORIZON, tint);
    writer.tile_row("ridge", still(HORIZON + 2.0), tint);
    let field = rules.field();
    let is_wide = rules.columns > Rules::CLASSIC.columns;
    let clearing = writer.sprite(
        if is_wide {
            "clearing-wide"
        } else {
            "clearing-small"
        },
        FIELD_CENTRE,
    );
    let scale = (field.size() + 2.0 * CELL) / writer.art.size(clearing.frame);
    writer.put(clearing.scaled(scale).tinted(tint));
    draw_props(
        &mut writer,
        field,
        if rules.night.is_some() {
            tint
        } else {
            DUSK_PROP_TINT
        },
    );
}

fn draw_props(writer: &mut SpriteWriter, field: Rect, tint: Colour) {
    for repeat in 0..PROP_REPEATS {
        // Mirror every other repeat, to hide the repetition.
        let side = if repeat % 2 == 0 { 1.0 } else { -1.0 };
        for (prop, x, y) in PROPS {
            let x = side * (x + x.signum() * PROP_REPEAT_SPACING * repeat as f32);
            let at = Vec2::new(FIELD_CENTRE.x + x, field.min.y + y);
            if field.distance_to(at) > PROP_MARGIN {
                writer.put(Quad::new(writer.art.frame("props", prop), at).tinted(tint));
            }
        }
    }
}

/// Returns the menus' backdrop at the time `seconds`: mountains at night, scrolling slowly.
pub fn menu_backdrop(art: &Arc<SpriteLibrary>, seconds: f32) -> SpriteScene {
    let mut scene = SpriteScene::new(art);
    let mut writer = scene.on(layer::SKY);
    writer.tile_row(
        "sky-night",
        drifting(CANVAS.y, 0.5 * WIND, seconds),
        colour::NO_TINT,
    );
    writer.put(writer.sprite("moon", Vec2::new(586.0, 26.0)));
    writer.tile_row("clouds", drifting(130.0, 4.0 * WIND, seconds), MOONLIGHT);
    writer.tile_row("peaks", drifting(170.0, 2.0 * WIND, seconds), MOONLIGHT);
    writer.tile_row(
        "hills",
        drifting(240.0, 5.0 * WIND, seconds),
        colour::NO_TINT,
    );
    scene
}

/// Returns a point at height `y` that has moved left at `speed` for `seconds`, wrapping at the
/// canvas's width.
fn drifting(y: f32, speed: f32, seconds: f32) -> Interpolated<Vec2> {
    let present = Vec2::new(-(speed * seconds) % CANVAS.x, y);
    let previous = present + Vec2::X * speed * TICK;
    Interpolated { previous, present }
}
