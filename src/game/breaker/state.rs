//! The rules of a Breaker round: its phases, losing a life, and moving from level to level. It is
//! deterministic, and knows nothing of drawing or sound.

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::field::Field;
use super::score::{Score, Tally};
use super::setup::Setup;
use super::ways_out::{Cursor, WaysOut};
use crate::game::{Digest, Input, Outcome, Random, snapshot_fields, ticks};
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
/// The tally's lines appear this many ticks apart.
pub const TALLY_LINE_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;
pub const TALLY_LINES: usize = 4;
/// How long the tally is shown, unless a press of fire ends it.
const TALLY_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// The stage that the current level is in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    /// All but the bats stands still for this many more ticks.
    Paused(u32),
    /// All stands still while the player chooses a brick to remove.
    Picking(Cursor),
    /// The level is cleared and the player is idle, so the bat heads for the exit by itself.
    AutoExit,
    /// A life was lost this many ticks ago.
    Respawning(u32),
    /// A bat entered the exit this many ticks ago.
    Leaving(u32),
    /// The level ended this many ticks ago.
    Tally(u32, Tally),
}

/// The simulated state of one round.
pub struct State {
    pub setup: Setup,
    /// The current level's number in the set, from 1.
    pub level_number: usize,
    pub field: Field,
    pub phase: Phase,
    pub score: Score,
    pub ways_out: WaysOut,
    /// Ticks since the round began.
    pub ticks: u32,
    pub outcome: Outcome,
    /// The events of the last tick.
    pub events: Vec<Event>,
    /// Whether either player held fire in the last tick.
    was_firing: bool,
    pub(super) random: Random,
}

