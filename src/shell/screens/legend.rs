//! A page of the pause menu that explains a game's sprites, one to a row.

use glam::Vec2;

use super::{Screen, Transition};
use crate::game::LegendRow;
use crate::scene::{CANVAS, Quad, Rect, TextStyle};
use crate::shell::context::Context;
use crate::shell::list::PADDING;
use crate::shell::ui::Ui;

const WIDTH: f32 = 340.0;
const ROW_HEIGHT: f32 = 21.0;
/// More rows do not fit on the screen, and are left out.
const MAX_ROWS: usize = 12;

/// A screen with an icon, a name and a description in each row.
pub struct Legend {
    title: &'static str,
    rows: Vec<LegendRow>,
}

impl Legend {
    pub fn new(title: &'static str, rows: &[LegendRow]) -> Self {
        let rows = rows.iter().take(MAX_ROWS).cloned().collect();
        Self { title, rows }
    }
}

impl Screen for Legend {
    fn tick(&mut self, ui: &mut Ui, _: &mut Context) -> Transition {
        let size = Vec2::new(WIDTH, self.rows.len() as f32 * ROW_HEIGHT);
        let area = Rect::around(CANVAS / 2.0 + Vec2::Y * 10.0, size);
        ui.dim(0.6);
        ui.heading(self.title, area.min.y - 32.0);
        ui.panel(area.grown(PADDING));
        for (row, line) in self.rows.iter().zip(area.rows(ROW_HEIGHT)) {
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
        Transition::pop_if(ui.prompts_with_back(&[]))
    }
}
