//! Forage's simulation: running, eating, streaks, owls and the clock. It is deterministic, and
//! knows nothing of drawing or sound. Positions are in texels on the canvas.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::owl::{Owl, OwlEvent};
use super::tuning::{CELL, HITBOX_SIZE, NightRules, Rules};
use crate::game::{Digest, Input, Outcome, Random, TICK, snapshot_fields, ticks};
use crate::level::Grid;
use crate::scene::{Interpolated, Rect};

/// Something that happened in a tick, for the view to turn into effects and sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The chinchilla has eaten an almond. `points` includes the multiplier.
    Ate {
        at: Vec2,
        points: u32,
        golden: bool,
    },
    /// An almond has spawned.
    Appeared {
        at: Vec2,
        golden: bool,
    },
    /// An almond has disappeared uneaten.
    Vanished {
        at: Vec2,
        golden: bool,
    },
    MultiplierRose,
    /// A streak that had raised the multiplier has ended.
    StreakLost,
    /// An event of the owl with this index.
    Owl(usize, OwlEvent),
    /// An owl has struck the chinchilla.
    Hurt,
    /// An owl's near miss has scored points.
    Dodged {
        points: u32,
    },
    /// The round has been won or lost.
    Ended,
}

/// A bonus almond that adds time, and expires if it is not eaten.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoldenAlmond {
    pub at: Vec2,
    pub ticks_left: u32,
}

/// The simulated state of one round.
pub struct State {
    pub rules: Rules,
    /// Position of the player's centre.
    pub chinchilla: Interpolated<Vec2>,
    /// Positions of the plain almonds.
    pub almonds: Vec<Vec2>,
    pub golden: Option<GoldenAlmond>,
    pub owls: Vec<Owl>,
    pub score: u32,
    pub hearts: u8,
    /// Almonds eaten in quick succession.
    pub streak: u32,
    /// Ticks left to eat the next almond before the streak ends.
    pub streak_ticks: u32,
    /// Ticks left in which the chinchilla cannot be hurt.
    pub invulnerable_ticks: u32,
    /// Ticks until time runs out.
    pub ticks_left: u32,
    pub outcome: Outcome,
    /// The events of the last tick.
    pub events: Vec<Event>,
    /// Ticks since the round began.
    elapsed: u32,
    /// Plain almonds to eat before the next golden one appears.
    until_golden: u32,
    /// The value that `until_golden` last started from.
    golden_gap: u32,
    random: Random,
}

impl State {
    snapshot_fields! {
        saved: chinchilla, almonds, golden, owls, score, hearts, streak, streak_ticks, invulnerable_ticks,
            ticks_left, elapsed, until_golden, golden_gap, random;
        skipped: rules, outcome, events;
    }

    pub fn new(rules: Rules, seed: u64) -> Self {
        let golden_gap = rules.night.map_or(0, |night| night.golden_after.into());
        let mut random = Random::new(seed);
        let start = match rules.night {
            // Classic starts at a random position, a whole number of cells from the corner.
            None => {
                let cells = rules.movement_bounds().size() / CELL + 1.0;
                let cell = (Vec2::new(random.next_f32(), random.next_f32()) * cells).floor();
                rules.movement_bounds().min + cell * CELL
            }
            Some(_) => rules.field().centre(),
        };
        let mut state = Self {
            rules,
            chinchilla: Interpolated::stationary(start),
            almonds: Vec::new(),
            golden: None,
            owls: Vec::new(),
            score: 0,
            hearts: rules.night.map_or(1, |night| night.hearts),
            streak: 0,
            streak_ticks: 0,
            invulnerable_ticks: 0,
            ticks_left: ticks(rules.seconds),
            outcome: Outcome::Unfinished,
            events: Vec::new(),
            elapsed: 0,
            until_golden: golden_gap,
            golden_gap,
            random,
        };
        state.refill_almonds();
        state
    }

