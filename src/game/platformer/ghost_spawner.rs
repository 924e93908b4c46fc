//! Owns the ghosts of a Platformer round, and decides when and where the next one wakes. Ghosts
//! sleep in the lairs that the map marks. In a plain map with no enemies, each coin releases one
//! instead.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::bomb::Bomb;
use super::event::Event;
use super::ghost::{Ghost, Phase};
use super::tuning::GhostTuning;
use crate::game::{Digest, Random, ticks};
use crate::level::ber::{Cave, Tile};

/// Ticks between searches for a lair near the hero.
const SEARCH_TICKS: u32 = 30;
/// Minimum and maximum distance to the side of the hero at which a coin's ghost spawns, in tiles.
const SPAWN_X_RANGE: [f32; 2] = [5.5, 7.5];
/// Minimum and maximum height above the hero at which a coin's ghost spawns, in tiles.
const SPAWN_HEIGHT_RANGE: [f32; 2] = [1.0, 3.0];

/// All the ghosts of a round, awake and asleep.
#[derive(Clone, Serialize, Deserialize)]
pub struct GhostSpawner {
    tuning: GhostTuning,
    /// In the order in which they woke.
    pub awake: Vec<Ghost>,
    /// The `[column, row]` of each lair that has a sleeping ghost.
    lairs: BTreeSet<[i32; 2]>,
    /// Whether each coin releases a ghost.
    spawns_from_coins: bool,
    /// Ghosts released by coins that have yet to spawn.
    pending: u32,
    /// Set by the first coin. No ghost wakes before then.
    is_active: bool,
    /// Ticks until the next ghost may wake.
    cooldown: u32,
    next_id: u32,
    random: Random,
}

impl GhostSpawner {
    /// Puts a sleeping ghost in each lair of `cave`. A round that `is_peaceful` has no ghosts.
    pub fn new(cave: &Cave, is_peaceful: bool, tuning: GhostTuning, seed: u64) -> Self {
        let is_lair = |&&cell: &&IVec2| !is_peaceful && cave.tile(cell) == Tile::Ghost;
        Self {
            tuning,
            awake: Vec::new(),
            lairs: cave
                .enemies
                .iter()
                .filter(is_lair)
                .map(IVec2::to_array)
                .collect(),
            spawns_from_coins: !is_peaceful && cave.enemies.is_empty() && cave.pieces.is_none(),
            pending: 0,
            is_active: false,
            cooldown: 0,
            next_id: 0,
            random: Random::new(seed),
        }
    }

    /// Lets ghosts wake from now on, and queues one if coins release them.
    pub fn on_coin_taken(&mut self) {
        self.is_active = true;
        if self.spawns_from_coins {
            self.pending += 1;
        }
    }

    /// Returns whether a ghost is asleep in `cell`.
    pub fn sleeps_at(&self, cell: IVec2) -> bool {
        self.lairs.contains(&cell.to_array())
    }

    /// Wakes a ghost if one is due, and advances all that are awake. `hero` is the hero's position
    /// in tiles.
    pub fn tick(&mut self, hero: Vec2, bomb: Option<&Bomb>, events: &mut Vec<Event>) {
        self.cooldown = self.cooldown.saturating_sub(1);
        if self.is_active && self.cooldown == 0 && self.awake.len() < self.tuning.most_awake.into()
        {
            self.wake(hero, events);
        }
        let ghost_positions: Vec<_> = self
            .awake
            .iter()
            .map(|ghost| ghost.position.present)
            .collect();
        self.awake.retain_mut(|ghost| {
            let entered = ghost.tick(&self.tuning, hero, bomb, &ghost_positions);
            events.extend(entered.map(|phase| Event::GhostPhase(phase, ghost.position.present)));
            // A ghost left far behind returns to its lair or to the queue, so another can wake.
            let is_lost = ghost.position.present.distance(hero) > 2.0 * self.tuning.wake_radius;
            if is_lost {
                events.push(Event::GhostDespawned(ghost.position.present));
                match ghost.lair {
                    Some(lair) => {
                        self.lairs.insert(lair.to_array());
                    }
                    None => self.pending += 1,
                }
            }
            !is_lost
        });
    }

    /// Removes the ghosts that have no hits left, and returns their positions.
    pub fn remove_dead(&mut self) -> Vec<Vec2> {
        let gone = self.awake.extract_if(.., |ghost| ghost.hits_left == 0);
        let positions: Vec<_> = gone.map(|ghost| ghost.position.present).collect();
        if self.spawns_from_coins && !positions.is_empty() {
            self.cooldown = ticks(self.tuning.interval);
        }
        positions
    }

    /// Spawns a ghost that a coin released, or else wakes the nearest one in range.
    fn wake(&mut self, hero: Vec2, events: &mut Vec<Event>) {
        let (at, lair) = if self.pending > 0 {
            self.pending -= 1;
            self.cooldown = ticks(self.tuning.interval);
            let side = if self.random.next_f32() < 0.5 {
                -1.0
            } else {
                1.0
            };
            let [beside, above] =
                [SPAWN_X_RANGE, SPAWN_HEIGHT_RANGE].map(|[min, max]| self.random.between(min, max));
            (hero + Vec2::new(side * beside, -above), None)
        } else {
            self.cooldown = SEARCH_TICKS;
            let Some(lair) = self.lair_near(hero) else {
                return;
            };
            self.lairs.remove(&lair.to_array());
            (lair.as_vec2() + 0.5, Some(lair))
        };
        self.awake
            .push(Ghost::new(self.next_id, at, lair, &self.tuning));
        self.next_id += 1;
        events.push(Event::GhostPhase(Phase::Rising, at));
    }

    /// Returns the nearest occupied lair within the wake radius.
    fn lair_near(&self, hero: Vec2) -> Option<IVec2> {
        let hero_cell = hero.as_ivec2();
        let radius = self.tuning.wake_radius as i32;
        let column = |x| {
            self.lairs
                .range([x, hero_cell.y - radius]..=[x, hero_cell.y + radius])
        };
        let near = (hero_cell.x - radius..=hero_cell.x + radius).flat_map(column);
        let nearest = near
            .map(|&lair| IVec2::from(lair))
            .min_by_key(|lair| lair.distance_squared(hero_cell));
        nearest.filter(|lair| lair.distance_squared(hero_cell) <= radius * radius)
    }

    /// Adds the ghosts to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add([
            self.pending,
            self.cooldown,
            self.next_id,
            self.lairs.len() as u32,
        ]);
        for ghost in &self.awake {
            ghost.digest(digest);
        }
    }
}
