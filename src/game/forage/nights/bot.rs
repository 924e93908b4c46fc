//! The computer player of Ten Nights, for demos, tests and tuning. It runs to the nearest almond that
//! it can see, looks half a second ahead for threats, and turns aside or leaps. It steers in the eight
//! directions of a keyboard.

use glam::Vec2;

use super::food::Kind;
use super::fox::FoxPhase;
use super::interlude::Interlude;
use super::perks::Perk;
use super::snake::SnakePhase;
use super::state::State;
use super::terrain::Footing;
use super::tuning::{BOUNDS, FIELD};
use crate::game::forage::owl::Phase;
use crate::game::{Input, TICK, ticks};

/// The times ahead at which a course is tested, in seconds.
const LOOKAHEAD: [f32; 8] = [0.04, 0.1, 0.16, 0.22, 0.3, 0.38, 0.46, 0.54];
/// It leaps for speed at an almond that is at least this far from its mouth, in texels.
const LEAP_DISTANCE: f32 = 60.0;
/// It leaps at a boulder that is this far ahead, in texels.
const BOULDER_DISTANCE: f32 = 8.0;
/// It aims to bring an almond this far inside its reach, in texels.
const BITE_DEPTH: f32 = 10.0;
/// On ice, it steers by where it will have slid to in this many seconds.
const SLIDE_SECONDS: f32 = 0.15;
/// The distance that it tries to keep from a threat, in texels.
const MARGIN: f32 = 14.0;
/// The distance to a golden almond is multiplied by this, so that the bot prefers it.
const GOLDEN_WEIGHT: f32 = 0.4;
/// It takes the first of these that is offered, and otherwise the middle card.
const FAVOURITES: [Perk; 9] = [
    Perk::FurSlip,
    Perk::LongWhiskers,
    Perk::ThickCoat,
    Perk::AlarmBark,
    Perk::GoldNose,
    Perk::SplitShells,
    Perk::QuickPaws,
    Perk::SweetTooth,
    Perk::DustCloud,
];
/// How long it looks at the cards, and then waits between two presses, in seconds.
const READING_SECONDS: f32 = 3.0;
const PRESS_SECONDS: f32 = 0.4;

/// A moving circle that hurts from `start` to `end` seconds from now.
#[derive(Clone, Copy)]
pub struct Threat {
    /// Its centre at `start`.
    at: Vec2,
    velocity: Vec2,
    radius: f32,
    start: f32,
    end: f32,
    /// A leap clears it.
    is_low: bool,
}

/// Returns the input for the next tick.
pub fn input(state: &State) -> Input {
    match &state.interlude {
        Some(interlude) => choose_card(interlude),
        None => forage(state, goal(state), &threats(state), 0.0),
    }
}

fn choose_card(interlude: &Interlude) -> Input {
    let offered = |&perk: &Perk| interlude.offers.iter().position(|card| card.perk == perk);
    let wanted = FAVOURITES.iter().find_map(offered);
    let is_pressing = interlude.ticks >= ticks(READING_SECONDS)
        && interlude.ticks.is_multiple_of(ticks(PRESS_SECONDS));
    let offset = wanted.map_or(0.0, |index| index as f32 - interlude.selected as f32);
    match is_pressing {
        true => Input {
            right: offset.clamp(-1.0, 1.0),
            jump: offset == 0.0,
            ..Input::NONE
        },
        false => Input::NONE,
    }
}

