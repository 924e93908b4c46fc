//! Works out which keys are held. Most terminals tell only of a press, then after a pause repeat
//! it, and stop repeating for good when another key is pressed.

use std::time::{Duration, Instant};

use super::decoder::{Motion, Stroke};
use crate::shell::Event;
use crate::store::{Action, Bindings, Control, Key};

/// A key for walking is held over the pause before its repeats.
const STRIDE: Duration = Duration::from_millis(500);
/// Any other is held only so long, so that a tap turns by a small angle. So is one that repeats.
const TAP: Duration = Duration::from_millis(120);
/// No finger taps so fast.
const REPEAT_GAP: Duration = Duration::from_millis(100);
/// A walk whose repeats another key has silenced goes on so long after each stroke of that one:
/// over the longest usual pause, which is X11's 660 ms.
const CARRY: Duration = Duration::from_millis(700);
/// A key that was steering when a menu came up is still held if it is struck again this soon.
const LEFT_OVER: Duration = Duration::from_millis(250);

const WALKS: [[Action; 2]; 2] = [
    [Action::Forward, Action::Backward],
    [Action::StepLeft, Action::StepRight],
];
const TURNS: [Action; 2] = [Action::TurnLeft, Action::TurnRight];

struct Hold {
    key: Key,
    struck: Instant,
    until: Instant,
    /// It walks, and has been seen to repeat, so a finger is on it.
    is_leant_on: bool,
}

#[derive(Default)]
pub struct Keyboard {
    has_releases: bool,
    holds: Vec<Hold>,
    /// Keys that come in one burst with a pause are for its menu, before the shell has shown that.
    paused: Option<Instant>,
    /// The last key to have steered, and when it was last struck.
    steered: Option<(Key, Instant)>,
    events: Vec<Event>,
}

impl Keyboard {
    pub fn expect_releases(&mut self) {
        self.has_releases = true;
    }

    /// `steering` has the bindings while a game is being played, and is `None` in a menu.
    pub fn strike(&mut self, stroke: Stroke, steering: Option<&Bindings>, now: Instant) {
        self.has_releases |= stroke.motion == Motion::Release;
        let steering = steering.filter(|_| self.paused.is_none_or(|at| now > at + REPEAT_GAP));
        let down = Event::KeyDown(stroke.key, stroke.text);
        match (stroke.key, stroke.motion, steering) {
            (key, Motion::Release, _) => self.events.extend(key.map(Event::KeyUp)),
            // The shell does its own repeating.
            (_, Motion::Repeat, _) if self.has_releases => {}
            (None, ..) => self.events.push(down),
            (Some(key), ..) if self.has_releases => {
                self.holds.retain(|hold| hold.key != key);
                self.events.push(down);
            }
            (Some(key), _, Some(bindings)) => self.steer(key, stroke, bindings, now),
            (Some(key), _, None) => {
                self.release(|_| true);
                let is_left_over =
                    |&(last, at): &(Key, Instant)| last == key && now < at + LEFT_OVER;
                self.steered = self.steered.filter(is_left_over).map(|_| (key, now));
                if self.steered.is_none() {
                    self.events.extend([down, Event::KeyUp(key)]);
                }
            }
        }
    }

    /// Releases the keys whose time is up.
    pub fn let_go(&mut self, now: Instant) {
        self.release(|hold| hold.until <= now);
    }

    pub fn next_release(&self) -> Option<Instant> {
        self.holds.iter().map(|hold| hold.until).min()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn steer(&mut self, key: Key, stroke: Stroke, bindings: &Bindings, now: Instant) {
        let does = |key, action| {
            bindings
                .controls(action)
                .any(|one| one == Control::Key(key))
        };
        for [one, other] in WALKS.into_iter().chain([TURNS]) {
            let are_opposed = |a, b| does(a, one) && does(b, other);
            self.release(|hold| are_opposed(key, hold.key) || are_opposed(hold.key, key));
        }
        for hold in (self.holds.iter_mut()).filter(|hold| hold.is_leant_on && hold.key != key) {
            hold.until = now + CARRY;
        }
        let walks = WALKS.as_flattened().iter().any(|&walk| does(key, walk));
        let before = self.holds.iter().find(|hold| hold.key == key);
        let repeats = before.is_some_and(|hold| now <= hold.struck + REPEAT_GAP);
        let until = now + if walks && !repeats { STRIDE } else { TAP };
        self.hold(key, stroke.text, now, until, walks && repeats);

        // Shift sends nothing by itself. It shows in the other key, and lasts as long as any does.
        let others = self.holds.iter().filter(|hold| hold.key != Key::SHIFT);
        match others.map(|hold| hold.until).max() {
            Some(until) if stroke.is_shifted => self.hold(Key::SHIFT, None, now, until, false),
            _ => self.release(|hold| hold.key == Key::SHIFT),
        }
        self.paused = does(key, Action::Pause).then_some(now);
        self.steered = self.paused.is_none().then_some((key, now));
    }

    fn hold(&mut self, key: Key, text: Option<char>, now: Instant, until: Instant, leant: bool) {
        let new = Hold {
            key,
            struck: now,
            until,
            is_leant_on: leant,
        };
        match self.holds.iter_mut().find(|hold| hold.key == key) {
            Some(old) => *old = new,
            None => {
                self.holds.push(new);
                self.events.push(Event::KeyDown(Some(key), text));
            }
        }
    }

    fn release(&mut self, is_over: impl Fn(&Hold) -> bool) {
        let released = self.holds.extract_if(.., |hold| is_over(hold));
        (self.events).extend(released.map(|hold| Event::KeyUp(hold.key)));
    }
}

#[cfg(test)]
mod tests {
    use super::super::decoder::{Decoder, Report};
    use super::*;

