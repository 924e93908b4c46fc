//! Bridges and lifts: areas whose floors move once paint has woken them.
//!
//! A bridge moves to its height and stays. A lift comes to whichever of its two stops is nearer to the
//! player's feet, and takes a player who stands on it to the other.

use std::sync::Arc;

use glam::{DVec3, IVec2};
use serde::{Deserialize, Serialize};

use super::terrain::cell_of;
use crate::game::{Digest, TICK, ticks};
use crate::level::{CubLevel, Map, Mover};

/// Paint wakes a mover that it flies over by no more than this many cells, so that a level throw does.
const WAKE_HEIGHT: f32 = 0.75;
/// A lift waits this many seconds for a player to finish boarding, and then this long to leave.
const BOARDING_SECONDS: f32 = 0.55;
const LEAVING_SECONDS: f32 = 2.5;

/// How far one mover has got.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Progress {
    is_awake: bool,
    height: f32,
    target: f32,
    /// While the player is aboard: the ticks for which it will yet stand at its stop.
    wait: Option<u32>,
}

/// The state of a level's movers, in the order of the level's list.
#[derive(Default, Serialize, Deserialize)]
pub struct Movers(Vec<Progress>);

impl Movers {
    pub fn new(level: &CubLevel) -> Self {
        let at_rest = |mover: &Mover| {
            let height = level.map.area_at(mover.cell).floor_height;
            Progress {
                is_awake: false,
                height,
                target: height,
                wait: None,
            }
        };
        Self(level.movers.iter().map(at_rest).collect())
    }

    /// Returns the index of the mover that `cell` belongs to, if it has not been woken.
    pub fn asleep_at(&self, level: &CubLevel, cell: IVec2) -> Option<usize> {
        level
            .mover_at(cell)
            .filter(|&index| self.0.get(index).is_some_and(|mover| !mover.is_awake))
    }

    /// Whether the floor of `cell` is where it is going.
    pub fn is_still(&self, level: &CubLevel, cell: IVec2) -> bool {
        let progress = level.mover_at(cell).and_then(|index| self.0.get(index));
        progress.is_none_or(|progress| progress.height == progress.target)
    }

    /// Wakes the mover that paint at `point` is flying over or has hit, and returns its index.
    pub fn wake(&mut self, level: &CubLevel, point: DVec3) -> Option<usize> {
        let index = self.asleep_at(level, cell_of(point.truncate()))?;
        let (progress, mover) = (&mut self.0[index], level.movers[index]);
        progress.is_awake = point.z as f32 <= progress.height.max(mover.height) + WAKE_HEIGHT;
        progress.is_awake.then_some(index)
    }

    /// Moves the floors by one tick, for a player whose feet are at `feet`. Calls `on_start` with each
    /// mover that sets off, and returns whether any has moved.
    pub fn tick(
        &mut self,
        level: &CubLevel,
        feet: DVec3,
        speed: f32,
        mut on_start: impl FnMut(Mover),
    ) -> bool {
        let boarded = level.mover_at(cell_of(feet.truncate()));
        let mut has_moved = false;
        for (index, (progress, &mover)) in self.0.iter_mut().zip(&level.movers).enumerate() {
            if !progress.is_awake {
                continue;
            }
            let stops = [level.map.area_at(mover.cell).floor_height, mover.height];
            let by_distance = |from: f32| match (stops[0] - from).abs() <= (stops[1] - from).abs() {
                true => stops,
                false => [stops[1], stops[0]],
            };
            let was_still = progress.height == progress.target;
            if !mover.is_lift {
                progress.target = mover.height;
            } else if boarded != Some(index) {
                (progress.target, progress.wait) = (by_distance(feet.z as f32)[0], None);
            } else if was_still {
                let [this_stop, other_stop] = by_distance(progress.height);
                (progress.target, progress.wait) =
                    match progress.wait.unwrap_or(ticks(BOARDING_SECONDS)) {
                        0 => (other_stop, Some(ticks(LEAVING_SECONDS))),
                        wait => (this_stop, Some(wait - 1)),
                    };
            }
            if progress.height != progress.target {
                progress.height = (progress.target).clamp(
                    progress.height - speed * TICK,
                    progress.height + speed * TICK,
                );
                has_moved = true;
                if was_still {
                    on_start(mover);
                }
            }
        }
        has_moved
    }

    /// Returns the level's map with the floors where they are now.
    pub fn map(&self, level: &CubLevel) -> Arc<Map> {
        let mut areas = level.map.areas.clone();
        for (progress, mover) in self.0.iter().zip(&level.movers) {
            areas[usize::from(level.map.area_index(mover.cell))].floor_height = progress.height;
        }
        level.map.with_areas(areas).into()
    }

    /// Adds the movers to the state hash.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add(self.0.iter().map(|mover| mover.height));
    }
}
