//! Wayout's levels on the command line.

use crate::folder::{Folder, middle};

const CONFIG: &str =
    "tile_size_cm:200\ncamera_max_view_distance:4000\nwall_char:#\nplayer_char:X\nexit_char:*";

#[test]
fn a_generated_level_checks_without_a_remark_and_opens_by_either_file() {
    let folder = Folder::new();
    let ran = folder.run("generate wayout --cells 12x9 --seed 4 -o level_1.cfg");
    assert_eq!(ran.out, "level_1.cfg\nlevel_1.map\n");
    let map = folder.text("level_1.map");
    assert!(map.lines().count() == 9 && map.lines().all(|row| row.len() == 12));
    assert_eq!(folder.run("check --strict .").out, "./level_1.cfg: ok\n");
    assert!(folder.shot("level_1.cfg --size 96x54") == folder.shot("level_1.map --size 96x54"));
    folder
        .run("generate wayout --cells 4x9 -o a.cfg")
        .assert_fails(2, "from 5 to 4096");
    folder
        .run("generate wayout -o a.cub")
        .assert_fails(2, ".cfg or .map");
    folder
        .run("level_1.cfg --record level_1.map")
        .assert_fails(1, "is a part of the level");
}

#[test]
fn a_fault_is_shown_in_the_file_that_has_it() {
    let folder = Folder::new();
    folder.write("a.cfg", CONFIG);
    folder.write("a.map", "#####\n#X#*#\n#####");
    let ran = folder.run("check a.cfg");
    ran.assert_fails(0, "a.map:2:4");
    let line = &folder.run("check --json a.cfg").json_lines()[0];
    assert_eq!(
        (&line["game"], &line["diagnostics"][0]["file"]),
        (&"wayout".into(), &"a.map".into())
    );
}

#[test]
fn the_exit_glows_yellow_on_both_raycasters_unless_a_wall_hides_it() {
    let folder = Folder::new();
    folder.write("a.cfg", CONFIG);
    for (between, is_seen) in [(' ', true), ('#', false)] {
        folder.write("a.map", format!("###\n#X#\n#{between}#\n#*#\n###"));
        for renderer in ["gpu", "cpu"] {
            let [red, _, blue] =
                middle(&folder.shot(&format!("a.cfg --size 320x180 --renderer {renderer}")));
            assert_eq!(red > 180 && red > blue, is_seen, "{renderer}");
        }
    }
}
