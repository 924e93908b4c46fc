//! All creatures of a level: which of them are awake, their calls and attacks, the colour that they
//! drain, and what lamps do to moths and to the king.

use glam::{DVec2, DVec3, IVec2};

use super::creature::{Creature, Phase, Quarry};
use super::pursuit::{FIELD_REACH, FlowField, Gait};
use super::terrain::{Terrain, cell_of, cells_around, centre_of};
use super::{PaintEvent, Painting};
use crate::level::{CubLevel, PropRole, THRONE_REACH};
use crate::scene::TICKS_PER_SECOND;

/// A creature calls once in this many ticks, and is heard from this many cells away.
const CALL_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;
const CALL_DISTANCE: f64 = 12.0;
/// Once in this many ticks a creature drains this much of its cell's paint, of 255.
const DRAIN_TICKS: u64 = 8;
const DRAIN_AMOUNT: u8 = 30;
/// Once in this many ticks a moth looks for a lit lamp within this many columns and rows.
const LURE_TICKS: u64 = 20;
const LURE_REACH: i32 = 5;
/// A moth that comes this near its lamp turns into a butterfly, in cells. If it is held up, it does so
/// after this many ticks.
const LURE_ARRIVAL: f64 = 0.5;
const MAX_LURE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// The king snuffs his lamps each time that he has lost this much health, and calls back this many
/// of his smudges.
const HITS_PER_DAZZLE: u32 = 4;
const SMUDGES_RECALLED: usize = 2;
/// Creatures nearer than this many cells push each other apart, at up to this many cells per second.
const CROWDING_DISTANCE: f64 = 0.6;
const CROWDING_SPEED: f64 = 1.5;
/// How many of the creatures before it in the list each one avoids, which bounds the cost of a crowd.
const CROWD_NEIGHBOURS: usize = 8;
/// An attack hurts a player whose centre comes within this many cells of the creature's body.
const PLAYER_REACH: f64 = 0.1;

/// The flow fields of the two gaits, each made when a creature first needs it.
#[derive(Default)]
pub struct Fields {
    player: IVec2,
    by_gait: [Option<FlowField>; 2],
}

impl Painting {
    /// Lets the creatures near the player act for one tick. Returns whether one has hit the player.
    pub(super) fn tick_creatures(
        &mut self,
        level: &CubLevel,
        terrain: Terrain,
        feet: DVec3,
        is_ghost: bool,
    ) -> bool {
        let player = cell_of(feet.truncate());
        if self.fields.player != player {
            self.fields = Fields {
                player,
                by_gait: Default::default(),
            };
        }
        let is_awake = |one: &Creature| {
            one.phase != Phase::Beaten && (one.cell() - player).abs().max_element() <= FIELD_REACH
        };
        let awake = Vec::from_iter(
            (0..self.creatures.len()).filter(|&index| is_awake(&self.creatures[index])),
        );
        let mut has_hit = false;
        for (place, &index) in awake.iter().enumerate() {
            let others = awake[place.saturating_sub(CROWD_NEIGHBOURS)..place].iter();
            let push = others
                .map(|&other| crowding(&self.creatures[index], &self.creatures[other]))
                .sum();
            let creature = &mut self.creatures[index];
            let (gait, tuning, before) = (
                creature.gait(),
                self.tuning.creature(creature.role),
                creature.phase,
            );
            let field = self.fields.by_gait[gait as usize]
                .get_or_insert_with(|| FlowField::new(terrain.map, player, gait));
            // Only a charge dazzles a king with no lamps, so a ghost could not win if he held back.
            let hunts = !is_ghost || creature.role == PropRole::King;
            creature.tick(
                terrain,
                Quarry {
                    feet,
                    field: hunts.then_some(field),
                },
                push,
                tuning,
            );
            has_hit |= creature.phase == Phase::Attacking
                && creature.touches(feet + DVec3::Z * 0.2, PLAYER_REACH, tuning);

            let (role, phase, position, cell) = (
                creature.role,
                creature.phase,
                creature.position,
                creature.cell(),
            );
            // Each has its own rhythm, so that neither their calls nor their costs fall together.
            let tick = self.canvas.paint.tick + 97 * index as u64;
            if phase == Phase::Telling && before != phase {
                self.events.push(PaintEvent::Tell(role, position));
            } else if tick.is_multiple_of(CALL_TICKS) && position.distance(feet) < CALL_DISTANCE {
                self.events.push(PaintEvent::Call(role, position));
            }
            if tick.is_multiple_of(DRAIN_TICKS) {
                for cell in cells_around(cell, (role == PropRole::King).into())
                    .filter(|&cell| terrain.map.grid.get(cell).is_some())
                {
                    self.canvas.drain(cell, DRAIN_AMOUNT, &self.walkable);
                }
            }
            match (role, gait) {
                (_, Gait::Flying) => {
                    self.lure_moth(level, terrain, index, tick.is_multiple_of(LURE_TICKS))
                }
                (PropRole::King, _) => self.dazzle_king(level, index, before),
                _ => {}
            }
        }
        has_hit
    }

