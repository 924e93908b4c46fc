//! The parts of a Platformer cave that the hero changes: switches with their gates and bridges,
//! crumbling blocks and cracked walls. The game and the solver both run this code.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::hitbox::{Hitbox, TILE};
use super::tuning::PieceTuning;
use crate::game::{Digest, ticks};
use crate::level::ber::{Cave, GATE_GROUPS, Tile};
use crate::scene::TICKS_PER_SECOND;

/// The time at which a group that is switched on for good would go off.
const NEVER: u32 = u32::MAX;

/// A crumbling block that has been stood on, and has not come back yet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Crumbling {
    pub cell: IVec2,
    /// The tick in which it was first stood on.
    pub since: u32,
    pub has_fallen: bool,
}

/// The state of a cave's mechanisms. The default is that at the start of a round.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mechanisms {
    /// For each group, the tick at which its switches let it go off.
    on_until: [u32; GATE_GROUPS],
    /// For each group, whether it is on. It lags behind the switches while the hero is in the way.
    is_on: [bool; GATE_GROUPS],
    /// One bit for each cracked wall.
    broken_walls: u64,
    pub crumbling: Vec<Crumbling>,
}

impl Mechanisms {
    #[inline]
    pub fn is_on(&self, group: u8) -> bool {
        self.is_on[usize::from(group)]
    }

    /// Returns how long a timed switch still holds `group` on. `None` if none does.
    pub fn ticks_left(&self, group: u8, tick: u32) -> Option<u32> {
        let until = self.on_until[usize::from(group)];
        (until != NEVER && until > tick).then(|| until - tick)
    }

    /// Returns whether the cracked block in `cell` is gone.
    pub fn is_broken(&self, cave: &Cave, cell: IVec2) -> bool {
        cracked_wall(cave, cell).is_some_and(|wall| self.broken_walls >> wall & 1 == 1)
    }

    pub fn broken_wall_count(&self) -> u32 {
        self.broken_walls.count_ones()
    }

    /// Returns whether the crumbling block in `cell` is gone.
    pub fn has_fallen(&self, cell: IVec2) -> bool {
        (self.crumbling.iter()).any(|block| block.cell == cell && block.has_fallen)
    }

    /// Advances by one tick, after the hero has moved. Nothing turns solid around the hero: it waits
    /// until the hero has left.
    pub fn tick(
        &mut self,
        (cave, tuning): (&Cave, &PieceTuning),
        (hero, is_grounded): (Hitbox, bool),
        tick: u32,
        events: &mut Vec<Event>,
    ) {
        for cell in hero.touched_cells() {
            self.press_switch(cave, cell, tick, events);
        }
        let occupied = hero.corners();
        for group in 0..GATE_GROUPS as u8 {
            let is_wanted = tick < self.on_until[usize::from(group)];
            let solid = match is_wanted {
                true => Tile::Bridge { group },
                false => Tile::Gate { group },
            };
            if is_wanted != self.is_on(group) && occupied.iter().all(|&at| cave.tile(at) != solid) {
                self.is_on[usize::from(group)] = is_wanted;
                events.push(Event::GatesMoved);
            }
        }

        // A hero on a raft is grounded too, but seldom level with the grid.
        if is_grounded && hero.bottom() % TILE == 0 {
            for cell in [occupied[2], occupied[3]].map(|foot| foot + IVec2::Y) {
                if cave.tile(cell) == Tile::Crumble
                    && self.crumbling.iter().all(|block| block.cell != cell)
                {
                    self.crumbling.push(Crumbling {
                        cell,
                        since: tick,
                        has_fallen: false,
                    });
                    events.push(Event::BlockCracked(cell));
                }
            }
        }
        self.crumbling.retain_mut(|block| {
            let age = tick.saturating_sub(block.since);
            if !block.has_fallen && age >= ticks(tuning.crumble) {
                block.has_fallen = true;
                events.push(Event::BlockFell(block.cell));
            }
            age < ticks(tuning.crumble + tuning.crumble_return) || occupied.contains(&block.cell)
        });
    }

    /// Turns on the group of the switch in `cell`, if there is one.
    fn press_switch(&mut self, cave: &Cave, cell: IVec2, tick: u32, events: &mut Vec<Event>) {
        let Tile::Switch { group, seconds } = cave.tile(cell) else {
            return;
        };
        let until = match seconds {
            0 => NEVER,
            _ => tick.saturating_add(u32::from(seconds) * TICKS_PER_SECOND),
        };
        let on_until = &mut self.on_until[usize::from(group)];
        // A hero that stays on a timed switch adds one tick at a time, which is no new press.
        if until > on_until.saturating_add(1) {
            events.push(Event::SwitchPressed(cell));
        }
        *on_until = until.max(*on_until);
    }

    /// Returns whether `cell` holds something that a bomb is worth throwing at.
    pub fn is_bomb_target(&self, cave: &Cave, cell: IVec2) -> bool {
        match cave.tile(cell) {
            Tile::Switch { group, .. } => !self.is_on(group),
            Tile::Cracked => !self.is_broken(cave, cell),
            _ => false,
        }
    }

    /// Breaks the cracked walls and presses the switches within `reach` tiles of an explosion.
    pub fn blast(
        &mut self,
        cave: &Cave,
        (centre, reach): (Vec2, f32),
        tick: u32,
        events: &mut Vec<Event>,
    ) {
        let [first, last] = [-reach, reach].map(|side| (centre + side).floor().as_ivec2());
        for y in first.y..=last.y {
            for cell in (first.x..=last.x).map(|x| IVec2::new(x, y)) {
                self.press_switch(cave, cell, tick, events);
                if let Some(wall) = cracked_wall(cave, cell)
                    && !self.is_broken(cave, cell)
                {
                    self.broken_walls |= 1 << wall;
                    events.push(Event::WallBroken(wall));
                }
            }
        }
    }

    /// Adds the mechanisms to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add(self.on_until);
        digest.add(self.is_on);
        digest.add(self.broken_walls.to_le_bytes());
        digest.add(self.crumbling.iter().map(|block| block.since));
    }
}

/// Returns the number of the cracked wall that `cell` is part of.
fn cracked_wall(cave: &Cave, cell: IVec2) -> Option<u8> {
    let walls = &cave.pieces.as_ref()?.cracked_walls;
    walls.get(&cell.to_array()).copied()
}
