//! The Maze's minimap, with a fan of rays that shows the field of view.

use glam::IVec2;

use super::state::State;
use super::view::{LOCK_COLOURS, View, VisionMode};
use crate::game::minimap::Minimap;
use crate::level::Cell;
use crate::scene::{Colour, Pose, SpriteScene, TextMinimap, colour};

/// The width and height of the area shown.
const SIDE_CELLS: f64 = 21.0;
const RAY_COUNT: u32 = 28;
/// The step of the ray march, in cells. It is less than one texel of the minimap.
const RAY_STEP: f64 = 0.2;
/// The colour of a floor that is more than a step above the player's.
const HIGHER_FLOOR: Colour = colour::rgb(0x55443c);
/// The colour of a floor that is more than a step below the player's.
const LOWER_FLOOR: Colour = colour::rgb(0x1f3a66);

/// The part of the map that is shown now.
pub fn around_player(state: &State) -> Minimap {
    Minimap {
        side_cells: SIDE_CELLS,
        eye: state.walker.pose.present,
    }
}

/// Draws the map on the first of `layers`, and the player on the second. `fov` is in degrees.
/// Returns the same map for the terminal.
pub fn draw(
    scene: &mut SpriteScene,
    layers: [u8; 2],
    state: &State,
    view: &View,
    fov: f64,
) -> TextMinimap {
    let minimap = around_player(state);
    let ray_colour = match view.vision {
        VisionMode::Night => colour::LEAF,
        _ => colour::WHITE,
    };
    let mut writer = scene.on(layers[0]);
    let text_minimap =
        minimap.draw_cells(&mut writer, colour::CREAM, |cell| colour_of(state, cell));
    for ray in 0..RAY_COUNT {
        let heading = minimap.eye.heading + fov * (f64::from(ray) / f64::from(RAY_COUNT - 1) - 0.5);
        let ray = Pose {
            heading,
            ..minimap.eye
        };
        minimap.draw_ray(
            &mut writer,
            heading,
            ray_length(state, ray),
            colour::faded(ray_colour, 0.3),
        );
    }
    minimap.draw_player(&mut scene.on(layers[1]), colour::LEMON);
    text_minimap
}

/// A cell's colour on the minimap, or `None` to leave it empty. A secret door looks like a wall
/// until it is found.
fn colour_of(state: &State, cell: IVec2) -> Option<Colour> {
    match state.map.grid.get(cell)? {
        Cell::Floor => floor_colour(state, cell),
        Cell::SolidProp => Some(colour::PLUM),
        Cell::Grate(..) => Some(colour::MIST),
        Cell::Secret(_) if state.secrets.is_found(cell) => Some(colour::LEMON),
        Cell::Wall(_) | Cell::Secret(_) => Some(colour::SLATE),
        door @ Cell::Door(..) => {
            let lock = state.level.lock_of(door);
            Some(lock.map_or(colour::CREAM, |lock| LOCK_COLOURS[lock as usize]))
        }
    }
}

/// The colour of a floor cell: none on the player's level, and a wall's if it is too low to enter.
fn floor_colour(state: &State, cell: IVec2) -> Option<Colour> {
    let (map, clearance) = (&state.map, state.clearance());
    let area = map.area_at(cell);
    let rise = area.floor_height - map.area_at(state.walker.pose.present.cell()).floor_height;
    if !clearance.fits(area.floor_height, area) {
        Some(colour::SLATE)
    } else if !clearance.is_step(rise) {
        Some(HIGHER_FLOOR)
    } else {
        (!clearance.is_step(-rise)).then_some(LOWER_FLOOR)
    }
}

/// The distance in cells from `ray`'s origin to the first wall, closed door, step or lintel at the
/// height of the eye, or else to the minimap's edge.
fn ray_length(state: &State, ray: Pose) -> f64 {
    let (map, direction) = (&state.map, ray.forward());
    let eye_height = ray.elevation as f32 + map.eye_height;
    let to_edge = SIDE_CELLS / 2.0 / direction.abs().max_element();
    let mut depths = (1..(to_edge / RAY_STEP) as u32).map(|step| f64::from(step) * RAY_STEP);
    let hit = depths.find(|&depth| {
        let cell = (ray.position + direction * depth).floor().as_ivec2();
        let area = map.area_at(cell);
        let solid_height = match map.grid.get(cell) {
            Some(Cell::Wall(_)) => area.top_height,
            Some(Cell::Door(..) | Cell::Secret(_)) if !state.doors.is_open(cell) => area.leaf_top(),
            Some(_) => area.floor_height,
            None => f32::INFINITY,
        };
        eye_height <= solid_height || (area.ceiling_height..=area.top_height).contains(&eye_height)
    });
    hit.unwrap_or(to_edge)
}
