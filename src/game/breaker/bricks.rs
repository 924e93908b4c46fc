//! The live brick grid of a Breaker level: damage, regrowth, and the count of bricks left to break.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::tuning::BRICK_AREA;
use crate::game::Digest;
use crate::level::Grid;
use crate::level::brk::{Board, BrickKind};
use crate::scene::Rect;

/// A brick does not grow back while a ball or pest is within this many texels.
const CLEARANCE: f32 = 24.0;

/// The state of one brick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brick {
    pub kind: BrickKind,
    /// 0 when the brick is broken.
    pub hits_left: u8,
    /// Whether it must be broken to clear the level. Unbreakable and walled-in bricks need not be.
    pub is_required: bool,
}

/// All the bricks of a level, by cell.
#[derive(Serialize, Deserialize)]
pub struct Bricks {
    grid: Grid<Option<Brick>>,
    /// In texels.
    pub cell_size: Vec2,
    /// The cell of each broken brick that will grow back, and the ticks until it may.
    pub regrowing: Vec<(IVec2, u32)>,
    /// Numbers of required bricks that are standing: those that stay broken, and those that regrow.
    required_left: [u32; 2],
    /// Incremented on every change, so that the bot knows when to aim again.
    pub revision: u32,
    regrowth_ticks: u32,
}

impl Bricks {
    pub fn new(board: &Board, regrowth_ticks: u32) -> Self {
        let mut grid = Grid::from_fn(board.bricks.size(), |cell| {
            let (_, kind) = board.bricks[cell]?;
            Some(Brick {
                kind,
                hits_left: kind.hits,
                is_required: !kind.is_unbreakable,
            })
        });
        for cell in board.unreachable_bricks() {
            if let Some(brick) = &mut grid[cell] {
                brick.is_required = false;
            }
        }
        let required = || {
            grid.cells()
                .iter()
                .flatten()
                .filter(|brick| brick.is_required)
        };
        Self {
            required_left: [false, true]
                .map(|regrows| required().filter(|it| it.kind.regrows == regrows).count() as u32),
            cell_size: BRICK_AREA / grid.size().as_vec2(),
            grid,
            regrowing: Vec::new(),
            revision: 0,
            regrowth_ticks,
        }
    }

    /// Takes each brick's look from `board`, which must have the same map.
    pub fn copy_looks_from(&mut self, board: &Board) {
        for cell in board.bricks.positions() {
            if let (Some(brick), Some((_, kind))) = (&mut self.grid[cell], board.bricks[cell]) {
                brick.kind.look = kind.look;
            }
        }
    }

    /// Returns the number of required bricks that are standing.
    pub fn required_left(&self) -> u32 {
        self.required_left[0] + self.required_left[1]
    }

    /// Returns whether breaking `brick` brings the level's end nearer. Regrowing bricks only stay
    /// broken once all other required bricks are gone.
    pub fn is_worth_breaking(&self, brick: Brick) -> bool {
        brick.is_required && (!brick.kind.regrows || self.required_left[0] == 0)
    }

    /// Returns a cell's rectangle, in texels from the field's top left.
    pub fn cell_rect(&self, cell: IVec2) -> Rect {
        let [min, max] = [cell, cell + 1].map(|corner| corner.as_vec2() * self.cell_size);
        Rect { min, max }
    }

    /// Returns the brick standing in `cell`, or `None` if the cell is empty or outside the grid.
    #[inline]
    pub fn at(&self, cell: IVec2) -> Option<Brick> {
        self.grid.get(cell)?.filter(|brick| brick.hits_left > 0)
    }

    /// Returns the standing bricks whose cells overlap `area`.
    #[inline]
    pub fn within(&self, area: Rect) -> impl Iterator<Item = (IVec2, Brick)> {
        let [first, last] = [area.min, area.max].map(|at| (at / self.cell_size).floor().as_ivec2());
        let (first, last) = (first.max(IVec2::ZERO), last.min(self.grid.size() - 1));
        let cells = (first.y..last.y + 1)
            .flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)));
        cells.filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    /// Returns every standing brick, with its cell.
    pub fn standing(&self) -> impl Iterator<Item = (IVec2, Brick)> {
        self.within(Rect {
            min: Vec2::ZERO,
            max: BRICK_AREA,
        })
    }

    /// Takes `hits` off the brick in `cell`. Returns what happened to it, or `None` if there is no
    /// brick.
    pub fn damage(&mut self, cell: IVec2, hits: u8) -> Option<Event> {
        let mut brick = self.at(cell)?;
        if brick.kind.is_unbreakable {
            return Some(Event::HitUnbreakable(cell));
        }
        brick.hits_left = brick.hits_left.saturating_sub(hits);
        self.grid[cell] = Some(brick);
        self.revision += 1;
        if brick.hits_left > 0 {
            return Some(Event::BrickCracked(cell, brick.kind));
        }
        self.required_left[usize::from(brick.kind.regrows)] -= u32::from(brick.is_required);
        if brick.kind.regrows {
            self.regrowing.push((cell, self.regrowth_ticks));
        }
        if self.required_left[0] == 0 {
            self.regrowing.clear();
        }
        Some(Event::BrickBroke(cell, brick.kind))
    }

    /// Advances the regrowth timers by a tick, and restores the bricks that are due. `bodies` are
    /// the positions of the balls and pests.
    pub fn regrow(&mut self, bodies: impl Iterator<Item = Vec2> + Clone, events: &mut Vec<Event>) {
        let mut regrowing = std::mem::take(&mut self.regrowing);
        regrowing.retain_mut(|(cell, ticks)| {
            *ticks = ticks.saturating_sub(1);
            let area = self.cell_rect(*cell);
            let waits = *ticks > 0 || bodies.clone().any(|at| area.distance_to(at) < CLEARANCE);
            if !waits && let Some(brick) = &mut self.grid[*cell] {
                brick.hits_left = brick.kind.hits;
                self.required_left[1] += u32::from(brick.is_required);
                self.revision += 1;
                events.push(Event::BrickRegrew(*cell));
            }
            waits
        });
        self.regrowing = regrowing;
    }

    /// Adds the bricks to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add(
            self.grid
                .cells()
                .iter()
                .flatten()
                .map(|brick| brick.hits_left),
        );
        digest.add(self.regrowing.iter().map(|&(_, ticks)| ticks));
    }
}
