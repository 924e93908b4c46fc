//! The "3, 2, 1" that the shell shows before a fast game resumes, so that the player has time to
//! get ready after a pause.

use crate::game::Round;
use crate::scene::{TICKS_PER_SECOND, TextStyle};
use crate::shell::ui::Ui;

const TICKS_PER_NUMBER: u32 = TICKS_PER_SECOND / 2;
const FIRST_NUMBER: u32 = 3;
/// The y of the numbers, in canvas units.
const NUMBER_Y: f32 = 110.0;

/// The countdown's timer. The round does not advance while it runs.
#[derive(Default)]
pub struct ResumeCountdown {
    ticks_left: u32,
}

impl ResumeCountdown {
    /// Starts the countdown afresh, if `round` needs one.
    pub fn restart(&mut self, round: &Round) {
        if round.level.game().has_resume_countdown && !round.is_waiting_for_serve() {
            self.ticks_left = FIRST_NUMBER * TICKS_PER_NUMBER;
        }
    }

    pub fn is_running(&self) -> bool {
        self.ticks_left > 0
    }

    /// Counts one tick down, and draws the number. Call it only while [`Self::is_running`].
    pub fn tick(&mut self, ui: &mut Ui) {
        if self.ticks_left.is_multiple_of(TICKS_PER_NUMBER) {
            ui.sound("menu/move");
        }
        let number = self.ticks_left.div_ceil(TICKS_PER_NUMBER);
        ui.caption(&number.to_string(), NUMBER_Y, TextStyle::HEADING);
        self.ticks_left -= 1;
    }
}
