//! The rules of a round: coins and the chest, hearts, bombs, and what they do to enemies.

use std::sync::Arc;

use glam::Vec2;

use super::bomb::Bomb;
use super::event::Event;
use super::ghost::Phase;
use super::haunt::Haunt;
use super::hull::TILE;
use super::motion::{Body, Feats, Physics};
use super::setup::Setup;
use super::tuning::Tuning;
use super::walkers::{Sighting, Walkers};
use crate::game::{Digest, Input, Outcome, ticks};
use crate::level::Grid;
use crate::level::ber::{Cave, Tile};
use crate::scene::{Moving, Rect, TICKS_PER_SECOND};

/// A hero that starts with a walker within this, in tiles, has a moment of safety.
const PERSONAL_SPACE: Vec2 = Vec2::new(5.0, 12.0);

pub struct Play {
    pub cave: Arc<Cave>,
    pub tuning: Tuning,
    pub physics: Physics,
    pub body: Body,
    /// Of the hero's middle, in tiles.
    pub place: Moving<Vec2>,
    /// Each part is -1, 0 or 1.
    pub facing: Vec2,
    pub is_taken: Grid<bool>,
    pub coins_left: u32,
    pub hearts: u8,
    pub safe_ticks: u32,
    pub bomb: Option<Bomb>,
    pub walkers: Walkers,
    pub haunt: Haunt,
    pub ticks: u32,
    pub score: u32,
    pub outcome: Outcome,
    /// Both are of the last tick.
    pub feats: Feats,
    pub events: Vec<Event>,
    pub is_peaceful: bool,
    /// Ticks until the next throw.
    reload: u32,
    /// In units. A jump and a dash count as a tile each.
    travelled: u64,
    is_at_a_chest: bool,
}

