//! The Platformer's HUD: hearts, coins left, the gem, steps, time, switches' timers, the angler's
//! health, and an arrow to an off-screen goal. Lengths are in canvas units.

use glam::Vec2;

use super::state::State;
use super::view::View;
use super::{TILE_TEXELS, cell_centre};
use crate::game::{Accessibility, Outcome, TICK, draw_damage_flash, format_clock};
use crate::level::ber::GATE_GROUPS;
use crate::scene::{CANVAS, Colour, Quad, Rect, SpriteScene, TextStyle, colour};

const BACKGROUND_LAYER: u8 = 0;
const TEXT_LAYER: u8 = 1;

/// The y coordinate that the row of counters is centred on.
const ROW_Y: f32 = 16.0;
const PLATE_HEIGHT: f32 = 22.0;
/// Gap between the counters and the sides of the canvas.
const MARGIN: f32 = 6.0;
const ICON_SIZE: f32 = 18.0;
const BOSS_BAR: Rect = Rect::new(240.0, 13.0, 160.0, 6.0);
/// The height of a timer's plate, and the width that each takes up.
const TIMER_PLATE: Rect = Rect::new(0.0, 326.0, 72.0, 28.0);
/// The goal arrow stays inside this rectangle.
const ARROW_BOUNDS: Rect = Rect::new(14.0, 42.0, 612.0, 304.0);

/// Adds the HUD to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View, accessibility: Accessibility) {
    draw_damage_flash(
        &mut scene.on(BACKGROUND_LAYER),
        view.clock.since(view.hurt_at),
        accessibility,
    );
    let width = ICON_SIZE * f32::from(state.tuning.hearts) + 6.0;
    draw_plate(scene, MARGIN, width);
    for number in 0..state.tuning.hearts {
        let frame = scene
            .art
            .frame("heart", usize::from(number >= state.hearts));
        let at = Vec2::new(MARGIN + 3.0 + ICON_SIZE * (f32::from(number) + 0.5), ROW_Y);
        scene.on(TEXT_LAYER).put(Quad::new(frame, at));
    }
    let coins = match state.coins_left {
        0 if state.is_chest_open() => ("Open!".into(), colour::MINT),
        left if view.clock.since(view.coin_at) < 0.12 => (format!("{left} left"), colour::WHITE),
        left => (format!("{left} left"), colour::LEMON),
    };
    let mut left = MARGIN + width + 4.0;
    if let Some(is_found) = state.has_gem() {
        draw_plate(scene, left, PLATE_HEIGHT);
        let frame = scene.art.frame("gem-icon", is_found.into());
        let at = Vec2::new(left + PLATE_HEIGHT / 2.0, ROW_Y);
        scene.on(TEXT_LAYER).put(Quad::new(frame, at));
        left += PLATE_HEIGHT + 4.0;
    }
    draw_counter(scene, ("coin", coins), |_| left);
    draw_timers(scene, state);
    if let Some(angler) = state.fight() {
        let health = f32::from(angler.health) / f32::from(state.tuning.pieces.angler.health);
        (scene.on(TEXT_LAYER)).progress_bar(BOSS_BAR, health, colour::CORAL);
    }
    let time = (format_clock(state.seconds()), colour::WHITE);
    let left = draw_counter(scene, ("clock", time), |width| CANVAS.x - MARGIN - width);
    let steps = (state.steps().to_string(), colour::CREAM);
    draw_counter(scene, ("footprints", steps), |width| left - 4.0 - width);
    if state.outcome == Outcome::Unfinished {
        draw_goal_arrow(scene, state, view);
    }
}

/// Draws the emblem and the seconds left of each group that a timed switch holds on, along the bottom.
fn draw_timers(scene: &mut SpriteScene, state: &State) {
    let timer = |group| Some((group, state.mechanisms.ticks_left(group, state.ticks)?));
    let timers = Vec::from_iter((0..GATE_GROUPS as u8).filter_map(timer));
    let mut left = (CANVAS.x - timers.len() as f32 * TIMER_PLATE.size().x) / 2.0;
    for (group, ticks) in timers {
        let plate = Rect::new(
            left + 2.0,
            TIMER_PLATE.min.y,
            TIMER_PLATE.size().x - 4.0,
            TIMER_PLATE.size().y,
        );
        scene.on(BACKGROUND_LAYER).plate(plate);
        let emblem = scene.art.frame("sluice", 4 * usize::from(group));
        let seconds = ticks as f32 * TICK;
        let tint = if seconds < 2.0 {
            colour::CORAL
        } else {
            colour::WHITE
        };
        let mut writer = scene.on(TEXT_LAYER);
        writer.put(Quad::new(emblem, plate.left() + Vec2::X * 14.0));
        let style = TextStyle::BOLD.coloured(tint);
        writer.text(
            &format!("{seconds:.1}"),
            plate.left() + Vec2::X * 31.0,
            style,
        );
        left += TIMER_PLATE.size().x;
    }
}

/// Draws the background of one counter.
fn draw_plate(scene: &mut SpriteScene, left: f32, width: f32) {
    (scene.on(BACKGROUND_LAYER)).plate(Rect::new(
        left,
        ROW_Y - PLATE_HEIGHT / 2.0,
        width,
        PLATE_HEIGHT,
    ));
}

/// Draws an icon and text on a plate, and returns the plate's left edge. `left_for_width` chooses
/// that edge from the plate's width.
fn draw_counter(
    scene: &mut SpriteScene,
    (icon, (text, tint)): (&str, (String, Colour)),
    left_for_width: impl Fn(f32) -> f32,
) -> f32 {
    // Size the plate for the widest digits, so that it does not jitter as the value changes.
    let widest = text.replace(|one: char| one.is_ascii_digit(), "0");
    let width = ICON_SIZE + 13.0 + TextStyle::BOLD.width(&scene.art, &widest).max(16.0);
    let left = left_for_width(width);
    draw_plate(scene, left, width);
    let mut writer = scene.on(TEXT_LAYER);
    writer.put(writer.sprite(icon, Vec2::new(left + 3.0 + ICON_SIZE / 2.0, ROW_Y)));
    writer.text(
        &text,
        Vec2::new(left + ICON_SIZE + 7.0, ROW_Y),
        TextStyle::BOLD.coloured(tint),
    );
    left
}

/// Points at the view's next goal, if that is off screen.
fn draw_goal_arrow(scene: &mut SpriteScene, state: &State, view: &View) {
    let on_canvas =
        |cell| cell_centre(cell) * TILE_TEXELS - view.camera.centre.present + CANVAS / 2.0;
    let is_out_of_sight = |&at: &Vec2| !Rect::new(0.0, 0.0, CANVAS.x, CANVAS.y).contains(at);
    let Some(goal) = view.goal.map(on_canvas).filter(is_out_of_sight) else {
        return;
    };
    let at = goal.clamp(ARROW_BOUNDS.min, ARROW_BOUNDS.max);
    let direction = (goal - at).normalize_or_zero();
    let tint = if state.coins_left == 0 {
        colour::MINT
    } else {
        colour::LEMON
    };
    let mut writer = scene.on(TEXT_LAYER);
    let arrow = writer.sprite(
        "chevron",
        at + direction * 2.0 * libm::sinf(6.0 * view.clock.seconds()),
    );
    writer.put(
        arrow
            .rotated(libm::atan2f(direction.y, direction.x))
            .tinted(tint)
            .shadowed(),
    );
}
