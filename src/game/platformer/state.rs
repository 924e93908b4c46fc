//! The Platformer's simulation: the hero, coins, checkpoints and the chest. `combat` has the rest. It
//! is deterministic, and knows nothing of drawing or sound.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::bomb::Bomb;
use super::creatures::Creatures;
use super::creatures::angler::{self, Angler};
use super::event::Event;
use super::geometry::{Geometry, Layout};
use super::ghost_spawner::GhostSpawner;
use super::hitbox::TILE;
use super::mechanisms::Mechanisms;
use super::motion::{Body, MotionEvents, Physics};
use super::setup::Setup;
use super::tuning::Tuning;
use super::walkers::Walkers;
use crate::game::{Digest, Input, Outcome, snapshot_fields, ticks};
use crate::level::Grid;
use crate::level::ber::{Cave, Tile};
use crate::scene::{Interpolated, Rect, TICKS_PER_SECOND};

/// The hero starts invulnerable if a walker is within a box of this size around it, in tiles.
const SPAWN_SAFETY_AREA: Vec2 = Vec2::new(5.0, 12.0);
/// A checkpoint is lit from up to this many cells above it, which is more than a jump.
const CHECKPOINT_HEIGHT: i32 = 4;

/// The simulated state of one round.
#[derive(Clone)]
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
    /// Whether a direction is held. A hero on a raft moves without one.
    pub is_steering: bool,
    /// For each cell, whether its coin or gem has been collected, or its checkpoint lit.
    pub is_taken: Grid<bool>,
    pub coins_left: u32,
    pub hearts: u8,
    /// Ticks left in which the hero cannot be hurt.
    pub invulnerable_ticks: u32,
    /// Only one bomb is in flight at a time.
    pub bomb: Option<Bomb>,
    pub walkers: Walkers,
    pub ghosts: GhostSpawner,
    pub creatures: Creatures,
    pub mechanisms: Mechanisms,
    /// The cell of the checkpoint that was touched last.
    pub checkpoint: Option<IVec2>,
    /// Ticks until the hero is put back at its checkpoint, or 0 while it is in play.
    pub respawn_ticks: u32,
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
    pub throw_cooldown: u32,
    /// Distance run, in fixed-point units. A jump and a dash count as one tile each.
    travelled: u64,
    is_at_a_chest: bool,
}

impl State {
    snapshot_fields! {
        saved: body, position, facing, is_steering, coins_left, hearts, invulnerable_ticks, bomb, walkers, ghosts, ticks,
            creatures, mechanisms, checkpoint, respawn_ticks, score, motion_events, throw_cooldown, travelled, is_at_a_chest;
        skipped: cave, tuning, physics, is_peaceful, is_taken, outcome, events;
    }

    pub fn new(setup: &Setup, seed: u64) -> Self {
        let Setup {
            cave,
            tuning,
            is_peaceful,
            ..
        } = setup;
        let physics = Physics::new(tuning, setup.has_gravity());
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
            is_steering: false,
            is_taken: Grid::filled(cave.tiles.size(), false),
            coins_left: cave.coins.len() as u32,
            hearts: tuning.hearts,
            invulnerable_ticks: if is_ambushed { ticks(tuning.safety) } else { 0 },
            bomb: None,
            walkers,
            ghosts: GhostSpawner::new(cave, *is_peaceful, tuning.ghosts, seed),
            creatures: match is_peaceful {
                true => Creatures::default(),
                false => Creatures::new(cave, physics.has_gravity, &tuning.pieces),
            },
            mechanisms: Mechanisms::default(),
            checkpoint: None,
            respawn_ticks: 0,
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
                .all(|&cell| !self.layout().is_wall(cell))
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

    /// Returns the cave with its moving parts as they are now.
    pub fn layout(&self) -> Layout<'_> {
        Layout {
            cave: &self.cave,
            mechanisms: &self.mechanisms,
            tick: self.ticks,
        }
    }

    /// Returns whether touching the chest wins the round.
    pub fn is_chest_open(&self) -> bool {
        self.coins_left == 0 && self.creatures.angler.is_none() && self.missing_gem().is_none()
    }

    /// Returns the cell of a gem that the chest needs, until it has been taken.
    pub fn missing_gem(&self) -> Option<IVec2> {
        let gem = self.cave.pieces.as_ref()?.gem?;
        (self.tuning.pieces.needs_gem && !self.is_taken[gem]).then_some(gem)
    }

    /// Returns how many checkpoints have been lit.
    pub fn checkpoints_lit(&self) -> u32 {
        let cells = self.cave.pieces.iter().flat_map(|all| &all.checkpoints);
        cells.filter(|&&cell| self.is_taken[cell]).count() as u32
    }

    /// Returns the angler, while it is awake and the hero is in its room.
    pub fn fight(&self) -> Option<&Angler> {
        let is_near = |angler: &&Angler| angler.room().contains(self.position.present);
        let angler = self.creatures.angler.as_ref().filter(is_near);
        angler.filter(|angler| angler.phase != angler::Phase::Asleep)
    }

