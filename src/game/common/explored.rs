//! [`Explored`]: the cells of a first-person map that the player has seen, for maps that fill in as
//! the player goes. It is cosmetic: the rules never read it.

use std::collections::BTreeMap;

use glam::{DVec2, IVec2};
use serde::{Deserialize, Serialize};

use crate::level::{Cell, Map};
use crate::scene::Pose;

/// The side of a chunk, in cells. A chunk's cells are the bits of one `u64`.
const CHUNK_SIDE: i32 = 8;
/// The angle of the fan of rays, in degrees. It is a little wider than the default view.
const FAN_DEGREES: f64 = 100.0;
/// The farthest that the player sees, in cells. It bounds the cost of [`Explored::look`].
const MAX_RANGE: f64 = 32.0;
/// A ray ends once all that it could still reach is steeper than this, in cells up per cell along.
const MAX_SLOPE: f64 = 1.0;

/// A sparse set of cells. Its size and cost depend on what was seen, and not on the map's size.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Chunk>", into = "Vec<Chunk>")]
pub struct Explored {
    /// For each chunk's column and row, its cells in reading order from the lowest bit.
    chunks: BTreeMap<[i32; 2], u64>,
    bounds: Option<[IVec2; 2]>,
}

/// A chunk as a snapshot stores it: its column, its row and its bits.
type Chunk = (i32, i32, u64);

impl Explored {
    /// Ticks between two calls of [`Self::look`] that leave no gaps at any speed of play.
    pub const LOOK_TICKS: u64 = 6;

    /// Whether `cell` has been seen.
    pub fn contains(&self, cell: IVec2) -> bool {
        let (chunk, bit) = locate(cell);
        self.chunks.get(&chunk).is_some_and(|bits| bits & bit != 0)
    }

    /// The least and the greatest column and row that were seen. `None` if nothing was.
    pub fn bounds(&self) -> Option<[IVec2; 2]> {
        self.bounds
    }

    /// Every cell that was seen, chunk by chunk.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> {
        (self.chunks.iter()).flat_map(|(&chunk, &bits)| cells_of(chunk.into(), bits))
    }

    /// Adds what `eye` sees of `map` within `range` cells, or 32 at most. Sight passes grates, and
    /// goes over low walls and ledges. `is_shut` says whether the door or secret door in a cell
    /// blocks it.
    pub fn look(&mut self, map: &Map, eye: Pose, range: f64, is_shut: impl Fn(IVec2) -> bool) {
        let range = range.clamp(1.0, MAX_RANGE);
        self.reveal(map, eye.cell());
        // Neighbouring rays end less than a cell apart.
        let gaps = (1.5 * range * FAN_DEGREES.to_radians()).ceil();
        for ray in 0..=gaps as u32 {
            let heading = eye.heading + FAN_DEGREES * (f64::from(ray) / gaps - 0.5);
            self.cast(map, Pose { heading, ..eye }, range, &is_shut);
        }
    }

    /// Follows one ray along the heading of `eye`. Floors and ceilings narrow the range of slopes
    /// that is still open, and a cell is seen if its top rises into that range.
    fn cast(&mut self, map: &Map, eye: Pose, range: f64, is_shut: impl Fn(IVec2) -> bool) {
        let direction = eye.forward();
        let eye_height = eye.elevation + f64::from(map.eye_height);
        let step = direction.signum();
        let spacing = direction.abs().max(DVec2::splat(1e-9)).recip();
        let mut cell = eye.cell();
        // The distance along the ray to the next cell border on each axis.
        let mut borders = (cell.as_dvec2() + step.max(DVec2::ZERO) - eye.position).abs() * spacing;
        let (mut lowest, mut highest) = (f64::NEG_INFINITY, MAX_SLOPE);
        let mut near = 0.0_f64;
        while near < range && lowest < highest {
            let Some(contents) = map.grid.get(cell) else {
                return;
            };
            let area = map.area_at(cell);
            let far = borders.min_element();
            let slopes = |height: f32| {
                DVec2::splat(f64::from(height) - eye_height)
                    / DVec2::new(near, far).max(DVec2::splat(1e-6))
            };
            let top = match contents {
                Cell::Wall(_) => area.top_height,
                Cell::Secret(_) if is_shut(cell) => area.top_height,
                Cell::Door(..) if is_shut(cell) => area.leaf_top(),
                _ => area.floor_height,
            };
            let slope = slopes(top).max_element();
            if slope >= lowest {
                self.reveal(map, cell);
                lowest = slope;
            }
            highest = highest.min(slopes(area.ceiling_height).min_element());
            let axis = usize::from(borders.y < borders.x);
            cell[axis] += step[axis] as i32;
            borders[axis] += spacing[axis];
            near = far;
        }
    }

    /// Adds `cell`, and the walls round it unless it is one. Rays graze a corridor's far walls too
    /// rarely to outline it.
    fn reveal(&mut self, map: &Map, cell: IVec2) {
        let is_wall = |at| map.grid.get(at).is_some_and(Cell::is_wall);
        if self.insert(cell) && !is_wall(cell) {
            let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| cell + IVec2::new(x, y)));
            for wall in around.filter(|&at| is_wall(at)) {
                self.insert(wall);
            }
        }
    }

    /// Adds `cell`. Returns whether it is new.
    fn insert(&mut self, cell: IVec2) -> bool {
        let (chunk, bit) = locate(cell);
        let bits = self.chunks.entry(chunk).or_default();
        if *bits & bit != 0 {
            return false;
        }
        *bits |= bit;
        let [min, max] = self.bounds.unwrap_or([cell; 2]);
        self.bounds = Some([min.min(cell), max.max(cell)]);
        true
    }
}