    /// What the shell hears, and at which millisecond, when bytes come at these.
    fn heard(is_steering: bool, script: impl IntoIterator<Item = (u64, &'static str)>) -> String {
        let (mut keyboard, bindings) = (Keyboard::default(), Bindings::default());
        let (script, start, mut log) = (Vec::from_iter(script), Instant::now(), Vec::new());
        for time in 0..5000 {
            let now = start + Duration::from_millis(time);
            keyboard.let_go(now);
            let sent = script.iter().filter(|(at, _)| *at == time);
            for report in sent.flat_map(|(_, bytes)| Decoder::default().feed(bytes.as_bytes())) {
                match report {
                    Report::Key(it) => keyboard.strike(it, is_steering.then_some(&bindings), now),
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

    /// A key that is held down on a keyboard that waits 400 ms, and then repeats every 40.
    fn held(key: &'static str, from: u64, to: u64) -> impl Iterator<Item = (u64, &'static str)> {
        let repeats = (from + 400..=to).step_by(40);
        [from].into_iter().chain(repeats).map(move |at| (at, key))
    }

    #[test]
    fn a_key_that_is_held_into_a_menu_types_nothing_until_it_is_struck_afresh() {
        let (mut keyboard, bindings, start) =
            (Keyboard::default(), Bindings::default(), Instant::now());
        let [Report::Key(stroke)] = Decoder::default().feed(b"w")[..] else {
            panic!("no key");
        };
        keyboard.strike(stroke, Some(&bindings), start);
        keyboard.take_events();
        let is_typed = [200, 400, 600, 1000, 1100].map(|time| {
            keyboard.strike(stroke, None, start + Duration::from_millis(time));
            (keyboard.take_events().iter()).any(|event| matches!(event, Event::KeyDown(..)))
        });
        assert_eq!(is_typed, [false, false, false, true, true]);
    }

    #[test]
    fn a_tap_walks_a_stride_but_turns_only_a_little() {
        assert_eq!(heard(true, [(0, "w")]), "+W@0 -W@500");
        assert_eq!(heard(true, [(0, "q")]), "+Q@0 -Q@120");
    }

    #[test]
    fn a_held_key_walks_without_a_break_and_stops_soon_after_its_last_repeat() {
        assert_eq!(heard(true, held("w", 0, 2000)), "+W@0 -W@2120");
    }

    #[test]
    fn a_held_walk_goes_on_through_a_turn_that_silences_its_repeats() {
        let script = held("w", 0, 1000).chain(held("e", 1020, 2020));
        assert_eq!(
            heard(true, script),
            "+W@0 +E@1020 -E@1140 +E@1420 -E@2140 -W@2720"
        );
    }

    #[test]
    fn a_tapped_walk_is_not_drawn_out_by_a_turn() {
        let script = [(0, "w"), (300, "e")];
        assert_eq!(heard(true, script), "+W@0 +E@300 -E@420 -W@500");
    }

    #[test]
    fn the_opposite_key_ends_a_walk_at_once() {
        let script = [(0, "\x1b[A"), (200, "s")];
        assert_eq!(heard(true, script), "+ArrowUp@0 -ArrowUp@200 +S@200 -S@700");
    }

    #[test]
    fn a_capital_holds_shift_until_a_small_letter_comes() {
        assert_eq!(
            heard(true, [(0, "W"), (300, "w")]),
            "+W@0 +ShiftLeft@0 -ShiftLeft@300 -W@800"
        );
    }

    #[test]
    fn in_a_menu_every_stroke_is_a_tap_even_in_one_burst_with_the_pause() {
        assert_eq!(heard(false, [(0, "ss")]), "+S@0 -S@0 +S@0 -S@0");
        let burst = heard(true, [(0, "\x1b\x1b[B\x1b[B")]);
        assert_eq!(burst.matches("+ArrowDown").count(), 2, "{burst}");
    }

    #[test]
    fn where_releases_are_reported_a_key_is_held_exactly_until_its_own() {
        let script = [
            (0, "\x1b[?31u\x1b[113u"),
            (600, "\x1b[113;1:2u"),
            (3000, "\x1b[113;1:3u"),
        ];
        assert_eq!(heard(true, script), "+Q@0 -Q@3000");
    }
}
