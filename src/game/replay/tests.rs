//! Tests that replays of each game play back exactly, and that damaged files are refused by name.

use std::io::Read;
use std::path::Path;

use flate2::read::{GzDecoder, GzEncoder};
use glam::Vec2;
use serde_json::{Value, json};

use super::format::ReplayError;
use std::sync::Arc;

use super::*;
use crate::art::SpriteLibrary;
use crate::game::{GameId, Input, Playback, Random, Round, Switch};
use crate::level::ber::BerLevel;
use crate::testing::level;

const ROOMS: &str = "1111111\n1N0D0u1\n1D11111\n1000001\n1111111";
const RAISED: &str = "format 2\narea . floor=0.5 ceiling=2\n";

fn maze_level(header: &str) -> Level {
    crate::testing::cub_level(level(&format!("{header}{ROOMS}")))
}

/// Records the bot, with random values in every field of the input for a tenth of the ticks.
fn record(level: Level, ticks: u32) -> Replay {
    let mut round = Round::new(level, 5, &SpriteLibrary::stock());
    let mut random = Random::new(9);
    round.start_recording();
    for tick in 0..ticks {
        let mut random_axis = || random.between(-1.0, 1.0);
        let random_input = Input {
            forward: random_axis(),
            right: random_axis(),
            turn: random_axis(),
            look: 9.0 * random_axis(),
            tilt: 0.5,
            look_up: -3.0,
            no_damage: tick % 100 == 0,
            centre_view: tick % 500 == 0,
            run: random_axis() > 0.0,
            jump: random_axis() > 0.0,
            fire: random_axis() > 0.0,
            switch: (random_axis() > 0.9).then_some(Switch::DebugColours),
            way_out: crate::game::WayOut::ALL.get(tick as usize % 200).copied(),
            pointer: Some(Vec2::new(random_axis(), random_axis()) * 400.0),
        };
        let input = if tick % 50 < 5 {
            random_input
        } else {
            round.bot_input()
        };
        round.tick(input, &mut Vec::new());
    }
    round.replay().unwrap()
}

fn forage(number: usize) -> Level {
    Level::builtin(GameId::FORAGE, number, &Default::default()).unwrap()
}

fn platformer_level() -> Level {
    let cave =
        crate::level::ber::read_text("00000000000000\n0000000000C000\nPC000000011W0E").unwrap();
    Level::from_file(
        Path::new("a.ber"),
        Box::new(BerLevel { cave, next: None }),
        &Default::default(),
    )
}

fn breaker_level() -> Level {
    Level::builtin(GameId::BREAKER, 2, &Default::default()).unwrap()
}

/// Decodes a replay file, and plays it to its end.
fn ending_of(bytes: &[u8]) -> Result<Ending, ReplayError> {
    Ok(Playback::new(Replay::decode(bytes)?, &SpriteLibrary::stock()).finish())
}

