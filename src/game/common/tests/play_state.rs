//! Tests of the state of play that each game gives a mod's shaders.

use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{Accessibility, GameId, Input, Level, Round};
use crate::scene::{PlayState, TICKS_PER_SECOND};

/// Plays a level with one input, and returns its state of play at the start and after each second.
fn states(game: GameId, level: usize, input: Input) -> impl Iterator<Item = PlayState> {
    let level = Level::builtin(game, level, &Assets::stock()).unwrap();
    let mut round = Round::new(level, 0, &SpriteLibrary::stock());
    (0..300).map(move |_| {
        let state = round.scene(Accessibility::ALL_ON).play;
        (0..TICKS_PER_SECOND).for_each(|_| round.tick(input, &mut Vec::new()));
        state
    })
}

#[test]
fn every_game_starts_unhurt_and_only_a_timed_one_counts_down() {
    for game in GameId::RELEASED {
        let states: Vec<_> = states(game, 1, Input::NONE).take(6).collect();
        assert_eq!((states[0].health, states[0].since_hit), (1.0, f32::MAX));
        let is_timed = [GameId::WAYOUT, GameId::FORAGE].contains(&game);
        let passed = states[4].seconds_left - states[5].seconds_left;
        assert!((passed - f32::from(is_timed)).abs() < 1e-3, "{}", game.name);
    }
}

#[test]
fn a_player_who_stands_still_is_hit_and_loses_health() {
    let serve = Input {
        fire: true,
        ..Input::NONE
    };
    for (game, level, input) in [
        (GameId::FORAGE, 2, Input::NONE),
        (GameId::BREAKER, 1, serve),
    ] {
        let hurt = states(game, level, input).find(|state| state.health < 1.0);
        assert!(
            hurt.is_some_and(|state| state.since_hit <= 1.0),
            "{}: {hurt:?}",
            game.name
        );
    }
}
