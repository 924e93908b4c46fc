//! What happens in a tick of play, for the looks and sounds to answer.

use glam::{IVec2, Vec2};

use super::ghost::Phase;

/// Places are in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Coin(IVec2),
    /// The hero has come to a chest that is still shut.
    Locked(IVec2),
    Threw,
    Burst(Vec2),
    WalkerPopped(Vec2),
    Ghost(Phase, Vec2),
    Banished(Vec2),
    GaveUp(Vec2),
    Hurt,
    Ended,
}
