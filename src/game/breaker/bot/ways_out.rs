//! When the Breaker's bot takes a way out. As a player would, it plays on while bricks still break,
//! and then takes the way that costs least: warp, one restart for a missed energy ball, and at last
//! the removal of a brick.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use crate::game::breaker::field::Field;
use crate::game::breaker::field::bricks::Bricks;
use crate::game::breaker::state::{Phase, State};
use crate::game::{Input, WayOut};
use crate::level::brk::Effect;
use crate::level::{Grid, NEIGHBOUR_OFFSETS};
use crate::scene::TICKS_PER_SECOND;

/// Seconds without a broken brick before the bot gives up on bricks that are sealed in.
const SEALED_SECONDS: u32 = 8;
/// The same for bricks that a ball could reach: before it warps, and before it removes one.
const WARP_SECONDS: u32 = 30;
const REMOVE_SECONDS: u32 = 45;
/// The bot restarts only if it has this many spare lives.
const RESTART_SPARES: u8 = 2;
/// The cost of a wall on a path to a brick, against 1 for a free cell. It is more than any path
/// without one can cost.
const WALL_COST: u32 = 1000;

/// How long the bot has been trying.
#[derive(Default)]
pub struct Patience {
    /// The number of bricks left, and the tick at which that or a wall last changed.
    progress: Cell<(u32, u32)>,
}

impl Patience {
    /// Returns the input for this tick, if it is to be spent on a way out.
    pub fn way_out(&self, state: &State) -> Option<Input> {
        let field = &state.field;
        field.tuning.ways_out?;
        let left = field.bricks.required_left();
        if self.progress.get().0 != left || !matches!(state.phase, Phase::Playing) {
            self.progress.set((left, state.ticks));
        }
        if let Phase::Picking(cursor) = state.phase {
            let target = brick_to_remove(&field.bricks).map_or(cursor.cell, |(cell, _)| cell);
            let centre = field.bricks.cell_rect(target).centre();
            return Some(Input {
                pointer: Some(field.tuning.arena.origin() + centre),
                fire: cursor.cell == target && state.ticks.is_multiple_of(2),
                ..Input::NONE
            });
        }
        let stalled_ticks = state.ticks - self.progress.get().1;
        let is_due = stalled_ticks >= SEALED_SECONDS * TICKS_PER_SECOND
            && stalled_ticks.is_multiple_of(TICKS_PER_SECOND);
        let way = is_due.then(|| choose(state, stalled_ticks / TICKS_PER_SECOND))?;
        Some(Input {
            way_out: Some(way?),
            ..Input::NONE
        })
    }
}

/// Returns the way out to take after `seconds` without progress, if any.
fn choose(state: &State, seconds: u32) -> Option<WayOut> {
    let field = &state.field;
    let (_, is_sealed) = brick_to_remove(&field.bricks)?;
    if is_sealed && can_still_pierce(field) {
        return None;
    }
    let mut bonuses = state.board().bonuses.iter().flat_map(|bonuses| {
        let placed = bonuses.cells.cells().iter().flatten();
        placed.map(|&index| &bonuses.kinds[usize::from(index)].1)
    });
    if state.bricks_until_warp() == Some(0) {
        (is_sealed || seconds >= WARP_SECONDS).then_some(WayOut::Warp)
    } else if is_sealed
        && state.ways_out.restarts == 0
        && state.score.spare_lives >= RESTART_SPARES
        && bonuses.any(|kind| kind.has(Effect::Piercing))
    {
        Some(WayOut::Restart)
    } else {
        (is_sealed || seconds >= REMOVE_SECONDS).then_some(WayOut::Remove)
    }
}

/// Whether the balls pierce, or a capsule that makes them is falling.
fn can_still_pierce(field: &Field) -> bool {
    let mut falling = field
        .capsules
        .iter()
        .map(|it| &field.capsule_table[it.kind].0);
    field.powers.ticks_left(Effect::Piercing).is_some()
        || falling.any(|kind| kind.has(Effect::Piercing))
}

/// Finds the cheapest path from below to a brick that must be broken. Returns its first wall and
/// `true`, or if it has none, that brick and `false`.
fn brick_to_remove(bricks: &Bricks) -> Option<(IVec2, bool)> {
    let size = bricks.size();
    let mut is_done = Grid::filled(size, false);
    // Each entry is the cost up to a cell, that cell, and the first wall before it.
    let starts = (0..size.x).map(|x| Reverse((0, [x, size.y - 1], None)));
    let mut frontier = BinaryHeap::from_iter(starts);
    while let Some(Reverse((cost, cell, first_wall))) = frontier.pop() {
        let at = IVec2::from(cell);
        if is_done.get(at) != Some(false) {
            continue;
        }
        is_done[at] = true;
        let (cost, first_wall) = match bricks.at(at) {
            Some(brick) if brick.is_required => {
                return Some((first_wall.unwrap_or(cell).into(), first_wall.is_some()));
            }
            Some(_) => (cost + WALL_COST, first_wall.or(Some(cell))),
            None => (cost + 1, first_wall),
        };
        frontier
            .extend(NEIGHBOUR_OFFSETS.map(|side| Reverse((cost, (at + side).into(), first_wall))));
    }
    None
}
