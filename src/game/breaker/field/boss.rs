//! What the Breaker's two bosses share: their health, their shots, and their turn in a tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Field;
use super::bat;
use crate::game::breaker::event::Event;
use crate::game::{Digest, Random};
use crate::level::brk::Effect;
use crate::scene::Interpolated;

/// A shot's collision radius, in texels.
pub const SHOT_RADIUS: f32 = 4.0;
/// How long a boss telegraphs its shots.
pub const WARNING_TICKS: u32 = 50;

/// A projectile that costs a life if it hits a bat.
#[derive(Serialize, Deserialize)]
pub struct Shot {
    pub position: Interpolated<Vec2>,
    /// Texels per tick.
    pub velocity: Vec2,
}

impl Field {
    /// Returns the hits that the boss has left, and those that it began with. `None` if the level has
    /// no boss.
    pub fn boss_health(&self) -> Option<[u32; 2]> {
        let queen =
            (self.queen.as_ref()).map(|it| [it.health, self.tuning.queen.health].map(u32::from));
        queen.or(self.wyrm.as_ref().map(|wyrm| wyrm.health()))
    }

    /// Returns the position of the queen, or of the wyrm's head.
    pub fn boss_position(&self) -> Option<Vec2> {
        let queen = self.queen.as_ref().map(|queen| queen.position);
        Some(
            queen
                .or(self.wyrm.as_ref().map(|wyrm| wyrm.head.position))?
                .present,
        )
    }

    /// Returns the score for killing the boss.
    pub fn boss_points(&self) -> u16 {
        match self.wyrm {
            Some(_) => self.tuning.wyrm.points[1],
            None => self.tuning.queen.points,
        }
    }

    /// Returns whether a shot is touching a bat.
    pub fn is_bat_shot(&self) -> bool {
        self.bats.iter().filter(|bat| !bat.is_ghost).any(|bat| {
            let touches =
                |shot: &Shot| bat.hitbox().distance_to(shot.position.present) < SHOT_RADIUS;
            self.shots.iter().any(touches)
        })
    }

    pub(super) fn move_boss(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        let Some(at) = self.boss_position() else {
            return;
        };
        let bottom = self.tuning.arena.size().y + SHOT_RADIUS;
        self.shots.retain_mut(|shot| {
            shot.position.advance(shot.position.present + shot.velocity);
            shot.position.present.y < bottom
        });
        let target = self.bats[bat::nearest(&self.bats, at.x)].position.present;
        let is_waiting_for_serve =
            !self.powers.has(Effect::Sticky) && self.balls.iter().all(|ball| ball.held.is_some());
        if let Some(queen) = &mut self.queen {
            // A hit that does her no harm is a bounce like any other.
            for index in 0..events.len() {
                if let Event::BossHit(at) = events[index]
                    && !queen.take_hit(events)
                {
                    events[index] = Event::HitWall(at);
                }
            }
            if is_waiting_for_serve {
                queen.hold_fire();
            }
            queen.tick(target, &mut self.shots, events);
        }
        if let Some(wyrm) = &mut self.wyrm {
            if is_waiting_for_serve {
                wyrm.hold_fire();
            }
            wyrm.tick(target, random, &mut self.shots, events);
            for ball in self.balls.iter_mut().filter(|ball| ball.is_flying()) {
                wyrm.collide(ball, &self.tuning, events);
            }
            self.drop_from_broken_segments(random, events);
        }
        if self.is_cleared() {
            self.shots.clear();
        }
    }

    pub(super) fn digest_boss(&self, digest: &mut Digest) {
        digest.add((self.shots.iter()).flat_map(|shot| shot.position.present.to_array()));
        if let Some(queen) = &self.queen {
            queen.digest(digest);
        }
        if let Some(wyrm) = &self.wyrm {
            wyrm.digest(digest);
        }
    }
}
