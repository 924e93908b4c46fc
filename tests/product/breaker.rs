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
        .run("breaker --level 26")
        .assert_fails(1, "its last is 25");
}
