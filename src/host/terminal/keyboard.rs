//! Turns the terminal's keystrokes into key-down and key-up events for the shell.
//!
//! Most terminals report no releases. They send a press, then auto-repeat it after a delay, and
//! stop repeating it for good when another key is pressed. So a key is taken to be held for a short
//! time after each stroke. Terminals with kitty's keyboard protocol report releases, and need no
//! guessing.

use std::time::{Duration, Instant};

use super::decoder::{KeyPhase, Stroke};
use crate::game::{Action, first_person};
use crate::shell::Event;
use crate::store::{Bindings, Control, Key};

/// How long one stroke holds a movement key: long enough to bridge the delay before auto-repeat.
const MOVE_HOLD: Duration = Duration::from_millis(500);
/// How long one stroke holds any other key, or a key that is auto-repeating. It is short, so that a
/// tap turns by a small angle.
const TAP_HOLD: Duration = Duration::from_millis(120);
/// Strokes this close together are auto-repeat, since no finger taps so fast.
const REPEAT_GAP: Duration = Duration::from_millis(100);
/// When another key has stopped a movement key's auto-repeat, the movement continues this long
/// after each stroke of the other key. It exceeds the longest usual repeat delay, X11's 660 ms.
const INTERRUPTED_HOLD: Duration = Duration::from_millis(700);
/// A key that was controlling the game when a menu opened counts as still held, and is ignored,
/// while its strokes are this close together.
const MENU_CARRY_OVER: Duration = Duration::from_millis(250);

/// The movement actions, in opposite pairs.
const WALKS: [[Action; 2]; 2] = [
    [first_person::FORWARD, first_person::BACKWARD],
    [first_person::STEP_LEFT, first_person::STEP_RIGHT],
];
const TURNS: [Action; 2] = [first_person::TURN_LEFT, first_person::TURN_RIGHT];
const TILTS: [Action; 2] = [first_person::LOOK_UP, first_person::LOOK_DOWN];

/// A key that is taken to be held.
struct HeldKey {
    key: Key,
    /// The time of its last stroke.
    last_stroke: Instant,
    /// When it is released, unless another stroke comes.
    until: Instant,
    /// It is a movement key and has auto-repeated, so it really is held down.
    is_repeating_move: bool,
}

/// Tracks the held keys, and queues the events for the shell.
#[derive(Default)]
pub struct Keyboard {
    /// Whether the terminal reports key releases.
    has_releases: bool,
    holds: Vec<HeldKey>,
    /// When the pause key was pressed. Keys in the same burst are for the pause menu, although the
    /// shell has not shown it yet.
    paused_at: Option<Instant>,
    /// The last key that controlled the game, and the time of its last stroke.
    last_game_key: Option<(Key, Instant)>,
    events: Vec<Event>,
}

impl Keyboard {
    /// Records that the terminal reports releases, which turns the guessing off.
    pub fn expect_releases(&mut self) {
        self.has_releases = true;
    }

    /// Handles one keystroke. `game_bindings` is `Some` during play, and `None` in a menu.
    pub fn handle_stroke(
        &mut self,
        stroke: Stroke,
        game_bindings: Option<&Bindings>,
        now: Instant,
    ) {
        if stroke.phase == KeyPhase::Release {
            self.has_releases = true;
        }
        let game_bindings =
            game_bindings.filter(|_| self.paused_at.is_none_or(|at| now > at + REPEAT_GAP));
        let down = Event::KeyDown(stroke.key, stroke.text);
        match (stroke.key, stroke.phase, game_bindings) {
            (key, KeyPhase::Release, _) => self.events.extend(key.map(Event::KeyUp)),
            // The shell does its own key repeat.
            (_, KeyPhase::Repeat, _) if self.has_releases => {}
            (None, ..) => self.events.push(down),
            (Some(key), ..) if self.has_releases => {
                self.holds.retain(|hold| hold.key != key);
                self.events.push(down);
            }
            (Some(key), _, Some(bindings)) => self.handle_game_stroke(key, stroke, bindings, now),
            // In a menu, each stroke is a press and an immediate release.
            (Some(key), _, None) => {
                self.release(|_| true);
                let is_left_over =
                    |&(last, at): &(Key, Instant)| last == key && now < at + MENU_CARRY_OVER;
                self.last_game_key = self.last_game_key.filter(is_left_over).map(|_| (key, now));
                if self.last_game_key.is_none() {
                    self.events.extend([down, Event::KeyUp(key)]);
                }
            }
        }
    }

