//! Counts the frames that the terminal has yet to show. SSH would buffer megabytes of them, and the
//! picture would fall seconds behind the keys, so each frame ends with a question to be answered.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// "Are you well?", which the VT100 already answered.
pub const QUESTION: &str = "\x1b[5n";

/// Enough for 30 frames a second over a round trip of a tenth of a second.
const MAX_UNDER_WAY: u32 = 3;
/// After so long a silence, answers are taken to be lost, or never to come at all.
const PATIENCE: Duration = Duration::from_secs(3);
const FIRST_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Receipts(Mutex<Tally>);

#[derive(Default)]
struct Tally {
    under_way: u32,
    /// When the last answer came, or the first question since all were answered went out.
    silent_since: Option<Instant>,
    has_answered: bool,
}

impl Receipts {
    pub fn ask(&self, now: Instant) {
        let mut tally = self.lock();
        if tally.under_way == 0 {
            tally.silent_since = Some(now);
        }
        tally.under_way = tally.under_way.saturating_add(1);
    }

    /// Counts a question, and tells so, if the terminal is known to answer.
    pub fn ask_if_heeded(&self, now: Instant) -> bool {
        let has_answered = self.lock().has_answered;
        has_answered.then(|| self.ask(now)).is_some()
    }

    pub fn answer(&self, now: Instant) {
        let mut tally = self.lock();
        tally.under_way = tally.under_way.saturating_sub(1);
        (tally.silent_since, tally.has_answered) = (Some(now), true);
    }

    /// No answer can come any more.
    pub fn hang_up(&self) {
        *self.lock() = Tally::default();
    }

    /// A terminal that never answers is never waited for.
    pub fn has_room(&self, now: Instant) -> bool {
        let is_awaited = self.is_awaited(now);
        let mut tally = self.lock();
        if tally.has_answered && !is_awaited {
            tally.under_way = 0;
        }
        !tally.has_answered || tally.under_way < MAX_UNDER_WAY
    }

    /// Whether an answer may still come.
    pub fn is_awaited(&self, now: Instant) -> bool {
        let tally = self.lock();
        let patience = match tally.has_answered {
            true => PATIENCE,
            false => FIRST_PATIENCE,
        };
        tally.under_way > 0 && (tally.silent_since).is_some_and(|since| now < since + patience)
    }

    fn lock(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_that_answers_is_sent_no_more_than_three_frames_ahead() {
        let (receipts, now) = (Receipts::default(), Instant::now());
        receipts.ask(now);
        receipts.answer(now);
        let room = [(); 3].map(|()| {
            receipts.ask(now);
            receipts.has_room(now)
        });
        assert_eq!(room, [true, true, false]);
        receipts.answer(now);
        assert!(receipts.has_room(now));
    }

    #[test]
    fn lost_answers_hold_the_picture_up_only_for_a_while() {
        let (receipts, now) = (Receipts::default(), Instant::now());
        receipts.answer(now);
        (0..3).for_each(|_| receipts.ask(now));
        assert!(!receipts.has_room(now + PATIENCE / 2));
        assert!(receipts.has_room(now + PATIENCE));
    }

    #[test]
    fn a_terminal_that_never_answers_holds_up_neither_frames_nor_the_end() {
        let (receipts, now) = (Receipts::default(), Instant::now());
        (0..100).for_each(|_| receipts.ask(now));
        assert!(receipts.has_room(now));
        let end = now + FIRST_PATIENCE;
        assert!(!receipts.ask_if_heeded(end) && !receipts.is_awaited(end));
    }
}