    /// Returns whether the cave's gem has been taken. `None` if it has no gem.
    pub fn has_gem(&self) -> Option<bool> {
        Some(self.is_taken[self.cave.pieces.as_ref()?.gem?])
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
        let (was_open, is_in_play) = (self.is_chest_open(), self.respawn_ticks == 0);
        if is_in_play {
            self.move_hero(input);
        } else {
            self.await_respawn();
        }
        let hero = (self.physics.hitbox(&self.body), self.body.is_grounded);
        let (rules, events) = ((&*self.cave, &self.tuning.pieces), &mut self.events);
        self.mechanisms.tick(rules, hero, self.ticks, events);
        if is_in_play {
            self.collect();
        }
        if self.outcome == Outcome::Unfinished {
            self.throw(input.fire && is_in_play);
            self.move_enemies();
            self.update_bomb();
            if is_in_play {
                self.collide_with_hazards(input.no_damage);
            }
        }
        if self.is_chest_open() && !was_open {
            self.events.push(Event::ChestOpened);
        }
    }

    fn move_enemies(&mut self) {
        let (hero, events) = (self.position.present, &mut self.events);
        self.ghosts.tick(hero, self.bomb.as_ref(), events);
        let layout = Layout {
            cave: &self.cave,
            mechanisms: &self.mechanisms,
            tick: self.ticks,
        };
        (self.creatures).tick(&layout, hero, &self.tuning.pieces, events);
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
        self.creatures.stop_interpolation();
        self.position.stop();
    }

    fn move_hero(&mut self, input: Input) {
        let before = self.body.centre;
        let was_dashing = self.motion_events.is_dashing;
        let mut body = self.body;
        self.motion_events = self.physics.tick(&self.layout(), &mut body, &input);
        self.body = body;
        self.position
            .advance(self.physics.hitbox(&self.body).centre_in_tiles());

        // In side view, only horizontal movement counts for steps and for facing.
        let axis_mask = Vec2::new(1.0, f32::from(!self.physics.has_gravity));
        let run = (self.body.centre - before).as_vec2() * axis_mask;
        let jumps_and_dashes = u64::from(self.motion_events.jumped)
            + u64::from(self.motion_events.is_dashing && !was_dashing);
        self.travelled += run.length() as u64 + jumps_and_dashes * TILE as u64;
        let direction = (input.direction() * axis_mask).try_normalize();
        self.is_steering = direction.is_some();
        if let Some(direction) = direction {
            self.facing = direction.round();
        }
    }

    /// Collects what the hero touches, and tries the chest.
    fn collect(&mut self) {
        let touched = self.physics.hitbox(&self.body).touched_cells();
        for cell in touched.into_iter().chain(self.checkpoint_below()) {
            self.touch(cell);
        }
        let chest = touched
            .into_iter()
            .find(|&cell| self.cave.tile(cell) == Tile::Exit);
        let was_there = std::mem::replace(&mut self.is_at_a_chest, chest.is_some());
        match chest {
            Some(_) if self.is_chest_open() => self.win(),
            Some(cell) if !was_there => self.events.push(Event::ChestLocked(cell)),
            _ => {}
        }
    }

    /// Returns the cell of a checkpoint that the hero is jumping or swimming over.
    fn checkpoint_below(&self) -> Option<IVec2> {
        let rows = if self.physics.has_gravity {
            CHECKPOINT_HEIGHT
        } else {
            0
        };
        let is_open = |cell| matches!(self.cave.tile(cell), Tile::Air | Tile::Coin | Tile::Water);
        let mut column = (0..=rows).map(|row| self.body.centre / TILE + IVec2::Y * row);
        let first = column.find(|&cell| !is_open(cell));
        first.filter(|&cell| self.cave.tile(cell) == Tile::Checkpoint)
    }

    /// Takes the coin or the gem in `cell`, or lights its checkpoint, which gives back all hearts once.
    fn touch(&mut self, cell: IVec2) {
        let tile = self.cave.tile(cell);
        if tile == Tile::Checkpoint {
            self.checkpoint = Some(cell);
        }
        let event = match tile {
            _ if self.is_taken.get(cell) == Some(true) => return,
            Tile::Coin => {
                self.coins_left -= 1;
                self.add_score(self.tuning.points.coin.into());
                self.ghosts.on_coin_taken();
                Event::CoinTaken(cell)
            }
            Tile::Gem => {
                self.add_score(self.tuning.pieces.gem_points.into());
                Event::GemTaken(cell)
            }
            Tile::Checkpoint => {
                self.hearts = self.tuning.hearts;
                Event::CheckpointLit(cell)
            }
            _ => return,
        };
        self.is_taken[cell] = true;
        self.events.push(event);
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

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        self.bomb = None;
        self.events.push(Event::Ended);
    }

    pub(super) fn add_score(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// Returns the hero's hitbox, in tiles.
    pub fn hitbox(&self) -> Rect {
        let half = self.physics.hitbox(&self.body).half_size;
        Rect::around(self.position.present, 2.0 * half.as_vec2() / TILE as f32)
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
        if self.cave.pieces.is_some() {
            digest.add(self.checkpoint.iter().flat_map(IVec2::to_array));
            digest.add([self.respawn_ticks]);
            self.mechanisms.digest(digest);
            self.creatures.digest(digest);
        }
    }
}
