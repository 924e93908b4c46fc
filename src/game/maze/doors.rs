//! The Maze's sliding doors: their animation and collision. Only doors that are not closed are
//! stored and updated.

use std::collections::BTreeMap;

use glam::{DVec2, IVec2};
use serde::{Deserialize, Serialize};

use crate::game::collision::Obstacle;
use crate::game::{Digest, TICK_SECONDS};
use crate::level::{Axis, Leaf};
use crate::scene::{Interpolated, OpenDoor};

/// How fast a door moves, and how long it stays open.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DoorTiming {
    pub opening_seconds: f64,
    pub closing_seconds: f64,
    /// How many ticks it stays open after it was last held.
    pub hold_ticks: u32,
}

/// A door that is opening, open or closing.
#[derive(Serialize, Deserialize)]
struct Door {
    timing: DoorTiming,
    /// From 0 when closed to 1 when open, linear in time.
    progress: f64,
    /// `progress` with easing applied, which is what is drawn and collided with.
    open: Interpolated<f32>,
    /// Ticks until the door starts to close.
    ticks_left_open: u32,
}

/// The state of all doors of a level.
#[derive(Default, Serialize, Deserialize)]
pub struct Doors {
    /// The doors that are not fully closed, by cell.
    #[serde(with = "as_pairs")]
    active: BTreeMap<[i32; 2], Door>,
}

impl Doors {
    /// Opens the door in `cell`, or keeps it open. Returns whether it was closed or closing.
    pub fn hold_open(&mut self, cell: IVec2, timing: DoorTiming) -> bool {
        let door = self.active.entry(cell.into()).or_insert(Door {
            timing,
            progress: 0.0,
            open: Interpolated::stationary(0.0),
            ticks_left_open: 0,
        });
        std::mem::replace(&mut door.ticks_left_open, timing.hold_ticks) == 0
    }

    /// Moves the doors by one tick. Calls `on_closed` with the cell of each that finishes closing.
    pub fn tick(&mut self, mut on_closed: impl FnMut(IVec2)) {
        self.active.retain(|&cell, door| {
            let speed = match door.ticks_left_open {
                0 => -1.0 / door.timing.closing_seconds,
                _ => 1.0 / door.timing.opening_seconds,
            };
            door.ticks_left_open = door.ticks_left_open.saturating_sub(1);
            door.progress = (door.progress + speed * TICK_SECONDS).clamp(0.0, 1.0);
            // Smoothstep, so that the door looks heavy.
            let eased = door.progress * door.progress * (3.0 - 2.0 * door.progress);
            door.open.advance(eased as f32);
            let is_shut = door.open == Interpolated::stationary(0.0);
            if is_shut {
                on_closed(cell.into());
            }
            !is_shut
        });
    }

    /// Stops the doors' interpolation, for a tick in which nothing moves.
    pub fn rest(&mut self) {
        for door in self.active.values_mut() {
            door.open.stop();
        }
    }

    /// Adds the doors to the state hash.
    pub fn digest(&self, digest: &mut Digest) {
        for (&cell, door) in &self.active {
            digest.add(cell);
            digest.add([door.progress, door.ticks_left_open.into()]);
        }
    }

    /// Whether the door in `cell` is at least partly open.
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.active.contains_key(&cell.to_array())
    }

    /// The doors that are at least partly open, for the renderer.
    pub fn open_doors(&self) -> impl Iterator<Item = OpenDoor> {
        self.active.iter().map(|(&cell, door)| OpenDoor {
            cell: cell.into(),
            open: door.open,
        })
    }

    /// The collision box of the leaf, the sliding panel, of the door in `cell`. The leaf slides
    /// along `axis`. `None` once it is wholly inside the wall.
    pub fn leaf_obstacle(&self, cell: IVec2, axis: Axis, is_secret: bool) -> Option<Obstacle> {
        let door = self.active.get(&cell.to_array());
        let leaf = Leaf::new(door.map_or(0.0, |door| door.open.present), is_secret);
        let slid = f64::from(leaf.slide);
        let half_thickness = f64::from(leaf.half_thickness);
        let mut min = DVec2::splat(0.5 - half_thickness);
        let mut max = DVec2::splat(0.5 + half_thickness);
        min[axis.index()] = slid;
        max[axis.index()] = 1.0;
        (slid < 1.0).then(|| Obstacle::block(min, max))
    }
}

/// Stores the doors as a list of pairs, since the key of a JSON object must be a string.
mod as_pairs {
    use serde::{Deserializer, Serializer};

    use super::*;

    type Map = BTreeMap<[i32; 2], Door>;

    pub fn serialize<S: Serializer>(doors: &Map, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(doors)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Map, D::Error> {
        Vec::deserialize(deserializer).map(Map::from_iter)
    }
}
