//! Tests that each built-in level with a goal to reach can be won, by the replays of `tests/wins/`.

use std::path::PathBuf;

use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{GameId, Level, LevelKind, Outcome, Playback, Replay, Round, Source};
use crate::scene::TICKS_PER_SECOND;

/// Each level that has a recorded win, with the path of its replay. The Breaker's levels are won by
/// its bot, in its own tests.
fn levels() -> impl Iterator<Item = (Level, PathBuf)> {
    let numbers = |(game, count)| (1..=count).map(move |number| (game, number));
    let all = [
        (GameId::MAZE, 6),
        (GameId::WAYOUT, 9),
        (GameId::PLATFORMER, 16),
    ]
    .into_iter()
    .flat_map(numbers)
    .filter(|&(game, number)| Source::Builtin(game, number).kind() == LevelKind::Stage);
    all.map(|(game, number): (GameId, usize)| {
        let (folder, name) = (env!("CARGO_MANIFEST_DIR"), game.name);
        let level = Level::builtin(game, number, &Assets::stock()).unwrap();
        (
            level,
            format!("{folder}/tests/wins/{name}-{number}.replay").into(),
        )
    })
}

/// Records the bot playing `level`, until the round ends or `seconds` have passed.
pub fn record_bot(level: Level, seconds: u32) -> Replay {
    let mut round = Round::new(level, 5, &SpriteLibrary::stock());
    round.start_recording();
    while !round.is_over() && round.ticks() < u64::from(seconds * TICKS_PER_SECOND) {
        round.tick(round.bot_input(), &mut Vec::new());
    }
    round.replay().unwrap()
}

#[test]
fn each_built_in_level_has_a_recorded_win() {
    for (level, file) in levels() {
        let mut replay = Replay::decode(&std::fs::read(&file).unwrap()).unwrap();
        let recorded = replay.ending.clone();
        assert_eq!(recorded.outcome, Outcome::Won);
        assert_eq!(
            Playback::new(replay.clone(), &SpriteLibrary::stock()).finish(),
            recorded
        );
        assert!(
            replay.level.copy_visuals_from(&level),
            "{file:?} is of another map: record it again"
        );
        assert_eq!(
            Playback::new(replay, &SpriteLibrary::stock()).finish(),
            recorded
        );
    }
}

#[test]
#[ignore = "rewrites tests/wins/, after a level has been changed"]
fn the_bot_wins_each_built_in_level_and_is_recorded() {
    for (level, file) in levels() {
        let replay = record_bot(level, 600);
        assert_eq!(replay.ending.outcome, Outcome::Won, "{file:?}");
        std::fs::write(file, replay.encode()).unwrap();
    }
}
