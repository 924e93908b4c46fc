//! [`Paint`]: where the surfaces of a grey map show their colours.
//!
//! Paint is of two kinds. A wash covers all that faces one cell, and brings back its own colours. A
//! splat is a ball of one pigment, which colours whatever it touches and tints it.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};

use super::TICKS_PER_SECOND;

/// The colours of paint, which a splat names by index.
pub const PIGMENTS: [[u8; 3]; 6] = [
    [255, 60, 70],
    [255, 150, 30],
    [255, 225, 50],
    [60, 220, 90],
    [50, 150, 255],
    [200, 80, 255],
];

/// Cells along each side of a [`Chunk`].
const CHUNK: i32 = 8;
/// The most splats that one cell keeps.
const MAX_SPLATS_PER_CELL: usize = 6;

/// A ball of paint. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splat {
    /// Its centre, which lies just off the surface that it hit.
    pub position: Vec3,
    /// When it has spread fully. At most [`Self::MAX_RADIUS`].
    pub radius: f32,
    /// An index into [`PIGMENTS`].
    pub pigment: u8,
    /// The [`Paint::tick`] at which it landed.
    pub tick: u64,
}

impl Splat {
    /// With its ragged edge, a splat of this radius still cannot reach through a wall.
    pub const MAX_RADIUS: f32 = 0.8;
    /// A splat spreads, drips and glows for this long, and after that never changes.
    pub const WET_TICKS: u64 = 3 * TICKS_PER_SECOND as u64 / 2;

    pub fn cell(&self) -> IVec2 {
        self.position.truncate().floor().as_ivec2()
    }
}

/// The paint of a square of cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Chunk {
    /// Each cell's wash, by row and column.
    washes: [[u8; CHUNK as usize]; CHUNK as usize],
    /// Oldest first.
    splats: Vec<Splat>,
}

/// The paint on a map. Cloning it is cheap, and its size follows what is painted, not the map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Paint {
    /// The chunks that have had any paint, by [`key_of`].
    chunks: Arc<BTreeMap<u32, Arc<Chunk>>>,
    /// The clock that splats dry by, in ticks.
    pub tick: u64,
    /// How much of its colour the sky has, from 0 to 255.
    pub sky: u8,
}

impl Paint {
    /// Returns how far `cell` is washed, from 0 to 255. From 128 on, its centre is in colour.
    pub fn wash(&self, cell: IVec2) -> u8 {
        let at = (cell & (CHUNK - 1)).as_uvec2();
        (self.chunks.get(&key_of(cell)))
            .map_or(0, |chunk| chunk.washes[at.y as usize][at.x as usize])
    }

    /// Sets the wash of `cell`, which must be on the map.
    pub fn set_wash(&mut self, cell: IVec2, wash: u8) {
        if self.wash(cell) != wash {
            let at = (cell & (CHUNK - 1)).as_uvec2();
            self.chunk_mut(cell).washes[at.y as usize][at.x as usize] = wash;
        }
    }

    /// Returns the splats whose centres are in `cell`, oldest first.
    pub fn splats(&self, cell: IVec2) -> impl Iterator<Item = &Splat> {
        let chunk = self.chunks.get(&key_of(cell)).into_iter();
        (chunk.flat_map(|chunk| &chunk.splats)).filter(move |splat| splat.cell() == cell)
    }

    /// Whether `cell` has a splat, or its centre is washed.
    pub fn covers(&self, cell: IVec2) -> bool {
        self.wash(cell) >= 128 || self.splats(cell).next().is_some()
    }

