//! Tests of the Maze's `.cub` parser.

use std::fs;

use proptest::prelude::*;

use super::*;
use crate::files::{Rules, Severity};
use crate::level;
use crate::level::{Axis, Ceiling, Cell, FloorMaterial, ReadResult};
use crate::testing::{level, seeded};

const HEADER: &str = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n";
const ROOM: &str = "1111\n1N01\n1111\n";

/// Reads `bytes` as `maps/scene.cub`. Each picture in the folder is one texel, whose red value (1,
/// 2, ...) identifies the file.
fn read_bytes(bytes: &[u8], rules: Rules) -> ReadResult<CubLevel> {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("maps")).unwrap();
    let names = [
        "n.xpm",
        "s.xpm",
        "w.xpm",
        "e.xpm",
        "maps/é b.xpm",
        "x.xpm",
        "maps/x.xpm",
    ];
    for (name, red) in names.iter().zip(1..) {
        let picture = format!("\"1 1 1 1\", \". c #{red:02x}0000\", \".\"");
        fs::write(root.path().join(name), picture).unwrap();
    }
    let file = root.path().join("maps/scene.cub");
    fs::write(&file, bytes).unwrap();
    crate::testing::read_cub_file(&file, rules)
}

fn play(text: &str) -> CubLevel {
    let reading = read_bytes(text.as_bytes(), Rules::Play);
    reading
        .level
        .unwrap_or_else(|| panic!("{:#?}", reading.report))
}

fn diagnostics_of(text: &str, rules: Rules) -> Vec<String> {
    crate::testing::diagnostic_summaries(&read_bytes(text.as_bytes(), rules).report)
}

fn red_of(level: &CubLevel, picture: u32) -> u8 {
    level.map.picture(picture).texels[(0, 0)][0]
}

fn plain_with(from: &str, to: &str) -> String {
    format!("{HEADER}{ROOM}").replacen(from, to, 1)
}

#[test]
fn a_mandatory_scene_is_read_whole_with_no_diagnostic() {
    let text = format!("{HEADER}\n{ROOM}");
    let level = play(&text);
    assert_eq!(
        level.map.walls[0].map(|id| red_of(&level, id)),
        [1, 2, 3, 4]
    );
    assert_eq!(level.map.areas[0].floor, FloorMaterial::plain([1, 2, 3]));
    assert_eq!(
        level.map.areas[0].ceiling,
        Ceiling::Roof(FloorMaterial::plain([4, 5, 6]))
    );
    assert_eq!(
        (level.start, level.map.grid.size()),
        (IVec2::ONE, IVec2::new(4, 3))
    );
    assert_eq!(diagnostics_of(&text, Rules::Strict), [""; 0]);
}

#[test]
fn every_way_of_saving_gives_the_same_scene() {
    let text = plain_with("n.xpm", "é b.xpm");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let expected = play(&text).map;
    for form in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', " \t\n").into_bytes(),
        text.trim_end().into(),
        format!("\u{feff}\n\n{text}\n  \n").into_bytes(),
        text.replace("NO", "  no")
            .replace("F 1,2,3", "# a note\nf\t001 , 2,  3")
            .into_bytes(),
        text.chars().map(|latin1| latin1 as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let reading = read_bytes(&form, Rules::Play);
        assert!(
            reading.report.diagnostics().is_empty(),
            "{:#?}",
            reading.report
        );
        let level_map = reading.level.unwrap().map;
        assert_eq!(
            (&level_map.grid, &level_map.pictures),
            (&expected.grid, &expected.pictures)
        );
        assert_eq!(level_map.areas[0].floor, expected.areas[0].floor);
    }
}

