//! The table of how each Platformer event sounds and looks, as far as that needs no cosmetic state.

use glam::Vec2;

use super::bursts::*;
use super::cell_centre;
use super::event::Event;
use super::ghost::Phase;
use super::state::State;
use crate::game::Outcome;
use crate::game::particles::Burst;

/// The one-off effects of an event.
pub struct Effect {
    /// The sound's name, without `platformer/`.
    pub sound: Option<&'static str>,
    /// In tiles.
    pub position: Vec2,
    pub is_at_hero: bool,
    pub bursts: &'static [Burst],
    /// The strength of the camera's shake.
    pub shake: f32,
    /// Text that floats up.
    pub text: Option<String>,
}

/// Returns the effects of `event`, which has just happened in `state`.
pub fn of(event: Event, state: &State) -> Option<Effect> {
    let hero = state.position.present;
    let (sound, position, bursts, shake): (_, _, &[Burst], _) = match event {
        Event::ChestLocked(cell) => ("locked", cell_centre(cell), &[], 0.0),
        Event::BombThrown => ("throw", hero, &[BUBBLE], 0.0),
        Event::BombExploded(at) => ("blast", at, &[BLAST, BUBBLE_CLOUD, PEBBLES], 3.0),
        Event::WalkerKilled(at) => ("crab", at, &[SHELL_PIECES], 2.0),
        Event::GhostPhase(Phase::Rising, at) => ("wake", at, &[WISPS], 0.0),
        Event::GhostPhase(Phase::WindingUp, at) => ("windup", at, &[], 0.0),
        Event::GhostPhase(Phase::Dodging, at) => ("dodge", at, &[BUBBLE], 0.0),
        Event::GhostPhase(Phase::Stunned, at) => ("ghost-hit", at, &[WISPS], 0.0),
        Event::GhostKilled(at) => ("banish", at, &[GHOST_VANISH, Burst::RING], 4.0),
        Event::GhostDespawned(at) => ("", at, &[GHOST_VANISH], 0.0),
        Event::PufferSwelled(at) => ("puff", at, &[BUBBLE], 0.0),
        Event::PufferKilled(at) => ("pop", at, &[PUFFER_POP, BUBBLE_CLOUD], 2.0),
        Event::PearlSpat(at) => ("spit", at, &[BUBBLE], 0.0),
        Event::ClamKilled(at) => ("pop", at + Vec2::Y / 2.0, &[CLAM_POP, PEBBLES], 2.0),
        Event::ProjectileBroke(at) => ("", at, &[CHIPS], 0.0),
        Event::AnglerWoke(at) => ("roar", at, &[BUBBLE_CLOUD], 5.0),
        Event::AnglerWoundUp(at) => ("windup", at, &[BUBBLE_CLOUD], 0.0),
        Event::AnglerCrashed(at) => ("crash", at, &[PEBBLES, PEBBLES, BUBBLE_CLOUD], 7.0),
        Event::AnglerHit(at) => ("angler-hit", at, &[WISPS, Burst::RING], 4.0),
        Event::AnglerKilled(at) => ("angler-die", at, &[ANGLER_DEATH, COIN_FOUNTAIN], 8.0),
        Event::SwitchPressed(cell) => ("switch", cell_centre(cell), &[SPARKS, Burst::RING], 0.0),
        Event::GatesMoved => ("gate", hero, &[], 1.5),
        Event::BlockCracked(cell) => ("crumble", cell_centre(cell), &[CHIPS], 0.0),
        Event::BlockFell(cell) => ("collapse", cell_centre(cell), &[RUBBLE], 0.0),
        Event::WallBroken(_) => ("break", hero, &[], 5.0),
        Event::CheckpointLit(cell) => {
            let lantern = cell_centre(cell) - Vec2::Y * 0.8;
            ("checkpoint", lantern, &[SPARKS, Burst::RING], 0.0)
        }
        Event::GemTaken(cell) => ("gem", cell_centre(cell), &[WISPS, Burst::RING], 2.0),
        Event::Hurt => ("hurt", hero, &[BUBBLE_CLOUD], 6.0),
        Event::Respawned => ("respawn", hero, &[WISPS], 0.0),
        Event::Ended if state.outcome == Outcome::Won => {
            ("win", hero, &[COIN_FOUNTAIN, Burst::RING], 0.0)
        }
        Event::Ended | Event::Fainted => ("faint", hero, &[], 0.0),
        Event::CoinTaken(_) | Event::ChestOpened | Event::GhostPhase(..) => return None,
    };
    Some(Effect {
        sound: Some(sound).filter(|name| !name.is_empty()),
        position,
        is_at_hero: position == hero,
        bursts,
        shake,
        text: floating_text(event, state),
    })
}

fn floating_text(event: Event, state: &State) -> Option<String> {
    let (points, pieces) = (&state.tuning.points, &state.tuning.pieces);
    let gain = match event {
        Event::ChestLocked(_) if state.coins_left == 0 && state.missing_gem().is_some() => {
            return Some("Find the gem".into());
        }
        Event::ChestLocked(_) if state.coins_left == 0 => return Some("Guarded".into()),
        Event::ChestLocked(_) => return Some(format!("{} more", state.coins_left)),
        Event::CheckpointLit(_) => return Some("Checkpoint".into()),
        Event::Fainted => return Some(format!("-{}", pieces.revival_cost)),
        Event::WalkerKilled(_) => points.walker,
        Event::GhostKilled(_) => points.ghost,
        Event::PufferKilled(_) | Event::ClamKilled(_) => pieces.creature_points,
        Event::AnglerKilled(_) => pieces.angler.points,
        Event::GemTaken(_) => pieces.gem_points,
        _ => return None,
    };
    Some(format!("+{gain}"))
}
