//! The bricks of a level as they stand: their damage, their growing back, and which are left.

use glam::{IVec2, Vec2};

use super::event::Event;
use super::tuning::WALL;
use crate::game::Digest;
use crate::level::Grid;
use crate::level::brk::{Board, BrickKind};
use crate::scene::Rect;

/// A brick does not grow back with a ball or a pest so near, in texels.
const CLEARANCE: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    pub kind: BrickKind,
    /// At 0 it is gone.
    pub hits_left: u8,
    /// It has to be broken, and can be.
    pub is_needed: bool,
}

pub struct Bricks {
    grid: Grid<Option<Brick>>,
    pub cell_size: Vec2,
    /// Those that will grow back, with the ticks until they may.
    pub seeds: Vec<(IVec2, u32)>,
    /// Of the needed ones that stand: those that stay broken, and those that do not.
    left: [u32; 2],
    /// Counts every change.
    pub revision: u32,
    regrowth: u32,
}

impl Bricks {
    /// `regrowth` is in ticks.
    pub fn new(board: &Board, regrowth: u32) -> Self {
        let mut grid = Grid::from_fn(board.bricks.size(), |cell| {
            let (_, kind) = board.bricks[cell]?;
            Some(Brick {
                kind,
                hits_left: kind.hits,
                is_needed: !kind.is_unbreakable,
            })
        });
        for cell in board.walled_in() {
            grid[cell]
                .iter_mut()
                .for_each(|brick| brick.is_needed = false);
        }
        let needed = || {
            grid.cells()
                .iter()
                .flatten()
                .filter(|brick| brick.is_needed)
        };
        Self {
            left: [false, true]
                .map(|regrows| needed().filter(|it| it.kind.regrows == regrows).count() as u32),
            cell_size: WALL / grid.size().as_vec2(),
            grid,
            seeds: Vec::new(),
            revision: 0,
            regrowth,
        }
    }

    pub fn left(&self) -> u32 {
        self.left[0] + self.left[1]
    }

    /// Whether breaking `brick` brings the level's end nearer.
    pub fn is_worth_breaking(&self, brick: Brick) -> bool {
        brick.is_needed && (!brick.kind.regrows || self.left[0] == 0)
    }

    pub fn area(&self, cell: IVec2) -> Rect {
        let [min, max] = [cell, cell + 1].map(|corner| corner.as_vec2() * self.cell_size);
        Rect { min, max }
    }

    #[inline]
    pub fn at(&self, cell: IVec2) -> Option<Brick> {
        self.grid.get(cell)?.filter(|brick| brick.hits_left > 0)
    }

    /// Those that stand in cells which `area` reaches into.
    #[inline]
    pub fn within(&self, area: Rect) -> impl Iterator<Item = (IVec2, Brick)> {
        let [first, last] = [area.min, area.max].map(|at| (at / self.cell_size).floor().as_ivec2());
        let (first, last) = (first.max(IVec2::ZERO), last.min(self.grid.size() - 1));
        let cells = (first.y..last.y + 1)
            .flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)));
        cells.filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    pub fn standing(&self) -> impl Iterator<Item = (IVec2, Brick)> {
        self.within(Rect {
            min: Vec2::ZERO,
            max: WALL,
        })
    }

    /// Takes so many hits off a brick, if one stands there.
    pub fn strike(&mut self, cell: IVec2, hits: u8) -> Option<Event> {
        let mut brick = self.at(cell)?;
        if brick.kind.is_unbreakable {
            return Some(Event::Clang(cell));
        }
        brick.hits_left = brick.hits_left.saturating_sub(hits);
        (self.grid[cell], self.revision) = (Some(brick), self.revision + 1);
        if brick.hits_left > 0 {
            return Some(Event::Cracked(cell, brick.kind));
        }
        self.left[usize::from(brick.kind.regrows)] -= u32::from(brick.is_needed);
        self.seeds
            .extend(brick.kind.regrows.then_some((cell, self.regrowth)));
        if self.left[0] == 0 {
            self.seeds.clear();
        }
        Some(Event::Broke(cell, brick.kind))
    }

    /// `bodies` are where the balls and the pests are.
    pub fn regrow(&mut self, bodies: impl Iterator<Item = Vec2> + Clone, events: &mut Vec<Event>) {
        let mut seeds = std::mem::take(&mut self.seeds);
        seeds.retain_mut(|(cell, ticks)| {
            *ticks = ticks.saturating_sub(1);
            let area = self.area(*cell);
            let waits = *ticks > 0 || bodies.clone().any(|at| area.distance_to(at) < CLEARANCE);
            if let Some(brick) = self.grid[*cell].as_mut().filter(|_| !waits) {
                brick.hits_left = brick.kind.hits;
                self.left[1] += u32::from(brick.is_needed);
                self.revision += 1;
                events.push(Event::Regrew(*cell));
            }
            waits
        });
        self.seeds = seeds;
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add(
            self.grid
                .cells()
                .iter()
                .flatten()
                .map(|brick| brick.hits_left),
        );
        digest.add(self.seeds.iter().map(|&(_, ticks)| ticks));
    }
}