impl State {
    snapshot_fields! {
        saved: level_number, field, phase, score, ways_out, ticks, was_firing, random;
        skipped: setup, outcome, events;
    }

    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut field = Field::new(setup, setup.first);
        // A round begins with its first input, which may be the serve.
        for bat in &mut field.bats {
            bat.was_firing = false;
        }
        let mut score = Score::new(&setup.tuning);
        score.begin_level(&field);
        Self {
            setup: setup.clone(),
            level_number: setup.first,
            field,
            phase: Phase::Playing,
            score,
            ways_out: WaysOut::default(),
            ticks: 0,
            outcome: Outcome::Unfinished,
            events: Vec::new(),
            was_firing: false,
            random: Random::new(seed),
        }
    }

    /// Returns the current level's definition.
    pub fn board(&self) -> &Board {
        &self.setup.boards[self.level_number - 1]
    }

    /// Gives the bricks and capsules in play the looks that `setup` has for them now.
    pub fn refresh_looks(&mut self) {
        (self.field).copy_looks_from(&self.setup.boards[self.level_number - 1]);
    }

    /// Simulates one tick, and replaces `events` with what happened in it.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.ticks = self.ticks.saturating_add(1);
        let is_firing = input.fire || input.jump;
        let is_pressed = !std::mem::replace(&mut self.was_firing, is_firing) && is_firing;
        match self.phase {
            Phase::Playing => self.tick_playing(input),
            Phase::Paused(ticks) => {
                self.field.steer_only(input);
                match ticks {
                    0 => self.phase = Phase::Playing,
                    _ => self.phase = Phase::Paused(ticks - 1),
                }
            }
            Phase::Picking(cursor) => self.tick_picking(cursor, input, is_pressed),
            Phase::AutoExit => {
                self.field.slide_bats(AUTO_EXIT_SPEED);
                self.leave_if_in_the_exit();
            }
            Phase::Respawning(RESPAWN_TICKS) => {
                self.phase = Phase::Playing;
                self.field.respawn();
            }
            Phase::Respawning(ticks) => {
                self.phase = Phase::Respawning(ticks + 1);
                self.field.steer_while_respawning(input);
            }
            Phase::Leaving(LEAVING_TICKS) => self.finish_level(),
            Phase::Leaving(ticks) => {
                self.phase = Phase::Leaving(ticks + 1);
                self.field.slide_bats(LEAVING_SPEED);
            }
            Phase::Tally(ticks, tally) => self.tick_tally(ticks + 1, tally, is_pressed),
        }
    }

    fn tick_playing(&mut self, input: Input) {
        if self.take_way_out(input) {
            return;
        }
        let was_cleared = self.field.is_cleared();
        if was_cleared && !self.setup.tuning.has_exit {
            return self.finish_level();
        }
        self.score.level.ticks += u32::from(!was_cleared);
        self.field.tick(input, &mut self.random, &mut self.events);
        self.score.award(&self.field, &mut self.events);
        let field = &self.field;
        let is_shot = field.is_bat_shot();
        if field.is_cleared() {
            let is_still = field.balls.iter().all(|ball| ball.held.is_some());
            if is_still && field.idle_ticks >= ticks(self.setup.tuning.patience[1]) {
                self.phase = Phase::AutoExit;
            }
            if !was_cleared {
                self.events.push(Event::LevelCleared);
                if let Some(ticks) = ticks(self.setup.tuning.last_brick_pause).checked_sub(1) {
                    self.phase = Phase::Paused(ticks);
                }
            }
        } else if is_shot || field.balls.is_empty() {
            return self.lose_a_life(is_shot, input.no_damage);
        }
        self.leave_if_in_the_exit();
    }

    /// With `no_damage` the life is given back, though the combo and the bonus for losing none are not.
    fn lose_a_life(&mut self, is_shot: bool, no_damage: bool) {
        self.field.clear_moving_objects();
        self.events.push(Event::LifeLost { is_shot });
        self.phase = Phase::Respawning(0);
        let spare_lives = self.score.spare_lives;
        let had_spare = self.score.lose_life();
        if no_damage {
            self.score.spare_lives = spare_lives;
        } else if !had_spare {
            self.outcome = Outcome::Lost;
        }
    }

    fn leave_if_in_the_exit(&mut self) {
        if self.field.is_bat_in_the_exit() {
            self.field.clear_moving_objects();
            self.phase = Phase::Leaving(0);
            self.events.push(Event::Leaving);
        }
    }

    /// Ends the level, with a tally if the rules have one.
    pub(super) fn finish_level(&mut self) {
        if self.setup.tuning.tally.is_none() {
            return self.next_level();
        }
        self.field.clear_moving_objects();
        self.field.stop_interpolation();
        let is_earned = self.field.is_cleared() && self.board().has_goal();
        let tally = (self.score).tally(is_earned, &self.setup.tuning, &mut self.events);
        self.phase = Phase::Tally(0, tally);
    }

    /// `ticks` have passed since the tally began. Fire ends it once its first line is shown.
    fn tick_tally(&mut self, ticks: u32, tally: Tally, is_pressed: bool) {
        if ticks >= TALLY_TICKS || (is_pressed && ticks > TALLY_LINE_TICKS) {
            return self.next_level();
        }
        self.phase = Phase::Tally(ticks, tally);
        let lines = (ticks / TALLY_LINE_TICKS) as usize;
        if ticks.is_multiple_of(TALLY_LINE_TICKS) && lines <= TALLY_LINES && self.board().has_goal()
        {
            self.events.push(Event::TallyLine(lines - 1));
        }
    }

    /// Starts the next level, or wins the round after the last.
    fn next_level(&mut self) {
        if self.level_number == self.setup.boards.len() {
            self.outcome = Outcome::Won;
            return;
        }
        self.level_number += 1;
        self.ways_out = WaysOut::default();
        self.begin_level();
    }

    /// Sets the current level up afresh.
    pub(super) fn begin_level(&mut self) {
        self.field = Field::new(&self.setup, self.level_number);
        self.score.begin_level(&self.field);
        self.phase = Phase::Playing;
        self.events.push(Event::LevelStarted);
    }

    /// Adds the state to the hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add([
            self.level_number as u32,
            self.score.points,
            self.score.spare_lives.into(),
            self.ticks,
        ]);
        digest.add([self.random.clone().next_f32()]);
        self.field.digest(digest);
    }
}
