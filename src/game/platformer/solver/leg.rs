//! One leg of a route through a Platformer cave that has pieces: a breadth-first search, on the game's
//! own physics and mechanisms, to a coin and on to a safe place. Each state is exact, so a leg replays
//! exactly. States that differ only slightly count as one, which keeps the search finite.

use std::collections::{HashMap, VecDeque};
use std::hash::BuildHasherDefault;

use glam::{IVec2, Vec2};
use rustc_hash::FxHasher;

use super::super::bomb::Bomb;
use super::super::event::Event;
use super::super::geometry::{Geometry, Layout, touches_spikes};
use super::super::hitbox::{SIXTEENTH, TILE};
use super::super::mechanisms::Mechanisms;
use super::super::motion::{Body, Physics};
use super::super::rafts;
use super::super::route::Keys;
use super::super::tuning::Tuning;
use crate::game::ticks;
use crate::level::Grid;
use crate::level::ber::{Cave, GATE_GROUPS, Tile};
use crate::scene::TICKS_PER_SECOND;

/// Keys are held for this many ticks at a time.
const TICKS_PER_MOVE: u32 = super::moves::TICKS_PER_MOVE as u32;
/// Once a leg has been found, the search goes on for this many ticks, for one with more coins.
const LOOKAHEAD: u32 = 64;
/// The ticks that a further coin in a leg is worth.
const COIN_WORTH: i64 = 56;
/// The time matters to a state within this many cells of a raft's track.
const RAFT_ZONE: IVec2 = IVec2::new(7, 5);
/// The most states that one search keeps, which bounds its memory.
const MAX_STATES: usize = 3_000_000;

/// All that the hero's further moves depend on, enemies aside.
#[derive(Clone)]
pub struct Situation {
    pub body: Body,
    pub mechanisms: Mechanisms,
    pub bomb: Option<Bomb>,
    /// Ticks until the next throw is allowed.
    pub throw_cooldown: u32,
    pub tick: u32,
}

/// What a leg must reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// Whichever wanted cell is nearest.
    Nearest,
    /// This wanted cell.
    Cell(IVec2),
    Exit,
}

/// A stretch of a route.
#[derive(Clone)]
pub struct Leg {
    pub keys: Vec<Keys>,
    pub end: Situation,
    /// The wanted cells that it touches, in order.
    pub collected: Vec<IVec2>,
}

/// How alike two states must be to count as one. A finer search finds more, and takes longer.
#[derive(Clone, Copy, PartialEq)]
pub enum Resolution {
    Coarse,
    Fine,
}

/// A state on the search's frontier.
#[derive(Clone)]
struct Node {
    situation: Situation,
    collected: Vec<IVec2>,
    has_target: bool,
    /// Its index among the steps that lead back to the start.
    step: u32,
}

/// The rounded state by which nodes are merged.
#[derive(PartialEq, Eq, Hash)]
struct StateKey {
    position: [i16; 2],
    /// The time within the period of the rafts nearby.
    raft_phase: u16,
    fall_speed: i8,
    flags: u8,
    /// For each group: 0 if it is off, or else a number that grows with the time that it has left.
    groups: [u8; GATE_GROUPS],
    broken_walls: u8,
    /// In a fine search, the moves since the hero last cracked a block, so that it can wait for its fall.
    crumble_age: u8,
    /// How far the bomb has flown, in half tiles, plus one.
    bomb: u8,
}

/// The search for legs in one cave.
pub struct LegSearch<'a> {
    cave: &'a Cave,
    tuning: Tuning,
    physics: Physics,
    pub resolution: Resolution,
    /// For each cell, the longest period of the rafts nearby in ticks, or 1.
    raft_periods: Grid<u16>,
    /// States that may still be expanded, by all searches together.
    pub budget: usize,
    /// The mechanisms' events, which the search has no use for.
    ignored_events: Vec<Event>,
}

