//! The simulation of a run: the order of nights and interludes, hearts and score. `night` has the
//! rules within one night. It is deterministic, and knows nothing of drawing or sound.

use std::sync::Arc;

use glam::Vec2;

use super::event::{Event, Harm};
use super::hunters::Species;
use super::interlude::{Held, Interlude, Tally};
use super::night::Night;
use super::perks::{Perk, PerkRule, Perks};
use super::rules::{Forecast, NightPlan, RunRules};
use crate::game::{Digest, Input, Outcome, Random, snapshot_fields, ticks};

/// The simulated state of one run.
pub struct State {
    pub rules: Arc<RunRules>,
    /// One for each of the rules' nights.
    pub forecasts: Vec<Forecast>,
    /// Index of the night that is being played, or that has just ended.
    pub index: usize,
    pub night: Night,
    /// `Some` between two nights.
    pub interlude: Option<Interlude>,
    /// How the last finished night went.
    pub tally: Tally,
    pub perks: Perks,
    pub hearts: u8,
    pub score: u32,
    /// Almonds eaten in the whole run.
    pub eaten: u32,
    pub best_streak: u32,
    /// What took the last heart, once the run is lost.
    pub killer: Option<Harm>,
    pub outcome: Outcome,
    /// The events of the last tick.
    pub events: Vec<Event>,
    pub held: Held,
    /// [`Input::no_damage`] in this tick.
    no_damage: bool,
}

impl State {
    snapshot_fields! {
        saved: index, night, interlude, tally, perks, hearts, score, eaten, best_streak, held;
        skipped: rules, forecasts, killer, outcome, events, no_damage;
    }

    /// `rules` must have passed [`RunRules::check`].
    pub fn new(rules: Arc<RunRules>, seed: u64) -> Self {
        let forecasts = rules.forecasts(seed);
        let mut state = Self {
            index: 0,
            night: Night::new(&rules, forecasts[0]),
            interlude: None,
            tally: Tally::default(),
            perks: Perks::default(),
            hearts: rules.hero.hearts,
            score: 0,
            eaten: 0,
            best_streak: 0,
            killer: None,
            outcome: Outcome::Unfinished,
            events: Vec::new(),
            held: Held::default(),
            no_damage: false,
            forecasts,
            rules: rules.clone(),
        };
        (rules.starting_perks.iter()).for_each(|&perk| state.gain_perk(perk));
        state
    }

