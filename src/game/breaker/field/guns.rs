//! The guns on the Breaker's bats, and the bolts that they fire. Lengths are in texels.

use glam::Vec2;

use super::bricks::Blow;
use super::queen::Queen;
use super::{Field, pests};
use crate::game::breaker::event::Event;
use crate::game::breaker::tuning::Tuning;
use crate::game::{TICK, ticks};
use crate::level::brk::Effect;
use crate::scene::{Interpolated, Rect};

/// Distance from each end of the bat to its gun.
const GUN_INSET: f32 = 5.0;

/// Returns how far right of the centre of a bat of `width` each of its guns is.
pub fn offsets(width: f32, tuning: &Tuning) -> impl Iterator<Item = f32> + use<> {
    let sides: &[f32] = if tuning.has_single_gun {
        &[0.0]
    } else {
        &[-1.0, 1.0]
    };
    sides
        .iter()
        .map(move |side| side * (width / 2.0 - GUN_INSET))
}

impl Field {
    /// Fires the guns of each bat that has them, and whose player holds fire.
    pub(super) fn fire_guns(&mut self, events: &mut Vec<Event>) {
        for (seat, bat) in self.bats.iter_mut().enumerate() {
            bat.gun_cooldown = bat.gun_cooldown.saturating_sub(1);
            if bat.was_firing && self.powers.has(Effect::Gun) && bat.gun_cooldown == 0 {
                let bolt =
                    |offset| Interpolated::stationary(bat.position.present + Vec2::X * offset);
                self.bolts
                    .extend(offsets(bat.width, &self.tuning).map(bolt));
                bat.gun_cooldown = ticks(self.tuning.reload);
                events.push(Event::Fired { bat: seat });
            }
        }
    }

    /// Moves the bolts. Each is one hit on every brick that it touches, and does a boss no harm.
    pub(super) fn move_bolts(&mut self, events: &mut Vec<Event>) {
        self.bolts.retain_mut(|bolt| {
            let at = bolt.present - Vec2::Y * self.tuning.bolt_speed * TICK;
            bolt.advance(at);
            let tip = Rect::around(at, Vec2::X * self.tuning.bolt_width);
            let struck = Vec::from_iter(self.bricks.within(tip).map(|(cell, _)| cell));
            events.extend(
                struck
                    .iter()
                    .filter_map(|&cell| self.bricks.strike(cell, Blow::Hits(1))),
            );
            let queen = self.queen.as_ref().and_then(Queen::hitbox);
            let is_stopped = !struck.is_empty()
                || queen.is_some_and(|queen| queen.contains(at))
                || self.wyrm.as_ref().is_some_and(|wyrm| wyrm.covers(at));
            let is_touched = |pest: Vec2| pest.distance(at) < pests::RADIUS + 2.0;
            at.y > 0.0 && !is_stopped && !self.pests.kill_first(is_touched, events)
        });
    }
}