impl<'a> LegSearch<'a> {
    pub fn new(cave: &'a Cave, has_gravity: bool, budget: usize) -> Self {
        let mut raft_periods = Grid::filled(cave.tiles.size(), 1);
        let all_rafts = cave.pieces.iter().flat_map(|pieces| &pieces.rafts);
        for raft in all_rafts.filter(|_| has_gravity) {
            let ends = [raft.start, raft.start + raft.travel];
            let first = (ends[0].min(ends[1]) - RAFT_ZONE).max(IVec2::ZERO);
            let last = (ends[0].max(ends[1]) + RAFT_ZONE).min(cave.tiles.size() - 1);
            for y in first.y..=last.y {
                for cell in (first.x..=last.x).map(|x| IVec2::new(x, y)) {
                    raft_periods[cell] = raft_periods[cell].max(rafts::period(raft) as u16);
                }
            }
        }
        Self {
            cave,
            tuning: Tuning::STOCK,
            physics: Physics::new(&Tuning::STOCK, has_gravity),
            resolution: Resolution::Coarse,
            raft_periods,
            budget,
            ignored_events: Vec::new(),
        }
    }

    /// Returns the situation at the start of a round.
    pub fn start(&self) -> Situation {
        Situation {
            body: self.physics.start(self.cave),
            mechanisms: Mechanisms::default(),
            bomb: None,
            throw_cooldown: 0,
            tick: 0,
        }
    }

    /// Returns a quick leg from `from` that reaches `target` and touches no spikes. `None` if there is
    /// none, or if the budget has run out.
    pub fn find(&mut self, from: &Situation, wanted: &Grid<bool>, target: Target) -> Option<Leg> {
        // For each node that was ever queued, the step before it and the keys between the two.
        let mut steps = vec![(0, Keys::default())];
        // For each rounded state, the most coins with which it has been reached.
        let mut visited = HashMap::with_hasher(BuildHasherDefault::<FxHasher>::new());
        let mut frontier = VecDeque::from([Node {
            situation: from.clone(),
            collected: Vec::new(),
            has_target: false,
            step: 0,
        }]);
        let worth =
            |node: &Node| COIN_WORTH * node.collected.len() as i64 - i64::from(node.situation.tick);
        let (mut best, mut moves): (Option<Node>, _) = (None, Vec::new());
        while let Some(node) = frontier.pop_front() {
            if let Some(best) = &best {
                if node.situation.tick > best.situation.tick + LOOKAHEAD || target == Target::Exit {
                    break;
                } else if !node.has_target {
                    continue;
                }
            }
            if self.budget == 0 || steps.len() > MAX_STATES {
                break;
            }
            self.budget -= 1;
            self.list_moves(&node.situation, &mut moves);
            for keys in moves.drain(..) {
                let mut next = node.clone();
                if !self.play(&mut next, keys, wanted, target) {
                    continue;
                }
                let most_coins = visited.entry(self.key(&next)).or_insert(-1);
                if *most_coins >= next.collected.len() as i32 {
                    continue;
                }
                *most_coins = next.collected.len() as i32;
                next.step = steps.len() as u32;
                steps.push((node.step, keys));
                if next.has_target
                    && (target == Target::Exit || self.is_safe(&next.situation))
                    && best.as_ref().is_none_or(|best| worth(&next) > worth(best))
                {
                    best = Some(next.clone());
                }
                frontier.push_back(next);
            }
        }
        let best = best?;
        let back = std::iter::successors(Some(best.step), |&step| Some(steps[step as usize].0));
        let back = Vec::from_iter(back.take_while(|&step| step != 0));
        let moves = back.iter().rev().map(|&step| steps[step as usize].1);
        Some(Leg {
            keys: moves.flat_map(each_tick).collect(),
            end: best.situation,
            collected: best.collected,
        })
    }

    fn layout<'b>(&'b self, situation: &'b Situation) -> Layout<'b> {
        Layout {
            cave: self.cave,
            mechanisms: &situation.mechanisms,
            tick: situation.tick,
        }
    }

