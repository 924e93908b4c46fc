//! Wayout's minimap: the walls, the player's trail, the hazards, the hourglasses and the exit.

use glam::IVec2;

use super::state::State;
use super::view::View;
use crate::game::minimap::Minimap;
use crate::level::Cell;
use crate::scene::{Colour, SpriteScene, TextMinimap, colour};

/// The minimap covers the view distance, but its side stays within this range, in cells.
const SIDE_RANGE: [f64; 2] = [5.0, 19.0];
const WALL: Colour = colour::rgb(0x3c7fc4);
const TRAIL: Colour = colour::rgb(0x2c5a48);
/// In format 2: floor that the player has not been on, a ledge too high to step onto, and water.
const FLOOR: Colour = colour::rgb(0x45405c);
const LEDGE: Colour = colour::rgb(0x8a7a68);
const WATER: Colour = colour::rgb(0x1a7c88);

/// The part of the map that is shown now.
pub fn around_player(state: &State) -> Minimap {
    let ([min_side, max_side], measures) = (SIDE_RANGE, state.course.measures);
    let sight = measures.in_cells(measures.sight_cm).floor();
    Minimap {
        side_cells: (2.0 * sight - 1.0).clamp(min_side, max_side),
        eye: state.walker.pose.present,
    }
}

/// Draws the cells on `layer` and the markers on the layer above. Returns the same map for the
/// terminal.
pub fn draw(scene: &mut SpriteScene, layer: u8, state: &State, view: &View) -> TextMinimap {
    let course = &state.course;
    let minimap = around_player(state);
    let is_known = |cell| !course.rules.hides_map || view.explored.contains(cell);
    let burning = Vec::from_iter(
        state
            .fire
            .flames(&state.tuning.fire)
            .map(|it| it.position.as_ivec2()),
    );
    let water_level = state.water_level();
    let colour_of = |cell: IVec2| match cell {
        _ if !is_known(cell) => None,
        _ if burning.contains(&cell) => Some(colour::CORAL),
        _ => cell_colour(state, view, water_level, cell),
    };
    let text_minimap = minimap.draw_cells(&mut scene.on(layer), colour::LEMON, colour_of);
    let mut writer = scene.on(layer + 1);
    let exit = is_known(course.exit).then(|| course.exit.as_dvec2() + 0.5);
    if let Some(exit) = exit {
        minimap.draw_marker(&mut writer, exit, 4.0, colour::LEMON);
    }
    minimap.draw_player(&mut writer, colour::WHITE);
    TextMinimap {
        markers: Vec::from_iter(exit.map(|exit| (exit, colour::LEMON))),
        ..text_minimap
    }
}

/// The colour of a known cell, or `None` for the background.
fn cell_colour(
    state: &State,
    view: &View,
    water_level: Option<f32>,
    cell: IVec2,
) -> Option<Colour> {
    let course = &state.course;
    let is_trail = || view.trail.contains(&cell.to_array());
    let Some(terrain) = &course.terrain else {
        return match course.walls.get(cell) {
            None => Some(colour::PLUM),
            Some(true) => Some(WALL),
            Some(false) => is_trail().then_some(TRAIL),
        };
    };
    let floor_height = course.floor_height(cell);
    let rise = floor_height - state.walker.footing.height as f32;
    Some(match terrain.map.grid.get(cell) {
        None => colour::PLUM,
        Some(Cell::Wall(_)) => WALL,
        Some(Cell::Grate(..) | Cell::SolidProp) => colour::MIST,
        _ if course
            .bonus_at(cell)
            .is_some_and(|it| !state.taken.contains(&it)) =>
        {
            colour::AMBER
        }
        _ if is_trail() => TRAIL,
        _ if water_level.is_some_and(|level| level > floor_height) => WATER,
        _ if !state.tuning.body.clearance.is_step(rise) => LEDGE,
        _ => FLOOR,
    })
}
