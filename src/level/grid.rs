//! [`Grid`]: the 2D array that levels store their cells in, with a breadth-first distance search.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use glam::IVec2;
use serde::{Deserialize, Serialize};

/// Offsets to a cell's four neighbours: up, right, down and left.
pub const NEIGHBOUR_OFFSETS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

/// The distance that [`Grid::steps_from`] gives a cell that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// A rectangle of cells, indexed by column and row from the top left. Indexing outside it panics.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid<T> {
    size: IVec2,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: IVec2, cell: T) -> Self {
        let cells = vec![cell; size.element_product() as usize];
        Self { size, cells }
    }

    pub fn from_fn(size: IVec2, cell: impl FnMut(IVec2) -> T) -> Self {
        let cells = positions(size).map(cell).collect();
        Self { size, cells }
    }

    /// Returns the numbers of columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The cell at `at`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, at: IVec2) -> Option<T> {
        self.offset(at).map(|offset| self.cells[offset])
    }

    pub fn is_on_edge(&self, at: IVec2) -> bool {
        at.min_element() == 0 || (at + 1).cmpeq(self.size).any()
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = IVec2> + use<T> {
        positions(self.size)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Like [`Self::cells`], for writing.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Returns each cell's distance in four-way steps from the nearest of `starts`, or
    /// [`UNREACHED`]. A path only enters cells that `is_open` accepts.
    pub fn steps_from(
        &self,
        starts: impl IntoIterator<Item = IVec2>,
        is_open: impl Fn(IVec2, T) -> bool,
    ) -> Grid<u32> {
        self.steps_to(starts, |from, _| is_open(from, self[from]))
    }

    /// Returns each cell's distance in four-way steps to the nearest of `goals`, or [`UNREACHED`].
    /// `can_step` says whether a path may go from one cell to the next, which may hold one way only.
    pub fn steps_to(
        &self,
        goals: impl IntoIterator<Item = IVec2>,
        can_step: impl Fn(IVec2, IVec2) -> bool,
    ) -> Grid<u32> {
        let mut steps = Grid::filled(self.size, UNREACHED);
        let mut frontier = VecDeque::from_iter(goals);
        for &first in &frontier {
            steps[first] = 0;
        }
        while let Some(cell) = frontier.pop_front() {
            for next in NEIGHBOUR_OFFSETS.map(|side| cell + side) {
                if steps.get(next) == Some(UNREACHED) && can_step(next, cell) {
                    steps[next] = steps[cell] + 1;
                    frontier.push_back(next);
                }
            }
        }
        steps
    }
}

impl<T> Grid<T> {
    #[inline]
    fn offset(&self, at: IVec2) -> Option<usize> {
        let inside = at.as_uvec2().cmplt(self.size.as_uvec2()).all();
        inside.then(|| (at.y * self.size.x + at.x) as usize)
    }
}

fn positions(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    fn index(&self, at: IVec2) -> &T {
        &self.cells[self.offset(at).expect("a position inside the grid")]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    fn index_mut(&mut self, at: IVec2) -> &mut T {
        let offset = self.offset(at).expect("a position inside the grid");
        &mut self.cells[offset]
    }
}
