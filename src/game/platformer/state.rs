//! The Platformer's simulation: coins, the chest, hearts, bombs and combat. It is deterministic,
//! and knows nothing of drawing or sound.

use std::sync::Arc;

use glam::Vec2;

use super::bomb::Bomb;
use super::event::Event;
use super::ghost::Phase;
use super::ghost_spawner::GhostSpawner;
use super::hitbox::TILE;
use super::motion::{Body, MotionEvents, Physics};
use super::setup::Setup;
use super::tuning::Tuning;
use super::walkers::{Walker, Walkers};
use crate::game::{Digest, Input, Outcome, snapshot_fields, ticks};
use crate::level::Grid;
use crate::level::ber::{Cave, Tile};
use crate::scene::{Interpolated, Rect, TICKS_PER_SECOND};

/// The hero starts invulnerable if a walker is within a box of this size around it, in tiles.
const SPAWN_SAFETY_AREA: Vec2 = Vec2::new(5.0, 12.0);

/// The simulated state of one round.
pub struct State {
    pub cave: Arc<Cave>,
    pub tuning: Tuning,
    pub physics: Physics,
    /// The hero's physics state, in fixed-point units.
    pub body: Body,
    /// The hero's centre, in tiles.
    pub position: Interpolated<Vec2>,
    /// The hero's facing direction. Each component is -1, 0 or 1.
    pub facing: Vec2,
    /// For each cell, whether its coin has been collected.
    pub is_taken: Grid<bool>,
    pub coins_left: u32,
    pub hearts: u8,
    /// Ticks left in which the hero cannot be hurt.
    pub invulnerable_ticks: u32,
    /// Only one bomb is in flight at a time.
    pub bomb: Option<Bomb>,
    pub walkers: Walkers,
    pub ghosts: GhostSpawner,
    /// Ticks since the round began.
    pub ticks: u32,
    pub score: u32,
    pub outcome: Outcome,
    /// The movement events of the last tick.
    pub motion_events: MotionEvents,
    /// The other events of the last tick.
    pub events: Vec<Event>,
    /// A peaceful round has no enemies.
    pub is_peaceful: bool,
    /// Ticks until the next throw is allowed.
    throw_cooldown: u32,
    /// Distance run, in fixed-point units. A jump and a dash count as one tile each.
    travelled: u64,
    is_at_a_chest: bool,
}

impl State {
    snapshot_fields! {
        saved: body, position, facing, coins_left, hearts, invulnerable_ticks, bomb, walkers, ghosts, ticks,
            score, motion_events, throw_cooldown, travelled, is_at_a_chest;
        skipped: cave, tuning, physics, is_peaceful, is_taken, outcome, events;
    }

    pub fn new(setup: &Setup, seed: u64) -> Self {
        let Setup {
            cave,
            tuning,
            is_peaceful,
            ..
        } = setup;
        let physics = Physics::new(&tuning.motion, setup.has_gravity());
        let body = physics.start(cave);
        let enemies = if *is_peaceful { &[] } else { &cave.enemies[..] };
        let is_at_the_right = 2 * cave.start.x > cave.tiles.size().x;
        let walkers = Walkers::new(cave, enemies, physics.has_gravity, tuning.walker_speed);
        let surroundings = Rect::around(physics.hitbox(&body).centre_in_tiles(), SPAWN_SAFETY_AREA);
        let is_ambushed = walkers.touching(surroundings, 0).is_some();
        Self {
            cave: cave.clone(),
            tuning: *tuning,
            physics,
            body,
            position: Interpolated::stationary(physics.hitbox(&body).centre_in_tiles()),
            facing: if is_at_the_right {
                Vec2::NEG_X
            } else {
                Vec2::X
            },
            is_taken: Grid::filled(cave.tiles.size(), false),
            coins_left: cave.coins.len() as u32,
            hearts: tuning.hearts,
            invulnerable_ticks: if is_ambushed { ticks(tuning.safety) } else { 0 },
            bomb: None,
            walkers,
            ghosts: GhostSpawner::new(cave, *is_peaceful, tuning.ghosts, seed),
            ticks: 0,
            score: 0,
            outcome: Outcome::Unfinished,
            motion_events: MotionEvents::default(),
            events: Vec::new(),
            is_peaceful: *is_peaceful,
            throw_cooldown: 0,
            travelled: 0,
            is_at_a_chest: false,
        }
    }