/// Lists what the screen shows to be dangerous.
pub fn threats(state: &State) -> Vec<Threat> {
    let (night, rules) = (&state.night, &state.rules);
    let body = |at, velocity, radius: f32| Threat {
        at,
        velocity,
        radius: radius + rules.hero.radius,
        start: 0.0,
        end: f32::MAX,
        is_low: true,
    };
    let blast = |at, radius, seconds: f32, is_low| Threat {
        at,
        velocity: Vec2::ZERO,
        radius,
        start: seconds - 0.25,
        end: seconds + 0.1,
        is_low,
    };
    let mut threats = Vec::new();
    for owl in &night.hunters.owls {
        if matches!(owl.phase, Phase::Warning | Phase::Diving) {
            let velocity = owl.direction * rules.hunters.owl_diving_speed;
            // Three circles in a row, since one is fast enough to pass between two samples.
            threats.extend([-0.05, 0.0, 0.05].map(|lead| Threat {
                at: owl.position.present + velocity * lead,
                velocity,
                radius: rules.hunters.owl_talons,
                start: owl.phase_seconds_left(),
                end: f32::MAX,
                is_low: false,
            }));
        }
    }
    for fox in &night.hunters.foxes {
        let (at, left) = (fox.position.present, fox.ticks_left as f32 * TICK);
        threats.extend(match fox.phase {
            FoxPhase::Stalking => Some(body(
                at,
                (at - fox.position.previous) / TICK,
                rules.fox.radius,
            )),
            FoxPhase::Crouching => Some(blast(
                fox.target,
                rules.fox.reach,
                left + rules.fox.flight,
                true,
            )),
            FoxPhase::Pouncing => Some(blast(fox.target, rules.fox.reach, left, true)),
            _ => None,
        });
    }
    for snake in night
        .hunters
        .snakes
        .iter()
        .filter(|snake| snake.is_dangerous())
    {
        let rules = &rules.snake;
        let still = |at| body(at, Vec2::ZERO, rules.radius);
        threats.extend(snake.trail.iter().step_by(3).copied().map(still));
        let reach = match snake.phase {
            SnakePhase::Rearing => rules.darting_speed * rules.dart_seconds,
            SnakePhase::Darting => rules.darting_speed * snake.ticks_left as f32 * TICK,
            _ => rules.winding_speed * 0.4,
        };
        let path = (0..=(reach / 16.0) as u32).map(|step| 16.0 * step as f32);
        threats.extend(path.map(|along| still(snake.head.present + snake.direction * along)));
    }
    let seconds = night.sky.seconds_left();
    threats.extend((night.sky.bolt).map(|at| blast(at, rules.weather.bolt_reach, seconds, false)));
    threats
}

/// Returns the input that heads for `goal`, given `threats` as they were seen `lag` seconds ago.
pub fn forage(state: &State, goal: Vec2, threats: &[Threat], lag: f32) -> Input {
    let (hero, at) = (&state.night.hero, state.hero_at());
    let terrain = &state.night.terrain;
    let slide = match terrain.footing(at) {
        Footing::Ice => hero.velocity * SLIDE_SECONDS,
        _ => Vec2::ZERO,
    };
    let mouth = hero.pickup_area().grown(Vec2::splat(-BITE_DEPTH));
    let gap_to = |point: Vec2| point - point.clamp(mouth.min, mouth.max);
    let keys = [gap_to(goal - slide), gap_to(goal)]
        .into_iter()
        .find(|&gap| gap != Vec2::ZERO);
    let keys = keys
        .unwrap_or_default()
        .map(|gap| if gap == 0.0 { 0.0 } else { gap.signum() });
    let desired = keys.normalize_or_zero();

    let is_near = |threat: &&Threat| !threat.is_low || threat.at.distance(at) < 200.0;
    let threats: Vec<_> = threats.iter().filter(is_near).copied().collect();
    let danger =
        |keys: Vec2, is_leaping| danger(state, &threats, lag, keys.normalize_or_zero(), is_leaping);
    let can_leap = hero.leap.is_none() && hero.charge == 1.0 && !state.held.leap;
    let ahead = at + desired * BOULDER_DISTANCE;
    let is_blocked = terrain.boulder_at(ahead, state.rules.hero.radius).is_some();
    // It saves its leap for a hunter that is near, unless the leap soon comes back.
    let is_spare = threats.is_empty() || state.perks.has(Perk::SpringHeels);
    let jump = can_leap && (is_blocked || (is_spare && gap_to(goal).length() >= LEAP_DISTANCE));
    let mut best = (danger(keys, jump), keys, jump);
    if best.0 > 0.0 {
        let axis = [-1.0, 0.0, 1.0];
        for keys in axis.into_iter().flat_map(|x| axis.map(|y| Vec2::new(x, y))) {
            // It holds its course a little, so that it does not dither between two ways round.
            let preferred = desired + 0.4 * hero.velocity.normalize_or_zero();
            let detour = 1.4 - keys.normalize_or_zero().dot(preferred);
            for &is_leaping in &[false, true][..=usize::from(can_leap)] {
                let cost = danger(keys, is_leaping) + detour + f32::from(is_leaping);
                if cost < best.0 {
                    best = (cost, keys, is_leaping);
                }
            }
        }
    }
    let (_, keys, jump) = best;
    Input {
        jump,
        ..Input::from_direction(keys)
    }
}

