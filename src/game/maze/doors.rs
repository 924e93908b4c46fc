//! Sliding doors, which open when the player comes near. Only those that are not shut cost
//! anything.

use std::collections::BTreeMap;

use glam::{DVec2, IVec2};

use super::Tuning;
use crate::game::collision::Obstacle;
use crate::game::{Digest, TICK_SECONDS};
use crate::level::{Axis, Cell, Grid};
use crate::scene::{Moving, OpenDoor, Pose};

struct Door {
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
    /// `hear` is given each sound that a door makes, with its cell.
    pub fn tick(
        &mut self,
        grid: &Grid<Cell>,
        player: Pose,
        tuning: &Tuning,
        mut hear: impl FnMut(&str, IVec2),
    ) {
        let reach = tuning.door_reach.ceil() as i32;
        let around = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        for cell in around.map(|step| player.cell() + step) {
            let is_near = player.position.distance(cell.as_dvec2() + 0.5) < tuning.door_reach;
            if is_near && matches!(grid.get(cell), Some(Cell::Door(..))) {
                let door = self.moving.entry(cell.into()).or_insert(Door {
                    progress: 0.0,
                    open: Moving::resting(0.0),
                    ticks_left_open: 0,
                });
                if door.ticks_left_open == 0 {
                    hear("maze/door", cell);
                }
                door.ticks_left_open = tuning.door_linger;
            }
        }
        self.moving.retain(|&cell, door| {
            let pace = match door.ticks_left_open {
                0 => -1.0 / tuning.door_closing,
                _ => 1.0 / tuning.door_opening,
            };
            door.ticks_left_open = door.ticks_left_open.saturating_sub(1);
            door.progress = (door.progress + pace * TICK_SECONDS).clamp(0.0, 1.0);
            // Eased at both ends, as something heavy moves.
            let eased = door.progress * door.progress * (3.0 - 2.0 * door.progress);
            door.open.advance(eased as f32);
            let is_shut = door.open == Moving::resting(0.0);
            if is_shut {
                hear("maze/door-shut", cell.into());
            }
            !is_shut
        });
    }

    /// Leaves each door where it is, with no motion to be drawn.
    pub fn rest(&mut self) {
        for door in self.moving.values_mut() {
            door.open = Moving::resting(door.open.present);
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        for (&cell, door) in &self.moving {
            digest.add(cell);
            digest.add([door.progress, door.ticks_left_open.into()]);
        }
    }

    pub fn open_ones(&self) -> impl Iterator<Item = OpenDoor> {
        self.moving.iter().map(|(&cell, door)| OpenDoor {
            cell: cell.into(),
            open: door.open,
        })
    }

    /// What is still in the way of the door in `cell`.
    pub fn leaf(&self, cell: IVec2, axis: Axis) -> Option<Obstacle> {
        let door = self.moving.get(&cell.to_array());
        let open = door.map_or(0.0, |door| f64::from(door.open.present));
        let half = f64::from(Cell::HALF_LEAF);
        let [mut min, mut max] = [0.5 - half, 0.5 + half].map(DVec2::splat);
        (min[axis.index()], max[axis.index()]) = (open, 1.0);
        (open < 1.0).then(|| Obstacle::block(min, max))
    }
}
