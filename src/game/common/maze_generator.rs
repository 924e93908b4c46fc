//! Carves seeded mazes.

use glam::IVec2;

use super::Random;
use crate::level::{Grid, SIDES};

/// Of the dead ends, the share that is knocked through, so that a wrong turn is not always a walk
/// back.
const OPENED: f32 = 0.25;
/// There is a hall for each so many cells, as a landmark.
const CELLS_A_HALL: i32 = 160;

/// The walls of a closed maze whose every floor cell can be reached. Each side of `size` is 5 or
/// more. The way south from (1, 1) is always open.
pub fn carve(size: IVec2, random: &mut Random) -> Grid<bool> {
    let mut walls = corridors(size, OPENED, random);
    for _ in 0..size.element_product() / CELLS_A_HALL {
        let corners = ((size - 3) / 2).to_array();
        let [x, y] = corners.map(|count| 1 + 2 * (random.word() % count as u64) as i32);
        for at in Grid::filled(IVec2::splat(3), ()).positions() {
            walls[IVec2::new(x, y) + at] = false;
        }
    }
    walls
}

/// The same with no halls, and with the share `opened` of the dead ends knocked through. At 0 there
/// is just one way from any cell to any other.
pub fn corridors(size: IVec2, opened: f32, random: &mut Random) -> Grid<bool> {
    let mut walls = Grid::filled(size, true);
    let is_inside = |room: IVec2| room.min_element() > 0 && room.cmplt(size - 1).all();
    // Rooms are at odd places, and the cells between them are walls or gaps.
    let mut path = vec![IVec2::ONE];
    let mut has_advanced = false;
    walls[IVec2::ONE] = false;
    while let Some(&room) = path.last() {
        let sides_where = |is_fit: &dyn Fn(IVec2) -> bool| {
            let sides = SIDES.into_iter();
            Vec::from_iter(sides.filter(|&side| is_inside(room + 2 * side) && is_fit(side)))
        };
        let onward = match walls[IVec2::new(1, 2)] {
            true => Some(IVec2::Y),
            false => random.pick(&sides_where(&|side| walls[room + 2 * side])),
        };
        let is_dead_end =
            std::mem::replace(&mut has_advanced, onward.is_some()) && onward.is_none();
        if let Some(side) = onward {
            (walls[room + side], walls[room + 2 * side]) = (false, false);
            path.push(room + 2 * side);
            continue;
        }
        if is_dead_end
            && random.unit() < opened
            && let Some(side) = random.pick(&sides_where(&|side| walls[room + side]))
        {
            walls[room + side] = false;
        }
        path.pop();
    }
    walls
}
