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
    PufferSwelled(Vec2),
    PufferKilled(Vec2),
    PearlSpat(Vec2),
    ClamKilled(Vec2),
    /// A pearl or a stalactite has hit a wall.
    ProjectileBroke(Vec2),
    AnglerWoke(Vec2),
    AnglerWoundUp(Vec2),
    AnglerCrashed(Vec2),
    AnglerHit(Vec2),
    AnglerKilled(Vec2),
    SwitchPressed(IVec2),
    /// A group of gates and bridges has gone on or off.
    GatesMoved,
    /// The hero has stepped on a crumbling block.
    BlockCracked(IVec2),
    BlockFell(IVec2),
    /// The cracked wall of this number has been blown up.
    WallBroken(u8),
    CheckpointLit(IVec2),
    GemTaken(IVec2),
    /// The last coin is taken, and no angler is left.
    ChestOpened,
    /// The hero has been hit, or has touched spikes.
    Hurt,
    /// The hero has lost its last heart, and will wake at a checkpoint.
    Fainted,
    /// The hero has been put back at its checkpoint or at the start.
    Respawned,
    /// The round has been won or lost.
    Ended,
}
