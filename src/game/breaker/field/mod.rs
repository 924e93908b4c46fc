//! The simulation of one Breaker level: the bats, balls, bricks, capsules, pests and the boss.
//! Positions are in texels from the field's top left. This file has the order of a tick.

pub mod ball;
pub mod bat;
mod boss;
pub mod bounce;
pub mod bricks;
pub mod capsules;
pub mod collision;
pub mod firefly;
pub mod guns;
pub mod pests;
pub mod powers;
pub mod queen;
mod reactions;
mod slides;
pub mod sweep;
pub mod wyrm;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::controls::Steering;
use super::event::Event;
use super::setup::Setup;
use super::tuning::Tuning;
use crate::game::{Digest, Input, Random, TICK, ticks};
use crate::level::Grid;
use crate::level::brk::{Board, Boss, CapsuleKind, Effect};
use crate::scene::{Interpolated, TICKS_PER_SECOND};
use ball::{Ball, BallContext};
use bat::Bat;
pub use boss::{SHOT_RADIUS, Shot, WARNING_TICKS};
use bricks::Bricks;
use capsules::Capsule;
use firefly::Help;
use pests::Pests;
use powers::Powers;
use queen::Queen;
use wyrm::Wyrm;

/// Enlarged balls that damage no brick for this many ticks return to the smallest size, in case
/// they no longer fit through to what is left.
const BIG_BALL_TIMEOUT: u32 = 30 * TICKS_PER_SECOND;

/// Everything in the level being played. The score and lives belong to the round instead.
#[derive(Serialize, Deserialize)]
pub struct Field {
    pub tuning: Tuning,
    pub bricks: Bricks,
    /// The cell of each portal, and the cell that it leads to.
    pub portals: Vec<(IVec2, IVec2)>,
    /// One for each player.
    pub bats: Vec<Bat>,
    pub balls: Vec<Ball>,
    /// Positions of the shots from the bats' guns.
    pub bolts: Vec<Interpolated<Vec2>>,
    /// The kinds of capsule in this level, each with its weight in a random drop. The bonuses come
    /// last, with a weight of 0.
    pub capsule_table: Vec<(CapsuleKind, u16)>,
    /// The bonus that each cell still holds, as an index into `capsule_table`.
    pub bonuses: Grid<Option<u16>>,
    /// The index in `capsule_table` of what a gold shower drops.
    gold_kind: Option<usize>,
    pub capsules: Vec<Capsule>,
    /// The power-ups in force.
    pub powers: Powers,
    /// The values of `powers` before any capsule.
    pub base_powers: Powers,
    pub pests: Pests,
    pub queen: Option<Queen>,
    pub wyrm: Option<Wyrm>,
    /// The boss's projectiles.
    pub shots: Vec<Shot>,
    pub help: Help,
    pub is_exit_open: bool,
    /// Ticks since a player last moved or pressed fire.
    pub idle_ticks: u32,
    /// Ticks since a brick was damaged, counted only while the balls are enlarged.
    ticks_without_damage: u32,
}

impl Field {
    /// Sets up the level `number` of a set, counted from 1.
    pub fn new(setup: &Setup, number: usize) -> Self {
        let board = &setup.boards[number - 1];
        let mut tuning = setup.tuning.clone();
        tuning.most_pests *= u8::from(board.has_pests);
        let powers = Powers::base(&tuning, number);
        let count = setup.options.players();
        let bat = |seat| {
            let x = tuning.arena.size().x * (seat + 1) as f32 / (count + 1) as f32;
            Bat::new(x, tuning.bat_widths[powers.bat_size], tuning.arena)
        };
        let bricks = Bricks::new(board, &tuning, setup.rules.requires_sealed_bricks());
        let mut field = Self {
            portals: board.portals(),
            bats: (0..count).map(bat).collect(),
            balls: Vec::new(),
            bolts: Vec::new(),
            capsule_table: capsules::table_of(board),
            bonuses: capsules::bonus_cells(board, bricks.size()),
            gold_kind: capsules::gold_kind(board),
            capsules: Vec::new(),
            powers,
            base_powers: powers,
            pests: Pests::default(),
            queen: (board.boss == Some(Boss::Queen)).then(|| Queen::new(&tuning)),
            wyrm: (board.boss == Some(Boss::Wyrm)).then(|| Wyrm::new(&tuning)),
            shots: Vec::new(),
            help: Help::default(),
            is_exit_open: false,
            idle_ticks: 0,
            ticks_without_damage: 0,
            bricks,
            tuning,
        };
        field.respawn();
        field
    }