    fn is_swimming(&self, body: &Body) -> bool {
        self.physics.has_gravity && self.cave.is_flooded(body.centre / TILE)
    }

    /// Returns the tiles under the hero's two feet.
    fn footing(&self, body: &Body) -> [Tile; 2] {
        let [.., left, right] = self.physics.hitbox(body).corners();
        [left, right].map(|foot| self.cave.tile(foot + IVec2::Y))
    }

    /// Returns whether the hero can stay where it is, so that a leg may end there.
    pub fn is_safe(&self, situation: &Situation) -> bool {
        let body = &situation.body;
        let will_go = |tile| match tile {
            Tile::Gate { group } | Tile::Bridge { group } => {
                (situation.mechanisms.ticks_left(group, situation.tick)).is_some()
            }
            _ => tile == Tile::Crumble,
        };
        let stands = body.is_grounded && !self.footing(body).into_iter().any(will_go);
        let floats = self.is_swimming(body) && !self.physics.is_plunging(body);
        !self.physics.has_gravity || stands || floats
    }

    /// Appends the moves to try. The simplest come first, so that the search prefers them.
    fn list_moves(&self, situation: &Situation, moves: &mut Vec<Keys>) {
        let body = &situation.body;
        let mut add = |jump, down, sides: &[i8]| {
            moves.extend(sides.iter().map(|&right| Keys {
                right,
                down,
                jump,
                fire: false,
            }));
        };
        let any_side = &[0, 1, -1];
        add(false, 0, any_side);
        if !self.physics.has_gravity {
            add(false, 1, any_side);
            add(false, -1, any_side);
        } else if self.is_swimming(body) {
            add(true, 0, any_side);
            add(false, 1, any_side);
        } else {
            let is_rising = body.velocity_y < 0 && !body.is_launched;
            if (body.holds_jump && is_rising) || (!body.holds_jump && body.coyote > 0) {
                add(true, 0, any_side);
            }
            let is_on_ledge = body.is_grounded && self.footing(body).contains(&Tile::Ledge);
            if is_on_ledge || (!body.is_grounded && body.velocity_y >= 0) {
                add(false, 1, &[0]);
            }
        }
        if situation.bomb.is_some() || situation.throw_cooldown > 1 {
            return;
        }
        let sides = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
        for side in &sides[..if self.physics.has_gravity { 2 } else { 4 }] {
            if self.has_bomb_target(situation, *side) {
                moves.push(Keys {
                    fire: true,
                    ..Keys::towards(*side)
                });
            }
        }
    }

    /// Returns whether a bomb that is thrown to `side` would meet a cracked wall or a switch.
    fn has_bomb_target(&self, situation: &Situation, side: IVec2) -> bool {
        let layout = self.layout(situation);
        let is_target = |cell| situation.mechanisms.is_bomb_target(self.cave, cell);
        let mut line = (1..=self.tuning.bomb_range as i32)
            .map(|far| situation.body.centre / TILE + side * far);
        line.find(|&cell| layout.is_wall(cell) || is_target(cell))
            .is_some_and(is_target)
    }

