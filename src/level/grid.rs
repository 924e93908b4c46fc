//! A rectangle of cells, addressed by column and row from the top left.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use glam::IVec2;

/// From a cell to its four neighbours.
pub const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

/// In place of a number of steps, where there is no way.
pub const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq)]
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

    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The cell at `at`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, at: IVec2) -> Option<T> {
        self.offset(at).map(|offset| self.cells[offset])
    }

    pub fn is_at_the_edge(&self, at: IVec2) -> bool {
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

    /// How many steps each cell is from the nearest of `firsts`, by cells that `is_open` accepts.
    pub fn steps_from(
        &self,
        firsts: impl IntoIterator<Item = IVec2>,
        is_open: impl Fn(IVec2, T) -> bool,
    ) -> Grid<u32> {
        let mut steps = Grid::filled(self.size, UNREACHED);
        let mut frontier = VecDeque::from_iter(firsts);
        frontier.iter().for_each(|&first| steps[first] = 0);
        while let Some(cell) = frontier.pop_front() {
            for next in SIDES.map(|side| cell + side) {
                if steps.get(next) == Some(UNREACHED) && is_open(next, self[next]) {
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
