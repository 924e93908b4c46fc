//! The Platformer's computer player, for demos and tests. It follows the solver's route and bombs
//! enemies in its way. Enemies never push the hero, so the route stays valid whatever they do.
//! In a built-in level it plays a recorded win.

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
    /// A recorded route is played as it is.
    is_recorded: bool,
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
            is_recorded: setup.is_route_recorded,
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
        let next = self.next_input();
        let movement = Input {
            fire: next.fire,
            no_damage: false,
            ..input
        };
        if movement == next {
            self.ticks_done += 1;
        }
    }

    /// Returns the input for the next tick.
    pub fn input(&self, state: &State) -> Input {
        let next = self.next_input();
        if self.is_recorded {
            return next;
        }
        // A route among pieces holds only if it is played on time.
        let may_wait = state.cave.pieces.is_none() && state.can_stand();
        let waits = may_wait && has_walker_ahead(state, STOP_RANGE);
        Input {
            fire: next.fire || has_enemy_ahead(state),
            ..if waits { Input::NONE } else { next }
        }
    }
}

/// Returns whether a bomb that is thrown now is likely to hit an enemy.
pub fn has_enemy_ahead(state: &State) -> bool {
    let close = box_ahead(state, state.tuning.ghosts.close);
    let mut ghosts = state.ghosts.awake.iter();
    ghosts.any(|ghost| ghost.phase != Phase::Stunned && ghost.is_hit_in(close))
        || has_walker_ahead(state, THROW_RANGE)
        || state.creatures.stops_bomb(box_ahead(state, THROW_RANGE))
}

/// Returns the strip of `length` tiles in front of the hero.
fn box_ahead(state: &State, length: f32) -> Rect {
    let middle = state.position.present + state.facing * length / 2.0;
    Rect::around(middle, (state.facing.abs() * length).max(Vec2::splat(0.4)))
}

/// Returns whether a walker is within `length` tiles in front of the hero, with no wall between.
fn has_walker_ahead(state: &State, length: f32) -> bool {
    let steps = (1..=length as u32).map(|step| state.position.present + state.facing * step as f32);
    let open_tiles = steps.take_while(|at| !state.cave.is_wall(at.floor().as_ivec2()));
    let strip = box_ahead(state, open_tiles.count() as f32);
    state.walkers.touching(strip, state.ticks).is_some()
}
