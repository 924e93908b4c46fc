//! The simulation of one Breaker level: the bat, balls, bricks, capsules, pests and the queen.
//! Positions are in texels from the field's top left.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::ball::{Ball, BallContext};
use super::bat::Bat;
use super::bricks::Bricks;
use super::collision::{from_degrees, steepened};
use super::event::Event;
use super::pests::{self, Pests};
use super::powers::Powers;
use super::queen::{Queen, SHOT_RADIUS};
use super::tuning::{FIELD_SIZE, Tuning};
use crate::game::{Digest, Input, Random, TICK, ticks};
use crate::level::brk::{Board, CapsuleKind};
use crate::scene::{Interpolated, Rect, TICKS_PER_SECOND};

const CAPSULE_SIZE: Vec2 = Vec2::new(24.0, 12.0);
/// Angle between a ball and each successive pair of its copies.
const SPLIT_DEGREES: f32 = 14.0;
/// A pest deflects a ball in one of this many evenly spaced directions.
const DEFLECTION_DIRECTIONS: f32 = 16.0;
/// Distance from each end of the bat to its gun.
pub const GUN_INSET: f32 = 5.0;
/// Enlarged balls that damage no brick for this many ticks return to the smallest size, in case
/// they no longer fit through to what is left.
const BIG_BALL_TIMEOUT: u32 = 30 * TICKS_PER_SECOND;

/// A falling power-up.
#[derive(Serialize, Deserialize)]
pub struct Capsule {
    pub position: Interpolated<Vec2>,
    /// Index into [`Field::capsule_table`].
    pub kind: usize,
}

/// Everything in the level being played. The score and lives belong to the round instead.
#[derive(Serialize, Deserialize)]
pub struct Field {
    pub tuning: Tuning,
    /// The kinds of capsule that this level drops, each with its relative weight.
    pub capsule_table: Vec<(CapsuleKind, u16)>,
    pub bricks: Bricks,
    pub bat: Bat,
    pub balls: Vec<Ball>,
    /// Positions of the shots from the bat's guns.
    pub bolts: Vec<Interpolated<Vec2>>,
    pub capsules: Vec<Capsule>,
    pub pests: Pests,
    /// The boss, in a boss level.
    pub queen: Option<Queen>,
    /// The power-ups in force.
    pub powers: Powers,
    /// The values of `powers` before any capsule.
    pub base_powers: Powers,
    pub is_exit_open: bool,
    /// Ticks since the player last moved or pressed fire.
    pub idle_ticks: u32,
    /// Ticks since a brick was damaged, counted only while the balls are enlarged.
    ticks_without_damage: u32,
    /// Ticks until the guns can fire again.
    gun_cooldown: u32,
    /// Whether fire was held in the last tick.
    pub was_firing: bool,
}

impl Field {
    /// Sets up `board`. `number` is its position in the set, from 1, which decides the ball speed.
    pub fn new(board: &Board, number: usize, tuning: &Tuning) -> Self {
        let powers = Powers::base(tuning, number);
        let bat = Bat::new(tuning.bat_widths[powers.bat_size]);
        Self {
            tuning: *tuning,
            capsule_table: board.capsules.clone(),
            bricks: Bricks::new(board, ticks(tuning.regrowth)),
            balls: vec![Ball::new(&bat, tuning.ball_diameters)],
            bat,
            bolts: Vec::new(),
            capsules: Vec::new(),
            pests: Pests::default(),
            queen: board.has_boss.then(|| Queen::new(tuning.queen)),
            powers,
            base_powers: powers,
            is_exit_open: false,
            idle_ticks: 0,
            ticks_without_damage: 0,
            gun_cooldown: 0,
            // A button that is still down from before does not serve.
            was_firing: true,
        }
    }

    /// Returns whether the queen is dead or, in a level without her, all required bricks are
    /// broken.
    pub fn is_cleared(&self) -> bool {
        (self.queen.as_ref()).map_or(self.bricks.required_left() == 0, |queen| queen.health == 0)
    }

    /// Removes all balls, bolts, capsules and shots. The bricks, pests, queen and exit stay as they
    /// are.
    pub fn clear_moving_objects(&mut self) {
        self.balls.clear();
        self.bolts.clear();
        self.capsules.clear();
        if let Some(queen) = &mut self.queen {
            queen.shots.clear();
        }
    }

    /// Starts a new life: resets the power-ups and puts a ball on the bat.
    pub fn respawn(&mut self) {
        self.powers = self.base_powers;
        self.idle_ticks = 0;
        self.was_firing = true;
        self.bat.width = self.tuning.bat_widths[self.powers.bat_size];
        self.balls
            .push(Ball::new(&self.bat, self.tuning.ball_diameters));
    }

