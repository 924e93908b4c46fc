//! The Maze's rules and simulation state: movement, doors, items, hearts and the score.

mod painted;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{DVec2, DVec3, IVec2};

use super::Tuning;
use super::doors::Doors;
use super::painting::{PaintEvent, Painting, Terrain};
use super::secrets::Secrets;
use crate::game::collision::Obstacle;
use crate::game::footing::Footing;
use crate::game::ledges::Ledges;
use crate::game::walker::MoveParams;
use crate::game::{Digest, Input, Snapshot, SnapshotError, TICK_SECONDS, Walker, snapshot_fields};
use crate::level::{Axis, Cell, Clearance, CubLevel, Item, Lock, Map, MazeStyle};
use crate::scene::{Interpolated, Pose};

/// The player starts with this many hearts, and can have no more.
pub const MAX_HEARTS: u32 = 3;
/// Cells walked from one footstep to the next.
const STRIDE: f64 = 1.15;
/// The largest gap between the player and a wall at which the wall can be pushed, in cells.
const PUSH_REACH: f64 = 0.05;
/// The cosine of the widest angle at which walking into a wall pushes it, so that brushing along a
/// secret door does not open it.
const MIN_PUSH_ALIGNMENT: f64 = 0.6;
/// How far ahead of the player a locked door is noticed, in cells.
const LOCK_CHECK_REACH: f64 = 0.9;
/// A door opens, or is noticed as locked, only if its floor is within this many cells of the
/// player's feet.
const DOOR_HEIGHT_REACH: f64 = 1.0;
/// Half of a grate's thickness for collision, in cells. The rest of its cell is narrower than
/// the player, so the player cannot slip along the grate past a wall.
const GRATE_HALF_THICKNESS: f64 = 0.15;

/// Something that happened in a tick, to which the view responds with sounds and messages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Footstep,
    /// The player has landed after a drop.
    Landed,
    /// The door in this cell has begun to open.
    DoorOpening(IVec2),
    /// The door in this cell has finished closing.
    DoorClosed(IVec2),
    /// The player has come up to a door without its key.
    DoorLocked(Lock),
    FoundSecret,
    /// An item was picked up. The number is its index in the level's props.
    PickedUp(usize, Item),
    /// A creature has taken a heart.
    Hurt,
    /// A well has brought a ghost back to life.
    Revived,
    /// The player has come to the crystal while a king is unbeaten.
    GoalGuarded,
    Paint(PaintEvent),
}

/// All state of a round that the rules depend on.
pub struct State {
    pub level: Arc<CubLevel>,
    /// The level's map, with its bridges and lifts where they are now.
    pub map: Arc<Map>,
    /// `None` unless the level is painted.
    pub painting: Option<Painting>,
    /// Ticks for which no creature can hurt the player.
    pub safe_ticks: u32,
    /// The share of the level that had paint when it was won, from 0 to 1.
    final_share: Option<f32>,
    /// The player's position and motion.
    pub walker: Walker,
    pub doors: Doors,
    pub secrets: Secrets,
    /// The cells whose items have been picked up.
    pub collected_cells: BTreeSet<[i32; 2]>,
    /// From 0 to [`MAX_HEARTS`]. At 0 the player is a ghost, but plays on.
    pub hearts: u32,
    /// Ticks of dizziness left from the last poison.
    pub dizzy_ticks: u32,
    /// Ticks since the round began.
    pub ticks: u64,
    pub is_won: bool,
    /// The keys, map and glasses that the player holds.
    inventory: Vec<Item>,
    /// The lock of the locked door that the player is facing, so that it is reported only once.
    faced_lock: Option<Lock>,
    tuning: Tuning,
}

impl State {
    snapshot_fields! {
        saved: walker, doors, secrets, collected_cells, hearts, dizzy_ticks, ticks, inventory, faced_lock, safe_ticks;
        skipped: level, map, painting, final_share, tuning, is_won;
    }

    /// Starts a round, with the player at the level's start and with full hearts. `is_peaceful` leaves
    /// out its creatures.
    pub fn new(level: &Arc<CubLevel>, tuning: Tuning, is_peaceful: bool) -> Self {
        let is_painted = level.style == Some(MazeStyle::Painted);
        Self {
            level: level.clone(),
            map: level.map.clone(),
            painting: is_painted
                .then(|| Painting::new(level, tuning.paint, tuning.clearance, is_peaceful)),
            safe_ticks: 0,
            final_share: None,
            walker: standing_walker(&level.map, Pose::in_cell(level.start, level.heading)),
            doors: Doors::default(),
            secrets: Secrets::new(&level.map.grid),
            collected_cells: BTreeSet::new(),
            hearts: MAX_HEARTS,
            dizzy_ticks: 0,
            ticks: 0,
            is_won: false,
            // A scene with no `L` line has no items, so the player starts with the map.
            inventory: Vec::from_iter(level.style.is_none().then_some(Item::Map)),
            faced_lock: None,
            tuning,
        }
    }

