//! The events of one Breaker tick. The simulation reports them, and they drive the score, the
//! effects and the sounds.

use glam::{IVec2, Vec2};

use crate::level::brk::BrickKind;

/// Something that happened in a tick. A `Vec2` is a position in texels from the field's top left,
/// and an `IVec2` is a brick's cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The bat has released the balls that it held.
    Served,
    HitBat(Vec2),
    /// A ball has stuck to the magnetic bat.
    Stuck(Vec2),
    /// A ball has bounced harmlessly: off the frame, the end of the bat, or the invulnerable queen.
    HitWall(Vec2),
    HitUnbreakable(IVec2),
    /// A brick was damaged, and still stands.
    BrickCracked(IVec2, BrickKind),
    BrickBroke(IVec2, BrickKind),
    BrickRegrew(IVec2),
    /// The bat's guns have fired.
    Fired,
    /// With the capsule's index in the level's capsule table.
    CapsuleCaught(usize),
    PestSpawned(Vec2),
    PestKilled(Vec2),
    /// The queen is about to fire a burst.
    QueenWarned,
    QueenFired,
    QueenHit(Vec2),
    QueenPhaseChanged,
    QueenDied(Vec2),
    ExitOpened,
    ExtraLife,
    /// A ball has left the field at the bottom.
    BallLost(Vec2),
    /// The last ball was lost or, if `is_shot`, the queen shot the bat.
    LifeLost {
        is_shot: bool,
    },
    /// The bat has entered the exit.
    Leaving,
    /// The next level of the set has begun.
    LevelStarted,
}
