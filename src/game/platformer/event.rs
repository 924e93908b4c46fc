//! The events of one Platformer tick. The simulation reports them, and the view turns them into
//! animation and sound.

use glam::{IVec2, Vec2};

use super::ghost::Phase;

/// Something that happened in a tick. A `Vec2` is a position in tiles, and an `IVec2` is a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    CoinTaken(IVec2),
    /// The hero has reached a chest while coins remain.
    ChestLocked(IVec2),
    BombThrown,
    BombExploded(Vec2),
    WalkerKilled(Vec2),
    /// A ghost has entered this phase.
    GhostPhase(Phase, Vec2),
    GhostKilled(Vec2),
    /// A ghost was left too far behind, and has gone back to sleep.
    GhostDespawned(Vec2),
    /// The hero has lost a heart.
    Hurt,
    /// The round has been won or lost.
    Ended,
}