    /// Simulates one tick, and replaces `events` with what happened in it.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.no_damage = input.no_damage;
        let presses = self.held.update(input);
        if let Some(interlude) = &mut self.interlude {
            let before = interlude.selected;
            if interlude.tick(presses) {
                let card = interlude.offers.get(interlude.selected).copied();
                self.begin_next_night(card);
            } else if interlude.selected != before {
                self.events.push(Event::CardSelected);
            }
            return;
        }
        if presses.leap {
            self.night.hero.press_leap(&self.rules);
        }
        self.tick_night(input);
        if self.hearts > 0 && self.ticks_left() == 0 {
            self.end_night();
        }
        if self.hearts == 0 {
            self.end_run(Outcome::Lost);
        }
    }

    pub fn plan(&self) -> NightPlan {
        self.rules.nights[self.index]
    }

    pub fn is_last_night(&self) -> bool {
        self.index + 1 == self.rules.nights.len()
    }

    /// Whether a night is in progress.
    pub fn is_foraging(&self) -> bool {
        self.interlude.is_none() && self.outcome == Outcome::Unfinished
    }

    /// Ticks until the moon sets.
    pub fn ticks_left(&self) -> u32 {
        ticks(self.plan().seconds).saturating_sub(self.night.elapsed)
    }

    /// The almonds that make tonight's feast.
    pub fn feast(&self) -> u32 {
        (f32::from(self.plan().quota) * self.rules.food.feast).round() as u32
    }

    pub fn max_hearts(&self) -> u8 {
        (self.rules.hero.hearts).saturating_add(self.perks.rank(Perk::ThickCoat))
    }

    /// The numbers of owls, foxes and snakes in the night with this index.
    pub fn hunters_of(&self, index: usize) -> [u8; 3] {
        let plan = self.rules.nights[index];
        let owls = plan.owls.saturating_add(self.perks.rank(Perk::HuntersMoon));
        [owls, plan.foxes, plan.snakes]
    }

    /// The score multiplier of the current streak.
    pub fn multiplier(&self) -> u32 {
        let rules = &self.rules.score;
        let most = u32::from(rules.max_multiplier) + self.perks.power(Perk::SweetTooth) as u32;
        (1 + self.night.streak / u32::from(rules.streak_step)).min(most)
    }

    /// The ticks within which the next almond must be eaten to keep a streak.
    pub fn streak_window(&self) -> u32 {
        ticks(self.rules.score.streak_window + self.perks.power(Perk::CheekPouches))
    }

    /// Adds `points` to the score, with the bonus of Hunter's Moon, and returns the amount added.
    pub(super) fn award(&mut self, points: f32) -> u32 {
        let points = (points * (1.0 + self.perks.power(Perk::HuntersMoon))).round() as u32;
        self.score = self.score.saturating_add(points);
        points
    }

    /// Harms the chinchilla. Nothing else takes a heart. With the assist of no damage, all but the
    /// heart is still lost.
    pub(super) fn harm(&mut self, harm: Harm) {
        let is_hit = harm != Harm::Hunger;
        let night = &mut self.night;
        if is_hit && night.invulnerable_ticks > 0 {
            return;
        }
        if is_hit {
            night.invulnerable_ticks = ticks(self.rules.hero.safety);
            night.hits += 1;
            if self.perks.has(Perk::CheekPouches) {
                night.streak /= 2;
            } else {
                self.break_streak();
            }
        }
        if is_hit && self.night.hits == 1 && self.perks.has(Perk::FurSlip) {
            let dropped = (self.perks.power(Perk::FurSlip) as u32).min(self.night.belly);
            self.night.belly -= dropped;
            return self.events.push(Event::Slipped(dropped));
        }
        self.hearts = self.hearts.saturating_sub(u8::from(!self.no_damage));
        self.killer = (self.hearts == 0).then_some(harm);
        self.events.push(Event::Hurt(harm));
    }

    fn end_night(&mut self) {
        let rules = self.rules.score;
        self.tally = Tally::default();
        if self.night.belly < self.plan().quota.into() {
            self.tally.was_hungry = true;
            self.tally.has_lost_heart = !self.no_damage;
            self.harm(Harm::Hunger);
        } else if self.night.hits == 0 {
            let points = f32::from(rules.unhurt_points) * (self.index + 1) as f32;
            self.tally.unhurt_points = self.award(points);
        }
        if self.night.belly >= self.feast() {
            self.tally.has_healed = self.hearts < self.max_hearts();
            if self.tally.has_healed {
                self.hearts += 1;
            } else {
                self.tally.feast_points = self.award(rules.feast_points.into());
            }
        }
        if self.hearts == 0 {
            return;
        }
        if self.is_last_night() {
            self.tally.heart_points =
                self.award(f32::from(rules.heart_points) * f32::from(self.hearts));
            return self.end_run(Outcome::Won);
        }
        let mut random = Random::new(!self.forecasts[self.index].seed);
        let offers = self.perks.offer(&self.rules.perks, &mut random);
        self.interlude = Some(Interlude::new(offers));
        self.night.stop_interpolation();
        self.events.push(Event::NightEnded);
    }

    fn end_run(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        self.events.push(Event::Ended);
    }

    fn gain_perk(&mut self, rule: PerkRule) {
        self.perks.0.push(rule);
        self.hearts += u8::from(rule.perk == Perk::ThickCoat);
    }

    fn begin_next_night(&mut self, card: Option<PerkRule>) {
        if let Some(card) = card {
            self.gain_perk(card);
            self.events.push(Event::PerkTaken(card.perk));
        }
        self.interlude = None;
        self.index += 1;
        self.night = Night::new(&self.rules, self.forecasts[self.index]);
        self.events.push(Event::NightBegan);
    }

    /// How the run has ended, in a few words. Empty while it goes on.
    pub fn verdict(&self) -> &'static str {
        match (self.outcome, self.killer) {
            (Outcome::Won, _) => "Dawn at last",
            (_, Some(Harm::Hunter(Species::Owl))) => "Caught by the owl",
            (_, Some(Harm::Hunter(Species::Fox))) => "Caught by the fox",
            (_, Some(Harm::Hunter(Species::Snake))) => "Bitten by the snake",
            (_, Some(Harm::Lightning)) => "Struck by lightning",
            (_, Some(Harm::Hunger)) => "Too hungry to go on",
            (_, None) => "",
        }
    }

    /// Whether a restored state's night is one that the rules have, with another after an interlude.
    pub fn is_within_rules(&self) -> bool {
        self.index < self.rules.nights.len() - usize::from(self.interlude.is_some())
    }

    /// The chinchilla's position.
    pub fn hero_at(&self) -> Vec2 {
        self.night.hero.position.present
    }

    /// Adds the state to the hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.index as u32, self.hearts.into(), self.score]);
        digest.add([self.eaten, self.best_streak]);
        digest.add([self.tally.feast_points, self.tally.unhurt_points]);
        digest.add([
            self.tally.was_hungry,
            self.tally.has_lost_heart,
            self.tally.has_healed,
        ]);
        for rule in &self.perks.0 {
            digest.add([f32::from(rule.perk as u8), rule.amount]);
        }
        self.held.digest(digest);
        self.night.digest(digest);
        if let Some(interlude) = &self.interlude {
            interlude.digest(digest);
        }
    }
}
