//! Tests of every game's challenge of the day.

use std::collections::BTreeSet;

use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::fuzz::env_number;
use crate::game::{Day, GameId, Level, Outcome, Playback, Replay, Round};
use crate::scene::TICKS_PER_SECOND;

const MAX_TICKS: u64 = 30 * 60 * TICKS_PER_SECOND as u64;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// `DAILY_DAYS=366` checks a whole year.
fn prove_winnable(game: GameId) {
    let days = std::iter::successors(Some(day("2028-01-03")), |day| day.previous());
    let (mut maps, art) = (BTreeSet::new(), SpriteLibrary::stock());
    for (index, day) in days.take(env_number("DAILY_DAYS", 6) as usize).enumerate() {
        let level = Level::daily(game, day, &Assets::stock()).unwrap();
        maps.insert(level.setup.replay_data().get().to_owned());
        let mut round = Round::new(level.clone(), day.number(), &art);
        round.start_recording();
        while !round.is_over() && round.ticks() < MAX_TICKS {
            round.tick(round.bot_input(), &mut Vec::new());
        }
        assert_eq!(round.status().outcome, Outcome::Won, "{game:?} {day}");
        if index == 0 {
            let replay = Replay::decode(&round.replay().unwrap().encode()).unwrap();
            assert_eq!(replay.level.listing.source, level.listing.source);
            assert!(replay.level.clone().copy_visuals_from(&level), "{game:?}");
            assert_eq!(Playback::new(replay, &art).finish(), round.ending());
        }
    }
    assert!(maps.len() > 1, "{game:?} has the same level every day");
}

#[test]
fn the_bot_wins_each_games_challenge_of_every_day() {
    std::thread::scope(|scope| {
        for game in GameId::all().filter(|game| game.daily.is_some()) {
            scope.spawn(move || prove_winnable(game));
        }
    });
}

/// Players compare their results, so a day's level may not differ between machines or releases.
#[test]
fn a_day_has_the_same_levels_everywhere() {
    let fingerprints = [GameId::MAZE, GameId::WAYOUT, GameId::BREAKER].map(|game| {
        let level = Level::daily(game, day("2027-03-14"), &Assets::stock());
        level.unwrap().fingerprint()
    });
    assert_eq!(
        fingerprints,
        ["2d1eaa6d85328bfd", "0f31016f5c30d233", "b21d9d0d9b9c4010"]
    );
}

#[test]
fn a_day_is_read_from_its_text_or_its_number_and_nothing_else_is() {
    let first = day("2028-03-01");
    assert_eq!(first.previous().unwrap().to_string(), "2028-02-29");
    assert_eq!(Day::try_from(20_280_301), Ok(first));
    for text in [
        "2027-02-29",
        "1999-12-31",
        "tomorrow",
        "",
        "2027-03-14 10:00",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
    for number in [0, 20_271_301, 20_270_100, u64::MAX] {
        assert!(Day::try_from(number).is_err(), "{number}");
    }
}
