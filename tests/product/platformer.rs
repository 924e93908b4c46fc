//! Tests of the Platformer's `.ber` maps from the command line: `check`, `solve` and `--gravity`.

use serde_json::json;

use crate::folder::Folder;

/// A map that can be finished with gravity.
const LEDGE: &str = "111111\n1000C1\n100011\n1P0E11\n111111\n";
/// A map that can be finished only top-down.
const SHAFTS: &str =
    "1111111\n100P001\n1101011\n11C1C11\n1101011\n1101011\n1101011\n1101011\n100E001\n1111111\n";

#[test]
fn check_reports_whether_each_map_in_a_folder_has_gravity() {
    let folder = Folder::new();
    folder.write("maps/a.ber", LEDGE);
    folder.write("maps/b.BER", SHAFTS);
    let ran = folder.run("check maps");
    assert!(
        ran.out.contains("a.ber: ok; plays with gravity")
            && ran.out.contains("b.BER: ok; plays top-down")
    );
    let lines = folder.run("check --json maps").json_lines();
    let modes = lines
        .iter()
        .map(|line| json!([line["game"], line["levels"], line["gravity"]]));
    assert_eq!(
        Vec::from_iter(modes),
        [
            json!(["platformer", 1, true]),
            json!(["platformer", 1, false])
        ]
    );
    folder
        .run("check --strict maps")
        .assert_fails(1, "rename the file to end in .ber");
}

#[test]
fn solve_writes_a_replay_that_wins_with_gravity_if_it_can_and_else_top_down() {
    let folder = Folder::new();
    for (map, flags, gravity) in [
        (LEDGE, "", true),
        (LEDGE, "--gravity off", false),
        (SHAFTS, "", false),
    ] {
        folder.write("a.ber", map);
        let ran = folder.run(&format!("solve a.ber -o a.replay --json {flags}"));
        let line = &ran.json_lines()[0];
        assert_eq!(
            (ran.status, &line["verdict"], &line["gravity"]),
            (Some(0), &json!("finishable"), &json!(gravity))
        );
        let played = &folder.run("replay a.replay --verify --json").json_lines()[0];
        assert_eq!(
            (&played["outcome"], &played["ticks"]),
            (&json!("won"), &line["ticks"])
        );
    }
}

#[test]
fn what_cannot_be_finished_is_impossible_and_leaves_the_output_alone() {
    let folder = Folder::new();
    let earlier = include_bytes!("../wins/platformer-1.replay");
    folder.write("a.replay", earlier);
    for (map, flags, place) in [
        (SHAFTS, "--gravity on", "line 4"),
        ("PE1C", "", "line 1, column 4"),
    ] {
        folder.write("a.ber", map);
        let ran = folder.run(&format!("solve a.ber -o a.replay --json {flags}"));
        let line = &ran.json_lines()[0];
        assert_eq!(
            (ran.status, &line["verdict"]),
            (Some(1), &json!("impossible"))
        );
        assert!(line["reason"].as_str().unwrap().contains(place) && line["ticks"].is_null());
    }
    assert!(std::fs::read(folder.path("a.replay")).unwrap() == earlier);
}

#[test]
fn bad_outputs_maps_and_flags_are_refused() {
    let folder = Folder::new();
    folder.write("a.ber", LEDGE);
    folder.write("b.ber", "111");
    for (command, status, cause) in [
        ("solve a.ber -o a.ber", 1, "is a part of the level"),
        ("solve a.ber -o b.ber", 1, "is named as a level is"),
        ("solve b.ber -o a.replay", 1, "the map has no player"),
        ("solve forage -o a.replay", 1, "forage has no goal"),
        (
            "shot forage --gravity on -o a.png",
            1,
            "--gravity needs a Platformer level",
        ),
        ("a.ber --gravity maybe", 2, "on, off"),
    ] {
        folder.run(command).assert_fails(status, cause);
    }
}

#[test]
fn a_shot_is_of_the_mode_that_was_chosen_or_asked_for() {
    let folder = Folder::new();
    folder.write("a.ber", SHAFTS);
    let shot = |flag: &str| folder.shot(&format!("a.ber --size 320x180 {flag}"));
    assert!(shot("") == shot("--gravity off") && shot("") != shot("--gravity on"));
    folder
        .run("shot a.ber --size 8x8 -o a.png")
        .assert_fails(0, "The map plays top-down");
}
