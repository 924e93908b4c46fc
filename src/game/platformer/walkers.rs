//! The Platformer's walkers (drawn as crabs), which patrol a floor or a corridor. A walker's
//! position is a function of the tick alone, so none is simulated, and those in an area are found
//! by binary search.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::hitbox::{X, Y};
use crate::game::TICK_SECONDS;
use crate::level::ber::{Cave, Tile};
use crate::scene::{Interpolated, Rect};

/// Size of a walker's hitbox, in tiles. It is a little smaller than the sprite.
pub const SIZE: Vec2 = Vec2::new(0.6, 0.5);
/// An upper bound on the rounding error in a walker's position, in tiles.
const EPSILON: f64 = 0.01;

/// A stretch of a row or column, and the walkers that go back and forth along it. A lap is one trip
/// out and back.
#[derive(Clone, Serialize, Deserialize)]
struct Patrol {
    /// Coordinates of the first and the last cell along the line.
    ends: [i32; 2],
    /// How far into its lap each walker was at tick 0, in tiles, in ascending order.
    lap_offsets: Vec<i32>,
}

/// One walker at one tick, as a query returns it.
#[derive(Clone, Copy, Debug)]
pub struct Walker {
    /// Centre, in tiles.
    pub position: Interpolated<Vec2>,
    /// Indices of its axis, its line, its patrol on that line, and itself within the patrol.
    id: [usize; 4],
}

/// All the living walkers of a cave.
#[derive(Clone, Serialize, Deserialize)]
pub struct Walkers {
    /// The patrols, indexed by axis and then by row or column, and sorted along each line.
    lines: [Vec<Vec<Patrol>>; 2],
    /// Tiles per tick.
    speed: f64,
    /// Distance from the top of a row to the centre of a walker in it, in tiles.
    y_offset: f32,
}

impl Walkers {
    /// Creates a walker for each walker tile among `cells`. With gravity it drops to the floor
    /// below. Top-down it patrols the longer of its row and its column. `speed` is in tiles per
    /// second.
    pub fn new(cave: &Cave, cells: &[IVec2], has_gravity: bool, speed: f32) -> Self {
        let size = cave.tiles.size();
        let is_open = |cell| !turns_walkers(cave.tile(cell));
        let is_floor = |cell| matches!(cave.tile(cell), Tile::Wall | Tile::Ledge);
        let is_footing = |cell| is_open(cell) && (!has_gravity || is_floor(cell + IVec2::Y));
        let (mut rows, mut columns) = (RunFinder::new(X, size), RunFinder::new(Y, size));
        let start_cells = cells
            .iter()
            .filter(|&&cell| cave.tile(cell) == Tile::Walker)
            .map(|&cell| {
                [
                    if has_gravity {
                        columns.run_through(cell, is_open)[1]
                    } else {
                        cell.y
                    },
                    cell.x,
                ]
            });
        let mut patrols: BTreeMap<_, Vec<_>> = BTreeMap::new();
        // Walkers that drop onto the same cell merge into one.
        for [y, x] in BTreeSet::from_iter(start_cells) {
            let cell = IVec2::new(x, y);
            let row = rows.run_through(cell, is_footing);
            let column = if has_gravity {
                [y; 2]
            } else {
                columns.run_through(cell, is_open)
            };
            let (axis, ends) = if row[1] - row[0] >= column[1] - column[0] {
                (X, row)
            } else {
                (Y, column)
            };
            // A walker starts by moving away from the hero.
            let (along, is_ahead) = (cell[axis] - ends[0], cell[axis] >= cave.start[axis]);
            let lap_offset = if is_ahead {
                along
            } else {
                2 * (ends[1] - ends[0]) - along
            };
            patrols
                .entry((axis, cell[1 - axis] as usize, ends))
                .or_default()
                .push(lap_offset);
        }
        let mut lines = [Y, X].map(|across| Vec::from_iter((0..size[across]).map(|_| Vec::new())));
        for ((axis, line, ends), mut lap_offsets) in patrols {
            lap_offsets.sort_unstable();
            lines[axis][line].push(Patrol { ends, lap_offsets });
        }
        Self {
            lines,
            speed: f64::from(speed) * TICK_SECONDS,
            y_offset: if has_gravity { 1.0 - SIZE.y / 2.0 } else { 0.5 },
        }
    }

