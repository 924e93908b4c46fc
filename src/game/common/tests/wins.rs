//! Tests that each built-in level with a goal to reach can be won, by the replays of `tests/wins/`.

use std::path::PathBuf;

use super::{Kind, Level, Outcome, Replay, Round};
use crate::game::Playback;
use crate::level::{Art, Files};
use crate::scene::TICKS_PER_SECOND;

/// With their files. The Breaker's are won by its bot, in its own tests.
fn levels() -> impl Iterator<Item = (Level, PathBuf)> {
    let numbers = |(kind, count)| (1..=count).map(move |number| (kind, number));
    let all = [(Kind::Maze, 6), (Kind::Wayout, 5), (Kind::Platformer, 8)]
        .into_iter()
        .flat_map(numbers);
    all.map(|(kind, number): (Kind, usize)| {
        let (folder, name) = (env!("CARGO_MANIFEST_DIR"), kind.describe().name);
        let level = Level::builtin(kind, number, &Files::stock()).unwrap();
        (
            level,
            format!("{folder}/tests/wins/{name}-{number}.replay").into(),
        )
    })
}

/// The bot's, until it ends or so many seconds have passed.
pub fn bots_round(level: Level, seconds: u32) -> Replay {
    let mut round = Round::new(level, 5, &Art::stock());
    round.record();
    while !round.is_over() && round.ticks() < u64::from(seconds * TICKS_PER_SECOND) {
        round.tick(round.bot_input(), &mut Vec::new());
    }
    round.take_replay().unwrap()
}

#[test]
fn each_built_in_level_has_a_recorded_win() {
    for (level, file) in levels() {
        let mut replay = Replay::decode(&std::fs::read(&file).unwrap()).unwrap();
        let recorded = replay.ending.clone();
        assert_eq!(recorded.outcome, Outcome::Won);
        assert_eq!(
            Playback::new(replay.clone(), &Art::stock()).finish(),
            recorded
        );
        assert!(
            replay.level.borrow_looks(&level),
            "{file:?} is of another map: record it again"
        );
        assert_eq!(Playback::new(replay, &Art::stock()).finish(), recorded);
    }
}

#[test]
#[ignore = "rewrites tests/wins/, after a level has been changed"]
fn the_bot_wins_each_built_in_level_and_is_recorded() {
    for (level, file) in levels() {
        let replay = bots_round(level, 600);
        assert_eq!(replay.ending.outcome, Outcome::Won, "{file:?}");
        std::fs::write(file, replay.encode()).unwrap();
    }
}
