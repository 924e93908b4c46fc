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
pub const MOONLIGHT: Colour = rgb(0x8892d0);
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
/// The sun's place behind the peaks before it rises, and when it is up.
const SUN_PATH: [Vec2; 2] = [Vec2::new(255.0, 56.0), Vec2::new(265.0, 17.0)];

/// How the scenery looks at one moment.
pub struct Landscape {
    pub field: Rect,
    /// The name of the field's sprite.
    pub ground: &'static str,
    /// The light on the ground and the mountains.
    pub tint: Colour,
    pub ground_tint: Colour,
    pub prop_tint: Colour,
    /// From 0 for the night sky to 1 for that of dusk or dawn.
    pub daylight: f32,
    /// The moon's position, if it is out.
    pub moon: Option<Vec2>,
    /// From 0, with no sun, to 1 when the sun has cleared the peaks.
    pub sunrise: f32,
}

impl Landscape {
    /// The scenery of Classic or of Owl Night.
    pub fn of(rules: &Rules) -> Self {
        let is_wide = rules.columns > Rules::CLASSIC.columns;
        let dusk = Self {
            field: rules.field(),
            ground: if is_wide {
                "clearing-wide"
            } else {
                "clearing-small"
            },
            tint: colour::NO_TINT,
            ground_tint: colour::NO_TINT,
            prop_tint: DUSK_PROP_TINT,
            daylight: 1.0,
            moon: None,
            sunrise: 0.0,
        };
        match rules.night {
            None => dusk,
            Some(_) => Self {
                tint: MOONLIGHT,
                ground_tint: MOONLIGHT,
                prop_tint: MOONLIGHT,
                daylight: 0.0,
                moon: Some(Vec2::new(470.0, 15.0)),
                ..dusk
            },
        }
    }
}

/// Returns the colour that is `fraction` (0 to 1) of the way from `from` to `to`.
pub fn mixed(from: Colour, to: Colour, fraction: f32) -> Colour {
    std::array::from_fn(|channel| {
        let (from, to) = (f32::from(from[channel]), f32::from(to[channel]));
        (from + (to - from) * fraction).round() as u8
    })
}

/// Adds the sky, mountains, ground and props to `scene`. `seconds` is the animation time.
pub fn draw(scene: &mut SpriteScene, landscape: &Landscape, seconds: f32) {
    let &Landscape {
        field,
        tint,
        daylight,
        sunrise,
        ..
    } = landscape;
    let still = |y| Interpolated::stationary(Vec2::Y * y);
    let mut writer = scene.on(layer::SKY);
    writer.layer.parallax = 0.1;
    if daylight < 1.0 {
        writer.tile_row("sky-night", still(56.0), colour::NO_TINT);
    }
    if daylight > 0.0 {
        writer.tile_row(
            "sky-dusk",
            still(56.0),
            colour::faded(colour::NO_TINT, daylight),
        );
    }
    if let Some(at) = landscape.moon {
        writer.put(
            writer
                .sprite("moon", at)
                .tinted(colour::faded(colour::NO_TINT, 1.0 - sunrise)),
        );
    }
    if sunrise > 0.0 {
        let at = SUN_PATH[0].lerp(SUN_PATH[1], sunrise * (2.0 - sunrise));
        writer.glow(
            Interpolated::stationary(at),
            colour::faded(colour::AMBER, 0.7 * sunrise),
            3.0,
        );
        writer.put(writer.sprite("sun", at));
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
    let clearing = writer.sprite(landscape.ground, FIELD_CENTRE);
    let scale = (field.size() + 2.0 * CELL) / writer.art.size(clearing.frame);
    writer.put(clearing.scaled(scale).tinted(landscape.ground_tint));
    draw_props(&mut writer, field, landscape.prop_tint);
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
