//! Tests of generating, checking and drawing Wayout's levels from the command line.

use crate::folder::{Folder, centre_pixel};

const CONFIG: &str =
    "tile_size_cm:200\ncamera_max_view_distance:4000\nwall_char:#\nplayer_char:X\nexit_char:*";

#[test]
fn a_generated_level_checks_without_a_warning_and_opens_by_either_file() {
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
fn a_diagnostic_names_the_file_of_the_pair_that_it_is_in() {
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
                centre_pixel(&folder.shot(&format!("a.cfg --size 320x180 --renderer {renderer}")));
            assert_eq!(red > 180 && red > blue, is_seen, "{renderer}");
        }
    }
}

/// The hue in degrees, to the nearest 30, that the most colourful pixels of a level's first frame have.
fn main_hue(folder: &Folder, level: u32) -> usize {
    let mut counts = [0; 12];
    let shot = folder.shot(&format!(
        "wayout --level {level} --size 160x90 --renderer cpu --no-hud"
    ));
    for pixel in shot.pixels() {
        let [red, green, blue] = [0, 1, 2].map(|channel| f32::from(pixel[channel]));
        if red.max(green).max(blue) - red.min(green).min(blue) > 30.0 {
            let hue = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
            counts[(hue.to_degrees() / 30.0).round().rem_euclid(12.0) as usize] += 1;
        }
    }
    30 * (0..12).max_by_key(|&bin| counts[bin]).unwrap()
}

#[test]
fn the_first_four_levels_open_in_blue_red_green_and_violet() {
    let folder = Folder::new();
    for (level, hues) in [(1, 210..=210), (2, 0..=30), (3, 120..=150), (4, 270..=300)] {
        let hue = main_hue(&folder, level);
        assert!(hues.contains(&hue), "level {level}: {hue}");
    }
}
