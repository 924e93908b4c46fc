//! Coins, the chest, the score, and the built-in levels.

use super::*;
use crate::game::Kind;
use crate::level::Files;

#[test]
fn the_chest_is_passed_while_shut_and_wins_once_the_last_coin_is_taken() {
    for has_gravity in [true, false] {
        let mut play = Play::new(&setup("PCE.C", has_gravity), 1);
        let events = play.hold("R", 40);
        assert!(events.contains(&Event::Locked([2, 0].into())) && play.coins_left == 1);
        play.hold("R", 40);
        assert_eq!((play.coins_left, play.outcome), (0, Outcome::Unfinished));
        play.hold("L", 40);
        assert_eq!(play.outcome, Outcome::Won);
        assert_eq!(play.score, 2 * 100 + 3 * 500 + 2000);
    }
}

#[test]
fn a_map_with_no_coin_starts_open_and_any_exit_will_do() {
    let mut play = from_the_side("E.P.E");
    play.hold("R", SECOND);
    assert_eq!(play.outcome, Outcome::Won);
}

#[test]
fn a_step_is_a_tile_run_a_jump_or_a_dash() {
    let mut play = from_the_side("E.. ... ... P..");
    play.hold("R", SECOND);
    assert_eq!(play.steps(), 2);
    play.hold("J", 30);
    play.hold("D", 30);
    assert_eq!(play.steps(), 4);
}

#[test]
fn the_third_and_the_sixth_level_are_top_down_and_all_are_solved_and_have_enemies() {
    for number in 1..=8 {
        let level = Level::builtin(Kind::Platformer, number, &Files::stock()).unwrap();
        assert!(!level.platformer().unwrap().cave.enemies.is_empty());
        assert_eq!(level.has_gravity(), Some(number != 3 && number != 6));
        assert_eq!(
            crate::game::solve(level, &|_| {}).unwrap().err(),
            None,
            "{number}"
        );
    }
}
