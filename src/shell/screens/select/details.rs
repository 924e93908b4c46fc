//! The panel under the level list's preview: a line about the level, and its scores or other facts.

use glam::Vec2;

use super::super::{medals, scores};
use crate::game::{GameId, Level, LevelKind, Listing, Source, Targets};
use crate::scene::{Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::ui::Ui;

/// The panel, in canvas units.
pub const DETAILS: Rect = Rect::new(260.0, 242.0, 328.0, 88.0);
/// The width of the column of medals, and the gap between it and the scores.
const TARGETS_WIDTH: f32 = 92.0;
const TARGETS_GAP: f32 = 10.0;

/// Draws the panel for a row of the list of games.
pub fn draw_game(ui: &mut Ui, context: &Context, game: GameId) {
    let area = draw_about(ui, game.about);
    draw_facts(ui, area, game_facts(game, context));
}

/// Draws the panel for a level of `game`. `loaded` is that level, once the preview has it.
pub fn draw_level(
    ui: &mut Ui,
    context: &Context,
    game: GameId,
    listing: &Listing,
    loaded: Option<&Level>,
) {
    let is_builtin = matches!(listing.source, Source::Builtin(..));
    let set = loaded
        .filter(|_| !is_builtin)
        .and_then(|level| level.setup.level_set());
    let about = match set.filter(|set| set.count > 1) {
        Some(set) if listing.source.path().is_some() => {
            let by = if set.author.is_empty() { "" } else { ", by " };
            let (first, count) = (set.first, set.count);
            format!(
                "Start at level {first} of {count}: {}{by}{}",
                set.title, set.author
            )
        }
        Some(set) => format!("{} {} levels.", listing.about, set.count),
        None => listing.about.clone(),
    };
    let mut area = draw_about(ui, &about);
    if let Some(level) = loaded.filter(|level| !level.setup.has_goal()) {
        return draw_facts(ui, area, map_facts(level));
    }
    if let Some(targets) = Targets::of(listing) {
        let rows = area.right_end(TARGETS_WIDTH).rows(15.0);
        medals::draw_targets(ui, rows, targets, context.best_mark(listing));
        area.max.x -= TARGETS_WIDTH + TARGETS_GAP;
    }
    // The key of a file's table is known only once the file has been read.
    let table = context.score_table(game, loaded.map_or(listing, |level| &level.listing));
    scores::draw_rows(ui, area.rows(15.0), table, None);
}

/// Draws the panel with `text` at its top. Returns the area that is left.
pub fn draw_about(ui: &mut Ui, text: &str) -> Rect {
    ui.panel(DETAILS);
    let mut area = DETAILS.grown(-Vec2::new(12.0, 8.0));
    let about = Rect::new(area.min.x, area.min.y, area.size().x, 24.0);
    ui.paragraph(text, about, TextStyle::SMALL);
    area.min.y = about.max.y + 3.0;
    area
}

/// The place among a game's stages, from 1, of the furthest that the player has come to.
pub fn furthest_stage(game: GameId, context: &Context) -> usize {
    let passed = game
        .listings()
        .take(context.saved.progress.furthest(game) - 1);
    let passed = passed.filter(|listing| listing.source.kind() == LevelKind::Stage);
    (passed.count() + 1).min(game.stages().count())
}

/// The (label, value) lines about a game: its furthest level, and the best score of each table.
fn game_facts(game: GameId, context: &Context) -> Vec<(String, String)> {
    let furthest = furthest_stage(game, context);
    let count = game.stages().count();
    let mut lines = vec![(
        "Furthest level".to_owned(),
        format!("{furthest} of {count}"),
    )];
    for level in game.score_tables() {
        let best = context.score_table(game, &level).first();
        let best = best.map_or("none yet".into(), |best| {
            format!("{}, by {}", best.score, best.name)
        });
        let label = if game.shared_score_table.is_some() {
            level.title
        } else {
            format!("Best at {}", level.title)
        };
        lines.push((label, best));
    }
    lines
}

/// The (label, value) lines about a .cub map that has no goal, and so no scores.
fn map_facts(level: &Level) -> Vec<(String, String)> {
    let Some(cub) = level.setup.cub_level() else {
        return Vec::new();
    };
    let size = cub.map.grid.size();
    vec![
        ("Title".into(), level.listing.title.clone()),
        ("Map".into(), format!("{} by {} cells", size.x, size.y)),
        ("Sprites".into(), cub.props.len().to_string()),
    ]
}

/// Draws (label, value) lines down `area`, as many as fit.
pub fn draw_facts(ui: &mut Ui, area: Rect, facts: Vec<(String, String)>) {
    for (row, (label, value)) in area.rows(15.0).zip(facts) {
        ui.text(&label, row.left(), TextStyle::SMALL.coloured(colour::MIST));
        let style = TextStyle::SMALL.coloured(colour::LEMON).right_aligned();
        ui.text_within(&value, row.right(), row.size().x / 2.0, style);
    }
}
