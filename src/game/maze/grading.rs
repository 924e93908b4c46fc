//! Builds the Maze's first-person scene for one frame, with its colour grading and fog: the grey
//! world, night vision, poison, the after-life, and the party that celebrates a win.

use glam::Vec3;

use super::greyscale::grey;
use super::paint_view;
use super::state::State;
use super::view::{View, VisionMode};
use crate::game::{Accessibility, TICK, TICK_SECONDS};
use crate::level::{Fog, MazeStyle};
use crate::scene::{ColourGrade, FirstPersonScene, SurfaceClass, Tone, Tones};

/// After a win, colour spreads outwards from the player. It starts at this radius, in cells.
const SWEEP_START_RADIUS: f32 = 1.0;
/// How long the colour takes to spread past the horizon.
pub const SWEEP_SECONDS: f32 = 3.0;
/// Hue cycles per second in the sky after a win. Each channel peaks once per cycle, which keeps the
/// sky well under the limit of three flashes per second.
const PARTY_RATE: f32 = 0.3;
/// The opacity of those hues, from 0 to 1.
const PARTY_STRENGTH: f32 = 0.85;
/// How fast the camera pans after a win, in degrees per second.
const PARTY_DRIFT: f64 = 14.0;
/// The amplitude of the screen's sway after poison, as a fraction of its height.
const POISON_SWAY: f32 = 0.035;
/// The amplitude of the sway throughout an `L 2` level.
const LEVEL_SWAY: f32 = 0.014;
/// The amplitude of the sway in the after-life.
const GHOST_SWAY: f32 = 0.003;
/// Sway cycles per second.
const SWAY_RATE: f64 = 0.55;

/// Shorthand for a [`Tone`], with `lift` as 0xRRGGBB.
const fn tone(saturation: f32, gain: [f32; 3], lift: u32) -> Tone {
    let [_, red, green, blue] = lift.to_be_bytes();
    Tone {
        saturation,
        gain: Vec3::from_array(gain),
        lift: Vec3::new(
            red as f32 / 255.0,
            green as f32 / 255.0,
            blue as f32 / 255.0,
        ),
    }
}

/// Night vision. Each kind of surface has its own lift, so that it is visible however dark a mod
/// has made it. The order is that of [`Tones`]: walls facing north, south, west and east, secret
/// doors, doors and sprites, floor, ceiling.
const NIGHT_VISION_TONES: Tones = {
    const WALL: [f32; 3] = [0.42, 1.0, 0.36];
    [
        tone(0.0, WALL, 0x062a06),
        tone(0.0, WALL, 0x042004),
        tone(0.0, WALL, 0x031803),
        tone(0.0, WALL, 0x021202),
        tone(0.0, [0.9, 0.6, 0.8], 0x7be612),
        tone(0.75, [0.9, 1.35, 0.9], 0x001400),
        tone(0.0, [0.2, 0.62, 0.2], 0x010701),
        tone(0.0, [0.1, 0.4, 0.14], 0x001400),
    ]
};

/// Debug colours: a flat colour for each kind of surface, in the same order. Doors and sprites are
/// unchanged.
const DEBUG_TONES: Tones = {
    const FLAT: [f32; 3] = [0.0; 3];
    [
        tone(0.0, FLAT, 0xed6f31),
        tone(0.0, FLAT, 0x408f8a),
        tone(0.0, FLAT, 0xf4b43c),
        tone(0.0, FLAT, 0xe24263),
        tone(0.0, FLAT, 0xd83859),
        Tone::IDENTITY,
        tone(0.0, FLAT, 0x3c154f),
        tone(0.0, FLAT, 0x3c154f),
    ]
};

/// The after-life: a pale blue negative, in which only doors and sprites keep their colours.
const GHOST_TONES: Tones = {
    let mut tones = [tone(0.0, [-0.85, -0.8, -0.55], 0x9cc8e6); 8];
    tones[SurfaceClass::DoorOrSprite as usize] = tone(0.8, [0.9, 1.0, 1.1], 0x0a1424);
    tones
};

/// A green cast after poison.
const POISON_TONES: Tones = [tone(0.7, [0.85, 1.05, 0.6], 0x0a1400); 8];

