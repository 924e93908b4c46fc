//! Tests of the Platformer's coins, chest, score and built-in levels.

use super::*;
use crate::files::Assets;
use crate::game::GameId;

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
fn the_third_and_the_sixth_level_are_top_down_and_all_are_solved_and_have_enemies() {
    for number in 1..=8 {
        let level = Level::builtin(GameId::PLATFORMER, number, &Assets::stock()).unwrap();
        assert!(
            !level
                .setup
                .downcast::<Setup>()
                .unwrap()
                .cave
                .enemies
                .is_empty()
        );
        assert_eq!(
            level.setup.gravity().unwrap().is_on,
            number != 3 && number != 6
        );
        assert_eq!(level.solve(&|_| {}).unwrap().err(), None, "{number}");
    }
}
