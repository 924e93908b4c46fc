//! Gives a generated maze its heights. The floor rises with the distance from the start if the maze
//! floods, and falls otherwise, so that steps tell the player which way leads on. Some walls between
//! terraces are opened as one-way drops.

use glam::IVec2;

use crate::game::Random;
use crate::level::wayout::{Course, Terrain};
use crate::level::{Cell, Grid, UNREACHED};

/// The height of one terrace above the next, in cells.
const STEP_HEIGHT: f32 = 0.25;
/// The height of a ceiling above its floor, in cells.
const ROOM_HEIGHT: f32 = 1.5;
/// A terrace is at least this many steps long, and a maze has at most this many.
const MIN_LENGTH: u32 = 6;
const MAX_TERRACES: u32 = 9;
/// The numbers of terraces that a drop may go down. One could be walked back up, and more would
/// leave no headroom.
const DROP_TERRACES: [u8; 2] = [2, 3];
/// The fraction of the walls that could be a drop which become one.
const DROP_FRACTION: f32 = 0.2;

/// Returns the terrain for a course that is still flat. Every cell stays reachable from every other.
pub fn build(course: &Course, random: &mut Random) -> Terrain {
    let steps = course.steps_from_start();
    let reached = steps.cells().iter().filter(|&&steps| steps != UNREACHED);
    let farthest = *reached.max().expect("the start is reached");
    let length = (farthest / MAX_TERRACES + 1).max(MIN_LENGTH);
    let highest = farthest / length;
    // Area 0 is that of the walls, and area 1 the lowest terrace.
    let mut areas = Grid::from_fn(steps.size(), |at| match steps[at] {
        UNREACHED => 0,
        steps if course.rules.hazards.flood => 1 + (steps / length) as u8,
        steps => 1 + (highest - steps / length) as u8,
    });
    let mut cells = course.wall_cells();
    for at in cells.positions().filter(|&at| course.walls[at]) {
        let area = |cell| areas.get(cell).unwrap_or(0);
        let drop = IVec2::AXES.into_iter().find_map(|axis| {
            let [one, other] = [at - axis, at + axis].map(area);
            let is_thin_wall = !course.is_solid(at - axis)
                && !course.is_solid(at + axis)
                && [axis.perp(), -axis.perp()]
                    .iter()
                    .all(|side| area(at + side) == 0);
            (is_thin_wall && DROP_TERRACES.contains(&one.abs_diff(other))).then_some(one.max(other))
        });
        if let Some(upper) = drop.filter(|_| random.next_f32() < DROP_FRACTION) {
            (cells[at], areas[at]) = (Cell::Floor, upper);
        }
    }
    let floors = (0..=highest).map(|terrace| terrace as f32 * STEP_HEIGHT);
    let terraces = floors.map(|floor| [floor, floor + ROOM_HEIGHT]);
    Terrain::roofed(
        cells,
        &Vec::from_iter([[0.0, 1.0]].into_iter().chain(terraces)),
        areas,
    )
}
