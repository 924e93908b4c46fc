//! Tests of the course of a run: the quota, hearts, streaks, the leap and the choice between nights.

use super::*;
use crate::game::forage::nights::perks::OFFERS;

fn between_nights() -> State {
    let mut state = in_field(Field::Clearing);
    state.finish_night(QUOTA, STILL);
    state
}

fn selected(state: &State) -> usize {
    state.interlude.as_ref().unwrap().selected
}

#[test]
fn falling_short_of_the_quota_costs_a_heart_and_the_last_heart_ends_the_run() {
    let mut state = in_field(Field::Clearing);
    state.finish_night(QUOTA, STILL);
    assert_eq!(state.hearts, state.max_hearts());
    state.take_card();
    state.hearts = 1;
    state.finish_night(QUOTA - 1, STILL);
    assert_eq!((state.hearts, state.outcome), (0, Outcome::Lost));
    assert_eq!(state.verdict(), "Too hungry to go on");
}

#[test]
fn a_feast_restores_a_heart_or_scores_if_none_is_missing() {
    let after_feast = |missing: u8| {
        let mut state = in_field(Field::Clearing);
        state.hearts -= missing;
        state.finish_night(state.feast() as u16, STILL);
        (state.max_hearts() - state.hearts, state.tally.feast_points)
    };
    assert_eq!([2, 0].map(after_feast), [(1, 0), (0, 1000)]);
}

#[test]
fn the_run_is_won_at_the_end_of_its_last_night_and_each_heart_scores() {
    let mut state = in_field(Field::Clearing);
    state.index = 2;
    state.hearts = 2;
    state.finish_night(QUOTA, STILL);
    assert!(state.outcome == Outcome::Won && state.interlude.is_none());
    assert_eq!(state.score, 3 * 200 + 2 * 2000);
}

#[test]
fn with_no_damage_neither_a_hunter_nor_hunger_takes_a_heart() {
    let assisted = Input {
        no_damage: true,
        ..STILL
    };
    let mut state = hunted_by(Species::Fox);
    let events = state.hold(assisted, 60.0);
    for harm in [Harm::Hunter(Species::Fox), Harm::Hunger] {
        assert!(events.contains(&Event::Hurt(harm)), "{harm:?}");
    }
    assert_eq!(state.hearts, state.max_hearts());
    assert!(!state.tally.has_lost_heart && state.tally.unhurt_points == 0);
}

#[test]
fn every_sixth_almond_of_a_streak_raises_the_multiplier_and_a_pause_ends_it() {
    let mut state = in_field(Field::Clearing);
    let points = (0..31).map(|_| state.eat_one(Kind::Plain)).step_by(6);
    assert_eq!(Vec::from_iter(points), [10, 20, 30, 40, 50, 50]);
    assert!(state.hold(STILL, 1.5).contains(&Event::StreakLost));
    assert_eq!(state.eat_one(Kind::Plain), 10);
}

#[test]
fn a_golden_almond_feeds_as_three_and_does_not_wait_for_ever() {
    let mut state = in_field(Field::Clearing);
    assert_eq!((state.eat_one(Kind::Golden), state.night.belly), (40, 3));
    state.put_almond(Kind::Golden, FIELD.min);
    let lasted = state.hold_until(STILL, |event| matches!(event, Event::Expired(..)));
    assert!((lasted - 4.5).abs() < 0.01 && state.night.almonds.is_empty());
}

#[test]
fn a_leap_is_faster_than_a_run_and_a_press_just_before_it_has_recharged_is_kept() {
    let ran = in_field(Field::Clearing).travel(RIGHT, 0.4).x;
    let mut state = in_field(Field::Clearing);
    assert!(
        state
            .travel(
                Input {
                    jump: true,
                    ..RIGHT
                },
                0.4
            )
            .x
            > 1.4 * ran
    );
    // The presses come 0.3 s and 0.8 s after the landing.
    for is_kept in [false, true] {
        state.hold(STILL, 0.3);
        state.tick(LEAP);
        state.hold(STILL, 0.2);
        assert_eq!(state.night.hero.leap.is_some(), is_kept);
    }
}

#[test]
fn the_cards_ignore_a_player_who_is_still_leaping_when_the_night_ends() {
    let mut state = between_nights();
    for _ in 0..6 {
        state.hold(
            Input {
                jump: true,
                ..RIGHT
            },
            0.1,
        );
        state.hold(STILL, 0.1);
    }
    state.hold(LEAP, 5.0);
    assert_eq!((state.index, selected(&state)), (0, 1));
}

#[test]
fn a_press_moves_one_card_and_leap_takes_it_into_the_next_night() {
    let mut state = between_nights();
    state.hold(STILL, 2.0);
    let moves = [LEFT, STILL, LEFT, RIGHT].map(|input| {
        state.hold(input, 1.0);
        selected(&state)
    });
    assert_eq!(moves, [0, 0, 0, 1]);
    let card = state.interlude.as_ref().unwrap().offers[1];
    state.tick(LEAP);
    assert_eq!((state.index, &state.perks.0[..]), (1, &[card][..]));
    state.hold(LEAP, 0.1);
    assert!(state.night.hero.leap.is_none());
}

#[test]
fn a_click_takes_the_card_under_it_and_one_beside_the_cards_takes_none() {
    let mut state = between_nights();
    let interlude = state.interlude.clone().unwrap();
    for (at, index) in [(FIELD.min, 0), (interlude.card(2).centre(), 1)] {
        state.hold(STILL, 2.0);
        state.tick(Input {
            pointer: Some(at),
            ..STILL
        });
        assert_eq!(state.index, index);
    }
    assert_eq!(state.perks.0, [interlude.offers[2]]);
}

#[test]
fn the_cards_are_of_three_families_and_none_is_of_a_perk_at_its_last_rank() {
    for seed in 0..50 {
        let mut state = State::new(Arc::new(RunRules::standard()), seed);
        while !state.is_last_night() {
            state.finish_night(1000, STILL);
            let offers = &state.interlude.as_ref().unwrap().offers;
            assert_eq!(offers.len(), OFFERS);
            for (card, next) in offers.iter().zip(offers.iter().cycle().skip(1)) {
                assert_ne!(card.perk.info().family, next.perk.info().family);
                assert!(state.perks.rank(card.perk) < card.ranks);
            }
            state.take_card();
        }
    }
}

#[test]
fn every_run_has_every_field_and_weather_and_no_field_twice_running() {
    let rules = RunRules::standard();
    let fields = |seed| Vec::from_iter(rules.forecasts(seed).iter().map(|night| night.field));
    for seed in 0..50 {
        let nights = rules.forecasts(seed);
        assert!(
            rules
                .fields
                .iter()
                .all(|field| fields(seed).contains(field))
        );
        let has_come = |&weather: &Weather| nights.iter().any(|night| night.weather == weather);
        assert!(rules.weathers.iter().all(has_come));
        assert!(fields(seed).windows(2).all(|pair| pair[0] != pair[1]));
    }
    assert_ne!(fields(1), fields(2));
}
