//! The panels beside the Breaker's field: the score, the lives and the level's title on the left, and
//! its capsules (power-ups) on the right. Lengths are in texels of the canvas.

use glam::Vec2;

use super::{BACKGROUND_LAYER, TEXT_LAYER, tally};
use crate::game::breaker::legend;
use crate::game::breaker::state::State;
use crate::game::breaker::view::{Timer, View};
use crate::game::{Difficulty, TICK};
use crate::level::brk::CapsuleKind;
use crate::scene::{CANVAS, Colour, Quad, Rect, SpriteScene, SpriteWriter, TextStyle, colour};

/// From the canvas's edge to a panel, and from that to the field, across the frame.
const MARGINS: [f32; 2] = [4.0, 16.0];
const STAT_HEIGHT: f32 = 37.0;
const LINE_HEIGHT: f32 = 12.0;
const CAPSULE_ROW_HEIGHT: f32 = 22.0;
/// The most lines that the level's title takes, and its author.
const MAX_TITLE_LINES: [usize; 2] = [4, 4];

pub fn draw(scene: &mut SpriteScene, state: &State, view: &View) {
    let width = state.setup.tuning.arena.origin().x - MARGINS[0] - MARGINS[1];
    let [left, right] =
        [MARGINS[0], CANVAS.x - MARGINS[0] - width].map(|x| Rect::new(x, 6.0, width, 348.0));
    for panel in [left, right] {
        scene.on(BACKGROUND_LAYER).nine_slice("panel", panel);
    }
    draw_stats(&mut scene.on(TEXT_LAYER), left, state, view);
    draw_title(&mut scene.on(TEXT_LAYER), left, state);
    let footer = draw_footer(&mut scene.on(TEXT_LAYER), right, state);
    draw_capsules(
        scene,
        Rect {
            max: right.max.with_y(footer),
            ..right
        },
        state,
        view,
    );
}

fn draw_heading(writer: &mut SpriteWriter, text: &str, panel: Rect, y: f32) {
    let style = TextStyle::SMALL.coloured(colour::MIST).centred();
    writer.text(text, panel.centre().with_y(y), style);
}

/// Draws a heading at `y`, and a value below it.
fn draw_stat(
    writer: &mut SpriteWriter,
    (name, value, tint): (&str, String, Colour),
    panel: Rect,
    y: f32,
) {
    draw_heading(writer, name, panel, y);
    let style = TextStyle::BOLD.coloured(tint).centred();
    writer.text(&value, panel.centre().with_y(y + 15.0), style);
}

fn draw_stats(writer: &mut SpriteWriter, panel: Rect, state: &State, view: &View) {
    let (field, score) = (&state.field, &state.score);
    let (target, left) = match field.boss_health() {
        Some([left, _]) => (
            if field.wyrm.is_some() {
                "Wyrm"
            } else {
                "Queen"
            },
            left,
        ),
        None => ("Bricks", field.bricks.required_left()),
    };
    let level = format!("{} / {}", state.level_number, state.setup.boards.len());
    let mut y = panel.min.y + 18.0;
    for stat in [
        (
            "Score",
            tally::shown_score(state).to_string(),
            colour::LEMON,
        ),
        ("Level", level, colour::WHITE),
        (target, left.to_string(), colour::WHITE),
    ] {
        draw_stat(writer, stat, panel, y);
        y += STAT_HEIGHT;
    }
    if let Some(combo) = field.tuning.combo {
        let times = score.multiplier(&field.tuning);
        let tint = match times {
            1 => colour::SLATE,
            _ if view.seconds_since(Timer::MultiplierRose) < 0.4 => colour::WHITE,
            _ => colour::AMBER,
        };
        draw_stat(writer, ("Combo", format!("x{times}"), tint), panel, y);
        let step = u32::from(combo.bricks_per_step);
        let share = if times == combo.most {
            1.0
        } else {
            (score.combo % step) as f32 / step as f32
        };
        let bar = Rect::around(panel.centre().with_y(y + 27.0), Vec2::new(42.0, 2.0));
        writer.progress_bar(bar, share, colour::AMBER);
        y += STAT_HEIGHT + 5.0;
    }
    draw_heading(writer, "Spares", panel, y);
    for life in 0..score.spare_lives {
        let slot = Vec2::new(f32::from(life % 3) - 1.0, f32::from(life / 3) + 1.0);
        writer.put(writer.sprite(
            "spare",
            panel.centre().with_y(y) + slot * Vec2::new(18.0, 16.0),
        ));
    }
}

