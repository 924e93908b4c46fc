//! The part of the Maze's state that joins a painted level's rules to the player, the doors and the
//! items.

use glam::IVec2;

use super::super::painting::{Creature, PaintEvent, Painter, Painting, Phase, Terrain};
use super::{Event, MAX_HEARTS, State};
use crate::game::Input;
use crate::level::{Cell, Item, Lock, NEIGHBOUR_OFFSETS};

/// A king who has noticed the player counts as fighting within this many columns and rows.
const KING_REACH: i32 = 14;

impl State {
    /// How much of the level has paint, or had when it was won, rounded down.
    pub fn painted_percent(&self) -> u32 {
        (100.0
            * self
                .final_share
                .or(self.painting.as_ref().map(Painting::share))
                .unwrap_or(0.0)) as u32
    }

    /// The king who is after the player, if one is.
    pub fn fighting_king(&self) -> Option<&Creature> {
        let here = self.walker.pose.present.cell();
        let king = self.painting.as_ref()?.king(here)?;
        let distance = (king.cell() - here).abs().max_element();
        (king.phase != Phase::Wandering && distance <= KING_REACH).then_some(king)
    }

    /// In a painted level, the cell of an unguarded crystal that is one step from the player. The crystal
    /// is so large that it seems to be touched from there.
    pub(super) fn goal_in_reach(&self) -> Option<IVec2> {
        let (painting, here) = (self.painting.as_ref()?, self.walker.pose.present.cell());
        let is_goal = |&cell: &IVec2| matches!(self.level.item_at(cell), Some((_, Item::Goal)));
        let goal = NEIGHBOUR_OFFSETS
            .map(|side| here + side)
            .into_iter()
            .find(is_goal)?;
        let can_step = self.map.grid[here] == Cell::Floor
            && (self.clearance()).allows_both_ways(self.map.area_at(here), self.map.area_at(goal));
        (can_step && painting.king(goal).is_none()).then_some(goal)
    }

    /// Moves the bridges and lifts, and a player who stands on one.
    pub(super) fn move_floors(&mut self) {
        let (feet, cell) = (self.feet(), self.walker.pose.present.cell());
        if let Some(map) =
            (self.painting.as_mut()).and_then(|painting| painting.move_floors(&self.level, feet))
        {
            if self.height_above(cell) == 0.0 {
                self.walker.footing.height = map.area_at(cell).floor_height.into();
            }
            self.map = map;
        }
    }

    /// Advances the brush, the paint and the creatures, and applies what they do to the player.
    pub(super) fn tick_painting(&mut self, input: Input, events: &mut Vec<Event>) {
        let painter = Painter {
            pose: self.walker.pose.present,
            feet: self.feet(),
            is_throwing: input.fire && !self.is_won,
            is_ghost: self.is_ghost(),
        };
        let Some(painting) = &mut self.painting else {
            return;
        };
        let effects = painting.tick(
            &self.level,
            Terrain {
                map: &self.map,
                doors: &self.doors,
            },
            painter,
        );
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
        if effects.is_hit && !input.no_damage && self.safe_ticks == 0 && self.hearts > 0 {
            (self.hearts, self.safe_ticks) = (self.hearts - 1, painting.tuning.safe_ticks);
            events.push(Event::Hurt);
        } else if effects.is_at_well && self.hearts == 0 && self.safe_ticks == 0 {
            (self.hearts, self.safe_ticks) = (MAX_HEARTS, painting.tuning.safe_ticks);
            events.push(Event::Revived);
        }
        if self.hearts == 0 {
            // A ghost's pot holds only what trickles into it.
            painting.brush.paint = painting.brush.paint.min(painting.tuning.trickle_limit);
        }
        for event in painting.take_events() {
            if let PaintEvent::HitSecret(cell) = event
                && self.secrets.discover(&self.map.grid, cell)
            {
                self.doors.hold_open(cell, self.tuning.secret_door_timing());
                events.extend([Event::FoundSecret, Event::DoorOpening(cell)]);
            }
            events.push(Event::Paint(event));
        }
    }

    /// In a painted level, floods the wing of a key or the world of the crystal that was in `cell`.
    pub(super) fn flood_from(&mut self, item: Item, cell: IVec2) {
        let key_count = self.key_count();
        match (&mut self.painting, item) {
            (Some(painting), Item::Key(_)) => {
                let locks = Lock::ALL
                    .into_iter()
                    .filter(|&lock| self.level.cells_of(Item::Key(lock)).next().is_some());
                painting.flood_wing(&self.level, cell, key_count as f32 / locks.count() as f32);
            }
            (Some(painting), Item::Goal) => {
                self.final_share = Some(painting.share());
                painting.flood_world(&self.level, cell);
            }
            _ => {}
        }
    }
}