    /// After a level is edited, moves the hero to its position in `old`, or else to the centre of
    /// that cell. It stays at the start if both are now in a wall.
    pub fn take_over(&mut self, old: &Self) {
        let middle = old.position.present.as_ivec2() * TILE + TILE / 2;
        let has_room = |body: &Body| {
            self.physics
                .hitbox(body)
                .corners()
                .iter()
                .all(|&cell| !self.cave.is_wall(cell))
        };
        let centred = Body {
            centre: middle,
            ..old.body
        };
        if let Some(body) = [old.body, centred].into_iter().find(has_room) {
            self.body = body;
            self.facing = old.facing.with_y(0.0).normalize_or(Vec2::X);
            self.position = Interpolated::stationary(self.physics.hitbox(&body).centre_in_tiles());
        }
    }

    /// Returns the HUD's step count: tiles run, plus jumps and dashes.
    pub fn steps(&self) -> u64 {
        self.travelled / TILE as u64
    }

    /// Returns the whole seconds since the round began.
    pub fn seconds(&self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    /// Returns whether the hero's body would stay exactly as it is with no key held.
    pub fn can_stand(&self) -> bool {
        !self.physics.has_gravity || (self.body.is_grounded && !self.body.holds_jump)
    }

    /// Simulates one tick, and replaces `events` with what happened in it.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.ticks = self.ticks.saturating_add(1);
        self.move_hero(input);
        self.collect();
        if self.outcome == Outcome::Unfinished {
            self.throw(input.fire);
            self.ghosts
                .tick(self.position.present, self.bomb.as_ref(), &mut self.events);
            self.update_bomb();
            self.collide_with_enemies();
        }
    }

    /// Sets each previous position to the present one, so that nothing jitters once the round has
    /// stopped.
    pub fn stop_interpolation(&mut self) {
        for ghost in &mut self.ghosts.awake {
            ghost.position.stop();
        }
        if let Some(bomb) = &mut self.bomb {
            bomb.position.stop();
        }
        self.position.stop();
    }

    fn move_hero(&mut self, input: Input) {
        let before = self.body.centre;
        let was_dashing = self.motion_events.is_dashing;
        self.motion_events = self.physics.tick(&self.cave, &mut self.body, &input);
        self.position
            .advance(self.physics.hitbox(&self.body).centre_in_tiles());

        // In side view, only horizontal movement counts for steps and for facing.
        let axis_mask = Vec2::new(1.0, f32::from(!self.physics.has_gravity));
        let run = (self.body.centre - before).as_vec2() * axis_mask;
        let jumps_and_dashes = u64::from(self.motion_events.jumped)
            + u64::from(self.motion_events.is_dashing && !was_dashing);
        self.travelled += run.length() as u64 + jumps_and_dashes * TILE as u64;
        if let Some(direction) = (input.direction() * axis_mask).try_normalize() {
            self.facing = direction.round();
        }
    }

    /// Collects the coins that the hero touches, and tries the chest.
    fn collect(&mut self) {
        let touched = self.physics.hitbox(&self.body).touched_cells();
        for cell in touched {
            if self.cave.tile(cell) == Tile::Coin && !self.is_taken[cell] {
                self.is_taken[cell] = true;
                self.coins_left -= 1;
                self.add_score(self.tuning.points.coin.into());
                self.ghosts.on_coin_taken();
                self.events.push(Event::CoinTaken(cell));
            }
        }
        let chest = touched
            .into_iter()
            .find(|&cell| self.cave.tile(cell) == Tile::Exit);
        let was_there = std::mem::replace(&mut self.is_at_a_chest, chest.is_some());
        match chest {
            Some(_) if self.coins_left == 0 => self.win(),
            Some(cell) if !was_there => self.events.push(Event::ChestLocked(cell)),
            _ => {}
        }
    }