    /// Simulates one tick, and replaces `events` with what happened in it.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.move_chinchilla(input);
        match self.rules.night {
            None => self.eat_classic(),
            Some(night) => {
                self.tick_timers();
                self.eat_at_night(&night);
                self.update_owls(&night, input.no_damage);
            }
        }
        self.elapsed += 1;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.hearts == 0 || self.ticks_left == 0 {
            let is_won = self.hearts > 0 && self.score > 0;
            self.outcome = if is_won { Outcome::Won } else { Outcome::Lost };
            self.events.push(Event::Ended);
        }
    }

    /// Returns the score multiplier of the current streak. It is always 1 in Classic.
    pub fn multiplier(&self) -> u32 {
        self.rules.night.map_or(1, |night| {
            (1 + self.streak / u32::from(night.streak_step)).min(night.max_multiplier.into())
        })
    }

    /// Returns the rectangle in which an almond's centre must lie to be eaten.
    pub fn pickup_area(&self) -> Rect {
        Rect::around(self.chinchilla.present, HITBOX_SIZE + CELL)
    }

    /// Moves by the keys or the stick, or else towards the pointer.
    fn move_chinchilla(&mut self, input: Input) {
        let at = self.chinchilla.present;
        let stride = self.rules.speed * TICK;
        let step = match input.pointer {
            Some(pointer) if input.direction() == Vec2::ZERO => {
                (pointer - at).clamp_length_max(stride)
            }
            _ => input.direction() * stride,
        };
        let inside = self.rules.movement_bounds();
        (self.chinchilla).advance((at + step).clamp(inside.min, inside.max));
    }

    /// Removes one plain almond that the chinchilla touches, and returns its position.
    fn take_touched(&mut self) -> Option<Vec2> {
        let pickup_area = self.pickup_area();
        let touched = self
            .almonds
            .iter()
            .position(|&at| pickup_area.contains(at))?;
        Some(self.almonds.remove(touched))
    }

    fn eat_classic(&mut self) {
        if let Some(at) = self.take_touched() {
            self.score_almond(at, 1, false);
            let gone = self.almonds.drain(..);
            (self.events).extend(gone.map(|at| Event::Vanished { at, golden: false }));
            self.refill_almonds();
        }
    }

    fn eat_at_night(&mut self, night: &NightRules) {
        let pickup_area = self.pickup_area();
        if let Some(golden) = self
            .golden
            .take_if(|golden| pickup_area.contains(golden.at))
        {
            self.ticks_left = self.ticks_left.saturating_add(ticks(night.golden_adds));
            self.lengthen_streak(night);
            self.score_almond(golden.at, night.golden_points, true);
        }
        let Some(at) = self.take_touched() else {
            return;
        };
        self.lengthen_streak(night);
        self.score_almond(at, night.almond_points, false);
        self.refill_almonds();
        self.until_golden = self.until_golden.saturating_sub(1);
        if self.until_golden == 0 && self.golden.is_none() {
            self.golden_gap += u32::from(night.golden_growth);
            self.until_golden = self.golden_gap;
            let ticks_left = ticks(night.golden_lasts);
            self.golden = self
                .spawn_almond(true)
                .map(|at| GoldenAlmond { at, ticks_left });
        }
    }

    fn lengthen_streak(&mut self, night: &NightRules) {
        let before = self.multiplier();
        self.streak += 1;
        self.streak_ticks = ticks(night.streak_window);
        if self.multiplier() > before {
            self.events.push(Event::MultiplierRose);
        }
    }

    fn score_almond(&mut self, at: Vec2, points: u16, golden: bool) {
        let points = self.award(points);
        self.events.push(Event::Ate { at, points, golden });
    }

    /// Adds `points` times the multiplier to the score, and returns that amount.
    fn award(&mut self, points: u16) -> u32 {
        let points = u32::from(points) * self.multiplier();
        self.score = self.score.saturating_add(points);
        points
    }

    fn tick_timers(&mut self) {
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
        self.streak_ticks = self.streak_ticks.saturating_sub(1);
        if self.streak_ticks == 0 {
            self.break_streak();
        }
        if let Some(golden) = &mut self.golden {
            golden.ticks_left = golden.ticks_left.saturating_sub(1);
        }
        if let Some(GoldenAlmond { at, .. }) = self.golden.take_if(|golden| golden.ticks_left == 0)
        {
            self.events.push(Event::Vanished { at, golden: true });
        }
    }

    fn break_streak(&mut self) {
        if self.multiplier() > 1 {
            self.events.push(Event::StreakLost);
        }
        (self.streak, self.streak_ticks) = (0, 0);
    }

    /// With `no_damage` a strike still ends the streak, but takes no heart.
    fn update_owls(&mut self, night: &NightRules, no_damage: bool) {
        let field = self.rules.field();
        let prey = self.chinchilla.present;
        let next_arrival = night.owls.arrivals.get(self.owls.len());
        if next_arrival.is_some_and(|&seconds| self.elapsed >= ticks(seconds)) {
            (self.owls).push(Owl::spawn(&night.owls, field, prey, &mut self.random));
        }
        for index in 0..self.owls.len() {
            let owl_event = self.owls[index].tick(&night.owls, field, prey, &mut self.random);
            self.events
                .extend(owl_event.map(|owl_event| Event::Owl(index, owl_event)));
            match owl_event.filter(|_| self.invulnerable_ticks == 0) {
                Some(OwlEvent::Struck) => {
                    self.hearts = self.hearts.saturating_sub(u8::from(!no_damage));
                    self.invulnerable_ticks = ticks(night.safety);
                    self.break_streak();
                    self.events.push(Event::Hurt);
                }
                Some(OwlEvent::NearMiss) => {
                    // Stepping aside takes time, which must not cost the streak.
                    self.streak_ticks = ticks(night.streak_window);
                    let points = self.award(night.dodge_points);
                    self.events.push(Event::Dodged { points });
                }
                _ => {}
            }
        }
    }

    /// Spawns plain almonds until the field has its full number.
    fn refill_almonds(&mut self) {
        for _ in self.almonds.len()..self.rules.almonds.into() {
            let at = self.spawn_almond(false);
            self.almonds.extend(at);
        }
    }

    /// Picks a random cell that is well away from the chinchilla and has no almond on or next to
    /// it, and reports an `Appeared` event. Returns the cell's centre for the caller to store, or
    /// `None` if no cell is free.
    fn spawn_almond(&mut self, golden: bool) -> Option<Vec2> {
        let corner = self.rules.field().min;
        let pickup_area = self.pickup_area();
        let taken = || {
            self.almonds
                .iter()
                .chain(self.golden.as_ref().map(|almond| &almond.at))
        };
        let cells = Grid::filled(self.rules.grid_size(), ()).positions();
        let free: Vec<_> = cells
            .map(|cell| corner + (cell.as_vec2() + 0.5) * CELL)
            .filter(|&at| pickup_area.distance_to(at) >= self.rules.clearance)
            .filter(|&at| taken().all(|other| other.distance(at) >= 2.0 * CELL))
            .collect();
        let at = self.random.pick(&free)?;
        self.events.push(Event::Appeared { at, golden });
        Some(at)
    }

    /// Adds the state to the hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        let golden = self.golden.as_ref();
        let points = self.almonds.iter().chain(golden.map(|almond| &almond.at));
        let points = points.chain([&self.chinchilla.present]);
        digest.add(points.flat_map(Vec2::to_array));
        digest.add(golden.map(|almond| almond.ticks_left));
        digest.add([
            self.score,
            self.hearts.into(),
            self.ticks_left,
            self.invulnerable_ticks,
        ]);
        digest.add([self.streak, self.streak_ticks, self.until_golden]);
        digest.add([self.random.clone().next_f32()]);
        for owl in &self.owls {
            owl.digest(digest);
        }
    }
}
