//! The Breaker's HUD: score, level and lives to the left of the field, the level's capsules
//! (power-ups) to the right, and the health of the queen (the boss) above. Lengths are in texels of
//! the 640x360 canvas.

use glam::Vec2;

use super::state::{LEAVING_TICKS, Phase, State};
use super::tuning::FIELD_SIZE;
use super::view::{Timer, View};
use super::{FIELD_ORIGIN, legend};
use crate::game::{Accessibility, Outcome, draw_damage_flash};
use crate::scene::{CANVAS, Quad, Rect, SpriteScene, SpriteWriter, TextStyle, colour};

const BACKGROUND_LAYER: u8 = 0;
const TEXT_LAYER: u8 = 1;

const LEFT_PANEL: Rect = Rect::new(4.0, 6.0, 75.0, 348.0);
const RIGHT_PANEL: Rect = Rect::new(561.0, 6.0, 75.0, 348.0);
const CAPSULE_ROW_HEIGHT: f32 = 22.0;
/// The queen's health bar. It lies on the field's top border, where it hides no ball.
const HEALTH_BAR: Rect = Rect::new(200.0, 9.0, 240.0, 6.0);
/// The y coordinates of a level's title, and of the two lines of its description.
const CAPTION_YS: [f32; 3] = [250.0, 278.0, 298.0];
/// Maximum width of a line of text over the field.
pub const CAPTION_WIDTH: f32 = FIELD_SIZE.x - 20.0;
/// How long a new level's title is shown.
const TITLE_SECONDS: f32 = 3.5;
/// How long a new level takes to fade in.
const FADE_IN_SECONDS: f32 = 0.3;

/// Adds the HUD to `scene`, with the flash for a lost life and the fade between levels.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View, accessibility: Accessibility) {
    let mut writer = scene.on(BACKGROUND_LAYER);
    draw_damage_flash(
        &mut writer,
        view.seconds_since(Timer::LifeLost),
        accessibility,
    );
    // The field fades out in the second half of leaving a level, and in as the next one starts.
    let fade = match state.phase {
        Phase::Leaving(ticks) if state.level_number < state.setup.boards.len() => {
            2.0 * ticks as f32 / LEAVING_TICKS as f32 - 1.0
        }
        _ => 1.0 - view.seconds_since(Timer::LevelStarted) / FADE_IN_SECONDS,
    };
    if fade > 0.0 {
        writer.fill(
            Rect {
                min: FIELD_ORIGIN,
                max: FIELD_ORIGIN + FIELD_SIZE,
            },
            colour::faded(colour::NIGHT, fade),
        );
    }
    draw_stats_panel(scene, state);
    draw_capsule_panel(scene, state, view);
    if let Some(queen) = state.field.queen.as_ref().filter(|queen| queen.health > 0) {
        let fraction = f32::from(queen.health) / f32::from(state.setup.tuning.queen.health);
        scene
            .on(BACKGROUND_LAYER)
            .progress_bar(HEALTH_BAR, fraction, colour::CORAL);
    }
    // The title disappears early once the first ball is served, which also starts `Timer::HitBat`.
    if view.seconds_since(Timer::LevelStarted)
        < view.seconds_since(Timer::HitBat).min(TITLE_SECONDS)
    {
        draw_caption(
            scene,
            &state.board().title,
            CAPTION_YS[0],
            TextStyle::HEADING,
        );
        let about = TextStyle::SMALL.wrapped(&scene.art, &state.board().about, CAPTION_WIDTH);
        for (text, y) in about.into_iter().zip(&CAPTION_YS[1..]) {
            draw_caption(scene, text, *y, TextStyle::SMALL);
        }
    } else if state.field.is_cleared()
        && state.phase == Phase::Playing
        && state.outcome == Outcome::Unfinished
    {
        draw_caption(
            scene,
            "Leave by the door on the right",
            CAPTION_YS[0] - 24.0,
            TextStyle::BOLD.coloured(colour::LEMON),
        );
    }
}

