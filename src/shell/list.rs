//! A column of rows with a cursor, which scrolls when they do not all fit.

use glam::Vec2;

use super::controls::Press;
use super::ui::Ui;
use crate::scene::{Rect, Style, Widget, colour};
use crate::store::Action;

pub const ROW_HEIGHT: f32 = 20.0;
/// From a panel's edge to its rows.
pub const PADDING: Vec2 = Vec2::splat(10.0);

#[derive(Default)]
pub struct List {
    pub cursor: usize,
    /// The first row that is seen.
    top: usize,
}

impl List {
    pub fn at(cursor: usize) -> Self {
        Self { cursor, top: 0 }
    }

    /// Moves the cursor as the player asks, and marks it. Gives the number and the area of each row
    /// that is to be drawn.
    pub fn rows(&mut self, ui: &mut Ui, area: Rect, count: usize) -> Vec<(usize, Rect)> {
        // Rows may have gone since the last tick.
        self.cursor = self.cursor.min(count - 1);
        let (before, fitting) = (self.cursor, area.rows(ROW_HEIGHT).count());
        let step = ui.step(Action::Up, Action::Down);
        self.cursor = (self.cursor as isize + step).rem_euclid(count as isize) as usize;
        if let Some(Press::Wheel(notches)) = ui.press {
            let scrolled = |row: usize| row.saturating_add_signed(notches as isize);
            self.top = scrolled(self.top).min(count.saturating_sub(fitting));
            self.cursor = scrolled(self.cursor).min(count - 1);
        }
        self.top = (self.top).clamp((self.cursor + 1).saturating_sub(fitting), self.cursor);

        let rows: Vec<_> = (self.top..count).zip(area.rows(ROW_HEIGHT)).collect();
        let pointed = rows.iter().find(|(_, row)| ui.points_at(*row));
        self.cursor = pointed.map_or(self.cursor, |(number, _)| *number);
        if self.cursor != before {
            ui.sound("menu/move");
        }
        ui.highlight(self.current(&rows));
        if count > fitting {
            self.scroll_bar(ui, area, fitting as f32 / count as f32, count);
        }
        rows
    }

    /// The area of the cursor's row.
    pub fn current(&self, rows: &[(usize, Rect)]) -> Rect {
        rows[self.cursor - self.top].1
    }

    /// Whether the player has accepted the cursor's row, or clicked on it.
    pub fn is_chosen(&self, ui: &mut Ui, rows: &[(usize, Rect)]) -> bool {
        let is_chosen = ui.clicked(self.current(rows)).is_some() || ui.pressed(Action::Accept);
        if is_chosen {
            ui.sound("menu/accept");
        }
        is_chosen
    }

    /// The style of a row's label.
    pub fn style(&self, number: usize) -> Style {
        let is_current = number == self.cursor;
        Style::BOLD.coloured(if is_current {
            colour::WHITE
        } else {
            colour::CREAM
        })
    }

    /// A panel of buttons, whose top edge has its middle at `top`. Gives the one that is pressed.
    pub fn buttons<T: Copy>(&mut self, ui: &mut Ui, top: Vec2, buttons: &[(&str, T)]) -> Option<T> {
        let size = Vec2::new(160.0, buttons.len() as f32 * ROW_HEIGHT);
        let area = Rect::around(top + Vec2::Y * (PADDING.y + size.y / 2.0), size);
        ui.panel(area.grown(PADDING));
        self.bare_buttons(ui, area, buttons)
    }

    pub fn bare_buttons<T: Copy>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        buttons: &[(&str, T)],
    ) -> Option<T> {
        let rows = self.rows(ui, area, buttons.len());
        for &(number, row) in &rows {
            ui.text(
                buttons[number].0,
                row.centre(),
                self.style(number).centred(),
            );
        }
        self.is_chosen(ui, &rows).then_some(buttons[self.cursor].1)
    }

    fn scroll_bar(&self, ui: &mut Ui, area: Rect, seen: f32, count: usize) {
        let (left, height) = (area.max.x + 2.0, area.size().y);
        let thumb = (seen * height).max(6.0);
        let above = self.top as f32 / (count as f32 * (1.0 - seen)) * (height - thumb);
        let first = self.top as f32 / count as f32;
        ui.outline.push(Widget::Scroll(area, [first, first + seen]));
        let mut brush = ui.panels();
        brush.fill(Rect::new(left, area.min.y, 2.0, height), colour::PLUM);
        brush.fill(
            Rect::new(left, area.min.y + above, 2.0, thumb),
            colour::AMBER,
        );
    }
}
