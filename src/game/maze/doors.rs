//! Sliding doors, which open when the player comes near. Only those that are not shut cost
//! anything.

use std::collections::BTreeMap;

use glam::{DVec2, IVec2};

use crate::game::TICK_SECONDS;
use crate::game::collision::Obstacle;
use crate::level::{Axis, Cell, Grid};
use crate::scene::{Moving, OpenDoor, Pose};

/// How near, in cells, the player must be to a door's middle. Far enough that a runner finds it
/// open, and that it never closes on anyone.
const REACH: f64 = 1.9;
/// In seconds.
const OPENING_TIME: f64 = 0.45;
const CLOSING_TIME: f64 = 0.8;
/// How many ticks a door stays open after the player has left.
const LINGER_TICKS: u32 = 90;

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
    pub fn tick(&mut self, grid: &Grid<Cell>, player: Pose) {
        let reach = REACH.ceil() as i32;
        let around = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
        for cell in around.map(|step| player.cell() + step) {
            let is_near = player.position.distance(cell.as_dvec2() + 0.5) < REACH;
            if is_near && matches!(grid.get(cell), Some(Cell::Door(..))) {
                let door = self.moving.entry(cell.into()).or_insert(Door {
                    progress: 0.0,
                    open: Moving::resting(0.0),
                    ticks_left_open: 0,
                });
                door.ticks_left_open = LINGER_TICKS;
            }
        }
        self.moving.retain(|_, door| {
            let pace = match door.ticks_left_open {
                0 => -1.0 / CLOSING_TIME,
                _ => 1.0 / OPENING_TIME,
            };
            door.ticks_left_open = door.ticks_left_open.saturating_sub(1);
            door.progress = (door.progress + pace * TICK_SECONDS).clamp(0.0, 1.0);
            // Eased at both ends, as something heavy moves.
            let eased = door.progress * door.progress * (3.0 - 2.0 * door.progress);
            door.open.advance(eased as f32);
            door.open != Moving::resting(0.0)
        });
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
