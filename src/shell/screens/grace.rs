//! Spares a player two slips: a ball that is lost as a pause ends, and a long walk that is lost to a
//! key beside the one that turns.

use crate::game::{Kind, Round};
use crate::scene::{Style, TICKS_PER_SECOND};
use crate::shell::ui::Ui;
use crate::store::Action;

/// For each number of the countdown.
const BEAT_TICKS: u32 = TICKS_PER_SECOND / 2;
const BEATS: u32 = 3;
/// A first-person round that has lasted so long is retried only by a second press, within so long.
const PRECIOUS_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;
const SECOND_PRESS_TICKS: u32 = 2 * TICKS_PER_SECOND;
const LINE: f32 = 110.0;

/// Both in ticks that are left.
#[derive(Default)]
pub struct Grace {
    countdown: u32,
    second_press: u32,
}

impl Grace {
    /// To be told in each tick in which a menu is over the round.
    pub fn pause(&mut self, round: &Round) {
        if round.level.kind() == Kind::Breaker && !round.awaits_a_serve() {
            self.countdown = BEATS * BEAT_TICKS;
        }
    }

    /// Counts down, and tells whether the round is still to stand still.
    pub fn holds_back(&mut self, ui: &mut Ui) -> bool {
        if self.countdown == 0 {
            return false;
        }
        if self.countdown.is_multiple_of(BEAT_TICKS) {
            ui.sound("menu/move");
        }
        ui.caption(
            &self.countdown.div_ceil(BEAT_TICKS).to_string(),
            LINE,
            Style::HEADING,
        );
        self.countdown -= 1;
        true
    }

    /// Whether the player has asked to start `round` again, and means it.
    pub fn retries(&mut self, ui: &mut Ui, round: &Round) -> bool {
        let is_precious = round.level.kind().describe().first_person
            && round.ticks() > PRECIOUS_TICKS
            && !round.is_over();
        self.second_press = self.second_press.saturating_sub(1);
        if ui.pressed(Action::Retry) {
            if !is_precious || self.second_press > 0 {
                return true;
            }
            ui.sound("menu/deny");
            self.second_press = SECOND_PRESS_TICKS;
        }
        if self.second_press > 0 {
            ui.prompts(&[(&[Action::Retry], "Once more to start again")], LINE);
        }
        false
    }
}