    /// Advances the simulation by one tick, and returns what happened.
    pub fn tick(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.ticks += 1;
        self.dizzy_ticks = self.dizzy_ticks.saturating_sub(1);
        self.move_doors(&mut events);
        self.move_floors();
        let mut walker = self.walker.clone();
        let params = self.move_params(input.run);
        let has_stepped = walker.tick(input, params, |_, motion| {
            (self.ledges()).slide(motion, params.radius, |cell| self.obstacle(cell))
        });
        let map = &self.map;
        let area = map.area_at(walker.pose.present.cell());
        let has_landed = walker.footing.tick(area, self.tuning.gravity);
        walker.pose.present.elevation = walker.footing.elevation(area, map.eye_height);
        self.walker = walker;
        if has_landed {
            events.push(Event::Landed);
        } else if has_stepped && self.is_near_floor() {
            events.push(Event::Footstep);
        }
        events.extend(self.push_secret_door(input));
        events.extend(self.check_locked_door());
        events.extend(self.pick_up_item(input.no_damage));
        self.tick_painting(input, &mut events);
        events
    }

    /// Writes all that Continue needs.
    pub fn save(&self, snapshot: &mut Snapshot) {
        self.save_fields(snapshot);
        if let Some(painting) = &self.painting {
            painting.save_fields(snapshot);
        }
    }

