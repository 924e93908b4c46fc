//! The Platformer hero's movement, in side view and top-down. The game and the solver both run this
//! code. Lengths are in fixed-point units ([`TILE`] per tile), and y points down.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::geometry::Geometry;
use super::hitbox::{Hitbox, SIXTEENTH, TILE, X, Y};
use super::rafts;
use super::tuning::Tuning;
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
    /// Whether down was held in the last tick.
    pub holds_down: bool,
    pub is_grounded: bool,
    /// Whether the hero is rising from a spring, which letting go of jump does not cut short.
    pub is_launched: bool,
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
    /// The cell of the spring that has launched the hero.
    pub spring: Option<IVec2>,
    pub is_swimming: bool,
}

/// The movement of a [`Tuning`] converted to units and ticks, with the code that applies it to a [`Body`].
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
    /// From a spring, without a dash and with one.
    spring_speeds: [i32; 2],
    swim_speed: i32,
    sink_speed: i32,
    /// The change of speed in a tick, while swimming and while plunging faster than that.
    water_drag: [i32; 2],
    leap_speed: i32,
}

impl Physics {
    pub fn new(tuning: &Tuning, has_gravity: bool) -> Self {
        let (tuning, pieces) = (&tuning.motion, &tuning.pieces);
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
            spring_speeds: pieces.spring_speeds.map(units),
            swim_speed: units(pieces.swim_speed),
            sink_speed: units(pieces.sink_speed),
            water_drag: pieces.water_drag.map(|drag| units(drag * TICK)),
            leap_speed: units(pieces.leap_speed),
        }
    }

    /// Returns a body at rest in the cave's start cell.
    pub fn start(&self, cave: &Cave) -> Body {
        self.at_rest(cave, cave.start)
    }

    /// Returns a body at rest in `cell`.
    pub fn at_rest(&self, cave: &Cave, cell: IVec2) -> Body {
        let mut centre = cell * TILE + TILE / 2;
        let is_grounded = self.has_gravity && cave.is_wall(cell + IVec2::Y);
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

    /// Returns whether the body moves faster than it could swim.
    pub fn is_plunging(&self, body: &Body) -> bool {
        body.velocity_y.abs() > self.swim_speed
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
    pub fn tick(&self, cave: &impl Geometry, body: &mut Body, input: &Input) -> MotionEvents {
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
        cave: &impl Geometry,
        body: &mut Body,
        hitbox: &mut Hitbox,
        input: &Input,
    ) -> MotionEvents {
        if body.is_grounded {
            Self::ride_raft(cave, hitbox);
        }
        let is_swimming = cave.is_water(hitbox.centre / TILE);
        let jumped = self.try_jump(body, input.jump, is_swimming);
        let is_held_rise = body.velocity_y < 0 && (input.jump || body.is_launched);
        let holds_down = input.forward < -DASH_TILT;
        let is_down = holds_down && !is_held_rise;
        // It takes a new press to drop through a ledge, so that a dash stops on the next one.
        let was_down = std::mem::replace(&mut body.holds_down, holds_down);
        let drops = is_down && (is_swimming || (body.is_grounded && !was_down));
        let is_dashing = is_down && !body.is_grounded && !is_swimming;
        body.velocity_y = if is_swimming {
            self.swimming_velocity(body, input.jump, holds_down)
        } else if is_dashing {
            self.dash_speed
        } else {
            let gravity = match (is_held_rise, body.velocity_y < 0) {
                (true, _) => self.gravity[0],
                (false, true) => self.gravity[1],
                (false, false) => self.gravity[2],
            };
            (body.velocity_y + gravity).min(self.max_fall_speed)
        };

        let mut run = (input.right * self.run_speed) as i32;
        if is_swimming {
            run = (input.right * self.swim_speed as f32) as i32;
        }
        if run != 0 && hitbox.sweep(cave, X, run) && !is_dashing {
            Self::climb_ledge(cave, body, hitbox, run.signum());
        }
        let is_rising = body.velocity_y < 0;
        let feet_before = hitbox.bottom();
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
        is_stopped |= !is_rising && Self::land_on_platform(cave, hitbox, feet_before, drops);
        let spring = Self::spring_under(cave, *hitbox).filter(|_| !is_rising);
        if spring.is_some() {
            is_stopped = false;
            (body.velocity_y, body.coyote) = (-self.spring_speeds[usize::from(is_dashing)], 0);
        } else if is_swimming && is_rising && input.jump && !cave.is_water(hitbox.centre / TILE) {
            body.velocity_y = body.velocity_y.min(-self.leap_speed);
        }
        body.is_launched = spring.is_some() || (body.is_launched && is_rising && !is_stopped);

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
            spring,
            is_swimming,
        }
    }

    /// Starts a jump if one has been asked for lately, and the hero has been on the ground lately.
    #[inline]
    fn try_jump(&self, body: &mut Body, is_held: bool, is_swimming: bool) -> bool {
        let is_pressed = is_held && !body.holds_jump;
        body.holds_jump = is_held;
        body.jump_buffer = if is_pressed {
            self.jump_buffer
        } else {
            body.jump_buffer.saturating_sub(1)
        };
        let jumps = body.jump_buffer > 0 && body.coyote > 0 && !is_swimming;
        if jumps {
            (body.velocity_y, body.jump_buffer, body.coyote) = (-self.jump_speed, 0, 0);
        }
        jumps
    }

    /// Returns the vertical speed after a tick in water, where jump swims up and down dives.
    fn swimming_velocity(&self, body: &Body, is_up: bool, is_down: bool) -> i32 {
        let wanted = match (is_up, is_down) {
            (true, _) => -self.swim_speed,
            (false, true) => self.swim_speed,
            (false, false) => self.sink_speed,
        };
        let drag = self.water_drag[usize::from(self.is_plunging(body))];
        body.velocity_y + (wanted - body.velocity_y).clamp(-drag, drag)
    }

    /// Carries a hero that stood on a raft in the last tick along with it. A wall scrapes the hero
    /// off, so nothing is ever crushed.
    #[inline]
    fn ride_raft(cave: &impl Geometry, hitbox: &mut Hitbox) {
        let stood_on = |top: IVec2| top.y == hitbox.bottom() && rafts::spans(top, *hitbox);
        let raft = (cave.rafts_near(hitbox.centre / TILE)).find(|raft| stood_on(raft.previous));
        if let Some(motion) = raft.map(|raft| raft.present - raft.previous) {
            hitbox.sweep(cave, X, motion.x);
            hitbox.sweep(cave, Y, motion.y);
        }
    }

    /// Stops a hero whose feet have just passed the top of a raft, or of a ledge unless it `drops`.
    /// Returns whether they had.
    #[inline]
    fn land_on_platform(
        cave: &impl Geometry,
        hitbox: &mut Hitbox,
        feet_before: i32,
        drops: bool,
    ) -> bool {
        let (feet, [first, last]) = (hitbox.bottom(), hitbox.cells());
        let has_ledge = |&row: &i32| [first, last].iter().any(|at| cave.is_ledge(at.with_y(row)));
        let mut rows = (feet_before + TILE - 1) / TILE..=last.y;
        let ledge = rows.find(has_ledge).filter(|_| !drops);
        let passed_rafts = cave.rafts_near(hitbox.centre / TILE).filter(|raft| {
            let was_above = feet_before <= raft.previous.y.max(raft.present.y);
            was_above && feet >= raft.present.y && rafts::spans(raft.present, *hitbox)
        });
        let tops = passed_rafts.map(|raft| raft.present.y);
        let top = tops.chain(ledge.map(|row| row * TILE)).min();
        top.is_some_and(|top| !hitbox.sweep(cave, Y, top - feet))
    }

    /// Returns the cell of a spring whose pad, which is half a tile high, the feet are on.
    #[inline]
    fn spring_under(cave: &impl Geometry, hitbox: Hitbox) -> Option<IVec2> {
        let [first, last] = hitbox.cells();
        let feet = [first.with_y(last.y), last].into_iter();
        let mut springs = feet.filter(|&cell| cave.is_spring(cell));
        springs.find(|cell| hitbox.bottom() > cell.y * TILE + TILE / 2)
    }

    /// Returns the sideways shift that takes a rising head past a corner, or falling feet into a
    /// one-tile gap.
    fn sidestep(cave: &impl Geometry, hitbox: Hitbox, is_rising: bool) -> Option<i32> {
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
    fn climb_ledge(cave: &impl Geometry, body: &mut Body, hitbox: &mut Hitbox, direction: i32) {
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
    fn tick_top_down(&self, cave: &impl Geometry, hitbox: &mut Hitbox, input: &Input) {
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
