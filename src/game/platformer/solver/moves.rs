//! The moves that the search tries with gravity. Each is a few ticks of the game's own physics.

use glam::IVec2;

use super::super::hull::TILE;
use super::super::motion::{Body, Physics};
use super::super::route::{Keys, Route};
use crate::level::ber::{Cave, Tile};

/// Half a tile's run.
pub const TICKS: usize = 8;
/// A move steers to the next middle or border of a cell and stops there, so that different ways to
/// one place end in the very same state.
const STRIDE: i32 = TILE / 2;

/// The kinds of jump that are tried. More kinds finish more maps, and take longer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    /// Held, and from the ground.
    Plain,
    /// Also cut short, or begun just after an edge; and a coin counts that is only brushed.
    Deft,
}

/// Where a move ends.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stop {
    pub body: Body,
    /// A coin that was touched on the way here, and no longer is.
    brushed: Option<[i16; 2]>,
}

impl Stop {
    pub fn at(body: Body) -> Self {
        Self {
            body,
            brushed: None,
        }
    }

    pub fn touched(&self, physics: &Physics) -> [IVec2; 5] {
        let [a, b, c, d] = physics.hull(&self.body).touched();
        [
            a,
            b,
            c,
            d,
            self.brushed.map_or(a, |cell| cell.map(i32::from).into()),
        ]
    }
}

#[derive(Clone, Copy)]
pub struct Move {
    way: i8,
    jump: bool,
    heeds_brushes: bool,
}

impl Skill {
    /// The simplest come first, and so are preferred.
    pub fn moves(self, body: Body) -> impl Iterator<Item = Move> {
        let is_deft = self == Self::Deft;
        let jumps: &[bool] = match body.holds_jump {
            true if body.fall >= 0 => &[false],
            true if is_deft => &[true, false],
            true => &[true],
            false if body.is_grounded || (is_deft && body.coyote > 0) => &[false, true],
            false => &[false],
        };
        let is_in_step = body.centre.x % STRIDE == 0;
        let ways = &[0, 1, -1][usize::from(!is_in_step)..];
        (jumps.iter()).flat_map(move |&jump| {
            ways.iter().map(move |&way| Move {
                way,
                jump,
                heeds_brushes: is_deft,
            })
        })
    }

    /// The keys that lead through `path`, in which each state is a move from the one before.
    pub fn route(self, world: (&Cave, &Physics), path: &[Stop]) -> Route {
        let mut route = Vec::new();
        for pair in path.windows(2) {
            let (from, to) = (pair[0].body, pair[1]);
            let found = (self.moves(from)).find(|one| one.make(world, from, |_| {}) == to);
            found.map(|one| one.make(world, from, |keys| route.push(keys)));
        }
        route.into()
    }
}

impl Move {
    /// Gives where it ends. `press` is told the keys of each tick.
    #[inline]
    pub fn make(
        self,
        (cave, physics): (&Cave, &Physics),
        mut body: Body,
        mut press: impl FnMut(Keys),
    ) -> Stop {
        let (had, mut brushed) = (physics.hull(&body).touched(), None);
        let (first, mut right) = (body.centre.x, self.way);
        for _ in 0..TICKS {
            let keys = Keys {
                right,
                down: 0,
                jump: self.jump,
            };
            press(keys);
            let before = physics.hull(&body);
            physics.tick(cave, &mut body, &keys.input());
            if self.heeds_brushes {
                let after = physics.hull(&body).touched();
                let is_left =
                    |cell: &IVec2| !after.contains(cell) && cave.tile(*cell) == Tile::Coin;
                brushed = (before.touched().into_iter())
                    .filter(|cell| !had.contains(cell))
                    .find(is_left)
                    .or(brushed);
            }
            if body.centre.x != first && body.centre.x % STRIDE == 0 {
                right = 0;
            }
        }
        let brushed = brushed.map(|cell| cell.to_array().map(|part| part as i16));
        Stop { body, brushed }
    }
}
