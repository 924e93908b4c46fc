//! The puffer: a floating enemy that swells when the hero or a bomb comes near, and can be passed or
//! popped only while it is tired afterwards.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::super::event::Event;
use super::super::geometry::{Geometry, Layout};
use super::super::tuning::PufferTuning;
use crate::game::{TICK, ticks};
use crate::scene::{Interpolated, Rect};

/// The width and height of its hitbox in tiles, in each [`Phase`].
const SIZES: [f32; 4] = [0.8, 1.2, 0.7, 0.6];

/// What a puffer is doing. The timed phases are in the order of [`PufferTuning::phases`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Swelling,
    /// Large, and drifting at the hero.
    Puffed,
    /// Harmless, and open to a bomb.
    Tired,
    /// Waiting at home. This phase has no time limit.
    Calm,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puffer {
    pub position: Interpolated<Vec2>,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub ticks: u32,
    pub home: Vec2,
}

impl Puffer {
    pub fn new(home: Vec2) -> Self {
        Self {
            position: Interpolated::stationary(home),
            phase: Phase::Calm,
            ticks: 0,
            home,
        }
    }

    /// Advances by one tick. `hero` is the hero's position.
    pub fn tick(
        &mut self,
        layout: &Layout,
        hero: Vec2,
        tuning: &PufferTuning,
        events: &mut Vec<Event>,
    ) {
        let at = self.position.present;
        self.ticks = self.ticks.saturating_add(1);
        let duration = tuning.phases.get(self.phase as usize);
        let is_over = duration.is_some_and(|&seconds| self.ticks >= ticks(seconds));
        match self.phase {
            Phase::Calm if hero.distance(at) < tuning.reach => self.swell(events),
            Phase::Swelling if is_over => self.enter(Phase::Puffed),
            Phase::Puffed if is_over => self.enter(Phase::Tired),
            Phase::Tired if is_over => self.enter(Phase::Calm),
            _ => {}
        }
        let goal = match self.phase {
            Phase::Puffed => self.home + (hero - self.home).clamp_length_max(tuning.leash),
            Phase::Calm => self.home,
            Phase::Swelling | Phase::Tired => at,
        };
        let next = at.move_towards(goal, tuning.speed * TICK);
        let front = next + (next - at).normalize_or_zero() * SIZES[Phase::Puffed as usize] / 2.0;
        let is_blocked = self.phase == Phase::Puffed && layout.is_wall(front.floor().as_ivec2());
        self.position.advance(if is_blocked { at } else { next });
    }

    fn swell(&mut self, events: &mut Vec<Event>) {
        self.enter(Phase::Swelling);
        events.push(Event::PufferSwelled(self.position.present));
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.ticks) = (phase, 0);
    }

    pub fn hitbox(&self) -> Rect {
        let size = Vec2::splat(SIZES[self.phase as usize]);
        Rect::around(self.position.present, size)
    }

    pub fn hurts(&self, hero: Rect) -> bool {
        self.phase != Phase::Tired && self.hitbox().overlaps(hero)
    }

    /// Takes a bomb's blast. Returns whether that has popped it.
    pub fn take_hit(&mut self, events: &mut Vec<Event>) -> bool {
        if self.phase == Phase::Calm {
            self.swell(events);
        }
        self.phase == Phase::Tired
    }
}
