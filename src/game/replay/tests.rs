use std::io::Read;
use std::path::Path;

use flate2::read::{GzDecoder, GzEncoder};
use glam::Vec2;
use serde_json::{Value, json};

use super::format::ReplayError;
use std::sync::Arc;

use super::*;
use crate::game::{Input, Kind, Playback, Random, Round, Switch};
use crate::level::AnyLevel;
use crate::level::Art;
use crate::testing::level;

const ROOMS: &str = "1111111\n1N0D0u1\n1D11111\n1000001\n1111111";

fn rooms(header: &str) -> Level {
    Level::of_cub(Path::new("rooms.cub"), level(&format!("{header}{ROOMS}")))
}

/// The bot's play, with every part of the input jogged now and then.
fn record(level: Level, ticks: u32) -> Replay {
    let (mut round, mut random) = (Round::new(level, 5, &Art::stock()), Random::new(9));
    round.record();
    for tick in 0..ticks {
        let mut any = || random.between(-1.0, 1.0);
        let jogged = Input {
            forward: any(),
            right: any(),
            turn: any(),
            look: 9.0 * any(),
            run: any() > 0.0,
            jump: any() > 0.0,
            fire: any() > 0.0,
            switch: (any() > 0.9).then_some(Switch::Faces),
            pointer: Some(Vec2::new(any(), any()) * 400.0),
        };
        let input = if tick % 50 < 5 {
            jogged
        } else {
            round.bot_input()
        };
        round.tick(input, &mut Vec::new());
    }
    round.take_replay().unwrap()
}

fn forage(number: usize) -> Level {
    Level::builtin(Kind::Forage, number, &Default::default()).unwrap()
}

fn cave() -> Level {
    let cave =
        crate::level::ber::read_text("00000000000000\n0000000000C000\nPC000000011W0E").unwrap();
    Level::of_file(
        Path::new("a.ber"),
        AnyLevel::Platformer(cave, None),
        &Default::default(),
    )
}

fn tower() -> Level {
    Level::builtin(Kind::Breaker, 2, &Default::default()).unwrap()
}

fn ending_of(bytes: &[u8]) -> Result<Ending, ReplayError> {
    Ok(Playback::new(Replay::decode(bytes)?, &Art::stock()).finish())
}

/// The file with one of its fields replaced, and a checksum that fits.
fn edited(replay: Replay, pointer: &str, value: Value) -> Vec<u8> {
    let mut file: Value = serde_json::from_reader(GzDecoder::new(&replay.encode()[..])).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    let (text, mut bytes) = (file.to_string(), Vec::new());
    GzEncoder::new(text.as_bytes(), Default::default())
        .read_to_end(&mut bytes)
        .unwrap();
    bytes
}

#[test]
fn a_replay_of_each_game_ends_as_it_was_recorded() {
    let levels = [forage(1), forage(2), rooms("")];
    let replays = levels.map(|level| record(level, 2500));
    let outcomes = replays
        .each_ref()
        .map(|replay| (replay.ending.outcome, replay.ending.ticks));
    let unfinished = (Outcome::Unfinished, 2500);
    assert_eq!(outcomes, [(Outcome::Won, 2400), unfinished, unfinished]);
    for replay in replays {
        assert_eq!(ending_of(&replay.clone().encode()), Ok(replay.ending));
    }
}

#[test]
fn so_does_one_of_the_platformer_or_the_breaker() {
    for replay in [cave(), tower()].map(|level| record(level, 2500)) {
        assert!(replay.ending.score > 0);
        assert_eq!(ending_of(&replay.clone().encode()), Ok(replay.ending));
    }
}

#[test]
fn the_seed_the_tuning_the_map_and_each_input_come_from_the_file() {
    for (level, pointer, value) in [
        (forage(1), "/seed", json!(6)),
        (forage(1), "/level/forage/speed", json!(161)),
        (forage(2), "/level/forage/night/owls/aiming", json!(0.5)),
        (rooms(""), "/level/maze/tuning/walk_speed", json!(2.5)),
        (rooms(""), "/level/maze/plan/rows/1", json!("#.##.o#")),
        (rooms(""), "/inputs/0/1/3", json!(0.001)),
        (tower(), "/level/breaker/levels/1", json!("level: A\nr\n")),
        (tower(), "/level/breaker/tuning/drift_speed", json!(99)),
        (cave(), "/level/platformer/gravity", json!(false)),
        (
            cave(),
            "/level/platformer/tuning/motion/run_speed",
            json!(7),
        ),
        (cave(), "/level/platformer/rows/0", json!("C0000000000000")),
    ] {
        let replay = record(level, 900);
        let changed = ending_of(&edited(replay.clone(), pointer, value)).unwrap();
        assert_ne!(changed.hash, replay.ending.hash, "{pointer}");
    }
}

