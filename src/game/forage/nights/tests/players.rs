//! Simulated players of several skills. Each is the bot with a person's faults: it sees threats late,
//! sometimes not at all, changes its keys only a few times a second, and has to look for the next almond.

use std::collections::VecDeque;
use std::sync::Arc;

use super::super::bot;
use super::super::event::Event;
use super::super::rules::RunRules;
use super::super::state::State;
use crate::game::{Input, Outcome, Random, TICK, ticks};

/// A player looks at the threats once in this many ticks.
const GLANCE_TICKS: u32 = 6;
/// How long a lapse of attention lasts, in ticks.
const LAPSE_TICKS: u32 = 120;
/// How long a player reads the cards.
const READING_SECONDS: f32 = 5.0;

#[derive(Clone, Copy)]
pub struct Skill {
    pub name: &'static str,
    /// How late it sees a threat, in seconds.
    reaction: f32,
    /// The mean time between two changes of its keys, in seconds.
    key_interval: f32,
    /// The fraction of the time in which it sees no threats.
    lapses: f32,
    /// How long it takes to pick the next almond after eating one, in seconds.
    search: f32,
}

pub const EXPERT: Skill = Skill {
    name: "expert",
    reaction: 0.2,
    key_interval: 0.1,
    lapses: 0.02,
    search: 0.05,
};
pub const GOOD: Skill = Skill {
    name: "good",
    reaction: 0.25,
    key_interval: 0.14,
    lapses: 0.05,
    search: 0.12,
};
pub const CASUAL: Skill = Skill {
    name: "casual",
    reaction: 0.35,
    key_interval: 0.2,
    lapses: 0.15,
    search: 0.22,
};
/// It never looks at a hunter.
pub const CARELESS: Skill = Skill {
    name: "careless",
    lapses: 1.0,
    ..CASUAL
};

impl Skill {
    /// Plays a run to its end, taking cards at random, and shows `watch` the state after each tick.
    pub fn play(self, rules: &Arc<RunRules>, seed: u64, mut watch: impl FnMut(&State)) -> State {
        let mut state = State::new(rules.clone(), seed);
        let (mut random, mut cards) = (Random::new(!seed), Random::new(seed + 1));
        let mut seen = VecDeque::new();
        let (mut input, mut next_change, mut has_lapsed) = (Input::NONE, 0, false);
        let (mut tick, mut search_ends) = (0u32, 0);
        while state.outcome == Outcome::Unfinished {
            if tick.is_multiple_of(LAPSE_TICKS) {
                has_lapsed = random.next_f32() < self.lapses;
            }
            if tick.is_multiple_of(GLANCE_TICKS) {
                seen.push_back((tick, bot::threats(&state)));
            }
            while seen
                .get(1)
                .is_some_and(|&(at, _)| tick - at >= ticks(self.reaction))
            {
                seen.pop_front();
            }
            input.jump = false;
            if let Some(interlude) = &mut state.interlude {
                input = Input::NONE;
                if interlude.ticks >= ticks(READING_SECONDS) {
                    interlude.selected =
                        (cards.next_f32() * interlude.offers.len() as f32) as usize;
                    input.jump = true;
                }
            } else if tick >= next_change {
                let (seen_at, threats) = &seen[0];
                let threats = if has_lapsed { &[] } else { &threats[..] };
                let goal = if tick < search_ends {
                    state.hero_at()
                } else {
                    bot::goal(&state)
                };
                input = bot::forage(&state, goal, threats, (tick - seen_at) as f32 * TICK);
                next_change = tick + ticks(self.key_interval * random.between(0.5, 1.5));
            }
            state.tick(input);
            watch(&state);
            if state
                .events
                .iter()
                .any(|event| matches!(event, Event::Ate { .. }))
            {
                search_ends = tick + ticks(self.search);
            }
            tick += 1;
        }
        state
    }
}
