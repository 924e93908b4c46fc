//! A player that follows the search's route, and bombs what stands in its way. Enemies never push
//! the hero, so the route holds whatever they do.

use glam::Vec2;

use super::ghost::Phase;
use super::play::Play;
use super::route::Route;
use super::setup::Setup;
use crate::game::Input;
use crate::scene::Rect;

/// How far ahead it throws at a walker, and how near one makes it stand and fight, in tiles.
const SIGHT: f32 = 7.0;
const CAUTION: f32 = 3.0;

pub struct Bot {
    route: Route,
    /// The ticks of the route that are behind it.
    done: usize,
}

impl Bot {
    pub fn new(setup: &Setup) -> Self {
        let route = (!setup.is_overridden()).then(|| setup.route.clone());
        Self {
            route: route.unwrap_or_default(),
            done: 0,
        }
    }

    fn next(&self) -> Input {
        self.route
            .get(self.done)
            .map_or(Input::NONE, |keys| keys.input())
    }

    /// Keeps count of what has been played, by whoever it was.
    pub fn follow(&mut self, input: Input) {
        self.done += usize::from(
            Input {
                fire: false,
                ..input
            } == self.next(),
        );
    }

    pub fn input(&self, play: &Play) -> Input {
        let ahead = |length: f32| {
            let middle = play.place.present + play.facing * length / 2.0;
            Rect::around(middle, (play.facing.abs() * length).max(Vec2::splat(0.4)))
        };
        let has_walker = |length| {
            let cell = |at: Vec2| at.floor().as_ivec2();
            let steps =
                (1..=length as u32).map(|step| play.place.present + play.facing * step as f32);
            let open = steps.take_while(|&at| !play.cave.is_wall(cell(at))).count();
            play.walkers
                .touching(ahead(open as f32), play.ticks)
                .is_some()
        };
        let mut ghosts = play
            .haunt
            .awake
            .iter()
            .filter(|ghost| ghost.phase != Phase::Reeling);
        let has_ghost = ghosts.any(|ghost| ghost.is_hit_in(ahead(play.tuning.ghosts.close)));
        let waits = play.can_stand() && has_walker(CAUTION);
        Input {
            fire: has_ghost || has_walker(SIGHT),
            ..if waits { Input::NONE } else { self.next() }
        }
    }
}
