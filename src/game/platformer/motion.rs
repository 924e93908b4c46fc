//! The Platformer hero's movement, in side view and top-down. The game and the solver both run this
//! code. Lengths are in fixed-point units ([`TILE`] per tile), and y points down.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::hitbox::{Hitbox, SIXTEENTH, TILE, X, Y};
use super::tuning::MotionTuning;
use crate::game::{Input, TICK, ticks};
use crate::level::ber::Cave;

/// Half the size of the hero's hitbox in side view.
const SIDE_HALF_SIZE: IVec2 = IVec2::new(5 * SIXTEENTH, 13 * SIXTEENTH / 2);
const TOP_DOWN_HALF_SIZE: IVec2 = IVec2::splat(5 * SIXTEENTH);
/// The largest sideways correction that takes a rising head past a corner.
const HEAD_NUDGE: i32 = 5 * SIXTEENTH;
/// The largest upward correction that lifts the hero onto a ledge.
pub const LEDGE_NUDGE: i32 = 3 * SIXTEENTH;
/// The largest sideways correction that lines the hero up with a gap.
const GAP_NUDGE: i32 = 8 * SIXTEENTH;
/// How far down the stick must be to dash, from 0 to 1. It is large enough that running never
/// triggers a dash.
const DASH_TILT: f32 = 0.6;

/// The part of the hero's state that movement depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Body {
    pub centre: IVec2,
    /// Units per tick. Negative while rising.
    pub velocity_y: i32,
    /// Coyote time: ticks left in which a jump can start after leaving the ground.
    pub coyote: u8,
    /// Ticks left in which an early press of jump still counts.
    pub jump_buffer: u8,
    /// Whether jump was held in the last tick.
    pub holds_jump: bool,
    pub is_grounded: bool,
}

/// What happened to the hero's movement in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MotionEvents {
    pub jumped: bool,
    pub hit_ceiling: bool,
    /// Whether the hero is in a downward dash.
    pub is_dashing: bool,
    /// The fall speed in tiles per second, if the hero landed in this tick.
    pub landing_speed: Option<f32>,
}

/// A [`MotionTuning`] converted to units and ticks, with the code that applies it to a [`Body`].
#[derive(Clone, Copy, Debug)]
pub struct Physics {
    /// True in side view, false top-down.
    pub has_gravity: bool,
    run_speed: f32,
    jump_speed: i32,
    /// While rising with jump held, while rising without, and while falling.
    gravity: [i32; 3],
    max_fall_speed: i32,
    dash_speed: i32,
    coyote: u8,
    jump_buffer: u8,
}

impl Physics {
    pub fn new(tuning: &MotionTuning, has_gravity: bool) -> Self {
        let units = |speed: f32| (speed * TICK * TILE as f32).round() as i32;
        Self {
            has_gravity,
            run_speed: units(tuning.run_speed) as f32,
            jump_speed: units(tuning.jump_speed),
            gravity: tuning.gravity.map(|gravity| units(gravity * TICK)),
            max_fall_speed: units(tuning.fall_speed),
            dash_speed: units(tuning.dash_speed),
            coyote: ticks(tuning.coyote) as u8 + 1,
            jump_buffer: ticks(tuning.buffer) as u8 + 1,
        }
    }

    /// Returns a body at rest in the cave's start cell.
    pub fn start(&self, cave: &Cave) -> Body {
        let mut centre = cave.start * TILE + TILE / 2;
        let is_grounded = self.has_gravity && cave.is_wall(cave.start + IVec2::Y);
        if self.has_gravity {
            centre.y += TILE / 2 - SIDE_HALF_SIZE.y;
        }
        Body {
            centre,
            is_grounded,
            coyote: if is_grounded { self.coyote } else { 0 },
            ..Body::default()
        }
    }

    #[inline]
    pub fn hitbox(&self, body: &Body) -> Hitbox {
        Hitbox {
            centre: body.centre,
            half_size: if self.has_gravity {
                SIDE_HALF_SIZE
            } else {
                TOP_DOWN_HALF_SIZE
            },
        }
    }

    pub fn is_at_terminal_velocity(&self, body: &Body) -> bool {
        body.velocity_y >= self.max_fall_speed
    }

    /// Returns the height of the highest jump, in units.
    pub fn jump_height(&self) -> i32 {
        let min_gravity = self.gravity[0].min(self.gravity[1]);
        (1..)
            .map(|tick| self.jump_speed - tick * min_gravity)
            .take_while(|&rise| rise > 0)
            .sum()
    }

    /// Moves `body` by one tick of `input`.
    #[inline]
    pub fn tick(&self, cave: &Cave, body: &mut Body, input: &Input) -> MotionEvents {
        let mut hitbox = self.hitbox(body);
        let events = if self.has_gravity {
            self.tick_side_view(cave, body, &mut hitbox, input)
        } else {
            self.tick_top_down(cave, &mut hitbox, input);
            MotionEvents::default()
        };
        body.centre = hitbox.centre;
        events
    }