    /// Adds a splat that lands now, on the map. In a cell that is full, the nearest splat grows to
    /// take it in.
    pub fn add_splat(&mut self, position: Vec3, radius: f32, pigment: u8) {
        let mut splat = Splat {
            position,
            radius,
            pigment,
            tick: self.tick,
        };
        let (cell, gap) = (splat.cell(), |other: &Splat| {
            other.position.distance(position)
        });
        let is_full = self.splats(cell).count() >= MAX_SPLATS_PER_CELL;
        let nearest = self
            .splats(cell)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .copied();
        let splats = &mut self.chunk_mut(cell).splats;
        if let Some(old) = nearest.filter(|_| is_full) {
            splats.retain(|other| *other != old);
            splat.position = (old.position + position) / 2.0;
            splat.radius = radius.max(old.radius) + gap(&old) / 2.0;
        }
        splat.radius = splat.radius.min(Splat::MAX_RADIUS);
        splats.push(splat);
    }

    /// Takes `amount` from the wash of `cell`, and shrinks its splats by as many 255ths of a cell.
    pub fn drain(&mut self, cell: IVec2, amount: u8) {
        self.set_wash(cell, self.wash(cell).saturating_sub(amount));
        if self.splats(cell).next().is_some() {
            self.chunk_mut(cell).splats.retain_mut(|splat| {
                splat.radius -= f32::from(if splat.cell() == cell { amount } else { 0 }) / 255.0;
                splat.radius > 0.1
            });
        }
    }

    /// Calls `visit` at least once with each cell whose wash or splats look different in `earlier`,
    /// in the chunks that touch the rectangle of cells from `first` to `last`.
    pub fn changes_since(
        &self,
        earlier: &Self,
        [first, last]: [IVec2; 2],
        mut visit: impl FnMut(IVec2),
    ) {
        let empty = Arc::default();
        let rows = key_of(first.with_x(0))..=key_of(last);
        let removed =
            (earlier.chunks.range(rows.clone())).filter(|(key, _)| !self.chunks.contains_key(key));
        let is_shared = Arc::ptr_eq(&self.chunks, &earlier.chunks);
        let removed =
            removed
                .map(|(key, _)| (key, &empty))
                .take(if is_shared { 0 } else { usize::MAX });
        for (&key, chunk) in self.chunks.range(rows).chain(removed) {
            let corner = IVec2::new((key & 0xffff) as i32, (key >> 16) as i32) * CHUNK;
            if corner.x + CHUNK <= first.x || corner.x > last.x {
                continue;
            }
            let was_wet =
                |splat: &&Splat| splat.tick + Splat::WET_TICKS > earlier.tick.min(self.tick);
            if self.tick != earlier.tick {
                chunk
                    .splats
                    .iter()
                    .rev()
                    .take_while(was_wet)
                    .map(Splat::cell)
                    .for_each(&mut visit);
            }
            let old = if is_shared {
                chunk
            } else {
                earlier.chunks.get(&key).unwrap_or(&empty)
            };
            if !Arc::ptr_eq(chunk, old) {
                chunk.differences(old, corner, &mut visit);
            }
        }
    }

    fn chunk_mut(&mut self, cell: IVec2) -> &mut Chunk {
        Arc::make_mut(
            Arc::make_mut(&mut self.chunks)
                .entry(key_of(cell))
                .or_default(),
        )
    }
}

impl Chunk {
    /// Calls `visit` with each cell that differs in `other`. `corner` is the first cell of both.
    fn differences(&self, other: &Self, corner: IVec2, visit: &mut impl FnMut(IVec2)) {
        let washes = self
            .washes
            .as_flattened()
            .iter()
            .zip(other.washes.as_flattened());
        for (index, _) in (0..).zip(washes).filter(|(_, (own, other))| own != other) {
            visit(corner + IVec2::new(index % CHUNK, index / CHUNK));
        }
        if self.splats != other.splats {
            for (one, another) in [(self, other), (other, self)] {
                let unmatched = one
                    .splats
                    .iter()
                    .filter(|splat| !another.splats.contains(splat));
                unmatched.map(Splat::cell).for_each(&mut *visit);
            }
        }
    }
}

/// Returns the number of the chunk that holds `cell`. Chunks are numbered in reading order.
fn key_of(cell: IVec2) -> u32 {
    let chunk = cell.div_euclid(IVec2::splat(CHUNK)).as_uvec2() & 0xffff;
    chunk.y << 16 | chunk.x
}
