//! The ways out of a level that cannot be finished by play alone: warp, removing a brick, and
//! restart. The fourth, the return of an idle ball, needs no key and is in `field/ball.rs`.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::event::{Event, Refusal};
use super::score::scaled;
use super::state::{Phase, State};
use crate::game::{Input, WayOut};
use crate::scene::TICKS_PER_SECOND;

/// A restart takes a second press within this many ticks.
const CONFIRM_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// After picking a brick, the player has this many ticks to get the bat back under the ball.
const RESUME_TICKS: u32 = TICKS_PER_SECOND;
/// A held key moves the cursor again after this many ticks, and then at that interval.
const REPEAT_TICKS: [u32; 2] = [30, 8];

/// The use of the ways out in the current level.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct WaysOut {
    /// Ticks left in which a second press restarts the level.
    pub confirm_ticks: u32,
    pub restarts: u32,
}

/// The cell that the player is pointing at, to remove its brick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    pub cell: IVec2,
    /// The mouse position in the last tick. The cursor follows the mouse only when that moves.
    pointer: Option<Vec2>,
    /// Ticks for which a direction has been held.
    held_ticks: u32,
}

impl State {
    /// Returns how many more of the level's own bricks must go before warp opens. `None` if it never
    /// does.
    pub fn bricks_until_warp(&self) -> Option<u32> {
        let [left, at_start] = self.field.bricks.original_counts();
        let limit = scaled(at_start, self.setup.tuning.ways_out?.warp_percent.into());
        (limit > 0).then(|| (left + 1).saturating_sub(limit))
    }

    /// Returns the points that removing a brick would cost now.
    pub fn removal_cost(&self) -> u32 {
        let percent = self
            .setup
            .tuning
            .ways_out
            .map_or(0, |it| it.removal_percent);
        scaled(self.score.points, percent.into())
    }

    /// Acts on a key for a way out. Returns whether that has used up the tick.
    pub(super) fn take_way_out(&mut self, input: Input) -> bool {
        self.ways_out.confirm_ticks = self.ways_out.confirm_ticks.saturating_sub(1);
        let is_open = self.setup.tuning.ways_out.is_some() && !self.field.is_cleared();
        match input.way_out.filter(|_| is_open) {
            None => return false,
            Some(WayOut::Warp) if self.bricks_until_warp() == Some(0) => {
                self.events.push(Event::Warped);
                self.finish_level();
            }
            Some(WayOut::Warp) => self.events.push(Event::Refused(Refusal::TooManyBricks)),
            Some(WayOut::Remove) => {
                let bricks = self.field.bricks.standing();
                let lowest = bricks.max_by_key(|(cell, brick)| (brick.is_required, cell.y));
                self.phase = Phase::Picking(Cursor {
                    cell: lowest.map_or(IVec2::ZERO, |(cell, _)| cell),
                    pointer: input.pointer,
                    held_ticks: 0,
                });
            }
            Some(WayOut::Restart) if self.score.spare_lives == 0 => {
                self.events.push(Event::Refused(Refusal::NoSpareLife));
            }
            Some(WayOut::Restart) if self.ways_out.confirm_ticks > 0 => self.restart(),
            Some(WayOut::Restart) => self.ways_out.confirm_ticks = CONFIRM_TICKS,
        }
        self.field.stop_interpolation();
        true
    }

    /// Begins the level again for a life. Its points are given up too, or a level that holds a spare
    /// life could be played for points without end.
    fn restart(&mut self) {
        self.ways_out.confirm_ticks = 0;
        self.ways_out.restarts += 1;
        self.score.points = self.score.points.min(self.score.level.points_before);
        let lives_lost = self.score.level.lives_lost;
        self.begin_level();
        self.score.level.lives_lost = lives_lost;
        self.score.lose_life();
    }

    /// Moves the cursor. Fire, which `is_pressed` in this tick, removes the brick under it.
    pub(super) fn tick_picking(&mut self, mut cursor: Cursor, input: Input, is_pressed: bool) {
        let bricks = &self.field.bricks;
        if let Some(at) = input.pointer.filter(|_| input.pointer != cursor.pointer) {
            cursor.cell = bricks.cell_at(at - self.setup.tuning.arena.origin());
        }
        cursor.pointer = input.pointer;
        let push = Vec2::new(input.right + input.turn, -input.forward);
        let step = push.clamp(Vec2::NEG_ONE, Vec2::ONE).round().as_ivec2();
        let [delay, interval] = REPEAT_TICKS;
        let held = cursor.held_ticks;
        if held == 0 || (held >= delay && held.is_multiple_of(interval)) {
            cursor.cell = (cursor.cell + step).clamp(IVec2::ZERO, bricks.size() - 1);
        }
        cursor.held_ticks = if step == IVec2::ZERO { 0 } else { held + 1 };
        self.phase = Phase::Picking(cursor);
        if input.way_out == Some(WayOut::Remove) {
            self.phase = Phase::Paused(RESUME_TICKS);
        } else if is_pressed && bricks.at(cursor.cell).is_none() {
            self.events.push(Event::Refused(Refusal::NoBrickThere));
        } else if is_pressed {
            let cost = self.removal_cost();
            self.score.points -= cost;
            (self.field).remove_brick(cursor.cell, &mut self.random, &mut self.events);
            self.events.push(Event::Removed(cursor.cell, cost));
            self.phase = Phase::Paused(RESUME_TICKS);
        }
    }
}
