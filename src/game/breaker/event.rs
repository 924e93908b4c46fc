//! What can happen in a tick of the Breaker. Places are in the field.

use glam::{IVec2, Vec2};

use crate::level::brk::BrickKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Served,
    Batted(Vec2),
    Stuck(Vec2),
    Walled(Vec2),
    Clang(IVec2),
    Cracked(IVec2, BrickKind),
    Broke(IVec2, BrickKind),
    Regrew(IVec2),
    Fired,
    /// With the capsule's place in the level's table.
    Caught(usize),
    Hatched(Vec2),
    Popped(Vec2),
    QueenWarned,
    QueenShot,
    QueenHit(Vec2),
    /// She has entered another phase.
    QueenRaged,
    QueenFell(Vec2),
    ExitOpened,
    ExtraLife,
    /// A ball has left the field at the bottom.
    Dropped(Vec2),
    /// By the last ball's dropping, or by a shot.
    LifeLost {
        is_shot: bool,
    },
    Leaving,
    Entered,
}
