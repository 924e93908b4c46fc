//! Forage's HUD: a footer with the score and the time, and in Owl Night the hearts and the streak.
//! Lengths are in canvas units.

use glam::Vec2;

use super::state::State;
use super::tuning::NightRules;
use super::view::{LAST_SECONDS, View};
use crate::game::{Accessibility, draw_damage_flash, ticks};
use crate::scene::{
    CANVAS, Interpolated, Quad, Rect, SpriteScene, SpriteWriter, TICKS_PER_SECOND, TextStyle,
    colour,
};

const BACKGROUND_LAYER: u8 = 0;
const TEXT_LAYER: u8 = 1;

const FOOTER_TOP: f32 = 328.0;
/// The y coordinate that everything in the footer is centred on.
pub const ROW_Y: f32 = 347.0;

/// Adds the HUD to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View, accessibility: Accessibility) {
    let since_hit = view.clock.since(view.hurt_at);
    draw_footer(&mut scene.on(BACKGROUND_LAYER), since_hit, accessibility);

    let field = state.rules.field();
    let (left, right) = (field.min.x, field.max.x);
    let mut writer = scene.on(TEXT_LAYER);
    writer.put(writer.sprite("almond", Vec2::new(left + 8.0, ROW_Y)));
    let has_just_scored = view.clock.since(view.ate_at) < 0.1;
    let style = TextStyle::HEADING.coloured(colour::WHITE);
    let at = Vec2::new(left + 24.0, ROW_Y - f32::from(has_just_scored));
    writer.text(&state.score.to_string(), at, style);
    draw_timer(scene, state, right);
    if let Some(night) = &state.rules.night {
        draw_hearts(scene, state, night);
        draw_streak(scene, state, night);
    }
}

/// Draws the flash of a hit, and the footer's background over it.
pub fn draw_footer(
    writer: &mut SpriteWriter,
    seconds_since_hit: f32,
    accessibility: Accessibility,
) {
    draw_damage_flash(writer, seconds_since_hit, accessibility);
    // A tall window shows the area below the canvas, so cover that too.
    writer.fill_below(CANVAS.y - 1.0, colour::NIGHT);
    writer.tile_row(
        "footer",
        Interpolated::stationary(Vec2::Y * FOOTER_TOP),
        colour::NO_TINT,
    );
}

/// Draws the seconds left and their bar, ending at the x coordinate `right`.
fn draw_timer(scene: &mut SpriteScene, state: &State, right: f32) {
    let is_late = state.ticks_left <= LAST_SECONDS * TICKS_PER_SECOND;
    let tint = if is_late {
        colour::CORAL
    } else {
        colour::WHITE
    };
    let seconds = state.ticks_left.div_ceil(TICKS_PER_SECOND).to_string();
    let mut writer = scene.on(TEXT_LAYER);
    let style = TextStyle::HEADING.coloured(tint).right_aligned();
    writer.text(&seconds, Vec2::new(right, ROW_Y), style);
    let bar = Rect::new(right - 122.0, ROW_Y - 3.0, 80.0, 6.0);
    writer.put(writer.sprite("clock", bar.left() - Vec2::X * 12.0));
    let fraction = state.ticks_left as f32 / ticks(state.rules.seconds) as f32;
    (scene.on(BACKGROUND_LAYER)).progress_bar(
        bar,
        fraction,
        if is_late { tint } else { colour::AMBER },
    );
}

fn draw_hearts(scene: &mut SpriteScene, state: &State, night: &NightRules) {
    let mut writer = scene.on(TEXT_LAYER);
    for number in 0..night.hearts {
        let frame = writer
            .art
            .frame("heart", usize::from(number >= state.hearts));
        let x = CANVAS.x / 2.0 + 44.0 + 18.0 * f32::from(number);
        writer.put(Quad::new(frame, Vec2::new(x, ROW_Y)));
    }
}

/// Draws the streak, its multiplier, and a bar of the time left to extend it.
fn draw_streak(scene: &mut SpriteScene, state: &State, night: &NightRules) {
    let multiplier = state.multiplier();
    let tint = if multiplier > 1 {
        colour::MINT
    } else {
        colour::MIST
    };
    let bar = Rect::new(CANVAS.x / 2.0 - 100.0, ROW_Y + 2.0, 80.0, 4.0);
    let fraction = state.streak_ticks as f32 / ticks(night.streak_window).max(1) as f32;
    scene.on(BACKGROUND_LAYER).progress_bar(bar, fraction, tint);
    let mut writer = scene.on(TEXT_LAYER);
    let label = format!("Streak {}", state.streak);
    writer.text(&label, bar.min - Vec2::Y * 7.0, TextStyle::SMALL);
    let style = TextStyle::BOLD.coloured(tint).right_aligned();
    writer.text(
        &format!("x{multiplier}"),
        Vec2::new(bar.min.x - 7.0, ROW_Y),
        style,
    );
}
