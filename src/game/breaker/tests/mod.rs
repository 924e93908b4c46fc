//! Helpers for the Breaker's tests: levels written as strings, and scripted input.

mod capsules;
mod levels;
mod physics;
mod rules;
mod visuals;

use super::collision::from_degrees;
use super::event::Event;
use super::setup::TOWER;
use super::state::Phase;
use super::tuning::{BAT_TOP, FIELD_SIZE};
use super::*;
use crate::level::brk;

const SECOND: u32 = TICKS_PER_SECOND;
/// A level with one very tough brick in a corner, which keeps it from being cleared.
const UNCLEARABLE: &str = "brick K: stone, hits 99\nK\n";
const FIRE: Input = Input {
    fire: true,
    ..Input::NONE
};

/// Parses `.brk` text into a setup with no pests, and no capsules unless the text has a table.
fn setup(text: &str) -> Setup {
    let mut setup = Setup::new(
        brk::read_text(&format!("capsules:\n{text}"))
            .unwrap()
            .into(),
    );
    setup.tuning.most_pests = 0;
    setup
}

fn new_state(text: &str) -> State {
    State::new(&setup(text), 1)
}

/// Returns the input for a mouse at `x` in field coordinates.
fn mouse_at(x: f32) -> Input {
    Input {
        pointer: Some(FIELD_ORIGIN + Vec2::X * x),
        ..Input::NONE
    }
}

impl State {
    /// Holds `input` for `ticks`, or until the round ends. Returns all the events.
    fn hold(&mut self, input: Input, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            if self.outcome == Outcome::Unfinished {
                self.tick(input);
                events.extend(&self.events);
            }
        }
        events
    }

    /// Holds `input` until an event matches, and returns the ticks that it took. Panics after a
    /// minute of game time.
    #[track_caller]
    fn hold_until(&mut self, input: Input, is_awaited: impl Fn(&Event) -> bool) -> u32 {
        let ticks = (1..60 * SECOND).find(|_| self.hold(input, 1).iter().any(&is_awaited));
        ticks.expect("it never happened")
    }

    /// Puts the first ball at (`x`, `y`), heading `degrees` clockwise from the right.
    fn launch(&mut self, x: f32, y: f32, degrees: f32) {
        let ball = &mut self.field.balls[0];
        ball.position = Interpolated::stationary(Vec2::new(x, y));
        ball.direction = from_degrees(degrees);
        ball.held = None;
    }

    /// Returns the first ball's direction, in whole degrees clockwise from the right.
    fn ball_degrees(&self) -> f32 {
        self.field.balls[0]
            .direction
            .to_angle()
            .to_degrees()
            .round()
    }

    /// Applies the stock capsule called `name`.
    fn apply_capsule(&mut self, name: &str) {
        let kind = brk::stock_capsules()
            .iter()
            .find(|kind| kind.name == name)
            .unwrap();
        self.field.apply_capsule(kind, &mut Vec::new());
    }

    /// Loses a life, and waits for the next ball.
    fn lose_ball(&mut self) {
        self.field.balls.truncate(1);
        self.launch(9.0, FIELD_SIZE.y, 90.0);
        self.hold_until(Input::NONE, |event| matches!(event, Event::LifeLost { .. }));
        self.hold(Input::NONE, 2 * SECOND);
    }
}
