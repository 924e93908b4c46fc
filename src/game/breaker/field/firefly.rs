//! The Breaker's help: when nothing has been hit for a while, a firefly leaves the bat and breaks a
//! brick, for no points.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::Field;
use super::bricks::Blow;
use crate::game::breaker::event::Event;
use crate::game::{TICK, ticks};
use crate::scene::Interpolated;

/// Texels per second.
const SPEED: f32 = 260.0;

/// How long the player has gone without a hit, and the firefly if one is on its way.
#[derive(Default, Serialize, Deserialize)]
pub struct Help {
    /// Ticks of play since a brick that brings the level's end nearer was damaged.
    pub ticks_without_hit: u32,
    pub firefly: Option<Firefly>,
}

/// It flies straight to its brick, through everything.
#[derive(Serialize, Deserialize)]
pub struct Firefly {
    pub position: Interpolated<Vec2>,
    pub target: IVec2,
}

impl Field {
    /// Whether so few bricks are left that help comes soon.
    pub fn is_on_last_bricks(&self) -> bool {
        let left = self.bricks.required_left();
        self.boss_health().is_none()
            && self
                .tuning
                .help
                .is_some_and(|help| left <= help.last_bricks.into())
    }

    /// Counts the time without a hit, and starts and moves the firefly.
    pub(super) fn tick_help(&mut self, events: &mut Vec<Event>) {
        if self.bricks.take_progress() {
            self.help.ticks_without_hit = 0;
        } else if self.help.firefly.is_none() && self.balls.iter().any(|ball| ball.held.is_none()) {
            self.help.ticks_without_hit += 1;
        }
        let Some(tuning) = self.tuning.help.filter(|_| self.boss_health().is_none()) else {
            return;
        };
        let delay = ticks(tuning.delays[usize::from(!self.is_on_last_bricks())]);
        if let Some(mut firefly) = self.help.firefly.take() {
            let goal = self.bricks.cell_rect(firefly.target).centre();
            let at = firefly.position.present.move_towards(goal, SPEED * TICK);
            firefly.position.advance(at);
            if at == goal {
                events.extend(self.bricks.strike(firefly.target, Blow::Removal));
                // Its own hit does not make the player wait the whole delay again.
                self.bricks.take_progress();
                let shortened = delay.saturating_sub(ticks(tuning.interval));
                self.help.ticks_without_hit = self.help.ticks_without_hit.min(shortened);
            } else if self.bricks.at(firefly.target).is_some() {
                self.help.firefly = Some(firefly);
            }
        } else if self.help.ticks_without_hit >= delay {
            // The highest brick is taken for the hardest to hit.
            let mut wanted = self.bricks.standing();
            let target = wanted.find(|&(_, brick)| self.bricks.is_worth_breaking(brick));
            let position = Interpolated::stationary(self.bats[0].position.present);
            self.help.firefly = target.map(|(target, _)| Firefly { position, target });
            events.extend(target.map(|_| Event::FireflySetOff(position.present)));
        }
    }
}