#[test]
fn tolerated_mistakes_warn_in_play_and_fail_the_strict_rules() {
    for (from, to, finding) in [
        ("F ", "ZZ top\nF ", "unknown-key 5:1"),
        ("NO", "HP 100\nNO", "unknown-key 1:1"),
        ("NO", "W 1000\nNO", "unknown-key 1:1"),
        ("1,2,3", "1,2,3 // a/b", "extra-value 5:9"),
        ("F ", "NO x.xpm\nF ", "duplicate-key 5:1"),
        ("n.xpm", "n.xpm s.xpm", "extra-value 1:4"),
        ("F 1,2,3\n", "", "missing-key"),
        ("1,2,3", "1,,2 3,", "bad-colour 5:3"),
        ("1,2,3", "absent.xpm", "missing-texture 5:3"),
        ("1N01", "1N 1", "enclosed-space 8:3"),
        ("1N01", "1NA1", "unknown-char 8:3"),
        ("1N01", "\n1N01", "split-map 9:1"),
        ("1111\n1N01", "1111\t1\n1N01", "tab 7:5"),
        (
            "C 4,5,6\n1111\n1N01\n1111",
            "1111\n1N01\n1111\nC 4,5,6",
            "map-not-last 9:1",
        ),
    ] {
        let text = plain_with(from, to);
        assert_eq!(
            diagnostics_of(&text, Rules::Play),
            [format!("warning {finding}")]
        );
        assert_eq!(
            diagnostics_of(&text, Rules::Strict),
            [format!("error {finding}")]
        );
    }
}

#[test]
fn extensions_are_silent_in_play_and_fail_the_strict_rules() {
    for (from, to, finding) in [
        ("NO", "no", "bad-key 1:1"),
        ("NO", "# note\nNO", "comment 1:1"),
        ("NO", "R 640 480\nNO", "old-format 1:1"),
        ("NO", "fog none\nNO", "unknown-key 1:1"),
        ("n.xpm", ".\\n.xpm", "bad-path 1:4"),
        ("n.xpm", "@keep/wall", "missing-texture 1:4"),
        ("1,2,3", "x.xpm", "bad-colour 5:3"),
        ("1,2,3", "1,2,3 to 4,5,6", "bad-colour 5:3"),
        ("1N01", "1ND1", "unknown-char 8:3"),
        ("1N01\n1111", "1N11\n1110", "open-map 9:4"),
    ] {
        let text = plain_with(from, to);
        assert_eq!(diagnostics_of(&text, Rules::Play), [""; 0], "{to}");
        assert_eq!(
            diagnostics_of(&text, Rules::Strict),
            [format!("error {finding}")]
        );
    }
    let windows = format!("{HEADER}{ROOM}").replace('\n', "\r\n");
    assert_eq!(
        diagnostics_of(&windows, Rules::Strict),
        ["warning text-form"]
    );
}

#[test]
fn another_programs_line_under_one_of_our_keys_only_warns() {
    for line in [
        "FOG 1",
        "fog 1,2,3 0",
        "SKY 10,20,30",
        "theme palace",
        "format v2",
        "jamb on",
    ] {
        let found = diagnostics_of(&format!("{line}\n{HEADER}{ROOM}"), Rules::Play);
        assert!(
            found.len() == 1 && found[0].starts_with("warning"),
            "{line}: {found:?}"
        );
    }
    let level = play(&format!(
        "DOOR w.xpm\n{HEADER}1111\n1ND1\n1111\n1st level by me"
    ));
    assert_eq!(red_of(&level, level.map.doors[0].leaf), 3);
    assert_eq!(level.map.grid.size().y, 3);
}

#[test]
fn an_error_points_at_its_cause() {
    for (from, to, finding) in [
        ("NO n.xpm\n", "", "missing-key"),
        ("n.xpm", "", "missing-texture 1:1"),
        ("n.xpm", "absent.xpm", "missing-texture 1:4"),
        ("n.xpm", "maps", "missing-texture 1:4"),
        ("n.xpm", "scene.cub", "bad-texture 1:4"),
        ("F ", "S absent.xpm\nF ", "missing-texture 5:3"),
        ("F ", "sprite A size=9 x.xpm\nF ", "bad-value 5:15"),
        ("1,2,3", "300.5,0,0a", "bad-colour 5:3"),
        ("F ", "sprite A frames=2 x.xpm\nF ", "bad-texture 5:19"),
        ("F ", "format 3\nF ", "newer-format 5:1"),
        ("1,2,3", "1, 256,3", "bad-colour 5:6"),
        ("1,2,3", "1,2,99999999999999999999", "bad-colour 5:7"),
        ("1,2,3", "1,2", "bad-colour 5:3"),
        ("1N01", "1001", "no-player 7:1"),
        ("1N01", "1NS1", "many-players 8:3"),
        ("1N01", "1N0", "open-map 8:3"),
        ("1N01", "1N00", "open-map 8:4"),
        ("1111\n1N01", "11 1\n1N01", "open-map 8:3"),
        (ROOM, "", "no-map 6:1"),
        ("1N01", "1N\x001", "not-text"),
    ] {
        assert_eq!(
            diagnostics_of(&plain_with(from, to), Rules::Play),
            [format!("error {finding}")]
        );
    }
    assert_eq!(diagnostics_of(" \n\n", Rules::Play), ["error empty"]);
}

