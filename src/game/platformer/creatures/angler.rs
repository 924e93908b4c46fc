//! The angler, the Platformer's boss: a state machine that lines up with the hero, charges across its
//! room, and can be hurt only while it lies stunned by the far wall.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::super::event::Event;
use super::super::tuning::AnglerTuning;
use super::Projectile;
use crate::game::{TICK, ticks};
use crate::scene::{Interpolated, Rect};

/// The size of the box that bombs hit, in tiles.
const SIZE: Vec2 = Vec2::new(3.0, 2.2);
/// The size of the box that hurts the hero. It is the smaller box, to favour the player.
const ATTACK_SIZE: Vec2 = Vec2::new(2.4, 1.5);
/// It wakes when the hero is this many tiles inside its room, so that it never does so out of sight.
const WAKE_DISTANCE: f32 = 11.0;
/// It does not hurt in the first seconds of swimming, since the hero may be standing in it.
const HARMLESS_SECONDS: f32 = 0.7;
/// The speed at which it sinks while stunned, in tiles per second.
const SINK_SPEED: f32 = 6.0;
/// Each stalactite of a crash, by its distance from the hero towards the angler, in tiles.
const STALACTITE_OFFSETS: [f32; 4] = [0.0, 4.5, -4.5, 9.0];
/// The charges in a row and the stalactites of each crash, for each third of its health that is lost.
const STAGES: [(u8, usize); 3] = [(1, 1), (2, 2), (3, 4)];

/// What the angler is doing. The timed phases are in the order of [`AnglerTuning::phases`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Backing up to a wall, and lining up with the hero.
    Swimming,
    /// Shaking in place, as the warning of a charge.
    WindingUp,
    Stunned,
    Hurt,
    /// Crossing the room. It lasts until the wall.
    Charging,
    /// Waiting for the hero to enter.
    Asleep,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Angler {
    pub position: Interpolated<Vec2>,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub ticks: u32,
    /// Bomb hits left to kill it.
    pub health: u8,
    /// 1 for right or -1 for left.
    pub facing: f32,
    home: Vec2,
    /// The first and the last cell of its room.
    arena: [IVec2; 2],
    /// Charges since it was last stunned.
    charges: u8,
}

impl Angler {
    pub fn new(home: Vec2, arena: [IVec2; 2], tuning: &AnglerTuning) -> Self {
        Self {
            position: Interpolated::stationary(home),
            phase: Phase::Asleep,
            ticks: 0,
            health: tuning.health,
            facing: -1.0,
            home,
            arena,
            charges: 0,
        }
    }

    /// Goes back to sleep with full health, as when the hero has fainted.
    pub fn reset(&mut self, tuning: &AnglerTuning) {
        *self = Self::new(self.home, self.arena, tuning);
    }

    /// Returns its room, in tiles.
    pub fn room(&self) -> Rect {
        Rect {
            min: self.arena[0].as_vec2(),
            max: self.arena[1].as_vec2() + 1.0,
        }
    }

    /// Advances by one tick. `hero` is the hero's position.
    pub fn tick(
        &mut self,
        hero: Vec2,
        tuning: &AnglerTuning,
        projectiles: &mut Vec<Projectile>,
        events: &mut Vec<Event>,
    ) {
        let (at, before) = (self.position.present, self.phase);
        let bounds = self.room().grown(-SIZE / 2.0);
        let [behind, ahead] = match self.facing > 0.0 {
            true => [bounds.min.x, bounds.max.x],
            false => [bounds.max.x, bounds.min.x],
        };
        let (goal, speed) = match self.phase {
            Phase::Swimming => (Vec2::new(behind, hero.y), tuning.swim_speed),
            Phase::Charging => (at.with_x(ahead), tuning.charge_speed),
            Phase::Stunned => (at.with_y(bounds.max.y), SINK_SPEED),
            Phase::WindingUp | Phase::Hurt | Phase::Asleep => (at, 0.0),
        };
        let goal = goal.max(bounds.min).min(bounds.max);
        self.position.advance(at.move_towards(goal, speed * TICK));

        self.ticks = self.ticks.saturating_add(1);
        let duration = tuning.phases.get(self.phase as usize);
        let is_over = duration.is_some_and(|&seconds| self.ticks >= ticks(seconds));
        let sees_hero = self.room().contains(hero);
        match self.phase {
            Phase::Asleep if sees_hero && (hero.x - at.x).abs() < WAKE_DISTANCE => {
                self.facing = (hero.x - at.x).signum();
                self.enter(Phase::Swimming);
                events.push(Event::AnglerWoke(at));
            }
            Phase::Swimming if is_over && sees_hero => self.enter(Phase::WindingUp),
            Phase::WindingUp if is_over => self.enter(Phase::Charging),
            Phase::Charging if at.x == ahead => {
                self.crash(hero, tuning, projectiles);
                events.push(Event::AnglerCrashed(
                    at + Vec2::X * self.facing * SIZE.x / 2.0,
                ));
                if self.phase == Phase::Swimming {
                    self.facing = -self.facing;
                }
            }
            Phase::Stunned | Phase::Hurt if is_over => {
                self.facing = -self.facing;
                self.enter(Phase::Swimming);
            }
            _ => {}
        }
        if self.phase == Phase::WindingUp && before != Phase::WindingUp {
            events.push(Event::AnglerWoundUp(at));
        }
    }

    /// Ends a charge at the wall: shakes stalactites loose, and lies stunned or turns for another.
    fn crash(&mut self, hero: Vec2, tuning: &AnglerTuning, projectiles: &mut Vec<Projectile>) {
        let lost = usize::from(tuning.health.saturating_sub(self.health));
        let stage = lost * STAGES.len() / usize::from(tuning.health);
        let (charges, stalactites) = STAGES[stage.min(STAGES.len() - 1)];
        let room = self.room();
        for offset in &STALACTITE_OFFSETS[..stalactites] {
            let at = Vec2::new(hero.x + offset * self.facing, room.min.y + 0.5);
            if room.contains(at) {
                let velocity = Vec2::Y * tuning.stalactite_speed;
                projectiles.push(Projectile::new(
                    at,
                    velocity,
                    ticks(tuning.stalactite_warning),
                ));
            }
        }
        self.charges += 1;
        if self.charges >= charges {
            self.charges = 0;
            self.enter(Phase::Stunned);
        } else {
            self.enter(Phase::Swimming);
            // Only long enough to line up again.
            self.ticks = ticks(tuning.phases[Phase::Swimming as usize]) * 2 / 3;
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.ticks) = (phase, 0);
    }

    pub fn hitbox(&self) -> Rect {
        Rect::around(self.position.present, SIZE)
    }

    pub fn hurts(&self, hero: Rect) -> bool {
        let is_dangerous = match self.phase {
            Phase::Swimming => self.ticks >= ticks(HARMLESS_SECONDS),
            Phase::WindingUp | Phase::Charging => true,
            Phase::Stunned | Phase::Hurt | Phase::Asleep => false,
        };
        is_dangerous && Rect::around(self.position.present, ATTACK_SIZE).overlaps(hero)
    }

    /// Takes a bomb's blast, which does nothing unless it is stunned. Returns whether that has killed
    /// it.
    pub fn take_hit(&mut self, events: &mut Vec<Event>) -> bool {
        if self.phase != Phase::Stunned {
            return false;
        }
        self.health = self.health.saturating_sub(1);
        self.enter(Phase::Hurt);
        events.push(Event::AnglerHit(self.position.present));
        self.health == 0
    }
}
