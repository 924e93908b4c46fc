//! Draws a night's landscape and field, with its boulders, thickets, snowdrifts or geysers. Lengths
//! are in texels.

use std::f32::consts::PI;

use glam::Vec2;

use super::sprites::DepthSorted;
use super::state::State;
use super::terrain::{Field, GeyserPhase};
use super::tuning::FIELD;
use super::view::View;
use super::weather::Weather;
use crate::game::forage::landscape::{self, Landscape, MOONLIGHT, mixed};
use crate::game::forage::layer;
use crate::game::ticks;
use crate::scene::colour::{self, rgb};
use crate::scene::{CANVAS, Colour, Interpolated, Quad, SpriteScene, SpriteWriter};

const STORM_LIGHT: Colour = rgb(0x6874ac);
const DAWN_LIGHT: Colour = rgb(0xffeadc);
/// The features are lit more brightly than the ground, since they matter to play.
const FEATURE_LIGHT: Colour = rgb(0xc4ccf0);
/// The paving and the ice are shaded, so that what is on them stands out.
const GROUND_SHADE: Colour = rgb(0x585c94);
/// A cold light on the grass keeps its ears from looking like almonds.
const GRASS_LIGHT: Colour = rgb(0x90c0f0);
/// The radii that the features' sprites are drawn for.
const BOULDER_RADIUS: f32 = 21.0;
const THICKET_RADIUS: f32 = 44.0;
const DRIFT_RADIUS: f32 = 30.0;
const GEYSER_RADIUS: f32 = 26.0;
/// The clumps of grass in one thicket. They lie on a spiral, this many radians apart.
const CLUMPS: u8 = 26;
const GOLDEN_ANGLE: f32 = 2.399_963;
/// Grass within this distance of the chinchilla leans away from it.
const PARTING: f32 = 28.0;
/// Grass is opaque from this distance to a fox or a snake, and fades to `THINNED_OPACITY` over it.
const THINNING: f32 = 36.0;
const THINNED_OPACITY: f32 = 0.2;

/// Draws the scenery and the ground, and adds what stands on it to `standing`.
pub fn draw(scene: &mut SpriteScene, standing: &mut DepthSorted, state: &State, view: &View) {
    let (terrain, seconds) = (&state.night.terrain, view.clock.seconds());
    landscape::draw(scene, &tonight(state, view), seconds);
    let mut ground = scene.on(layer::GROUND);
    let feature = |ground: &SpriteWriter, sprite, frame, at, radius: f32| {
        let quad = Quad::new(ground.art.frame(sprite, frame), at);
        (quad.scaled(Vec2::splat(terrain.radius / radius))).tinted(FEATURE_LIGHT)
    };
    for (number, &at) in terrain.features.iter().enumerate() {
        match terrain.field {
            Field::Boulders => {
                let boulder = feature(&ground, "boulder", number % 3, at, BOULDER_RADIUS);
                standing.put(at.y + terrain.radius / 2.0, boulder.tinted(colour::NO_TINT));
            }
            Field::Pampas => {
                ground.put(feature(&ground, "thicket", 0, at, THICKET_RADIUS).tinted(MOONLIGHT));
                draw_grass(&ground, standing, state, at, seconds);
            }
            Field::Tarn => {
                let drift = feature(&ground, "snowdrift", 0, at, DRIFT_RADIUS);
                ground.put(drift.flipped(number % 2 == 1).tinted(rgb(0xa0a8dc)));
            }
            Field::Geysers => ground.put(feature(&ground, "geyser", 0, at, GEYSER_RADIUS)),
            Field::Clearing => {}
        }
    }
    let geysers = terrain.geysers(&state.rules.terrain, state.night.elapsed);
    for (at, phase) in geysers.filter(|_| state.is_foraging()) {
        let scale = terrain.radius / GEYSER_RADIUS;
        draw_geyser(&mut ground, standing, (at, scale), phase, seconds);
    }
}

