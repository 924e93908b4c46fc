//! Tests of the Platformer's built-in levels and their recorded wins.

use std::collections::HashSet;

use super::super::levels::{LEVELS, load, load_gem_hunt};
use super::*;
use crate::files::Assets;
use crate::game::{GameId, Playback, Replay};

fn numbers() -> impl Iterator<Item = usize> {
    1..=LEVELS.len()
}

/// Plays the setup's recorded route, and asserts that it wins with no hit.
fn play_recorded_win(setup: &Setup) -> State {
    let mut state = State::new(setup, 7);
    for keys in setup.route.iter() {
        state.tick(keys.input());
        assert!(!state.events.contains(&Event::Hurt), "record it again");
    }
    assert_eq!(state.outcome, Outcome::Won, "record it again");
    state
}

#[test]
fn the_sixteen_levels_have_four_looks_and_each_has_enemies_a_checkpoint_and_a_gem() {
    let mut themes = HashSet::new();
    for number in numbers() {
        let setup = load(number).unwrap();
        let pieces = setup.cave.pieces.as_ref().unwrap();
        assert!(pieces.gem.is_some() && !pieces.checkpoints.is_empty());
        assert!(!setup.cave.enemies.is_empty(), "{number}");
        assert_eq!(setup.has_gravity(), number != 3 && number != 6);
        themes.insert(setup.theme as usize);
    }
    assert_eq!((LEVELS.len(), themes.len()), (16, 4));
}

#[test]
fn each_level_is_won_unhurt_without_its_gem_and_with_it() {
    for number in numbers() {
        let without = play_recorded_win(&load(number).unwrap());
        let with = play_recorded_win(&load_gem_hunt(number).unwrap());
        let gems = (without.has_gem(), with.has_gem());
        assert_eq!(gems, (Some(false), Some(true)), "{number}");
    }
}

#[test]
fn the_solver_wins_every_level_and_its_wins_take_ten_minutes_together() {
    let solve = |number| {
        let level = Level::builtin(GameId::PLATFORMER, number, &Assets::stock()).unwrap();
        let replay = level.solve(&|_| {}).unwrap();
        replay.unwrap_or_else(|why| panic!("{number}: {why:?}"))
    };
    let ticks: u64 = numbers().map(|number| solve(number).ending.ticks).sum();
    assert!(ticks >= u64::from(600 * SECOND), "{ticks}");
}

#[test]
fn the_wins_of_the_former_levels_still_verify() {
    for number in 1..=8 {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/former-wins");
        let file = std::fs::read(format!("{folder}/platformer-{number}.replay")).unwrap();
        let replay = Replay::decode(&file).unwrap();
        let ending = Playback::new(replay.clone(), &SpriteLibrary::stock()).finish();
        assert!(ending.outcome == Outcome::Won && ending == replay.ending);
    }
}
