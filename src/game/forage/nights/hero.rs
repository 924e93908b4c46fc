//! How the chinchilla runs, slides and leaps. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::perks::{Perk, Perks};
use super::rules::RunRules;
use super::terrain::{Footing, Terrain};
use super::tuning::{BOUNDS, FIELD};
use crate::game::forage::tuning::{CELL, HITBOX_SIZE};
use crate::game::{Digest, Input, TICK, ticks};
use crate::scene::{Interpolated, Rect};

/// Offset from the chinchilla's position to the centre of its sprite.
const BODY_OFFSET: Vec2 = Vec2::new(0.0, -6.0);
/// The most that it slides off a boulder in a tick, after landing on one.
const MAX_PUSH: f32 = 4.0;

/// A leap, or a throw by a geyser.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leap {
    ticks_done: u32,
    ticks: u32,
    /// A geyser threw it, higher than any hunter and out of reach of the almonds.
    pub is_high: bool,
    /// It has already scored for passing over a hunter.
    pub has_vaulted: bool,
}

impl Leap {
    fn new(seconds: f32, is_high: bool) -> Self {
        Self {
            ticks_done: 0,
            ticks: ticks(seconds),
            is_high,
            has_vaulted: false,
        }
    }

    /// From 0 at take-off to 1 at landing.
    pub fn progress(&self) -> f32 {
        self.ticks_done as f32 / self.ticks as f32
    }
}

/// What the chinchilla did in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeroEvent {
    Leapt,
    Landed,
}

/// The player's animal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    pub position: Interpolated<Vec2>,
    /// Texels per second, without the wind.
    pub velocity: Vec2,
    pub leap: Option<Leap>,
    /// From 0 at take-off to 1 when it can leap again.
    pub charge: f32,
    /// Ticks for which a press of Leap is still remembered.
    buffered_ticks: u32,
}

impl Hero {
    /// Returns a chinchilla at rest in the middle of the field.
    pub fn new() -> Self {
        Self {
            position: Interpolated::stationary(FIELD.centre()),
            velocity: Vec2::ZERO,
            leap: None,
            charge: 1.0,
            buffered_ticks: 0,
        }
    }

    /// Returns the rectangle in which an almond's centre must lie to be eaten.
    pub fn pickup_area(&self) -> Rect {
        Rect::around(self.position.present + BODY_OFFSET, HITBOX_SIZE + CELL)
    }

    /// Whether a geyser has thrown it.
    pub fn is_high(&self) -> bool {
        self.leap.is_some_and(|leap| leap.is_high)
    }

    /// Notes a press of Leap, which is acted on as soon as it can be.
    pub fn press_leap(&mut self, rules: &RunRules) {
        self.buffered_ticks = ticks(rules.hero.leap_buffer);
    }

    /// Throws it into the air, as a geyser does.
    pub fn launch(&mut self, seconds: f32) {
        self.leap = Some(Leap::new(seconds, true));
    }

    /// Advances one tick. `wind` is in texels per second.
    pub fn tick(
        &mut self,
        input: Input,
        wind: Vec2,
        terrain: &Terrain,
        rules: &RunRules,
        perks: &Perks,
    ) -> Option<HeroEvent> {
        let at = self.position.present;
        let haste = 1.0 + perks.power(Perk::QuickPaws);
        let (speed, leap_speed) = (rules.hero.speed * haste, rules.hero.leap_speed * haste);
        let heading = match input.pointer {
            Some(pointer) if input.direction() == Vec2::ZERO => {
                ((pointer - at) / (leap_speed.max(speed) * TICK)).clamp_length_max(1.0)
            }
            _ => input.direction(),
        };
        let event = self.tick_leap(rules, perks);
        if event == Some(HeroEvent::Leapt) {
            self.velocity = heading * leap_speed;
        }
        let ground = &rules.terrain;
        let (top_speed, blend) = match (self.leap, terrain.footing(at)) {
            (Some(_), _) => (leap_speed, rules.hero.air_grip * TICK),
            (None, Footing::Firm) => (speed, 1.0),
            (None, Footing::Thicket) => (speed * ground.thicket_speed, 1.0),
            (None, Footing::Ice) => (speed * ground.ice_speed, ground.ice_grip * TICK),
        };
        self.velocity = self.velocity.lerp(heading * top_speed, blend);

        let step = (self.velocity + wind) * TICK;
        let mut next = at + step;
        if self.leap.is_none() {
            next = at + terrain.deflected(at, step, rules.hero.radius);
            next += (terrain.pushed_out(next, rules.hero.radius) - next).clamp_length_max(MAX_PUSH);
        }
        let inside = next.clamp(BOUNDS.min, BOUNDS.max);
        if blend < 1.0 {
            // An edge stops a slide, so that turning back from it is immediate.
            self.velocity = Vec2::select(inside.cmpeq(next), self.velocity, Vec2::ZERO);
        }
        self.position.advance(inside);
        event
    }

    fn tick_leap(&mut self, rules: &RunRules, perks: &Perks) -> Option<HeroEvent> {
        let is_wanted = self.buffered_ticks > 0;
        self.buffered_ticks = self.buffered_ticks.saturating_sub(1);
        if let Some(leap) = &mut self.leap {
            leap.ticks_done += 1;
            let landed = self.leap.take_if(|leap| leap.ticks_done >= leap.ticks);
            return landed.map(|_| HeroEvent::Landed);
        }
        let rate = (1.0 + perks.power(Perk::SpringHeels)) / rules.hero.leap_recharge.max(TICK);
        self.charge = (self.charge + rate * TICK).min(1.0);
        (is_wanted && self.charge == 1.0).then(|| {
            self.leap = Some(Leap::new(rules.hero.leap_seconds, false));
            (self.charge, self.buffered_ticks) = (0.0, 0);
            HeroEvent::Leapt
        })
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add(
            [self.position.present, self.velocity]
                .iter()
                .flat_map(Vec2::to_array),
        );
        digest.add([self.charge]);
        digest.add([self.buffered_ticks]);
        if let Some(leap) = self.leap {
            digest.add([leap.ticks_done, leap.ticks]);
            digest.add([leap.is_high, leap.has_vaulted]);
        }
    }
}
