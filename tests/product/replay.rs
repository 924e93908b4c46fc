//! Tests of `raycade replay`, of `shot` on a replay or a 2D game, and of what `--record` refuses.

use serde_json::json;

use crate::folder::Folder;

const CLASSIC: &[u8] = include_bytes!("../formats/v1/classic.replay");
const OWL_NIGHT: &[u8] = include_bytes!("../formats/v1/owl-night.replay");
const MAZE: &[u8] = include_bytes!("../formats/v1/maze.replay");

#[test]
fn the_samples_of_version_1_end_as_they_were_recorded() {
    let folder = Folder::new();
    for (bytes, game, outcome, ticks, score, hash) in [
        (CLASSIC, "forage", "won", 2400, 42, "0366eb6c9a0706d6"),
        (OWL_NIGHT, "forage", "won", 7200, 3035, "b0a8283e73192ba7"),
        (MAZE, "maze", "unfinished", 1200, 0, "467589b3f8132e0b"),
    ] {
        folder.write("sample", bytes);
        let ran = folder.run("replay sample --verify --json");
        assert_eq!(ran.status, Some(0), "{}", ran.err);
        let wanted = json!({
            "format": 1, "game": game, "ok": true,
            "outcome": outcome, "ticks": ticks, "score": score, "hash": hash
        });
        assert_eq!(ran.json_lines(), [wanted]);
    }
}

#[test]
fn the_samples_of_later_versions_end_as_they_were_recorded() {
    let (folder, samples) = (
        Folder::new(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats"),
    );
    for name in [
        "v2/maze",
        "v2/wayout",
        "v2/endless",
        "v3/cave",
        "v3/top-down",
        "v3/breaker",
        "v4/heights",
        "v4/painted",
        "v4/wayout-hazards",
        "v4/endless-hazards",
        "v5/lbreakout",
        "v5/cellars",
        "v5/pieces",
        "v5/nights",
    ] {
        folder.write(
            "sample",
            std::fs::read(format!("{samples}/{name}.replay")).unwrap(),
        );
        let ran = folder.run("replay sample --verify --json");
        assert_eq!(ran.status, Some(0), "{name}: {}", ran.err);
        assert!(ran.json_lines()[0]["score"].as_u64() > Some(0));
    }
}

#[test]
fn a_replay_that_ends_differently_fails_and_prints_both_endings() {
    use std::io::Read;

    let (mut text, mut bytes) = (String::new(), Vec::new());
    flate2::read::GzDecoder::new(CLASSIC)
        .read_to_string(&mut text)
        .unwrap();
    let text = text.replace("\"seed\":5", "\"seed\":6");
    flate2::read::GzEncoder::new(text.as_bytes(), Default::default())
        .read_to_end(&mut bytes)
        .unwrap();
    let folder = Folder::new();
    folder.write("a.replay", bytes);
    let ran = folder.run("replay a.replay --verify --json");
    ran.assert_fails(1, "does not end as it was recorded: won after 2400 ticks");
    assert_eq!(ran.json_lines()[0]["ok"], false);
}

#[test]
fn a_cut_off_damaged_or_foreign_replay_is_a_clear_error() {
    let folder = Folder::new();
    let mut damaged = CLASSIC.to_vec();
    damaged[CLASSIC.len() - 6] ^= 1;
    for (bytes, cause) in [
        (&CLASSIC[..CLASSIC.len() / 2], "a.replay: it is cut off"),
        (&damaged, "it is damaged"),
        (b"hello", "it is not a replay"),
    ] {
        folder.write("a.replay", bytes);
        for command in [
            "replay a.replay --verify",
            "replay a.replay",
            "shot a.replay -o a.png",
        ] {
            folder.run(command).assert_fails(1, cause);
        }
    }
    folder
        .run("replay . --verify")
        .assert_fails(1, "it is a folder");
}

#[test]
fn a_shot_of_a_replay_is_of_its_level_seed_and_tick() {
    let folder = Folder::new();
    folder.write("a.replay", OWL_NIGHT);
    let shot = |what: &str| folder.shot(&format!("{what} --size 320x180"));
    assert!(shot("a.replay") == shot("forage --level 2 --seed 5"));
    assert!(shot("a.replay") != shot("forage --level 2"));
    assert!(shot("a.replay --tick 900") == shot("a.replay --tick 900"));
    assert!(shot("a.replay --tick 900") != shot("forage --level 2 --seed 5 --tick 900"));
    let past = folder.run("shot a.replay --tick 99999 -o a.png");
    past.assert_fails(1, "past the replay's end");
}

#[test]
fn no_hud_leaves_out_the_footer_and_nothing_else() {
    let folder = Folder::new();
    let [with, without] =
        ["", "--no-hud"].map(|flag| folder.shot(&format!("forage --size 640x360 {flag}")));
    let footer = 3 * 640 * 328;
    assert!(with.as_raw()[..footer] == without.as_raw()[..footer] && with != without);
}

#[test]
fn an_unknown_game_or_level_or_the_wrong_kind_of_game_is_refused() {
    let folder = Folder::new();
    for (command, cause) in [
        ("forage --level 4", "forage has no level 4; its last is 3"),
        ("forrage", "neither a file nor a game ("),
        ("forrage", "platformer"),
        (
            "shot forage --at 1,1,0 -o a.png",
            "--at needs a first-person level",
        ),
    ] {
        folder.run(command).assert_fails(1, cause);
    }
}

#[test]
fn a_recording_that_would_be_lost_or_would_destroy_something_is_refused_before_play() {
    let folder = Folder::new();
    folder.scene("a.cub", "111\n1N1\n111");
    for (command, cause) in [
        ("a.cub --record a.cub", "is a part of the level"),
        ("a.cub --record no.png", "is a part of the level"),
        ("--record a.cub", "is named as a level is"),
        ("forage --record .", "is a folder"),
        (
            "forage --record nowhere/a.replay",
            "cannot write nowhere/a.replay",
        ),
    ] {
        folder.run(command).assert_fails(1, cause);
    }
}
