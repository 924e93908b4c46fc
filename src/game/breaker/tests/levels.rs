//! The built-in levels, played by the bot with a player's inputs alone.

use super::*;

/// Gives the round as it stands once the bot has left a level, lost, or played it for five minutes.
fn bots_level(boards: &Arc<[brk::Board]>, first: usize, seed: u64) -> Play {
    let (mut play, bot) = (
        Play::new(
            &Setup {
                first,
                ..Setup::new(boards.clone())
            },
            seed,
        ),
        Bot::default(),
    );
    while !matches!(play.phase, Phase::Leaving(_))
        && play.outcome == Outcome::Unfinished
        && play.ticks < 300 * SECOND
    {
        play.tick(bot.input(&play));
    }
    play
}

#[test]
fn the_tower_has_twenty_four_sound_levels_and_the_queen() {
    assert_eq!(TOWER.len(), 25);
    assert!(
        TOWER
            .iter()
            .enumerate()
            .all(|(place, board)| board.has_boss == (place == 24) && board.walled_in().is_empty())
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
        let play = bots_level(&TOWER, number, 1);
        assert!(
            play.field.is_cleared() && play.phase == Phase::Leaving(0),
            "level {number}"
        );
    }
}
