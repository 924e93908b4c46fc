//! The Breaker's sliding rows: how each group of them moves between the walls. Lengths are in texels.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::TICK;
use crate::level::brk::{Board, Slide};
use crate::scene::Interpolated;

/// Rows that a ball has held up for this many ticks turn round, since they are pinning it to something.
const MAX_BLOCKED_TICKS: u32 = 4;

/// Rows of bricks that move from side to side together.
#[derive(Serialize, Deserialize)]
pub struct SlidingRows {
    pub rows: RangeInclusive<i32>,
    /// How far right of their cells the bricks are.
    pub offset: Interpolated<f32>,
    /// Texels per tick. Positive is right.
    step: f32,
    /// The offsets at which the rows' outermost bricks, as they were drawn, touch the walls.
    range: [f32; 2],
    /// Ticks in a row for which a ball has been in the way.
    blocked_ticks: u32,
}

impl SlidingRows {
    pub fn new(slide: &Slide, board: &Board, cell_width: f32) -> Self {
        let cells = board.bricks.positions();
        let own =
            cells.filter(|&cell| slide.rows.contains(&cell.y) && board.bricks[cell].is_some());
        let columns = Vec::from_iter(own.map(|cell| cell.x));
        let room_left = columns.iter().min().copied().unwrap_or(0);
        let room_right = (columns.iter().max()).map_or(0, |last| board.bricks.size().x - 1 - last);
        Self {
            rows: slide.rows.clone(),
            offset: Interpolated::stationary(0.0),
            step: slide.speed as f32 * TICK,
            range: [-room_left, room_right].map(|cells| cells as f32 * cell_width),
            blocked_ticks: 0,
        }
    }

    /// Moves the rows for one tick, and turns them round at a wall.
    pub fn advance(&mut self) {
        let [least, most] = self.range;
        let wanted = self.offset.present + self.step;
        if !(least..=most).contains(&wanted) {
            self.step = -self.step;
        }
        self.offset.advance(wanted.clamp(least, most));
    }

    /// Ends the tick. If the move `is_blocked`, it is taken back.
    pub fn settle(&mut self, is_blocked: bool) {
        if !is_blocked {
            self.blocked_ticks = 0;
            return;
        }
        self.offset = Interpolated::stationary(self.offset.previous);
        self.blocked_ticks += 1;
        if self.blocked_ticks.is_multiple_of(MAX_BLOCKED_TICKS) {
            self.step = -self.step;
        }
    }
}
