//! A page of the pause menu that explains a game's sprites, one to a row.

use glam::Vec2;

use super::{MOVE, Screen, Transition};
use crate::game::LegendRow;
use crate::scene::{CANVAS, Quad, Rect, TextStyle};
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING, ROW_HEIGHT};
use crate::shell::ui::Ui;

const WIDTH: f32 = 380.0;
/// With more rows than this, the page scrolls.
const MAX_ROWS: usize = 12;

/// A screen with an icon, a name and a description in each row.
pub struct Legend {
    title: &'static str,
    rows: Vec<LegendRow>,
    list: List,
}

impl Legend {
    /// There is at least one of `rows`.
    pub fn new(title: &'static str, rows: &[LegendRow]) -> Self {
        Self {
            title,
            rows: rows.into(),
            list: List::default(),
        }
    }
}

impl Screen for Legend {
    fn tick(&mut self, ui: &mut Ui, _: &mut Context) -> Transition {
        let size = Vec2::new(WIDTH, self.rows.len().min(MAX_ROWS) as f32 * ROW_HEIGHT);
        let area = Rect::around(CANVAS / 2.0 + Vec2::Y * 10.0, size);
        ui.dim(0.6);
        ui.heading(self.title, area.min.y - 32.0);
        ui.panel(area.grown(PADDING));
        for (index, line) in self.list.layout_rows(ui, area, self.rows.len()) {
            let row = &self.rows[index];
            let at = |x: f32| line.left() + Vec2::X * x;
            let frame = ui.art.looping_frame(row.icon.0, row.icon.1, 0.0);
            ui.symbol(Quad::new(frame, at(18.0).round()), "");
            ui.text_within(
                &row.label,
                at(42.0),
                76.0,
                TextStyle::BOLD.coloured(row.colour),
            );
            ui.text_within(&row.meaning, at(124.0), WIDTH - 128.0, TextStyle::SMALL);
        }
        Transition::pop_if(ui.prompts_with_back(&[MOVE]))
    }
}
