//! The plain data that a game publishes after each tick: what to draw and what to play.
//!
//! Games and the shell build a [`Scene`] and send [`AudioCommand`]s. The renderers and the audio
//! thread read them, and know nothing else about any game.

mod audio;
pub mod colour;
mod first_person;
mod grade;
mod late_latch;
mod paint;
mod play_state;
mod rect;
mod sprite_scene;
mod sprite_writer;
mod text;
mod text_hud;
mod video;
mod widget;

use std::ops::{Add, RangeInclusive};
use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::level::Map;
pub use audio::{AudioCommand, SoundEffect, Volumes};
pub use colour::Colour;
pub use first_person::{Billboard, Billboards, FirstPersonScene, InterpolatedView, OpenDoor, Pose};
pub use grade::{ColourGrade, LUMA, SurfaceClass, Tone, Tones};
pub use late_latch::LateLatch;
pub use paint::{PIGMENTS, Paint, Splat};
pub use play_state::PlayState;
pub use rect::Rect;
pub use sprite_scene::{CANVAS, CanvasTransform, Layer, Quad, Shadow, SpriteScene};
pub use sprite_writer::{SpriteWriter, WINDOW_HALF_EXTENT};
pub use text::TextStyle;
pub use text_hud::{TextHud, TextMinimap};
pub use video::{Pixels, Quality, Renderer};
pub use widget::Widget;

/// The default horizontal field of view at 16:9, in degrees.
pub const DEFAULT_FOV: f64 = 75.0;
/// The fields of view that the player may choose, in degrees.
pub const FOV_RANGE: RangeInclusive<f64> = 20.0..=150.0;
/// The fixed rate of the simulation.
pub const TICKS_PER_SECOND: u32 = 120;
/// A game draws on HUD layers `0..HUD_LAYERS`. The layers above them belong to the shell's menus.
pub const HUD_LAYERS: u8 = 8;

/// A value at the previous tick and at the present one, so that a frame can interpolate between
/// them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interpolated<T> {
    pub previous: T,
    pub present: T,
}

impl<T: Copy> Interpolated<T> {
    /// Returns a value that is the same at both ticks.
    pub fn stationary(value: T) -> Self {
        Self {
            previous: value,
            present: value,
        }
    }

    /// Sets `previous` to `present`, so that frames show no motion.
    pub fn stop(&mut self) {
        self.previous = self.present;
    }

    /// Steps one tick: `present` becomes `previous`, and `value` becomes `present`.
    pub fn advance(&mut self, value: T) {
        self.previous = std::mem::replace(&mut self.present, value);
    }
}

impl Interpolated<Vec2> {
    /// Steps one tick, moving `fraction` (0 to 1) of the way to `goal`.
    pub fn ease_to(&mut self, goal: Vec2, fraction: f32) {
        self.advance(self.present.lerp(goal, fraction));
    }
}

impl Add for Interpolated<Vec2> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            previous: self.previous + other.previous,
            present: self.present + other.present,
        }
    }
}

/// The game world that is drawn under the HUD.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a scene has only one or two")]
pub enum World {
    /// Drawn by a raycaster.
    FirstPerson(FirstPersonScene),
    /// A 2D world.
    Sprites(SpriteScene),
}

/// Everything to draw for one tick: `world`, then `inset` over it, then `hud` on top.
#[derive(Clone, Debug)]
pub struct Scene {
    pub world: World,
    /// A second world, drawn picture-in-picture in this rectangle of the canvas.
    pub inset: Option<(Rect, World)>,
    pub hud: SpriteScene,
    /// The sprites of `world` that follow the mouse between ticks.
    pub late_latch: Option<LateLatch>,
    /// What a terminal shows in place of the game's layers of `hud`.
    pub text_hud: TextHud,
    /// What a terminal shows in place of the shell's layers of `hud`, which are the menus.
    pub widgets: Vec<Widget>,
    /// The world did not tick, so it is drawn at its present state with no interpolation.
    pub paused: bool,
    pub play: PlayState,
}

impl Scene {
    pub fn new(world: World, hud: SpriteScene) -> Self {
        Self {
            world,
            inset: None,
            late_latch: None,
            hud,
            text_hud: TextHud::default(),
            widgets: Vec::new(),
            paused: false,
            play: PlayState::default(),
        }
    }

    /// Returns whether the scenes share one sprite library and, if both are first-person, one map.
    /// They are compared by pointer, and the map's areas may differ.
    pub fn shares_assets_with(&self, other: &Self) -> bool {
        let has_same_map = match (&self.world, &other.world) {
            (World::FirstPerson(one), World::FirstPerson(other)) => {
                Map::can_stand_for(&one.map, &other.map)
            }
            _ => true,
        };
        has_same_map && Arc::ptr_eq(&self.hud.art, &other.hud.art)
    }
}
