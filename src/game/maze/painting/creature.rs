//! One grey creature: how it hunts the player, and what paint does to it.
//!
//! All kinds go through the same phases: they chase, give their tell, attack in a straight line and
//! rest. They differ in their numbers (`tuning`), and in what beats them.

use glam::{DVec2, DVec3, IVec2};
use serde::{Deserialize, Serialize};

use super::pursuit::{FlowField, Gait};
use super::terrain::{Terrain, cell_of, centre_of};
use super::tuning::CreatureTuning;
use crate::game::TICK_SECONDS;
use crate::game::collision::{Obstacle, slide};
use crate::level::{PropRole, UNREACHED};
use crate::scene::Pose;

/// A creature starts to chase a player whom it sees within this many steps, or hears within this many.
const SIGHT_STEPS: u32 = 10;
const HEARING_STEPS: u32 = 4;
/// It stops aiming for the last of this many ticks of its tell, so that a step aside dodges it.
const COMMIT_TICKS: u32 = 36;
/// It starts its tell only within this many degrees of facing the player.
const ATTACK_ANGLE: f64 = 20.0;
/// An umbrella stops paint that comes from within the angle of this cosine of straight ahead.
const SHIELD_COSINE: f64 = 0.2;
/// Cells per second, and degrees per second, of a creature that wanders.
const WANDER_SPEED: f64 = 0.3;
const WANDER_TURN: f64 = 35.0;
/// Cells per second at which its height follows the floor.
const CLIMB_SPEED: f64 = 2.5;

/// What a creature is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Wandering,
    Chasing,
    /// It warns of its attack.
    Telling,
    Attacking,
    Resting,
    /// It has been hit, or is the king and is dazzled.
    Stunned,
    /// It is a moth on its way to the lit lamp in this cell.
    Lured(IVec2),
    Beaten,
}

/// What a blob of paint has done to a creature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Deflected,
    /// It is stunned, and perhaps weaker.
    Struck,
    Beaten,
}

/// The player, as the creatures know of it.
#[derive(Clone, Copy)]
pub struct Quarry<'a> {
    /// The position of the player's feet.
    pub feet: DVec3,
    /// The way there for this creature. `None` if it leaves the player alone.
    pub field: Option<&'a FlowField>,
}

/// A creature. Lengths are in cells.
#[derive(Clone, Serialize, Deserialize)]
pub struct Creature {
    pub role: PropRole,
    /// The cell that it starts in.
    pub home: IVec2,
    /// Its feet, or for a moth the floor that it hovers over.
    pub position: DVec3,
    /// How far it has moved in the last tick.
    pub motion: DVec2,
    /// Degrees clockwise from north.
    pub heading: f64,
    pub health: u32,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_ticks: u32,
}

impl Creature {
    /// Returns a creature in the middle of `home`, whose floor is at `floor_height`.
    pub fn new(role: PropRole, home: IVec2, floor_height: f32, tuning: &CreatureTuning) -> Self {
        Self {
            role,
            home,
            position: centre_of(home).extend(floor_height.into()),
            motion: DVec2::ZERO,
            heading: 180.0,
            health: tuning.health,
            phase: Phase::Wandering,
            phase_ticks: 0,
        }
    }

    pub fn cell(&self) -> IVec2 {
        // Its position is never negative, and truncating is much faster than rounding down.
        self.position.truncate().as_ivec2()
    }

    pub fn gait(&self) -> Gait {
        if self.role == PropRole::Moth {
            Gait::Flying
        } else {
            Gait::Walking
        }
    }

    pub fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    /// Whether `point`, grown by `margin` to each side, is inside its body.
    pub fn touches(&self, point: DVec3, margin: f64, tuning: &CreatureTuning) -> bool {
        let offset = point - self.position;
        self.phase != Phase::Beaten
            && offset.truncate().length() < tuning.hit_radius + margin
            && (-0.3..tuning.height).contains(&offset.z)
    }

    /// Whether paint that flies in `direction` would harm it now.
    pub fn is_open_to(&self, direction: DVec2) -> bool {
        match self.role {
            PropRole::Moth => false,
            PropRole::Warden => {
                let is_dazed = matches!(self.phase, Phase::Resting | Phase::Stunned);
                is_dazed || direction.normalize_or_zero().dot(self.forward()) > -SHIELD_COSINE
            }
            PropRole::King => self.phase == Phase::Stunned,
            _ => true,
        }
    }

    /// Takes a blob of paint that flies in `direction`.
    pub fn take_hit(&mut self, direction: DVec2) -> Hit {
        if self.is_open_to(direction) {
            self.health = self.health.saturating_sub(1);
        } else if self.role != PropRole::Moth {
            if self.phase == Phase::Wandering {
                self.enter(Phase::Chasing);
            }
            return Hit::Deflected;
        }
        if self.health == 0 {
            self.enter(Phase::Beaten);
            return Hit::Beaten;
        }
        // A hit does not cut short the longer time for which a warden or the king is open to more.
        let keeps_phase = match self.role {
            PropRole::Warden => self.phase == Phase::Resting,
            role => role == PropRole::King || matches!(self.phase, Phase::Lured(_)),
        };
        if !keeps_phase {
            self.enter(Phase::Stunned);
        }
        Hit::Struck
    }

