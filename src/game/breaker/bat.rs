//! The Breaker's bat (the paddle): how it is steered, and how balls bounce off it. Lengths are in
//! texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::FIELD_ORIGIN;
use super::collision::from_degrees;
use super::tuning::{BAT_THICKNESS, BAT_TOP, FIELD_SIZE, Tuning};
use crate::game::{Input, TICK};
use crate::scene::{Interpolated, Rect};

/// Width of each end cap. The bounce angle is at its widest where the cap begins.
const CAP: f32 = 3.0;
/// How far past the start of a cap a ball's centre can land and still bounce.
const OVERHANG: f32 = 6.0;
/// Bounce angle at either end, in degrees from straight up.
const WIDEST_ANGLE: f32 = 45.0;
/// How far into the open exit the bat must go to leave the level.
const EXIT_DEPTH: f32 = 10.0;

/// The player's paddle.
#[derive(Serialize, Deserialize)]
pub struct Bat {
    /// Centre of the top edge, relative to the field's top left.
    pub position: Interpolated<Vec2>,
    pub width: f32,
    /// Whether the mouse steered it in the last tick.
    pub is_mouse_steered: bool,
    /// Velocity under keys or a stick, in texels per second. Positive is right.
    speed: f32,
}

impl Bat {
    pub fn new(width: f32) -> Self {
        let position = Interpolated::stationary(Vec2::new(FIELD_SIZE.x / 2.0, BAT_TOP));
        Self {
            position,
            width,
            is_mouse_steered: false,
            speed: 0.0,
        }
    }

    /// Returns the x coordinate of the bat's centre.
    pub fn x(&self) -> f32 {
        self.position.present.x
    }

    pub fn hitbox(&self) -> Rect {
        Rect::new(
            self.x() - self.width / 2.0,
            BAT_TOP,
            self.width,
            BAT_THICKNESS,
        )
    }

    /// Returns the minimum and maximum x of the bat's centre.
    pub fn x_range(&self, is_exit_open: bool) -> [f32; 2] {
        let beyond = if is_exit_open { EXIT_DEPTH } else { 0.0 };
        [self.width / 2.0, FIELD_SIZE.x - self.width / 2.0 + beyond]
    }

    /// Returns whether the bat is far enough right to leave, supposing that the exit is open.
    pub fn is_in_the_exit(&self) -> bool {
        self.x() >= self.x_range(true)[1]
    }

    /// Moves the bat for one tick. The mouse moves it at once, however far.
    pub fn steer(&mut self, input: Input, tuning: &Tuning, is_exit_open: bool) {
        // The bat accelerates, so that a tap is a small step, but it stops and turns at once.
        let wanted = input.right * tuning.bat_speed;
        let acceleration = tuning.bat_speed * TICK / tuning.bat_response;
        let kept_speed = if self.speed * wanted > 0.0 {
            self.speed.abs()
        } else {
            0.0
        };
        self.speed = (kept_speed + acceleration)
            .min(wanted.abs())
            .copysign(wanted);
        self.is_mouse_steered = input.pointer.is_some();
        let x = input
            .pointer
            .map_or(self.x() + self.speed * TICK, |at| at.x - FIELD_ORIGIN.x);
        let [min, max] = self.x_range(is_exit_open);
        self.position.advance(Vec2::new(x.clamp(min, max), BAT_TOP));
    }

    /// Returns how far a ball travels from `at` before it hits the bat, or `None` if it misses.
    pub fn distance_to_hit(&self, at: Vec2, direction: Vec2, radius: f32) -> Option<f32> {
        let distance = ((BAT_TOP - radius - at.y) / direction.y).max(0.0);
        let offset = at.x + direction.x * distance - self.x();
        let is_level = direction.y > 0.0 && at.y <= BAT_TOP + BAT_THICKNESS / 2.0;
        let glances = offset * direction.x < 0.0 && offset.abs() <= self.width / 2.0 + radius;
        (is_level && (self.bounces_at(offset) || glances)).then_some(distance)
    }

    /// Returns whether a ball that lands `offset` right of the centre bounces up, rather than
    /// glancing off the end.
    pub fn bounces_at(&self, offset: f32) -> bool {
        offset.abs() <= self.width / 2.0 - CAP + OVERHANG
    }

    /// Returns the unit vector along which a ball leaves the bat. It depends only on `offset`, the
    /// ball's distance right of the centre.
    pub fn bounce_direction(&self, offset: f32) -> Vec2 {
        from_degrees(WIDEST_ANGLE * (offset / (self.width / 2.0 - CAP)).clamp(-1.0, 1.0) - 90.0)
    }
}