    /// Releases the keys whose hold time has passed.
    pub fn release_expired(&mut self, now: Instant) {
        self.release(|hold| hold.until <= now);
    }

    /// Returns when [`Self::release_expired`] must next be called, or `None` if no key is on a
    /// timer.
    pub fn next_release(&self) -> Option<Instant> {
        self.holds.iter().map(|hold| hold.until).min()
    }

    /// Returns the queued events, and empties the queue.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Handles a stroke during play on a terminal that reports no releases.
    fn handle_game_stroke(&mut self, key: Key, stroke: Stroke, bindings: &Bindings, now: Instant) {
        let is_bound_to = |key, action| {
            bindings
                .controls(action)
                .any(|one| one == Control::Key(key))
        };
        // A key releases the key for the opposite direction at once.
        for [one, other] in WALKS.into_iter().chain([TURNS, TILTS]) {
            let are_opposed = |a, b| is_bound_to(a, one) && is_bound_to(b, other);
            self.release(|hold| are_opposed(key, hold.key) || are_opposed(hold.key, key));
        }
        for hold in (self.holds.iter_mut()).filter(|hold| hold.is_repeating_move && hold.key != key)
        {
            hold.until = now + INTERRUPTED_HOLD;
        }
        let walks = WALKS
            .as_flattened()
            .iter()
            .any(|&walk| is_bound_to(key, walk));
        let before = self.holds.iter().find(|hold| hold.key == key);
        let repeats = before.is_some_and(|hold| now <= hold.last_stroke + REPEAT_GAP);
        let until = now
            + if walks && !repeats {
                MOVE_HOLD
            } else {
                TAP_HOLD
            };
        self.hold(key, stroke.text, now, until, walks && repeats);

        // Shift sends nothing by itself, and is seen only in a shifted stroke. It is held for as
        // long as any other key is.
        let others = self.holds.iter().filter(|hold| hold.key != Key::SHIFT);
        match others.map(|hold| hold.until).max() {
            Some(until) if stroke.is_shifted => self.hold(Key::SHIFT, None, now, until, false),
            _ => self.release(|hold| hold.key == Key::SHIFT),
        }
        self.paused_at = is_bound_to(key, Action::PAUSE).then_some(now);
        self.last_game_key = self.paused_at.is_none().then_some((key, now));
    }

    /// Holds `key` until `until`, and queues a key-down event if it was not held already.
    fn hold(
        &mut self,
        key: Key,
        text: Option<char>,
        now: Instant,
        until: Instant,
        is_repeating_move: bool,
    ) {
        let new = HeldKey {
            key,
            last_stroke: now,
            until,
            is_repeating_move,
        };
        match self.holds.iter_mut().find(|hold| hold.key == key) {
            Some(old) => *old = new,
            None => {
                self.holds.push(new);
                self.events.push(Event::KeyDown(Some(key), text));
            }
        }
    }

    /// Releases each held key for which `is_over` is true.
    fn release(&mut self, is_over: impl Fn(&HeldKey) -> bool) {
        let released = self.holds.extract_if(.., |hold| is_over(hold));
        (self.events).extend(released.map(|hold| Event::KeyUp(hold.key)));
    }
}

#[cfg(test)]
mod tests {
    use super::super::decoder::{Decoder, Report};
    use super::*;

