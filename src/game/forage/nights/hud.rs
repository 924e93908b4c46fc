//! The HUD of a run: a footer with the score, streak, belly, hearts and clock, the perks that are
//! held, and the title of each night. Lengths are in canvas units.

use glam::Vec2;

use super::state::State;
use super::view::View;
use super::{cards, labels};
use crate::game::forage::hud::{ROW_Y, draw_footer};
use crate::game::forage::view::LAST_SECONDS;
use crate::game::{Accessibility, Outcome, TICK};
use crate::scene::{
    CANVAS, Quad, Rect, SpriteScene, SpriteWriter, TICKS_PER_SECOND, TextStyle, colour,
};

const BACKGROUND_LAYER: u8 = 0;
const TEXT_LAYER: u8 = 1;

const STREAK_BAR: Rect = Rect::new(176.0, ROW_Y + 2.0, 66.0, 4.0);
const BELLY_BAR: Rect = Rect::new(258.0, ROW_Y + 2.0, 144.0, 6.0);
const HEARTS_LEFT: f32 = 424.0;
const CLOCK_BAR: Rect = Rect::new(512.0, ROW_Y + 2.0, 72.0, 4.0);
/// The centre of the first perk's icon. The others follow to its left.
const PERKS_START: Vec2 = Vec2::new(CANVAS.x - 20.0, 16.0);
/// How long a night takes to fade in, and how long its title is shown.
const FADE_IN_SECONDS: f32 = 0.5;
const TITLE_SECONDS: f32 = 2.8;

/// Adds the HUD to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View, accessibility: Accessibility) {
    let seconds = state.night.elapsed as f32 * TICK;
    let mut writer = scene.on(BACKGROUND_LAYER);
    let darkness = match &state.interlude {
        Some(interlude) => cards::darkness(interlude),
        None if state.index > 0 => cards::DARKNESS * (1.0 - seconds / FADE_IN_SECONDS),
        None => 0.0,
    };
    if darkness > 0.0 {
        writer.fill_window(colour::faded(colour::NIGHT, darkness));
    }
    draw_footer(&mut writer, view.clock.since(view.hurt_at), accessibility);

    let mut writer = scene.on(TEXT_LAYER);
    writer.put(writer.sprite("almond", Vec2::new(20.0, ROW_Y)));
    let has_just_scored = view.clock.since(view.ate_at) < 0.1;
    let at = Vec2::new(34.0, ROW_Y - f32::from(has_just_scored));
    let style = TextStyle::HEADING.coloured(colour::WHITE);
    writer.text(&state.score.to_string(), at, style);
    draw_streak(&mut writer, state);
    draw_belly(&mut writer, state);
    for number in 0..state.max_hearts() {
        let frame = writer
            .art
            .frame("heart", usize::from(number >= state.hearts));
        writer.put(Quad::new(
            frame,
            Vec2::new(HEARTS_LEFT + 16.0 * f32::from(number), ROW_Y),
        ));
    }
    draw_clock(&mut writer, state);
    draw_perks(&mut writer, state);
    match &state.interlude {
        Some(interlude) => cards::draw(scene, state, view, interlude),
        None if state.outcome == Outcome::Won => cards::draw_dawn_tally(&mut writer, state),
        None if state.is_foraging() && seconds < TITLE_SECONDS => {
            draw_title(&mut writer, state, 2.0 * (TITLE_SECONDS - seconds));
        }
        None => {}
    }
}

/// The place of the label above a bar.
fn above(bar: Rect) -> Vec2 {
    bar.min - Vec2::Y * 7.0
}

fn draw_streak(writer: &mut SpriteWriter, state: &State) {
    let multiplier = state.multiplier();
    let tint = if multiplier > 1 {
        colour::MINT
    } else {
        colour::MIST
    };
    let fraction = state.night.streak_ticks as f32 / state.streak_window() as f32;
    writer.progress_bar(STREAK_BAR, fraction, tint);
    writer.text(
        &format!("Streak {}", state.night.streak),
        above(STREAK_BAR),
        TextStyle::SMALL,
    );
    let at = Vec2::new(STREAK_BAR.min.x - 6.0, ROW_Y);
    writer.text(
        &format!("x{multiplier}"),
        at,
        TextStyle::BOLD.coloured(tint).right_aligned(),
    );
}

/// Draws a bar that is full at a feast, with a notch at the quota.
fn draw_belly(writer: &mut SpriteWriter, state: &State) {
    let (belly, quota, feast) = (state.night.belly, state.plan().quota.into(), state.feast());
    let (label, tint) = if belly < quota {
        (format!("Hungry: {} to eat", quota - belly), colour::CORAL)
    } else if belly < feast {
        (
            format!("Fed. {} more to feast", feast - belly),
            colour::LEAF,
        )
    } else {
        ("A feast!".into(), colour::LEMON)
    };
    writer.progress_bar(BELLY_BAR, belly as f32 / feast as f32, tint);
    let notch = BELLY_BAR
        .left_part(quota as f32 / feast as f32)
        .max
        .x
        .round();
    writer.fill(
        Rect::new(notch, BELLY_BAR.min.y - 1.0, 1.0, 8.0),
        colour::WHITE,
    );
    writer.text(&label, above(BELLY_BAR), TextStyle::SMALL.coloured(tint));
}

fn draw_clock(writer: &mut SpriteWriter, state: &State) {
    let ticks_left = state.ticks_left();
    let is_late = ticks_left <= LAST_SECONDS * TICKS_PER_SECOND && state.is_foraging();
    let (tint, bar_tint) = match is_late {
        true => (colour::CORAL, colour::CORAL),
        false => (colour::WHITE, colour::AMBER),
    };
    writer.progress_bar(
        CLOCK_BAR,
        ticks_left as f32 * TICK / state.plan().seconds,
        bar_tint,
    );
    let label = format!("Night {}/{}", state.index + 1, state.rules.nights.len());
    writer.text(&label, above(CLOCK_BAR), TextStyle::SMALL);
    let seconds = ticks_left.div_ceil(TICKS_PER_SECOND).to_string();
    let style = TextStyle::HEADING.coloured(tint).right_aligned();
    writer.text(&seconds, Vec2::new(CANVAS.x - 14.0, ROW_Y), style);
}

/// Draws an icon for each perk that is held, with its rank from the second on.
fn draw_perks(writer: &mut SpriteWriter, state: &State) {
    let held = (state.rules.perks.iter()).filter(|rule| state.perks.has(rule.perk));
    for (number, rule) in held.enumerate() {
        let at = PERKS_START - Vec2::X * 28.0 * number as f32;
        writer.put(Quad::new(writer.art.frame("perks", rule.perk as usize), at));
        let rank = state.perks.rank(rule.perk);
        if rank > 1 {
            writer.text(&rank.to_string(), at + Vec2::new(6.0, 9.0), TextStyle::BOLD);
        }
    }
}

fn draw_title(writer: &mut SpriteWriter, state: &State, opacity: f32) {
    let lines = [
        (
            format!("Night {}", state.index + 1),
            104.0,
            TextStyle::HEADING,
        ),
        (labels::place(state, state.index), 126.0, TextStyle::BOLD),
    ];
    for (text, y, style) in lines {
        let style = style
            .centred()
            .coloured(colour::faded(style.colour, opacity));
        let style = if opacity < 1.0 {
            style.without_shadow()
        } else {
            style
        };
        writer.text(&text, Vec2::new(CANVAS.x / 2.0, y), style);
    }
}