    #[inline]
    fn tick_side_view(
        &self,
        cave: &Cave,
        body: &mut Body,
        hitbox: &mut Hitbox,
        input: &Input,
    ) -> MotionEvents {
        let is_pressed = input.jump && !body.holds_jump;
        body.holds_jump = input.jump;
        body.jump_buffer = if is_pressed {
            self.jump_buffer
        } else {
            body.jump_buffer.saturating_sub(1)
        };
        let jumped = body.jump_buffer > 0 && body.coyote > 0;
        if jumped {
            (body.velocity_y, body.jump_buffer, body.coyote) = (-self.jump_speed, 0, 0);
        }
        let is_held_rise = body.velocity_y < 0 && input.jump;
        let is_down = input.forward < -DASH_TILT && !is_held_rise;
        let is_dashing = is_down && !body.is_grounded;
        let gravity = if is_held_rise {
            self.gravity[0]
        } else if body.velocity_y < 0 {
            self.gravity[1]
        } else {
            self.gravity[2]
        };
        body.velocity_y = if is_dashing {
            self.dash_speed
        } else {
            (body.velocity_y + gravity).min(self.max_fall_speed)
        };

        let run = (input.right * self.run_speed) as i32;
        if run != 0 && hitbox.sweep(cave, X, run) && !is_dashing {
            Self::climb_ledge(cave, body, hitbox, run.signum());
        }
        let is_rising = body.velocity_y < 0;
        let mut is_stopped = hitbox.sweep(cave, Y, body.velocity_y);
        if is_stopped
            && (is_rising || is_down)
            && let Some(shift) = Self::sidestep(cave, *hitbox, is_rising)
            // Never nudge against the direction that the player is steering in.
            && shift.signum() != -run.signum()
        {
            hitbox.centre.x += shift;
            is_stopped = false;
        }

        let was_grounded = std::mem::replace(&mut body.is_grounded, is_stopped && !is_rising);
        let speed = || body.velocity_y as f32 / (TICK * TILE as f32);
        let landed = (body.is_grounded && !was_grounded).then(speed);
        if is_stopped {
            body.velocity_y = 0;
        }
        body.coyote = if body.is_grounded {
            self.coyote
        } else {
            body.coyote.saturating_sub(1)
        };
        MotionEvents {
            jumped,
            hit_ceiling: is_stopped && is_rising,
            is_dashing,
            landing_speed: landed,
        }
    }

    /// Returns the sideways shift that takes a rising head past a corner, or falling feet into a
    /// one-tile gap.
    fn sidestep(cave: &Cave, hitbox: Hitbox, is_rising: bool) -> Option<i32> {
        if is_rising {
            return (hitbox.corner_correction(cave, Y, -1))
                .filter(|shift| shift.abs() <= HEAD_NUDGE);
        }
        let (shift, [first, last]) = (hitbox.corner_correction(cave, Y, 1)?, hitbox.cells());
        let beyond = if shift < 0 { first.x - 1 } else { last.x + 1 };
        (shift.abs() <= GAP_NUDGE && cave.is_wall(IVec2::new(beyond, last.y + 1))).then_some(shift)
    }

    /// Lifts a hero that has only just missed a ledge onto it. A hero in a one-tile gap is left to
    /// fall, or no such gap could be entered at a run.
    fn climb_ledge(cave: &Cave, body: &mut Body, hitbox: &mut Hitbox, direction: i32) {
        let [_, feet] = hitbox.cells();
        if let Some(shift) = hitbox.corner_correction(cave, X, direction)
            && (-LEDGE_NUDGE..0).contains(&shift)
            && body.velocity_y >= 0
            && !cave.is_wall(feet - IVec2::X * direction)
        {
            hitbox.centre.y += shift;
            hitbox.sweep(cave, X, direction * SIXTEENTH);
        }
    }

    /// Moves along each axis in turn, sliding round corners into corridors.
    fn tick_top_down(&self, cave: &Cave, hitbox: &mut Hitbox, input: &Input) {
        let motion = (input.direction() * self.run_speed).as_ivec2();
        for (axis, across) in [(X, Y), (Y, X)] {
            if hitbox.sweep(cave, axis, motion[axis])
                && let Some(shift) = hitbox.corner_correction(cave, axis, motion[axis].signum())
                && shift.abs() <= GAP_NUDGE
                && 2 * motion[across].abs() < motion[axis].abs()
            {
                hitbox.centre[across] += shift.clamp(-motion[axis].abs(), motion[axis].abs());
            }
        }
    }
}
