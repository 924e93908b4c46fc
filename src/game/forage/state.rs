//! The rules of a round of Forage, and nothing of its looks.

use glam::Vec2;

use super::owl::{Deed, Owl};
use super::tuning::{CELL, FUR, Night, Rules};
use crate::game::ticks;
use crate::game::{Digest, Input, Outcome, Random, TICK};
use crate::level::Grid;
use crate::scene::{Moving, Rect};

/// What the looks and sounds answer to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Ate {
        at: Vec2,
        points: u32,
        golden: bool,
    },
    Appeared {
        at: Vec2,
        golden: bool,
    },
    /// An almond has gone uneaten.
    Vanished {
        at: Vec2,
        golden: bool,
    },
    MultiplierRose,
    StreakLost,
    /// By the owl of this number.
    Owl(usize, Deed),
    Hurt,
    Dodged {
        points: u32,
    },
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Golden {
    pub at: Vec2,
    pub ticks_left: u32,
}

pub struct Play {
    pub rules: Rules,
    pub chinchilla: Moving<Vec2>,
    pub almonds: Vec<Vec2>,
    pub golden: Option<Golden>,
    pub owls: Vec<Owl>,
    pub score: u32,
    pub hearts: u8,
    /// Almonds eaten in a row, and the ticks left for the next one.
    pub streak: u32,
    pub streak_ticks: u32,
    /// Ticks for which the chinchilla cannot be hurt.
    pub safe_ticks: u32,
    pub ticks_left: u32,
    pub outcome: Outcome,
    /// Those of the last tick.
    pub events: Vec<Event>,
    elapsed: u32,
    /// Plain almonds until the next golden one, and how many that took last time.
    until_golden: u32,
    golden_gap: u32,
    random: Random,
}

