//! The Maze's rules: the walk, the doors that it opens, the items that it takes, and the score.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::Tuning;
use super::doors::Doors;
use super::secrets::Secrets;
use crate::game::collision::Obstacle;
use crate::game::walker::Gait;
use crate::game::{Digest, Input, TICK_SECONDS, Walker};
use crate::level::{Cell, CubLevel, Item, Lock};
use crate::scene::Pose;

pub const HEARTS: u32 = 3;
/// Cells walked from one footstep to the next.
const STRIDE: f64 = 1.15;
/// A wall is pushed from no farther off than this, in cells, and with at least this share of the
/// player's effort, so that brushing along it does nothing.
const ARM: f64 = 0.05;
const SQUARELY: f64 = 0.6;
/// How far ahead a locked door is tried, in cells.
const HANDLE_REACH: f64 = 0.9;

/// What a tick has brought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Stepped,
    Opening(IVec2),
    Shut(IVec2),
    /// The player has come up to a door without its key.
    Refused(Lock),
    FoundSecret,
    /// With its place among the level's ornaments.
    Took(usize, Item),
}

pub struct Play {
    pub level: Arc<CubLevel>,
    pub walker: Walker,
    pub doors: Doors,
    pub secrets: Secrets,
    /// The cells whose items are gone.
    pub emptied: BTreeSet<[i32; 2]>,
    pub hearts: u32,
    /// Those that are left of the last poison.
    pub dizzy_ticks: u32,
    pub ticks: u64,
    pub is_won: bool,
    /// Keys, map and glasses.
    kept: Vec<Item>,
    /// That of the locked door that the player stands before.
    tried: Option<Lock>,
    tuning: Tuning,
}

impl Play {
    pub fn new(level: &Arc<CubLevel>, tuning: Tuning) -> Self {
        Self {
            level: level.clone(),
            walker: Walker::new(Pose::in_cell(level.start, level.heading)),
            doors: Doors::default(),
            secrets: Secrets::of(&level.scenery.grid),
            emptied: BTreeSet::new(),
            hearts: HEARTS,
            dizzy_ticks: 0,
            ticks: 0,
            is_won: false,
            kept: Vec::from_iter(level.look.is_none().then_some(Item::Map)),
            tried: None,
            tuning,
        }
    }

    pub fn tick(&mut self, input: Input) -> Vec<News> {
        let mut news = Vec::new();
        self.ticks += 1;
        self.dizzy_ticks = self.dizzy_ticks.saturating_sub(1);
        self.move_doors(&mut news);
        let mut walker = self.walker.clone();
        let has_stepped = walker.tick(input, self.gait(input.run), |cell| self.obstacle(cell));
        self.walker = walker;
        news.extend(has_stepped.then_some(News::Stepped));
        news.extend(self.push(input));
        news.extend(self.try_handle());
        news.extend(self.take());
        news
    }

    /// The player keeps what it has found, or could be left behind a locked door.
    pub fn take_over(&mut self, old: &Self) {
        self.kept.extend(&old.kept);
        let pose = old.walker.pose.present;
        let is_open = |cell| self.level.scenery.grid.get(cell) == Some(Cell::Floor);
        if let Some(walker) = Walker::fitted(pose, self.tuning.player_radius, is_open) {
            self.walker = walker;
        }
    }

    /// Leaves no motion to be drawn.
    pub fn rest(&mut self) {
        self.walker.rest();
        self.doors.rest();
    }

    pub fn has(&self, item: Item) -> bool {
        self.kept.contains(&item)
    }

    /// In the after-life.
    pub fn is_ghost(&self) -> bool {
        self.hearts == 0
    }

    /// Whether the player lacks the key of what is in `cell`.
    pub fn is_locked(&self, cell: Cell) -> bool {
        (self.level.lock_of(cell)).is_some_and(|lock| !self.has(Item::Key(lock)))
    }

    pub fn seconds(&self) -> f64 {
        self.ticks as f64 * TICK_SECONDS
    }

