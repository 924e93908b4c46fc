//! Tests of the Breaker's built-in levels, which the bot plays using only a player's inputs.

use super::*;

/// Returns the state once the bot has left level `first`, lost, or played for five minutes.
fn run_bot(boards: &Arc<[brk::Board]>, first: usize, seed: u64) -> State {
    let setup = Setup {
        first,
        ..Setup::new(boards.clone())
    };
    let mut state = State::new(&setup, seed);
    let bot = Bot::default();
    while !matches!(state.phase, Phase::Leaving(_))
        && state.outcome == Outcome::Unfinished
        && state.ticks < 300 * SECOND
    {
        state.tick(bot.input(&state));
    }
    state
}

#[test]
fn the_tower_has_24_levels_and_a_boss_with_no_walled_in_bricks_and_every_capsule() {
    assert_eq!(TOWER.len(), 25);
    assert!(
        TOWER
            .iter()
            .enumerate()
            .all(|(index, board)| board.has_boss == (index == 24)
                && board.unreachable_bricks().is_empty())
    );
    for kind in brk::stock_capsules() {
        assert!(
            TOWER
                .iter()
                .flat_map(|board| &board.capsules)
                .any(|(one, _)| one == kind)
        );
    }
}

#[test]
fn the_bot_clears_every_level_and_beats_the_queen() {
    for number in 1..=TOWER.len() {
        let state = run_bot(&TOWER, number, 1);
        assert!(
            state.field.is_cleared() && state.phase == Phase::Leaving(0),
            "level {number}"
        );
    }
}