impl Play {
    pub fn new(rules: Rules, seed: u64) -> Self {
        let golden_gap = rules.night.map_or(0, |night| night.golden_after.into());
        let mut random = Random::new(seed);
        let start = match rules.night {
            // Where it could run to, by whole cells.
            None => {
                let cells = rules.room().size() / CELL + 1.0;
                let cell = (Vec2::new(random.unit(), random.unit()) * cells).floor();
                rules.room().min + cell * CELL
            }
            Some(_) => rules.field().centre(),
        };
        let mut play = Self {
            rules,
            chinchilla: Moving::resting(start),
            almonds: Vec::new(),
            golden: None,
            owls: Vec::new(),
            score: 0,
            hearts: rules.night.map_or(1, |night| night.hearts),
            streak: 0,
            streak_ticks: 0,
            safe_ticks: 0,
            ticks_left: ticks(rules.seconds),
            outcome: Outcome::Unfinished,
            events: Vec::new(),
            elapsed: 0,
            until_golden: golden_gap,
            golden_gap,
            random,
        };
        play.scatter();
        play
    }

    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.run(input);
        match self.rules.night {
            None => self.eat_classic(),
            Some(night) => {
                self.count_down();
                self.eat_at_night(&night);
                self.fly_owls(&night);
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

    pub fn multiplier(&self) -> u32 {
        self.rules.night.map_or(1, |night| {
            (1 + self.streak / u32::from(night.streak_step)).min(night.max_multiplier.into())
        })
    }

    /// Where an almond's middle is if the two touch.
    pub fn mouthful(&self) -> Rect {
        Rect::around(self.chinchilla.present, FUR + CELL)
    }

    fn run(&mut self, input: Input) {
        let (at, stride) = (self.chinchilla.present, self.rules.speed * TICK);
        let step = match input.pointer {
            Some(pointer) if input.way() == Vec2::ZERO => (pointer - at).clamp_length_max(stride),
            _ => input.way() * stride,
        };
        let inside = self.rules.room();
        (self.chinchilla).advance((at + step).clamp(inside.min, inside.max));
    }

    fn take_touched(&mut self) -> Option<Vec2> {
        let mouthful = self.mouthful();
        let touched = self.almonds.iter().position(|&at| mouthful.contains(at))?;
        Some(self.almonds.remove(touched))
    }

    fn eat_classic(&mut self) {
        if let Some(at) = self.take_touched() {
            self.score_almond(at, 1, false);
            let gone = self.almonds.drain(..);
            (self.events).extend(gone.map(|at| Event::Vanished { at, golden: false }));
            self.scatter();
        }
    }

    fn eat_at_night(&mut self, night: &Night) {
        let mouthful = self.mouthful();
        if let Some(golden) = self.golden.take_if(|golden| mouthful.contains(golden.at)) {
            self.ticks_left = self.ticks_left.saturating_add(ticks(night.golden_adds));
            self.lengthen_streak(night);
            self.score_almond(golden.at, night.golden_points, true);
        }
        let Some(at) = self.take_touched() else {
            return;
        };
        self.lengthen_streak(night);
        self.score_almond(at, night.almond_points, false);
        self.scatter();
        self.until_golden = self.until_golden.saturating_sub(1);
        if self.until_golden == 0 && self.golden.is_none() {
            self.golden_gap += u32::from(night.golden_growth);
            self.until_golden = self.golden_gap;
            let ticks_left = ticks(night.golden_lasts);
            self.golden = self.appear(true).map(|at| Golden { at, ticks_left });
        }
    }

    fn lengthen_streak(&mut self, night: &Night) {
        let before = self.multiplier();
        (self.streak, self.streak_ticks) = (self.streak + 1, ticks(night.streak_window));
        if self.multiplier() > before {
            self.events.push(Event::MultiplierRose);
        }
    }

    fn score_almond(&mut self, at: Vec2, points: u16, golden: bool) {
        let points = self.award(points);
        self.events.push(Event::Ate { at, points, golden });
    }

    fn award(&mut self, points: u16) -> u32 {
        let points = u32::from(points) * self.multiplier();
        self.score = self.score.saturating_add(points);
        points
    }

    fn count_down(&mut self) {
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
        self.streak_ticks = self.streak_ticks.saturating_sub(1);
        if self.streak_ticks == 0 {
            self.break_streak();
        }
        if let Some(golden) = &mut self.golden {
            golden.ticks_left = golden.ticks_left.saturating_sub(1);
        }
        if let Some(Golden { at, .. }) = self.golden.take_if(|golden| golden.ticks_left == 0) {
            self.events.push(Event::Vanished { at, golden: true });
        }
    }

    fn break_streak(&mut self) {
        if self.multiplier() > 1 {
            self.events.push(Event::StreakLost);
        }
        (self.streak, self.streak_ticks) = (0, 0);
    }

    fn fly_owls(&mut self, night: &Night) {
        let (field, prey) = (self.rules.field(), self.chinchilla.present);
        let next_arrival = night.owls.arrivals.get(self.owls.len());
        if next_arrival.is_some_and(|&seconds| self.elapsed >= ticks(seconds)) {
            (self.owls).push(Owl::arrive(&night.owls, field, prey, &mut self.random));
        }
        for number in 0..self.owls.len() {
            let deed = self.owls[number].tick(&night.owls, field, prey, &mut self.random);
            self.events
                .extend(deed.map(|deed| Event::Owl(number, deed)));
            match deed.filter(|_| self.safe_ticks == 0) {
                Some(Deed::Struck) => {
                    self.hearts = self.hearts.saturating_sub(1);
                    self.safe_ticks = ticks(night.safety);
                    self.break_streak();
                    self.events.push(Event::Hurt);
                }
                Some(Deed::Missed) => {
                    // Stepping aside takes time, which must not cost the streak.
                    self.streak_ticks = ticks(night.streak_window);
                    let points = self.award(night.dodge_points);
                    self.events.push(Event::Dodged { points });
                }
                _ => {}
            }
        }
    }

    /// Makes the number of almonds up.
    fn scatter(&mut self) {
        for _ in self.almonds.len()..self.rules.almonds.into() {
            let at = self.appear(false);
            self.almonds.extend(at);
        }
    }

    /// The middle of a random cell that is well away from the chinchilla, and that has no almond on
    /// it or next to it.
    fn appear(&mut self, golden: bool) -> Option<Vec2> {
        let (corner, mouthful) = (self.rules.field().min, self.mouthful());
        let taken = || {
            self.almonds
                .iter()
                .chain(self.golden.as_ref().map(|one| &one.at))
        };
        let cells = Grid::filled(self.rules.grid(), ()).positions();
        let free: Vec<_> = cells
            .map(|cell| corner + (cell.as_vec2() + 0.5) * CELL)
            .filter(|&at| mouthful.distance_to(at) >= self.rules.clearance)
            .filter(|&at| taken().all(|other| other.distance(at) >= 2.0 * CELL))
            .collect();
        let at = self.random.pick(&free)?;
        self.events.push(Event::Appeared { at, golden });
        Some(at)
    }

    pub fn digest(&self, digest: &mut Digest) {
        let golden = self.golden.as_ref();
        let points = self.almonds.iter().chain(golden.map(|one| &one.at));
        let points = points.chain([&self.chinchilla.present]);
        digest.add(points.flat_map(Vec2::to_array));
        digest.add(golden.map(|one| one.ticks_left));
        digest.add([
            self.score,
            self.hearts.into(),
            self.ticks_left,
            self.safe_ticks,
        ]);
        digest.add([self.streak, self.streak_ticks, self.until_golden]);
        digest.add([self.random.clone().unit()]);
        self.owls.iter().for_each(|owl| owl.digest(digest));
    }
}
