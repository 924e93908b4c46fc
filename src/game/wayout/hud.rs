//! Wayout's HUD: the countdown, the breath and the warnings, over the overlay and beside the minimap.
//! Positions are in canvas units.

use glam::Vec2;

use super::state::{Harm, State};
use super::view::{FINALE_TICKS, View};
use super::{minimap, overlay};
use crate::game::{Accessibility, Outcome, draw_confetti, format_clock};
use crate::scene::{Colour, Rect, SpriteScene, TICKS_PER_SECOND, TextHud, TextStyle, colour};

// The HUD's layers, from back to front.
const OVERLAY_LAYER: u8 = 0;
const PANEL_LAYER: u8 = 1;
pub const CONTENT_LAYER: u8 = 2;

const CLOCK: Rect = Rect::new(540.0, 10.0, 90.0, 52.0);
const BREATH: Rect = Rect::new(270.0, 338.0, 100.0, 4.0);
/// The centre of a warning, and that of the last seconds' large numerals.
const MESSAGE: Vec2 = Vec2::new(320.0, 112.0);
const COUNT: Vec2 = Vec2::new(320.0, 68.0);
/// The length of the terminal's bar of breath, in characters.
const BREATH_CHARACTERS: usize = 6;
/// How long the HUD pulses after a heartbeat.
const PULSE_SECONDS: f32 = 0.35;
/// How long an hourglass's gain, or the number of a new maze, is shown.
const MESSAGE_SECONDS: f32 = 1.6;
/// Seconds of the confetti's fall that are skipped, since the results screen comes soon.
const CONFETTI_HEAD_START: f32 = 3.0;

/// Draws the HUD into `scene`. Returns the same information as text, for the terminal.
pub fn draw(
    scene: &mut SpriteScene,
    state: &State,
    view: &View,
    accessibility: Accessibility,
) -> TextHud {
    let is_playing = state.outcome == Outcome::Unfinished;
    // 1 at a heartbeat, falling to 0.
    let pulse = if accessibility.flashes && state.is_time_short() && is_playing {
        (1.0 - view.clock.since(view.sounds.heartbeat_at) / PULSE_SECONDS).max(0.0)
    } else {
        0.0
    };
    let tint = overlay::draw(
        &mut scene.on(OVERLAY_LAYER),
        state,
        view,
        pulse,
        accessibility,
    );
    view.particles.draw_sprites(&mut scene.on(OVERLAY_LAYER));
    if state.outcome == Outcome::Won {
        draw_confetti(
            &mut scene.on(OVERLAY_LAYER),
            view.clock.since(view.ended_at) + CONFETTI_HEAD_START,
        );
    }
    let minimap = Some(minimap::draw(scene, PANEL_LAYER, state, view));
    let mut lines = draw_clock(scene, state, view, pulse);
    if is_playing {
        lines.extend(draw_breath(scene, state));
        lines.extend(draw_message(scene, state, view));
        draw_count(scene, state, accessibility);
    }
    TextHud {
        tint,
        minimap,
        lines,
    }
}

/// Draws the bar of breath, unless it is full. Returns it as text, if the level has a sprint.
fn draw_breath(scene: &mut SpriteScene, state: &State) -> Option<(String, Colour)> {
    let breath = state.stamina.breath as f32;
    let tint = if state.stamina.is_winded {
        colour::CORAL
    } else {
        colour::SKY
    };
    if breath < 1.0 {
        scene.on(PANEL_LAYER).progress_bar(BREATH, breath, tint);
    }
    if state.stamina.is_winded {
        let style = TextStyle::BOLD.centred();
        scene
            .on(CONTENT_LAYER)
            .text("Out of breath", BREATH.centre() - Vec2::Y * 13.0, style);
    }
    let full = (breath * BREATH_CHARACTERS as f32).round() as usize;
    let bar = "#".repeat(full) + &"·".repeat(BREATH_CHARACTERS - full);
    (state.course.rules.sprint_seconds > 0).then(|| (format!("Breath {bar}"), tint))
}

