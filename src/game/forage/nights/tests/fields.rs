//! Tests of the fields' features and of the weather.

use super::*;
use crate::game::forage::nights::terrain::{Footing, GeyserPhase};
use crate::game::forage::nights::weather::WeatherEvent;

/// Returns a night in `field` whose only feature is at `offset` from the chinchilla.
fn beside_feature(field: Field, offset: Vec2, hunter: Option<Species>) -> State {
    let mut state = start(bare_rules(field, Weather::Clear, hunter));
    state.night.terrain.features = vec![state.hero_at() + offset];
    state
}

fn wait_for_bolt_mark(state: &mut State) -> Vec2 {
    state.hold_until(STILL, |event| {
        matches!(event, Event::Weather(WeatherEvent::BoltWarned(_)))
    });
    state.night.sky.bolt.unwrap()
}

#[test]
fn a_run_slides_round_a_boulder_and_a_leap_goes_over_it() {
    let pass = |jump| {
        beside_feature(Field::Boulders, Vec2::X * 50.0, None).travel(Input { jump, ..RIGHT }, 0.6)
    };
    let (round, over) = (pass(false), pass(true));
    assert!(round.x > 90.0 && round.y.abs() > 30.0, "{round}");
    assert!(over.x > 120.0 && over.y == 0.0, "{over}");
}

#[test]
fn no_almond_appears_in_a_boulder_or_outside_the_field() {
    let mut rules = bare_rules(Field::Boulders, Weather::Clear, None);
    rules.food.almonds = 20;
    let rules = Arc::new(rules);
    for seed in 0..50 {
        let night = State::new(rules.clone(), seed).night;
        assert!(night.terrain.features.len() >= 4);
        for at in night.almonds.iter().map(|almond| almond.position.present) {
            assert!(FIELD.contains(at) && night.terrain.boulder_at(at, 8.0).is_none());
        }
    }
}

#[test]
fn tall_grass_slows_the_chinchilla() {
    let covered = |field| {
        beside_feature(field, Vec2::ZERO, None)
            .travel(RIGHT, 0.25)
            .x
            .round()
    };
    assert_eq!([Field::Clearing, Field::Pampas].map(covered), [50.0, 30.0]);
}

#[test]
fn no_hunter_attacks_a_chinchilla_in_tall_grass_until_it_comes_out() {
    for species in [Species::Owl, Species::Fox, Species::Snake] {
        let mut state = beside_feature(Field::Pampas, Vec2::ZERO, Some(species));
        let is_warning = |event: &Event| matches!(event, Event::Hunter(_, HunterEvent::Warned, _));
        assert!(
            !state.hold(STILL, 20.0).iter().any(is_warning),
            "{species:?}"
        );
        state.night.terrain.features.clear();
        assert!(state.hold(STILL, 3.0).iter().any(is_warning), "{species:?}");
    }
}

#[test]
fn the_chinchilla_slides_on_ice_but_not_on_snow_and_a_leap_turns_it_at_once() {
    let after_a_run = |snow: Vec2, input| {
        let mut state = beside_feature(Field::Tarn, snow, None);
        state.hold(RIGHT, 0.5);
        if state.night.terrain.footing(state.hero_at()) == Footing::Ice {
            assert!(state.night.hero.velocity.x > state.rules.hero.speed);
        }
        state.travel(input, 0.1).x
    };
    let (far, underfoot) = (Vec2::Y * 100.0, Vec2::X * 80.0);
    assert!(after_a_run(far, LEFT) > 5.0);
    assert_eq!(after_a_run(underfoot, STILL), 0.0);
    assert!(after_a_run(far, Input { jump: true, ..LEFT }) < -25.0);
}

#[test]
fn a_geyser_bubbles_and_then_scatters_kernels_and_throws_the_chinchilla_unhurt() {
    let mut state = beside_feature(Field::Geysers, Vec2::ZERO, None);
    state.hold(STILL, state.rules.terrain.geyser_period - 1.5);
    let mut geysers = (state.night.terrain).geysers(&state.rules.terrain, state.night.elapsed);
    assert!(matches!(
        geysers.next(),
        Some((_, GeyserPhase::Bubbling(_)))
    ));
    drop(geysers);
    state.hold_until(STILL, |event| matches!(event, Event::Erupted(_)));
    assert!(state.night.hero.is_high() && has_stunt(&state.events, Stunt::GeyserRide));
    assert_eq!(state.count_almonds(Kind::Kernel), 4);
    assert!(!state.hold(STILL, 5.0).iter().any(is_hurt));
    assert!(state.night.almonds.is_empty() && state.night.hero.leap.is_none());
}

#[test]
fn a_gust_is_announced_and_then_carries_chinchilla_and_almonds_one_way_and_next_the_other() {
    let mut state = in_weather(Weather::Wind);
    let start = state.hero_at();
    state.put_almond(Kind::Plain, start + Vec2::new(-100.0, 100.0));
    for side in [1.0, -1.0] {
        state.hold_until(STILL, |&event| {
            event == Event::Weather(WeatherEvent::GustWarned)
        });
        assert_eq!(state.travel(STILL, 1.0), Vec2::ZERO);
        let almond = state.night.almonds[0].position.present;
        let carried = state.travel(STILL, 1.5);
        assert!(carried.x * side > 80.0, "{carried}");
        assert!((state.night.almonds[0].position.present - almond).distance(carried) < 0.1);
    }
}

#[test]
fn lightning_strikes_its_mark_after_a_second_and_leaves_a_golden_almond() {
    let strike = |distance: f32| {
        let mut state = in_weather(Weather::Storm);
        let mark = wait_for_bolt_mark(&mut state);
        state.put_hero(mark + Vec2::X * distance);
        let struck = Event::Weather(WeatherEvent::BoltStruck(mark));
        assert!(state.hold_until(STILL, |&event| event == struck) > 1.0);
        assert_eq!(state.night.almonds, [Almond::new(Kind::Golden, mark)]);
        state.events.contains(&Event::Hurt(Harm::Lightning))
    };
    assert_eq!([51.0, 53.0].map(strike), [true, false]);
}
