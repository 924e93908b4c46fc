//! What the player asks for in one tick.

/// The axes run from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub forward: f32,
    pub right: f32,
    /// Turning clockwise at the game's own rate.
    pub turn: f32,
    /// Degrees turned clockwise at once, as by a mouse.
    pub look: f32,
    pub run: bool,
}