/// Draws what has just changed the clock, and returns it.
fn draw_message(scene: &mut SpriteScene, state: &State, view: &View) -> Option<(String, Colour)> {
    let (text, tint) = match view.harm.filter(|_| view.hurt > 0.0) {
        _ if view.clock.since(view.bonus_at) < MESSAGE_SECONDS => (
            format!("+{} seconds", state.course.rules.bonus_seconds),
            colour::LEMON,
        ),
        _ if state.endless.is_some() && view.clock.since(view.ended_at) < MESSAGE_SECONDS => {
            (format!("Maze {}", state.exits_found + 1), colour::LEMON)
        }
        Some(Harm::Burning) => ("The fire burns your time!".into(), colour::WHITE),
        Some(Harm::Drowning) => ("No air! Find a higher room.".into(), colour::WHITE),
        None => return None,
    };
    let style = TextStyle::BOLD.scaled(2.0).coloured(tint).centred();
    scene.on(CONTENT_LAYER).text(&text, MESSAGE, style);
    Some((text, tint))
}

/// Counts the last seconds of a level with a hazard in large numerals, each of which fades.
fn draw_count(scene: &mut SpriteScene, state: &State, accessibility: Accessibility) {
    // With no damage the clock stays at its last tick, where a numeral would hide the way.
    if (2..=FINALE_TICKS).contains(&state.ticks_left) && state.course.rules.hazards.any() {
        let freshness = (state.ticks_left.saturating_sub(1) % TICKS_PER_SECOND) as f32
            / TICKS_PER_SECOND as f32;
        // While harm speeds the clock up, fading numerals would flash too often.
        let fades = accessibility.flashes && state.harm().is_none();
        let tint = colour::faded(colour::WHITE, if fades { 0.55 + freshness } else { 1.0 });
        let style = TextStyle::BOLD.scaled(5.0).coloured(tint).centred();
        scene
            .on(CONTENT_LAYER)
            .text(&state.seconds_left().to_string(), COUNT, style);
    }
}

/// Draws the countdown, the level's name and the endless mode's score. Returns them as coloured
/// text for the terminal.
fn draw_clock(
    scene: &mut SpriteScene,
    state: &State,
    view: &View,
    pulse: f32,
) -> Vec<(String, Colour)> {
    let tint = if state.is_time_short() || view.hurt > 0.0 {
        colour::CORAL
    } else {
        colour::WHITE
    };
    let inside = CLOCK.grown(Vec2::splat(-6.0));
    let time_fraction =
        state.ticks_left as f32 / (state.course.measures.seconds * TICKS_PER_SECOND) as f32;
    let bar = Rect::new(inside.min.x, inside.max.y - 3.0, inside.size().x, 3.0);
    let mut writer = scene.on(PANEL_LAYER);
    writer.plate(CLOCK);
    writer.progress_bar(
        bar,
        time_fraction.min(1.0),
        if state.is_time_short() {
            tint
        } else {
            colour::MINT
        },
    );

    let (name, score) = match (state.endless, view.level_number) {
        (Some(_), _) => (
            format!("Maze {}", state.exits_found + 1),
            state.score.to_string(),
        ),
        (None, Some(number)) => (format!("Level {number}"), String::new()),
        (None, None) => ("Time left".into(), String::new()),
    };
    let mut writer = scene.on(CONTENT_LAYER);
    let line = inside.min.y + 3.0;
    writer.text(&name, inside.left().with_y(line), TextStyle::SMALL);
    let style = TextStyle::SMALL.coloured(colour::LEMON).right_aligned();
    writer.text(&score, inside.right().with_y(line), style);
    let time = format_clock(state.seconds_left());
    let style = TextStyle::BOLD
        .scaled(2.0 + 0.3 * pulse)
        .coloured(tint)
        .centred();
    writer.text(&time, CLOCK.centre() + Vec2::Y * 2.0, style);
    vec![(time, tint), (name, colour::CREAM), (score, colour::LEMON)]
}
