//! The events of one Breaker tick. The simulation reports them, and they drive the score, the
//! effects and the sounds.

use glam::{IVec2, Vec2};

use crate::level::brk::BrickKind;

/// Something that happened in a tick. A `Vec2` is a position in texels from the field's top left,
/// an `IVec2` is a brick's cell, and `bat` is a bat's index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A bat has released the balls that it held.
    Served {
        bat: usize,
    },
    HitBat {
        bat: usize,
        at: Vec2,
    },
    /// A ball has come to rest on a bat.
    Stuck {
        bat: usize,
        at: Vec2,
    },
    /// A moving bat has put spin on a ball.
    Spun(Vec2),
    /// A ball has bounced harmlessly: off the frame, the end of the bat, or the invulnerable queen.
    HitWall(Vec2),
    HitFloor(Vec2),
    /// A ball has gone into a portal at the first position, and come out at the second.
    Teleported(Vec2, Vec2),
    /// An idle ball has begun to fly back to the bat.
    Recalled(Vec2),
    /// A brick was hit and took no damage.
    HitUnbreakable(IVec2),
    /// A brick was damaged, and still stands.
    BrickCracked(IVec2, BrickKind),
    /// The kind says what its breaking does and earns, which may differ from the brick's own kind.
    BrickBroke(IVec2, BrickKind),
    BrickRegrew(IVec2),
    BrickHealed(IVec2),
    /// A new brick has appeared in an empty cell.
    BrickGrew(IVec2),
    /// The combo's multiplier has risen to this, by a brick at this position.
    MultiplierRose(u16, Vec2),
    FireflySetOff(Vec2),
    /// A bat's guns have fired.
    Fired {
        bat: usize,
    },
    /// A capsule has acted. `kind` is its index in the level's capsule table.
    CapsuleCaught {
        bat: usize,
        kind: usize,
    },
    PestSpawned(Vec2),
    PestKilled(Vec2),
    /// The boss is about to fire.
    BossWarned,
    BossFired(Vec2),
    BossHit(Vec2),
    /// A ball has bounced off the wyrm's mask.
    BossUnharmed(Vec2),
    SegmentBroke(Vec2),
    BossPhaseChanged,
    BossDied(Vec2),
    /// The last brick, or the boss, has gone.
    LevelCleared,
    ExitOpened,
    ExtraLife,
    /// A ball has left the field at the bottom.
    BallLost(Vec2),
    /// The last ball was lost or, if `is_shot`, the boss shot a bat.
    LifeLost {
        is_shot: bool,
    },
    /// A bat has entered the exit.
    Leaving,
    Warped,
    /// The player has asked for a way out that is not open.
    Refused(Refusal),
    /// A brick was removed at this cost in points.
    Removed(IVec2, u32),
    /// The line of the tally with this index has appeared.
    TallyLine(usize),
    /// The next level of the set has begun, or the same one again.
    LevelStarted,
}

/// Why a way out is not open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooManyBricks,
    NoSpareLife,
    NoBrickThere,
}
