//! The Platformer's rules of combat: bombs, harm to the hero, and its return to a checkpoint.

use super::bomb::Bomb;
use super::event::Event;
use super::geometry::{Layout, touches_spikes};
use super::ghost::Phase;
use super::motion::MotionEvents;
use super::state::State;
use super::walkers::Walker;
use crate::game::{Outcome, ticks};
use crate::scene::{Interpolated, Rect};
use glam::Vec2;

impl State {
    /// Throws a bomb if one is asked for and ready.
    pub(super) fn throw(&mut self, is_fire_held: bool) {
        self.throw_cooldown = self.throw_cooldown.saturating_sub(1);
        if is_fire_held && self.throw_cooldown == 0 && self.bomb.is_none() {
            self.bomb = Some(Bomb::new(self.position.present, self.facing.normalize()));
            self.throw_cooldown = ticks(self.tuning.reload);
            self.events.push(Event::BombThrown);
        }
    }

    /// Moves the bomb. If it explodes, damages the enemies in the blast.
    pub(super) fn update_bomb(&mut self) {
        let layout = Layout {
            cave: &self.cave,
            mechanisms: &self.mechanisms,
            tick: self.ticks,
        };
        let explodes = |bomb: &mut Bomb| {
            bomb.fly(&layout, &self.tuning)
                || self.creatures.stops_bomb(bomb.hitbox())
                || self.walkers.touching(bomb.hitbox(), self.ticks).is_some()
                || self
                    .ghosts
                    .awake
                    .iter()
                    .any(|ghost| ghost.is_hit_in(bomb.hitbox()))
        };
        let Some(Bomb {
            position,
            direction,
            ..
        }) = self.bomb.take_if(explodes)
        else {
            return;
        };
        self.events.push(Event::BombExploded(position.present));
        let blast = Rect::around(position.present, Vec2::splat(2.0 * self.tuning.blast));
        let reach = (position.present, self.tuning.blast);
        (self.mechanisms).blast(&self.cave, reach, self.ticks, &mut self.events);
        let points = (self.creatures).blast(blast, &self.tuning.pieces, &mut self.events);
        self.add_score(points);
        while let Some(walker) = self.walkers.touching(blast, self.ticks) {
            self.kill_walker(walker);
        }
        for ghost in self
            .ghosts
            .awake
            .iter_mut()
            .filter(|one| one.is_hit_in(blast))
        {
            ghost.take_hit(direction);
            self.events
                .push(Event::GhostPhase(Phase::Stunned, ghost.position.present));
        }
        for at in self.ghosts.remove_dead() {
            self.add_score(self.tuning.points.ghost.into());
            self.events.push(Event::GhostKilled(at));
        }
    }

    fn kill_walker(&mut self, walker: Walker) {
        self.walkers.remove(walker);
        self.add_score(self.tuning.points.walker.into());
        self.events
            .push(Event::WalkerKilled(walker.position.present));
    }

    /// A dash kills a walker. Any other contact costs a heart, and spikes also send the hero back.
    pub(super) fn collide_with_hazards(&mut self, no_damage: bool) {
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
        let hero = self.hitbox();
        let mut walker = self.walkers.touching(hero, self.ticks);
        if let Some(squashed) = walker.take_if(|_| self.motion_events.is_dashing) {
            self.kill_walker(squashed);
        }
        let hitbox = self.physics.hitbox(&self.body);
        let is_spiked = touches_spikes(&self.cave, hitbox, self.physics.has_gravity);
        let is_hit = walker.is_some()
            || self.ghosts.awake.iter().any(|one| one.hurts(hero))
            || self.creatures.hurts(hero);
        if is_spiked {
            self.respawn_ticks = ticks(self.tuning.pieces.respawn).max(1);
        }
        if (is_hit || is_spiked) && self.invulnerable_ticks == 0 {
            self.take_hit(no_damage);
        } else if is_spiked {
            self.events.push(Event::Hurt);
        }
    }

    /// A hit costs a heart, unless `no_damage`. With its last heart the hero faints, which ends the round
    /// unless a checkpoint is lit.
    fn take_hit(&mut self, no_damage: bool) {
        self.hearts -= u8::from(!no_damage);
        self.invulnerable_ticks = ticks(self.tuning.safety);
        self.events.push(Event::Hurt);
        match self.checkpoint {
            _ if self.hearts > 0 => {}
            Some(_) => {
                self.respawn_ticks = ticks(self.tuning.pieces.revival).max(1);
                self.events.push(Event::Fainted);
            }
            None => self.end(Outcome::Lost),
        }
    }

    /// Counts down to the hero's return, and then puts it at its checkpoint or at the start. A hero that
    /// has fainted gets its hearts back for a price, and meets an unhurt angler.
    pub(super) fn await_respawn(&mut self) {
        self.motion_events = MotionEvents::default();
        self.position.stop();
        self.respawn_ticks -= 1;
        if self.respawn_ticks > 0 {
            return;
        }
        let cell = self.checkpoint.unwrap_or(self.cave.start);
        self.body = self.physics.at_rest(&self.cave, cell);
        self.position = Interpolated::stationary(self.physics.hitbox(&self.body).centre_in_tiles());
        self.events.push(Event::Respawned);
        if self.hearts == 0 {
            let tuning = &self.tuning.pieces;
            self.hearts = self.tuning.hearts;
            self.score = self.score.saturating_sub(tuning.revival_cost.into());
            if let Some(angler) = &mut self.creatures.angler {
                angler.reset(&tuning.angler);
            }
        }
    }
}
