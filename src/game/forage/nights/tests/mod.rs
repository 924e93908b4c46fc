//! Tests of Ten Nights, and the helpers that set up a night for them.

mod balance;
mod fields;
mod hunters;
mod perks;
mod players;
mod presentation;
mod replays;
mod run;

use std::sync::Arc;

use glam::Vec2;

use super::event::{Event, Harm, Stunt};
use super::food::{Almond, Kind};
use super::hunters::{HunterEvent, Species};
use super::perks::Perk;
use super::rules::{NightPlan, RunRules};
use super::state::State;
use super::terrain::Field;
use super::tuning::FIELD;
use super::weather::Weather;
use crate::game::{Input, Outcome, TICK, ticks};
use crate::scene::Interpolated;

const STILL: Input = Input::NONE;
const RIGHT: Input = Input {
    right: 1.0,
    ..STILL
};
const LEFT: Input = Input {
    right: -1.0,
    ..STILL
};
const LEAP: Input = Input {
    jump: true,
    ..STILL
};
/// The quota of a test's nights.
const QUOTA: u16 = 20;

/// The rules of three like nights of a minute, with no almonds but those that a test puts down.
fn bare_rules(field: Field, weather: Weather, hunter: Option<Species>) -> RunRules {
    let count = |species| u8::from(hunter == Some(species));
    let night = NightPlan {
        seconds: 60.0,
        quota: QUOTA,
        owls: count(Species::Owl),
        foxes: count(Species::Fox),
        snakes: count(Species::Snake),
        pace: 1.0,
        is_home: false,
        has_weather: true,
    };
    let mut rules = RunRules {
        nights: vec![night; 3],
        fields: vec![field],
        weathers: vec![weather],
        ..RunRules::standard()
    };
    rules.food.almonds = 0;
    rules
}

fn start(rules: RunRules) -> State {
    State::new(Arc::new(rules), 1)
}

fn in_field(field: Field) -> State {
    start(bare_rules(field, Weather::Clear, None))
}

fn in_weather(weather: Weather) -> State {
    start(bare_rules(Field::Clearing, weather, None))
}

fn hunted_by(species: Species) -> State {
    start(bare_rules(Field::Clearing, Weather::Clear, Some(species)))
}

/// The same run from its start, with one rank of `perk`.
fn with_perk(perk: Perk, state: State) -> State {
    start(RunRules {
        starting_perks: vec![perk.info().rule],
        ..(*state.rules).clone()
    })
}

/// What the tests do to a run.
impl State {
    /// Holds `input` for `seconds`, and returns all that happened.
    fn hold(&mut self, input: Input, seconds: f32) -> Vec<Event> {
        let tick = |_| {
            self.tick(input);
            self.events.clone()
        };
        (0..ticks(seconds)).flat_map(tick).collect()
    }

    /// Holds `input` until an event `is_awaited`, and returns the seconds that it took.
    #[track_caller]
    fn hold_until(&mut self, input: Input, is_awaited: impl Fn(&Event) -> bool) -> f32 {
        for count in 1..=ticks(60.0) {
            self.tick(input);
            if self.events.iter().any(&is_awaited) {
                return count as f32 * TICK;
            }
        }
        panic!("it did not happen in a minute");
    }

    /// Stands still until a hunter does `action`, and returns the seconds that it took.
    #[track_caller]
    fn wait_for(&mut self, action: HunterEvent) -> f32 {
        self.hold_until(
            STILL,
            |event| matches!(*event, Event::Hunter(_, it, _) if it == action),
        )
    }

    /// Holds `input` for `seconds`, and returns how far the chinchilla moved.
    fn travel(&mut self, input: Input, seconds: f32) -> Vec2 {
        let from = self.hero_at();
        self.hold(input, seconds);
        self.hero_at() - from
    }

    fn put_hero(&mut self, at: Vec2) {
        self.night.hero.position = Interpolated::stationary(at);
    }

    fn put_almond(&mut self, kind: Kind, at: Vec2) {
        self.night.almonds.push(Almond::new(kind, at));
    }

    /// Puts an almond on the chinchilla, ticks once, and returns the points scored.
    fn eat_one(&mut self, kind: Kind) -> u32 {
        let before = self.score;
        (self.night.almonds).insert(0, Almond::new(kind, self.hero_at()));
        self.tick(STILL);
        self.score - before
    }

    fn count_almonds(&self, kind: Kind) -> usize {
        (self.night.almonds.iter())
            .filter(|almond| almond.kind == kind)
            .count()
    }

    /// Skips to the night's last tick, and plays it with `belly` almonds eaten.
    fn finish_night(&mut self, belly: u16, input: Input) {
        self.night.belly = belly.into();
        self.night.elapsed += self.ticks_left() - 1;
        self.tick(input);
    }

    /// Waits for the cards, and takes the selected one.
    fn take_card(&mut self) {
        self.hold(STILL, 2.0);
        self.tick(LEAP);
    }
}

fn is_hurt(event: &Event) -> bool {
    matches!(event, Event::Hurt(_))
}

fn has_stunt(events: &[Event], stunt: Stunt) -> bool {
    (events.iter()).any(|event| matches!(*event, Event::Stunt(it, _) if it == stunt))
}