#[test]
fn other_art_and_waiting_to_begin_change_nothing() {
    let replay = record(forage(2), 1500);
    let mut playback = Playback::new(replay.clone(), &crate::testing::art("[sprites]"));
    (0..100).for_each(|_| playback.round.linger(&mut Vec::new()));
    assert_eq!(playback.finish(), replay.ending);
}

#[test]
fn a_replay_wears_its_levels_pictures_only_while_the_map_is_unchanged() {
    let bytes = record(rooms(""), 10).encode();
    let wears = |original: Level| {
        let mut replay = Replay::decode(&bytes).unwrap();
        replay.level.borrow_looks(&original);
        Arc::ptr_eq(
            &replay.level.cub().unwrap().scenery,
            &original.cub().unwrap().scenery,
        )
    };
    assert!(wears(rooms("F 1,2,3\n")));
    assert!(!wears(rooms("1111111\n")));
}

#[test]
fn a_replay_that_is_cut_off_anywhere_says_so() {
    let bytes = record(forage(1), 60).encode();
    for length in 0..bytes.len() {
        assert_eq!(
            ending_of(&bytes[..length]),
            Err(ReplayError::CutOff),
            "{length}"
        );
    }
}

#[test]
fn a_changed_bit_is_an_error_or_changes_nothing() {
    let replay = record(forage(1), 60);
    let mut bytes = replay.clone().encode();
    let harmless = (0..bytes.len()).filter(|&at| {
        bytes[at] ^= 4;
        let ending = ending_of(&bytes);
        bytes[at] ^= 4;
        ending
            .inspect(|ending| assert_eq!(*ending, replay.ending))
            .is_ok()
    });
    // gzip's header has a time and a system that nothing depends on.
    assert!(harmless.count() < 10);
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    for (level, pointer, value, cause) in [
        (forage(1), "/format", json!("other"), "not a replay"),
        (forage(1), "/version", json!(4), "newer Raycade (format 4"),
        (forage(1), "/rules", json!(2), "rules 2"),
        (tower(), "/level/breaker/first", json!(0), "`first` is 0"),
        (
            tower(),
            "/level/breaker/levels",
            json!([]),
            "holds no level",
        ),
        (
            tower(),
            "/level/breaker/tuning/ball_speeds/1",
            json!(1),
            "`ball_speeds` is 1",
        ),
        (
            cave(),
            "/level/platformer/rows/2",
            json!("0C0E"),
            "has no player",
        ),
        (
            cave(),
            "/level/platformer/tuning/hearts",
            json!(0),
            "`hearts` is 0",
        ),
        (
            forage(1),
            "/ending/ticks",
            json!(11),
            "ends at tick 11, and holds 10",
        ),
        (forage(1), "/inputs/0/0", json!(u32::MAX), "pass the limit"),
        (forage(1), "/inputs/0/0", json!(0), "`ticks` is 0"),
        (forage(1), "/inputs/0/1/0", json!(7), "`forward` is 7"),
        (
            forage(1),
            "/level/forage/columns",
            json!(0),
            "`columns` is 0",
        ),
        (
            forage(2),
            "/level/forage/night/streak_step",
            json!(0),
            "`streak_step`",
        ),
        (
            rooms(""),
            "/level/maze/tuning/run_speed",
            json!(1e300),
            "`run_speed`",
        ),
        (
            rooms(""),
            "/level/maze/plan/rows/2",
            json!("#é"),
            "no cell at [1, 2]",
        ),
        (
            rooms(""),
            "/level/maze/plan/rows",
            json!([]),
            "`width` is 0",
        ),
        (
            rooms(""),
            "/level/maze/plan/start",
            json!([-1, 99]),
            "does not start on",
        ),
    ] {
        let error = ending_of(&edited(record(level, 10), pointer, value)).unwrap_err();
        assert!(error.to_string().contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn no_input_changes_a_round_that_has_ended() {
    let mut round = Round::new(forage(1), 0, &Art::stock());
    while !round.is_over() {
        round.tick(round.bot_input(), &mut Vec::new());
    }
    let ending = round.ending();
    (0..600).for_each(|_| round.tick(round.bot_input(), &mut Vec::new()));
    assert_eq!(round.ending(), ending);
}
