//! The Breaker's HUD: a panel on each side of the field, the boss's health above it, and captions and
//! the tally over it. Lengths are in texels of the 640x360 canvas.

mod panels;
mod tally;

use glam::Vec2;

use super::arena::Arena;
use super::event::Refusal;
use super::state::{LEAVING_TICKS, Phase, State};
use super::view::{Timer, View};
use crate::game::{Accessibility, Outcome, draw_damage_flash};
use crate::scene::{CANVAS, Rect, SpriteScene, TextStyle, colour};

const BACKGROUND_LAYER: u8 = 0;
const TEXT_LAYER: u8 = 1;

/// The boss's health bar. It lies on the field's top border, where it hides no ball.
const HEALTH_BAR: Rect = Rect::new(200.0, 8.0, 240.0, 6.0);
/// The y coordinates of a level's title, and of the two lines below it.
const CAPTION_YS: [f32; 3] = [250.0, 278.0, 298.0];
/// The y coordinate of a message, between the bricks and the bat.
const MESSAGE_Y: f32 = 308.0;
/// Maximum width of a line of text over the field.
pub const CAPTION_WIDTH: f32 = Arena::Tower.size().x - 20.0;
/// How long a new level's title is shown, and the reason why a way out is refused.
const TITLE_SECONDS: f32 = 3.5;
const REFUSAL_SECONDS: f32 = 2.0;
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
    // With no tally, the field fades out in the second half of leaving a level. It fades in as the
    // next one starts.
    let fades_out =
        state.setup.tuning.tally.is_none() && state.level_number < state.setup.boards.len();
    let fade = match state.phase {
        Phase::Leaving(ticks) if fades_out => 2.0 * ticks as f32 / LEAVING_TICKS as f32 - 1.0,
        _ => 1.0 - view.seconds_since(Timer::LevelStarted) / FADE_IN_SECONDS,
    };
    if fade > 0.0 {
        let arena = state.setup.tuning.arena;
        let field = Rect {
            min: arena.origin(),
            max: arena.origin() + arena.size(),
        };
        writer.fill(field, colour::faded(colour::NIGHT, fade));
    }
    if let Some([left, whole]) = state.field.boss_health().filter(|&[left, _]| left > 0) {
        writer.progress_bar(HEALTH_BAR, left as f32 / whole as f32, colour::CORAL);
    }
    panels::draw(scene, state, view);
    if state.outcome == Outcome::Unfinished {
        draw_overlay(scene, state, view);
    }
}

/// Draws the one thing that is shown over the field now, if any.
fn draw_overlay(scene: &mut SpriteScene, state: &State, view: &View) {
    // The title disappears early once the first ball is served.
    let title_seconds = view.seconds_since(Timer::Served).min(TITLE_SECONDS);
    if let Phase::Tally(ticks, tally) = state.phase {
        // A level with nothing to break is a picture, which the tally would hide.
        if state.board().has_goal() {
            tally::draw(scene, state, ticks, tally);
        }
    } else if let Some(text) = message(state, view) {
        draw_caption(
            scene,
            &text,
            MESSAGE_Y,
            TextStyle::BOLD.coloured(colour::LEMON),
        );
    } else if view.seconds_since(Timer::LevelStarted) < title_seconds {
        draw_title(scene, state);
    } else if state.field.is_cleared() && state.field.is_exit_open && state.phase == Phase::Playing
    {
        let style = TextStyle::BOLD.coloured(colour::LEMON);
        draw_caption(
            scene,
            "Leave by the door on the right",
            CAPTION_YS[0] - 24.0,
            style,
        );
    }
}

/// Returns what a way out has to say to the player.
fn message(state: &State, view: &View) -> Option<String> {
    let refusal = view
        .refusal
        .filter(|_| view.seconds_since(Timer::Refused) < REFUSAL_SECONDS);
    Some(match (refusal, state.phase) {
        (Some(Refusal::TooManyBricks), _) => match state.bricks_until_warp() {
            Some(1) => "Break 1 more brick to warp".into(),
            Some(count) => format!("Break {count} more bricks to warp"),
            None => "This level has too few bricks for a warp".into(),
        },
        (Some(Refusal::NoSpareLife), _) => "A restart takes a spare life".into(),
        (Some(Refusal::NoBrickThere), Phase::Picking(_)) => "There is no brick there".into(),
        (_, Phase::Picking(_)) => {
            format!("Remove which brick, for {} points?", state.removal_cost())
        }
        (_, Phase::Playing) if state.ways_out.confirm_ticks > 0 => {
            "Once more to restart the level, for a life".into()
        }
        _ => return None,
    })
}

/// Draws a new level's title, its author and its description.
fn draw_title(scene: &mut SpriteScene, state: &State) {
    let board = state.board();
    let author = Some(format!("by {}", board.author)).filter(|_| !board.author.is_empty());
    let about = TextStyle::SMALL.wrapped(&scene.art, &board.about, CAPTION_WIDTH);
    let lines = Vec::from_iter(
        author
            .as_deref()
            .into_iter()
            .chain(about)
            .filter(|line| !line.is_empty()),
    );
    // With one line or none, the two fit below the bricks.
    let ys = if lines.len() > 1 {
        CAPTION_YS
    } else {
        CAPTION_YS.map(|y| y + 30.0)
    };
    draw_caption(scene, &board.title, ys[0], TextStyle::HEADING);
    for (text, &y) in lines.into_iter().zip(&ys[1..]) {
        draw_caption(scene, text, y, TextStyle::SMALL);
    }
}

/// Draws one centred line of text on a dark background over the field.
fn draw_caption(scene: &mut SpriteScene, text: &str, y: f32, style: TextStyle) {
    let text = style.shortened(&scene.art, text, CAPTION_WIDTH);
    let size = Vec2::new(
        style.width(&scene.art, &text) + 20.0,
        style.line_height() + 8.0,
    );
    let at = Vec2::new(CANVAS.x / 2.0, y);
    scene.on(BACKGROUND_LAYER).plate(Rect::around(at, size));
    scene.on(TEXT_LAYER).text(&text, at, style.centred());
}
