//! Follows the hero smoothly, looks ahead of it, and keeps to the map.

use glam::Vec2;

use super::TEXELS;
use super::play::Play;
use crate::scene::{CANVAS, Moving};

/// How far it looks the way that the hero faces, from the side and from above, in texels.
const LEAD: [Vec2; 2] = [Vec2::new(84.0, 0.0), Vec2::new(60.0, 44.0)];
/// From the side it shows more above the hero than below, but less in a long fall.
const RAISED: f32 = 22.0;
const PLUNGE: f32 = 100.0;
/// It stays with the ground that the hero has left, for as long as a jump would come back to it.
const JUMP_ROOM: f32 = 3.5 * TEXELS;
/// The shares of the way that the lead and the camera go in a tick.
const LEAD_RESPONSE: f32 = 0.02;
const RESPONSE: f32 = 0.07;
/// So much of the rock round a large map is shown, which keeps the hero off the edge and the HUD.
const MARGIN: Vec2 = Vec2::splat(TEXELS);

pub struct Camera {
    /// Where in the world the middle of the canvas is.
    pub middle: Moving<Vec2>,
    lead: Vec2,
    /// The height that it follows.
    level: f32,
}

impl Camera {
    pub fn new(play: &Play) -> Self {
        let mut camera = Self {
            middle: Moving::resting(Vec2::ZERO),
            lead: Self::wanted_lead(play),
            level: play.place.present.y * TEXELS,
        };
        camera.middle = Moving::resting(camera.goal(play));
        camera
    }

    pub fn tick(&mut self, play: &Play) {
        let height = play.place.present.y * TEXELS;
        let is_jumping = play.physics.has_gravity && !play.body.is_grounded;
        let room = if is_jumping { JUMP_ROOM } else { 0.0 };
        let mut wanted = Self::wanted_lead(play);
        if is_jumping && height > self.level && play.physics.is_plunging(&play.body) {
            wanted.y += PLUNGE;
        }
        self.level = self.level.clamp(height, height + room);
        self.lead = self.lead.lerp(wanted, LEAD_RESPONSE);
        self.middle.ease_to(self.goal(play), RESPONSE);
    }

    fn wanted_lead(play: &Play) -> Vec2 {
        match play.physics.has_gravity {
            true => play.facing * LEAD[0] - Vec2::Y * RAISED,
            false => play.facing * LEAD[1],
        }
    }

    /// Along a side on which the whole map fits, it is centred.
    fn goal(&self, play: &Play) -> Vec2 {
        let half = play.cave.tiles.size().as_vec2() * TEXELS / 2.0;
        let spare = half - CANVAS / 2.0;
        let freedom = Vec2::select(spare.cmpgt(Vec2::ZERO), spare + MARGIN, Vec2::ZERO);
        let wanted = Vec2::new(play.place.present.x * TEXELS, self.level) + self.lead;
        wanted.clamp(half - freedom, half + freedom)
    }
}