    /// Simulates one tick. `events` must be empty, because later steps read what earlier ones
    /// added.
    pub fn tick(&mut self, input: Input, random: &mut Random, events: &mut Vec<Event>) {
        self.bat.steer(input, &self.tuning, self.is_exit_open);
        let is_pressed = input.fire && !self.was_firing;
        let has_input = is_pressed || self.bat.position.previous != self.bat.position.present;
        self.was_firing = input.fire;
        self.idle_ticks = if has_input { 0 } else { self.idle_ticks + 1 };
        if is_pressed || self.idle_ticks >= ticks(self.tuning.patience[0]) {
            self.serve(events);
        }
        self.update_guns(input.fire, events);
        self.move_balls(random, events);
        self.drop_capsules(random, events);
        self.catch_capsules(events);
        self.move_pests(random, events);
        self.move_queen(events);
        let pests = self.pests.all.iter().map(|pest| pest.position.present);
        (self.bricks).regrow(
            self.balls
                .iter()
                .map(|ball| ball.position.present)
                .chain(pests),
            events,
        );
        if self.is_cleared() {
            self.open_exit(events);
        }
    }

    fn open_exit(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.is_exit_open, true) {
            events.push(Event::ExitOpened);
        }
    }

    fn serve(&mut self, events: &mut Vec<Event>) {
        if self.balls.iter().any(|ball| ball.held.is_some()) {
            for ball in &mut self.balls {
                ball.held = None;
            }
            self.idle_ticks = 0;
            events.push(Event::Served);
        }
    }

    /// Fires if the bat can, and moves the bolts.
    fn update_guns(&mut self, is_fire_held: bool, events: &mut Vec<Event>) {
        self.gun_cooldown = self.gun_cooldown.saturating_sub(1);
        if is_fire_held && self.powers.shoots && self.gun_cooldown == 0 {
            let gun_offset = Vec2::X * (self.bat.width / 2.0 - GUN_INSET);
            self.bolts
                .extend([-gun_offset, gun_offset].map(|gun_offset| {
                    Interpolated::stationary(self.bat.position.present + gun_offset)
                }));
            self.gun_cooldown = ticks(self.tuning.reload);
            events.push(Event::Fired);
        }
        self.bolts.retain_mut(|bolt| {
            let at = bolt.present - Vec2::Y * self.tuning.bolt_speed * TICK;
            bolt.advance(at);
            let struck = self
                .bricks
                .damage((at / self.bricks.cell_size).floor().as_ivec2(), 1);
            events.extend(struck);
            let is_touched = |pest: Vec2| pest.distance(at) < pests::RADIUS + 2.0;
            let queen = self.queen.as_ref().and_then(Queen::hitbox);
            let is_stopped = struck.is_some() || queen.is_some_and(|queen| queen.contains(at));
            at.y > 0.0 && !is_stopped && !self.pests.kill_first(is_touched, events)
        });
    }

    fn move_balls(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        let mut context = BallContext {
            bricks: &mut self.bricks,
            queen: self.queen.as_ref().and_then(Queen::hitbox),
            bat: &self.bat,
            diameters: self.tuning.ball_diameters,
            sticks: self.powers.sticks,
            pierces: self.powers.pierces,
            random,
            events,
        };
        self.balls.retain_mut(|ball| {
            ball.resize(self.powers.ball_size, &context);
            ball.fly(self.powers.ball_speed * TICK, &mut context);
            let at = ball.position.present;
            let is_out = at.y > FIELD_SIZE.y + context.diameters[ball.size] / 2.0;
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

    /// Rolls for a capsule at each brick that broke in this tick.
    fn drop_capsules(&mut self, random: &mut Random, events: &[Event]) {
        for event in events {
            if let &Event::BrickBroke(cell, _) = event
                && self.capsules.len() < self.tuning.most_capsules.into()
                && random.next_f32() < self.tuning.capsule_chance
                && let Some(kind) =
                    random.weighted_index(self.capsule_table.iter().map(|&(_, weight)| weight))
            {
                let position = Interpolated::stationary(self.bricks.cell_rect(cell).centre());
                self.capsules.push(Capsule { position, kind });
            }
        }
    }

    /// Moves the capsules, and applies those that touch the bat.
    fn catch_capsules(&mut self, events: &mut Vec<Event>) {
        let fall = Vec2::Y * self.tuning.drift_speed * TICK;
        let reach = self.bat.hitbox().grown(CAPSULE_SIZE / 2.0);
        self.capsules.retain_mut(|capsule| {
            capsule.position.advance(capsule.position.present + fall);
            capsule.position.present.y < FIELD_SIZE.y + CAPSULE_SIZE.y
        });
        let caught = self
            .capsules
            .extract_if(.., |capsule| reach.contains(capsule.position.present));
        for Capsule { kind, .. } in Vec::from_iter(caught) {
            events.push(Event::CapsuleCaught(kind));
            self.apply_capsule(&self.capsule_table[kind].0.clone(), events);
        }
    }

    /// Applies a capsule's effects, except for its points and lives.
    pub fn apply_capsule(&mut self, capsule: &CapsuleKind, events: &mut Vec<Event>) {
        self.powers.add(capsule, &self.tuning);
        self.bat.width = self.tuning.bat_widths[self.powers.bat_size];
        if capsule.opens {
            self.open_exit(events);
        }
        let parents = self.balls.clone();
        for copy in 0..capsule.copies {
            let side = if copy % 2 == 0 { 1.0 } else { -1.0 };
            let turn = from_degrees(SPLIT_DEGREES * f32::from(copy / 2 + 1) * side);
            let copies = parents.iter().map(|&ball| Ball {
                direction: steepened(turn.rotate(ball.direction), 1),
                held: None,
                ..ball
            });
            let room = usize::from(self.tuning.most_balls).saturating_sub(self.balls.len());
            self.balls.extend(copies.take(room));
        }
    }

    fn move_pests(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        if self.queen.is_none() && !self.is_cleared() {
            self.pests
                .tick_spawning(&self.tuning, &self.bricks, random, events);
        }
        self.pests
            .tick_movement(self.tuning.drift_speed, &self.bricks, random);
        let bat = self.bat.hitbox();
        self.pests
            .kill_first(|pest| bat.distance_to(pest) < pests::RADIUS, events);
        for ball in self.balls.iter_mut().filter(|ball| ball.held.is_none()) {
            let reach = pests::RADIUS + self.tuning.ball_diameters[ball.size] / 2.0;
            if self
                .pests
                .kill_first(|pest| pest.distance(ball.position.present) < reach, events)
            {
                let turns = ((random.next_f32() * DEFLECTION_DIRECTIONS).floor() + 0.5)
                    / DEFLECTION_DIRECTIONS;
                ball.direction = steepened(from_degrees(360.0 * turns), 1);
            }
        }
    }

    fn move_queen(&mut self, events: &mut Vec<Event>) {
        let Some(queen) = &mut self.queen else {
            return;
        };
        // A hit that does her no harm is a bounce like any other.
        for index in 0..events.len() {
            if let Event::QueenHit(at) = events[index]
                && !queen.take_hit(events)
            {
                events[index] = Event::HitWall(at);
            }
        }
        if !self.powers.sticks && self.balls.iter().all(|ball| ball.held.is_some()) {
            queen.hold_fire();
        }
        queen.tick(self.bat.position.present, events);
    }

    /// Returns whether one of the queen's shots is touching the bat.
    pub fn is_bat_shot(&self) -> bool {
        let mut shots = self.queen.iter().flat_map(|queen| &queen.shots);
        shots.any(|shot| Self::shot_hits(self.bat.hitbox(), shot.position.present))
    }

    /// Returns whether a shot centred on `shot` touches the rectangle `bat`.
    pub fn shot_hits(bat: Rect, shot: Vec2) -> bool {
        bat.distance_to(shot) < SHOT_RADIUS
    }

    /// Sets each previous position to the present one, so that nothing jitters while the field is
    /// not ticking.
    pub fn stop_interpolation(&mut self) {
        self.bat.position.stop();
        for ball in &mut self.balls {
            ball.position.stop();
        }
        for capsule in &mut self.capsules {
            capsule.position.stop();
        }
        for pest in &mut self.pests.all {
            pest.position.stop();
        }
        for bolt in &mut self.bolts {
            bolt.stop();
        }
        if let Some(queen) = &mut self.queen {
            queen.position.stop();
            for shot in &mut queen.shots {
                shot.position.stop();
            }
        }
    }

    /// Adds the field to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        self.bricks.digest(digest);
        for ball in &self.balls {
            ball.digest(digest);
        }
        self.pests.digest(digest);
        if let Some(queen) = &self.queen {
            queen.digest(digest);
        }
        let falling = self.capsules.iter().map(|capsule| &capsule.position);
        digest.add(
            falling
                .chain(&self.bolts)
                .flat_map(|position| position.present.to_array()),
        );
        let Powers {
            sticks,
            shoots,
            pierces,
            ball_speed: speed,
            ..
        } = self.powers;
        digest.add([self.bat.x(), self.bat.width, speed]);
        digest.add([sticks, shoots, pierces, self.is_exit_open]);
    }
}
