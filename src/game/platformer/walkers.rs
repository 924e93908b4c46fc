//! The enemies that pace a floor or a corridor. Where one is follows from the time alone, so none is
//! simulated, and those at a place are found by binary searches.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, Vec2};

use super::hull::{X, Y};
use crate::game::TICK_SECONDS;
use crate::level::ber::{Cave, Tile};
use crate::scene::{Moving, Rect};

/// In tiles. It is a little smaller than its picture.
pub const SIZE: Vec2 = Vec2::new(0.6, 0.5);
/// More than rounding can move a walker by, in tiles.
const SLACK: f64 = 0.01;

/// A stretch of a row or a column, and the walkers that go up and down it.
struct Beat {
    /// Its first and its last cell.
    ends: [i32; 2],
    /// How much of a round each had behind it at the start, in tiles, the least first.
    head_starts: Vec<i32>,
}

/// One walker at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// Of its middle, in tiles.
    pub place: Moving<Vec2>,
    /// Its axis, its line, its beat's place on that, and its own place in the beat.
    id: [usize; 4],
}

pub struct Walkers {
    /// The beats of each row, and those of each column, in order.
    lines: [Vec<Vec<Beat>>; 2],
    /// In tiles a tick.
    speed: f64,
    /// From the top of its cell to a walker's middle.
    depth: f32,
}

impl Walkers {
    /// `cells` are the cave's enemies, or none.
    pub fn new(cave: &Cave, cells: &[IVec2], has_gravity: bool, speed: f32) -> Self {
        let size = cave.tiles.size();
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
        let mut beats: BTreeMap<_, Vec<_>> = BTreeMap::new();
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
            let (along, is_ahead) = (cell[axis] - ends[0], cell[axis] >= cave.start[axis]);
            let head_start = if is_ahead {
                along
            } else {
                2 * (ends[1] - ends[0]) - along
            };
            beats
                .entry((axis, cell[1 - axis] as usize, ends))
                .or_default()
                .push(head_start);
        }
        let mut lines = [Y, X].map(|across| Vec::from_iter((0..size[across]).map(|_| Vec::new())));
        for ((axis, line, ends), mut head_starts) in beats {
            head_starts.sort_unstable();
            lines[axis][line].push(Beat { ends, head_starts });
        }
        Self {
            lines,
            speed: f64::from(speed) * TICK_SECONDS,
            depth: if has_gravity { 1.0 - SIZE.y / 2.0 } else { 0.5 },
        }
    }

    /// Shows `see` those whose middles are in `area` at a tick.
    pub fn survey(&self, area: Rect, tick: u32, mut see: impl FnMut(Sighting)) {
        let [first, last] = [area.min, area.max].map(|corner| corner.floor().as_ivec2());
        let gone = [tick.saturating_sub(1), tick].map(|tick| f64::from(tick) * self.speed);
        for (axis, across, depth) in [(X, Y, self.depth), (Y, X, 0.5)] {
            let lines = self.lines[axis]
                .iter()
                .enumerate()
                .take(last[across].max(0) as usize + 1);
            for (line, beats) in lines.skip(first[across].max(0) as usize) {
                let from = beats.partition_point(|beat| beat.ends[1] < first[axis]);
                let near = beats.iter().enumerate().skip(from);
                for (number, beat) in near.take_while(|(_, beat)| beat.ends[0] <= last[axis]) {
                    for walker in beat.between([area.min[axis], area.max[axis]], gone[1]) {
                        let [previous, present] = gone.map(|gone| {
                            Vec2::AXES[axis] * beat.along(walker, gone)
                                + Vec2::AXES[across] * (line as f32 + depth)
                        });
                        if area.contains(present) {
                            see(Sighting {
                                place: Moving { previous, present },
                                id: [axis, line, number, walker],
                            });
                        }
                    }
                }
            }
        }
    }

    /// One that overlaps `area`.
    pub fn touching(&self, area: Rect, tick: u32) -> Option<Sighting> {
        let mut found = None;
        self.survey(area.grown(SIZE / 2.0), tick, |one| {
            found = found.or(Some(one))
        });
        found
    }

    pub fn remove(
        &mut self,
        Sighting {
            id: [axis, line, beat, walker],
            ..
        }: Sighting,
    ) {
        self.lines[axis][line][beat].head_starts.remove(walker);
    }
}

impl Beat {
    fn length(&self) -> f64 {
        f64::from(self.ends[1] - self.ends[0])
    }

    /// How far into its round a walker is that has gone so far.
    fn wrapped(&self, gone: f64) -> f64 {
        let round = 2.0 * self.length();
        if round > 0.0 {
            gone - (gone / round).floor() * round
        } else {
            0.0
        }
    }

    /// Where a walker is along the line, once all have gone so far.
    fn along(&self, walker: usize, gone: f64) -> f32 {
        let from_the_end =
            (self.wrapped(f64::from(self.head_starts[walker]) + gone) - self.length()).abs();
        (f64::from(self.ends[1]) + 0.5 - from_the_end) as f32
    }

    /// The walkers between two places along the line. They pass there on the way out and on the way
    /// back, in this round or the next.
    fn between(&self, places: [f32; 2], gone: f64) -> impl Iterator<Item = usize> {
        let (length, gone) = (self.length(), self.wrapped(gone));
        let [near, far] =
            places.map(|at| (f64::from(at) - f64::from(self.ends[0]) - 0.5).clamp(0.0, length));
        let (out, back) = ([near, far], [2.0 * length - far, 2.0 * length - near]);
        let mut next = 0;
        [(out, 0.0), (back, 0.0), (out, 2.0), (back, 2.0)]
            .into_iter()
            .flat_map(move |([least, most], lengths)| {
                let before = |at: f64| {
                    self.head_starts
                        .partition_point(|&start| f64::from(start) + gone < at + lengths * length)
                };
                let found = before(least - SLACK).max(next)..before(most + SLACK);
                next = found.end.max(next);
                found
            })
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