    /// Reads what [`Self::save`] wrote.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.restore_fields(snapshot)?;
        if let Some(painting) = &mut self.painting {
            painting.restore_fields(snapshot)?;
        }
        self.switch_level(self.level.clone());
        Ok(())
    }

    /// Goes on in `level`, which differs from the present one only in its looks.
    pub fn switch_level(&mut self, level: Arc<CubLevel>) {
        self.map = (self.painting.as_ref())
            .map_or_else(|| level.map.clone(), |painting| painting.movers.map(&level));
        self.level = level;
    }

    /// The position of the player's feet, in cells.
    pub fn feet(&self) -> DVec3 {
        self.walker
            .pose
            .present
            .position
            .extend(self.walker.footing.height)
    }

    pub fn terrain(&self) -> Terrain<'_> {
        Terrain {
            map: &self.map,
            doors: &self.doors,
        }
    }

    /// How many keys the player has.
    pub fn key_count(&self) -> usize {
        Lock::ALL
            .into_iter()
            .filter(|&lock| self.has(Item::Key(lock)))
            .count()
    }

    /// Puts the player at rest at `pose`, on the floor of its cell.
    pub fn place_player(&mut self, pose: Pose) {
        self.walker = standing_walker(&self.map, pose);
    }

    /// For live reload: takes the player's pose from `old`, if there is room. The inventory is kept
    /// too, or the player could be trapped behind a locked door.
    pub fn copy_player_from(&mut self, old: &Self) {
        self.inventory.extend(&old.inventory);
        let pose = old.walker.pose.present;
        let is_open = |cell| {
            let area = self.map.area_at(cell);
            self.map.grid.get(cell) == Some(Cell::Floor)
                && self.clearance().fits(area.floor_height, area)
        };
        if let Some(walker) = Walker::at_nearest_free_spot(pose, self.tuning.player_radius, is_open)
        {
            self.place_player(walker.pose.present);
        }
    }

    /// The steps and openings that the player can pass.
    pub fn clearance(&self) -> Clearance {
        self.tuning.clearance
    }

    /// Stops the interpolation of all that moves, for a tick before or after the round. After a win the
    /// colour goes on spreading, and this returns what it does.
    pub fn rest(&mut self) -> Vec<Event> {
        self.walker.rest();
        self.doors.rest();
        let Some(painting) = &mut self.painting else {
            return Vec::new();
        };
        if self.is_won {
            painting.spread(&self.level);
        }
        painting
            .take_events()
            .into_iter()
            .map(Event::Paint)
            .collect()
    }

    /// Whether `item` is in the inventory.
    pub fn has(&self, item: Item) -> bool {
        self.inventory.contains(&item)
    }

    /// Whether the player has no hearts left, and so is in the after-life.
    pub fn is_ghost(&self) -> bool {
        self.hearts == 0
    }

    /// Whether `cell` is a door whose key the player lacks.
    pub fn is_locked(&self, cell: Cell) -> bool {
        (self.level.lock_of(cell)).is_some_and(|lock| !self.has(Item::Key(lock)))
    }

    /// The game time since the round began, which advances only with ticks.
    pub fn seconds(&self) -> f64 {
        self.ticks as f64 * TICK_SECONDS
    }

    /// Points for speed, secrets, hearts and paint. It is 0 until the level is won.
    pub fn score(&self) -> u32 {
        let [max_speed_points, per_secret, per_heart] = self.tuning.points.map(f64::from);
        let speed = max_speed_points / (1.0 + self.seconds() / 60.0);
        let sum =
            speed + per_secret * f64::from(self.secrets.found) + per_heart * f64::from(self.hearts);
        let sum = sum
            + f64::from(self.tuning.paint.paint_points) * f64::from(self.painted_percent()) / 100.0;
        if self.is_won { sum as u32 } else { 0 }
    }

    /// Adds the state to the hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        self.walker.digest(digest);
        self.doors.digest(digest);
        if self.map.has_heights() {
            self.walker.footing.digest(digest);
        }
        if self.level.style.is_some() {
            digest.add([self.hearts, self.dizzy_ticks, self.secrets.found]);
            digest.add(self.collected_cells.iter().copied().flatten());
        }
        if let Some(painting) = &self.painting {
            painting.digest(digest);
        }
    }

    /// The collision shape in `cell` at this moment. Outside the map every cell is solid.
    pub fn obstacle(&self, cell: IVec2) -> Option<Obstacle> {
        match self.map.grid.get(cell) {
            Some(Cell::Floor) => None,
            Some(Cell::SolidProp) => {
                Some(Obstacle::post(DVec2::splat(0.5), self.tuning.post_radius))
            }
            // A locked door falls through to the last arm and blocks its whole cell, since at a
            // bend the player could walk round its leaf.
            Some(door @ Cell::Door(_, axis)) if !self.is_locked(door) => {
                self.doors.leaf_obstacle(cell, axis, false)
            }
            Some(Cell::Secret(axis)) if self.doors.is_open(cell) => {
                self.doors.leaf_obstacle(cell, axis, true)
            }
            Some(Cell::Grate(_, axis)) if self.is_set_in_a_line(cell, axis) => {
                let mut half_size = DVec2::splat(GRATE_HALF_THICKNESS);
                half_size[axis.index()] = 0.5;
                Some(Obstacle::block(0.5 - half_size, 0.5 + half_size))
            }
            _ => Some(Obstacle::block(DVec2::ZERO, DVec2::ONE)),
        }
    }

    /// Whether the grate in `cell` has walls or grates at both ends, and level floor on both sides.
    /// Other grates block their whole cell, or the player could walk round or drop in beside them.
    fn is_set_in_a_line(&self, cell: IVec2, axis: Axis) -> bool {
        let (map, along) = (&self.map, IVec2::AXES[axis.index()]);
        let is_end = |at| matches!(map.grid.get(at), Some(Cell::Wall(_) | Cell::Grate(..)));
        let is_level = |at| map.area_at(at).floor_height == map.area_at(cell).floor_height;
        [along, -along]
            .into_iter()
            .all(|step| is_end(cell + step) && is_level(cell + step.perp()))
    }

    fn ledges(&self) -> Ledges<'_> {
        Ledges {
            map: &self.map,
            clearance: self.clearance(),
            position: self.walker.pose.present.position,
            feet_height: self.walker.footing.height as f32,
        }
    }

    /// How far the player's feet are above the floor of `cell`, in cells.
    fn height_above(&self, cell: IVec2) -> f64 {
        self.walker.footing.height - f64::from(self.map.area_at(cell).floor_height)
    }

    /// Whether the player is on the floor, or no more than a step above it.
    fn is_near_floor(&self) -> bool {
        (self.clearance()).is_step(self.height_above(self.walker.pose.present.cell()) as f32)
    }

    /// Whether the door in `cell` is near the height of the player's feet, or the player is
    /// dropping onto it.
    fn is_level_with(&self, cell: IVec2) -> bool {
        self.height_above(cell).abs() <= DOOR_HEIGHT_REACH
            || cell == self.walker.pose.present.cell()
    }

    fn move_params(&self, is_running: bool) -> MoveParams {
        let tuning = &self.tuning;
        let (speed, turn) = if is_running {
            (tuning.run_speed, tuning.run_turn)
        } else {
            (tuning.walk_speed, tuning.walk_turn)
        };
        MoveParams {
            speed,
            turn_speed: turn,
            response: tuning.response,
            radius: tuning.player_radius,
            stride: STRIDE,
        }
    }

    /// Holds open the unlocked doors and found secret doors near the player, and animates all
    /// doors.
    fn move_doors(&mut self, events: &mut Vec<Event>) {
        let player = self.walker.pose.present;
        let tuning = self.tuning;
        let reach = tuning.door_reach.ceil() as i32;
        let offsets =
            (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        for cell in offsets.map(|step| player.cell() + step) {
            let timing = match self.map.grid.get(cell) {
                Some(door @ Cell::Door(..)) if !self.is_locked(door) => tuning.door_timing(),
                Some(Cell::Secret(_)) if self.secrets.is_found(cell) => tuning.secret_door_timing(),
                _ => continue,
            };
            let is_near = player.position.distance(cell.as_dvec2() + 0.5) < tuning.door_reach;
            if is_near && self.is_level_with(cell) && self.doors.hold_open(cell, timing) {
                events.push(Event::DoorOpening(cell));
            }
        }
        self.doors.tick(|cell| events.push(Event::DoorClosed(cell)));
    }

    /// Discovers a secret door that the player is walking into.
    fn push_secret_door(&mut self, input: Input) -> Option<Event> {
        let pose = self.walker.pose.present;
        let wish_direction = Walker::wish_direction(pose, input).try_normalize()?;
        let mut directions = DVec2::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        let is_found = directions.any(|direction| {
            let probe = pose.position + direction * (self.tuning.player_radius + PUSH_REACH);
            let cell = probe.floor().as_ivec2();
            wish_direction.dot(direction) > MIN_PUSH_ALIGNMENT
                && !self.ledges().blocks(cell)
                && (self.secrets).discover(&self.map.grid, cell)
        });
        is_found.then_some(Event::FoundSecret)
    }

    /// Reports a locked door in the tick in which the player comes to face it.
    fn check_locked_door(&mut self) -> Option<Event> {
        let pose = self.walker.pose.present;
        let ahead = (pose.position + pose.forward() * LOCK_CHECK_REACH)
            .floor()
            .as_ivec2();
        let door = (self.map.grid.get(ahead))
            .filter(|&cell| self.is_locked(cell) && self.is_level_with(ahead));
        let lock = door.and_then(|door| self.level.lock_of(door));
        let before = std::mem::replace(&mut self.faced_lock, lock);
        lock.filter(|_| before != lock).map(Event::DoorLocked)
    }

    /// Picks up the item in the player's cell, unless the player is falling past above it.
    fn pick_up_item(&mut self, no_damage: bool) -> Option<Event> {
        let cell = (self.goal_in_reach()).unwrap_or(self.walker.pose.present.cell());
        let (prop_index, item) = self.level.item_at(cell).filter(|_| self.is_near_floor())?;
        if item == Item::Goal
            && self
                .painting
                .as_ref()
                .is_some_and(|painting| painting.king(cell).is_some())
        {
            return (self.walker.pose.previous.cell() != cell).then_some(Event::GoalGuarded);
        }
        if !self.collected_cells.insert(cell.into()) {
            return None;
        }
        match item {
            Item::Life => self.hearts = MAX_HEARTS.min(self.hearts + 1),
            Item::Poison if no_damage => {}
            Item::Poison => {
                self.hearts = self.hearts.saturating_sub(1);
                self.dizzy_ticks = self.tuning.dizzy_ticks;
            }
            Item::Goal => self.is_won = true,
            _ if self.has(item) => {}
            Item::Key(_) | Item::Map | Item::Glasses => self.inventory.push(item),
        }
        self.flood_from(item, cell);
        Some(Event::PickedUp(prop_index, item))
    }
}

/// Returns a player who stands still at `pose`, on the floor of its cell.
fn standing_walker(map: &Map, pose: Pose) -> Walker {
    let area = map.area_at(pose.cell());
    let mut walker = Walker::new(pose);
    walker.footing = Footing::on(area);
    let elevation = walker.footing.elevation(area, map.eye_height);
    walker.pose = Interpolated::stationary(Pose { elevation, ..pose });
    walker
}
