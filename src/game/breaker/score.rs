//! The Breaker's scoring: points, the combo and its multiplier, extra lives, and the tally after a
//! level.

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::field::Field;
use super::tuning::Tuning;
use crate::scene::TICKS_PER_SECOND;

/// Par for a level is this many seconds, and one more for each hit that its bricks take.
const BASE_PAR_SECONDS: u32 = 15;
/// What a boss adds to par.
const BOSS_PAR_SECONDS: u32 = 90;

/// The score and the lives of a round. Two players share them.
#[derive(Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub spare_lives: u8,
    /// Bricks broken since a ball last touched a bat.
    pub combo: u32,
    pub level: LevelStats,
}

/// How the current level has gone so far.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct LevelStats {
    /// The round's points when it began.
    pub points_before: u32,
    /// Ticks of play until it was cleared.
    pub ticks: u32,
    pub par_seconds: u32,
    pub best_combo: u32,
    pub lives_lost: u32,
}

/// The summary of a finished level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The points that were won in play.
    pub points: u32,
    /// What the longest combo, the time under par and losing no life each add.
    pub bonuses: [u32; 3],
}

impl Score {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            points: 0,
            spare_lives: tuning.spare_lives[0],
            combo: 0,
            level: LevelStats::default(),
        }
    }

    pub fn begin_level(&mut self, field: &Field) {
        let required = field.bricks.standing().filter(|(_, it)| it.is_required);
        let seconds = match field.boss_health() {
            Some(_) => BOSS_PAR_SECONDS,
            None => required.map(|(_, brick)| u32::from(brick.hits_left)).sum(),
        };
        self.combo = 0;
        self.level = LevelStats {
            points_before: self.points,
            par_seconds: BASE_PAR_SECONDS + seconds,
            ..LevelStats::default()
        };
    }

    /// Returns what a brick's points are multiplied by.
    pub fn multiplier(&self, tuning: &Tuning) -> u16 {
        tuning.combo.map_or(1, |combo| {
            let steps = self.combo / u32::from(combo.bricks_per_step);
            (1 + steps).min(combo.most.into()) as u16
        })
    }

    /// Adds the points and the lives that this tick's `events` earn, and the events of doing so.
    pub fn award(&mut self, field: &Field, events: &mut Vec<Event>) {
        let tuning = &field.tuning;
        let (mut points, mut lives) = (0u32, 0);
        for index in 0..events.len() {
            let earned = match events[index] {
                Event::HitBat { .. } | Event::Stuck { .. } => {
                    self.combo = 0;
                    continue;
                }
                Event::BrickBroke(cell, kind) if kind.points > 0 => {
                    let before = self.multiplier(tuning);
                    self.combo += 1;
                    self.level.best_combo = self.level.best_combo.max(self.combo);
                    let after = self.multiplier(tuning);
                    if after > before {
                        let at = field.bricks.cell_rect(cell).centre();
                        events.push(Event::MultiplierRose(after, at));
                    }
                    u32::from(kind.points) * u32::from(before)
                }
                Event::PestKilled(_) => tuning.pest_points.into(),
                Event::SegmentBroke(_) => tuning.wyrm.points[0].into(),
                Event::BossDied(_) => field.boss_points().into(),
                Event::CapsuleCaught { kind, .. } => {
                    lives += u32::from(field.capsule_table[kind].0.lives);
                    field.capsule_table[kind].0.points.into()
                }
                _ => continue,
            };
            points = points.saturating_add(earned);
        }
        self.add(scaled(points, tuning.score_percent), lives, tuning, events);
    }

    /// Returns the level's tally, and adds its bonuses if the level `is_earned`, by clearing it.
    pub fn tally(&mut self, is_earned: bool, tuning: &Tuning, events: &mut Vec<Event>) -> Tally {
        let rates = tuning.tally.filter(|_| is_earned).unwrap_or_default();
        let level = self.level;
        let under_par = (level.par_seconds).saturating_sub(level.ticks / TICKS_PER_SECOND);
        let tally = Tally {
            points: self.points.saturating_sub(level.points_before),
            bonuses: [
                level
                    .best_combo
                    .saturating_mul(rates.per_combo_brick.into()),
                under_par.saturating_mul(rates.per_second.into()),
                u32::from(level.lives_lost == 0) * u32::from(rates.flawless),
            ],
        };
        let bonus = tally.bonuses.into_iter().fold(0, u32::saturating_add);
        self.add(bonus, 0, tuning, events);
        tally
    }

    /// Takes a spare life. Returns `false` if there is none.
    pub fn lose_life(&mut self) -> bool {
        self.combo = 0;
        self.level.lives_lost += 1;
        let left = self.spare_lives.checked_sub(1);
        self.spare_lives = left.unwrap_or(0);
        left.is_some()
    }

    /// Adds `points`, `lives`, and the lives that the new score earns.
    fn add(&mut self, points: u32, lives: u32, tuning: &Tuning, events: &mut Vec<Event>) {
        let lives_for = |score: u32| {
            tuning.life_scores.map_or(0, |[first, second, every]| {
                u32::from(score >= first) + u32::from(score >= second) + score / every
            })
        };
        let before = lives_for(self.points);
        self.points = self.points.saturating_add(points);
        let room = tuning.spare_lives[1].saturating_sub(self.spare_lives);
        let gained = (lives.saturating_add(lives_for(self.points) - before)).min(room.into());
        self.spare_lives += gained as u8;
        if gained > 0 {
            events.push(Event::ExtraLife);
        }
    }
}

/// Returns `percent` of `points`, rounded down.
pub fn scaled(points: u32, percent: u16) -> u32 {
    let exact = u64::from(points) * u64::from(percent) / 100;
    exact.try_into().unwrap_or(u32::MAX)
}
