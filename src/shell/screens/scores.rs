//! The top-ten tables.

use glam::Vec2;

use super::{Backdrop, Go, MOVE, Screen, mountains};
use crate::game::{Kind, Listing};
use crate::scene::{Quad, Rect, Style, colour};
use crate::shell::Request;
use crate::shell::arcade::Arcade;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::store::{Entry, Scores};

const LIST: Rect = Rect::new(88.0, 70.0, 200.0, 224.0);
const TABLE: Rect = Rect::new(296.0, 70.0, 256.0, 224.0);
const LEVEL_WIDTH: f32 = 32.0;
const MEDALS: usize = 3;

pub struct HighScores {
    levels: Vec<(Kind, Listing)>,
    list: List,
}

impl HighScores {
    pub fn new(arcade: &mut Arcade) -> Self {
        arcade.requests.push(Request::Scores);
        let games = Kind::ALL.into_iter();
        let levels =
            games.flat_map(|kind| kind.tables().into_iter().map(move |level| (kind, level)));
        let levels: Vec<_> = levels.collect();
        let played = levels
            .iter()
            .position(|(kind, level)| !arcade.table(*kind, level).is_empty());
        Self {
            list: List::at(played.unwrap_or(0)),
            levels,
        }
    }
}

impl Screen for HighScores {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        ui.heading("High scores", 38.0);
        ui.panel(LIST);
        for (number, row) in self.list.rows(ui, LIST.grown(-PADDING), self.levels.len()) {
            let (kind, level) = &self.levels[number];
            let label = format!("{}: {}", kind.describe().title, level.title);
            let row = row.grown(Vec2::X * -6.0);
            ui.text_within(&label, row.left(), row.size().x, self.list.style(number));
        }
        let (kind, level) = &self.levels[self.list.cursor];
        draw_table(ui, TABLE, arcade.table(*kind, level), None);
        Go::back_if(ui.way_back(&[MOVE]))
    }

    fn backdrop(&mut self, arcade: &mut Arcade, _: bool) -> Option<Backdrop> {
        Some(mountains(arcade))
    }
}

/// A panel with every place. The entry with the id of `own` is marked, and shown as `own` is.
pub fn draw_table(ui: &mut Ui, area: Rect, table: &[Entry], own: Option<&Entry>) {
    ui.panel(area);
    let area = area.grown(-Vec2::splat(12.0));
    draw_rows(
        ui,
        area.rows((area.size().y / Scores::PLACES as f32).floor()),
        table,
        own,
    );
}

pub fn draw_rows(
    ui: &mut Ui,
    rows: impl Iterator<Item = Rect>,
    table: &[Entry],
    own: Option<&Entry>,
) {
    for (place, row) in rows.enumerate().take(Scores::PLACES) {
        let own = own.filter(|own| table.get(place).is_some_and(|entry| entry.id == own.id));
        let entry = own.or(table.get(place));
        let style = Style::BOLD.coloured(match (own, entry) {
            (Some(_), _) => colour::WHITE,
            (None, Some(_)) => colour::CREAM,
            (None, None) => colour::SLATE,
        });
        if own.is_some() {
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
        let mut room = row.size().x - 90.0;
        if let Some(level) = entry.and_then(|entry| entry.level.as_ref()) {
            let level = if level.parse::<u32>().is_ok() {
                format!("L{level}")
            } else {
                level.clone()
            };
            let small = Style::SMALL.coloured(colour::MIST).right_aligned();
            ui.text_within(&level, row.right() - Vec2::X * 62.0, LEVEL_WIDTH, small);
            room -= LEVEL_WIDTH;
        }
        ui.text_within(name, rank + Vec2::X * 18.0, room, style);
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