    /// Nothing until the level is won.
    pub fn score(&self) -> u32 {
        let [for_speed, a_secret, a_heart] = self.tuning.points.map(f64::from);
        let speed = for_speed / (1.0 + self.seconds() / 60.0);
        let sum =
            speed + a_secret * f64::from(self.secrets.found) + a_heart * f64::from(self.hearts);
        if self.is_won { sum as u32 } else { 0 }
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.walker.digest(digest);
        self.doors.digest(digest);
        if self.level.look.is_some() {
            digest.add([self.hearts, self.dizzy_ticks, self.secrets.found]);
            digest.add(self.emptied.iter().copied().flatten());
        }
    }

    pub fn obstacle(&self, cell: IVec2) -> Option<Obstacle> {
        match self.level.scenery.grid.get(cell) {
            Some(Cell::Floor) => None,
            Some(Cell::Post) => Some(Obstacle::post(DVec2::splat(0.5), self.tuning.post_radius)),
            // A locked door bars its whole cell, since its leaf may leave a way round in a corner.
            Some(door @ Cell::Door(_, axis)) if !self.is_locked(door) => {
                self.doors.leaf(cell, axis, false)
            }
            Some(Cell::Secret(axis)) if self.doors.is_moving(cell) => {
                self.doors.leaf(cell, axis, true)
            }
            _ => Some(Obstacle::block(DVec2::ZERO, DVec2::ONE)),
        }
    }

    fn gait(&self, is_running: bool) -> Gait {
        let tuning = &self.tuning;
        let (speed, turn) = match is_running {
            true => (tuning.run_speed, tuning.run_turn),
            false => (tuning.walk_speed, tuning.walk_turn),
        };
        Gait {
            speed,
            turn,
            response: tuning.response,
            radius: tuning.player_radius,
            stride: STRIDE,
        }
    }

    fn move_doors(&mut self, news: &mut Vec<News>) {
        let (player, tuning) = (self.walker.pose.present, self.tuning);
        let reach = tuning.door_reach.ceil() as i32;
        let around = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        for cell in around.map(|step| player.cell() + step) {
            let pace = match self.level.scenery.grid.get(cell) {
                Some(door @ Cell::Door(..)) if !self.is_locked(door) => tuning.door(),
                Some(Cell::Secret(_)) if self.secrets.is_found(cell) => tuning.secret_door(),
                _ => continue,
            };
            let is_near = player.position.distance(cell.as_dvec2() + 0.5) < tuning.door_reach;
            if is_near && self.doors.hold_open(cell, pace) {
                news.push(News::Opening(cell));
            }
        }
        self.doors.tick(|cell| news.push(News::Shut(cell)));
    }

    fn push(&mut self, input: Input) -> Option<News> {
        let pose = self.walker.pose.present;
        let wish = Walker::wish(pose, input).try_normalize()?;
        let mut ways = DVec2::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        let is_found = ways.any(|way| {
            let hand = pose.position + way * (self.tuning.player_radius + ARM);
            wish.dot(way) > SQUARELY
                && (self.secrets).find(&self.level.scenery.grid, hand.floor().as_ivec2())
        });
        is_found.then_some(News::FoundSecret)
    }

    fn try_handle(&mut self) -> Option<News> {
        let pose = self.walker.pose.present;
        let ahead = (pose.position + pose.forward() * HANDLE_REACH)
            .floor()
            .as_ivec2();
        let door = (self.level.scenery.grid.get(ahead)).filter(|&cell| self.is_locked(cell));
        let lock = door.and_then(|door| self.level.lock_of(door));
        let before = std::mem::replace(&mut self.tried, lock);
        lock.filter(|_| before != lock).map(News::Refused)
    }

    fn take(&mut self) -> Option<News> {
        let pose = self.walker.pose;
        let cell = pose.present.cell();
        // The first tick looks too, since the player may have been put down on an item.
        if cell == pose.previous.cell() && self.ticks > 1 {
            return None;
        }
        let (place, item) = self.level.item_at(cell)?;
        self.emptied.insert(cell.into()).then_some(())?;
        match item {
            Item::Life => self.hearts = HEARTS.min(self.hearts + 1),
            Item::Poison => {
                self.hearts = self.hearts.saturating_sub(1);
                self.dizzy_ticks = self.tuning.dizzy_ticks;
            }
            Item::Goal => self.is_won = true,
            _ if self.has(item) => {}
            Item::Key(_) | Item::Map | Item::Glasses => self.kept.push(item),
        }
        Some(News::Took(place, item))
    }
}
