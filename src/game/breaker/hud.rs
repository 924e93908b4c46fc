//! The HUD: score, level and lives left of the field, the level's capsules right of it, and the
//! queen's health above her.

use glam::Vec2;

use super::play::{LEAVING_TICKS, Phase, Play};
use super::show::{Moment, Show};
use super::tuning::FIELD;
use super::{CORNER, legend};
use crate::game::{Comfort, Outcome, hurt_veil};
use crate::scene::{Brush, CANVAS, Quad, Rect, Stage, Style, colour};

const PLATES: u8 = 0;
const FIGURES: u8 = 1;

const LEFT: Rect = Rect::new(4.0, 6.0, 75.0, 348.0);
const RIGHT: Rect = Rect::new(561.0, 6.0, 75.0, 348.0);
const CAPSULE_ROW: f32 = 22.0;
/// On the frame, where it hides no ball.
const HEALTH: Rect = Rect::new(200.0, 9.0, 240.0, 6.0);
/// Those of a title, and of a remark below it.
const LINES: [f32; 3] = [250.0, 278.0, 298.0];
/// The most that a line over the field may take.
pub const CAPTION_WIDTH: f32 = FIELD.x - 20.0;
/// How long a new level's title is shown, and how long it takes to come out of the dark, in seconds.
const TITLE: f32 = 3.5;
const DAWN: f32 = 0.3;

pub fn draw(stage: &mut Stage, play: &Play, show: &Show, comfort: Comfort) {
    let mut brush = stage.on(PLATES);
    hurt_veil(&mut brush, show.since(Moment::LifeLost), comfort);
    let dark = match play.phase {
        Phase::Leaving(ticks) if play.number < play.setup.boards.len() => {
            2.0 * ticks as f32 / LEAVING_TICKS as f32 - 1.0
        }
        _ => 1.0 - show.since(Moment::Entered) / DAWN,
    };
    if dark > 0.0 {
        brush.fill(
            Rect {
                min: CORNER,
                max: CORNER + FIELD,
            },
            colour::faded(colour::NIGHT, dark),
        );
    }
    figures(stage, play);
    capsules(stage, play, show);
    if let Some(queen) = play.field.queen.as_ref().filter(|queen| queen.health > 0) {
        let share = f32::from(queen.health) / f32::from(play.setup.tuning.queen.health);
        stage.on(PLATES).gauge(HEALTH, share, colour::CORAL);
    }
    // It makes way for the first ball.
    if show.since(Moment::Entered) < show.since(Moment::Batted).min(TITLE) {
        caption(stage, &play.board().title, LINES[0], Style::HEADING);
        let about = Style::SMALL.wrapped(&stage.art, &play.board().about, CAPTION_WIDTH);
        for (text, y) in about.into_iter().zip(&LINES[1..]) {
            caption(stage, text, *y, Style::SMALL);
        }
    } else if play.field.is_cleared()
        && play.phase == Phase::Playing
        && play.outcome == Outcome::Unfinished
    {
        caption(
            stage,
            "Leave by the door on the right",
            LINES[0] - 24.0,
            Style::BOLD.coloured(colour::LEMON),
        );
    }
}

fn caption(stage: &mut Stage, text: &str, y: f32, style: Style) {
    if text.is_empty() {
        return;
    }
    let text = style.shortened(&stage.art, text, CAPTION_WIDTH);
    let size = Vec2::new(
        style.width(&stage.art, &text) + 20.0,
        style.line_height() + 8.0,
    );
    let at = Vec2::new(CANVAS.x / 2.0, y);
    stage.on(PLATES).plate(Rect::around(at, size));
    stage.on(FIGURES).text(&text, at, style.centred());
}

fn heading(brush: &mut Brush, text: &str, panel: Rect, y: f32) {
    brush.text(
        text,
        panel.centre().with_y(y),
        Style::SMALL.coloured(colour::MIST).centred(),
    );
}

fn figures(stage: &mut Stage, play: &Play) {
    stage.on(PLATES).frame("panel", LEFT);
    let mut brush = stage.on(FIGURES);
    let (foe, left) = match &play.field.queen {
        Some(queen) => ("Queen", queen.health.into()),
        None => ("Bricks", play.field.bricks.left()),
    };
    let figures = [
        ("Score", play.score.to_string(), colour::LEMON),
        (
            "Level",
            format!("{} / {}", play.number, play.setup.boards.len()),
            colour::WHITE,
        ),
        (foe, left.to_string(), colour::WHITE),
    ];
    let mut y = LEFT.min.y + 18.0;
    for (name, figure, tint) in figures {
        heading(&mut brush, name, LEFT, y);
        brush.text(
            &figure,
            LEFT.centre().with_y(y + 15.0),
            Style::BOLD.coloured(tint).centred(),
        );
        y += 44.0;
    }
    heading(&mut brush, "Spares", LEFT, y);
    for life in 0..play.spare_lives {
        let place = Vec2::new(f32::from(life % 3) - 1.0, f32::from(life / 3) + 1.0);
        brush.put(brush.sprite("spare", LEFT.centre().with_y(y) + place * 18.0));
    }
    let mut lines = Style::SMALL.wrapped(brush.art, &play.board().title, LEFT.size().x - 14.0);
    lines.truncate(5);
    for (line, above) in lines.into_iter().rev().zip(0u8..) {
        let at = LEFT
            .centre()
            .with_y(LEFT.max.y - 18.0 - 12.0 * f32::from(above));
        brush.text(line, at, Style::SMALL.centred());
    }
}

/// The legend, in which those that are in force stand out.
fn capsules(stage: &mut Stage, play: &Play, show: &Show) {
    let field = &play.field;
    stage.on(PLATES).frame("panel", RIGHT);
    heading(
        &mut stage.on(FIGURES),
        "Capsules",
        RIGHT,
        RIGHT.min.y + 18.0,
    );
    let mut area = RIGHT.grown(-Vec2::new(4.0, 6.0));
    area.min.y += 22.0;
    if field.table.is_empty() {
        (stage.on(FIGURES)).text(
            "None",
            RIGHT.centre().with_y(area.min.y + 5.0),
            Style::BOLD.centred(),
        );
    }
    for ((kind, _), row) in field.table.iter().zip(area.rows(CAPSULE_ROW)) {
        let is_in_force = field.powers.shows(kind, &field.usual);
        if is_in_force {
            stage
                .on(PLATES)
                .fill(row.grown(Vec2::NEG_Y), colour::TROUGH);
        }
        let mut brush = stage.on(FIGURES);
        let frame = brush.art.looping(
            "capsule",
            kind.look_name(),
            show.clock.seconds() * f32::from(is_in_force),
        );
        brush.put(Quad::new(frame, row.left() + Vec2::X * 14.0));
        let style = Style::SMALL.coloured(if is_in_force {
            colour::WHITE
        } else {
            colour::MIST
        });
        let label = style.shortened(brush.art, &legend::label(kind), row.size().x - 29.0);
        brush.text(&label, row.left() + Vec2::X * 29.0, style);
    }
}
