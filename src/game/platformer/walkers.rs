//! The enemies that pace a floor or a corridor. Where one is follows from the time alone, so a tick
//! looks only at those whose beats pass the hero or a bomb.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};

use super::hull::{X, Y};
use crate::game::TICK_SECONDS;
use crate::level::ber::{Cave, Tile};
use crate::scene::{Moving, Rect};

/// In tiles. It is a little smaller than its picture.
pub const SIZE: Vec2 = Vec2::new(0.6, 0.5);

#[derive(Clone, Copy, Debug)]
struct Walker {
    /// The first and the last cell of its beat, along its line.
    ends: [i32; 2],
    /// How much of a round of its beat it had behind it at the start, in tiles.
    head_start: i32,
}

/// One walker at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// Of its middle, in tiles.
    pub place: Moving<Vec2>,
    /// Its axis, its line, and its place in that line's list.
    id: [usize; 3],
}

pub struct Walkers {
    /// Those of each row, and those of each column, in the order of their beats.
    lines: [Vec<Vec<Walker>>; 2],
    /// In tiles a tick.
    speed: f64,
    /// From the top of its cell to a walker's middle.
    depth: f32,
}

impl Walkers {
    /// `cells` are the cave's enemies, or none.
    pub fn new(cave: &Cave, cells: &[IVec2], has_gravity: bool, speed: f32) -> Self {
        let size = cave.tiles.size();
        let mut lines = [Y, X].map(|across| vec![Vec::new(); size[across] as usize]);
        let is_open = |cell| !cave.is_wall(cell);
        let is_footing = |cell| is_open(cell) && !(has_gravity && is_open(cell + IVec2::Y));
        let (mut rows, mut columns) = (Spans::new(X, size), Spans::new(Y, size));
        let homes = cells
            .iter()
            .filter(|&&cell| cave.tile(cell) == Tile::Walker)
            .map(|&cell| {
                [
                    if has_gravity {
                        columns.through(cell, is_open)[1]
                    } else {
                        cell.y
                    },
                    cell.x,
                ]
            });
        // Those that drop onto one cell become one.
        for [y, x] in BTreeSet::from_iter(homes) {
            let cell = IVec2::new(x, y);
            let row = rows.through(cell, is_footing);
            let column = if has_gravity {
                [y; 2]
            } else {
                columns.through(cell, is_open)
            };
            let (axis, ends) = if row[1] - row[0] >= column[1] - column[0] {
                (X, row)
            } else {
                (Y, column)
            };
            // It sets out away from the player.
            let along = cell[axis] - ends[0];
            let is_ahead = cell[axis] >= cave.start[axis];
            let head_start = if is_ahead {
                along
            } else {
                2 * (ends[1] - ends[0]) - along
            };
            lines[axis][cell[1 - axis] as usize].push(Walker { ends, head_start });
        }
        (lines.iter_mut().flatten()).for_each(|line| line.sort_by_key(|walker| walker.ends));
        Self {
            lines,
            speed: f64::from(speed) * TICK_SECONDS,
            depth: if has_gravity { 1.0 - SIZE.y / 2.0 } else { 0.5 },
        }
    }

    /// Those whose middles are in `area` at a tick.
    pub fn within(&self, area: Rect, tick: u32) -> impl Iterator<Item = Sighting> {
        let [first, last] = [area.min, area.max].map(|corner| corner.floor().as_ivec2());
        let on_line = move |(axis, line): (usize, usize)| {
            let walkers = self.lines[axis].get(line).map_or(&[][..], Vec::as_slice);
            let from = walkers.partition_point(|walker| walker.ends[1] < first[axis]);
            let near = (walkers[from..].iter()).take_while(move |one| one.ends[0] <= last[axis]);
            near.zip(from..).map(move |(walker, number)| {
                let [previous, present] = [tick.saturating_sub(1), tick].map(|tick| {
                    let along = self.along(walker, tick);
                    match axis {
                        X => Vec2::new(along, line as f32 + self.depth),
                        _ => Vec2::new(line as f32 + 0.5, along),
                    }
                });
                Sighting {
                    place: Moving { previous, present },
                    id: [axis, line, number],
                }
            })
        };
        let lines_of = move |axis: usize| {
            (first[1 - axis].max(0)..=last[1 - axis]).map(move |line| (axis, line as usize))
        };
        let all = lines_of(X).chain(lines_of(Y)).flat_map(on_line);
        all.filter(move |one| area.contains(one.place.present))
    }

    /// One that overlaps `area`.
    pub fn touching(&self, area: Rect, tick: u32) -> Option<Sighting> {
        self.within(area.grown(SIZE / 2.0), tick).next()
    }

    pub fn remove(
        &mut self,
        Sighting {
            id: [axis, line, number],
            ..
        }: Sighting,
    ) {
        self.lines[axis][line].remove(number);
    }

    fn along(&self, walker: &Walker, tick: u32) -> f32 {
        let length = f64::from(walker.ends[1] - walker.ends[0]);
        let gone = f64::from(walker.head_start) + f64::from(tick) * self.speed;
        let round = (2.0 * length).max(1.0);
        let from_the_end = (gone - (gone / round).floor() * round - length)
            .abs()
            .min(length);
        (f64::from(walker.ends[1]) + 0.5 - from_the_end) as f32
    }
}

/// Finds runs of cells along one axis. It keeps the last of each line, which many walkers may share.
struct Spans {
    axis: usize,
    last: Vec<[i32; 2]>,
}

impl Spans {
    fn new(axis: usize, size: IVec2) -> Self {
        Self {
            axis,
            last: vec![[-1; 2]; size[1 - axis] as usize],
        }
    }

    /// The first and the last of the run of those that are fit, round `cell`.
    fn through(&mut self, cell: IVec2, is_fit: impl Fn(IVec2) -> bool) -> [i32; 2] {
        let (axis, span) = (self.axis, &mut self.last[cell[1 - self.axis] as usize]);
        if !(span[0]..=span[1]).contains(&cell[axis]) {
            *span = [-1, 1].map(|way| {
                let step = IVec2::AXES[axis] * way;
                cell[axis]
                    + way
                        * (1..)
                            .take_while(|&count| is_fit(cell + step * count))
                            .count() as i32
            });
        }
        *span
    }
}
