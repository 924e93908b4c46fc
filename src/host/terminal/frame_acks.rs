//! Flow control for the terminal host: counts the frames that the terminal has not yet processed.
//!
//! SSH would buffer megabytes of frames, and the picture would fall seconds behind the keys. So
//! each frame ends with a status query, and the terminal's reply acknowledges that frame.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Device Status Report, which terminals since the VT100 answer with `ESC [ 0 n`.
pub const STATUS_QUERY: &str = "\x1b[5n";

/// The most unacknowledged frames: enough for 30 frames per second over a 100 ms round trip.
const MAX_IN_FLIGHT: u32 = 3;
/// After this long with no reply, the outstanding replies are taken to be lost.
const REPLY_TIMEOUT: Duration = Duration::from_secs(3);
/// The timeout for a terminal that has not replied yet, and perhaps never does.
const FIRST_REPLY_TIMEOUT: Duration = Duration::from_millis(500);

/// The count of unacknowledged frames, shared by the threads that write and read the terminal.
#[derive(Default)]
pub struct FrameAcks(Mutex<AckState>);

#[derive(Default)]
struct AckState {
    /// Queries that have had no reply yet.
    in_flight: u32,
    /// When the timeout started: at the last reply, or at a query sent with none outstanding.
    silent_since: Option<Instant>,
    /// Whether the terminal has ever replied.
    has_replied: bool,
}

impl FrameAcks {
    /// Records that a query is being sent.
    pub fn record_query(&self, now: Instant) {
        let mut state = self.lock();
        if state.in_flight == 0 {
            state.silent_since = Some(now);
        }
        state.in_flight = state.in_flight.saturating_add(1);
    }

    /// Records a query only if the terminal has replied before. Returns whether it did, in which
    /// case the caller must send [`STATUS_QUERY`].
    pub fn record_query_if_supported(&self, now: Instant) -> bool {
        let has_replied = self.lock().has_replied;
        if has_replied {
            self.record_query(now);
        }
        has_replied
    }

    /// Records a reply.
    pub fn record_reply(&self, now: Instant) {
        let mut state = self.lock();
        state.in_flight = state.in_flight.saturating_sub(1);
        state.silent_since = Some(now);
        state.has_replied = true;
    }

    /// Forgets the outstanding queries. Call it when input has ended and no reply can come.
    pub fn reset(&self) {
        *self.lock() = AckState::default();
    }

    /// Returns whether another frame may be sent, and forgets queries that have timed out. It is
    /// always true for a terminal that has never replied.
    pub fn can_send(&self, now: Instant) -> bool {
        let is_pending = self.is_reply_pending(now);
        let mut state = self.lock();
        if state.has_replied && !is_pending {
            state.in_flight = 0;
        }
        !state.has_replied || state.in_flight < MAX_IN_FLIGHT
    }

    /// Returns whether a query is outstanding and has not timed out.
    pub fn is_reply_pending(&self, now: Instant) -> bool {
        let state = self.lock();
        let timeout = if state.has_replied {
            REPLY_TIMEOUT
        } else {
            FIRST_REPLY_TIMEOUT
        };
        state.in_flight > 0 && (state.silent_since).is_some_and(|since| now < since + timeout)
    }

    fn lock(&self) -> MutexGuard<'_, AckState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_that_answers_is_sent_no_more_than_three_frames_ahead() {
        let (acks, now) = (FrameAcks::default(), Instant::now());
        acks.record_query(now);
        acks.record_reply(now);
        let room = [(); 3].map(|()| {
            acks.record_query(now);
            acks.can_send(now)
        });
        assert_eq!(room, [true, true, false]);
        acks.record_reply(now);
        assert!(acks.can_send(now));
    }

    #[test]
    fn lost_replies_block_frames_only_until_the_timeout() {
        let (acks, now) = (FrameAcks::default(), Instant::now());
        acks.record_reply(now);
        for _ in 0..3 {
            acks.record_query(now);
        }
        assert!(!acks.can_send(now + REPLY_TIMEOUT / 2));
        assert!(acks.can_send(now + REPLY_TIMEOUT));
    }

    #[test]
    fn a_terminal_that_never_replies_blocks_neither_frames_nor_exit() {
        let (acks, now) = (FrameAcks::default(), Instant::now());
        for _ in 0..100 {
            acks.record_query(now);
        }
        assert!(acks.can_send(now));
        let end = now + FIRST_REPLY_TIMEOUT;
        assert!(!acks.record_query_if_supported(end) && !acks.is_reply_pending(end));
    }
}
