//! A player for the title screen, previews and recorded wins, who fetches the keys and then the
//! colours, or strolls where there are none to fetch.

use super::play::Play;
use crate::game::{Input, runner};
use crate::level::{Cell, Grid, Item, Lock, UNREACHED};
use crate::scene::Pose;

/// The directions that are tried, in degrees from straight ahead. There is one more to the right,
/// so that a wall met head-on is turned away from.
const FAN: [f64; 8] = [-60.0, -35.0, -12.0, 0.0, 12.0, 35.0, 60.0, 85.0];
/// In cells.
const SIGHT: f64 = 4.0;
const STRIDE: f64 = 0.1;
/// Shares of the walking speed and of the turning speed.
const PACE: f64 = 0.3;
const TURN: f64 = 0.3;

/// The steps from each cell to where the bot is going, if it has anywhere to go.
pub struct Route(Option<Grid<u32>>);

impl Route {
    /// To the crystal, or else to a key. It gives secrets away only if it must, and drinks
    /// poison only if even they do not help.
    pub fn find(play: &Play) -> Self {
        let (level, here) = (&play.level, play.walker.pose.present.cell());
        let goals: Vec<_> = level.cells_of(Item::Goal).collect();
        if goals.is_empty() {
            return Self(None);
        }
        let lacking = Lock::ALL
            .map(Item::Key)
            .into_iter()
            .filter(|&key| !play.has(key));
        let keys: Vec<_> = lacking.flat_map(|key| level.cells_of(key)).collect();
        let liberties = [(false, false), (true, false), (true, true)].into_iter();
        let tries = liberties.flat_map(|liberty| [(liberty, &goals), (liberty, &keys)]);
        let mut routes = tries.map(|((pushes, drinks), aims)| {
            (level.scenery.grid).steps_from(aims.iter().copied(), |at, cell| match cell {
                Cell::Floor => drinks || !matches!(level.item_at(at), Some((_, Item::Poison))),
                Cell::Door(..) => !play.is_locked(cell),
                Cell::Secret(_) => pushes,
                Cell::Post | Cell::Wall(_) => false,
            })
        });
        Self(routes.find(|steps| steps[here] != UNREACHED))
    }

    pub fn input(&self, play: &Play) -> Input {
        let pose = play.walker.pose.present;
        match &self.0 {
            Some(steps) => runner::input(steps, pose),
            None => stroll(&play.level.scenery.grid, pose),
        }
    }
}

/// Keeps to the open.
fn stroll(grid: &Grid<Cell>, pose: Pose) -> Input {
    // From 0 against an obstacle to 1 in the open.
    let room = |angle: f64| {
        let heading = pose.heading + angle;
        let way = Pose { heading, ..pose }.forward();
        let mut depths = (1..=(SIGHT / STRIDE) as u32).map(|step| f64::from(step) * STRIDE);
        let blocked = depths.find(|&depth| {
            let cell = (pose.position + way * depth).floor().as_ivec2();
            !matches!(grid.get(cell), Some(Cell::Floor | Cell::Door(..)))
        });
        blocked.unwrap_or(SIGHT) / SIGHT
    };
    let rooms = FAN.map(room);
    let pulls = FAN
        .iter()
        .zip(rooms)
        .map(|(angle, room)| angle * room * room);
    let pull = pulls.sum::<f64>() / rooms.iter().map(|room| room * room).sum::<f64>();
    let ahead = room(0.0);
    let turn = if ahead < 0.2 { 1.0 } else { pull / 40.0 };
    Input {
        forward: (PACE * (3.0 * ahead - 0.5).clamp(0.0, 1.0)) as f32,
        turn: (TURN * turn.clamp(-1.0, 1.0)) as f32,
        ..Input::NONE
    }
}
