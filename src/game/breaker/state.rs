//! The rules of a Breaker round: the score, lives, and moving from level to level. It is
//! deterministic, and knows nothing of drawing or sound.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::field::Field;
use super::setup::Setup;
use super::tuning::FIELD_SIZE;
use crate::game::{Digest, Input, Outcome, Random, TICK, snapshot_fields, ticks};
use crate::level::brk::Board;
use crate::scene::TICKS_PER_SECOND;

/// Delay from a lost life to the next ball.
const RESPAWN_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
/// Delay from entering the exit to the next level.
pub const LEAVING_TICKS: u32 = TICKS_PER_SECOND;
/// Speed of the bat as it slides out through the exit, in texels per second.
const LEAVING_SPEED: f32 = 160.0;
/// Speed of the bat as it heads for the exit by itself, in texels per second.
const AUTO_EXIT_SPEED: f32 = 400.0;

/// The stage that the current level is in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    /// The level is cleared and the player is idle, so the bat heads for the exit by itself.
    AutoExit,
    /// A life was lost this many ticks ago.
    Respawning(u32),
    /// The bat entered the exit this many ticks ago.
    Leaving(u32),
}

/// The simulated state of one round.
pub struct State {
    pub setup: Setup,
    /// The current level's number in the set, from 1.
    pub level_number: usize,
    pub field: Field,
    pub phase: Phase,
    pub score: u32,
    pub spare_lives: u8,
    /// Ticks since the round began.
    pub ticks: u32,
    pub outcome: Outcome,
    /// The events of the last tick.
    pub events: Vec<Event>,
    random: Random,
}

impl State {
    snapshot_fields! {
        saved: level_number, field, phase, score, spare_lives, ticks, random;
        skipped: setup, outcome, events;
    }

    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut field = Field::new(setup.first_board(), setup.first, &setup.tuning);
        // A round begins with its first input, which may be the serve.
        field.was_firing = false;
        Self {
            setup: setup.clone(),
            level_number: setup.first,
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

    /// Returns the current level's definition.
    pub fn board(&self) -> &Board {
        &self.setup.boards[self.level_number - 1]
    }

    /// Gives the bricks and capsules in play the looks that `setup` has for them now.
    pub fn refresh_looks(&mut self) {
        let board = &self.setup.boards[self.level_number - 1];
        self.field.capsule_table.clone_from(&board.capsules);
        self.field.bricks.copy_looks_from(board);
    }

    /// Simulates one tick, and replaces `events` with what happened in it.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.ticks = self.ticks.saturating_add(1);
        match self.phase {
            Phase::Playing => self.tick_playing(input),
            Phase::AutoExit => {
                self.slide_bat(AUTO_EXIT_SPEED);
                self.leave_if_in_the_exit();
            }
            Phase::Respawning(RESPAWN_TICKS) => {
                self.phase = Phase::Playing;
                self.field.respawn();
            }
            Phase::Respawning(ticks) => {
                self.phase = Phase::Respawning(ticks + 1);
                self.field.stop_interpolation();
                self.field.bat.steer(input, &self.setup.tuning, false);
            }
            Phase::Leaving(LEAVING_TICKS) => self.next_level(),
            Phase::Leaving(ticks) => {
                self.phase = Phase::Leaving(ticks + 1);
                self.slide_bat(LEAVING_SPEED);
            }
        }
    }

    fn tick_playing(&mut self, input: Input) {
        self.field.tick(input, &mut self.random, &mut self.events);
        self.award_points();
        let field = &self.field;
        let is_shot = field.is_bat_shot();
        if field.is_cleared() {
            let is_still = field.balls.iter().all(|ball| ball.held.is_some());
            if is_still && field.idle_ticks >= ticks(self.setup.tuning.patience[1]) {
                self.phase = Phase::AutoExit;
            }
        } else if is_shot || field.balls.is_empty() {
            return self.lose_a_life(is_shot);
        }
        self.leave_if_in_the_exit();
    }

    /// Adds the points and extra lives that this tick's events earn.
    fn award_points(&mut self) {
        let tuning = &self.setup.tuning;
        let old_score = self.score;
        let mut lives = 0;
        for event in &self.events {
            let points = match *event {
                Event::BrickBroke(_, kind) => kind.points,
                Event::PestKilled(_) => tuning.pest_points,
                Event::QueenDied(_) => tuning.queen.points,
                Event::CapsuleCaught(kind) => {
                    lives += u32::from(self.field.capsule_table[kind].0.lives);
                    self.field.capsule_table[kind].0.points
                }
                _ => 0,
            };
            self.score = self.score.saturating_add(points.into());
        }
        let [first, second, every] = tuning.life_scores;
        let lives_for_score =
            |score: u32| u32::from(score >= first) + u32::from(score >= second) + score / every;
        let room = tuning.spare_lives[1].saturating_sub(self.spare_lives);
        let gained = lives
            .saturating_add(lives_for_score(self.score) - lives_for_score(old_score))
            .min(room.into());
        self.spare_lives += gained as u8;
        if gained > 0 {
            self.events.push(Event::ExtraLife);
        }
    }

    fn lose_a_life(&mut self, is_shot: bool) {
        self.field.clear_moving_objects();
        self.events.push(Event::LifeLost { is_shot });
        self.phase = Phase::Respawning(0);
        match self.spare_lives.checked_sub(1) {
            Some(left) => self.spare_lives = left,
            None => self.outcome = Outcome::Lost,
        }
    }

    /// Moves the bat right at `speed` texels per second, with everything else frozen.
    fn slide_bat(&mut self, speed: f32) {
        self.field.stop_interpolation();
        let bat = &mut self.field.bat;
        let next = bat.position.present + Vec2::X * speed * TICK;
        bat.position
            .advance(next.with_x(next.x.min(FIELD_SIZE.x + bat.width)));
        bat.is_mouse_steered = false;
    }

    fn leave_if_in_the_exit(&mut self) {
        // A bat that has just grown can overlap the exit while it is shut.
        if self.field.is_exit_open && self.field.bat.is_in_the_exit() {
            self.field.clear_moving_objects();
            self.phase = Phase::Leaving(0);
            self.events.push(Event::Leaving);
        }
    }

    /// Starts the next level, or wins the round after the last.
    fn next_level(&mut self) {
        let Some(board) = self.setup.boards.get(self.level_number) else {
            self.outcome = Outcome::Won;
            return;
        };
        self.level_number += 1;
        self.field = Field::new(board, self.level_number, &self.setup.tuning);
        self.phase = Phase::Playing;
        self.events.push(Event::LevelStarted);
    }

    /// Adds the state to the hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add([
            self.level_number as u32,
            self.score,
            self.spare_lives.into(),
            self.ticks,
        ]);
        digest.add([self.random.clone().next_f32()]);
        self.field.digest(digest);
    }
}
