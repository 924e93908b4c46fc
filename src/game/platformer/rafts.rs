//! The Platformer's moving platforms. A raft's place is a function of the tick alone, in whole
//! numbers, so none is simulated and the solver sees what the game does.

use glam::IVec2;

use super::hitbox::{Hitbox, TILE};
use crate::level::ber::Raft;
use crate::scene::{Interpolated, TICKS_PER_SECOND};

/// Half a raft's width, in fixed-point units.
const HALF_WIDTH: i32 = 3 * TILE / 2;

/// Returns the ticks that a raft takes to go out and back.
pub fn period(raft: &Raft) -> u32 {
    2 * u32::from(raft.seconds) * TICKS_PER_SECOND
}

/// Returns the middle of a raft's top edge, in fixed-point units. It eases in and out of each end by
/// a smoothstep, which gives the player time to step on.
fn position(raft: &Raft, tick: u32) -> IVec2 {
    let one_way = i64::from(period(raft) / 2);
    let time = one_way - (i64::from(tick % period(raft)) - one_way).abs();
    let fraction = time * time * (3 * one_way - 2 * time) * i64::from(TILE) / one_way.pow(3);
    raft.start * TILE + IVec2::X * TILE / 2 + raft.travel * fraction as i32
}

/// Returns the middle of a raft's top edge in the tick before `tick`, and in that one.
pub fn motion(raft: &Raft, tick: u32) -> Interpolated<IVec2> {
    Interpolated {
        previous: position(raft, tick.saturating_sub(1)),
        present: position(raft, tick),
    }
}

/// Returns whether `cell` is within `margin` cells of the box around a raft's track.
#[inline]
pub fn passes_within(raft: &Raft, cell: IVec2, margin: IVec2) -> bool {
    let end = raft.start + raft.travel;
    cell.cmpge(raft.start.min(end) - margin).all() && cell.cmple(raft.start.max(end) + margin).all()
}

/// Returns whether `hero` is above or below some part of a raft whose middle is at `top`.
pub fn spans(top: IVec2, hero: Hitbox) -> bool {
    (hero.centre.x - top.x).abs() < HALF_WIDTH + hero.half_size.x
}
