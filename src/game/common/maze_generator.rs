//! Seeded maze generation by depth-first backtracking, for the Maze and Wayout.

use glam::IVec2;

use super::Random;
use crate::level::{Grid, NEIGHBOUR_OFFSETS};

/// The fraction of dead ends that are opened into loops, so that a wrong turn does not always mean
/// walking back.
const OPENED_DEAD_ENDS: f32 = 0.25;
/// One 3x3 hall is cleared per this many cells, as a landmark.
const CELLS_PER_HALL: i32 = 160;

/// Generates a closed maze with loops and halls, in which every floor cell can be reached. In the
/// result, `true` is a wall. Each side of `size` must be 5 or more. The cell south of (1, 1) is
/// always open.
pub fn with_halls(size: IVec2, random: &mut Random) -> Grid<bool> {
    let mut walls = corridors(size, OPENED_DEAD_ENDS, random);
    for _ in 0..size.element_product() / CELLS_PER_HALL {
        let corners = ((size - 3) / 2).to_array();
        let [x, y] = corners.map(|count| 1 + 2 * (random.next_u64() % count as u64) as i32);
        for at in Grid::filled(IVec2::splat(3), ()).positions() {
            walls[IVec2::new(x, y) + at] = false;
        }
    }
    walls
}

/// Like [`with_halls`], but with no halls, and with `opened_fraction` of the dead ends opened into
/// loops. At 0 it is a perfect maze: there is just one path between any two cells.
pub fn corridors(size: IVec2, opened_fraction: f32, random: &mut Random) -> Grid<bool> {
    let mut walls = Grid::filled(size, true);
    let is_inside = |room: IVec2| room.min_element() > 0 && room.cmplt(size - 1).all();
    // Rooms are the cells at odd coordinates. The cells between them are walls or passages.
    let mut stack = vec![IVec2::ONE];
    let mut has_advanced = false;
    walls[IVec2::ONE] = false;
    while let Some(&room) = stack.last() {
        let sides_where = |accepts: &dyn Fn(IVec2) -> bool| {
            let sides = NEIGHBOUR_OFFSETS.into_iter();
            Vec::from_iter(sides.filter(|&side| is_inside(room + 2 * side) && accepts(side)))
        };
        // The first move is always south.
        let next_side = if walls[IVec2::new(1, 2)] {
            Some(IVec2::Y)
        } else {
            random.pick(&sides_where(&|side| walls[room + 2 * side]))
        };
        // A room that is reached by backtracking is not a dead end.
        let is_dead_end = has_advanced && next_side.is_none();
        has_advanced = next_side.is_some();
        if let Some(side) = next_side {
            walls[room + side] = false;
            walls[room + 2 * side] = false;
            stack.push(room + 2 * side);
            continue;
        }
        if is_dead_end
            && random.next_f32() < opened_fraction
            && let Some(side) = random.pick(&sides_where(&|side| walls[room + side]))
        {
            walls[room + side] = false;
        }
        stack.pop();
    }
    walls
}