    /// Plays one move, in the order of the game's own tick. Returns false if it ends on spikes.
    fn play(&mut self, node: &mut Node, keys: Keys, wanted: &Grid<bool>, target: Target) -> bool {
        let (cave, tuning, physics) = (self.cave, &self.tuning, &self.physics);
        let events = &mut self.ignored_events;
        events.clear();
        let Situation {
            body,
            mechanisms,
            bomb,
            throw_cooldown,
            tick,
        } = &mut node.situation;
        for keys in each_tick(keys) {
            *tick += 1;
            let layout = Layout {
                cave,
                mechanisms,
                tick: *tick,
            };
            physics.tick(&layout, body, &keys.input());
            let hitbox = physics.hitbox(body);
            if touches_spikes(cave, hitbox, physics.has_gravity) {
                return false;
            }
            mechanisms.tick(
                (cave, &tuning.pieces),
                (hitbox, body.is_grounded),
                *tick,
                events,
            );
            for cell in hitbox.touched_cells() {
                if wanted.get(cell) == Some(true) && !node.collected.contains(&cell) {
                    node.collected.push(cell);
                    node.has_target |= target == Target::Nearest || target == Target::Cell(cell);
                }
                node.has_target |= target == Target::Exit && cave.tile(cell) == Tile::Exit;
            }
            *throw_cooldown = throw_cooldown.saturating_sub(1);
            if keys.fire {
                let direction = Vec2::new(keys.right.into(), keys.down.into());
                *bomb = Some(Bomb::new(hitbox.centre_in_tiles(), direction));
                *throw_cooldown = ticks(tuning.reload);
            }
            let layout = Layout {
                cave,
                mechanisms,
                tick: *tick,
            };
            if let Some(bomb) = bomb.take_if(|bomb| bomb.fly(&layout, tuning)) {
                mechanisms.blast(cave, (bomb.position.present, tuning.blast), *tick, events);
            }
        }
        true
    }

    fn key(&self, node: &Node) -> StateKey {
        let Situation {
            body,
            mechanisms,
            bomb,
            tick,
            ..
        } = &node.situation;
        let is_fine = self.resolution == Resolution::Fine;
        // Each step is less than one move's distance, or a move could seem to lead nowhere.
        let is_slow = !self.physics.has_gravity || self.is_swimming(body);
        let steps = match (is_fine, is_slow) {
            (false, false) => IVec2::new(8, 6),
            (false, true) => IVec2::new(5, 5),
            (true, _) => IVec2::new(4, 3),
        };
        let period = self.raft_periods.get(body.centre / TILE).unwrap_or(1);
        // Only a standing hero can wait, and each move of a wait must be a new state.
        let moves_per_phase = match (body.is_grounded, is_fine) {
            (true, _) => 1,
            (false, true) => 3,
            (false, false) => 6,
        };
        let flags = [
            node.has_target,
            body.is_grounded,
            body.holds_jump,
            body.holds_down && body.is_grounded,
            body.is_launched,
            body.coyote > 0,
        ];
        let group = |group| match mechanisms.ticks_left(group, *tick) {
            Some(left) => 2 + (left * (1 + u32::from(is_fine)) / TICKS_PER_SECOND) as u8,
            None => mechanisms.is_on(group).into(),
        };
        let flown = |bomb: Bomb| 1 + (2.0 * bomb.position.present.distance(bomb.origin)) as u8;
        let cracked = (mechanisms.crumbling.last())
            .filter(|block| is_fine && body.is_grounded && !block.has_fallen);
        StateKey {
            position: (body.centre / (steps * SIXTEENTH))
                .to_array()
                .map(|at| at as i16),
            raft_phase: (tick % u32::from(period) / (moves_per_phase * TICKS_PER_MOVE)) as u16,
            // One move of the weakest gravity changes the speed by more than this step.
            fall_speed: (body.velocity_y >> 10) as i8,
            flags: flags
                .into_iter()
                .fold(0, |bits, flag| bits << 1 | u8::from(flag)),
            groups: std::array::from_fn(|index| group(index as u8)),
            broken_walls: mechanisms.broken_wall_count() as u8,
            crumble_age: cracked.map_or(0, |block| ((tick - block.since) / TICKS_PER_MOVE) as u8),
            bomb: bomb.map_or(0, flown),
        }
    }
}

/// Returns the keys of each tick of a move. A bomb is thrown only in the first.
fn each_tick(keys: Keys) -> impl Iterator<Item = Keys> {
    (0..TICKS_PER_MOVE).map(move |tick| Keys {
        fire: keys.fire && tick == 0,
        ..keys
    })
}
