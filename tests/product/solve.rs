//! Tests of `raycade solve` on the first-person games, of `check`'s warnings about unreachable
//! items, and of `raycade completions`.

use serde_json::json;

use crate::folder::Folder;

/// Solves a level, and returns the verdict and the reason. If it is finishable, asserts that the
/// replay wins.
fn solve(folder: &Folder, what: &str) -> (String, String) {
    let ran = folder.run(&format!("solve {what} -o a.replay --json"));
    let line = &ran.json_lines()[0];
    assert_eq!(ran.status == Some(0), line["verdict"] == "finishable");
    if ran.status == Some(0) {
        let played = &folder.run("replay a.replay --verify --json").json_lines()[0];
        assert_eq!(
            (&played["outcome"], &played["ticks"]),
            (&json!("won"), &line["ticks"])
        );
    }
    ["verdict", "reason"]
        .map(|field| line[field].as_str().unwrap_or_default().into())
        .into()
}

#[test]
fn every_built_in_first_person_level_is_solved() {
    let folder = Folder::new();
    for (game, count) in [("maze", 6), ("wayout", 9)] {
        // Wayout's level 6 is the endless mode.
        for number in (1..=count).filter(|&number| (game, number) != ("wayout", 6)) {
            assert_eq!(
                solve(&folder, &format!("{game} --level {number}")).0,
                "finishable",
                "{game} {number}"
            );
        }
    }
}

#[test]
fn a_maze_is_solved_by_its_keys_and_secrets_and_check_warns_where_it_cannot_be() {
    let folder = Folder::new();
    for (row, verdict, reason, lost) in [
        ("3r0s0E020g9", "finishable", "", &[][..]),
        (
            "E0r209",
            "impossible",
            "no red key can be had first",
            &[5, 7],
        ),
        ("E019", "impossible", "walls cut it off", &[5]),
        ("41E09", "finishable", "", &[2]),
        ("E00", "impossible", "has no crystal", &[]),
    ] {
        let wall = "1".repeat(row.len() + 2);
        folder.write("a.cub", format!("theme keep\nL 1\n{wall}\n1{row}1\n{wall}"));
        let answer = solve(&folder, "a.cub");
        assert!(
            answer.0 == verdict && answer.1.contains(reason),
            "{row}: {answer:?}"
        );
        let line = &folder.run("check a.cub --json").json_lines()[0];
        let found = line["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|one| one["code"] == "unreachable");
        assert_eq!(
            Vec::from_iter(found.map(|one| one["column"].as_i64().unwrap())),
            lost,
            "{row}"
        );
        assert_eq!(line["ok"], true);
    }
}

#[test]
fn a_wayout_level_is_solved_within_its_time_by_cutting_corners_if_need_be() {
    let folder = Folder::new();
    let floor = format!("{}\n", ".".repeat(25)).repeat(23);
    folder.write(
        "a.map",
        format!("X{}\n{floor}{}*", ".".repeat(24), ".".repeat(24)),
    );
    for (seconds, verdict) in [
        (60, "finishable"),
        (15, "finishable"),
        (14, "undecided"),
        (13, "impossible"),
    ] {
        folder.write(
            "a.cfg",
            format!("tile_size_cm:200\ntime:{seconds}\nwall_char:#\nplayer_char:X\nexit_char:*"),
        );
        assert_eq!(solve(&folder, "a.cfg").0, verdict, "{seconds}");
    }
    folder.write("a.map", "X#*");
    assert_eq!(
        solve(&folder, "a.map"),
        ("impossible".into(), "walls cut the exit off".into())
    );
}

#[test]
fn each_shell_gets_completions_that_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Folder::new().run(&format!("completions {shell}")).out;
        assert!(
            script.contains("solve") && script.contains("gravity"),
            "{shell}"
        );
    }
}

#[test]
fn the_manuals_first_levels_have_no_warning_and_can_be_won() {
    let (folder, manual) = (Folder::new(), include_str!("../../docs/levels.md"));
    for extension in ["cub", "cfg", "map"] {
        let (_, block) = manual.split_once(&format!("```{extension}")).unwrap();
        folder.write(
            &format!("mine.{extension}"),
            block.split_once("```").unwrap().0,
        );
    }
    for name in ["mine.cub", "mine.cfg"] {
        let ran = folder.run(&format!("solve {name} -o a.replay"));
        assert_eq!((ran.status, &*ran.err), (Some(0), ""));
    }
}

#[test]
fn each_step_of_the_manuals_lit_level_has_no_warning_and_can_be_won() {
    let (folder, manual) = (Folder::new(), include_str!("../../docs/levels.md"));
    let (_, section) = manual.split_once("### A lit level, step by step").unwrap();
    let (section, _) = section.split_once("\n## ").unwrap();
    let mut level = String::new();
    let blocks = section.split("```cub").skip(1);
    // The first block is a whole level, and each later one is added to its header.
    for block in blocks.map(|block| block.split_once("```").unwrap().0) {
        level.insert_str(0, block);
        folder.write("mine.cub", &level);
        let ran = folder.run("solve mine.cub -o a.replay");
        assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{level}");
    }
    assert!(level.contains("light="));
}

#[test]
fn the_manuals_painted_level_has_no_warning_and_can_be_won() {
    let (folder, manual) = (Folder::new(), include_str!("../../docs/levels.md"));
    let (_, section) = manual.split_once("## Painted levels").unwrap();
    let (_, block) = section.split_once("```cub").unwrap();
    folder.write("mine.cub", block.split_once("```").unwrap().0);
    let ran = folder.run("solve mine.cub -o a.replay");
    assert_eq!((ran.status, &*ran.err), (Some(0), ""));
}