/// Describes the 3D view to draw now.
pub fn scene(state: &State, view: &View, accessibility: Accessibility) -> FirstPersonScene {
    let seconds_since_win = view.seconds_since_win();
    let grey = view
        .grey_map
        .as_ref()
        .filter(|_| seconds_since_win.is_none());
    let map = grey
        .or(view.paint.as_ref().map(|paint| &paint.map))
        .unwrap_or(&state.map);
    let mut eye = state.walker.pose;
    if let Some(seconds) = seconds_since_win.filter(|_| accessibility.dizziness) {
        let drift = |seconds: f32| PARTY_DRIFT * f64::from(seconds * seconds / (seconds + 2.0));
        eye.previous.heading += drift((seconds - TICK).max(0.0));
        eye.present.heading += drift(seconds);
    }
    let mut billboards = view.billboards.clone();
    paint_view::hide_plant_underfoot(state, &mut billboards);
    let grade = colour_grade(state, view, seconds_since_win, accessibility);
    FirstPersonScene {
        doors: state.doors.open_doors().collect(),
        fog: Some(fog(state, view, seconds_since_win)),
        grade: (state.level.style.is_some() || grade != ColourGrade::IDENTITY).then_some(grade),
        flicker: accessibility.flashes,
        paint: (state.painting.as_ref())
            .map_or_else(Default::default, |painting| painting.canvas.paint.clone()),
        sprite_near_plane: match state.painting {
            Some(_) => FirstPersonScene::WIDE_SPRITE_NEAR_PLANE,
            None => FirstPersonScene::SPRITE_NEAR_PLANE,
        },
        ..FirstPersonScene::new(map, billboards, eye, view.clock.ticks())
    }
}

/// Blends the active colour effects. `seconds_since_win` is `None` until the crystal is reached.
fn colour_grade(
    state: &State,
    view: &View,
    seconds_since_win: Option<f32>,
    accessibility: Accessibility,
) -> ColourGrade {
    let fades = &view.fades;
    let mut grade = ColourGrade::IDENTITY;
    for (tones, weight) in [
        (POISON_TONES, fades.poison),
        (GHOST_TONES, fades.ghost),
        (NIGHT_VISION_TONES, fades.night),
    ] {
        grade.tones = std::array::from_fn(|part| grade.tones[part].lerp(tones[part], weight));
    }
    if view.vision == VisionMode::DebugColours {
        grade.tones = DEBUG_TONES;
    }
    let is_dizzy_level = state.level.style == Some(MazeStyle::Dizzy);
    let sway = (POISON_SWAY * fades.poison)
        .max(GHOST_SWAY * fades.ghost)
        .max(if is_dizzy_level { LEVEL_SWAY } else { 0.0 });
    if accessibility.dizziness && sway > 0.0 {
        grade.sway = sway;
        grade.sway_phase = (view.clock.ticks() as f64 * TICK_SECONDS * SWAY_RATE).fract() as f32;
    }
    if let Some(seconds) = seconds_since_win {
        grade.rainbow = PARTY_STRENGTH * seconds.min(1.0);
        grade.rainbow_phase = if accessibility.flashes {
            (seconds * PARTY_RATE).fract()
        } else {
            0.0
        };
        if view.grey_map.is_some() {
            // The radius grows exponentially, so that in perspective its speed looks constant.
            let growth = 1.25 * ColourGrade::MAX_DISTANCE / SWEEP_START_RADIUS;
            let reach = SWEEP_START_RADIUS * libm::powf(growth, seconds / SWEEP_SECONDS);
            grade.colour_radius = grade.colour_radius.min(reach);
        }
    }
    grade
}

/// The grey world's dark fog blends into the level's own after a win, or in a painted level as the sky
/// gets its colour. Night vision removes all fog.
fn fog(state: &State, view: &View, seconds_since_win: Option<f32>) -> Fog {
    let level_fog = state.level.map.fog;
    let (grey_fog, progress) = match &state.painting {
        Some(painting) => (
            Fog {
                colour: grey(level_fog.colour, 1.0),
                ..level_fog
            },
            f32::from(painting.canvas.paint.sky) / 255.0,
        ),
        None => (
            view.grey_map.as_ref().map_or(level_fog, |grey| grey.fog),
            (seconds_since_win.unwrap_or(0.0) / SWEEP_SECONDS).min(1.0),
        ),
    };
    let blend = |from: f32, to: f32| from + (to - from) * progress;
    let density =
        blend(grey_fog.distance.recip(), level_fog.distance.recip()) * (1.0 - view.fades.night);
    Fog {
        colour: [0, 1, 2]
            .map(|n| blend(grey_fog.colour[n].into(), level_fog.colour[n].into()) as u8),
        distance: density.recip(),
    }
}
