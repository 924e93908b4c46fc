//! The shell's list widget: a column of rows with a cursor, which scrolls when they do not all fit.
//! Sizes are in canvas units.

use glam::Vec2;

use super::controls::Press;
use super::ui::Ui;
use crate::game::Action;
use crate::scene::{Rect, TextStyle, Widget, colour};

pub const ROW_HEIGHT: f32 = 20.0;
/// The distance from a panel's edge to its rows.
pub const PADDING: Vec2 = Vec2::splat(10.0);

/// A list's cursor and scroll position. The caller supplies the rows in each tick.
#[derive(Default)]
pub struct List {
    /// The index of the selected row.
    pub cursor: usize,
    /// The index of the first visible row.
    top: usize,
}

impl List {
    /// Creates a list with its cursor on this row.
    pub fn at(cursor: usize) -> Self {
        Self { cursor, top: 0 }
    }

    /// Moves the cursor by this tick's input, and draws its highlight and any scroll bar. Returns
    /// the index and area of each visible row, for the caller to draw. `count` must be at least 1.
    pub fn layout_rows(&mut self, ui: &mut Ui, area: Rect, count: usize) -> Vec<(usize, Rect)> {
        // Rows may have been removed since the last tick.
        self.cursor = self.cursor.min(count - 1);
        let before = self.cursor;
        let visible_rows = area.rows(ROW_HEIGHT).count();
        let step = ui.step(Action::UP, Action::DOWN);
        self.cursor = (self.cursor as isize + step).rem_euclid(count as isize) as usize;
        let rows_paged = ui.step(Action::PAGE_UP, Action::PAGE_DOWN) * visible_rows as isize;
        self.cursor = self.cursor.saturating_add_signed(rows_paged).min(count - 1);
        if let Some(Press::Wheel(notches)) = ui.press {
            let scrolled = |row: usize| row.saturating_add_signed(notches as isize);
            self.top = scrolled(self.top).min(count.saturating_sub(visible_rows));
            self.cursor = scrolled(self.cursor).min(count - 1);
        }
        self.top = (self.top).clamp((self.cursor + 1).saturating_sub(visible_rows), self.cursor);

        let rows: Vec<_> = (self.top..count).zip(area.rows(ROW_HEIGHT)).collect();
        if let Some(&(index, _)) = rows.iter().find(|(_, row)| ui.points_at(*row)) {
            self.cursor = index;
        }
        if self.cursor != before {
            ui.sound("menu/move");
        }
        ui.highlight(self.cursor_area(&rows));
        if count > visible_rows {
            self.draw_scroll_bar(ui, area, visible_rows as f32 / count as f32, count);
        }
        rows
    }

    /// The area of the cursor's row, among the `rows` that [`Self::layout_rows`] returned.
    pub fn cursor_area(&self, rows: &[(usize, Rect)]) -> Rect {
        rows[self.cursor - self.top].1
    }

    /// Returns whether the player pressed Accept or clicked the cursor's row, and takes that press.
    pub fn is_chosen(&self, ui: &mut Ui, rows: &[(usize, Rect)]) -> bool {
        let is_chosen = ui.clicked(self.cursor_area(rows)).is_some() || ui.pressed(Action::ACCEPT);
        if is_chosen {
            ui.sound("menu/accept");
        }
        is_chosen
    }

    /// The text style for the label of the row with this index.
    pub fn style(&self, index: usize) -> TextStyle {
        let is_current = index == self.cursor;
        TextStyle::BOLD.coloured(if is_current {
            colour::WHITE
        } else {
            colour::CREAM
        })
    }

    /// Draws a panel of (label, value) buttons, with the middle of its top edge at `top`. Returns
    /// the value of the one that is pressed in this tick.
    pub fn buttons<T: Copy>(&mut self, ui: &mut Ui, top: Vec2, buttons: &[(&str, T)]) -> Option<T> {
        let size = Vec2::new(160.0, buttons.len() as f32 * ROW_HEIGHT);
        let area = Rect::around(top + Vec2::Y * (PADDING.y + size.y / 2.0), size);
        ui.panel(area.grown(PADDING));
        self.buttons_in(ui, area, buttons)
    }

    /// Like [`Self::buttons`], but inside `area` and with no panel.
    pub fn buttons_in<T: Copy>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        buttons: &[(&str, T)],
    ) -> Option<T> {
        let rows = self.layout_rows(ui, area, buttons.len());
        for &(index, row) in &rows {
            ui.text(buttons[index].0, row.centre(), self.style(index).centred());
        }
        self.is_chosen(ui, &rows).then_some(buttons[self.cursor].1)
    }

    /// Draws the scroll bar. `visible` is the fraction of the rows that is on screen.
    fn draw_scroll_bar(&self, ui: &mut Ui, area: Rect, visible: f32, count: usize) {
        let left = area.max.x + 2.0;
        let height = area.size().y;
        let thumb = (visible * height).max(6.0);
        let above = self.top as f32 / (count as f32 * (1.0 - visible)) * (height - thumb);
        let first = self.top as f32 / count as f32;
        ui.widgets
            .push(Widget::Scroll(area, [first, first + visible]));
        let mut writer = ui.panel_layer();
        writer.fill(Rect::new(left, area.min.y, 2.0, height), colour::PLUM);
        writer.fill(
            Rect::new(left, area.min.y + above, 2.0, thumb),
            colour::AMBER,
        );
    }
}
