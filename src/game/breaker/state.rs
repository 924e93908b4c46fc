//! The rules of a round, which goes on from level to level: the score, lives, and the way out.

use glam::Vec2;

use super::event::Event;
use super::field::Field;
use super::setup::Setup;
use super::tuning::FIELD;
use crate::game::{Digest, Input, Outcome, Random, TICK, ticks};
use crate::level::brk::Board;
use crate::scene::TICKS_PER_SECOND;

/// From a lost life to the next ball, and from entering the exit to the next level.
const MOURNING_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
pub const LEAVING_TICKS: u32 = TICKS_PER_SECOND;
/// In texels a second.
const LEAVING_SPEED: f32 = 160.0;
const HOMING_SPEED: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    /// The bat is finding the exit by itself.
    Homing,
    /// Each with the ticks since it began.
    Mourning(u32),
    Leaving(u32),
}

pub struct Play {
    pub setup: Setup,
    /// Of the level in play, from 1.
    pub number: usize,
    pub field: Field,
    pub phase: Phase,
    pub score: u32,
    pub spare_lives: u8,
    pub ticks: u32,
    pub outcome: Outcome,
    /// Of the last tick.
    pub events: Vec<Event>,
    random: Random,
}

impl Play {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut field = Field::new(setup.first_board(), setup.first, &setup.tuning);
        // A round begins with its first input, which may be the serve.
        field.was_firing = false;
        Self {
            setup: setup.clone(),
            number: setup.first,
            field,
            phase: Phase::Playing,
            score: 0,
            spare_lives: setup.tuning.spare_lives[0],
            ticks: 0,
            outcome: Outcome::Unfinished,
            events: Vec::new(),
            random: Random::new(seed),
        }
    }

    pub fn board(&self) -> &Board {
        &self.setup.boards[self.number - 1]
    }

    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.ticks = self.ticks.saturating_add(1);
        match self.phase {
            Phase::Playing => self.rally(input),
            Phase::Homing => {
                self.slide(HOMING_SPEED);
                self.leave_if_in_the_exit();
            }
            Phase::Mourning(MOURNING_TICKS) => {
                self.phase = Phase::Playing;
                self.field.revive();
            }
            Phase::Mourning(ticks) => {
                self.phase = Phase::Mourning(ticks + 1);
                self.field.rest();
                self.field.bat.steer(input, &self.setup.tuning, false);
            }
            Phase::Leaving(LEAVING_TICKS) => self.go_on(),
            Phase::Leaving(ticks) => {
                self.phase = Phase::Leaving(ticks + 1);
                self.slide(LEAVING_SPEED);
            }
        }
    }

    fn rally(&mut self, input: Input) {
        self.field.tick(input, &mut self.random, &mut self.events);
        self.reward();
        let field = &self.field;
        let is_shot = field.is_bat_shot();
        if field.is_cleared() {
            let is_still = field.balls.iter().all(|ball| ball.held.is_some());
            if is_still && field.idle_ticks >= ticks(self.setup.tuning.patience[1]) {
                self.phase = Phase::Homing;
            }
        } else if is_shot || field.balls.is_empty() {
            return self.lose_a_life(is_shot);
        }
        self.leave_if_in_the_exit();
    }

    fn reward(&mut self) {
        let (tuning, before) = (&self.setup.tuning, self.score);
        let mut lives = 0;
        for event in &self.events {
            let points = match *event {
                Event::Broke(_, kind) => kind.points,
                Event::Popped(_) => tuning.pest_points,
                Event::QueenFell(_) => tuning.queen.points,
                Event::Caught(kind) => {
                    lives += u32::from(self.field.table[kind].0.lives);
                    self.field.table[kind].0.points
                }
                _ => 0,
            };
            self.score = self.score.saturating_add(points.into());
        }
        let [first, second, every] = tuning.life_scores;
        let earned =
            |score: u32| u32::from(score >= first) + u32::from(score >= second) + score / every;
        let room = tuning.spare_lives[1].saturating_sub(self.spare_lives);
        let gained = lives
            .saturating_add(earned(self.score) - earned(before))
            .min(room.into());
        self.spare_lives += gained as u8;
        self.events.extend((gained > 0).then_some(Event::ExtraLife));
    }

    fn lose_a_life(&mut self, is_shot: bool) {
        self.field.empty();
        self.events.push(Event::LifeLost { is_shot });
        self.phase = Phase::Mourning(0);
        match self.spare_lives.checked_sub(1) {
            Some(left) => self.spare_lives = left,
            None => self.outcome = Outcome::Lost,
        }
    }

    fn slide(&mut self, speed: f32) {
        self.field.rest();
        let bat = &mut self.field.bat;
        let next = bat.place.present + Vec2::X * speed * TICK;
        bat.place
            .advance(next.with_x(next.x.min(FIELD.x + bat.width)));
        bat.is_pointed = false;
    }

    fn leave_if_in_the_exit(&mut self) {
        // A bat that has just grown can overlap a shut one.
        if self.field.is_exit_open && self.field.bat.is_in_the_exit() {
            self.field.empty();
            self.phase = Phase::Leaving(0);
            self.events.push(Event::Leaving);
        }
    }

    fn go_on(&mut self) {
        let Some(board) = self.setup.boards.get(self.number) else {
            self.outcome = Outcome::Won;
            return;
        };
        self.number += 1;
        self.field = Field::new(board, self.number, &self.setup.tuning);
        self.phase = Phase::Playing;
        self.events.push(Event::Entered);
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add([
            self.number as u32,
            self.score,
            self.spare_lives.into(),
            self.ticks,
        ]);
        digest.add([self.random.clone().unit()]);
        self.field.digest(digest);
    }
}
