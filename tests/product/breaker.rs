//! Tests of the Breaker's level sets from the command line: `check` and `--level`.

use serde_json::json;

use crate::folder::Folder;

const SET: &str = "level: One\nrrSVX\nlevel: Two\n.ggg\n";

#[test]
fn check_counts_the_levels_and_bricks_of_a_set_and_skips_a_bmp_texture() {
    let folder = Folder::new();
    folder.write("maps/a.brk", SET);
    image::RgbImage::new(16, 20)
        .save(folder.path("maps/wall.bmp"))
        .unwrap();
    assert_eq!(folder.run("check maps").out, "maps/a.brk: ok; 2 levels\n");
    let line = &folder.run("check maps --json").json_lines()[0];
    let first = json!({"level": 1, "title": "One", "boss": false, "normal": 2, "two_hit": 1, "regenerating": 1, "indestructible": 1});
    assert_eq!(
        (&line["game"], &line["levels"], &line["bricks"][0]),
        (&json!("breaker"), &json!(2), &first)
    );
    assert!(
        folder
            .run("check maps --level 2")
            .out
            .contains("Two: 3 normal")
    );
    folder
        .run("check maps/wall.bmp")
        .assert_fails(1, "saved as true colour");
}

#[test]
fn level_picks_one_of_a_set() {
    let folder = Folder::new();
    folder.write("a.brk", SET);
    folder.write("b.brk", ".ggg");
    let shot = |what: &str| folder.shot(&format!("{what} --no-hud --size 320x180"));
    assert!(shot("a.brk --level 2") == shot("b.brk") && shot("a.brk") != shot("b.brk"));
    for command in ["a.brk --level 3", "check a.brk --level 3"] {
        folder
            .run(command)
            .assert_fails(1, "a.brk has no level 3; its last is 2");
    }
    folder
        .run("breaker --level 39")
        .assert_fails(1, "its last is 38");
}

/// Returns one level of an LBreakout set, whose first rows of bricks and of bonuses are given.
fn lbreakout_level(title: &str, bricks: &str, bonuses: &str) -> String {
    let grid = |row: &str| format!("{row:.<14}\n{}", "..............\n".repeat(17));
    format!(
        "Level:\nAnn\n{title}\nBricks:\n{}Bonus:\n{}",
        grid(bricks),
        grid(bonuses)
    )
}

#[test]
fn an_lbreakout_set_is_known_by_its_content_and_keeps_the_levels_before_a_fault() {
    let folder = Folder::new();
    let levels = [("One", "#Edv*", "m....5"), ("Two", "gggggg", "")];
    let set = String::from_iter(
        levels.map(|(title, bricks, bonuses)| lbreakout_level(title, bricks, bonuses)),
    );
    folder.write(
        "sets/A.B.Set",
        format!("Version: 1.00\n{set}Level:\nAnn\nThree\nBonus:\n"),
    );
    folder.write("sets/README", "Levels by Ann");
    let lines = folder.run("check sets --json").json_lines();
    let [line] = &lines[..] else {
        panic!("{lines:?}");
    };
    let first =
        ["author", "cells", "breakable", "bonuses"].map(|field| line["bricks"][0][field].clone());
    assert_eq!(
        json!([line["ok"], line["game"], line["levels"], first]),
        json!([true, "breaker", 2, ["Ann", 5, 3, 2]])
    );
    assert_eq!(
        json!([
            line["diagnostics"][0]["code"],
            line["diagnostics"][0]["line"]
        ]),
        json!(["broken-level", 87])
    );
    let shot = |level| folder.shot(&format!("sets/A.B.Set --level {level} --size 640x360"));
    // The middle of the third brick, which is red in one level and blue in the other.
    let [[red, _, less_blue], [less_red, _, blue]] = [1, 2].map(|level| shot(level)[(185, 23)].0);
    assert!(red > 2 * less_blue && blue > 2 * less_red);
    folder
        .run("check sets/README")
        .assert_fails(1, "starts with `Version:` or `Level:`");
}
