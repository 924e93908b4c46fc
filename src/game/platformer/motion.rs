//! How the hero moves, with gravity and without. Play and the search both tick it.

use glam::IVec2;

use super::hull::{Hull, SIXTEENTH, TILE, X, Y};
use super::tuning::MotionTuning;
use crate::game::{Input, TICK, ticks};
use crate::level::ber::Cave;

/// Half the hero's size from the side, and from above.
const STANDING: IVec2 = IVec2::new(5 * SIXTEENTH, 13 * SIXTEENTH / 2);
const FROM_ABOVE: IVec2 = IVec2::splat(5 * SIXTEENTH);
/// How far the hero is nudged past a corner: by the head, onto a ledge, and into a gap.
const HEAD_NUDGE: i32 = 5 * SIXTEENTH;
pub const LEDGE_NUDGE: i32 = 3 * SIXTEENTH;
const GAP_NUDGE: i32 = 8 * SIXTEENTH;
/// How far down a stick must be for a dash, so that running never sets one off.
const DASH_TILT: f32 = 0.6;

/// All of the hero that motion depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Body {
    pub centre: IVec2,
    /// In units a tick. It is negative while rising.
    pub fall: i32,
    /// Ticks in which a jump can still start, and for which a press of it still counts.
    pub coyote: u8,
    pub buffer: u8,
    pub holds_jump: bool,
    pub is_grounded: bool,
}

/// What happened to the hero in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Feats {
    pub jumped: bool,
    pub bumped: bool,
    pub is_dashing: bool,
    /// With the speed of the fall, in tiles a second.
    pub landed: Option<f32>,
}

/// The tuning, in units and ticks.
#[derive(Clone, Copy, Debug)]
pub struct Physics {
    pub has_gravity: bool,
    run: f32,
    jump: i32,
    gravity: [i32; 3],
    fall: i32,
    dash: i32,
    coyote: u8,
    buffer: u8,
}

impl Physics {
    pub fn new(tuning: &MotionTuning, has_gravity: bool) -> Self {
        let units = |speed: f32| (speed * TICK * TILE as f32).round() as i32;
        Self {
            has_gravity,
            run: units(tuning.run_speed) as f32,
            jump: units(tuning.jump_speed),
            gravity: tuning.gravity.map(|gravity| units(gravity * TICK)),
            fall: units(tuning.fall_speed),
            dash: units(tuning.dash_speed),
            coyote: ticks(tuning.coyote) as u8 + 1,
            buffer: ticks(tuning.buffer) as u8 + 1,
        }
    }

    /// At rest in the start's cell.
    pub fn start(&self, cave: &Cave) -> Body {
        let mut centre = cave.start * TILE + TILE / 2;
        let is_grounded = self.has_gravity && cave.is_wall(cave.start + IVec2::Y);
        if self.has_gravity {
            centre.y += TILE / 2 - STANDING.y;
        }
        Body {
            centre,
            is_grounded,
            coyote: self.coyote * u8::from(is_grounded),
            ..Body::default()
        }
    }

    #[inline]
    pub fn hull(&self, body: &Body) -> Hull {
        Hull {
            centre: body.centre,
            half: if self.has_gravity {
                STANDING
            } else {
                FROM_ABOVE
            },
        }
    }

    /// Whether the hero falls as fast as it can.
    pub fn is_plunging(&self, body: &Body) -> bool {
        body.fall >= self.fall
    }

    /// The most that a jump raises the hero, in units.
    pub fn jump_height(&self) -> i32 {
        let least = self.gravity[0].min(self.gravity[1]);
        (1..)
            .map(|tick| self.jump - tick * least)
            .take_while(|&rise| rise > 0)
            .sum()
    }

    #[inline]
    pub fn tick(&self, cave: &Cave, body: &mut Body, input: &Input) -> Feats {
        let mut hull = self.hull(body);
        let feats = if self.has_gravity {
            self.leap(cave, body, &mut hull, input)
        } else {
            self.roam(cave, &mut hull, input);
            Feats::default()
        };
        body.centre = hull.centre;
        feats
    }