#[test]
fn independent_errors_are_reported_together_up_to_a_cap() {
    let text = plain_with("w.xpm", "absent")
        .replace("4,5,6", "4,5,-6")
        .replace("1N01", "0N00");
    let expected = [
        "missing-texture 3:4",
        "bad-colour 6:7",
        "open-map 8:1",
        "open-map 8:4",
    ];
    assert_eq!(
        diagnostics_of(&text, Rules::Play),
        expected.map(|finding| format!("error {finding}"))
    );

    let noisy = read_bytes(("ZZ top\n".repeat(100) + &text).as_bytes(), Rules::Play).report;
    let errors = noisy
        .diagnostics()
        .iter()
        .filter(|found| found.severity == Severity::Error);
    assert_eq!((errors.count(), noisy.omitted()), (4, 75));
}

#[test]
fn pictures_are_found_near_the_level_first_and_in_any_letter_case_last() {
    let north = |name| {
        let level = play(&plain_with("n.xpm", name));
        red_of(&level, level.map.walls[0][0])
    };
    assert_eq!(north("x.xpm"), 7);
    assert_eq!(north("../x.xpm"), 6);
    assert_eq!(north("maps\\é b.xpm  s.xpm"), 5);
    assert_eq!(north("MAPS/X.XPM"), 7);
}

#[test]
fn a_diagonal_gap_and_ragged_rows_are_closed() {
    assert_eq!(
        diagnostics_of(&format!("{HEADER} 1\n1N1\n 1\n"), Rules::Strict),
        [""; 0]
    );
}

#[test]
fn tabs_go_to_four_column_stops() {
    assert_eq!(level("\t111\n1\t1N1\n  \t111").start, IVec2::new(5, 1));
}

#[test]
fn the_r_line_takes_both_forms_and_is_clamped() {
    let size = |line| {
        level(&format!("{line}\n{ROOM}"))
            .window_size
            .map(|size| size.to_array())
    };
    assert_eq!(size("R 1280 720"), Some([1280, 720]));
    assert_eq!(size("r 1280x720"), Some([1280, 720]));
    assert_eq!(size("R 99999999999999999999 1"), Some([8192, 1]));
    assert_eq!(size("R 0 720"), None);
}

#[test]
fn the_meaning_of_character_2_depends_on_the_header_and_its_neighbours() {
    let scene = |line| play(&format!("{HEADER}{line}\n111111\n1N2001\n111021\n111111"));
    let (between_walls, in_a_corner) = (IVec2::new(2, 1), IVec2::new(4, 2));
    let bare = scene("");
    assert_eq!(bare.map.grid[between_walls], Cell::Door(0, Axis::Y));
    assert_eq!(
        bare.props.iter().map(|one| one.cell).collect::<Vec<_>>(),
        [in_a_corner]
    );
    for line in ["S w.xpm", "2 w.xpm"] {
        let named = scene(line);
        let reds = named
            .props
            .iter()
            .map(|one| red_of(&named, one.look.picture));
        assert_eq!(reds.collect::<Vec<_>>(), [3, 3]);
    }
    let keys = scene("L 1\nS w.xpm");
    assert_eq!(keys.map.picture(keys.props[0].look.picture).size().x, 32);
}

#[test]
fn header_lines_give_characters_walls_doors_and_sprites() {
    let lines = "wall B s.xpm\nD w.xpm\ndoor Q e.xpm\nx n.xpm\n\
        sprite y frames=4 fps=2 size=0.5 glow solid @ornaments/lamp";
    let level = play(&format!("{HEADER}{lines}\nBBBBB\nBNxyB\nBDBQB\nBBBBB"));
    let level_map = &level.map;
    assert_eq!(level_map.grid[IVec2::ZERO], Cell::Wall(1));
    assert_eq!(level_map.walls[1].map(|id| red_of(&level, id)), [2; 4]);
    let leaf = |x| match level_map.grid[IVec2::new(x, 2)] {
        Cell::Door(look, Axis::X) => red_of(&level, level_map.doors[usize::from(look)].leaf),
        other => panic!("{other:?}"),
    };
    assert_eq!([leaf(1), leaf(3)], [3, 4]);
    assert_eq!(red_of(&level, level.props[0].look.picture), 1);
    let lamp = level.props[1].look;
    assert_eq!(
        (lamp.frames, lamp.frames_per_second, lamp.size.y, lamp.glows),
        (4, 2.0, 0.5, true)
    );
    assert_eq!(
        [2, 3].map(|x| level_map.grid[IVec2::new(x, 1)]),
        [Cell::Floor, Cell::SolidProp]
    );
}

