//! The paint on a level: splats, floods of colour that spread from cell to cell, and the share of the
//! floor that has any.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use glam::{DVec3, IVec2};
use serde::{Deserialize, Serialize};

use super::terrain::cell_of;
use crate::level::{Cell, Clearance, CubLevel, Grid, NEIGHBOUR_OFFSETS, Stops, UNREACHED};
use crate::scene::{Paint, TICKS_PER_SECOND};

/// A flooded cell gains this much wash in a tick, of 255.
const WASH_PER_TICK: u8 = 8;
/// A flood goes this many cells into walls, water and other scenery that the player cannot enter.
const SCENERY_DEPTH: u32 = 7;

/// How far a flood of colour goes, and how fast.
#[derive(Clone, Copy)]
pub struct Flood {
    /// In cells.
    pub radius: f32,
    /// Cells per second.
    pub speed: f32,
    /// Whether it passes everything, rather than only where the player can walk without a key.
    pub is_unbounded: bool,
}

impl Flood {
    /// From a key, through its wing of the level.
    pub const WING: Self = Self {
        radius: 64.0,
        speed: 9.0,
        is_unbounded: false,
    };
    /// From the crystal, as far as the eye sees.
    pub const WORLD: Self = Self {
        radius: 92.0,
        speed: 24.0,
        is_unbounded: true,
    };

    /// From a lamp, a plant or the like.
    pub fn local(radius: f32) -> Self {
        Self {
            radius,
            speed: 5.0,
            is_unbounded: false,
        }
    }
}

/// The cells that the player can ever stand in.
#[derive(Clone)]
pub struct Walkable {
    cells: Arc<Grid<bool>>,
    count: u32,
}

impl Walkable {
    /// Finds them as if the player had every key and had painted every bridge and lift.
    pub fn of(level: &CubLevel, clearance: Clearance) -> Self {
        let (grid, stops) = (
            &level.map.grid,
            Stops::new(&level.map, &level.movers, clearance),
        );
        let is_open = |cell| !matches!(grid[cell], Cell::Wall(_) | Cell::Grate(..));
        let steps = grid.steps_to([level.start], |to, from| {
            is_open(to) && stops.allow(from, to)
        });
        let cells = Grid::from_fn(grid.size(), |cell| steps[cell] != UNREACHED);
        Self {
            count: cells
                .cells()
                .iter()
                .filter(|&&is_walkable| is_walkable)
                .count() as u32,
            cells: cells.into(),
        }
    }
}

/// A level's paint.
#[derive(Default, Serialize, Deserialize)]
pub struct Canvas {
    pub paint: Paint,
    /// How many walkable cells have paint.
    painted_cells: u32,
    /// The cells that floods have yet to reach, each with the tick at which one will.
    waiting: BTreeSet<(u64, [i32; 2])>,
    /// The cells whose wash is rising.
    rising: Vec<IVec2>,
    /// The cells that have gained their first paint since [`Self::take_newly_painted`].
    #[serde(skip)]
    newly_painted: Vec<IVec2>,
}

impl Canvas {
    /// The share of the walkable cells that have paint, from 0 to 1.
    pub fn share(&self, walkable: &Walkable) -> f32 {
        self.painted_cells as f32 / walkable.count as f32
    }

    /// Dries the splats and spreads the floods by one tick.
    pub fn tick(&mut self, walkable: &Walkable) {
        self.paint.tick += 1;
        let mut rising = std::mem::take(&mut self.rising);
        let later = self
            .waiting
            .split_off(&(self.paint.tick + 1, [i32::MIN; 2]));
        let due = std::mem::replace(&mut self.waiting, later);
        rising.extend(due.into_iter().map(|(_, cell)| IVec2::from(cell)));
        rising.retain(|&cell| {
            let wash = self.paint.wash(cell).saturating_add(WASH_PER_TICK);
            self.change(cell, walkable, |paint| paint.set_wash(cell, wash));
            wash < u8::MAX
        });
        self.rising = rising;
    }

