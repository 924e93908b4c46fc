//! What the player asks for in one tick.

use glam::Vec2;

/// What a player can turn on and off in the Maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Map,
    NightVision,
    /// Debug colours.
    Faces,
}

impl Switch {
    pub const ALL: [Self; 3] = [Self::Map, Self::NightVision, Self::Faces];
}

/// The axes run from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Ahead, or in a 2D game up the screen.
    pub forward: f32,
    pub right: f32,
    /// Turning clockwise at the game's own rate. A pad's look speed may take it beyond 1.
    pub turn: f32,
    /// Degrees turned clockwise at once, as by a mouse.
    pub look: f32,
    pub run: bool,
    pub jump: bool,
    /// Throwing, serving or shooting.
    pub fire: bool,
    /// Flipped in this tick.
    pub switch: Option<Switch>,
    /// The point of the canvas that the mouse is steering to.
    pub pointer: Option<Vec2>,
}

impl Input {
    pub const NONE: Self = Self {
        forward: 0.0,
        right: 0.0,
        turn: 0.0,
        look: 0.0,
        run: false,
        jump: false,
        fire: false,
        switch: None,
        pointer: None,
    };

    /// Moving along `way`, with y running down the screen.
    pub fn along(way: Vec2) -> Self {
        Self {
            forward: -way.y,
            right: way.x,
            ..Self::NONE
        }
    }

    /// The opposite of [`Self::along`]. A diagonal is no longer than a straight way.
    pub fn way(self) -> Vec2 {
        Vec2::new(self.right, -self.forward).clamp_length_max(1.0)
    }
}
