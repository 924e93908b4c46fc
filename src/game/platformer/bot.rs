//! The Platformer's computer player, for demos and tests. It follows the solver's route and bombs
//! enemies in its way. Enemies never push the hero, so the route stays valid whatever they do.

use glam::Vec2;

use super::ghost::Phase;
use super::route::Route;
use super::setup::Setup;
use super::state::State;
use crate::game::Input;
use crate::scene::Rect;

/// The bot throws at a walker within this many tiles ahead.
const THROW_RANGE: f32 = 7.0;
/// The bot stops to fight a walker within this many tiles ahead.
const STOP_RANGE: f32 = 3.0;

/// A route and the progress along it.
pub struct Bot {
    route: Route,
    /// How many ticks of the route have been played.
    ticks_done: usize,
}

impl Bot {
    /// If the player has overridden the gravity, the route does not apply and the bot does not
    /// move.
    pub fn new(setup: &Setup) -> Self {
        let route = (!setup.is_overridden()).then(|| setup.route.clone());
        Self {
            route: route.unwrap_or_default(),
            ticks_done: 0,
        }
    }

    fn next_input(&self) -> Input {
        self.route
            .get(self.ticks_done)
            .map_or(Input::NONE, |keys| keys.input())
    }

    /// Advances along the route if `input`, whoever played it, is the route's next step.
    pub fn observe(&mut self, input: Input) {
        let movement = Input {
            fire: false,
            ..input
        };
        if movement == self.next_input() {
            self.ticks_done += 1;
        }
    }

    /// Returns the input for the next tick.
    pub fn input(&self, state: &State) -> Input {
        let box_ahead = |length: f32| {
            let middle = state.position.present + state.facing * length / 2.0;
            Rect::around(middle, (state.facing.abs() * length).max(Vec2::splat(0.4)))
        };
        let has_walker = |length| {
            let cell = |at: Vec2| at.floor().as_ivec2();
            let steps =
                (1..=length as u32).map(|step| state.position.present + state.facing * step as f32);
            let open_tiles = steps
                .take_while(|&at| !state.cave.is_wall(cell(at)))
                .count();
            state
                .walkers
                .touching(box_ahead(open_tiles as f32), state.ticks)
                .is_some()
        };
        let mut ghosts = state
            .ghosts
            .awake
            .iter()
            .filter(|ghost| ghost.phase != Phase::Stunned);
        let has_ghost = ghosts.any(|ghost| ghost.is_hit_in(box_ahead(state.tuning.ghosts.close)));
        let waits = state.can_stand() && has_walker(STOP_RANGE);
        Input {
            fire: has_ghost || has_walker(THROW_RANGE),
            ..if waits {
                Input::NONE
            } else {
                self.next_input()
            }
        }
    }
}
