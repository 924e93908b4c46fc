//! The hazard `dark`: each lamp dies once the player has passed it, and the rest die in order of
//! their distance from the exit as the clock runs down. It only changes what is seen.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec2, IVec2};

use super::scenery::Scenery;
use super::state::State;
use crate::level::{Grid, NEIGHBOUR_OFFSETS, SpriteLook, UNREACHED};

/// The player passes a lamp by coming within this many cells of it, and then leaving them.
const PASSING_DISTANCE: f64 = 1.3;
/// A lamp whose distance from the exit differs from the player's by more steps is behind a wall.
const SAME_ROOM_STEPS: u32 = 3;
/// The darkness sets out from this multiple of the start's distance from the exit.
const HEAD_START: f32 = 1.4;

/// A lamp that can die.
#[derive(Clone, Copy)]
pub struct MortalLamp {
    /// Its index among the scenery's sprites.
    pub sprite: usize,
    pub position: DVec2,
    steps_to_exit: u32,
}

/// Which lamps are dead.
#[derive(Default)]
pub struct Blackout {
    /// The cells of the lamps that the player has passed since the last hourglass.
    pub passed: BTreeSet<[i32; 2]>,
    /// The farthest from the exit first.
    lamps: Vec<MortalLamp>,
    /// For each cell with a lamp, its index in `lamps`.
    by_cell: BTreeMap<[i32; 2], usize>,
    /// How many of `lamps` the darkness has reached.
    overtaken: usize,
    /// The cells of the lamps that the player is beside.
    beside: Vec<IVec2>,
}

/// Whether a lamp of this look can die. Its second frame shows it dead.
fn is_mortal(look: &SpriteLook) -> bool {
    look.frames == 2 && look.frames_per_second == 0.0
}

impl Blackout {
    /// All lamps are lit. `to_exit` has each cell's distance from the exit.
    pub fn new(scenery: &Scenery, to_exit: &Grid<u32>) -> Self {
        let lights = scenery
            .map
            .lighting
            .iter()
            .flat_map(|lighting| lighting.lamps.iter());
        let lights = lights.filter(|lamp| is_mortal(&scenery.sprites[lamp.prop as usize].look));
        // The cell of a solid lamp has no distance of its own.
        let steps_to_exit = |cell: IVec2| match to_exit[cell] {
            UNREACHED => (NEIGHBOUR_OFFSETS
                .iter()
                .filter_map(|side| to_exit.get(cell + side)))
            .fold(UNREACHED, u32::min),
            steps => steps,
        };
        let mut lamps = Vec::from_iter(lights.map(|lamp| MortalLamp {
            sprite: lamp.prop as usize,
            position: lamp.position,
            steps_to_exit: steps_to_exit(lamp.position.as_ivec2()),
        }));
        lamps.sort_by_key(|lamp| std::cmp::Reverse(lamp.steps_to_exit));
        let cells = lamps.iter().map(|lamp| lamp.position.as_ivec2().into());
        Self {
            by_cell: cells.zip(0..).collect(),
            lamps,
            ..Self::default()
        }
    }

    /// Follows the player and the clock. Returns whether any lamp may have changed.
    pub fn update(&mut self, state: &State, to_exit: &Grid<u32>) -> bool {
        let pose = state.walker.pose.present;
        let is_beside = |lamp: &MortalLamp| {
            lamp.position.distance(pose.position) < PASSING_DISTANCE
                && lamp.steps_to_exit.abs_diff(to_exit[pose.cell()]) <= SAME_ROOM_STEPS
        };
        let around = (-2..=2).flat_map(|y| (-2..=2).map(move |x| pose.cell() + IVec2::new(x, y)));
        let beside = Vec::from_iter(around.filter(|&at| self.lamp_in(at).is_some_and(is_beside)));
        let before = (self.passed.len(), self.overtaken);
        let left_behind = self.beside.iter().filter(|cell| !beside.contains(cell));
        self.passed.extend(left_behind.map(|cell| cell.to_array()));
        self.beside = beside;
        let front = to_exit[state.course.start] as f32 * HEAD_START * state.hazard_share_left();
        self.overtaken = self
            .lamps
            .partition_point(|lamp| lamp.steps_to_exit as f32 >= front);
        before != (self.passed.len(), self.overtaken)
    }

    /// The dead lamps, some of them twice.
    pub fn dead(&self) -> impl Iterator<Item = &MortalLamp> {
        let passed = self
            .passed
            .iter()
            .filter_map(|&cell| self.lamp_in(cell.into()));
        self.lamps[..self.overtaken].iter().chain(passed)
    }

    fn lamp_in(&self, cell: IVec2) -> Option<&MortalLamp> {
        Some(&self.lamps[*self.by_cell.get(&cell.to_array())?])
    }
}