    /// Sends a moth to the nearest lit lamp that it can fly straight to, and beats it once it is there.
    fn lure_moth(&mut self, level: &CubLevel, terrain: Terrain, index: usize, looks_round: bool) {
        let moth = &mut self.creatures[index];
        if let Phase::Lured(lamp) = moth.phase {
            if moth.position.truncate().distance(centre_of(lamp)) < LURE_ARRIVAL
                || moth.phase_ticks > MAX_LURE_TICKS
            {
                moth.enter(Phase::Beaten);
                self.celebrate(level, index);
            }
        } else if looks_round {
            let lit = lamps_around(level, moth.cell(), LURE_REACH)
                .filter(|lamp| self.awake_props.contains(&lamp.to_array()));
            let in_reach = lit.filter(|&lamp| moth.has_open_run(terrain, centre_of(lamp)));
            if let Some(lamp) = in_reach.min_by_key(|&lamp| lamp.distance_squared(moth.cell())) {
                moth.enter(Phase::Lured(lamp));
            }
        }
    }

    /// Dazzles the king once all his lamps are lit, and lets him snuff them when he recovers. A king
    /// with no lamps is dazzled by each charge that he makes. `before` is his phase in the last tick.
    fn dazzle_king(&mut self, level: &CubLevel, index: usize, before: Phase) {
        let king = &mut self.creatures[index];
        let (home, position) = (king.home, king.position);
        if before == Phase::Stunned && king.phase != before {
            self.snuff_lamps(level, home, position);
        } else if king.phase != Phase::Stunned {
            let mut lamps = lamps_around(level, home, THRONE_REACH).peekable();
            let is_dazzled = match lamps.peek() {
                Some(_) => lamps.all(|lamp| self.awake_props.contains(&lamp.to_array())),
                None => king.phase == Phase::Resting,
            };
            if is_dazzled {
                king.enter(Phase::Stunned);
                self.events.push(PaintEvent::Dazzled(position));
            }
        }
    }

    /// Lets a king who has just been hit recover, if he has taken enough for one dazzle.
    pub(super) fn rouse_king(&mut self, level: &CubLevel, index: usize) {
        let king = &mut self.creatures[index];
        if king.role == PropRole::King && king.health.is_multiple_of(HITS_PER_DAZZLE) {
            king.enter(Phase::Chasing);
            let (home, position) = (king.home, king.position);
            self.snuff_lamps(level, home, position);
        }
    }

    /// Puts out the lamps of the king whose home is `throne`, and brings back some of his smudges.
    fn snuff_lamps(&mut self, level: &CubLevel, throne: IVec2, king: DVec3) {
        self.events.push(PaintEvent::Roar(king));
        for lamp in lamps_around(level, throne, THRONE_REACH) {
            if self.awake_props.remove(&lamp.to_array()) {
                self.events.push(PaintEvent::Snuffed(lamp));
            }
        }
        let is_his = |one: &&mut Creature| {
            (one.role, one.phase) == (PropRole::Smudge, Phase::Beaten)
                && (one.home - throne).abs().max_element() <= THRONE_REACH
        };
        for smudge in self
            .creatures
            .iter_mut()
            .filter(is_his)
            .take(SMUDGES_RECALLED)
        {
            let floor_height = level.map.area_at(smudge.home).floor_height;
            *smudge = Creature::new(
                smudge.role,
                smudge.home,
                floor_height,
                self.tuning.creature(smudge.role),
            );
        }
    }
}

/// Returns the cells of the lamps within `reach` columns and rows of `centre`.
pub fn lamps_around(level: &CubLevel, centre: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    let props = level.props_around(centre, reach);
    props.filter_map(|(_, prop)| (prop.role == Some(PropRole::Lamp)).then_some(prop.cell))
}

/// Returns the velocity at which `other` pushes `one` away.
fn crowding(one: &Creature, other: &Creature) -> DVec2 {
    let away = (one.position - other.position).truncate();
    away.normalize_or_zero() * CROWDING_SPEED * (1.0 - away.length() / CROWDING_DISTANCE).max(0.0)
}