impl Play {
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
        let surroundings = Rect::around(physics.hull(&body).in_tiles(), PERSONAL_SPACE);
        let is_ambushed = walkers.touching(surroundings, 0).is_some();
        Self {
            cave: cave.clone(),
            tuning: *tuning,
            physics,
            body,
            place: Moving::resting(physics.hull(&body).in_tiles()),
            facing: if is_at_the_right {
                Vec2::NEG_X
            } else {
                Vec2::X
            },
            is_taken: Grid::filled(cave.tiles.size(), false),
            coins_left: cave.coins.len() as u32,
            hearts: tuning.hearts,
            safe_ticks: ticks(tuning.safety) * u32::from(is_ambushed),
            bomb: None,
            walkers,
            haunt: Haunt::new(cave, *is_peaceful, tuning.ghosts, seed),
            ticks: 0,
            score: 0,
            outcome: Outcome::Unfinished,
            feats: Feats::default(),
            events: Vec::new(),
            is_peaceful: *is_peaceful,
            reload: 0,
            travelled: 0,
            is_at_a_chest: false,
        }
    }

    pub fn take_over(&mut self, old: &Self) {
        let middle = old.place.present.as_ivec2() * TILE + TILE / 2;
        let has_room = |body: &Body| {
            self.physics
                .hull(body)
                .corners()
                .iter()
                .all(|&cell| !self.cave.is_wall(cell))
        };
        if let Some(body) = [
            old.body,
            Body {
                centre: middle,
                ..old.body
            },
        ]
        .into_iter()
        .find(has_room)
        {
            (self.body, self.facing) = (body, old.facing.with_y(0.0).normalize_or(Vec2::X));
            self.place = Moving::resting(self.physics.hull(&body).in_tiles());
        }
    }

    pub fn steps(&self) -> u64 {
        self.travelled / TILE as u64
    }

    pub fn seconds(&self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    /// Whether the hero would stay just as it is with no key held.
    pub fn can_stand(&self) -> bool {
        !self.physics.has_gravity || (self.body.is_grounded && !self.body.holds_jump)
    }

    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.ticks = self.ticks.saturating_add(1);
        self.move_hero(input);
        self.gather();
        if self.outcome == Outcome::Unfinished {
            self.throw(input.fire);
            (self.haunt).tick(self.place.present, self.bomb.as_ref(), &mut self.events);
            self.fly_bomb();
            self.meet_enemies();
        }
    }

    /// Nothing moves any more, and so nothing is drawn between two places.
    pub fn rest(&mut self) {
        let ghosts = self.haunt.awake.iter_mut().map(|ghost| &mut ghost.place);
        let bomb = self.bomb.as_mut().map(|bomb| &mut bomb.place);
        ghosts
            .chain(bomb)
            .chain([&mut self.place])
            .for_each(Moving::rest);
    }

    fn move_hero(&mut self, input: Input) {
        let (before, was_dashing) = (self.body.centre, self.feats.is_dashing);
        self.feats = self.physics.tick(&self.cave, &mut self.body, &input);
        self.place.advance(self.physics.hull(&self.body).in_tiles());

        let plane = Vec2::new(1.0, f32::from(!self.physics.has_gravity));
        let run = (self.body.centre - before).as_vec2() * plane;
        let leaps = u64::from(self.feats.jumped) + u64::from(self.feats.is_dashing && !was_dashing);
        self.travelled += run.length() as u64 + leaps * TILE as u64;
        if let Some(way) = (input.way() * plane).try_normalize() {
            self.facing = way.round();
        }
    }

    fn gather(&mut self) {
        let touched = self.physics.hull(&self.body).touched();
        for cell in touched {
            if self.cave.tile(cell) == Tile::Coin && !self.is_taken[cell] {
                self.is_taken[cell] = true;
                self.coins_left -= 1;
                self.earn(self.tuning.points.coin.into());
                self.haunt.hear_a_coin();
                self.events.push(Event::Coin(cell));
            }
        }
        let chest = touched
            .into_iter()
            .find(|&cell| self.cave.tile(cell) == Tile::Exit);
        let was_there = std::mem::replace(&mut self.is_at_a_chest, chest.is_some());
        match chest {
            Some(_) if self.coins_left == 0 => self.win(),
            Some(cell) if !was_there => self.events.push(Event::Locked(cell)),
            _ => {}
        }
    }

    fn win(&mut self) {
        let points = self.tuning.points;
        let hearts = u32::from(self.hearts) * u32::from(!self.is_peaceful);
        let [prize, loss] = points.time.map(u32::from);
        self.earn(hearts * u32::from(points.heart));
        self.earn(prize.saturating_sub(loss.saturating_mul(self.seconds())));
        self.end(Outcome::Won);
    }

    fn end(&mut self, outcome: Outcome) {
        (self.outcome, self.bomb) = (outcome, None);
        self.events.push(Event::Ended);
    }

    fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    fn throw(&mut self, is_asked: bool) {
        self.reload = self.reload.saturating_sub(1);
        if is_asked && self.reload == 0 && self.bomb.is_none() {
            self.bomb = Some(Bomb::new(self.place.present, self.facing.normalize()));
            self.reload = ticks(self.tuning.reload);
            self.events.push(Event::Threw);
        }
    }

    fn fly_bomb(&mut self) {
        let bursts = |bomb: &mut Bomb| {
            bomb.fly(&self.cave, &self.tuning)
                || self.walkers.touching(bomb.area(), self.ticks).is_some()
                || self
                    .haunt
                    .awake
                    .iter()
                    .any(|ghost| ghost.is_hit_in(bomb.area()))
        };
        let Some(Bomb { place, way, .. }) = self.bomb.take_if(bursts) else {
            return;
        };
        self.events.push(Event::Burst(place.present));
        let blast = Rect::around(place.present, Vec2::splat(2.0 * self.tuning.blast));
        while let Some(walker) = self.walkers.touching(blast, self.ticks) {
            self.pop(walker);
        }
        for ghost in self
            .haunt
            .awake
            .iter_mut()
            .filter(|one| one.is_hit_in(blast))
        {
            ghost.reel(way);
            self.events
                .push(Event::Ghost(Phase::Reeling, ghost.place.present));
        }
        for at in self.haunt.banish() {
            self.earn(self.tuning.points.ghost.into());
            self.events.push(Event::Banished(at));
        }
    }

    fn pop(&mut self, walker: Sighting) {
        self.walkers.remove(walker);
        self.earn(self.tuning.points.walker.into());
        self.events.push(Event::WalkerPopped(walker.place.present));
    }

    /// The hero's box, in tiles.
    pub fn area(&self) -> Rect {
        let half = self.physics.hull(&self.body).half;
        Rect::around(self.place.present, 2.0 * half.as_vec2() / TILE as f32)
    }

    fn meet_enemies(&mut self) {
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
        let hero = self.area();
        let mut walker = self.walkers.touching(hero, self.ticks);
        if let Some(squashed) = walker.take_if(|_| self.feats.is_dashing) {
            self.pop(squashed);
        }
        let is_stung = walker.is_some() || self.haunt.awake.iter().any(|one| one.stings(hero));
        if is_stung && self.safe_ticks == 0 {
            self.hearts -= 1;
            self.safe_ticks = ticks(self.tuning.safety);
            self.events.push(Event::Hurt);
            if self.hearts == 0 {
                self.end(Outcome::Lost);
            }
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        let Body {
            centre,
            fall,
            coyote,
            buffer,
            ..
        } = self.body;
        digest.add([centre.x, centre.y, fall, coyote.into(), buffer.into()]);
        digest.add([
            self.coins_left,
            self.hearts.into(),
            self.safe_ticks,
            self.reload,
        ]);
        digest.add([self.score, self.ticks, self.steps() as u32]);
        digest.add(self.cave.coins.iter().map(|&coin| self.is_taken[coin]));
        let bomb = self.bomb.map(|bomb| bomb.place.present);
        digest.add(bomb.iter().chain([&self.facing]).flat_map(Vec2::to_array));
        self.haunt.digest(digest);
    }
}
