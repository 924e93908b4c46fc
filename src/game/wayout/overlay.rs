//! What Wayout draws over the whole view: tints, waves, the fire's glow and the streaks of a sprint.
//! Positions are in canvas units.

use std::f32::consts::TAU;

use glam::Vec2;

use super::state::{Harm, State};
use super::view::{View, finale, heat, tension};
use crate::art::SpriteLibrary;
use crate::game::{Accessibility, Outcome};
use crate::scene::{
    CANVAS, Colour, Interpolated, Quad, Rect, SpriteWriter, WINDOW_HALF_EXTENT, colour,
};

/// How long the flash at an exit takes to fade out, and the screen to darken after a loss.
const FADE_SECONDS: f32 = 0.9;
const DEEP_WATER: Colour = colour::rgb(0x0c4a54);
const FLAME: Colour = colour::rgb(0xe8541c);
const FOAM: Colour = colour::rgb(0x9ce8dc);
/// The fraction of the view that the flood's waves cover when the time is up.
const WAVE_COVER: f32 = 0.42;
/// The width of the strips that a wave is drawn in.
const WAVE_STRIP: f32 = 4.0;
/// The centres of the fire's glows, round the bottom of the view, as fractions of the canvas.
const GLOWS: [[f32; 2]; 5] = [
    [-0.05, 0.55],
    [0.1, 1.05],
    [0.5, 1.2],
    [0.9, 1.05],
    [1.05, 0.55],
];
/// The number of a sprint's streaks, and how often each crosses the view in a second.
const STREAKS: u32 = 14;
const STREAK_RATE: f32 = 2.6;

/// Draws the overlay. `pulse` is 1 at a heartbeat. Returns its tint, if any, for the terminal.
pub fn draw(
    writer: &mut SpriteWriter,
    state: &State,
    view: &View,
    pulse: f32,
    accessibility: Accessibility,
) -> Option<Colour> {
    let tint = tint(state, view, pulse, accessibility);
    if let Some(tint) = tint {
        writer.fill_window(tint);
    }
    if let Some((nearness, _)) = heat(state).filter(|_| state.outcome != Outcome::Won) {
        for centre in GLOWS {
            let anchor = Interpolated::stationary(CANVAS * Vec2::from(centre));
            writer.glow(anchor, colour::faded(FLAME, 0.6 * nearness.powi(3)), 6.0);
        }
    }
    draw_waves(writer, state, view);
    if view.sprint > 0.0 && accessibility.dizziness {
        draw_streaks(writer, view);
    }
    tint
}

/// The colour over the whole view: red as time runs out, that of a hazard that hurts or has won, and
/// yellow at an exit.
fn tint(state: &State, view: &View, pulse: f32, accessibility: Accessibility) -> Option<Colour> {
    let fade_progress = (view.clock.since(view.ended_at) / FADE_SECONDS).min(1.0);
    let hazards = state.course.rules.hazards;
    let (tint, opacity) = match state.outcome {
        Outcome::Lost if hazards.flood => (DEEP_WATER, 0.6 * fade_progress),
        Outcome::Lost if hazards.fire => (FLAME, 0.4 * fade_progress),
        Outcome::Lost => (colour::NIGHT, 0.7 * fade_progress),
        // The flash hides the exit's disappearance, and the cut to the next maze.
        _ if fade_progress < 1.0 && accessibility.flashes => {
            (colour::LEMON, 0.6 * (1.0 - fade_progress))
        }
        Outcome::Won => return None,
        _ if view.hurt > 0.0 && view.harm == Some(Harm::Drowning) => (DEEP_WATER, 0.65 * view.hurt),
        _ if view.hurt > 0.0 => (FLAME, 0.18 * view.hurt),
        // A hazard shows the danger itself, which a strong tint would wash out.
        _ if hazards.any() => (colour::CORAL, tension(state) * 0.09 * pulse),
        _ => (colour::CORAL, tension(state) * (0.12 + 0.12 * pulse)),
    };
    (opacity > 0.0).then(|| colour::faded(tint, opacity))
}

/// Draws the water that climbs over a swimmer's eyes in the finale, and over the whole view after a
/// loss.
fn draw_waves(writer: &mut SpriteWriter, state: &State, view: &View) {
    let wetness = (state.water_depth() / state.tuning.flood.float_depth).clamp(0.0, 1.0);
    let cover = match state.outcome {
        Outcome::Unfinished => WAVE_COVER * finale(state),
        Outcome::Lost => WAVE_COVER + (view.clock.since(view.ended_at) / FADE_SECONDS).min(1.0),
        Outcome::Won => 0.0,
    } * wetness;
    if cover == 0.0 {
        return;
    }
    let (seconds, level) = (view.clock.seconds(), CANVAS.y * (1.0 - cover) + 12.0);
    let strips = (WINDOW_HALF_EXTENT.x / WAVE_STRIP) as i32;
    for x in (-strips..strips).map(|strip| CANVAS.x / 2.0 + strip as f32 * WAVE_STRIP) {
        let swell = 8.0 * (x / 70.0 + 2.6 * seconds).sin() + 3.5 * (x / 23.0 - 4.1 * seconds).sin();
        let top = (level + swell).round();
        writer.fill(
            Rect::new(x, top, WAVE_STRIP, 2.0 * WINDOW_HALF_EXTENT.y),
            colour::faded(DEEP_WATER, 0.6),
        );
        writer.fill(Rect::new(x, top, WAVE_STRIP, 2.0), colour::faded(FOAM, 0.7));
    }
}

/// Draws faint lines that fly outwards at the edges of the view.
fn draw_streaks(writer: &mut SpriteWriter, view: &View) {
    for index in (0..STREAKS).map(|index| index as f32) {
        let time = view.clock.seconds() * STREAK_RATE + index * 0.37;
        // The golden ratio spreads the streaks evenly, and moves each with every crossing.
        let angle = (index + time.floor() * STREAKS as f32) * 0.618_034 % 1.0 * TAU;
        let direction = (Vec2::from_angle(angle) * CANVAS).normalize();
        let start = CANVAS / 2.0 + Vec2::from_angle(angle) * CANVAS * (0.36 + 0.3 * time.fract());
        let line = Quad::new(SpriteLibrary::SOLID, start).scaled(Vec2::new(46.0, 0.8));
        let tint = colour::faded(colour::WHITE, 0.4 * view.sprint * time.fract());
        writer.put(line.rotated(direction.to_angle()).tinted(tint));
    }
}
