//! What follows when a Breaker brick is broken: its capsule falls, and it may explode or grow new
//! bricks.

use glam::IVec2;

use super::bricks::Blow;
use super::{Field, pests};
use crate::game::Random;
use crate::game::breaker::event::Event;
use crate::level::Grid;
use crate::level::brk::BrickKind;

impl Field {
    /// Acts on each brick that has broken in this tick.
    pub(super) fn react_to_broken_bricks(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        for index in 0..events.len() {
            if let Event::BrickBroke(cell, kind) = events[index] {
                self.drop_from_brick(cell, random);
                if kind.explodes {
                    self.bricks.light_fuses_round(cell);
                }
                if kind.grows {
                    self.grow_round(cell, random, events);
                }
            }
        }
    }

    /// Takes away the brick in `cell`, whatever it is, for no points. `events` must be empty.
    pub fn remove_brick(&mut self, cell: IVec2, random: &mut Random, events: &mut Vec<Event>) {
        events.extend(self.bricks.strike(cell, Blow::Removal));
        self.react_to_broken_bricks(random, events);
    }

    /// Puts a new brick in each empty neighbour of `centre` that nothing is in the way of.
    fn grow_round(&mut self, centre: IVec2, random: &mut Random, events: &mut Vec<Event>) {
        let kinds = BrickKind::grown();
        let around = Grid::filled(IVec2::splat(3), ()).positions();
        for cell in around.map(|offset| centre + offset - 1) {
            if cell != centre
                && self.bricks.can_grow_in(cell)
                && self.is_unobstructed(cell)
                && let Some(kind) = random.pick(&kinds)
            {
                self.bricks.grow(cell, kind);
                events.push(Event::BrickGrew(cell));
            }
        }
    }

    /// Whether no portal, ball or pest is in `cell`.
    fn is_unobstructed(&self, cell: IVec2) -> bool {
        let area = self.bricks.cell_rect(cell);
        let balls = (self.balls.iter()).map(|ball| (ball.position, ball.radius(&self.tuning)));
        // A pest is a square to the bricks.
        let pests = (self.pests.all.iter()).map(|pest| (pest.position, 1.5 * pests::RADIUS));
        self.portals.iter().all(|&(portal, _)| portal != cell)
            && (balls.chain(pests)).all(|(at, radius)| area.distance_to(at.present) >= radius)
    }
}
