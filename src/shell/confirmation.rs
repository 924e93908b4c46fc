//! Asks for a second press before something that cannot be undone.

use super::ui::Ui;
use crate::scene::{TICKS_PER_SECOND, TextStyle, colour};

/// The second press must come within this many ticks of the first.
const WINDOW_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// The timer between the first press and the second.
#[derive(Default)]
pub struct Confirmation {
    ticks_left: u32,
}

impl Confirmation {
    /// Takes a press, and returns whether it is the second.
    pub fn press(&mut self, ui: &mut Ui) -> bool {
        let is_second = self.is_pending();
        self.ticks_left = if is_second { 0 } else { WINDOW_TICKS };
        if !is_second {
            ui.sound("menu/deny");
        }
        is_second
    }

    /// Whether a second press is awaited.
    pub fn is_pending(&self) -> bool {
        self.ticks_left > 0
    }

    /// Forgets a first press.
    pub fn cancel(&mut self) {
        self.ticks_left = 0;
    }

    /// Called once a tick. While a second press is awaited, shows `text` at the canvas height `y`.
    pub fn tick(&mut self, ui: &mut Ui, text: &str, y: f32) {
        if self.is_pending() {
            self.ticks_left -= 1;
            ui.hints.has_timer = true;
            ui.caption(text, y, TextStyle::BOLD.coloured(colour::LEMON));
        }
    }
}
