//! The Platformer's camera. It follows the hero smoothly, looks ahead, and stays within the map.

use glam::Vec2;

use super::TILE_TEXELS;
use super::creatures::angler::Angler;
use super::state::State;
use crate::scene::{CANVAS, Interpolated};

/// How far the camera looks ahead in the hero's facing direction, in texels.
const SIDE_LOOK_AHEAD: Vec2 = Vec2::new(84.0, 0.0);
const TOP_DOWN_LOOK_AHEAD: Vec2 = Vec2::new(60.0, 44.0);
/// In side view, the camera aims this many texels above the hero.
const LOOK_UP: f32 = 22.0;
/// In a fall at top speed, the camera aims this many texels lower.
const FALL_LOOK_DOWN: f32 = 100.0;
/// The hero can rise this many texels in the air before the camera follows, so that a jump does not
/// move it.
const JUMP_DEAD_ZONE: f32 = 3.5 * TILE_TEXELS;
/// Fraction of the remaining distance that the look-ahead offset covers each tick.
const LOOK_AHEAD_EASING: f32 = 0.02;
/// Fraction of the remaining distance that the camera covers each tick.
const EASING: f32 = 0.07;
/// Texels of rock shown around a large map, to keep the hero clear of the screen's edge and the
/// HUD.
const MARGIN: Vec2 = Vec2::splat(TILE_TEXELS);

/// A smoothed follow camera. All its values are in texels.
pub struct Camera {
    /// The world position at the centre of the canvas.
    pub centre: Interpolated<Vec2>,
    /// Current offset from the hero.
    look_ahead: Vec2,
    /// The y coordinate that the camera follows: the hero's, except within the jump dead zone.
    tracked_y: f32,
}

impl Camera {
    /// Starts on the hero, with no easing in.
    pub fn new(state: &State) -> Self {
        let mut camera = Self {
            centre: Interpolated::stationary(Vec2::ZERO),
            look_ahead: Self::target_look_ahead(state),
            tracked_y: state.position.present.y * TILE_TEXELS,
        };
        camera.centre = Interpolated::stationary(camera.target(state));
        camera
    }

    pub fn tick(&mut self, state: &State) {
        let hero_y = state.position.present.y * TILE_TEXELS;
        let is_airborne = state.physics.has_gravity
            && !state.body.is_grounded
            && !state.motion_events.is_swimming;
        let dead_zone = if is_airborne && !state.body.is_launched {
            JUMP_DEAD_ZONE
        } else {
            0.0
        };
        let mut wanted = Self::target_look_ahead(state);
        if is_airborne
            && hero_y > self.tracked_y
            && state.physics.is_at_terminal_velocity(&state.body)
        {
            wanted.y += FALL_LOOK_DOWN;
        }
        self.tracked_y = self.tracked_y.clamp(hero_y, hero_y + dead_zone);
        self.look_ahead = self.look_ahead.lerp(wanted, LOOK_AHEAD_EASING);
        self.centre.ease_to(self.target(state), EASING);
    }

    fn target_look_ahead(state: &State) -> Vec2 {
        match state.physics.has_gravity {
            true => state.facing * SIDE_LOOK_AHEAD - Vec2::Y * LOOK_UP,
            false => state.facing * TOP_DOWN_LOOK_AHEAD,
        }
    }

    /// Returns the point to ease towards. On an axis where the whole map fits, the map is centred.
    fn target(&self, state: &State) -> Vec2 {
        let half = state.cave.tiles.size().as_vec2() * TILE_TEXELS / 2.0;
        let overflow = half - CANVAS / 2.0;
        let max_offset = Vec2::select(overflow.cmpgt(Vec2::ZERO), overflow + MARGIN, Vec2::ZERO);
        let mut wanted =
            Vec2::new(state.position.present.x * TILE_TEXELS, self.tracked_y) + self.look_ahead;
        // In a fight, the camera shows as much of the angler's room as it can.
        if let Some(room) = state.fight().map(Angler::room) {
            let overflow = (room.size() * TILE_TEXELS - CANVAS).max(Vec2::ZERO) / 2.0;
            let middle = room.centre() * TILE_TEXELS;
            wanted = wanted.clamp(middle - overflow, middle + overflow);
        }
        wanted.clamp(half - max_offset, half + max_offset)
    }
}