/// Draws one centred line of text on a dark background over the field.
fn draw_caption(scene: &mut SpriteScene, text: &str, y: f32, style: TextStyle) {
    if text.is_empty() {
        return;
    }
    let text = style.shortened(&scene.art, text, CAPTION_WIDTH);
    let size = Vec2::new(
        style.width(&scene.art, &text) + 20.0,
        style.line_height() + 8.0,
    );
    let at = Vec2::new(CANVAS.x / 2.0, y);
    scene.on(BACKGROUND_LAYER).plate(Rect::around(at, size));
    scene.on(TEXT_LAYER).text(&text, at, style.centred());
}

fn draw_heading(writer: &mut SpriteWriter, text: &str, panel: Rect, y: f32) {
    writer.text(
        text,
        panel.centre().with_y(y),
        TextStyle::SMALL.coloured(colour::MIST).centred(),
    );
}

fn draw_stats_panel(scene: &mut SpriteScene, state: &State) {
    scene.on(BACKGROUND_LAYER).nine_slice("panel", LEFT_PANEL);
    let mut writer = scene.on(TEXT_LAYER);
    let (target_name, left) = match &state.field.queen {
        Some(queen) => ("Queen", queen.health.into()),
        None => ("Bricks", state.field.bricks.required_left()),
    };
    let stats = [
        ("Score", state.score.to_string(), colour::LEMON),
        (
            "Level",
            format!("{} / {}", state.level_number, state.setup.boards.len()),
            colour::WHITE,
        ),
        (target_name, left.to_string(), colour::WHITE),
    ];
    let mut y = LEFT_PANEL.min.y + 18.0;
    for (name, value, tint) in stats {
        draw_heading(&mut writer, name, LEFT_PANEL, y);
        writer.text(
            &value,
            LEFT_PANEL.centre().with_y(y + 15.0),
            TextStyle::BOLD.coloured(tint).centred(),
        );
        y += 44.0;
    }
    draw_heading(&mut writer, "Spares", LEFT_PANEL, y);
    for life in 0..state.spare_lives {
        let slot = Vec2::new(f32::from(life % 3) - 1.0, f32::from(life / 3) + 1.0);
        writer.put(writer.sprite("spare", LEFT_PANEL.centre().with_y(y) + slot * 18.0));
    }
    let mut lines =
        TextStyle::SMALL.wrapped(writer.art, &state.board().title, LEFT_PANEL.size().x - 14.0);
    lines.truncate(5);
    for (line, above) in lines.into_iter().rev().zip(0u8..) {
        let at = LEFT_PANEL
            .centre()
            .with_y(LEFT_PANEL.max.y - 18.0 - 12.0 * f32::from(above));
        writer.text(line, at, TextStyle::SMALL.centred());
    }
}

/// Lists the level's capsules, and highlights those whose effects are active.
fn draw_capsule_panel(scene: &mut SpriteScene, state: &State, view: &View) {
    let field = &state.field;
    scene.on(BACKGROUND_LAYER).nine_slice("panel", RIGHT_PANEL);
    draw_heading(
        &mut scene.on(TEXT_LAYER),
        "Capsules",
        RIGHT_PANEL,
        RIGHT_PANEL.min.y + 18.0,
    );
    let mut area = RIGHT_PANEL.grown(-Vec2::new(4.0, 6.0));
    area.min.y += 22.0;
    if field.capsule_table.is_empty() {
        (scene.on(TEXT_LAYER)).text(
            "None",
            RIGHT_PANEL.centre().with_y(area.min.y + 5.0),
            TextStyle::BOLD.centred(),
        );
    }
    for ((kind, _), row) in field
        .capsule_table
        .iter()
        .zip(area.rows(CAPSULE_ROW_HEIGHT))
    {
        let is_active = field.powers.has_effect_of(kind, &field.base_powers);
        if is_active {
            scene
                .on(BACKGROUND_LAYER)
                .fill(row.grown(Vec2::NEG_Y), colour::TROUGH);
        }
        let mut writer = scene.on(TEXT_LAYER);
        let frame = writer.art.looping_frame(
            "capsule",
            kind.look_name(),
            view.clock.seconds() * f32::from(is_active),
        );
        writer.put(Quad::new(frame, row.left() + Vec2::X * 14.0));
        let style = TextStyle::SMALL.coloured(if is_active {
            colour::WHITE
        } else {
            colour::MIST
        });
        let label = style.shortened(writer.art, &legend::label(kind), row.size().x - 29.0);
        writer.text(&label, row.left() + Vec2::X * 29.0, style);
    }
}
