//! The live brick grid of a Breaker level: where each brick is, damage, the timers of fuses, healing
//! and regrowth, and the count of bricks left to break.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::ball::Ball;
use super::slides::SlidingRows;
use crate::game::breaker::arena::Arena;
use crate::game::breaker::event::Event;
use crate::game::breaker::tuning::Tuning;
use crate::game::{Digest, ticks};
use crate::level::Grid;
use crate::level::brk::{Board, BrickKind};
use crate::scene::{Interpolated, Rect, TICKS_PER_SECOND};

/// A brick does not grow back while a ball or pest is within this many texels. The same room is left
/// between a grown brick and the bat.
const CLEARANCE: f32 = 24.0;
/// Ticks from an explosion to the breaking of its neighbours.
pub const FUSE_TICKS: u32 = TICKS_PER_SECOND * 15 / 100;
/// A healing brick regains a hit after this many ticks without one.
const HEALING_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// The state of one brick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brick {
    pub kind: BrickKind,
    /// 0 when the brick is broken.
    pub hits_left: u8,
    /// Whether it must be broken to clear the level.
    pub is_required: bool,
    /// It was not in the level as that was drawn.
    pub is_grown: bool,
}

/// What strikes a brick.
#[derive(Clone, Copy, PartialEq)]
pub enum Blow {
    /// Takes this many hits off a breakable brick.
    Hits(u8),
    /// Breaks any brick that is not unbreakable.
    Piercing,
    /// Breaks a breakable brick, which explodes and does not grow.
    Explosive,
    /// Breaks any brick, for no points.
    Removal,
}

/// All the bricks of a level, by cell.
#[derive(Serialize, Deserialize)]
pub struct Bricks {
    /// It has one row more than the level if bricks may grow below that.
    grid: Grid<Option<Brick>>,
    /// In texels.
    pub cell_size: Vec2,
    pub arena: Arena,
    slides: Vec<SlidingRows>,
    /// The cell of each broken brick that will grow back, and the ticks until it may.
    pub regrowing: Vec<(IVec2, u32)>,
    /// The cell of each brick beside an explosion, and the ticks until it breaks.
    pub fuses: Vec<(IVec2, u32)>,
    /// The cell of each brick that is healing, and the ticks until it regains a hit.
    healing: Vec<(IVec2, u32)>,
    /// Numbers of required bricks that are standing: those that stay broken, and those that regrow.
    required_left: [u32; 2],
    /// How many of those have grown, and how many there were at the start.
    grown_left: u32,
    required_at_start: u32,
    /// A brick that brings the level's end nearer has been damaged. See [`Self::take_progress`].
    has_progress: bool,
    /// Incremented on every change, so that the bot knows when to aim again.
    pub revision: u32,
    regrowth_ticks: u32,
}

impl Bricks {
    /// Unless `requires_sealed`, the bricks that no ball can reach need not be broken.
    pub fn new(board: &Board, tuning: &Tuning, requires_sealed: bool) -> Self {
        let arena = tuning.arena;
        let cell_size = arena.brick_area() / board.bricks.size().as_vec2();
        let has_extra_row = board.kinds().any(|kind| kind.grows)
            && arena.brick_area().y + cell_size.y + CLEARANCE <= arena.bat_top();
        let mut grid = Grid::from_fn(
            board.bricks.size() + IVec2::Y * i32::from(has_extra_row),
            |cell| {
                let (_, kind) = board
                    .bricks
                    .get(cell)?
                    .filter(|(_, kind)| !kind.is_portal)?;
                Some(Brick {
                    kind,
                    hits_left: kind.hits,
                    is_required: kind.is_breakable(),
                    is_grown: false,
                })
            },
        );
        if !requires_sealed {
            for cell in board.unreachable_bricks() {
                grid[cell] = grid[cell].map(|brick| Brick {
                    is_required: false,
                    ..brick
                });
            }
        }
        let required_left = [false, true].map(|regrows| {
            let bricks = grid.cells().iter().flatten();
            bricks
                .filter(|it| it.is_required && it.kind.regrows == regrows)
                .count() as u32
        });
        let can_heal = |&cell: &IVec2| grid[cell].is_some_and(|it| it.hits_left < it.kind.heals_to);
        Self {
            healing: grid
                .positions()
                .filter(can_heal)
                .map(|cell| (cell, HEALING_TICKS))
                .collect(),
            slides: (board.slides.iter())
                .map(|slide| SlidingRows::new(slide, board, cell_size.x))
                .collect(),
            grid,
            cell_size,
            arena,
            regrowing: Vec::new(),
            fuses: Vec::new(),
            required_left,
            grown_left: 0,
            required_at_start: required_left.iter().sum(),
            has_progress: false,
            revision: 0,
            regrowth_ticks: ticks(tuning.regrowth),
        }
    }

