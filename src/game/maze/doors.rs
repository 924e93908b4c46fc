//! Sliding doors. Only those that are not shut cost anything.

use std::collections::BTreeMap;

use glam::{DVec2, IVec2};

use crate::game::collision::Obstacle;
use crate::game::{Digest, TICK_SECONDS};
use crate::level::{Axis, Leaf};
use crate::scene::{Moving, OpenDoor};

/// How a door moves.
#[derive(Clone, Copy)]
pub struct Pace {
    /// In seconds.
    pub opening: f64,
    pub closing: f64,
    /// How many ticks it stays open after it was last held.
    pub linger: u32,
}

struct Door {
    pace: Pace,
    /// From 0 to 1, evenly in time.
    progress: f64,
    open: Moving<f32>,
    ticks_left_open: u32,
}

#[derive(Default)]
pub struct Doors {
    moving: BTreeMap<[i32; 2], Door>,
}

impl Doors {
    /// Tells whether the door in `cell` was shut or closing.
    pub fn hold_open(&mut self, cell: IVec2, pace: Pace) -> bool {
        let door = self.moving.entry(cell.into()).or_insert(Door {
            pace,
            progress: 0.0,
            open: Moving::resting(0.0),
            ticks_left_open: 0,
        });
        std::mem::replace(&mut door.ticks_left_open, pace.linger) == 0
    }

    /// `has_shut` is given the cell of each door that has.
    pub fn tick(&mut self, mut has_shut: impl FnMut(IVec2)) {
        self.moving.retain(|&cell, door| {
            let speed = match door.ticks_left_open {
                0 => -1.0 / door.pace.closing,
                _ => 1.0 / door.pace.opening,
            };
            door.ticks_left_open = door.ticks_left_open.saturating_sub(1);
            door.progress = (door.progress + speed * TICK_SECONDS).clamp(0.0, 1.0);
            // Eased at both ends, as something heavy moves.
            let eased = door.progress * door.progress * (3.0 - 2.0 * door.progress);
            door.open.advance(eased as f32);
            let is_shut = door.open == Moving::resting(0.0);
            if is_shut {
                has_shut(cell.into());
            }
            !is_shut
        });
    }

    /// Leaves each door where it is, with no motion to be drawn.
    pub fn rest(&mut self) {
        for door in self.moving.values_mut() {
            door.open.rest();
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        for (&cell, door) in &self.moving {
            digest.add(cell);
            digest.add([door.progress, door.ticks_left_open.into()]);
        }
    }

    /// Whether the door in `cell` is anything but shut.
    pub fn is_moving(&self, cell: IVec2) -> bool {
        self.moving.contains_key(&cell.to_array())
    }

    pub fn open_ones(&self) -> impl Iterator<Item = OpenDoor> {
        self.moving.iter().map(|(&cell, door)| OpenDoor {
            cell: cell.into(),
            open: door.open,
        })
    }

    /// What is still in the way of the door in `cell`.
    pub fn leaf(&self, cell: IVec2, axis: Axis, is_secret: bool) -> Option<Obstacle> {
        let door = self.moving.get(&cell.to_array());
        let leaf = Leaf::new(door.map_or(0.0, |door| door.open.present), is_secret);
        let (slid, half) = (f64::from(leaf.slid), f64::from(leaf.half_thickness));
        let [mut min, mut max] = [0.5 - half, 0.5 + half].map(DVec2::splat);
        (min[axis.index()], max[axis.index()]) = (slid, 1.0);
        (slid < 1.0).then(|| Obstacle::block(min, max))
    }
}
