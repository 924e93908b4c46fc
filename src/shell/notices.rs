//! Messages that show at the top of the window for a few seconds.

use std::collections::VecDeque;

use glam::Vec2;

use super::ui::{ABOVE_MENUS, Ui};
use crate::scene::{Rect, Style, TICKS_PER_SECOND, Widget, colour};

/// More wait their turn, up to a limit. The terminal has them all.
const SHOWN_AT_ONCE: usize = 3;
const MAX_WAITING: usize = 12;
const MAX_LINES: usize = 4;
const WIDTH: f32 = 520.0;
/// One stays for two seconds and then this long for each character, up to twelve seconds.
const TICKS_A_CHARACTER: u32 = 6;

#[derive(Default)]
pub struct Notices(VecDeque<(String, u32)>);

impl Notices {
    pub fn post(&mut self, text: String) {
        if self.0.len() < MAX_WAITING && self.0.iter().all(|(shown, _)| *shown != text) {
            let ticks = 2 * TICKS_PER_SECOND + TICKS_A_CHARACTER * text.len().min(200) as u32;
            self.0.push_back((text, ticks));
        }
    }

    /// Posts a value after its label, in place of any other that is shown after the same.
    pub fn replace(&mut self, label: &str, value: &str) {
        self.0.retain(|(shown, _)| !shown.starts_with(label));
        self.post(format!("{label}{value}"));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Draws them from the top of `room` down.
    pub fn tick(&mut self, ui: &mut Ui, room: Rect) {
        let mut top = room.min.y;
        let style = Style::SMALL.coloured(colour::WHITE).centred();
        for (text, ticks_left) in self.0.iter_mut().take(SHOWN_AT_ONCE) {
            *ticks_left -= 1;
            ui.outline.push(Widget::Notice(text.clone()));
            let mut lines = style.wrapped(&ui.art, text, WIDTH.min(room.size().x));
            lines.truncate(MAX_LINES);
            let widths = lines.iter().map(|line| style.width(&ui.art, line));
            let size = Vec2::new(
                widths.fold(0.0, f32::max),
                lines.len() as f32 * style.line_height(),
            );
            let area = Rect::new(
                (room.centre().x - size.x / 2.0).round(),
                top + 7.0,
                size.x,
                size.y,
            );
            let frame = area.grown(Vec2::new(14.0, 7.0));
            ui.stage.on(ABOVE_MENUS).frame("panel", frame);
            for (row, line) in area.rows(style.line_height()).zip(lines) {
                (ui.stage.on(ABOVE_MENUS + 1)).text(line, row.centre(), style);
            }
            top = frame.max.y + 2.0;
        }
        self.0.retain(|(_, ticks_left)| *ticks_left > 0);
    }
}