    /// Adds the bonuses for hearts and time, and ends the round.
    fn win(&mut self) {
        let points = self.tuning.points;
        let hearts = if self.is_peaceful {
            0
        } else {
            u32::from(self.hearts)
        };
        let [time_bonus, loss_per_second] = points.time.map(u32::from);
        self.add_score(hearts * u32::from(points.heart));
        self.add_score(time_bonus.saturating_sub(loss_per_second.saturating_mul(self.seconds())));
        self.end(Outcome::Won);
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        self.bomb = None;
        self.events.push(Event::Ended);
    }

    fn add_score(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    fn throw(&mut self, is_fire_held: bool) {
        self.throw_cooldown = self.throw_cooldown.saturating_sub(1);
        if is_fire_held && self.throw_cooldown == 0 && self.bomb.is_none() {
            self.bomb = Some(Bomb::new(self.position.present, self.facing.normalize()));
            self.throw_cooldown = ticks(self.tuning.reload);
            self.events.push(Event::BombThrown);
        }
    }

    /// Moves the bomb. If it explodes, damages the enemies in the blast.
    fn update_bomb(&mut self) {
        let explodes = |bomb: &mut Bomb| {
            bomb.fly(&self.cave, &self.tuning)
                || self.walkers.touching(bomb.hitbox(), self.ticks).is_some()
                || self
                    .ghosts
                    .awake
                    .iter()
                    .any(|ghost| ghost.is_hit_in(bomb.hitbox()))
        };
        let Some(Bomb {
            position,
            direction,
            ..
        }) = self.bomb.take_if(explodes)
        else {
            return;
        };
        self.events.push(Event::BombExploded(position.present));
        let blast = Rect::around(position.present, Vec2::splat(2.0 * self.tuning.blast));
        while let Some(walker) = self.walkers.touching(blast, self.ticks) {
            self.kill_walker(walker);
        }
        for ghost in self
            .ghosts
            .awake
            .iter_mut()
            .filter(|one| one.is_hit_in(blast))
        {
            ghost.take_hit(direction);
            self.events
                .push(Event::GhostPhase(Phase::Stunned, ghost.position.present));
        }
        for at in self.ghosts.remove_dead() {
            self.add_score(self.tuning.points.ghost.into());
            self.events.push(Event::GhostKilled(at));
        }
    }

    fn kill_walker(&mut self, walker: Walker) {
        self.walkers.remove(walker);
        self.add_score(self.tuning.points.walker.into());
        self.events
            .push(Event::WalkerKilled(walker.position.present));
    }

    /// Returns the hero's hitbox, in tiles.
    pub fn hitbox(&self) -> Rect {
        let half = self.physics.hitbox(&self.body).half_size;
        Rect::around(self.position.present, 2.0 * half.as_vec2() / TILE as f32)
    }

    /// A dash kills a walker. Any other contact costs a heart.
    fn collide_with_enemies(&mut self) {
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
        let hero = self.hitbox();
        let mut walker = self.walkers.touching(hero, self.ticks);
        if let Some(squashed) = walker.take_if(|_| self.motion_events.is_dashing) {
            self.kill_walker(squashed);
        }
        let is_hit = walker.is_some() || self.ghosts.awake.iter().any(|one| one.hurts(hero));
        if is_hit && self.invulnerable_ticks == 0 {
            self.hearts -= 1;
            self.invulnerable_ticks = ticks(self.tuning.safety);
            self.events.push(Event::Hurt);
            if self.hearts == 0 {
                self.end(Outcome::Lost);
            }
        }
    }

    /// Adds the state to the hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        let Body {
            centre,
            velocity_y: fall,
            coyote,
            jump_buffer: buffer,
            ..
        } = self.body;
        digest.add([centre.x, centre.y, fall, coyote.into(), buffer.into()]);
        digest.add([
            self.coins_left,
            self.hearts.into(),
            self.invulnerable_ticks,
            self.throw_cooldown,
        ]);
        digest.add([self.score, self.ticks, self.steps() as u32]);
        digest.add(self.cave.coins.iter().map(|&coin| self.is_taken[coin]));
        let bomb = self.bomb.map(|bomb| bomb.position.present);
        digest.add(bomb.iter().chain([&self.facing]).flat_map(Vec2::to_array));
        self.ghosts.digest(digest);
    }
}
