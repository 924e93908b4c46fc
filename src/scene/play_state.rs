//! The state of play that a mod's shaders can read.

/// How the player is doing, in terms that suit every game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayState {
    /// From 1 down to 0.
    pub health: f32,
    /// `f32::MAX` if the round has no time limit.
    pub seconds_left: f32,
    /// Seconds since the player was last hurt, or `f32::MAX`.
    pub since_hit: f32,
}

impl Default for PlayState {
    fn default() -> Self {
        Self {
            health: 1.0,
            seconds_left: f32::MAX,
            since_hit: f32::MAX,
        }
    }
}