    /// Takes each brick's look from `board`, which must have the same map.
    pub fn copy_looks_from(&mut self, board: &Board) {
        for cell in board.bricks.positions() {
            if let (Some(brick), Some((_, kind))) = (&mut self.grid[cell], board.bricks[cell])
                && !brick.is_grown
            {
                brick.kind.look = kind.look;
            }
        }
    }

    /// Returns the numbers of columns and rows.
    pub fn size(&self) -> IVec2 {
        self.grid.size()
    }

    /// Returns the y coordinate below which there is never a brick.
    pub fn bottom(&self) -> f32 {
        let rows = self.size().y as f32 * self.cell_size.y;
        let drawn = self.arena.brick_area().y;
        // Without the extra row the two differ only by rounding.
        if rows > drawn + 1.0 { rows } else { drawn }
    }

    /// Returns the number of required bricks that are standing.
    pub fn required_left(&self) -> u32 {
        self.required_left[0] + self.required_left[1]
    }

    /// Returns how many of the required bricks that the level began with are standing, and how many
    /// it began with.
    pub fn original_counts(&self) -> [u32; 2] {
        [
            self.required_left() - self.grown_left,
            self.required_at_start,
        ]
    }

    /// Returns whether breaking `brick` brings the level's end nearer. Regrowing bricks only stay
    /// broken once all other required bricks are gone.
    pub fn is_worth_breaking(&self, brick: Brick) -> bool {
        brick.is_required && (!brick.kind.regrows || self.required_left[0] == 0)
    }

    /// Returns whether a brick worth breaking has been damaged since the last call.
    pub fn take_progress(&mut self) -> bool {
        std::mem::take(&mut self.has_progress)
    }

    pub fn has_slides(&self) -> bool {
        !self.slides.is_empty()
    }

    /// Returns how far right of their cells the bricks of a row are, in texels.
    #[inline]
    pub fn row_offset(&self, row: i32) -> Interpolated<f32> {
        let slide = self.slides.iter().find(|slide| slide.rows.contains(&row));
        slide.map_or(Interpolated::stationary(0.0), |slide| slide.offset)
    }

    /// Returns where a cell's brick is now, in texels from the field's top left.
    #[inline]
    pub fn cell_rect(&self, cell: IVec2) -> Rect {
        let shift = Vec2::X * self.row_offset(cell.y).present;
        let [min, max] = [cell, cell + 1].map(|corner| corner.as_vec2() * self.cell_size + shift);
        Rect { min, max }
    }

    /// Returns the cell that is nearest to a point.
    pub fn cell_at(&self, at: Vec2) -> IVec2 {
        let row = ((at.y / self.cell_size.y) as i32).clamp(0, self.size().y - 1);
        let column = (at.x - self.row_offset(row).present) / self.cell_size.x;
        IVec2::new((column as i32).clamp(0, self.size().x - 1), row)
    }

    /// Returns the brick standing in `cell`, or `None` if the cell is empty or outside the grid.
    #[inline]
    pub fn at(&self, cell: IVec2) -> Option<Brick> {
        self.grid.get(cell)?.filter(|brick| brick.hits_left > 0)
    }

