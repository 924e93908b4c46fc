//! Levels to test in, and ways to play them.

mod capsules;
mod levels;
mod looks;
mod physics;
mod rules;

use super::event::Event;
use super::flight::heading;
use super::play::Phase;
use super::tuning::{BAT_TOP, FIELD};
use super::*;
use crate::level::brk;

const SECOND: u32 = TICKS_PER_SECOND;
/// A brick in a corner, which keeps a level from being cleared.
const KEEPER: &str = "brick K: stone, hits 99\nK\n";
const FIRE: Input = Input {
    fire: true,
    ..Input::NONE
};

/// With no pests, and no capsules unless the text has a table.
fn setup(text: &str) -> Setup {
    let mut setup = Setup::new(
        brk::read_text(&format!("capsules:\n{text}"))
            .unwrap()
            .into(),
    );
    setup.tuning.most_pests = 0;
    setup
}

fn play(text: &str) -> Play {
    Play::new(&setup(text), 1)
}

/// With the mouse at `x` of the field.
fn pointing(x: f32) -> Input {
    Input {
        pointer: Some(CORNER + Vec2::X * x),
        ..Input::NONE
    }
}

impl Play {
    /// Gives all that happened.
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

    /// Gives the ticks that it took.
    #[track_caller]
    fn hold_until(&mut self, input: Input, is_it: impl Fn(&Event) -> bool) -> u32 {
        let ticks = (1..60 * SECOND).find(|_| self.hold(input, 1).iter().any(&is_it));
        ticks.expect("it never happened")
    }

    /// Sets the first ball off from a place, so many degrees clockwise from the right.
    fn launch(&mut self, x: f32, y: f32, degrees: f32) {
        let ball = &mut self.field.balls[0];
        (ball.place, ball.way, ball.held) =
            (Moving::resting(Vec2::new(x, y)), heading(degrees), None);
    }

    fn degrees(&self) -> f32 {
        self.field.balls[0].way.to_angle().to_degrees().round()
    }

    fn give(&mut self, name: &str) {
        let kind = brk::stock_capsules()
            .iter()
            .find(|kind| kind.name == name)
            .unwrap();
        self.field.take(kind, &mut Vec::new());
    }

    fn drop_the_ball(&mut self) {
        self.field.balls.truncate(1);
        self.launch(9.0, FIELD.y, 90.0);
        self.hold_until(Input::NONE, |event| matches!(event, Event::LifeLost { .. }));
        self.hold(Input::NONE, 2 * SECOND);
    }
}