/// Encodes `replay` with the field at the JSON `pointer` replaced, and with a valid checksum.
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
fn a_replay_of_forage_or_the_maze_ends_as_it_was_recorded() {
    let levels = [forage(1), forage(2), maze_level("")];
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
fn playback_looks_up_and_down_as_the_player_did() {
    let mut round = Round::new(maze_level(""), 0, &SpriteLibrary::stock());
    round.start_recording();
    for (tilt, look_up, centre_view) in [(0.0, 30.0, false), (0.0, 0.0, true), (-1.0, 0.0, false)] {
        round.tick(
            Input {
                tilt,
                look_up,
                centre_view,
                ..Input::NONE
            },
            &mut Vec::new(),
        );
    }
    let replay = Replay::decode(&round.replay().unwrap().encode()).unwrap();
    let mut playback = Playback::new(replay, &SpriteLibrary::stock());
    playback.finish();
    assert_eq!(playback.round.pose(), round.pose());
    assert!((27.0..28.0).contains(&round.pose().unwrap().pitch));
}

#[test]
fn a_replay_of_the_platformer_or_the_breaker_ends_as_it_was_recorded() {
    for replay in [platformer_level(), breaker_level()].map(|level| record(level, 2500)) {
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
        (maze_level(""), "/level/maze/tuning/walk_speed", json!(2.5)),
        (maze_level(""), "/level/maze/plan/rows/1", json!("#.##.o#")),
        (maze_level(""), "/inputs/0/1/3", json!(0.001)),
        (
            breaker_level(),
            "/level/breaker/levels/1",
            json!("level: A\nr\n"),
        ),
        (
            breaker_level(),
            "/level/breaker/tuning/drift_speed",
            json!(99),
        ),
        (
            platformer_level(),
            "/level/platformer/gravity",
            json!(false),
        ),
        (
            platformer_level(),
            "/level/platformer/tuning/motion/run_speed",
            json!(7),
        ),
        (
            platformer_level(),
            "/level/platformer/rows/0",
            json!("C0000000000000"),
        ),
    ] {
        let replay = record(level, 900);
        let changed = ending_of(&edited(replay.clone(), pointer, value)).unwrap();
        assert_ne!(changed.hash, replay.ending.hash, "{pointer}");
    }
}

#[test]
fn other_sprites_and_cosmetic_ticks_do_not_change_the_ending() {
    let replay = record(forage(2), 1500);
    let mut playback = Playback::new(replay.clone(), &crate::testing::art("[sprites]"));
    (0..100).for_each(|_| playback.round.tick_cosmetic(&mut Vec::new()));
    assert_eq!(playback.finish(), replay.ending);
}

#[test]
fn a_replay_uses_its_levels_textures_only_while_the_map_is_unchanged() {
    let bytes = record(maze_level(""), 10).encode();
    let shares_textures_with = |original: Level| {
        let mut replay = Replay::decode(&bytes).unwrap();
        replay.level.copy_visuals_from(&original);
        Arc::ptr_eq(
            &replay.level.setup.cub_level().unwrap().map,
            &original.setup.cub_level().unwrap().map,
        )
    };
    assert!(shares_textures_with(maze_level("F 1,2,3\n")));
    assert!(!shares_textures_with(maze_level("1111111\n")));
}

#[test]
fn a_replay_that_is_cut_off_anywhere_says_so() {
    let bytes = record(forage(1), 60).encode();
    for length in 0..bytes.len() {
        assert_eq!(
            ending_of(&bytes[..length]),
            Err(ReplayError::Truncated),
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
        if let Ok(ending) = &ending {
            assert_eq!(*ending, replay.ending);
        }
        ending.is_ok()
    });
    // gzip's header has a time and a system that nothing depends on.
    assert!(harmless.count() < 10);
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    for (level, pointer, value, cause) in [
        (forage(1), "/format", json!("other"), "not a replay"),
        (forage(1), "/version", json!(7), "newer Raycade (format 7"),
        (forage(1), "/rules", json!(2), "rules 2"),
        (
            breaker_level(),
            "/level/breaker/first",
            json!(0),
            "`first` is 0",
        ),
        (
            breaker_level(),
            "/level/breaker/levels",
            json!([]),
            "holds no level",
        ),
        (
            breaker_level(),
            "/level/breaker/tuning/ball_speeds/1",
            json!(1),
            "`ball_speeds` is 1",
        ),
        (
            platformer_level(),
            "/level/platformer/rows/2",
            json!("0C0E"),
            "has no player",
        ),
        (
            platformer_level(),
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
        (forage(1), "/inputs/0/4/0", json!(700), "`tilt` is 700"),
        (
            maze_level(RAISED),
            "/level/maze/plan/heights/kinds",
            json!([]),
            "`kinds` is 0",
        ),
        (
            maze_level(RAISED),
            "/level/maze/plan/heights/kinds/0/floor",
            json!(99),
            "`floor` is 99",
        ),
        (
            maze_level(RAISED),
            "/level/maze/plan/heights/kinds/0/top",
            json!(0),
            "not above its floor",
        ),
        (
            maze_level(RAISED),
            "/level/maze/plan/heights/rows/1",
            json!("01"),
            "no height at [1, 1]",
        ),
        (
            maze_level(""),
            "/level/maze/tuning/gravity",
            json!(0),
            "`gravity` is 0",
        ),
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
            maze_level(""),
            "/level/maze/tuning/run_speed",
            json!(1e300),
            "`run_speed`",
        ),
        (
            maze_level(""),
            "/level/maze/plan/rows/2",
            json!("#é"),
            "no cell at [1, 2]",
        ),
        (
            maze_level(""),
            "/level/maze/plan/rows",
            json!([]),
            "`width` is 0",
        ),
        (
            maze_level(""),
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
    let mut round = Round::new(forage(1), 0, &SpriteLibrary::stock());
    while !round.is_over() {
        round.tick(round.bot_input(), &mut Vec::new());
    }
    let ending = round.ending();
    (0..600).for_each(|_| round.tick(round.bot_input(), &mut Vec::new()));
    assert_eq!(round.ending(), ending);
}
