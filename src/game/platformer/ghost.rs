//! One ghost: it drifts after the hero through walls, lunges, and dodges bombs.

use glam::{IVec2, Vec2};

use super::bomb::Bomb;
use super::tuning::GhostTuning;
use crate::game::{Digest, TICK, ticks};
use crate::scene::{Moving, Rect};

/// In tiles. It is easier to hit than to be hit by.
const STING: Vec2 = Vec2::new(0.5, 0.6);
const TARGET: Vec2 = Vec2::new(1.0, 1.4);
/// The share of the way to the velocity that it wants, in a tick.
const AGILITY: f32 = 0.04;
/// It comes level with the hero sooner than it comes near, and so into a bomb's path.
const LEVELLING: Vec2 = Vec2::new(1.0, 2.5);
/// Ghosts keep so far apart, in tiles.
const ELBOW_ROOM: f32 = 1.4;
/// It notices a bomb so far ahead, and within so much of its path.
const NOTICE: Vec2 = Vec2::new(2.4, 1.2);
/// In tiles a second, as each begins.
const DODGE_SPEED: f32 = 11.0;
const REEL_SPEED: f32 = 5.0;

/// The order is that of [`GhostTuning::phases`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Rising,
    WindingUp,
    Lunging,
    Recovering,
    Dodging,
    Reeling,
    Drifting,
}

#[derive(Clone, Debug)]
pub struct Ghost {
    /// Tells it from the others of its round.
    pub number: u32,
    /// In tiles.
    pub place: Moving<Vec2>,
    pub phase: Phase,
    /// Since the phase began.
    pub ticks: u32,
    pub hits_left: u8,
    /// Where it slept, if the map named it.
    pub lair: Option<IVec2>,
    /// The way that it lunges.
    pub aim: Vec2,
    velocity: Vec2,
}

impl Ghost {
    pub fn new(number: u32, at: Vec2, lair: Option<IVec2>, tuning: &GhostTuning) -> Self {
        Self {
            number,
            place: Moving::resting(at),
            phase: Phase::Rising,
            ticks: 0,
            hits_left: tuning.hits,
            lair,
            aim: Vec2::X,
            velocity: Vec2::ZERO,
        }
    }

    /// `crowd` is where the ghosts are. Gives the phase that it has entered, if any.
    pub fn tick(
        &mut self,
        tuning: &GhostTuning,
        hero: Vec2,
        bomb: Option<&Bomb>,
        crowd: &[Vec2],
    ) -> Option<Phase> {
        let (before, at) = (self.phase, self.place.present);
        self.ticks += 1;
        let length = tuning.phases.get(self.phase as usize);
        let is_over = length.is_some_and(|&seconds| self.ticks >= ticks(seconds));
        match self.phase {
            Phase::Drifting => self.hunt(tuning, hero, bomb),
            _ if !is_over => {}
            Phase::WindingUp => self.enter(Phase::Lunging, self.aim * tuning.lunge_speed),
            Phase::Lunging => self.enter(Phase::Recovering, self.aim * tuning.speed),
            _ => self.enter(Phase::Drifting, self.velocity),
        }
        let wanted = match self.phase {
            Phase::Drifting => {
                let near = crowd.iter().filter(|other| other.distance(at) < ELBOW_ROOM);
                let apart: Vec2 = near.map(|&other| (at - other).normalize_or_zero()).sum();
                (((hero - at) * LEVELLING).normalize_or_zero() + apart).clamp_length_max(1.0)
                    * tuning.speed
            }
            Phase::Lunging => self.velocity,
            _ => Vec2::ZERO,
        };
        self.velocity += (wanted - self.velocity) * AGILITY;
        self.place.advance(at + self.velocity * TICK);
        (self.phase != before).then_some(self.phase)
    }

    fn hunt(&mut self, tuning: &GhostTuning, hero: Vec2, bomb: Option<&Bomb>) {
        let at = self.place.present;
        self.aim = (hero - at).normalize_or(self.aim);
        if let Some(bomb) = bomb.filter(|bomb| bomb.origin.distance(at) > tuning.close) {
            let away = at - bomb.place.present;
            let (ahead, beside) = (away.dot(bomb.way), bomb.way.perp_dot(away));
            if (0.0..NOTICE.x).contains(&ahead) && beside.abs() < NOTICE.y {
                let side = bomb.way.perp() * beside.signum();
                return self.enter(Phase::Dodging, side * DODGE_SPEED);
            }
        }
        if hero.distance(at) < tuning.reach {
            self.enter(Phase::WindingUp, -self.aim * tuning.speed);
        }
    }

    fn enter(&mut self, phase: Phase, velocity: Vec2) {
        (self.phase, self.ticks, self.velocity) = (phase, 0, velocity);
    }

    pub fn stings(&self, hero: Rect) -> bool {
        matches!(self.phase, Phase::Drifting | Phase::Lunging)
            && hero.grown(STING / 2.0).contains(self.place.present)
    }

    pub fn is_hit_in(&self, area: Rect) -> bool {
        !matches!(self.phase, Phase::Rising | Phase::Dodging)
            && area.grown(TARGET / 2.0).contains(self.place.present)
    }

    /// Takes a hit from a bomb that flew along `way`.
    pub fn reel(&mut self, way: Vec2) {
        self.hits_left -= 1;
        self.enter(Phase::Reeling, way * REEL_SPEED);
    }

    pub fn digest(&self, digest: &mut Digest) {
        let vectors = [self.place.present, self.velocity, self.aim];
        digest.add(vectors.iter().flat_map(Vec2::to_array));
        digest.add([self.phase as u32, self.ticks, self.hits_left.into()]);
    }
}