    /// Acts for one tick. `push` is the speed at which others crowd it away, in cells per second.
    pub fn tick(&mut self, terrain: Terrain, quarry: Quarry, push: DVec2, tuning: &CreatureTuning) {
        let CreatureTuning {
            tell_ticks,
            attack_ticks,
            rest_ticks,
            stun_ticks,
            chase_speed,
            attack_speed,
            ..
        } = *tuning;
        let (here, player) = (self.position.truncate(), quarry.feet.truncate());
        let steps = quarry
            .field
            .map_or(UNREACHED, |field| field.steps(self.cell()));
        let eyes = [self.position, quarry.feet].map(|feet| feet + DVec3::Z * 0.45);
        let sees_player = || terrain.is_clear(eyes[0], eyes[1]);
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        let mut velocity = DVec2::ZERO;
        match self.phase {
            Phase::Wandering
                if steps <= HEARING_STEPS || (steps <= SIGHT_STEPS && sees_player()) =>
            {
                self.enter(Phase::Chasing)
            }
            Phase::Wandering if here.distance(centre_of(self.home)) > 1.0 => {
                self.turn_to(centre_of(self.home), tuning.turn);
                velocity = self.forward() * WANDER_SPEED;
            }
            Phase::Wandering => {
                self.heading += WANDER_TURN * TICK_SECONDS;
                velocity = self.forward() * WANDER_SPEED;
            }
            Phase::Chasing if steps == UNREACHED => self.enter(Phase::Wandering),
            Phase::Chasing
                if here.distance(player) < tuning.range && self.has_open_run(terrain, player) =>
            {
                if self.turn_to(player, tuning.turn) < ATTACK_ANGLE {
                    self.enter(Phase::Telling);
                }
            }
            Phase::Chasing => {
                let next = quarry
                    .field
                    .and_then(|field| field.next_cell(terrain.map, self.cell()));
                let target = next.map_or(player, centre_of);
                self.turn_to(if sees_player() { player } else { target }, tuning.turn);
                velocity = (target - here).normalize_or_zero() * chase_speed;
            }
            Phase::Telling if self.phase_ticks >= tell_ticks => self.enter(Phase::Attacking),
            Phase::Telling if self.phase_ticks + COMMIT_TICKS < tell_ticks => {
                _ = self.turn_to(player, tuning.turn)
            }
            Phase::Attacking => {
                velocity = self.forward() * attack_speed;
                let is_blocked = self.phase_ticks > 1
                    && self.motion.length() < 0.4 * attack_speed * TICK_SECONDS;
                if is_blocked || self.phase_ticks >= attack_ticks {
                    self.enter(Phase::Resting);
                }
            }
            Phase::Resting if self.phase_ticks >= rest_ticks => self.enter(Phase::Chasing),
            Phase::Stunned if self.phase_ticks >= stun_ticks => self.enter(Phase::Chasing),
            Phase::Lured(lamp) => {
                self.turn_to(centre_of(lamp), tuning.turn);
                velocity = (centre_of(lamp) - here).normalize_or_zero() * chase_speed;
            }
            Phase::Telling | Phase::Resting | Phase::Stunned | Phase::Beaten => {}
        }
        self.move_by(
            terrain,
            (velocity + push) * TICK_SECONDS,
            tuning.wall_radius,
        );
    }

    /// Whether it could go straight to `target`.
    pub fn has_open_run(&self, terrain: Terrain, target: DVec2) -> bool {
        let here = self.position.truncate();
        let steps = (4.0 * here.distance(target)).ceil().max(1.0);
        let cell_at = |step: u32| cell_of(here.lerp(target, f64::from(step) / steps));
        (0..steps as u32).all(|step| {
            self.gait()
                .can_enter(terrain.map, cell_at(step), cell_at(step + 1))
        })
    }

    fn forward(&self) -> DVec2 {
        Pose::new(DVec2::ZERO, self.heading).forward()
    }

    /// Turns towards `target` at `speed` degrees per second. Returns the degrees that are left.
    fn turn_to(&mut self, target: DVec2, speed: f64) -> f64 {
        let (offset, forward) = (target - self.position.truncate(), self.forward());
        let error = libm::atan2(offset.dot(forward.perp()), offset.dot(forward)).to_degrees();
        let turn = error.clamp(-speed * TICK_SECONDS, speed * TICK_SECONDS);
        self.heading = (self.heading + turn) % 360.0;
        (error - turn).abs()
    }

    /// Moves by `motion`, and slides along the cells that it cannot enter.
    fn move_by(&mut self, terrain: Terrain, motion: DVec2, radius: f64) {
        let (here, own, gait) = (self.position.truncate(), self.cell(), self.gait());
        let can_enter = |from, to| from == to || gait.can_enter(terrain.map, from, to);
        let moved = slide(here, motion, radius, |cell| {
            // A diagonal neighbour is entered through one of the two cells between.
            let is_open = [own.with_x(cell.x), own.with_y(cell.y)]
                .into_iter()
                .any(|via| can_enter(own, via) && can_enter(via, cell));
            (!is_open).then_some(Obstacle::block(DVec2::ZERO, DVec2::ONE))
        });
        let climb = CLIMB_SPEED * TICK_SECONDS;
        let height = terrain
            .above(moved, 0.0)
            .z
            .clamp(self.position.z - climb, self.position.z + climb);
        (self.position, self.motion) = (moved.extend(height), moved - here);
    }
}