#[test]
fn a_levels_own_lines_win_over_its_theme() {
    let ceiling = |lines| play(&format!("theme keep\n{lines}\n{ROOM}")).map.areas[0].ceiling;
    assert!(matches!(ceiling(""), Ceiling::Sky(_)));
    assert_eq!(
        ceiling("C 1,1,1"),
        Ceiling::Roof(FloorMaterial::plain([1; 3]))
    );
    assert!(matches!(ceiling("C 1,1,1\nsky x.xpm"), Ceiling::Sky(_)));
}

#[test]
fn every_built_in_character_and_level_loads_with_no_diagnostic() {
    let mut readings = vec![level::read_cub(
        crate::files::builtin::map("courtyard.cub")
            .unwrap()
            .as_bytes(),
        &crate::files::Assets::stock(),
    )];
    for theme in crate::files::builtin::THEMES {
        let row = "1DGHIJflouhtkcwN23456789rgbs1";
        let text = format!("L 1\ntheme {theme}\n{0}\n{row}\n{0}", "1".repeat(row.len()));
        readings.push(level::read_cub(
            text.as_bytes(),
            &crate::files::Assets::stock(),
        ));
    }
    for ReadResult { report, .. } in readings {
        assert!(report.diagnostics().is_empty(), "{report:#?}");
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let crowd = format!("1{}1\n", "w".repeat(1000)).repeat(101);
    let border = "1".repeat(1002);
    for (map, limit) in [
        (format!("{ROOM}{}", "1".repeat(4097)), "4096x4096"),
        (format!("{ROOM}{}", "1\n".repeat(4094)), "4096x4096"),
        (format!("{ROOM}{}", "1\n".repeat(9000)), "4096 map rows"),
        (format!("{ROOM}{border}\n{crowd}{border}"), "100000 sprites"),
    ] {
        let report = level::read_cub(
            format!("theme keep\n{map}").as_bytes(),
            &crate::files::Assets::stock(),
        )
        .report;
        let finding = &report.diagnostics()[0].finding;
        assert!(
            finding.code == Code::TooLarge && finding.message.contains(limit),
            "{finding:?}"
        );
    }
}

fn assert_reads_soundly(bytes: &[u8]) {
    for rules in [Rules::Play, Rules::Strict] {
        let mut report = Report::new(rules);
        let level = read(bytes, None, &crate::files::Assets::stock(), &mut report);
        assert_eq!(level.is_some(), report.is_ok());
        for diagnostic in report.diagnostics() {
            let shown = anstream::adapter::strip_str(&diagnostic.render("a.cub")).to_string();
            assert!(
                !shown.contains(|c: char| c.is_control() && c != '\n'),
                "{shown:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_bytes_panic_the_reader(bytes in prop::collection::vec(1..=255u8, 0..200)) {
        assert_reads_soundly(&bytes);
    }

    #[test]
    fn no_jumble_of_the_formats_own_words_panics_the_reader(
        words in prop::collection::vec(prop::sample::select(&[
            "\n", "\n", "\n", "\n", " ", " ", " ", "\t", "\r", ",", "=", "#", "0", "1", "111", "2",
            "N", "D", "é", "界", "\u{301}", "\u{a0}", "\x1b", "\nNO ", "\nF ", "\nC ", "\nR ", "\nS ",
            "\nL ", "\nfog ", "\nwall ", "\ndoor ", "\nsprite ", "\nsky ", "\nformat ", "to", "-1",
            "1,2,3", "frames", "size", "nan", "@maze/map", "a.png", "\n1111\n1N21\n1111\n",
            "\nformat 2\n", "\nareas\n", "\narea ", "\ngrate ", "\npicture ", "\nsun ", "floor=", "\"",
            "light=", "wall_picture=", ".", "/",
        ][..]), 0..40),
    ) {
        assert_reads_soundly(words.concat().as_bytes());
    }
}
