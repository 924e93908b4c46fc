//! Forage's computer player, for demos and tests. It steps out of an owl's path, and otherwise runs
//! to the nearest almond.

use glam::Vec2;

use super::owl::{Owl, Phase};
use super::state::State;
use crate::game::Input;

/// Distance that the bot keeps from an owl's path, in texels.
const SAFE_DISTANCE: f32 = 40.0;
/// The distance to a golden almond is multiplied by this, so that the bot prefers it.
const GOLDEN_WEIGHT: f32 = 0.3;

/// Returns the input for the next tick.
pub fn input(state: &State) -> Input {
    let at = state.chinchilla.present;
    let golden = state.golden.map(|golden| (golden.at, GOLDEN_WEIGHT));
    let almonds = state.almonds.iter().map(|&almond| (almond, 1.0));
    let cost = |&(almond, weight): &(Vec2, f32)| state.pickup_area().distance_to(almond) * weight;
    let best = (almonds.chain(golden)).min_by(|one, other| cost(one).total_cmp(&cost(other)));
    let pickup_area = state.pickup_area().grown(Vec2::NEG_ONE);
    let desired = best.map_or(Vec2::ZERO, |(almond, _)| {
        (almond - almond.clamp(pickup_area.min, pickup_area.max)).normalize_or_zero()
    });
    let mut direction = desired;
    for owl in &state.owls {
        direction = avoid(state, owl, at, direction);
    }
    Input::from_direction(direction.clamp(Vec2::NEG_ONE, Vec2::ONE))
}

/// Returns the direction `desired`, changed as needed to keep a chinchilla at `at` out of the owl's
/// path.
fn avoid(state: &State, owl: &Owl, at: Vec2, desired: Vec2) -> Vec2 {
    let from_owl = at - owl.position.present;
    if !matches!(owl.phase, Phase::Warning | Phase::Diving)
        || from_owl.dot(owl.direction) < -SAFE_DISTANCE
    {
        return desired;
    }
    let side_offset = from_owl.dot(owl.direction.perp());
    let escape = owl.direction.perp() * side_offset.signum();
    let bounds = state.rules.movement_bounds();
    match SAFE_DISTANCE - side_offset.abs() {
        // If the edge of the field blocks this side of the path, cross to the other side.
        depth if depth > 0.0 && bounds.distance_to(at + escape * depth) > 8.0 => -escape,
        depth if depth > 0.0 => escape,
        depth if depth > -4.0 && desired.dot(escape) < 0.0 => {
            desired.reject_from_normalized(escape)
        }
        _ => desired,
    }
}
