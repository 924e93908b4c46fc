//! A route through a Platformer cave, as the solver finds it and the bot plays it.

use std::sync::Arc;

use glam::IVec2;

use crate::game::Input;

/// The keys to hold on each tick.
pub type Route = Arc<[Keys]>;

/// The part of an [`Input`] that moves the hero. At three bytes, hours of ticks fit in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Keys {
    /// 1 for right, -1 for left, or 0.
    pub right: i8,
    /// 1 for down, -1 for up, or 0.
    pub down: i8,
    pub jump: bool,
}

impl Keys {
    /// Returns the keys that move to the neighbouring cell at offset `side`.
    pub fn towards(side: IVec2) -> Self {
        Self {
            right: side.x as i8,
            down: side.y as i8,
            jump: false,
        }
    }

    #[inline]
    pub fn input(self) -> Input {
        Input {
            forward: (-self.down).into(),
            right: self.right.into(),
            jump: self.jump,
            ..Input::NONE
        }
    }
}