/// Returns the best almond in sight, or else a point on a tour of the field.
pub fn goal(state: &State) -> Vec2 {
    let (at, mouth) = (state.hero_at(), state.night.hero.pickup_area());
    let seen = (state.night.almonds.iter())
        .filter(|almond| {
            almond.kind == Kind::Golden || almond.position.present.distance(at) < state.sight()
        })
        .map(|almond| {
            let weight = if almond.kind == Kind::Golden {
                GOLDEN_WEIGHT
            } else {
                1.0
            };
            let place = almond.position.present;
            (mouth.distance_to(place) * weight, place)
        });
    let best = seen.min_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, place)| place).unwrap_or_else(|| {
        let radii = BOUNDS.size() * Vec2::new(0.38, 0.25);
        let bearing = ((at - FIELD.centre()) / radii).normalize_or(Vec2::X);
        FIELD.centre() + (bearing + 0.6 * bearing.perp()).normalize() * radii
    })
}

/// Returns how deeply a course runs into `threats`, with the nearest moments weighted most.
fn danger(state: &State, threats: &[Threat], lag: f32, heading: Vec2, is_leaping: bool) -> f32 {
    let (night, rules) = (&state.night, &state.rules);
    let airtime = match night.hero.leap {
        Some(leap) => (1.0 - leap.progress()) * rules.hero.leap_seconds,
        None if is_leaping => rules.hero.leap_seconds,
        None => 0.0,
    };
    let cover = match state.perks.power(Perk::DustCloud) {
        dust if dust > 0.0 && airtime > 0.0 => airtime + dust,
        _ => night.dust_ticks as f32 * TICK,
    };
    let haste = 1.0 + state.perks.power(Perk::QuickPaws);
    let (mut at, mut velocity, mut now, mut sum) = (state.hero_at(), night.hero.velocity, 0.0, 0.0);
    if is_leaping {
        velocity = heading * rules.hero.leap_speed * haste;
    }
    for time in LOOKAHEAD {
        let (step, speed) = (time - now, rules.hero.speed);
        let (speed, blend) = match night.terrain.footing(at) {
            _ if time < airtime => (rules.hero.leap_speed, rules.hero.air_grip * step),
            Footing::Firm => (speed, 1.0),
            Footing::Thicket => (speed * rules.terrain.thicket_speed, 1.0),
            Footing::Ice => (
                speed * rules.terrain.ice_speed,
                rules.terrain.ice_grip * step,
            ),
        };
        velocity = velocity.lerp(heading * speed * haste, blend.min(1.0));
        at =
            (at + (velocity + night.sky.wind(&rules.weather)) * step).clamp(BOUNDS.min, BOUNDS.max);
        now = time;
        let deepest = (threats.iter())
            .filter(|threat| (threat.start..threat.end).contains(&(time + lag)))
            .filter(|threat| time >= cover && (!threat.is_low || time >= airtime))
            .map(|threat| {
                let centre = threat.at + threat.velocity * (time + lag - threat.start);
                threat.radius + MARGIN - centre.distance(at)
            });
        sum += deepest.fold(0.0, f32::max) * (1.0 - time);
    }
    sum
}
