//! Records the wins that `maps/platformer/` holds beside each built-in level. It follows the solver's
//! order of coins with the enemies on. Whenever the hero is hit, it goes back a little and tries again
//! after a random dodge, so the win that it keeps has no hit.

use std::fmt::Write;

use glam::IVec2;

use super::super::creatures::angler::{Angler, Phase};
use super::super::route::Keys;
use super::super::solver::leg::{LegSearch, Situation, Target};
use super::super::solver::plan;
use super::super::{bot, levels};
use super::*;
use crate::game::Random;
use crate::level::Grid;

/// Of this many recordings with different dodges, the fastest is kept.
const TAKES: u64 = 3;
/// A recording is given up after this many hits.
const MAX_REWINDS: u32 = 1500;
/// Ticks between the states that it can go back to.
const KEYFRAME_TICKS: u32 = 8;
/// The hero jumps when a charging angler is this many tiles away.
const JUMP_DISTANCE: f32 = 7.0;

struct Recorder<'a> {
    search: LegSearch<'a>,
    /// The coins and any gem that is needed, in the order in which the solver takes them.
    order: &'a [IVec2],
    state: State,
    keys: Vec<Keys>,
    /// Earlier states in which the hero stood safely.
    keyframes: Vec<State>,
    random: Random,
}

fn situation(state: &State) -> Situation {
    Situation {
        body: state.body,
        mechanisms: state.mechanisms.clone(),
        bomb: state.bomb,
        throw_cooldown: state.throw_cooldown,
        tick: state.ticks,
    }
}

/// Returns the keys for a fight: keep to the middle, jump each charge, and bomb the stunned angler.
fn fighting_keys(state: &State, angler: &Angler) -> Keys {
    let (hero, at) = (state.position.present, angler.position.present);
    let is_stunned = angler.phase == Phase::Stunned;
    let gap = if is_stunned {
        at.x
    } else {
        angler.room().centre().x
    } - hero.x;
    let ahead = (hero.x - at.x) * angler.facing;
    let is_near = (-2.0..JUMP_DISTANCE).contains(&ahead);
    Keys {
        right: if gap.abs() > 0.3 {
            gap.signum() as i8
        } else {
            0
        },
        down: (!state.body.holds_down && is_stunned && hero.y < at.y - 1.0).into(),
        jump: angler.phase == Phase::Charging && is_near,
        fire: is_stunned && gap * state.facing.x > 0.0 && gap.abs() < 9.0,
    }
}

impl Recorder<'_> {
    /// Plays one tick. Returns false if the hero is hit.
    fn press(&mut self, keys: Keys) -> bool {
        if self.state.outcome != Outcome::Unfinished {
            return true;
        }
        self.state.tick(keys.input());
        self.keys.push(keys);
        let is_unhurt = !self.state.events.contains(&Event::Hurt);
        if is_unhurt
            && self.state.ticks.is_multiple_of(KEYFRAME_TICKS)
            && self.search.is_safe(&situation(&self.state))
        {
            self.keyframes.push(self.state.clone());
        }
        is_unhurt
    }

    /// Like [`Self::press`], and throws at what is ahead.
    fn press_armed(&mut self, keys: Keys) -> bool {
        let fire = self.state.fight().is_none() && bot::has_enemy_ahead(&self.state);
        self.press(Keys {
            fire: keys.fire || fire,
            ..keys
        })
    }

    /// Plays on to the next coin, or for a tick of a fight. Returns false if the hero is hit or stuck.
    fn advance(&mut self) -> bool {
        if let Some(angler) = self.state.fight() {
            return self.press(fighting_keys(&self.state, angler));
        }
        let cave = self.state.cave.clone();
        let is_left = |cell| {
            let is_coin = cave.tile(cell) == ber::Tile::Coin && !self.state.is_taken[cell];
            is_coin || self.state.missing_gem() == Some(cell)
        };
        let mut wanted = Grid::from_fn(cave.tiles.size(), is_left);
        let next_coin = self.order.iter().find(|&&coin| wanted[coin]);
        let target = match (next_coin, &self.state.creatures.angler) {
            (Some(&coin), _) => Target::Cell(coin),
            (None, Some(angler)) => {
                let room = angler.room();
                let floor = room.centre().with_y(room.max.y - 0.5).as_ivec2();
                wanted[floor] = true;
                Target::Cell(floor)
            }
            (None, None) => Target::Exit,
        };
        self.search.budget = 2_000_000;
        let Some(leg) = self.search.find(&situation(&self.state), &wanted, target) else {
            return false;
        };
        // A bomb for an enemy would be in the way of one that the leg needs.
        let is_armed = leg.keys.iter().all(|keys| !keys.fire);
        leg.keys.into_iter().all(|keys| match is_armed {
            _ if self.state.fight().is_some() => true,
            true => self.press_armed(keys),
            false => self.press(keys),
        })
    }

    /// Goes back and dodges, further and for longer the more `failures` there have been at this place.
    /// Returns false if the hero is hit while dodging.
    fn rewind_and_dodge(&mut self, failures: u32) -> bool {
        let mut below = |limit: u32| (self.random.next_u64() % u64::from(limit)) as u32;
        let back = 1 + below(3 + failures / 2) as usize;
        let mut dodge = Vec::new();
        for _ in 0..=below(1 + failures.min(12) / 4) {
            let is_waiting = below(2) == 0;
            let mut axis = || if is_waiting { 0 } else { below(3) as i8 - 1 };
            let (right, vertical) = (axis(), axis());
            let has_gravity = self.state.physics.has_gravity;
            let keys = Keys {
                right,
                down: if has_gravity { 0 } else { vertical },
                jump: has_gravity && vertical < 0,
                fire: false,
            };
            let moves = 1 + below(if is_waiting { 3 + failures.min(30) } else { 6 });
            dodge.extend(std::iter::repeat_n(keys, (moves * KEYFRAME_TICKS) as usize));
        }
        self.keyframes
            .truncate(self.keyframes.len().saturating_sub(back) + 1);
        self.state = self.keyframes.last().unwrap().clone();
        self.keys.truncate(self.state.ticks as usize);
        let kept = self.keyframes.len();
        let is_unhurt = dodge.into_iter().all(|keys| self.press_armed(keys));
        if !is_unhurt {
            self.keyframes.truncate(kept);
        }
        is_unhurt
    }

    /// Counts the coins and the gem taken, and the hits on the angler.
    fn progress(&self) -> i64 {
        let health = self.state.creatures.angler.as_ref().map(|one| one.health);
        let left = self.state.coins_left + u32::from(self.state.missing_gem().is_some());
        -i64::from(left) - i64::from(health.unwrap_or(0))
    }
}