    /// Takes the looks of the bricks and capsules from `board`, which must have the same map.
    pub fn copy_looks_from(&mut self, board: &Board) {
        self.capsule_table = capsules::table_of(board);
        self.bricks.copy_looks_from(board);
    }

    /// Returns whether the boss is dead or, in a level without one, all required bricks are broken.
    pub fn is_cleared(&self) -> bool {
        (self.boss_health()).map_or(self.bricks.required_left() == 0, |[left, _]| left == 0)
    }

    /// Removes all balls, bolts, capsules, shots and any firefly. The bricks, pests, boss and exit
    /// stay as they are.
    pub fn clear_moving_objects(&mut self) {
        self.balls.clear();
        self.bolts.clear();
        self.capsules.clear();
        self.shots.clear();
        self.help.firefly = None;
    }

    /// Starts a new life: resets the power-ups and puts a ball on each bat.
    pub fn respawn(&mut self) {
        self.powers = self.base_powers;
        self.idle_ticks = 0;
        self.resize_bats();
        for (seat, bat) in self.bats.iter_mut().enumerate() {
            // A button that is still down from before does not serve.
            bat.was_firing = true;
            self.balls.push(Ball::on_bat(seat, bat, &self.tuning));
        }
    }

    fn resize_bats(&mut self) {
        for bat in &mut self.bats {
            bat.width = self.tuning.bat_widths[self.powers.bat_size];
        }
    }

    /// Simulates one tick. `events` must be empty, because later steps read what earlier ones
    /// added.
    pub fn tick(&mut self, input: Input, random: &mut Random, events: &mut Vec<Event>) {
        let was_sticky = self.powers.has(Effect::Sticky);
        let is_in_play = self.balls.iter().any(|ball| ball.held.is_none());
        self.powers.tick(&self.tuning, is_in_play);
        self.steer_and_serve(input, random, events);
        self.move_bolts(events);
        self.bricks.slide(&self.balls, &self.tuning);
        self.move_balls(random, events);
        self.tick_help(events);
        self.bricks.tick_timers(events);
        self.react_to_broken_bricks(random, events);
        self.move_capsules(random, events);
        if was_sticky && !self.powers.has(Effect::Sticky) {
            self.release(|ball| !ball.is_unserved, random, events);
        }
        self.move_pests(random, events);
        self.move_boss(random, events);
        let pests = self.pests.all.iter().map(|pest| pest.position.present);
        let balls = self.balls.iter().map(|ball| ball.position.present);
        self.bricks.regrow(balls.chain(pests), events);
        if self.is_cleared() && self.tuning.has_exit {
            self.open_exit(events);
        }
    }

