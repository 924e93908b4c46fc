//! The Maze's bot, for the title screen, previews and recorded wins. It fetches the keys and then
//! the crystal, or wanders in a level that has no crystal.

use glam::IVec2;

use super::bot_painting;
use super::state::State;
use crate::game::{Input, bot_steering};
use crate::level::{Cell, Grid, Item, Lock, Reachability, Stops, UNREACHED};
use crate::scene::Pose;

/// The directions in which the wandering bot probes for walls, in degrees from straight ahead. The
/// extra one on the right breaks the tie when it meets a wall head-on.
const PROBE_ANGLES: [f64; 8] = [-60.0, -35.0, -12.0, 0.0, 12.0, 35.0, 60.0, 85.0];
/// How far a probe reaches, in cells.
const PROBE_LENGTH: f64 = 4.0;
/// The distance between a probe's samples, in cells.
const PROBE_STEP: f64 = 0.1;
/// The wandering speed, as a fraction of the walking speed.
const WANDER_SPEED: f64 = 0.3;
/// The wandering turn rate, as a fraction of the turning speed.
const WANDER_TURN: f64 = 0.3;
/// Where there are heights, the bot walks only within this many degrees of its way, so that it does
/// not swing out over an edge.
const CAREFUL_STOP_ERROR: f64 = 20.0;
/// The bot waits for a bridge or lift within this many cells of the centre of its cell.
const WAITING_RADIUS: f64 = 0.4;
/// How far beside a solid prop the bot aims, in cells.
const PROP_BERTH: f64 = 0.3;

/// The way to the bot's target.
pub struct Route {
    /// The steps from each cell to the target. `None` if there is no target.
    distances: Option<Grid<u32>>,
    /// The target, if it is not a key or the crystal but part of the fight with a king.
    errand: Option<IVec2>,
}

/// Returns the bot's input for this tick. `route` keeps its way from one tick to the next.
pub fn input(state: &State, route: &mut Option<Route>) -> Input {
    let painting = state.painting.as_ref();
    if let Some(target) = painting.and_then(|painting| bot_painting::target(state, painting)) {
        return bot_painting::throw_at(state, target);
    }
    let errand = painting.and_then(|painting| bot_painting::errand(state, painting));
    Route::refreshed(route, state, errand).input(state)
}

/// How many cells ahead the bot cuts corners, in each of its styles for the medals.
#[cfg(test)]
pub const RACING_LOOKAHEADS: [usize; 4] = [0, 2, 5, 10];

/// Like [`input`], for a bot that is in a hurry: it runs, turns by the mouse and cuts corners, and in its
/// odd styles it passes all creatures but a king.
#[cfg(test)]
pub fn racing_input(state: &State, route: &mut Option<Route>, style: u32) -> Input {
    use crate::game::racing_line::{cut_corner, with_mouse};

    let painting = state.painting.as_ref();
    let errand = painting.and_then(|painting| bot_painting::errand(state, painting));
    let fights = errand.is_some() || style.is_multiple_of(2);
    let target = painting.and_then(|painting| bot_painting::target(state, painting));
    if let Some(target) = target.filter(|_| fights) {
        return with_mouse(bot_painting::throw_at(state, target));
    }
    let route = Route::refreshed(route, state, errand);
    let pose = state.walker.pose.present;
    let is_open = |cell| {
        state.map.grid.get(cell) == Some(Cell::Floor)
            && state.level.mover_at(cell).is_none()
            && can_step(state, pose.cell(), cell)
            && can_step(state, cell, pose.cell())
    };
    let lookahead = RACING_LOOKAHEADS[style as usize / 2];
    let shortcut =
        (route.distances.as_ref()).and_then(|it| cut_corner(it, pose, lookahead, is_open));
    Input {
        run: true,
        ..shortcut.unwrap_or_else(|| with_mouse(route.input(state)))
    }
}

