//! The moves that the Platformer's solver tries in side view. Each runs a few ticks of the game's
//! own physics.

use glam::IVec2;

use super::super::hitbox::TILE;
use super::super::motion::{Body, Physics};
use super::super::route::{Keys, Route};
use crate::level::ber::{Cave, Tile};

/// The time that it takes to run half a tile.
pub const TICKS_PER_MOVE: usize = 8;
/// A move steers to the next centre or border of a cell and stops there, so that different paths to
/// one position end in the same state.
const STRIDE: i32 = TILE / 2;

/// The kinds of jump to try. More kinds solve more maps, but take longer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveSet {
    /// Only fully held jumps from the ground.
    Basic,
    /// Also short jumps and jumps in coyote time. Coins touched in the middle of a move count too.
    Advanced,
}

/// A state of the search: the hero at the end of a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node {
    pub body: Body,
    /// The cell of a coin that the hero touched during the move, but not at its end.
    passed_coin: Option<[i16; 2]>,
}

impl Node {
    /// Returns the node for `body`, with no coin passed.
    pub fn at(body: Body) -> Self {
        Self {
            body,
            passed_coin: None,
        }
    }

    /// Returns the cells whose coin or exit this node collects. A cell may be repeated.
    pub fn touched_cells(&self, physics: &Physics) -> [IVec2; 5] {
        let [a, b, c, d] = physics.hitbox(&self.body).touched_cells();
        [
            a,
            b,
            c,
            d,
            self.passed_coin
                .map_or(a, |cell| cell.map(i32::from).into()),
        ]
    }
}

/// The keys to hold for [`TICKS_PER_MOVE`] ticks.
#[derive(Clone, Copy)]
pub struct Move {
    /// 1 for right, -1 for left, or 0.
    direction: i8,
    jump: bool,
    tracks_passed_coins: bool,
}

impl MoveSet {
    /// Returns the moves to try from `body`. The simplest come first, so the search prefers them.
    pub fn moves(self, body: Body) -> impl Iterator<Item = Move> {
        let is_advanced = self == Self::Advanced;
        let jumps: &[bool] = match body.holds_jump {
            true if body.velocity_y >= 0 => &[false],
            true if is_advanced => &[true, false],
            true => &[true],
            false if body.is_grounded || (is_advanced && body.coyote > 0) => &[false, true],
            false => &[false],
        };
        let is_aligned = body.centre.x % STRIDE == 0;
        let directions: &[i8] = if is_aligned { &[0, 1, -1] } else { &[1, -1] };
        (jumps.iter()).flat_map(move |&jump| {
            directions.iter().map(move |&direction| Move {
                direction,
                jump,
                tracks_passed_coins: is_advanced,
            })
        })
    }

    /// Returns the keys that lead through `path`, in which each node is one move from the one
    /// before.
    pub fn route(self, world: (&Cave, &Physics), path: &[Node]) -> Route {
        let mut route = Vec::new();
        for pair in path.windows(2) {
            let (from, to) = (pair[0].body, pair[1]);
            let found = (self.moves(from)).find(|one| one.simulate(world, from, |_| {}) == to);
            if let Some(found) = found {
                found.simulate(world, from, |keys| route.push(keys));
            }
        }
        route.into()
    }
}

impl Move {
    /// Returns the node where the move ends. Calls `press` with the keys of each tick.
    #[inline]
    pub fn simulate(
        self,
        (cave, physics): (&Cave, &Physics),
        mut body: Body,
        mut press: impl FnMut(Keys),
    ) -> Node {
        let touched_at_start = physics.hitbox(&body).touched_cells();
        let start_x = body.centre.x;
        let mut passed_coin = None;
        let mut right = self.direction;
        for _ in 0..TICKS_PER_MOVE {
            let keys = Keys {
                right,
                jump: self.jump,
                ..Keys::default()
            };
            press(keys);
            let before = physics.hitbox(&body);
            physics.tick(cave, &mut body, &keys.input());
            if self.tracks_passed_coins {
                let after = physics.hitbox(&body).touched_cells();
                let is_left =
                    |cell: &IVec2| !after.contains(cell) && cave.tile(*cell) == Tile::Coin;
                passed_coin = (before.touched_cells().into_iter())
                    .filter(|cell| !touched_at_start.contains(cell))
                    .find(is_left)
                    .or(passed_coin);
            }
            if body.centre.x != start_x && body.centre.x % STRIDE == 0 {
                right = 0;
            }
        }
        let passed_coin = passed_coin.map(|cell| cell.to_array().map(|part| part as i16));
        Node { body, passed_coin }
    }
}