    /// Feeds `script`, which is pairs of a time in milliseconds and the bytes that arrive then.
    /// Returns the events, as `+Key@time` for down and `-Key@time` for up.
    fn events_for(
        is_playing: bool,
        script: impl IntoIterator<Item = (u64, &'static str)>,
    ) -> String {
        let (mut keyboard, bindings) = (Keyboard::default(), Bindings::default());
        let (script, start, mut log) = (Vec::from_iter(script), Instant::now(), Vec::new());
        for time in 0..5000 {
            let now = start + Duration::from_millis(time);
            keyboard.release_expired(now);
            let sent = script.iter().filter(|(at, _)| *at == time);
            for report in sent.flat_map(|(_, bytes)| Decoder::default().feed(bytes.as_bytes())) {
                match report {
                    Report::Key(it) => {
                        keyboard.handle_stroke(it, is_playing.then_some(&bindings), now)
                    }
                    _ => keyboard.expect_releases(),
                }
            }
            log.extend(keyboard.take_events().iter().map(|event| match event {
                Event::KeyDown(Some(key), _) => format!("+{}@{time}", key.name()),
                Event::KeyUp(key) => format!("-{}@{time}", key.name()),
                other => format!("{other:?}"),
            }));
        }
        log.join(" ")
    }

    /// Returns the script of a key held down, with a repeat delay of 400 ms and a period of 40 ms.
    fn held(key: &'static str, from: u64, to: u64) -> impl Iterator<Item = (u64, &'static str)> {
        let repeats = (from + 400..=to).step_by(40);
        [from].into_iter().chain(repeats).map(move |at| (at, key))
    }

    #[test]
    fn a_key_held_as_a_menu_opens_types_nothing_until_it_is_pressed_again() {
        let (mut keyboard, bindings, start) =
            (Keyboard::default(), Bindings::default(), Instant::now());
        let [Report::Key(stroke)] = Decoder::default().feed(b"w")[..] else {
            panic!("no key");
        };
        keyboard.handle_stroke(stroke, Some(&bindings), start);
        keyboard.take_events();
        let is_typed = [200, 400, 600, 1000, 1100].map(|time| {
            keyboard.handle_stroke(stroke, None, start + Duration::from_millis(time));
            (keyboard.take_events().iter()).any(|event| matches!(event, Event::KeyDown(..)))
        });
        assert_eq!(is_typed, [false, false, false, true, true]);
    }

    #[test]
    fn a_tap_holds_a_movement_key_longer_than_a_turn_key() {
        assert_eq!(events_for(true, [(0, "w")]), "+W@0 -W@500");
        assert_eq!(events_for(true, [(0, "q")]), "+Q@0 -Q@120");
    }

    #[test]
    fn a_held_key_walks_without_a_break_and_stops_soon_after_its_last_repeat() {
        assert_eq!(events_for(true, held("w", 0, 2000)), "+W@0 -W@2120");
    }

    #[test]
    fn a_held_movement_key_stays_down_when_a_turn_key_stops_its_repeats() {
        let script = held("w", 0, 1000).chain(held("e", 1020, 2020));
        assert_eq!(
            events_for(true, script),
            "+W@0 +E@1020 -E@1140 +E@1420 -E@2140 -W@2720"
        );
    }

    #[test]
    fn a_tapped_movement_key_is_not_prolonged_by_a_turn() {
        let script = [(0, "w"), (300, "e")];
        assert_eq!(events_for(true, script), "+W@0 +E@300 -E@420 -W@500");
    }

    #[test]
    fn the_opposite_key_ends_a_walk_at_once() {
        let script = [(0, "\x1b[A"), (200, "s")];
        assert_eq!(
            events_for(true, script),
            "+ArrowUp@0 -ArrowUp@200 +S@200 -S@700"
        );
    }

    #[test]
    fn a_capital_holds_shift_until_a_small_letter_comes() {
        assert_eq!(
            events_for(true, [(0, "W"), (300, "w")]),
            "+W@0 +ShiftLeft@0 -ShiftLeft@300 -W@800"
        );
    }

    #[test]
    fn in_a_menu_every_stroke_is_a_tap_even_in_one_burst_with_the_pause() {
        assert_eq!(events_for(false, [(0, "ss")]), "+S@0 -S@0 +S@0 -S@0");
        let burst = events_for(true, [(0, "\x1b\x1b[B\x1b[B")]);
        assert_eq!(burst.matches("+ArrowDown").count(), 2, "{burst}");
    }

    #[test]
    fn where_releases_are_reported_a_key_is_held_until_its_release() {
        let script = [
            (0, "\x1b[?31u\x1b[113u"),
            (600, "\x1b[113;1:2u"),
            (3000, "\x1b[113;1:3u"),
        ];
        assert_eq!(events_for(true, script), "+Q@0 -Q@3000");
    }
}
