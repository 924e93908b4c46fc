//! The High scores screen, and the drawing of a top-ten table, which other screens share.

use glam::Vec2;

use super::{Backdrop, MOVE, Screen, Transition, menu_backdrop};
use crate::game::{Assists, GameId, Listing, PlayOptions, Shuffle};
use crate::scene::{Quad, Rect, TextStyle, colour};
use crate::shell::SaveRequest;
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::store::{ScoreEntry, Scores};

const LIST: Rect = Rect::new(40.0, 70.0, 316.0, 224.0);
const TABLE: Rect = Rect::new(364.0, 70.0, 236.0, 224.0);
const LEVEL_WIDTH: f32 = 32.0;
/// This many top places show a medal in place of their number.
const MEDALS: usize = 3;

/// A list of every game's score tables, beside the one under the cursor.
pub struct HighScores {
    tables: Vec<TableRow>,
    list: List,
}

/// One row of that list.
struct TableRow {
    label: String,
    /// The table's key in the saved scores.
    key: String,
    /// Beside the label: the difficulty and players, or that the table is an old one.
    note: String,
    /// The level has been rebuilt since these scores were made.
    is_former: bool,
    /// It is listed only if it has a score.
    is_extra: bool,
}

impl HighScores {
    /// Starts with the cursor on the first table that has a score.
    pub fn new(context: &mut Context) -> Self {
        context.request(SaveRequest::RefreshScores);
        let has_scores = |row: &TableRow| !context.saved.scores.table(&row.key).is_empty();
        let rows = GameId::all().flat_map(|game| rows_of(game, context));
        let tables = Vec::from_iter(rows.filter(|row| !row.is_extra || has_scores(row)));
        Self {
            list: List::at(tables.iter().position(has_scores).unwrap_or(0)),
            tables,
        }
    }
}

/// The tables of a game's levels and of its shuffle, for each difficulty and number of players, and that
/// of today's challenge. Each is followed by its assisted one, and all by those of the levels' earlier versions.
fn rows_of(game: GameId, context: &Context) -> Vec<TableRow> {
    let row = |title: &str, key, note, is_extra| TableRow {
        label: format!("{}: {title}", game.title),
        key,
        note,
        is_former: false,
        is_extra,
    };
    let levels = game.score_tables().into_iter().map(|level| (level, false));
    let shuffle = Listing::of_shuffle(Shuffle {
        game,
        seed: 0,
        files: [].into(),
    });
    let mut rows = Vec::new();
    for (level, is_extra) in levels.chain([(shuffle, true)]) {
        if !game.has_play_options {
            rows.push(row(
                &level.title,
                context.unassisted_key(game, &level),
                String::new(),
                is_extra,
            ));
            continue;
        }
        for options in PlayOptions::all() {
            let (key, note) = (level.score_key(game, false, options), options.note());
            rows.push(row(
                &level.title,
                key,
                note,
                is_extra || options != PlayOptions::default(),
            ));
        }
    }
    let daily = Listing::of_daily(game, context.today);
    rows.push(row("Today", daily.key, String::new(), true));
    let mut rows = Vec::from_iter(rows.into_iter().flat_map(|row| {
        let notes = [&row.note[..], "assisted"]
            .into_iter()
            .filter(|it| !it.is_empty());
        let assisted = TableRow {
            label: row.label.clone(),
            key: row.key.clone() + Assists::SCORE_SUFFIX,
            note: Vec::from_iter(notes).join(", "),
            is_former: false,
            is_extra: true,
        };
        [row, assisted]
    }));
    rows.extend(game.former_score_tables().map(|(key, title)| TableRow {
        is_former: true,
        ..row(title, key, "old".into(), true)
    }));
    rows
}

impl Screen for HighScores {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        ui.heading("High scores", 38.0);
        ui.panel(LIST);
        for (number, row) in self
            .list
            .layout_rows(ui, LIST.grown(-PADDING), self.tables.len())
        {
            let table = &self.tables[number];
            let (row, style) = (row.grown(Vec2::X * -6.0), self.list.style(number));
            ui.label_with_note(&table.label, (&table.note, colour::AMBER), row, style);
        }
        let table = &self.tables[self.list.cursor];
        draw_table(ui, TABLE, context.saved.scores.table(&table.key), None);
        if table.is_former {
            let text = "These scores are from before the level was rebuilt.";
            ui.caption(text, TABLE.max.y + 16.0, TextStyle::SMALL);
        }
        Transition::pop_if(ui.prompts_with_back(&[MOVE]))
    }

    fn backdrop(&mut self, context: &mut Context, _: bool) -> Option<Backdrop> {
        Some(menu_backdrop(context))
    }
}

/// Draws a panel with all ten places. See [`draw_rows`] for `highlighted`.
pub fn draw_table(ui: &mut Ui, area: Rect, table: &[ScoreEntry], highlighted: Option<&ScoreEntry>) {
    ui.panel(area);
    let area = area.grown(-Vec2::splat(12.0));
    draw_rows(
        ui,
        area.rows((area.size().y / Scores::PLACES as f32).floor()),
        table,
        highlighted,
    );
}

/// Draws one place of `table` in each of `rows`. The entry with the id of `highlighted` is replaced
/// by it and marked, so that a name shows as it is typed.
pub fn draw_rows(
    ui: &mut Ui,
    rows: impl Iterator<Item = Rect>,
    table: &[ScoreEntry],
    highlighted: Option<&ScoreEntry>,
) {
    for (place, row) in rows.enumerate().take(Scores::PLACES) {
        let highlighted = highlighted.filter(|highlighted| {
            table
                .get(place)
                .is_some_and(|entry| entry.id == highlighted.id)
        });
        let entry = highlighted.or(table.get(place));
        let style = TextStyle::BOLD.coloured(match (highlighted, entry) {
            (Some(_), _) => colour::WHITE,
            (None, Some(_)) => colour::CREAM,
            (None, None) => colour::SLATE,
        });
        if highlighted.is_some() {
            ui.highlight(row);
        }
        let rank = (row.left() + Vec2::X * 12.0).round();
        if place < MEDALS && entry.is_some() {
            let medal = ui.art.frame("medal", place);
            ui.symbol(Quad::new(medal, rank), &(place + 1).to_string());
        } else {
            ui.text(&(place + 1).to_string(), rank, style.centred());
        }
        let name = entry.map_or("-", |entry| &entry.name);
        let mut max_width = row.size().x - 90.0;
        if let Some(level) = entry.and_then(|entry| entry.level.as_ref()) {
            let level = if level.parse::<u32>().is_ok() {
                format!("L{level}")
            } else {
                level.clone()
            };
            let small = TextStyle::SMALL.coloured(colour::MIST).right_aligned();
            ui.text_within(&level, row.right() - Vec2::X * 62.0, LEVEL_WIDTH, small);
            max_width -= LEVEL_WIDTH;
        }
        ui.text_within(name, rank + Vec2::X * 18.0, max_width, style);
        let score = entry
            .map(|entry| entry.score.to_string())
            .unwrap_or_default();
        ui.text(
            &score,
            row.right() - Vec2::X * 6.0,
            style.coloured(colour::LEMON).right_aligned(),
        );
    }
}
