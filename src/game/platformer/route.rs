//! A way through a cave, as the keys of each tick.

use std::sync::Arc;

use glam::IVec2;

use crate::game::Input;

pub type Route = Arc<[Keys]>;

/// The part of an [`Input`] that moves the hero, small enough to keep hours of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Keys {
    pub right: i8,
    pub down: i8,
    pub jump: bool,
}

impl Keys {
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