impl Route {
    /// Returns `route`, after finding it afresh if there is none or it is for another errand.
    fn refreshed<'a>(
        route: &'a mut Option<Self>,
        state: &State,
        errand: Option<IVec2>,
    ) -> &'a Self {
        route.take_if(|route| route.errand != errand);
        route.get_or_insert_with(|| Self {
            distances: Self::find(state, errand),
            errand,
        })
    }

    /// Finds a route to the crystal, or else to a missing key. It uses secret doors only if it
    /// must, so as not to reveal them, and crosses poison or passes solid props only if they do not
    /// help either. It takes no drop after which the crystal cannot be reached.
    /// With an `errand` it goes there instead.
    fn find(state: &State, errand: Option<IVec2>) -> Option<Grid<u32>> {
        let (level, here) = (&state.level, state.walker.pose.present.cell());
        let goals: Vec<_> =
            errand.map_or_else(|| level.cells_of(Item::Goal).collect(), |cell| vec![cell]);
        if goals.is_empty() {
            return None;
        }
        let stops = Stops::new(&level.map, &level.movers, state.clearance());
        let (held, missing): (Vec<_>, Vec<_>) = Lock::ALL
            .into_iter()
            .partition(|&lock| state.has(Item::Key(lock)));
        let keys = missing
            .into_iter()
            .flat_map(|lock| level.cells_of(Item::Key(lock)));
        let reach = (level.map.has_heights()).then(|| Reachability::of(level, state.clearance()));
        let is_safe = |at| {
            reach
                .as_ref()
                .is_none_or(|reach| reach.can_win_from(at, &held))
        };
        let keys: Vec<_> = keys.filter(|&key| is_safe(key)).collect();
        // Whether secret doors, poison and solid props may be crossed.
        let permissions = [
            [false; 3],
            [true, false, false],
            [true, true, false],
            [true; 3],
        ];
        let attempts = (permissions.into_iter())
            .flat_map(|permission| [(permission, &goals), (permission, &keys)]);
        let mut routes =
            attempts.map(|([allows_secrets, allows_poison, allows_props], targets)| {
                (level.map.grid).steps_to(targets.iter().copied(), |at, next| {
                    let is_open = match level.map.grid[at] {
                        Cell::Floor => {
                            allows_poison || !matches!(level.item_at(at), Some((_, Item::Poison)))
                        }
                        door @ Cell::Door(..) => !state.is_locked(door),
                        Cell::Secret(_) => allows_secrets,
                        Cell::SolidProp => allows_props,
                        Cell::Wall(_) | Cell::Grate(..) => false,
                    };
                    is_open && stops.allow(at, next) && is_safe(at)
                })
            });
        routes.find(|distances| distances[here] != UNREACHED)
    }

    /// The bot's input for this tick.
    fn input(&self, state: &State) -> Input {
        let (map, pose) = (&state.level.map, state.walker.pose.present);
        let Some(distances) = &self.distances else {
            return wander(state, pose);
        };
        let cell = pose.cell();
        let stops = Stops::new(map, &state.level.movers, state.clearance());
        let next = bot_steering::next_cell(distances, cell, |next| stops.allow(cell, next));
        if let Some(input) = use_mover(state, cell, next) {
            return input;
        }
        let mut target = next.as_dvec2() + 0.5;
        // Dead ahead a prop would stop the bot, which slides round it from anywhere else.
        if [cell, next]
            .into_iter()
            .any(|at| map.grid.get(at) == Some(Cell::SolidProp))
        {
            target += (next - cell).perp().as_dvec2() * PROP_BERTH;
        }
        let stop_error = match map.has_heights() {
            true => CAREFUL_STOP_ERROR,
            false => bot_steering::STOP_ERROR,
        };
        bot_steering::head_for(target, pose, stop_error)
    }
}

/// Returns the input that paints a bridge or lift between `cell` and `next`, or waits for it. `None` if
/// the way is free.
fn use_mover(state: &State, cell: IVec2, next: IVec2) -> Option<Input> {
    let (level, painting, pose) = (
        &state.level,
        state.painting.as_ref()?,
        state.walker.pose.present,
    );
    let moving = [next, cell]
        .into_iter()
        .find(|&at| level.mover_at(at).is_some())?;
    let is_level = can_step(state, cell, next) && can_step(state, next, cell);
    if painting.movers.asleep_at(level, moving).is_some() {
        return Some(bot_painting::throw_at(state, next.as_dvec2() + 0.5));
    }
    let centre = cell.as_dvec2() + 0.5;
    let is_drop = can_step(state, cell, next) && painting.movers.is_still(level, moving);
    (!is_level && !is_drop).then(|| match pose.position.distance(centre) > WAITING_RADIUS {
        true => bot_steering::head_for(centre, pose, CAREFUL_STOP_ERROR),
        false => bot_steering::head_for(next.as_dvec2() + 0.5, pose, 0.0),
    })
}

/// Whether the heights let the player walk from one cell into the next.
fn can_step(state: &State, from: IVec2, to: IVec2) -> bool {
    let map = &state.map;
    state.clearance().allows(map.area_at(from), map.area_at(to))
}

/// Walks slowly, and steers towards open space. It keeps away from drops.
fn wander(state: &State, pose: Pose) -> Input {
    let grid = &state.level.map.grid;
    // The free distance in a direction: from 0 against an obstacle to 1 in the open.
    let clearance = |angle: f64| {
        let heading = pose.heading + angle;
        let direction = Pose { heading, ..pose }.forward();
        let mut depths =
            (1..=(PROBE_LENGTH / PROBE_STEP) as u32).map(|step| f64::from(step) * PROBE_STEP);
        let mut previous = pose.cell();
        let blocked = depths.find(|&depth| {
            let cell = (pose.position + direction * depth).floor().as_ivec2();
            let previous = std::mem::replace(&mut previous, cell);
            let is_level = can_step(state, previous, cell) && can_step(state, cell, previous);
            !is_level || !matches!(grid.get(cell), Some(Cell::Floor | Cell::Door(..)))
        });
        blocked.unwrap_or(PROBE_LENGTH) / PROBE_LENGTH
    };
    let clearances = PROBE_ANGLES.map(clearance);
    let weighted_angles = PROBE_ANGLES
        .iter()
        .zip(clearances)
        .map(|(angle, clearance)| angle * clearance * clearance);
    let mean_angle = weighted_angles.sum::<f64>()
        / clearances
            .iter()
            .map(|clearance| clearance * clearance)
            .sum::<f64>();
    let ahead = clearance(0.0);
    let turn = if ahead < 0.2 { 1.0 } else { mean_angle / 40.0 };
    Input {
        forward: (WANDER_SPEED * (3.0 * ahead - 0.5).clamp(0.0, 1.0)) as f32,
        turn: (WANDER_TURN * turn.clamp(-1.0, 1.0)) as f32,
        ..Input::NONE
    }
}
