//! Tests of the command line's part in assists, races and the challenge of the day.

use serde_json::json;

use crate::folder::Folder;

const ASSISTED: &[u8] = include_bytes!("../formats/v5/assisted.replay");
const FORAGE: &[u8] = include_bytes!("../formats/v1/classic.replay");

#[test]
fn an_assisted_replay_verifies_and_says_so() {
    let folder = Folder::new();
    folder.write("a.replay", ASSISTED);
    let ran = folder.run("replay a.replay --verify --json");
    let line = &ran.json_lines()[0];
    assert_eq!(
        (&line["ok"], &line["outcome"]),
        (&json!(true), &json!("won"))
    );
    assert_eq!(line["assists"], json!({"speed": 70, "no_damage": true}));
    let ran = folder.run("replay a.replay --verify");
    assert!(
        ran.out.contains("assisted: speed 70%, no damage"),
        "{}",
        ran.out
    );
}

#[test]
fn a_days_challenge_is_solved_the_same_way_every_time() {
    let folder = Folder::new();
    let ticks = ["14", "14", "15"].map(|day| {
        let ran = folder.run(&format!(
            "solve wayout --daily=2027-03-{day} -o a.replay --json"
        ));
        ran.json_lines()[0]["ticks"].as_u64().unwrap()
    });
    assert!(ticks[0] == ticks[1] && ticks[1] != ticks[2], "{ticks:?}");
    assert_eq!(folder.run("replay a.replay --verify").status, Some(0));
    assert_eq!(
        folder.run("solve wayout --daily -o a.replay").status,
        Some(0)
    );
}

#[test]
fn what_cannot_be_raced_or_is_no_day_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.write("forage.replay", FORAGE);
    folder.write("a.replay", ASSISTED);
    for (arguments, status, cause) in [
        ("--race forage.replay", 1, "forage has no ghosts"),
        ("--race missing.replay", 1, "cannot read the replay"),
        ("--race a.replay --record a.replay", 1, "a.replay"),
        ("maze --race a.replay", 2, "cannot be used with"),
        ("maze --daily=2027-02-30", 2, "YYYY-MM-DD"),
        ("maze --daily --level 2", 2, "cannot be used with"),
        ("a.replay --daily", 1, "--daily takes a game"),
        ("maze --speed 10", 2, "50..=100"),
    ] {
        folder.run(arguments).assert_fails(status, cause);
    }
}
