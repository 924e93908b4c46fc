//! The HUD: a footer with the score and the time, and at night the hearts and the streak.

use glam::Vec2;

use super::play::Play;
use super::show::{LAST_SECONDS, Show};
use super::tuning::Night;
use crate::game::{Comfort, hurt_veil, ticks};
use crate::scene::{CANVAS, Moving, Quad, Rect, Stage, Style, TICKS_PER_SECOND, colour};

const BAR: u8 = 0;
const FIGURES: u8 = 1;

const TOP: f32 = 328.0;
/// The line that everything in the footer is centred on.
const LINE: f32 = 347.0;

pub fn draw(stage: &mut Stage, play: &Play, show: &Show, comfort: Comfort) {
    let mut brush = stage.on(BAR);
    hurt_veil(&mut brush, show.clock.since(show.hurt_at), comfort);
    // A tall window has room below the canvas.
    brush.veil_below(CANVAS.y - 1.0, colour::NIGHT);
    brush.band("footer", Moving::resting(Vec2::Y * TOP), colour::PLAIN);

    let field = play.rules.field();
    let (left, right) = (field.min.x, field.max.x);
    let mut brush = stage.on(FIGURES);
    brush.put(brush.sprite("almond", Vec2::new(left + 8.0, LINE)));
    let is_fresh = show.clock.since(show.ate_at) < 0.1;
    let style = Style::HEADING.coloured(colour::WHITE);
    let at = Vec2::new(left + 24.0, LINE - f32::from(is_fresh));
    brush.text(&play.score.to_string(), at, style);
    clock(stage, play, right);
    if let Some(night) = &play.rules.night {
        hearts(stage, play, night);
        streak(stage, play, night);
    }
}

fn clock(stage: &mut Stage, play: &Play, right: f32) {
    let is_late = play.ticks_left <= LAST_SECONDS * TICKS_PER_SECOND;
    let tint = if is_late {
        colour::CORAL
    } else {
        colour::WHITE
    };
    let seconds = play.ticks_left.div_ceil(TICKS_PER_SECOND).to_string();
    let mut brush = stage.on(FIGURES);
    let style = Style::HEADING.coloured(tint).right_aligned();
    brush.text(&seconds, Vec2::new(right, LINE), style);
    let bar = Rect::new(right - 122.0, LINE - 3.0, 80.0, 6.0);
    brush.put(brush.sprite("clock", bar.left() - Vec2::X * 12.0));
    let share = play.ticks_left as f32 / ticks(play.rules.seconds) as f32;
    (stage.on(BAR)).gauge(bar, share, if is_late { tint } else { colour::AMBER });
}

fn hearts(stage: &mut Stage, play: &Play, night: &Night) {
    let mut brush = stage.on(FIGURES);
    for number in 0..night.hearts {
        let frame = brush.art.frame("heart", usize::from(number >= play.hearts));
        let x = CANVAS.x / 2.0 + 44.0 + 18.0 * f32::from(number);
        brush.put(Quad::new(frame, Vec2::new(x, LINE)));
    }
}

fn streak(stage: &mut Stage, play: &Play, night: &Night) {
    let multiplier = play.multiplier();
    let tint = if multiplier > 1 {
        colour::MINT
    } else {
        colour::MIST
    };
    let bar = Rect::new(CANVAS.x / 2.0 - 100.0, LINE + 2.0, 80.0, 4.0);
    let share = play.streak_ticks as f32 / ticks(night.streak_window).max(1) as f32;
    stage.on(BAR).gauge(bar, share, tint);
    let mut brush = stage.on(FIGURES);
    let label = format!("Streak {}", play.streak);
    brush.text(&label, bar.min - Vec2::Y * 7.0, Style::SMALL);
    let style = Style::BOLD.coloured(tint).right_aligned();
    brush.text(
        &format!("x{multiplier}"),
        Vec2::new(bar.min.x - 7.0, LINE),
        style,
    );
}
