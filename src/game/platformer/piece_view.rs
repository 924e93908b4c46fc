//! The cosmetic state of the Platformer's pieces: gates on their way, a spring that has just bounced,
//! splashes, and the light of explosions.

use glam::{IVec2, Vec2};

use super::bursts::{BUBBLE, RUBBLE, SPLASH};
use super::event::Event;
use super::state::State;
use super::{TILE_TEXELS, cell_centre};
use crate::game::particles::Particles;
use crate::game::{Clock, TICK, Timestamp};
use crate::level::ber::GATE_GROUPS;
use crate::scene::TICKS_PER_SECOND;

/// The time that a gate is seen to take to open or shut. The rules change it at once.
const GATE_SECONDS: f32 = 0.15;
/// How long an explosion lights the cave.
pub const BLAST_LIGHT_SECONDS: f32 = 0.9;
/// Ticks between the bubbles behind a swimming hero.
const WAKE_TICKS: u64 = 22;
/// Of a broken wall's blocks, only those within this many tiles of the hero throw rubble.
const RUBBLE_DISTANCE: f32 = 20.0;

#[derive(Default)]
pub struct PieceView {
    /// For each group, from 0 when it looks off to 1 when it looks on.
    pub gates: [f32; GATE_GROUPS],
    /// The spring that was bounced on last.
    pub bounce: Option<(IVec2, Timestamp)>,
    /// The checkpoint that was lit last.
    pub lighting: Option<(IVec2, Timestamp)>,
    /// The recent explosions, in tiles.
    pub blasts: Vec<(Vec2, Timestamp)>,
    was_swimming: bool,
    was_holding_jump: bool,
}

impl PieceView {
    /// Starts the effects for the tick just simulated. Returns the name of a sound at the hero, if any.
    pub fn handle_events(
        &mut self,
        state: &State,
        clock: Clock,
        particles: &mut Particles,
    ) -> Option<&'static str> {
        let hero = state.position.present;
        for &event in &state.events {
            match event {
                Event::BombExploded(at) => self.blasts.push((at, clock.now())),
                Event::CheckpointLit(cell) => self.lighting = Some((cell, clock.now())),
                Event::WallBroken(number) => {
                    let walls = state.cave.pieces.iter().flat_map(|all| &all.cracked_walls);
                    let blocks = walls.filter(|&(_, &wall)| wall == number);
                    let blocks = blocks.map(|(&cell, _)| cell_centre(cell.into()));
                    for at in blocks.filter(|at| at.distance(hero) < RUBBLE_DISTANCE) {
                        particles.spawn_burst(RUBBLE, at * TILE_TEXELS);
                    }
                }
                _ => {}
            }
        }
        let motion = state.motion_events;
        let was_swimming = std::mem::replace(&mut self.was_swimming, motion.is_swimming);
        let was_holding_jump = std::mem::replace(&mut self.was_holding_jump, state.body.holds_jump);
        if motion.is_swimming && clock.is_every_nth_tick(WAKE_TICKS) {
            particles.spawn_burst(BUBBLE, (hero - state.facing / 2.0) * TILE_TEXELS);
        }
        let runs_out = |group| state.mechanisms.ticks_left(group, state.ticks);
        // A clock ticks twice a second, and twice as fast in the last two.
        let is_tick =
            |left| left % (TICKS_PER_SECOND / if left < 2 * TICKS_PER_SECOND { 4 } else { 2 }) == 1;
        if let Some(cell) = motion.spring {
            self.bounce = Some((cell, clock.now()));
            Some("platformer/spring")
        } else if motion.is_swimming != was_swimming && state.respawn_ticks == 0 {
            particles.spawn_burst(SPLASH, hero.with_y(hero.y.round() + 0.1) * TILE_TEXELS);
            Some("platformer/splash")
        } else if motion.is_swimming && state.body.holds_jump && !was_holding_jump {
            Some("platformer/swim")
        } else {
            let mut timers = (0..GATE_GROUPS as u8).filter_map(runs_out);
            timers.any(is_tick).then_some("platformer/tick")
        }
    }

    pub fn tick(&mut self, state: &State, clock: Clock) {
        for (shown, group) in self.gates.iter_mut().zip(0..) {
            let direction = if state.mechanisms.is_on(group) {
                1.0
            } else {
                -1.0
            };
            *shown = (*shown + direction * TICK / GATE_SECONDS).clamp(0.0, 1.0);
        }
        (self.blasts).retain(|&(_, at)| clock.since(at) < BLAST_LIGHT_SECONDS);
    }
}
