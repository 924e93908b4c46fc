//! Draws the tally after a Breaker level, one line after another. Lengths are in texels of the canvas.

use glam::Vec2;

use super::{BACKGROUND_LAYER, TEXT_LAYER};
use crate::game::breaker::score::Tally;
use crate::game::breaker::state::{Phase, State, TALLY_LINE_TICKS, TALLY_LINES};
use crate::game::format_clock;
use crate::scene::{Rect, SpriteScene, TICKS_PER_SECOND, TextStyle, colour};

const PANEL: Rect = Rect::new(180.0, 92.0, 280.0, 150.0);
const ROW_HEIGHT: f32 = 22.0;
/// From a row's left end to its second column.
const DETAIL_X: f32 = 92.0;

/// Returns the score without the bonuses that the tally has yet to show.
pub fn shown_score(state: &State) -> u32 {
    let Phase::Tally(ticks, tally) = state.phase else {
        return state.score.points;
    };
    let shown = (ticks / TALLY_LINE_TICKS).saturating_sub(1) as usize;
    let hidden = tally.bonuses.into_iter().skip(shown);
    hidden.fold(state.score.points, u32::saturating_sub)
}

/// Draws the lines that are due `ticks` after the level ended.
pub fn draw(scene: &mut SpriteScene, state: &State, ticks: u32, tally: Tally) {
    let level = state.score.level;
    let mut time = format_clock(level.ticks / TICKS_PER_SECOND);
    if state
        .setup
        .tuning
        .tally
        .is_some_and(|rates| rates.per_second > 0)
    {
        time += &format!(", par {}", format_clock(level.par_seconds));
    }
    let [combo, speed, flawless] = tally.bonuses;
    let lines: [_; TALLY_LINES] = [
        ("Points", String::new(), tally.points),
        ("Best combo", level.best_combo.to_string(), combo),
        ("Time", time, speed),
        ("Lives lost", level.lives_lost.to_string(), flawless),
    ];
    scene.on(BACKGROUND_LAYER).nine_slice("panel", PANEL);
    let mut writer = scene.on(TEXT_LAYER);
    let heading = if state.field.is_cleared() {
        "Cleared!"
    } else {
        "Skipped"
    };
    writer.text(
        heading,
        PANEL.centre().with_y(PANEL.min.y + 26.0),
        TextStyle::HEADING.centred(),
    );
    let mut area = PANEL.grown(-Vec2::new(18.0, 12.0));
    area.min.y += 36.0;
    let due = lines.into_iter().take((ticks / TALLY_LINE_TICKS) as usize);
    for ((name, detail, points), row) in due.zip(area.rows(ROW_HEIGHT)) {
        writer.text(name, row.left(), TextStyle::BOLD.coloured(colour::CREAM));
        writer.text(&detail, row.left() + Vec2::X * DETAIL_X, TextStyle::BOLD);
        if points > 0 || detail.is_empty() {
            let style = TextStyle::BOLD.coloured(colour::LEMON).right_aligned();
            writer.text(&format!("+{points}"), row.right(), style);
        }
    }
}