/// Returns the keys of a win of `setup` with no hit.
fn record(setup: &Setup, order: &[IVec2], seed: u64) -> Option<Vec<Keys>> {
    let state = State::new(setup, 0);
    let mut recorder = Recorder {
        search: LegSearch::new(&setup.cave, setup.has_gravity(), 0),
        order,
        keyframes: vec![state.clone()],
        state,
        keys: Vec::new(),
        random: Random::new(seed),
    };
    let (mut furthest, mut failures, mut rewinds) = (i64::MIN, 0, 0);
    let mut is_unhurt = true;
    while !is_unhurt || recorder.state.outcome != Outcome::Won {
        if rewinds > MAX_REWINDS || recorder.state.ticks > 600 * SECOND {
            eprintln!("given up at {}", recorder.state.position.present);
            return None;
        }
        is_unhurt = if is_unhurt {
            recorder.advance()
        } else {
            (failures, rewinds) = (failures + 1, rewinds + 1);
            recorder.rewind_and_dodge(failures)
        };
        if is_unhurt && recorder.progress() > furthest {
            (furthest, failures) = (recorder.progress(), 0);
        }
    }
    Some(recorder.keys)
}

/// The inverse of [`super::super::route::parse`].
fn to_text(route: &[Keys]) -> String {
    let mut text = String::new();
    for (run, number) in route.chunk_by(PartialEq::eq).zip(1..) {
        let keys = run[0];
        let held = [
            keys.right < 0,
            keys.right > 0,
            keys.down < 0,
            keys.down > 0,
            keys.jump,
            keys.fire,
        ];
        text.extend(
            "LRUDJF"
                .chars()
                .zip(held)
                .filter(|key| key.1)
                .map(|key| key.0),
        );
        write!(
            text,
            "{}{}",
            run.len(),
            if number % 24 == 0 { '\n' } else { ' ' }
        )
        .unwrap();
    }
    text.trim_end().to_owned() + "\n"
}

/// `LEVELS=3,9` limits it to those levels. It reads the maps from the source folder, so a change to
/// one needs no new build.
#[test]
#[ignore = "rewrites maps/platformer/*.demo and *.gem, after a level has been changed"]
fn record_the_demos() {
    let numbers = match std::env::var("LEVELS") {
        Ok(list) => Vec::from_iter(list.split(',').map(|one| one.parse().unwrap())),
        Err(_) => Vec::from_iter(1..=levels::LEVELS.len()),
    };
    for number in numbers {
        let path = |extension| format!("maps/platformer/level_{number}.{extension}");
        let cave = ber::read_text(&std::fs::read_to_string(path("ber")).unwrap()).unwrap();
        let mut setup = Setup::without_solving(cave, Theme::Grotto);
        let mut goals = setup.cave.coins.clone();
        for (extension, needs_gem) in [("demo", false), ("gem", true)] {
            setup.tuning.pieces.needs_gem = needs_gem;
            goals.extend(State::new(&setup, 0).missing_gem());
            let legs = plan::find(&setup.cave, &goals, setup.has_gravity()).unwrap();
            let order = Vec::from_iter(legs.into_iter().flat_map(|leg| leg.collected));
            let takes = (0..TAKES).filter_map(|seed| record(&setup, &order, seed));
            let best = takes.min_by_key(Vec::len).expect("a win with no hit");
            eprintln!("{}: {} ticks", path(extension), best.len());
            std::fs::write(path(extension), to_text(&best)).unwrap();
        }
    }
}
