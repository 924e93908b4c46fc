//! The bat: how it is steered, and what it does to a ball.

use glam::Vec2;

use super::CORNER;
use super::flight::heading;
use super::tuning::{BAT_THICKNESS, BAT_TOP, FIELD, Tuning};
use crate::game::{Input, TICK};
use crate::scene::{Moving, Rect};

/// The part of each end that is only a cap, and how far past the rest a ball still bounces.
const CAP: f32 = 3.0;
const OVERHANG: f32 = 6.0;
/// From straight up, at either end, in degrees.
const WIDEST_ANGLE: f32 = 45.0;
/// How far into the open exit the bat must go to leave.
const THRESHOLD: f32 = 10.0;

pub struct Bat {
    /// Of the middle of its top.
    pub place: Moving<Vec2>,
    pub width: f32,
    /// Whether the mouse steered it in the last tick.
    pub is_pointed: bool,
    speed: f32,
}

impl Bat {
    pub fn new(width: f32) -> Self {
        let place = Moving::resting(Vec2::new(FIELD.x / 2.0, BAT_TOP));
        Self {
            place,
            width,
            is_pointed: false,
            speed: 0.0,
        }
    }

    pub fn x(&self) -> f32 {
        self.place.present.x
    }

    pub fn area(&self) -> Rect {
        Rect::new(
            self.x() - self.width / 2.0,
            BAT_TOP,
            self.width,
            BAT_THICKNESS,
        )
    }

    /// The least and the most that its middle can be at.
    pub fn range(&self, is_exit_open: bool) -> [f32; 2] {
        let beyond = f32::from(is_exit_open) * THRESHOLD;
        [self.width / 2.0, FIELD.x - self.width / 2.0 + beyond]
    }

    pub fn is_in_the_exit(&self) -> bool {
        self.x() >= self.range(true)[1]
    }

    /// The mouse moves it at once, however far.
    pub fn steer(&mut self, input: Input, tuning: &Tuning, is_exit_open: bool) {
        // It gathers speed, so that a tap is a small step, but stops and turns at once.
        let (wanted, gain) = (
            input.right * tuning.bat_speed,
            tuning.bat_speed * TICK / tuning.bat_response,
        );
        self.speed = (self.speed.abs() * f32::from(self.speed * wanted > 0.0) + gain)
            .min(wanted.abs())
            .copysign(wanted);
        self.is_pointed = input.pointer.is_some();
        let x = input
            .pointer
            .map_or(self.x() + self.speed * TICK, |at| at.x - CORNER.x);
        let [least, most] = self.range(is_exit_open);
        self.place.advance(Vec2::new(x.clamp(least, most), BAT_TOP));
    }

    /// How far a ball goes before the bat meets it, if it does.
    pub fn reach(&self, at: Vec2, way: Vec2, radius: f32) -> Option<f32> {
        let distance = ((BAT_TOP - radius - at.y) / way.y).max(0.0);
        let offset = at.x + way.x * distance - self.x();
        let is_level = way.y > 0.0 && at.y <= BAT_TOP + BAT_THICKNESS / 2.0;
        let glances = offset * way.x < 0.0 && offset.abs() <= self.width / 2.0 + radius;
        (is_level && (self.holds(offset) || glances)).then_some(distance)
    }

    /// Whether a ball so far right of its middle bounces, rather than glancing off its end.
    pub fn holds(&self, offset: f32) -> bool {
        offset.abs() <= self.width / 2.0 - CAP + OVERHANG
    }

    /// The way that a ball leaves it by, which depends only on where it is.
    pub fn send(&self, offset: f32) -> Vec2 {
        heading(WIDEST_ANGLE * (offset / (self.width / 2.0 - CAP)).clamp(-1.0, 1.0) - 90.0)
    }
}
