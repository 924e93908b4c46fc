//! [`Arena`]: the size of the Breaker's field, and where the bricks and the bat are in it. Lengths
//! are in texels from the field's top left.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The shape of a field, which is open at the bottom. Replays store the variant's name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Arena {
    Tower,
    /// LBreakout's field, at three quarters of a texel to its pixel.
    Lbreakout,
}

impl Arena {
    /// Returns the position of the field's top left corner on the canvas.
    pub const fn origin(self) -> Vec2 {
        match self {
            Self::Tower => Vec2::new(95.0, 18.0),
            Self::Lbreakout => Vec2::new(110.0, 15.0),
        }
    }

    pub const fn size(self) -> Vec2 {
        match self {
            Self::Tower => Vec2::new(450.0, 342.0),
            Self::Lbreakout => Vec2::new(420.0, 345.0),
        }
    }

    /// Returns the size of the top part of the field, which is divided into a level's columns and
    /// rows of bricks.
    pub const fn brick_area(self) -> Vec2 {
        match self {
            Self::Tower => Vec2::new(self.size().x, 255.0),
            Self::Lbreakout => Vec2::new(self.size().x, 270.0),
        }
    }

    /// Returns the y coordinate of the bat's top edge.
    pub const fn bat_top(self) -> f32 {
        match self {
            Self::Tower => 310.0,
            Self::Lbreakout => 315.0,
        }
    }

    /// Returns how far below its top edge the bat still catches a capsule.
    pub const fn bat_thickness(self) -> f32 {
        match self {
            Self::Tower => 10.0,
            Self::Lbreakout => 13.5,
        }
    }

    /// Returns the y coordinate of the floor that a capsule lays under the bat.
    pub const fn floor_top(self) -> f32 {
        self.bat_top() + 15.0
    }
}
