//! Helpers for the Breaker's tests: levels written as strings, and scripted input.

mod bonuses;
mod bricks;
mod capsules;
mod lbreakout;
mod levels;
mod moving_parts;
mod physics;
mod rules;
mod skill;
mod visuals;

use glam::{IVec2, Vec2};

use super::arena::Arena;
use super::event::Event;
use super::field::bounce::from_degrees;
use super::field::bricks::Blow;
use super::field::capsules::Capsule;
use super::setup::TOWER;
use super::*;
use crate::game::{Difficulty, LevelSetup, PlayOptions, Random};
use crate::level::brk::{self, Effect};

const FIELD_SIZE: Vec2 = Arena::Tower.size();
const FIELD_ORIGIN: Vec2 = Arena::Tower.origin();
const BAT_TOP: f32 = Arena::Tower.bat_top();
const SECOND: u32 = TICKS_PER_SECOND;
/// A level with one very tough brick in a corner, which keeps it from being cleared.
const UNCLEARABLE: &str = "brick K: stone, hits 99\nK\n";
const FIRE: Input = Input {
    fire: true,
    ..Input::NONE
};

/// Parses `.brk` text into a setup with no pests, and no capsules unless the text has a table.
fn setup(text: &str) -> Setup {
    let mut setup = Setup::new(brk::read_text(&format!("capsules:\n{text}")).unwrap());
    setup.tuning.most_pests = 0;
    setup
}

fn new_state(text: &str) -> State {
    State::new(&setup(text), 1)
}

/// Starts a level under LBreakout's rules, with all 29 bonuses known. A tough brick in the top left corner
/// keeps it from being cleared, and `rows` follow below that.
fn lbreakout_state(rows: &str) -> State {
    let bonuses = if rows.contains("bonuses:") {
        ""
    } else {
        "bonuses:"
    };
    new_state(&format!(
        "version: 2\nrules: lbreakout\n{UNCLEARABLE}{rows}\n{bonuses}"
    ))
}

fn count(events: &[Event], is_counted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_counted(event)).count()
}

fn is_broken(event: &Event) -> bool {
    matches!(event, Event::BrickBroke(..))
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
        (ball.held, ball.is_unserved) = (None, false);
    }

    /// Returns the first ball's direction, in whole degrees clockwise from the right.
    fn ball_degrees(&self) -> f32 {
        self.field.balls[0]
            .direction
            .to_angle()
            .to_degrees()
            .round()
    }

    /// Returns the index of the capsule called `name`, and adds it to the table if it is a stock one.
    fn capsule_kind(&mut self, name: &str) -> usize {
        let stock = brk::stock_capsules()
            .iter()
            .filter(|kind| kind.name == name);
        let table = &mut self.field.capsule_table;
        table.extend(stock.map(|kind| (kind.clone(), 0)));
        table
            .iter()
            .position(|(kind, _)| kind.name == name)
            .unwrap()
    }

    /// Lets the first bat catch the capsule called `name`, and awards its points.
    fn apply_capsule(&mut self, name: &str) {
        let (kind, mut events) = (self.capsule_kind(name), Vec::new());
        self.field.catch(0, kind, &mut self.random, &mut events);
        self.score.award(&self.field, &mut events);
    }

    /// Lets the capsule called `name` fall from (`x`, `y`).
    fn drop_capsule(&mut self, name: &str, x: f32, y: f32) {
        let (kind, position) = (
            self.capsule_kind(name),
            Interpolated::stationary(Vec2::new(x, y)),
        );
        self.field.capsules.push(Capsule { position, kind });
    }

    /// Sends the first ball straight up into the brick in `cell`, and then puts it back on the bat.
    /// Returns the events up to the hit.
    fn hit(&mut self, cell: [i32; 2]) -> Vec<Event> {
        let area = self.field.bricks.cell_rect(cell.into());
        self.launch(area.centre().x, area.max.y + 5.5, -90.0);
        let events = self.hold(Input::NONE, 1);
        if let Some(ball) = self.field.balls.first_mut() {
            ball.held = Some(0.0);
        }
        events
    }

    /// Returns the hits that the brick in `cell` has left, or 0 if there is none.
    fn hits_left(&self, cell: [i32; 2]) -> u8 {
        (self.field.bricks.at(cell.into())).map_or(0, |brick| brick.hits_left)
    }

    /// Loses a life, and waits for the next ball.
    fn lose_ball(&mut self) {
        self.field.balls.truncate(1);
        self.launch(9.0, FIELD_SIZE.y, 90.0);
        self.hold_until(Input::NONE, |event| matches!(event, Event::LifeLost { .. }));
        self.hold(Input::NONE, 2 * SECOND);
    }
}