    /// Returns the standing bricks that overlap `area`, in reading order.
    #[inline]
    pub fn within(&self, area: Rect) -> impl Iterator<Item = (IVec2, Brick)> {
        let cells = move |axis: usize, shift: f32| {
            let [first, last] = [area.min, area.max]
                .map(|at| ((at[axis] - shift) / self.cell_size[axis]).floor() as i32);
            first.max(0)..last.min(self.size()[axis] - 1) + 1
        };
        let row = move |y| cells(0, self.row_offset(y).present).map(move |x| IVec2::new(x, y));
        (cells(1, 0.0).flat_map(row)).filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    /// Returns every standing brick with its cell, in reading order.
    pub fn standing(&self) -> impl Iterator<Item = (IVec2, Brick)> {
        (self.grid.positions()).filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    /// Strikes the brick in `cell`. Returns what happened to it, or `None` if there is no brick.
    pub fn strike(&mut self, cell: IVec2, blow: Blow) -> Option<Event> {
        let mut brick = self.at(cell)?;
        let mut kind = brick.kind;
        let hits = match blow {
            Blow::Hits(hits) if kind.is_breakable() => hits,
            Blow::Piercing if !kind.is_unbreakable => u8::MAX,
            Blow::Explosive if kind.is_breakable() => {
                (kind.explodes, kind.grows) = (true, false);
                u8::MAX
            }
            Blow::Removal => {
                kind.points = 0;
                u8::MAX
            }
            _ => 0,
        };
        self.has_progress |= hits > 0 && self.is_worth_breaking(brick);
        brick.hits_left = brick.hits_left.saturating_sub(hits);
        brick.kind.is_hidden = false;
        self.grid[cell] = Some(brick);
        if hits == 0 {
            return Some(Event::HitUnbreakable(cell));
        }
        self.revision += 1;
        if kind.heals_to > 0 {
            self.healing.retain(|&(other, _)| other != cell);
        }
        if brick.hits_left > 0 {
            self.begin_healing(cell, brick);
            return Some(Event::BrickCracked(cell, kind));
        }
        self.fuses.retain(|&(other, _)| other != cell);
        self.required_left[usize::from(kind.regrows)] -= u32::from(brick.is_required);
        self.grown_left -= u32::from(brick.is_grown);
        if kind.regrows {
            self.regrowing.push((cell, self.regrowth_ticks));
        }
        if self.required_left[0] == 0 {
            self.regrowing.clear();
        }
        Some(Event::BrickBroke(cell, kind))
    }

    fn begin_healing(&mut self, cell: IVec2, brick: Brick) {
        if brick.hits_left < brick.kind.heals_to {
            self.healing.push((cell, HEALING_TICKS));
        }
    }

    /// Makes each breakable brick that touches `cell` break in a moment.
    pub(super) fn light_fuses_round(&mut self, cell: IVec2) {
        let blast = self.cell_rect(cell).grown(self.cell_size / 2.0);
        let is_new = |cell| self.fuses.iter().all(|&(other, _)| other != cell);
        let hit =
            (self.within(blast)).filter(|&(cell, brick)| brick.kind.is_breakable() && is_new(cell));
        let lit = Vec::from_iter(hit.map(|(cell, _)| (cell, FUSE_TICKS)));
        self.fuses.extend(lit);
    }

    /// Whether `cell` is in the grid, empty, not waiting for a brick to grow back, and not sliding.
    pub(super) fn can_grow_in(&self, cell: IVec2) -> bool {
        self.grid.get(cell).is_some()
            && self.at(cell).is_none()
            && self.regrowing.iter().all(|&(other, _)| other != cell)
            && self
                .slides
                .iter()
                .all(|slide| !slide.rows.contains(&cell.y))
    }

    /// Puts a new brick in `cell`, which must then be broken too.
    pub(super) fn grow(&mut self, cell: IVec2, kind: BrickKind) {
        self.grid[cell] = Some(Brick {
            kind,
            hits_left: kind.hits,
            is_required: true,
            is_grown: true,
        });
        self.required_left[0] += 1;
        self.grown_left += 1;
        self.revision += 1;
    }

    /// Moves the sliding rows for one tick. Rows that would run into a ball wait for it to leave, so
    /// that no ball is ever inside a brick.
    pub(super) fn slide(&mut self, balls: &[Ball], tuning: &Tuning) {
        for index in 0..self.slides.len() {
            self.slides[index].advance();
            let is_run_into = |ball: &Ball| {
                let (at, radius) = (ball.position.present, ball.radius(tuning));
                let near = self.within(Rect::around(at, Vec2::splat(2.0 * radius)));
                let mut own = near.filter(|(cell, _)| self.slides[index].rows.contains(&cell.y));
                // The margin lets a ball that only touches the row's top or bottom pass.
                own.any(|(cell, _)| self.cell_rect(cell).distance_to(at) < radius - 0.01)
            };
            let is_blocked = balls.iter().filter(|ball| ball.is_solid()).any(is_run_into);
            self.slides[index].settle(is_blocked);
        }
    }

    pub(super) fn stop_interpolation(&mut self) {
        for slide in &mut self.slides {
            slide.offset.stop();
        }
    }

    /// Advances the fuses and the healing by a tick.
    pub(super) fn tick_timers(&mut self, events: &mut Vec<Event>) {
        for cell in take_due(&mut self.fuses) {
            events.extend(self.strike(cell, Blow::Hits(u8::MAX)));
        }
        for cell in take_due(&mut self.healing) {
            if let Some(mut brick) = self.at(cell) {
                brick.hits_left += 1;
                self.grid[cell] = Some(brick);
                self.begin_healing(cell, brick);
                events.push(Event::BrickHealed(cell));
            }
        }
    }

    /// Advances the regrowth timers by a tick, and restores the bricks that are due. `bodies` are
    /// the positions of the balls and pests.
    pub(super) fn regrow(
        &mut self,
        bodies: impl Iterator<Item = Vec2> + Clone,
        events: &mut Vec<Event>,
    ) {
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
        digest.add((self.grid.cells().iter().flatten()).map(|brick| brick.hits_left));
        let timers = self
            .regrowing
            .iter()
            .chain(&self.fuses)
            .chain(&self.healing);
        digest.add(timers.map(|&(_, ticks)| ticks));
        digest.add(self.slides.iter().map(|slide| slide.offset.present));
    }
}

/// Counts each of `timers` down by a tick. Removes those that have run out, and returns their cells.
fn take_due(timers: &mut Vec<(IVec2, u32)>) -> Vec<IVec2> {
    let due = timers.extract_if(.., |(_, ticks)| {
        *ticks -= 1;
        *ticks == 0
    });
    due.map(|(cell, _)| cell).collect()
}
