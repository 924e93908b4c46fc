//! What the Maze's bot does with its brush: it wakes bridges and lifts on its way, lights the lamps and
//! starts the fountains that it passes, and fights the creatures that come near.

use glam::{DVec2, DVec3, IVec2};

use super::painting::{Painting, Phase, cell_of, centre_of, lamps_around};
use super::state::State;
use crate::game::{Input, bot_steering};
use crate::level::{Cell, Item, PropRole, THRONE_REACH};

/// The bot throws at what is within this many cells, and this many cells above or below its feet.
const THROW_REACH: f64 = 3.6;
const THROW_HEIGHT: f64 = 0.3;
/// It keeps this many throws for bridges, lifts and creatures.
const RESERVE: u32 = 8;
/// It throws once the target is within this many cells of its line of sight.
const AIM_TOLERANCE: f64 = 0.2;

/// Returns the input that turns to `target` and throws at it.
pub fn throw_at(state: &State, target: DVec2) -> Input {
    let pose = state.walker.pose.present;
    let offset = pose.in_view_space(target - pose.position);
    let is_aimed = offset.y > 0.0 && offset.x.abs() < AIM_TOLERANCE;
    Input {
        fire: is_aimed,
        ..bot_steering::head_for(target, pose, 0.0)
    }
}

/// Returns what the bot should throw at before it walks on.
pub fn target(state: &State, painting: &Painting) -> Option<DVec2> {
    let (feet, terrain) = (state.feet(), state.terrain());
    let is_in_reach = |foot: &DVec3| {
        let [from, to] = [feet, *foot].map(|point| point + DVec3::Z * 0.3);
        let cell_at = |tenths: u32| cell_of(from.lerp(to, f64::from(tenths) / 10.0).truncate());
        let is_prop_between = |cell| {
            cell != cell_at(0)
                && cell != cell_at(10)
                && state.map.grid.get(cell) == Some(Cell::SolidProp)
        };
        feet.distance(*foot) < THROW_REACH
            && (foot.z - feet.z).abs() < THROW_HEIGHT
            && terrain.is_clear(from, to)
            && !(1..10).map(cell_at).any(is_prop_between)
    };
    let creatures = (painting.creatures.iter())
        .filter(|one| {
            one.phase != Phase::Beaten && one.is_open_to((one.position - feet).truncate())
        })
        .map(|one| one.position);
    let props = state
        .level
        .props_around(state.walker.pose.present.cell(), THROW_REACH as i32)
        .filter(|(_, prop)| {
            let role = prop.role.filter(|&role| role != PropRole::Plant);
            role.is_some_and(|role| painting.is_asleep(role, prop.cell))
        });
    let has_spare = painting.brush.paint > RESERVE;
    let props = props
        .filter(|_| has_spare)
        .map(|(_, prop)| terrain.above(centre_of(prop.cell), 0.0));
    let has_paint = painting.brush.paint > 0 && painting.blobs.iter().all(|blob| blob.is_droplet);
    creatures
        .chain(props)
        .find(is_in_reach)
        .filter(|_| has_paint)
        .map(DVec3::truncate)
}

/// Returns the cell that the bot must go to before it can take the crystal: a well if the king is
/// fighting and its pot is low, the king if he is dazzled, or else one of his unlit lamps.
pub fn errand(state: &State, painting: &Painting) -> Option<IVec2> {
    let here = state.walker.pose.present.cell();
    let king = painting.king(here)?;
    let is_near = |cell: IVec2| (cell - here).abs().max_element() <= 2 * THRONE_REACH;
    if state.fighting_king().is_none()
        && !state
            .level
            .cells_of(Item::Goal)
            .any(|goal| goal.distance_squared(here) <= 2)
    {
        return None;
    }
    let props = state.level.props_around(king.home, 2 * THRONE_REACH);
    let wells = props
        .filter(|(_, prop)| prop.role == Some(PropRole::Well) && is_near(prop.cell))
        .map(|(_, prop)| prop.cell);
    let unlit = lamps_around(&state.level, king.home, THRONE_REACH)
        .filter(|&lamp| painting.is_asleep(PropRole::Lamp, lamp));
    let nearest = |cell: &IVec2| cell.distance_squared(here);
    (wells
        .min_by_key(nearest)
        .filter(|_| painting.brush.paint <= RESERVE || state.is_ghost()))
    .or(unlit
        .min_by_key(nearest)
        .filter(|_| king.phase != Phase::Stunned))
    .or(Some(king.cell()))
}
