//! Tests of the Platformer's coins, chest, score, assist and split points.

use super::*;

#[test]
fn the_chest_is_passed_while_shut_and_wins_once_the_last_coin_is_taken() {
    for has_gravity in [true, false] {
        let mut state = State::new(&setup("PCE.C", has_gravity), 1);
        let events = state.hold("R", 40);
        assert!(events.contains(&Event::ChestLocked([2, 0].into())) && state.coins_left == 1);
        state.hold("R", 40);
        assert_eq!((state.coins_left, state.outcome), (0, Outcome::Unfinished));
        state.hold("L", 40);
        assert_eq!(state.outcome, Outcome::Won);
        assert_eq!(state.score, 2 * 100 + 3 * 500 + 2000);
    }
}

#[test]
fn a_map_with_no_coin_starts_open_and_any_exit_will_do() {
    let mut state = side_view("E.P.E");
    state.hold("R", SECOND);
    assert_eq!(state.outcome, Outcome::Won);
}

#[test]
fn the_step_counter_counts_tiles_run_jumps_and_dashes() {
    let mut state = side_view("E.. ... ... P..");
    state.hold("R", SECOND);
    assert_eq!(state.steps(), 2);
    state.hold("J", 30);
    state.hold("D", 30);
    assert_eq!(state.steps(), 4);
}

#[test]
fn a_chest_that_needs_the_gem_opens_only_with_it() {
    let mut setup = setup("PCE.*", true);
    setup.tuning.pieces.needs_gem = true;
    let mut state = State::new(&setup, 1);
    let events = state.hold("R", 40);
    assert!(events.contains(&Event::ChestLocked([2, 0].into())) && state.coins_left == 0);
    assert!(state.hold("R", 40).contains(&Event::ChestOpened));
    state.hold("L", 40);
    assert_eq!(state.outcome, Outcome::Won);
}

#[test]
fn with_no_damage_a_crab_costs_no_heart_and_spikes_still_send_the_hero_back() {
    let mut state = side_view("P..W...^CE");
    let input = Input {
        right: 1.0,
        no_damage: true,
        ..Input::NONE
    };
    let mut events = Vec::new();
    for _ in 0..2 * SECOND {
        state.tick(input);
        events.append(&mut state.events);
    }
    assert!(events.contains(&Event::Hurt) && events.contains(&Event::Respawned));
    assert_eq!((state.hearts, state.coins_left), (3, 1));
}

#[test]
fn a_race_is_split_at_checkpoints_or_else_at_quarters_of_the_coins() {
    for (rows, splits) in [("PCKCCKCE", 2), ("PCCCCCCCCE", 4), ("PCE", 1)] {
        let mut round = Platformer::new(&setup(rows, true), 1, &SpriteLibrary::stock());
        assert_eq!(round.splits_passed(), 0);
        round.state.hold("R", 2 * SECOND);
        assert_eq!(round.splits_passed(), splits, "{rows}");
    }
}