/// Returns the chunk that holds `cell`, and the mask of the cell's bit.
fn locate(cell: IVec2) -> ([i32; 2], u64) {
    let side = IVec2::splat(CHUNK_SIDE);
    let inside = cell.rem_euclid(side);
    let bit = 1 << (inside.y * CHUNK_SIDE + inside.x);
    (cell.div_euclid(side).into(), bit)
}

/// Returns the cells of `chunk` whose bits are set.
fn cells_of(chunk: IVec2, bits: u64) -> impl Iterator<Item = IVec2> {
    let corner = chunk.wrapping_mul(IVec2::splat(CHUNK_SIDE));
    let indices = (0..CHUNK_SIDE * CHUNK_SIDE).filter(move |index| bits >> index & 1 == 1);
    indices.map(move |index| corner + IVec2::new(index % CHUNK_SIDE, index / CHUNK_SIDE))
}

impl From<Vec<Chunk>> for Explored {
    fn from(chunks: Vec<Chunk>) -> Self {
        let mut explored = Self::default();
        for (x, y, bits) in chunks {
            for cell in cells_of(IVec2::new(x, y), bits) {
                explored.insert(cell);
            }
        }
        explored
    }
}

impl From<Explored> for Vec<Chunk> {
    fn from(explored: Explored) -> Self {
        let chunks = explored.chunks.into_iter();
        chunks.map(|([x, y], bits)| (x, y, bits)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Assets;
    use crate::level::read_cub;

    /// Looks east along `row`, a corridor whose cells are in the areas that `areas` names.
    fn look_along(row: &str, areas: &str, is_shut: bool) -> Explored {
        let wall = "1".repeat(row.len());
        let text = format!(
            "format 2\ntheme keep\ngrate x @castle/fence\narea l walls=0.1\narea p floor=-2\n\
             area u floor=0.75\narea t walls=4\n{wall}\n{row}\n{wall}\nareas\n.\n{areas}"
        );
        let level = read_cub(text.as_bytes(), &Assets::stock()).level.unwrap();
        let mut explored = Explored::default();
        let eye = Pose::in_cell(level.start, level.heading);
        explored.look(&level.map, eye, 8.0, |_| is_shut);
        explored
    }

    /// The cells of that corridor, with `+` for each that is seen.
    fn seen(row: &str, areas: &str, is_shut: bool) -> String {
        let explored = look_along(row, areas, is_shut);
        let is_seen = |x| explored.contains(IVec2::new(x as i32, 1));
        String::from_iter((0..row.len()).map(|x| if is_seen(x) { '+' } else { '-' }))
    }

    #[test]
    fn walls_and_shut_doors_hide_what_is_behind_them_and_grates_do_not() {
        assert_eq!(seen("1E010001", ".", true), "++++----");
        assert_eq!(seen("1E0D0001", ".", true), "++++----");
        assert_eq!(seen("1E0D0001", ".", false), "++++++++");
        assert_eq!(seen("1E0x0001", ".", true), "++++++++");
    }

    #[test]
    fn sight_goes_over_a_low_wall_but_not_into_a_pit_or_behind_a_ledge() {
        assert_eq!(seen("1E010001", "...l", true), "++++++++");
        assert_eq!(seen("1E000001", "....p", true), "++++-+++");
        assert_eq!(seen("1E000001", "...u...t", true), "++++---+");
    }

    #[test]
    fn nothing_is_seen_behind_the_player_or_out_of_range() {
        assert_eq!(seen("100E000000000001", ".", true), "---+++++++++----");
    }

    #[test]
    fn a_snapshot_keeps_the_cells_and_their_bounds() {
        let explored = look_along("10000000E001", ".", true);
        assert_eq!(
            explored.bounds(),
            Some([IVec2::new(7, 0), IVec2::new(11, 2)])
        );
        assert_eq!(explored.cells().count(), 14);
        let json = serde_json::to_string(&explored).unwrap();
        assert_eq!(serde_json::from_str::<Explored>(&json).unwrap(), explored);
    }
}