    /// Calls `visit` for each walker whose centre is in `area` at `tick`.
    pub fn for_each_in(&self, area: Rect, tick: u32, mut visit: impl FnMut(Walker)) {
        let [first, last] = [area.min, area.max].map(|corner| corner.floor().as_ivec2());
        let walked = [tick.saturating_sub(1), tick].map(|tick| f64::from(tick) * self.speed);
        for (axis, across, offset) in [(X, Y, self.y_offset), (Y, X, 0.5)] {
            let lines = self.lines[axis]
                .iter()
                .enumerate()
                .take(last[across].max(0) as usize + 1);
            for (line, patrols) in lines.skip(first[across].max(0) as usize) {
                let from = patrols.partition_point(|patrol| patrol.ends[1] < first[axis]);
                let near = patrols.iter().enumerate().skip(from);
                for (number, patrol) in near.take_while(|(_, patrol)| patrol.ends[0] <= last[axis])
                {
                    for walker in
                        patrol.walkers_between([area.min[axis], area.max[axis]], walked[1])
                    {
                        let [previous, present] = walked.map(|walked| {
                            Vec2::AXES[axis] * patrol.coordinate(walker, walked)
                                + Vec2::AXES[across] * (line as f32 + offset)
                        });
                        if area.contains(present) {
                            visit(Walker {
                                position: Interpolated { previous, present },
                                id: [axis, line, number, walker],
                            });
                        }
                    }
                }
            }
        }
    }

    /// Returns a walker whose hitbox overlaps `area` at `tick`, if there is one.
    pub fn touching(&self, area: Rect, tick: u32) -> Option<Walker> {
        let mut found = None;
        self.for_each_in(area.grown(SIZE / 2.0), tick, |one| {
            found = found.or(Some(one))
        });
        found
    }

    /// Kills a walker. This invalidates any other [`Walker`] from an earlier query.
    pub fn remove(
        &mut self,
        Walker {
            id: [axis, line, patrol, walker],
            ..
        }: Walker,
    ) {
        self.lines[axis][line][patrol].lap_offsets.remove(walker);
    }
}

/// Returns whether a walker keeps out of a cell with this tile. A patrol never changes, so it ends at
/// whatever is solid at some time.
fn turns_walkers(tile: Tile) -> bool {
    use Tile::*;
    matches!(
        tile,
        Wall | Ledge | Spring | Crumble | Spikes | Cracked | Gate { .. } | Bridge { .. }
    )
}

impl Patrol {
    fn length(&self) -> f64 {
        f64::from(self.ends[1] - self.ends[0])
    }

    /// Wraps a distance walked to the length of one lap.
    fn lap_progress(&self, walked: f64) -> f64 {
        let lap = 2.0 * self.length();
        if lap > 0.0 {
            walked - (walked / lap).floor() * lap
        } else {
            0.0
        }
    }

    /// Returns a walker's coordinate along the line, after every walker has covered `walked` tiles.
    fn coordinate(&self, walker: usize, walked: f64) -> f32 {
        let from_the_end =
            (self.lap_progress(f64::from(self.lap_offsets[walker]) + walked) - self.length()).abs();
        (f64::from(self.ends[1]) + 0.5 - from_the_end) as f32
    }

    /// Returns the indices of the walkers between two coordinates. A walker can be there on the way
    /// out or on the way back, in this lap or the next, so four ranges are searched.
    fn walkers_between(&self, bounds: [f32; 2], walked: f64) -> impl Iterator<Item = usize> {
        let (length, walked) = (self.length(), self.lap_progress(walked));
        let [near, far] =
            bounds.map(|at| (f64::from(at) - f64::from(self.ends[0]) - 0.5).clamp(0.0, length));
        let (out, back) = ([near, far], [2.0 * length - far, 2.0 * length - near]);
        let mut next = 0;
        [(out, 0.0), (back, 0.0), (out, 2.0), (back, 2.0)]
            .into_iter()
            .flat_map(move |([min, max], lengths)| {
                let before = |at: f64| {
                    self.lap_offsets
                        .partition_point(|&start| f64::from(start) + walked < at + lengths * length)
                };
                let found = before(min - EPSILON).max(next)..before(max + EPSILON);
                next = found.end.max(next);
                found
            })
    }
}

/// Finds runs of cells along one axis. It caches the last run of each line, since many walkers may
/// share it.
struct RunFinder {
    axis: usize,
    last: Vec<[i32; 2]>,
}

impl RunFinder {
    fn new(axis: usize, size: IVec2) -> Self {
        Self {
            axis,
            last: vec![[-1; 2]; size[1 - axis] as usize],
        }
    }

    /// Returns the first and last coordinate of the run of cells around `cell` that satisfy
    /// `is_walkable`.
    fn run_through(&mut self, cell: IVec2, is_walkable: impl Fn(IVec2) -> bool) -> [i32; 2] {
        let (axis, span) = (self.axis, &mut self.last[cell[1 - self.axis] as usize]);
        if !(span[0]..=span[1]).contains(&cell[axis]) {
            *span = [-1, 1].map(|direction| {
                let step = IVec2::AXES[axis] * direction;
                cell[axis]
                    + direction
                        * (1..)
                            .take_while(|&count| is_walkable(cell + step * count))
                            .count() as i32
            });
        }
        *span
    }
}
