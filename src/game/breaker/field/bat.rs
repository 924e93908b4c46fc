//! The Breaker's bat (the paddle): how it is steered, and how balls bounce off it. Lengths are in
//! texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::bounce::from_degrees;
use crate::game::TICK;
use crate::game::breaker::arena::Arena;
use crate::game::breaker::controls::Steering;
use crate::game::breaker::tuning::Tuning;
use crate::scene::{Interpolated, Rect, TICKS_PER_SECOND};

/// Width of each end cap. The bounce angle is at its widest where the cap begins.
const CAP: f32 = 3.0;
/// How far past the start of a cap a ball's centre can land and still bounce.
const OVERHANG: f32 = 6.0;
/// Bounce angle at either end, in degrees from straight up.
const WIDEST_ANGLE: f32 = 45.0;
/// How far into the open exit the bat must go to leave the level.
const EXIT_DEPTH: f32 = 10.0;
/// Under the ghost effect, a bat vanishes once it has stood still for this many ticks.
const GHOST_TICKS: u32 = TICKS_PER_SECOND / 5;
/// The share of each tick's movement in the smoothed velocity. A mouse reports in uneven steps, and
/// this averages it over about 50 ms.
const VELOCITY_SMOOTHING: f32 = 0.16;

/// A player's paddle.
#[derive(Serialize, Deserialize)]
pub struct Bat {
    /// Centre of the top edge, relative to the field's top left.
    pub position: Interpolated<Vec2>,
    pub width: f32,
    /// Whether the mouse steered it in the last tick.
    pub is_mouse_steered: bool,
    /// Whether its player held fire in the last tick.
    pub was_firing: bool,
    /// Ticks until its guns can fire again.
    pub gun_cooldown: u32,
    /// It is unseen, and touches neither balls nor capsules.
    pub is_ghost: bool,
    /// Velocity under keys or a stick, in texels per second. Positive is right.
    speed: f32,
    /// Its smoothed velocity however it is steered, in the same unit.
    velocity: f32,
    /// Ticks since it last moved.
    still_ticks: u32,
    arena: Arena,
}

impl Bat {
    pub fn new(x: f32, width: f32, arena: Arena) -> Self {
        Self {
            position: Interpolated::stationary(Vec2::new(x, arena.bat_top())),
            width,
            is_mouse_steered: false,
            was_firing: false,
            gun_cooldown: 0,
            is_ghost: false,
            speed: 0.0,
            velocity: 0.0,
            still_ticks: 0,
            arena,
        }
    }

    /// Returns the x coordinate of the bat's centre.
    pub fn x(&self) -> f32 {
        self.position.present.x
    }

    pub fn hitbox(&self) -> Rect {
        Rect::new(
            self.x() - self.width / 2.0,
            self.arena.bat_top(),
            self.width,
            self.arena.bat_thickness(),
        )
    }

    /// Returns the minimum and maximum x of the bat's centre.
    pub fn x_range(&self, is_exit_open: bool) -> [f32; 2] {
        let beyond = if is_exit_open { EXIT_DEPTH } else { 0.0 };
        [
            self.width / 2.0,
            self.arena.size().x - self.width / 2.0 + beyond,
        ]
    }

    /// Returns whether the bat is far enough right to leave, supposing that the exit is open.
    pub fn is_in_the_exit(&self) -> bool {
        self.x() >= self.x_range(true)[1]
    }

    /// Moves the bat for one tick. The mouse moves it at once, however far. With no `steering` it
    /// stands still.
    pub fn steer(&mut self, steering: Option<Steering>, tuning: &Tuning, is_exit_open: bool) {
        // The bat accelerates, so that a tap is a small step, but it stops and turns at once.
        let wanted = steering.map_or(0.0, |steering| steering.right) * tuning.bat_speed;
        let acceleration = tuning.bat_speed * TICK / tuning.bat_response;
        let kept_speed = if self.speed * wanted > 0.0 {
            self.speed.abs()
        } else {
            0.0
        };
        self.speed = (kept_speed + acceleration)
            .min(wanted.abs())
            .copysign(wanted);
        let pointer_x = steering.and_then(|steering| steering.pointer_x);
        self.is_mouse_steered = pointer_x.is_some();
        let [min, max] = self.x_range(is_exit_open);
        let x = (pointer_x.unwrap_or(self.x() + self.speed * TICK)).clamp(min, max);
        self.velocity += ((x - self.x()) / TICK - self.velocity) * VELOCITY_SMOOTHING;
        self.still_ticks = if x == self.x() {
            self.still_ticks + 1
        } else {
            0
        };
        self.position.advance(self.position.present.with_x(x));
    }

    /// Moves the bat `distance` towards the exit, and out through it.
    pub fn slide_right(&mut self, distance: f32) {
        let x = (self.x() + distance).min(self.arena.size().x + self.width);
        self.position.advance(self.position.present.with_x(x));
        self.is_mouse_steered = false;
    }

    /// Makes the bat vanish if the ghost effect `is_running` and it has stood still.
    pub fn update_ghost(&mut self, is_running: bool) {
        self.is_ghost = is_running && self.still_ticks >= GHOST_TICKS;
    }

    /// Returns how far a ball travels from `at` before it hits the bat, or `None` if it misses.
    pub fn distance_to_hit(&self, at: Vec2, direction: Vec2, radius: f32) -> Option<f32> {
        let top = self.arena.bat_top();
        let distance = ((top - radius - at.y) / direction.y).max(0.0);
        let offset = at.x + direction.x * distance - self.x();
        let is_level = direction.y > 0.0 && at.y <= top + self.arena.bat_thickness() / 2.0;
        let glances = offset * direction.x < 0.0 && offset.abs() <= self.width / 2.0 + radius;
        (is_level && !self.is_ghost && (self.bounces_at(offset) || glances)).then_some(distance)
    }

    /// Returns whether a ball that lands `offset` right of the centre bounces up, rather than
    /// glancing off the end.
    pub fn bounces_at(&self, offset: f32) -> bool {
        offset.abs() <= self.width / 2.0 - CAP + OVERHANG
    }

    /// Returns the unit vector along which a ball leaves the bat. It depends only on `offset`, the
    /// ball's distance right of the centre.
    pub fn bounce_direction(&self, offset: f32, tuning: &Tuning) -> Vec2 {
        let direction = match tuning.bat_focus {
            Some(depth) => Vec2::new(offset, -(self.width / 2.0 + depth)).normalize(),
            None => {
                let share = (offset / (self.width / 2.0 - CAP)).clamp(-1.0, 1.0);
                from_degrees(WIDEST_ANGLE * share - 90.0)
            }
        };
        tuning
            .bounce
            .map_or(direction, |limits| limits.apply(direction))
    }

    /// Returns the spin that the bat puts on a ball now: from -1 when it moves left fast, to 1.
    pub fn spin(&self, tuning: &Tuning) -> f32 {
        tuning.spin.map_or(0.0, |spin| {
            let [begins, is_full] = spin.bat_speeds;
            let share = (self.velocity.abs() - begins) / (is_full - begins);
            // The least spin is half, so that any spin can be seen.
            match share {
                ..0.0 => 0.0,
                _ => (0.5 + 0.5 * share.min(1.0)).copysign(self.velocity),
            }
        })
    }
}

/// Returns the index of the bat that is nearest to `x`.
pub fn nearest(bats: &[Bat], x: f32) -> usize {
    let gap = |&seat: &usize| (bats[seat].x() - x).abs();
    let nearest = (0..bats.len()).min_by(|one, other| gap(one).total_cmp(&gap(other)));
    nearest.unwrap_or(0)
}
