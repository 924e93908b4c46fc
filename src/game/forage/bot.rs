//! A player for the demo: it steps out of an owl's path, and otherwise runs for the nearest almond.

use glam::Vec2;

use super::owl::{Owl, Phase};
use super::play::Play;
use crate::game::Input;

/// How far from an owl's path it keeps, in texels.
const BERTH: f32 = 40.0;
/// A golden almond seems this much nearer than it is.
const GOLDEN_PULL: f32 = 0.3;

pub fn input(play: &Play) -> Input {
    let at = play.chinchilla.present;
    let golden = play.golden.map(|golden| (golden.at, GOLDEN_PULL));
    let almonds = play.almonds.iter().map(|&almond| (almond, 1.0));
    let cost = |&(almond, pull): &(Vec2, f32)| play.mouthful().distance_to(almond) * pull;
    let best = (almonds.chain(golden)).min_by(|one, other| cost(one).total_cmp(&cost(other)));
    let mouthful = play.mouthful().grown(Vec2::NEG_ONE);
    let wish = best.map_or(Vec2::ZERO, |(almond, _)| {
        (almond - almond.clamp(mouthful.min, mouthful.max)).normalize_or_zero()
    });
    let threats = play.owls.iter();
    let way = threats.fold(wish, |wish, owl| avoid(play, owl, at, wish));
    Input::along(way.clamp(Vec2::NEG_ONE, Vec2::ONE))
}

/// `wish`, or as much of it as is safe from `owl`.
fn avoid(play: &Play, owl: &Owl, at: Vec2, wish: Vec2) -> Vec2 {
    let from_owl = at - owl.place.present;
    if !matches!(owl.phase, Phase::Warning | Phase::Diving) || from_owl.dot(owl.way) < -BERTH {
        return wish;
    }
    let aside = from_owl.dot(owl.way.perp());
    let out = owl.way.perp() * aside.signum();
    let room = play.rules.room();
    match BERTH - aside.abs() {
        // Where the edge of the field is in the way, the other side of the path is not.
        depth if depth > 0.0 && room.distance_to(at + out * depth) > 8.0 => -out,
        depth if depth > 0.0 => out,
        depth if depth > -4.0 && wish.dot(out) < 0.0 => wish.reject_from_normalized(out),
        _ => wish,
    }
}