/// Describes the scenery. The moon crosses the sky as the night passes.
fn tonight(state: &State, view: &View) -> Landscape {
    let night = &state.night;
    let progress = night.elapsed as f32 / ticks(state.plan().seconds) as f32;
    let moon = Vec2::new(
        CANVAS.x * (0.12 + 0.76 * progress),
        40.0 - 28.0 * libm::sinf(PI * (0.1 + 0.9 * progress)).max(0.0).sqrt(),
    );
    let is_stormy = night.sky.weather == Weather::Storm;
    let light = if is_stormy { STORM_LIGHT } else { MOONLIGHT };
    let shade = match night.terrain.field {
        Field::Boulders | Field::Tarn => 0.65,
        _ => 0.0,
    };
    let tint = mixed(light, DAWN_LIGHT, view.daylight(state));
    Landscape {
        field: FIELD,
        ground: match night.terrain.field {
            Field::Clearing => "clearing-wide",
            Field::Boulders => "field-ruins",
            Field::Pampas => "field-pampas",
            Field::Tarn => "field-tarn",
            Field::Geysers => "field-geysers",
        },
        tint,
        ground_tint: mixed(tint, GROUND_SHADE, shade),
        prop_tint: tint,
        daylight: view.daylight(state),
        moon: Some(moon),
        sunrise: view.sunrise(state),
    }
}

/// Adds the clumps of the thicket at `centre`. They sway, bend in a gust and part for the chinchilla.
/// They never hide a hunter.
fn draw_grass(
    writer: &SpriteWriter,
    standing: &mut DepthSorted,
    state: &State,
    centre: Vec2,
    seconds: f32,
) {
    let wind = state.night.sky.wind(&state.rules.weather).x;
    for number in 0..CLUMPS {
        let (sin, cos) = libm::sincosf(centre.x + GOLDEN_ANGLE * f32::from(number));
        let out = ((f32::from(number) + 0.5) / f32::from(CLUMPS)).sqrt();
        let at = (centre + Vec2::new(cos, sin) * out * (state.night.terrain.radius - 6.0)).round();
        let from_hero = at - state.hero_at();
        let is_parted = from_hero.length() < PARTING;
        let lean = if is_parted {
            from_hero.x.signum()
        } else {
            0.8 * libm::sinf(1.7 * seconds - 0.04 * at.x + 0.02 * at.y) + wind / 60.0
        };
        let frame = writer
            .art
            .frame("tall-grass", (lean.round().clamp(-1.0, 1.0) + 1.0) as usize);
        let from_hunter = state.night.hunters.distance_to(at - Vec2::Y * 8.0);
        let opacity = (from_hunter / THINNING).powi(2).clamp(THINNED_OPACITY, 1.0);
        let clump =
            Quad::new(frame, at + Vec2::Y * 8.0).tinted(colour::faded(GRASS_LIGHT, opacity));
        let bend = if is_parted { 0.4 * lean } else { 0.0 };
        standing.put(at.y + 8.0, clump.rotated(bend));
    }
}

fn draw_geyser(
    ground: &mut SpriteWriter,
    standing: &mut DepthSorted,
    (at, scale): (Vec2, f32),
    phase: GeyserPhase,
    seconds: f32,
) {
    let heat = match phase {
        GeyserPhase::Still => return,
        GeyserPhase::Bubbling(progress) => progress,
        GeyserPhase::Erupting(progress) => {
            // The jet shoots up, stands, and then thins away.
            let size = Vec2::new((4.0 - 4.0 * progress).min(1.0), (8.0 * progress).min(1.0));
            let plume = Quad::new(ground.art.looping_frame("plume", "gush", seconds), at);
            let tint = colour::faded(colour::NO_TINT, 0.85 * size.x);
            standing.put(at.y, plume.scaled(size).tinted(tint));
            1.0 - progress
        }
    };
    let boil = Quad::new(ground.art.looping_frame("geyser", "boil", seconds), at);
    ground.put(boil.scaled(Vec2::splat(scale)));
    let light = colour::faded(colour::MINT, 0.5 * heat);
    ground.glow(Interpolated::stationary(at), light, 1.2 + heat);
}
