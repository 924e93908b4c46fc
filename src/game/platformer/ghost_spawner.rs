//! All the ghosts of a round: which are awake, and when and where the next one wakes.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};

use super::bomb::Bomb;
use super::event::Event;
use super::ghost::{Ghost, Phase};
use super::tuning::GhostTuning;
use crate::game::{Digest, Random, ticks};
use crate::level::ber::{Cave, Tile};

/// Lairs are looked at so often.
const SEARCH_TICKS: u32 = 30;
/// A coin's ghost rises so far beside the hero and above, at least and at most, in tiles.
const BESIDE: [f32; 2] = [5.5, 7.5];
const ABOVE: [f32; 2] = [1.0, 3.0];

pub struct Haunt {
    tuning: GhostTuning,
    pub awake: Vec<Ghost>,
    /// The column and the row of each that sleeps in a lair.
    lairs: BTreeSet<[i32; 2]>,
    /// Whether each coin frees one, and how many of those wait to rise.
    is_in_the_coins: bool,
    freed: u32,
    /// None wakes before the first coin.
    is_roused: bool,
    /// Ticks until one may.
    lull: u32,
    woken: u32,
    random: Random,
}

impl Haunt {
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
            is_in_the_coins: !is_peaceful && cave.enemies.is_empty(),
            freed: 0,
            is_roused: false,
            lull: 0,
            woken: 0,
            random: Random::new(seed),
        }
    }

    pub fn hear_a_coin(&mut self) {
        self.is_roused = true;
        self.freed += u32::from(self.is_in_the_coins);
    }

    pub fn sleeps_at(&self, cell: IVec2) -> bool {
        self.lairs.contains(&cell.to_array())
    }

    pub fn tick(&mut self, hero: Vec2, bomb: Option<&Bomb>, events: &mut Vec<Event>) {
        self.lull = self.lull.saturating_sub(1);
        if self.is_roused && self.lull == 0 && self.awake.len() < self.tuning.most_awake.into() {
            self.wake(hero, events);
        }
        let crowd: Vec<_> = self.awake.iter().map(|ghost| ghost.place.present).collect();
        self.awake.retain_mut(|ghost| {
            let entered = ghost.tick(&self.tuning, hero, bomb, &crowd);
            events.extend(entered.map(|phase| Event::Ghost(phase, ghost.place.present)));
            // One that is left far behind goes back to where it came from, and makes room.
            let is_lost = ghost.place.present.distance(hero) > 2.0 * self.tuning.haunt;
            if is_lost {
                events.push(Event::GaveUp(ghost.place.present));
                self.lairs.extend(ghost.lair.map(<[i32; 2]>::from));
                self.freed += u32::from(ghost.lair.is_none());
            }
            !is_lost
        });
    }

    /// Takes away those that have no hit left, and gives where they were.
    pub fn banish(&mut self) -> Vec<Vec2> {
        let gone = self.awake.extract_if(.., |ghost| ghost.hits_left == 0);
        let places: Vec<_> = gone.map(|ghost| ghost.place.present).collect();
        if self.is_in_the_coins && !places.is_empty() {
            self.lull = ticks(self.tuning.interval);
        }
        places
    }

    fn wake(&mut self, hero: Vec2, events: &mut Vec<Event>) {
        let (at, lair) = if self.freed > 0 {
            (self.freed, self.lull) = (self.freed - 1, ticks(self.tuning.interval));
            let side = if self.random.unit() < 0.5 { -1.0 } else { 1.0 };
            let [beside, above] =
                [BESIDE, ABOVE].map(|[least, most]| self.random.between(least, most));
            (hero + Vec2::new(side * beside, -above), None)
        } else {
            self.lull = SEARCH_TICKS;
            let Some(lair) = self.lair_near(hero) else {
                return;
            };
            self.lairs.remove(&lair.to_array());
            (lair.as_vec2() + 0.5, Some(lair))
        };
        self.awake
            .push(Ghost::new(self.woken, at, lair, &self.tuning));
        self.woken += 1;
        events.push(Event::Ghost(Phase::Rising, at));
    }

    fn lair_near(&self, hero: Vec2) -> Option<IVec2> {
        let (middle, reach) = (hero.as_ivec2(), self.tuning.haunt as i32);
        let column = |x| {
            self.lairs
                .range([x, middle.y - reach]..=[x, middle.y + reach])
        };
        let near = (middle.x - reach..=middle.x + reach).flat_map(column);
        let nearest = near
            .map(|&lair| IVec2::from(lair))
            .min_by_key(|lair| lair.distance_squared(middle));
        nearest.filter(|lair| lair.distance_squared(middle) <= reach * reach)
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.freed, self.lull, self.woken, self.lairs.len() as u32]);
        self.awake.iter().for_each(|ghost| ghost.digest(digest));
    }
}
