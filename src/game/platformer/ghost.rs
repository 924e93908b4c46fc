//! One Platformer ghost: a state machine that chases the hero through walls, lunges, and dodges
//! bombs.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::bomb::Bomb;
use super::tuning::GhostTuning;
use crate::game::{Digest, TICK, ticks};
use crate::scene::{Interpolated, Rect};

/// Size of the box that hurts the hero, in tiles. It is the smaller box, to favour the player.
const ATTACK_SIZE: Vec2 = Vec2::new(0.5, 0.6);
/// Size of the box that bombs hit, in tiles.
const HURTBOX_SIZE: Vec2 = Vec2::new(1.0, 1.4);
/// Fraction of the gap to the desired velocity that is closed each tick.
const STEERING: f32 = 0.04;
/// Weights on the chase direction. A ghost closes the vertical gap first, which puts it in a bomb's
/// path.
const CHASE_WEIGHTS: Vec2 = Vec2::new(1.0, 2.5);
/// Ghosts closer than this many tiles steer apart.
const SEPARATION: f32 = 1.4;
/// A ghost dodges when it is within `x` tiles ahead of a bomb and `y` tiles of its path.
const DODGE_RANGE: Vec2 = Vec2::new(2.4, 1.2);
/// Initial speed of a dodge, in tiles per second.
const DODGE_SPEED: f32 = 11.0;
/// Initial speed after a hit, in tiles per second.
const KNOCKBACK_SPEED: f32 = 5.0;

/// What a ghost is doing. The timed phases are in the order of [`GhostTuning::phases`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Fading in. It can neither hurt nor be hit.
    Rising,
    /// Backing off, as the warning of a lunge.
    WindingUp,
    /// Attacking in a straight line.
    Lunging,
    /// Harmless after a lunge.
    Recovering,
    /// Sidestepping a bomb. It cannot be hit.
    Dodging,
    /// Knocked back by a bomb.
    Stunned,
    /// Following the hero. This phase has no time limit.
    Chasing,
}

/// A ghost that is awake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ghost {
    /// Unique within the round.
    pub id: u32,
    /// Centre, in tiles.
    pub position: Interpolated<Vec2>,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub ticks: u32,
    /// Bomb hits that it takes to kill the ghost.
    pub hits_left: u8,
    /// The cell that it slept in, or `None` if a coin spawned it.
    pub lair: Option<IVec2>,
    /// Unit vector along which it lunges.
    pub aim: Vec2,
    /// Tiles per second.
    velocity: Vec2,
}

impl Ghost {
    pub fn new(id: u32, at: Vec2, lair: Option<IVec2>, tuning: &GhostTuning) -> Self {
        Self {
            id,
            position: Interpolated::stationary(at),
            phase: Phase::Rising,
            ticks: 0,
            hits_left: tuning.hits,
            lair,
            aim: Vec2::X,
            velocity: Vec2::ZERO,
        }
    }

    /// Advances one tick. `hero` is the hero's position and `ghost_positions` those of all awake
    /// ghosts. Returns the new phase if it changed.
    pub fn tick(
        &mut self,
        tuning: &GhostTuning,
        hero: Vec2,
        bomb: Option<&Bomb>,
        ghost_positions: &[Vec2],
    ) -> Option<Phase> {
        let before = self.phase;
        let at = self.position.present;
        self.ticks += 1;
        let duration = tuning.phases.get(self.phase as usize);
        let is_over = duration.is_some_and(|&seconds| self.ticks >= ticks(seconds));
        match self.phase {
            Phase::Chasing => self.choose_action(tuning, hero, bomb),
            _ if !is_over => {}
            Phase::WindingUp => self.enter(Phase::Lunging, self.aim * tuning.lunge_speed),
            Phase::Lunging => self.enter(Phase::Recovering, self.aim * tuning.speed),
            _ => self.enter(Phase::Chasing, self.velocity),
        }
        let desired_velocity = match self.phase {
            Phase::Chasing => {
                let near = ghost_positions
                    .iter()
                    .filter(|other| other.distance(at) < SEPARATION);
                let separation: Vec2 = near.map(|&other| (at - other).normalize_or_zero()).sum();
                (((hero - at) * CHASE_WEIGHTS).normalize_or_zero() + separation)
                    .clamp_length_max(1.0)
                    * tuning.speed
            }
            Phase::Lunging => self.velocity,
            _ => Vec2::ZERO,
        };
        self.velocity += (desired_velocity - self.velocity) * STEERING;
        self.position.advance(at + self.velocity * TICK);
        (self.phase != before).then_some(self.phase)
    }

    /// Aims at the hero, and starts a dodge or an attack if one is due.
    fn choose_action(&mut self, tuning: &GhostTuning, hero: Vec2, bomb: Option<&Bomb>) {
        let at = self.position.present;
        self.aim = (hero - at).normalize_or(self.aim);
        if let Some(bomb) = bomb.filter(|bomb| bomb.origin.distance(at) > tuning.close) {
            let away = at - bomb.position.present;
            let (ahead, beside) = (away.dot(bomb.direction), bomb.direction.perp_dot(away));
            if (0.0..DODGE_RANGE.x).contains(&ahead) && beside.abs() < DODGE_RANGE.y {
                let side = bomb.direction.perp() * beside.signum();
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

    /// Returns whether the ghost damages a hero with this hitbox.
    pub fn hurts(&self, hero: Rect) -> bool {
        matches!(self.phase, Phase::Chasing | Phase::Lunging)
            && hero
                .grown(ATTACK_SIZE / 2.0)
                .contains(self.position.present)
    }

    /// Returns whether a bomb or blast that covers `area` hits the ghost.
    pub fn is_hit_in(&self, area: Rect) -> bool {
        !matches!(self.phase, Phase::Rising | Phase::Dodging)
            && area
                .grown(HURTBOX_SIZE / 2.0)
                .contains(self.position.present)
    }

    /// Takes a hit from a bomb that flew in `direction`.
    pub fn take_hit(&mut self, direction: Vec2) {
        self.hits_left -= 1;
        self.enter(Phase::Stunned, direction * KNOCKBACK_SPEED);
    }

    /// Adds the ghost to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        let vectors = [self.position.present, self.velocity, self.aim];
        digest.add(vectors.iter().flat_map(Vec2::to_array));
        digest.add([self.phase as u32, self.ticks, self.hits_left.into()]);
    }
}
