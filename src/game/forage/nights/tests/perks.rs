//! Tests of each perk, against the same night without it.

use std::fmt::Debug;

use super::*;
use crate::game::forage::nights::perks::PERKS;

/// Returns what `measure` finds in the night of `setup`, first without `perk` and then with it.
fn compare<T: Debug>(
    perk: Perk,
    setup: impl Fn() -> State,
    measure: impl Fn(&mut State) -> T,
) -> [T; 2] {
    [setup(), with_perk(perk, setup())].map(|mut state| measure(&mut state))
}

fn calm() -> State {
    in_field(Field::Clearing)
}

fn eat_many(state: &mut State, count: u32) {
    for _ in 0..count {
        state.eat_one(Kind::Plain);
    }
}

#[test]
fn the_table_has_each_perk_at_its_own_index() {
    for (index, info) in PERKS.iter().enumerate() {
        assert_eq!(info.rule.perk as usize, index, "{}", info.title);
    }
}

#[test]
fn quick_paws_runs_faster() {
    let covered = compare(Perk::QuickPaws, calm, |state| {
        state.travel(RIGHT, 1.0).x.round()
    });
    assert_eq!(covered, [200.0, 230.0]);
}

#[test]
fn spring_heels_leaps_again_sooner() {
    let has_recharged = compare(Perk::SpringHeels, calm, |state| {
        state.hold(LEAP, 0.9);
        state.night.hero.charge == 1.0
    });
    assert_eq!(has_recharged, [false, true]);
}

#[test]
fn thump_stuns_a_fox_beside_the_landing_and_so_stops_its_pounce() {
    let is_hit = compare(
        Perk::Thump,
        || hunted_by(Species::Fox),
        |state| {
            state.wait_for(HunterEvent::Warned);
            state.night.hunters.foxes[0].position =
                Interpolated::stationary(state.hero_at() + 35.0);
            state.hold(LEAP, 2.0).iter().any(is_hurt)
        },
    );
    assert_eq!(is_hit, [true, false]);
}

#[test]
fn dust_cloud_lets_a_leap_pass_through_the_owl() {
    let is_hit = compare(
        Perk::DustCloud,
        || hunted_by(Species::Owl),
        |state| {
            state.wait_for(HunterEvent::Attacked);
            state.hold(STILL, 0.2);
            state.hold(LEAP, 1.0).iter().any(is_hurt)
        },
    );
    assert_eq!(is_hit, [true, false]);
}

#[test]
fn long_whiskers_draws_in_a_near_almond_but_not_a_far_one_and_sees_farther_in_fog() {
    let [plain, whiskered] = compare(
        Perk::LongWhiskers,
        || in_weather(Weather::Fog),
        |state| {
            for distance in [50.0, -150.0] {
                state.put_almond(Kind::Plain, state.hero_at() + Vec2::X * distance);
            }
            state.hold(STILL, 2.0);
            (state.eaten, state.sight())
        },
    );
    assert_eq!((plain.0, whiskered.0), (0, 1));
    assert!(whiskered.1 > plain.1);
}

#[test]
fn cheek_pouches_keeps_a_streak_through_a_pause_and_half_of_it_through_a_hit() {
    let streaks = compare(Perk::CheekPouches, calm, |state| {
        eat_many(state, 10);
        state.hold(STILL, 1.8);
        let after_pause = state.night.streak;
        state.harm(Harm::Lightning);
        (after_pause, state.night.streak)
    });
    assert_eq!(streaks, [(0, 0), (10, 5)]);
}

#[test]
fn gold_nose_brings_golden_almonds_twice_as_often() {
    let golden = compare(Perk::GoldNose, calm, |state| {
        eat_many(state, 28);
        state.count_almonds(Kind::Golden)
    });
    assert_eq!(golden, [2, 4]);
}

#[test]
fn split_shells_bursts_some_almonds_into_kernels() {
    let [plain, split] = compare(Perk::SplitShells, calm, |state| {
        eat_many(state, 60);
        state.count_almonds(Kind::Kernel)
    });
    assert!(plain == 0 && (3..60).contains(&split), "{split}");
}

#[test]
fn thick_coat_adds_a_full_heart() {
    let [plain, thick] = compare(Perk::ThickCoat, calm, |state| {
        (state.hearts, state.max_hearts())
    });
    assert_eq!(thick, (plain.0 + 1, plain.1 + 1));
}

#[test]
fn fur_slip_pays_for_a_nights_first_hit_in_almonds() {
    let mut state = with_perk(Perk::FurSlip, hunted_by(Species::Owl));
    state.night.belly = 50;
    state.wait_for(HunterEvent::Struck);
    assert_eq!((state.hearts, state.night.belly), (state.max_hearts(), 25));
    state.wait_for(HunterEvent::Struck);
    assert_eq!(
        (state.hearts, state.night.belly),
        (state.max_hearts() - 1, 25)
    );
}

#[test]
fn keen_ears_lengthens_every_hunters_warning() {
    for species in [Species::Owl, Species::Fox, Species::Snake] {
        let [plain, keen] = compare(
            Perk::KeenEars,
            || hunted_by(species),
            |state| {
                state.wait_for(HunterEvent::Warned);
                state.wait_for(HunterEvent::Attacked)
            },
        );
        assert!(keen > plain + 0.15, "{species:?}: {plain} {keen}");
    }
}

#[test]
fn alarm_bark_calls_off_an_attack_when_a_golden_almond_is_eaten() {
    for species in [Species::Owl, Species::Fox, Species::Snake] {
        let is_hit = compare(
            Perk::AlarmBark,
            || hunted_by(species),
            |state| {
                state.wait_for(HunterEvent::Warned);
                state.eat_one(Kind::Golden);
                state.hold(STILL, 2.0).iter().any(is_hurt)
            },
        );
        assert_eq!(is_hit, [true, false], "{species:?}");
    }
}

#[test]
fn alarm_bark_works_once_in_nine_seconds() {
    let mut state = with_perk(Perk::AlarmBark, calm());
    let has_barked = [0.0, 8.0, 1.0].map(|wait| {
        state.hold(STILL, wait);
        state.eat_one(Kind::Golden);
        state.events.contains(&Event::Barked)
    });
    assert_eq!(has_barked, [true, false, true]);
}

#[test]
fn sweet_tooth_raises_the_greatest_multiplier() {
    let multipliers = compare(Perk::SweetTooth, calm, |state| {
        eat_many(state, 60);
        state.multiplier()
    });
    assert_eq!(multipliers, [5, 8]);
}

#[test]
fn daredevil_makes_a_stunt_score_more_and_feed() {
    let gains = compare(
        Perk::Daredevil,
        || hunted_by(Species::Fox),
        |state| {
            state.wait_for(HunterEvent::Attacked);
            state.hold(STILL, 0.2);
            state.hold(LEAP, 0.5);
            (state.score, state.night.belly)
        },
    );
    assert_eq!(gains, [(20, 0), (60, 2)]);
}

#[test]
fn hunters_moon_adds_an_owl_and_raises_every_score() {
    let nights = compare(Perk::HuntersMoon, calm, |state| {
        let points = state.eat_one(Kind::Plain);
        state.hold(STILL, 5.0);
        (state.night.hunters.owls.len(), points)
    });
    assert_eq!(nights, [(0, 10), (1, 13)]);
}
