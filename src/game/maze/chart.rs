//! The Maze's minimap, with the fan of the view's rays.

use glam::IVec2;

use super::play::Play;
use super::show::{LOCK_COLOURS, Show, Sight};
use crate::game::minimap::Minimap;
use crate::level::Cell;
use crate::scene::{Chart, Colour, Pose, Stage, colour};

/// Cells along a side.
const SIDE: f64 = 21.0;
const RAYS: u32 = 28;
/// A ray is followed in steps of so many cells, which is less than a texel of the map.
const RAY_STEP: f64 = 0.2;

/// The map goes on the first of `layers`, and the player on the second.
pub fn draw(stage: &mut Stage, layers: [u8; 2], play: &Play, show: &Show, fov: f64) -> Chart {
    let map = Minimap {
        side: SIDE,
        eye: play.walker.pose.present,
    };
    let light = match show.sight {
        Sight::Night => colour::LEAF,
        _ => colour::WHITE,
    };
    let mut brush = stage.on(layers[0]);
    let chart = map.cells(&mut brush, colour::CREAM, |cell| colour_of(play, cell));
    for ray in 0..RAYS {
        let heading = map.eye.heading + fov * (f64::from(ray) / f64::from(RAYS - 1) - 0.5);
        let ray = Pose { heading, ..map.eye };
        map.ray(
            &mut brush,
            heading,
            reach(play, ray),
            colour::faded(light, 0.3),
        );
    }
    map.player(&mut stage.on(layers[1]), colour::LEMON);
    chart
}

fn colour_of(play: &Play, cell: IVec2) -> Option<Colour> {
    match play.level.scenery.grid.get(cell)? {
        Cell::Floor => None,
        Cell::Post => Some(colour::PLUM),
        Cell::Secret(_) if play.secrets.is_found(cell) => Some(colour::LEMON),
        Cell::Wall(_) | Cell::Secret(_) => Some(colour::SLATE),
        door @ Cell::Door(..) => {
            let lock = play.level.lock_of(door);
            Some(lock.map_or(colour::CREAM, |lock| LOCK_COLOURS[lock as usize]))
        }
    }
}

/// How many cells a ray goes, up to the map's edge.
fn reach(play: &Play, ray: Pose) -> f64 {
    let way = ray.forward();
    let to_edge = SIDE / 2.0 / way.abs().max_element();
    let mut depths = (1..(to_edge / RAY_STEP) as u32).map(|step| f64::from(step) * RAY_STEP);
    let stop = depths.find(|&depth| {
        let cell = (ray.position + way * depth).floor().as_ivec2();
        match play.level.scenery.grid.get(cell) {
            Some(Cell::Floor | Cell::Post) => false,
            Some(Cell::Door(..) | Cell::Secret(_)) => !play.doors.is_moving(cell),
            Some(Cell::Wall(_)) | None => true,
        }
    });
    stop.unwrap_or(to_edge)
}
