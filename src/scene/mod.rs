//! Plain data that is published after each tick: what to draw, and what to play.

mod brush;
pub mod colour;
mod cue;
mod mood;
mod outline;
mod readout;
mod rect;
mod stage;
mod tether;
mod text;
mod vista;

use std::ops::{Add, RangeInclusive};
use std::sync::Arc;

use glam::Vec2;

pub use brush::{Brush, REACH};
pub use colour::Colour;
pub use cue::{Cue, Effect, Volumes};
pub use mood::{LUMA, Mood, Part, Tone, Tones};
pub use outline::Widget;
pub use readout::{Chart, Readout};
pub use rect::Rect;
pub use stage::{CANVAS, Layer, Quad, Shadow, Stage, View};
pub use tether::Tether;
pub use text::Style;
pub use vista::{Billboard, Billboards, Moment, OpenDoor, Pose, Vista};

/// The horizontal angle of a 16:9 picture, in degrees.
pub const DEFAULT_FOV: f64 = 75.0;
pub const FOV_RANGE: RangeInclusive<f64> = 20.0..=150.0;
pub const TICKS_PER_SECOND: u32 = 120;
/// The layers of a HUD that a game may draw on. Those above are the shell's.
pub const HUD_LAYERS: u8 = 8;

/// Something that moves, as it was one tick ago and as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moving<T> {
    pub previous: T,
    pub present: T,
}

impl<T: Copy> Moving<T> {
    pub fn resting(value: T) -> Self {
        Self {
            previous: value,
            present: value,
        }
    }

    /// Stops it where it is.
    pub fn rest(&mut self) {
        self.previous = self.present;
    }

    /// Makes `value` the present, and the present the past.
    pub fn advance(&mut self, value: T) {
        self.previous = std::mem::replace(&mut self.present, value);
    }
}

impl Moving<Vec2> {
    /// Advances by `share` of the way to `goal`.
    pub fn ease_to(&mut self, goal: Vec2, share: f32) {
        self.advance(self.present.lerp(goal, share));
    }
}

impl Add for Moving<Vec2> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            previous: self.previous + other.previous,
            present: self.present + other.present,
        }
    }
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a scene has only one or two")]
pub enum World {
    FirstPerson(Vista),
    Flat(Stage),
}

/// All that is drawn at one tick, in the order of its fields.
#[derive(Clone, Debug)]
pub struct Scene {
    pub world: World,
    /// Another world, shown in a part of the canvas.
    pub inset: Option<(Rect, World)>,
    pub hud: Stage,
    pub tether: Option<Tether>,
    /// What a terminal shows in place of the game's own layers of `hud`.
    pub readout: Readout,
    /// And in place of the shell's.
    pub outline: Vec<Widget>,
    /// The world has not ticked, so it is drawn as it is now rather than between two ticks.
    pub paused: bool,
}

impl Scene {
    pub fn new(world: World, hud: Stage) -> Self {
        Self {
            world,
            inset: None,
            tether: None,
            hud,
            readout: Readout::default(),
            outline: Vec::new(),
            paused: false,
        }
    }

    /// Whether the two are drawn from the very same art and scenery.
    pub fn has_the_pictures_of(&self, other: &Self) -> bool {
        let has_same_scenery = match (&self.world, &other.world) {
            (World::FirstPerson(one), World::FirstPerson(other)) => {
                Arc::ptr_eq(&one.scenery, &other.scenery)
            }
            _ => true,
        };
        has_same_scenery && Arc::ptr_eq(&self.hud.art, &other.hud.art)
    }
}
