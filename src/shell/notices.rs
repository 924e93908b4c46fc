//! The shell's notices (toasts): messages that show at the top of the window for a few seconds.

use std::collections::VecDeque;

use glam::Vec2;

use super::ui::{ABOVE_MENUS, Ui};
use crate::scene::{Rect, TICKS_PER_SECOND, TextStyle, Widget, colour};

/// Further notices wait in the queue.
const SHOWN_AT_ONCE: usize = 3;
/// The longest queue. Further notices are not shown, though the console has them all.
const MAX_QUEUED: usize = 12;
const MAX_LINES: usize = 4;
/// The widest line, in canvas units.
const WIDTH: f32 = 520.0;
/// A notice stays for two seconds plus this many ticks per character, up to twelve seconds in all.
const TICKS_PER_CHARACTER: u32 = 6;

/// A compile that takes fewer ticks is not shown, or each save of a shader would flash a notice.
const QUIET_COMPILE_TICKS: u32 = TICKS_PER_SECOND / 4;

/// The queue of notices, and the one that shows while a mod compiles.
#[derive(Default)]
pub struct Notices {
    /// Each notice's text, and the ticks that it has left on screen.
    queue: VecDeque<(String, u32)>,
    /// Ticks for which the mod has been compiling, or `None` if it is not.
    compile_ticks: Option<u32>,
}

impl Notices {
    /// Queues a notice, unless the queue is full or already has that text.
    pub fn post(&mut self, text: String) {
        if self.queue.len() < MAX_QUEUED && self.queue.iter().all(|(shown, _)| *shown != text) {
            let ticks = 2 * TICKS_PER_SECOND + TICKS_PER_CHARACTER * text.len().min(200) as u32;
            self.queue.push_back((text, ticks));
        }
    }

    /// Posts `label` followed by `value`, in place of any notice that starts with `label`.
    pub fn replace(&mut self, label: &str, value: &str) {
        self.queue.retain(|(shown, _)| !shown.starts_with(label));
        self.post(format!("{label}{value}"));
    }

    /// Removes the notice with this text.
    pub fn withdraw(&mut self, text: &str) {
        self.queue.retain(|(shown, _)| shown != text);
    }

    pub fn set_compiling(&mut self, is_compiling: bool) {
        self.compile_ticks = is_compiling.then_some(0);
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && self.compile_ticks.is_none()
    }

    /// Draws the visible notices from the top of `room` down, and counts their time down.
    pub fn tick(&mut self, ui: &mut Ui, mut room: Rect) {
        if let Some(ticks) = &mut self.compile_ticks {
            *ticks += 1;
            if *ticks > QUIET_COMPILE_TICKS {
                let text = format!("Compiling the mod: {} s", *ticks / TICKS_PER_SECOND);
                room.min.y = draw(ui, &text, room);
            }
        }
        for (text, ticks_left) in self.queue.iter_mut().take(SHOWN_AT_ONCE) {
            *ticks_left -= 1;
            room.min.y = draw(ui, text, room);
        }
        self.queue.retain(|(_, ticks_left)| *ticks_left > 0);
    }
}

/// Draws one notice at the top of `room`. Returns the y at which the next one goes.
fn draw(ui: &mut Ui, text: &str, room: Rect) -> f32 {
    let style = TextStyle::SMALL.coloured(colour::WHITE).centred();
    ui.widgets.push(Widget::Notice(text.into()));
    let mut lines = style.wrapped(&ui.art, text, WIDTH.min(room.size().x));
    lines.truncate(MAX_LINES);
    let widths = lines.iter().map(|line| style.width(&ui.art, line));
    let size = Vec2::new(
        widths.fold(0.0, f32::max),
        lines.len() as f32 * style.line_height(),
    );
    let area = Rect::new(
        (room.centre().x - size.x / 2.0).round(),
        room.min.y + 7.0,
        size.x,
        size.y,
    );
    let frame = area.grown(Vec2::new(14.0, 7.0));
    ui.scene.on(ABOVE_MENUS).nine_slice("panel", frame);
    for (row, line) in area.rows(style.line_height()).zip(lines) {
        (ui.scene.on(ABOVE_MENUS + 1)).text(line, row.centre(), style);
    }
    frame.max.y + 2.0
}