    fn open_exit(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.is_exit_open, true) {
            events.push(Event::ExitOpened);
        }
    }

    pub fn is_bat_in_the_exit(&self) -> bool {
        // A bat that has just grown can overlap the exit while it is shut.
        self.is_exit_open && self.bats.iter().any(Bat::is_in_the_exit)
    }

    fn steering(&self, input: Input, seat: usize) -> Steering {
        Steering::of(input, seat, self.bats.len(), self.tuning.arena)
    }

    fn steer(&mut self, input: Input, is_frozen: bool, is_exit_open: bool) {
        for seat in 0..self.bats.len() {
            let steering = Some(self.steering(input, seat)).filter(|_| !is_frozen);
            self.bats[seat].steer(steering, &self.tuning, is_exit_open);
        }
    }

    /// Moves the bats and the balls that they hold, while all else stands still.
    pub fn steer_only(&mut self, input: Input) {
        self.stop_interpolation();
        self.steer(input, self.powers.has(Effect::Frozen), self.is_exit_open);
        for ball in &mut self.balls {
            ball.follow_bat(&self.bats, &self.tuning);
        }
        for seat in 0..self.bats.len() {
            self.bats[seat].was_firing = self.steering(input, seat).fire;
        }
    }

    /// Moves the bats between two lives, when neither a freeze nor the exit counts.
    pub fn steer_while_respawning(&mut self, input: Input) {
        self.stop_interpolation();
        self.steer(input, false, false);
    }

    /// Moves the bats right at `speed` texels per second, while all else stands still.
    pub fn slide_bats(&mut self, speed: f32) {
        self.stop_interpolation();
        for bat in &mut self.bats {
            bat.slide_right(speed * TICK);
        }
    }

    fn steer_and_serve(&mut self, input: Input, random: &mut Random, events: &mut Vec<Event>) {
        self.steer(input, self.powers.has(Effect::Frozen), self.is_exit_open);
        self.idle_ticks += 1;
        for seat in 0..self.bats.len() {
            let is_firing = self.steering(input, seat).fire;
            let bat = &mut self.bats[seat];
            let is_pressed = !std::mem::replace(&mut bat.was_firing, is_firing) && is_firing;
            bat.update_ghost(self.powers.has(Effect::Ghost));
            if is_pressed || bat.position.previous != bat.position.present {
                self.idle_ticks = 0;
            }
            if is_pressed || bat.is_ghost {
                self.release(|ball| ball.bat == seat, random, events);
            }
        }
        if self.idle_ticks >= ticks(self.tuning.patience[0]) {
            self.release(|_| true, random, events);
        }
        self.fire_guns(events);
    }

    /// Lets go of the held balls that are `chosen`.
    fn release(
        &mut self,
        chosen: impl Fn(&Ball) -> bool,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        for ball in &mut self.balls {
            if ball.held.is_some() && chosen(ball) {
                ball.release(&self.tuning, random);
                self.idle_ticks = 0;
                let event = Event::Served { bat: ball.bat };
                if !events.contains(&event) {
                    events.push(event);
                }
            }
        }
    }

    fn move_balls(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        let length = self.powers.speed(&self.tuning) * TICK;
        let mut context = BallContext {
            tuning: &self.tuning,
            powers: &self.powers,
            bricks: &mut self.bricks,
            portals: &self.portals,
            queen: self.queen.as_ref().and_then(Queen::hitbox),
            bats: &self.bats,
            random,
            events,
        };
        self.balls.retain_mut(|ball| {
            ball.resize(self.powers.ball_size, &context);
            ball.fly(length, &mut context);
            let at = ball.position.present;
            let is_out = at.y > self.tuning.arena.size().y + ball.radius(&self.tuning);
            if is_out {
                context.events.push(Event::BallLost(at));
            }
            !is_out
        });
        let has_damaged = events
            .iter()
            .any(|event| matches!(event, Event::BrickBroke(..) | Event::BrickCracked(..)));
        if has_damaged || self.powers.ball_size == 0 {
            self.ticks_without_damage = 0;
        } else {
            self.ticks_without_damage += 1;
        }
        if self.ticks_without_damage >= BIG_BALL_TIMEOUT {
            self.powers.ball_size = 0;
        }
    }

    /// Sets each previous position to the present one, so that nothing jitters while the field is
    /// not ticking.
    pub fn stop_interpolation(&mut self) {
        self.bricks.stop_interpolation();
        let positions = (self.bats.iter_mut().map(|bat| &mut bat.position))
            .chain(self.balls.iter_mut().map(|ball| &mut ball.position))
            .chain(self.capsules.iter_mut().map(|one| &mut one.position))
            .chain(self.pests.all.iter_mut().map(|pest| &mut pest.position))
            .chain(&mut self.bolts)
            .chain(self.shots.iter_mut().map(|shot| &mut shot.position))
            .chain(self.queen.iter_mut().map(|queen| &mut queen.position))
            .chain(self.wyrm.iter_mut().flat_map(Wyrm::positions_mut))
            .chain(self.help.firefly.iter_mut().map(|one| &mut one.position));
        positions.for_each(Interpolated::stop);
    }

    /// Adds the field to the state hash that replays are checked by. Whatever the classic rules lack
    /// adds nothing while it is absent.
    pub fn digest(&self, digest: &mut Digest) {
        self.bricks.digest(digest);
        for ball in &self.balls {
            ball.digest(digest);
        }
        self.pests.digest(digest);
        self.digest_boss(digest);
        let falling = self.capsules.iter().map(|capsule| &capsule.position);
        let firefly = self.help.firefly.iter().map(|firefly| &firefly.position);
        let positions = falling.chain(&self.bolts).chain(firefly);
        digest.add(positions.flat_map(|position| position.present.to_array()));
        digest.add(self.bats.iter().flat_map(|bat| [bat.x(), bat.width]));
        self.powers.digest(digest);
        digest.add([self.is_exit_open]);
    }
}