/// Draws the level's title and author at the bottom of `panel`.
fn draw_title(writer: &mut SpriteWriter, panel: Rect, state: &State) {
    let (board, art, width) = (state.board(), writer.art, panel.size().x - 14.0);
    let author = Some(format!("by {}", board.author)).filter(|_| !board.author.is_empty());
    let texts = [
        (Some(&board.title), colour::CREAM),
        (author.as_ref(), colour::MIST),
    ];
    let lines = texts
        .into_iter()
        .zip(MAX_TITLE_LINES)
        .flat_map(|((text, tint), most)| {
            let lines = text.map_or(Vec::new(), |text| {
                TextStyle::SMALL.wrapped(art, text, width)
            });
            lines.into_iter().take(most).map(move |line| (line, tint))
        });
    for ((line, tint), above) in Vec::from_iter(lines).into_iter().rev().zip(0u8..) {
        let y = panel.max.y - 16.0 - LINE_HEIGHT * f32::from(above);
        writer.text(
            line,
            panel.centre().with_y(y),
            TextStyle::SMALL.coloured(tint).centred(),
        );
    }
}

/// Draws the difficulty and how far off a warp is, at the bottom of `panel`. Returns the y of their top.
fn draw_footer(writer: &mut SpriteWriter, panel: Rect, state: &State) -> f32 {
    let mut y = panel.max.y - 4.0;
    let difficulty = state.setup.options.difficulty;
    if difficulty != Difficulty::Normal {
        y -= LINE_HEIGHT + 4.0;
        let style = TextStyle::SMALL.coloured(colour::AMBER).centred();
        writer.text(difficulty.label(), panel.centre().with_y(y + 4.0), style);
    }
    if let Some(count) = state.bricks_until_warp() {
        y -= STAT_HEIGHT;
        let stat = match count {
            0 => ("Warp", "Open".into(), colour::MINT),
            _ => ("Warp after", count.to_string(), colour::WHITE),
        };
        draw_stat(writer, stat, panel, y + 8.0);
    }
    y
}

/// Lists the capsules that can drop from any brick, and then any other that is in force. Those in force
/// are highlighted, with a bar for the time that they have left.
fn draw_capsules(scene: &mut SpriteScene, panel: Rect, state: &State, view: &View) {
    let field = &state.field;
    let is_active = |kind| field.powers.has_effect_of(kind, &field.base_powers);
    let mut kinds: Vec<&CapsuleKind> = Vec::new();
    for (kind, weight) in &field.capsule_table {
        if *weight > 0 || (is_active(kind) && kinds.iter().all(|listed| listed.look != kind.look)) {
            kinds.push(kind);
        }
    }
    let heading = if state.board().capsules.is_empty() {
        "Effects"
    } else {
        "Capsules"
    };
    let none = if kinds.is_empty() { "None" } else { "" };
    let stat = (heading, none.into(), colour::SLATE);
    draw_stat(&mut scene.on(TEXT_LAYER), stat, panel, panel.min.y + 18.0);
    let mut area = panel.grown(-Vec2::new(4.0, 2.0));
    area.min.y += 26.0;
    for (kind, row) in kinds.into_iter().zip(area.rows(CAPSULE_ROW_HEIGHT)) {
        let is_active = is_active(kind);
        if is_active {
            (scene.on(BACKGROUND_LAYER)).fill(row.grown(Vec2::NEG_Y), colour::TROUGH);
        }
        let mut writer = scene.on(TEXT_LAYER);
        let (sprite, animation) = legend::icon(kind);
        let seconds = view.clock.seconds() * f32::from(is_active);
        let frame = writer.art.looping_frame(sprite, animation, seconds);
        writer.put(Quad::new(frame, row.left() + Vec2::X * 14.0));
        let style = TextStyle::SMALL.coloured(if is_active {
            colour::WHITE
        } else {
            colour::MIST
        });
        let label = style.shortened(writer.art, &legend::label(kind), row.size().x - 29.0);
        writer.text(&label, row.left() + Vec2::X * 29.0, style);
        let mut shares = kind.effects().filter_map(|(effect, seconds)| {
            let left = field.powers.ticks_left(effect)? as f32 * TICK;
            Some(left / f32::from(seconds?))
        });
        if let Some(share) = shares.next() {
            let bar = Rect::new(row.min.x + 29.0, row.max.y - 5.0, row.size().x - 32.0, 2.0);
            writer.fill(bar.left_part(share), legend::tint(kind));
        }
    }
}