    #[inline]
    fn leap(&self, cave: &Cave, body: &mut Body, hull: &mut Hull, input: &Input) -> Feats {
        let is_pressed = input.jump && !body.holds_jump;
        body.holds_jump = input.jump;
        body.buffer = if is_pressed {
            self.buffer
        } else {
            body.buffer.saturating_sub(1)
        };
        let jumped = body.buffer > 0 && body.coyote > 0;
        if jumped {
            (body.fall, body.buffer, body.coyote) = (-self.jump, 0, 0);
        }
        let is_lifted = body.fall < 0 && input.jump;
        let is_down = input.forward < -DASH_TILT && !is_lifted;
        let is_dashing = is_down && !body.is_grounded;
        let gravity = self.gravity[usize::from(!is_lifted) + usize::from(body.fall >= 0)];
        body.fall = if is_dashing {
            self.dash
        } else {
            (body.fall + gravity).min(self.fall)
        };

        let run = (input.right * self.run) as i32;
        if run != 0 && hull.sweep(cave, X, run) && !is_dashing {
            Self::climb(cave, body, hull, run.signum());
        }
        let is_rising = body.fall < 0;
        let mut is_stopped = hull.sweep(cave, Y, body.fall);
        if is_stopped
            && (is_rising || is_down)
            && let Some(shift) = Self::sidestep(cave, *hull, is_rising)
            // Never against the way that the player steers.
            && shift.signum() != -run.signum()
        {
            hull.centre.x += shift;
            is_stopped = false;
        }

        let was_grounded = std::mem::replace(&mut body.is_grounded, is_stopped && !is_rising);
        let speed = || body.fall as f32 / (TICK * TILE as f32);
        let landed = (body.is_grounded && !was_grounded).then(speed);
        body.fall *= i32::from(!is_stopped);
        body.coyote = if body.is_grounded {
            self.coyote
        } else {
            body.coyote.saturating_sub(1)
        };
        Feats {
            jumped,
            bumped: is_stopped && is_rising,
            is_dashing,
            landed,
        }
    }

    /// The shift that takes a rising head past a corner, or sinking feet into a gap of one tile.
    fn sidestep(cave: &Cave, hull: Hull, is_rising: bool) -> Option<i32> {
        if is_rising {
            return (hull.way_round(cave, Y, -1)).filter(|shift| shift.abs() <= HEAD_NUDGE);
        }
        let (shift, [first, last]) = (hull.way_round(cave, Y, 1)?, hull.cells());
        let beyond = if shift < 0 { first.x - 1 } else { last.x + 1 };
        (shift.abs() <= GAP_NUDGE && cave.is_wall(IVec2::new(beyond, last.y + 1))).then_some(shift)
    }

    /// Lifts a hero that has only just missed a ledge onto it. One in a gap of one tile is left to
    /// fall, or no such gap could be entered at a run.
    fn climb(cave: &Cave, body: &mut Body, hull: &mut Hull, way: i32) {
        let [_, feet] = hull.cells();
        if let Some(shift) = hull.way_round(cave, X, way)
            && (-LEDGE_NUDGE..0).contains(&shift)
            && body.fall >= 0
            && !cave.is_wall(feet - IVec2::X * way)
        {
            hull.centre.y += shift;
            hull.sweep(cave, X, way * SIXTEENTH);
        }
    }

    fn roam(&self, cave: &Cave, hull: &mut Hull, input: &Input) {
        let motion = (input.way() * self.run).as_ivec2();
        for (axis, across) in [(X, Y), (Y, X)] {
            if hull.sweep(cave, axis, motion[axis])
                && let Some(shift) = hull.way_round(cave, axis, motion[axis].signum())
                && shift.abs() <= GAP_NUDGE
                && 2 * motion[across].abs() < motion[axis].abs()
            {
                hull.centre[across] += shift.clamp(-motion[axis].abs(), motion[axis].abs());
            }
        }
    }
}
