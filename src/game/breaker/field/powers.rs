//! The combined effect of the capsules caught in the Breaker. All of it ends when a life is lost or
//! the level ends.

use serde::{Deserialize, Serialize};

use crate::game::breaker::tuning::{BALL_SIZES, Tuning};
use crate::game::{Digest, ticks};
use crate::level::brk::{CapsuleKind, Effect};
use crate::scene::TICKS_PER_SECOND;

/// The starting ball speed rises once in this many levels.
const LEVELS_PER_SPEED_STEP: usize = 4;
/// The floor stays solid for this many ticks after its time, while it fades.
pub const FLOOR_FADE_TICKS: u32 = TICKS_PER_SECOND;

/// For how long an effect is in force.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Term {
    Off,
    /// Ticks left, which are at least 1.
    Timed(u32),
    Lasting,
}

/// The power-ups in force.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Powers {
    /// The term of each of [`Effect::ALL`].
    terms: [Term; Effect::ALL.len()],
    /// Index into [`Tuning::ball_diameters`].
    pub ball_size: usize,
    /// Index into [`Tuning::bat_widths`].
    pub bat_size: usize,
    /// Texels per second, unless an effect overrides it. See [`Self::speed`].
    pub ball_speed: f32,
    /// Ticks of play since the balls last sped up by themselves.
    speed_up_ticks: u32,
    /// Ticks for which the floor is still solid, at most [`FLOOR_FADE_TICKS`].
    pub floor_ticks: u32,
}

impl Powers {
    /// Returns the values before any capsule in level `number`, counted from 1.
    pub fn base(tuning: &Tuning, number: usize) -> Self {
        let [min_speed, max_speed] = tuning.ball_speeds;
        let steps = (number - 1) / LEVELS_PER_SPEED_STEP;
        Self {
            terms: [Term::Off; _],
            ball_size: 0,
            bat_size: tuning.start_bat,
            ball_speed: (min_speed + steps as f32 * tuning.speed_steps[1]).min(max_speed),
            speed_up_ticks: 0,
            floor_ticks: 0,
        }
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.terms[effect as usize] != Term::Off
    }

    /// Returns the ticks that are left of an effect, if it is running and timed.
    pub fn ticks_left(&self, effect: Effect) -> Option<u32> {
        match self.terms[effect as usize] {
            Term::Timed(ticks) => Some(ticks),
            Term::Off | Term::Lasting => None,
        }
    }

    /// Returns the speed of the balls, in texels per second.
    pub fn speed(&self, tuning: &Tuning) -> f32 {
        match (self.has(Effect::Slowest), self.has(Effect::Fastest)) {
            (true, _) => tuning.ball_speeds[0],
            (_, true) => tuning.ball_speeds[1],
            _ => self.ball_speed,
        }
    }

    /// Counts the effects down. The balls speed up only while one `is_in_play`.
    pub fn tick(&mut self, tuning: &Tuning, is_in_play: bool) {
        for term in &mut self.terms {
            if let Term::Timed(ticks) = *term {
                *term = if ticks > 1 {
                    Term::Timed(ticks - 1)
                } else {
                    Term::Off
                };
            }
        }
        self.floor_ticks = match self.has(Effect::Floor) {
            true => FLOOR_FADE_TICKS,
            false => self.floor_ticks.saturating_sub(1),
        };
        if let Some([step, seconds]) = tuning.speed_up
            && is_in_play
            && !self.has(Effect::Fastest)
            && !self.has(Effect::Slowest)
        {
            self.speed_up_ticks += 1;
            if self.speed_up_ticks >= ticks(seconds) {
                self.speed_up_ticks = 0;
                self.ball_speed = (self.ball_speed + step).min(tuning.ball_speeds[1]);
            }
        }
    }

    /// Applies a capsule. Sizes, speed and times stack, within their limits.
    pub fn add(&mut self, capsule: &CapsuleKind, tuning: &Tuning) {
        for term in &mut self.terms {
            *term = match *term {
                Term::Timed(_) if capsule.cancels => Term::Off,
                Term::Timed(left) => {
                    Term::Timed(left.saturating_add(ticks(capsule.extends.into())))
                }
                other => other,
            };
        }
        for (effect, seconds) in capsule.effects() {
            self.start(effect, seconds);
        }
        let step = |size: usize, by: i8, count: usize| {
            size.saturating_add_signed(by.into()).min(count - 1)
        };
        let [min_speed, max_speed] = tuning.ball_speeds;
        self.ball_size = step(self.ball_size, capsule.ball, BALL_SIZES);
        self.bat_size = step(self.bat_size, capsule.bat, tuning.bat_widths.len());
        self.ball_speed = (self.ball_speed + f32::from(capsule.speed) * tuning.speed_steps[0])
            .clamp(min_speed, max_speed);
    }

    fn start(&mut self, effect: Effect, seconds: Option<u8>) {
        for &other in effect.row().ends {
            self.terms[other as usize] = Term::Off;
        }
        let term = &mut self.terms[effect as usize];
        *term = match (*term, seconds.map(|seconds| ticks(seconds.into()))) {
            (Term::Lasting, _) | (_, None) => Term::Lasting,
            // Freezes do not add up, or a shower of them would cost a life for certain.
            (Term::Timed(left), Some(more)) if effect != Effect::Frozen => {
                Term::Timed(left.saturating_add(more))
            }
            (_, Some(ticks)) => Term::Timed(ticks),
        };
    }

    /// Returns whether any effect of `capsule` is active, compared with `base`.
    pub fn has_effect_of(&self, capsule: &CapsuleKind, base: &Self) -> bool {
        let changes = [
            (capsule.ball, self.ball_size as f32 - base.ball_size as f32),
            (capsule.bat, self.bat_size as f32 - base.bat_size as f32),
            (capsule.speed, self.ball_speed - base.ball_speed),
        ];
        capsule.effects().any(|(effect, _)| self.has(effect))
            || (changes.iter()).any(|&(wanted, made)| f32::from(wanted) * made > 0.0)
    }

    /// Adds the powers to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.ball_speed]);
        digest.add([Effect::Sticky, Effect::Gun, Effect::Piercing].map(|effect| self.has(effect)));
        digest.add(
            Effect::ALL
                .into_iter()
                .filter_map(|effect| self.ticks_left(effect)),
        );
    }
}