    /// Whether any flood is still spreading.
    pub fn is_flooding(&self) -> bool {
        !(self.waiting.is_empty() && self.rising.is_empty())
    }

    /// Adds a splat whose centre is on the map.
    pub fn splat(&mut self, position: DVec3, radius: f32, pigment: u8, walkable: &Walkable) {
        // Rounding to `f32` could move it into the next cell.
        let cell = cell_of(position.truncate());
        let inside = position
            .truncate()
            .as_vec2()
            .clamp(cell.as_vec2(), cell.as_vec2() + 0.999);
        self.change(cell, walkable, |paint| {
            paint.add_splat(inside.extend(position.z as f32), radius, pigment)
        });
    }

    /// Takes `amount` 255ths of the paint from a cell of the map.
    pub fn drain(&mut self, cell: IVec2, amount: u8, walkable: &Walkable) {
        self.change(cell, walkable, |paint| paint.drain(cell, amount));
    }

    /// Starts a flood at `origin`. It stops at locked and secret doors, and having left the walkable
    /// cells it never enters them again, so it stays on its side of a wall or fence.
    pub fn flood(&mut self, origin: IVec2, flood: Flood, level: &CubLevel, walkable: &Walkable) {
        let is_walkable = |cell| {
            let contents = level.map.grid[cell];
            walkable.cells[cell] && level.lock_of(contents).is_none() && !contents.is_wall()
        };
        let reach = flood.radius.ceil() as i32;
        let mut is_reached = Grid::filled(IVec2::splat(2 * reach + 1), false);
        is_reached[IVec2::splat(reach)] = true;
        // Each entry has its steps from the origin, and how many of them were in scenery.
        let mut frontier = VecDeque::from([(origin, 0, 0)]);
        while let Some((cell, steps, depth)) = frontier.pop_front() {
            // Steps alone would make a diamond, and the straight line alone would ignore walls.
            let distance = (cell - origin).as_vec2().length().max(steps as f32 / 1.4);
            if distance > flood.radius {
                continue;
            }
            if self.paint.wash(cell) < u8::MAX {
                let delay = distance / flood.speed * TICKS_PER_SECOND as f32;
                self.waiting
                    .insert((self.paint.tick + delay as u64, cell.into()));
            }
            for next in NEIGHBOUR_OFFSETS.map(|side| cell + side) {
                let place = next - origin + reach;
                if level.map.grid.get(next).is_none() || is_reached.get(place) != Some(false) {
                    continue;
                }
                let depth = match (flood.is_unbounded, is_walkable(next)) {
                    (true, _) => 0,
                    (_, true) if depth == 0 => 0,
                    (_, false) if depth < SCENERY_DEPTH => depth + 1,
                    _ => continue,
                };
                is_reached[place] = true;
                frontier.push_back((next, steps + 1, depth));
            }
        }
    }

    /// Washes `cells` from now on.
    pub fn wash(&mut self, cells: impl Iterator<Item = IVec2>) {
        self.rising.extend(cells);
    }

    /// Returns the cells that have gained their first paint since the last call.
    pub fn take_newly_painted(&mut self) -> Vec<IVec2> {
        std::mem::take(&mut self.newly_painted)
    }

    /// Applies `edit`, which may change only `cell`, and keeps the count.
    fn change(&mut self, cell: IVec2, walkable: &Walkable, edit: impl FnOnce(&mut Paint)) {
        let was_painted = self.paint.covers(cell);
        edit(&mut self.paint);
        let is_painted = self.paint.covers(cell);
        if walkable.cells[cell] {
            self.painted_cells =
                (self.painted_cells + u32::from(is_painted)).saturating_sub(was_painted.into());
        }
        if is_painted && !was_painted {
            self.newly_painted.push(cell);
        }
    }
}
