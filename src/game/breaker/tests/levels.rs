//! Tests of the Breaker's built-in levels, which the bot plays using only a player's inputs.

use super::super::trial::Trial;
use super::*;
use crate::level::brk::Boss;

#[test]
fn the_tower_has_38_levels_with_two_bosses_no_walled_in_bricks_and_every_capsule() {
    let boards = &TOWER.boards;
    let bosses = (boards.iter().zip(1..)).filter_map(|(board, number)| Some((board.boss?, number)));
    assert_eq!(
        Vec::from_iter(bosses),
        [(Boss::Queen, 25), (Boss::Wyrm, 38)]
    );
    assert_eq!(
        boards.len(),
        definition::DEFINITION.story.as_ref().unwrap().after_level
    );
    assert!(
        boards
            .iter()
            .all(|board| board.unreachable_bricks().is_empty())
    );
    for kind in brk::stock_capsules() {
        let mut dropped = boards.iter().flat_map(|board| &board.capsules);
        assert!(dropped.any(|(one, _)| one == kind));
    }
}

#[test]
fn each_chapter_has_its_own_backdrop_and_music() {
    let chapter = |first| {
        let game = Breaker::new(
            &Setup {
                first,
                ..TOWER.clone()
            },
            1,
            &SpriteLibrary::stock(),
        );
        (game.state.board().backdrop, game.music())
    };
    let mut chapters = Vec::from_iter((1..=TOWER.boards.len()).map(chapter));
    chapters.dedup();
    let tunes = std::collections::BTreeSet::from_iter(chapters.iter().map(|&(_, tune)| tune));
    assert_eq!((chapters.len(), tunes.len()), (9, 9));
}

#[test]
fn the_bot_clears_every_level_at_every_difficulty_and_no_ball_escapes_or_sticks() {
    for difficulty in Difficulty::ALL {
        let mut setup = TOWER.clone();
        setup.set_options(PlayOptions {
            difficulty,
            ..PlayOptions::default()
        });
        for number in 1..=setup.boards.len() {
            let trial = Trial::run(&setup, number, 1);
            let is_sound = trial.is_won && !trial.has_escaped && !trial.was_stuck;
            assert!(
                is_sound && trial.ticks < 300 * SECOND,
                "{difficulty:?} {number}: {trial:?}"
            );
        }
    }
}
