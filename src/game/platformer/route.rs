//! A route through a Platformer cave, as the solver finds it and the bot plays it.

use std::sync::Arc;

use glam::IVec2;

use crate::game::Input;

/// The keys to hold on each tick.
pub type Route = Arc<[Keys]>;

/// The part of an [`Input`] that the Platformer reads. At four bytes, hours of ticks fit in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Keys {
    /// 1 for right, -1 for left, or 0.
    pub right: i8,
    /// 1 for down, -1 for up, or 0.
    pub down: i8,
    pub jump: bool,
    pub fire: bool,
}

impl Keys {
    /// Returns the keys that move to the neighbouring cell at offset `side`.
    pub fn towards(side: IVec2) -> Self {
        Self {
            right: side.x as i8,
            down: side.y as i8,
            ..Self::default()
        }
    }

    #[inline]
    pub fn input(self) -> Input {
        Input {
            forward: (-self.down).into(),
            right: self.right.into(),
            jump: self.jump,
            fire: self.fire,
            ..Input::NONE
        }
    }
}

/// Parses a recorded route. Each word is the keys that are held, out of `L`, `R`, `U`, `D`, `J` for jump
/// and `F` for fire, and then a number of ticks: `RJ24`.
pub fn parse(text: &str) -> Option<Route> {
    let mut route = Vec::new();
    for word in text.split_whitespace() {
        let (names, ticks) = word.split_at(word.find(|one: char| one.is_ascii_digit())?);
        let axis = |more, less| i8::from(names.contains(more)) - i8::from(names.contains(less));
        let keys = Keys {
            right: axis('R', 'L'),
            down: axis('D', 'U'),
            jump: names.contains('J'),
            fire: names.contains('F'),
        };
        route.extend(std::iter::repeat_n(keys, ticks.parse().ok()?));
    }
    Some(route.into())
}
