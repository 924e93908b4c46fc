//! Tests of Wayout's `.cfg` and `.map` parsers.

use glam::IVec2;

use super::*;
use crate::files::Rules;
use crate::testing::write_all;

pub const CONFIG: &str =
    "tile_size_cm:200\nlast_level:1\nwall_char:#\nplayer_char:X\nexit_char:*\n";
const MAP: &str = "#####\n#X *#\n#####";

fn course_of(texts: [&str; 2]) -> Result<Course, String> {
    read_pair(texts, &Assets::stock()).map(|contents| contents.course)
}

pub fn read_files(files: &[(&str, &str)], rules: Rules) -> (Option<WayoutLevel>, Report) {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), files);
    let mut report = Report::new(rules);
    (
        read(
            &folder.path().join(files[0].0),
            &FolderIndex::default(),
            &Assets::stock(),
            &mut report,
        ),
        report,
    )
}

fn remarks(files: &[(&str, &str)], rules: Rules) -> Vec<String> {
    let (level, report) = read_files(files, rules);
    assert_eq!(level.is_some(), report.is_ok());
    crate::testing::diagnostic_summaries(&report)
}

#[test]
fn every_key_is_read_and_the_rest_have_their_defaults() {
    let plain = course_of([CONFIG, MAP]).unwrap();
    let measures = |view, sight_cm, tile_cm, seconds| Measures {
        view,
        sight_cm,
        tile_cm,
        seconds,
    };
    assert_eq!(plain.measures, measures([90, 90], 500, 200, 240));
    assert_eq!(
        (plain.start, plain.exit),
        (IVec2::new(1, 1), IVec2::new(3, 1))
    );
    let config = "camera_fov_horizontal:100\ncamera_fov_vertical:60\ncamera_max_view_distance:900
        tile_size_cm:300\ntime:7\nwall_char:█\nplayer_char::\nexit_char:é";
    let own = course_of([config, "█████\n█:#é█\n█████"]).unwrap();
    assert_eq!(
        (own.measures, own.walls),
        (measures([100, 60], 900, 300, 7), plain.walls)
    );
}

#[test]
fn comments_blanks_letter_case_and_either_file_all_give_the_same_level() {
    let config = "\u{feff}# Mine: level one\r\n\r\n TILE_size_cm : 200 ; two metres\r\nlast_level:1\r\n\
        wall_char: #\r\nplayer_char:X  \r\nexit_char:* // the way out";
    let map = "\r\n#####  \r\n#X *#\r\n#####\r\n\r\n";
    for files in [
        [("a.cfg", config), ("A.MAP", map)],
        [("a.map", map), ("a.Cfg", config)],
    ] {
        let (level, report) = read_files(&files, Rules::Play);
        assert!(report.diagnostics().is_empty(), "{report:#?}");
        assert_eq!(
            level.map(|level| level.contents.course),
            course_of([CONFIG, MAP]).ok()
        );
    }
}

#[test]
fn each_cfg_diagnostic_has_its_code_and_position() {
    for (old, new, wanted) in [
        ("last_level:1", ":1", "error no-key 2:1"),
        ("last_level:1", "time:", "error empty-value 2:1"),
        ("last_level:1", "time:soon", "error bad-value 2:6"),
        ("last_level:1", "time:99999999999", "error bad-value 2:6"),
        ("last_level:1", "time:1,500", "warning extra-value 2:6"),
        ("last_level:1", "tme:5", "warning unknown-key 2:1"),
        ("last_level:1", "time 5", "warning no-colon 2:1"),
        (
            "last_level:1",
            "tile_size_cm:300",
            "warning repeated-key 2:1",
        ),
        ("cm:200", "cm:0", "error bad-value 1:14"),
        ("cm:200", "cm:600", "warning short-sight 1:14"),
        ("tile_size_cm:200", "", "error missing-key"),
        ("wall_char:#", "", "error missing-character"),
        ("char:X", "char: ", "error missing-character 4:1"),
        ("char:*", "char:", "error missing-character 5:1"),
        ("char:*", "char:X", "error same-character 5:11"),
    ] {
        let files = [("a.cfg", &*CONFIG.replace(old, new)), ("a.map", MAP)];
        assert_eq!(remarks(&files, Rules::Play), [wanted], "{new}");
    }
    let files = [("a.cfg", &*format!("\n{CONFIG}")), ("a.map", MAP)];
    assert_eq!(remarks(&files, Rules::Strict), ["error empty-line 1:1"]);
}

#[test]
fn each_map_diagnostic_names_the_map_file() {
    for (map, wanted) in [
        ("###\n#*#\n###", "error no-player .map"),
        ("###\n#X#\n###", "error no-exit .map"),
        ("#####\n#XX*#\n#####", "warning repeated-mark .map 2:2"),
        ("#####\n#X#*#\n#####", "warning unreachable .map 2:4"),
        ("#####\n#X *#\n## ##", "warning open-map .map 3:3"),
        ("#\0", "error not-text .map"),
        (&"#".repeat(4097), "error too-large .map 1:1"),
    ] {
        assert_eq!(
            remarks(&[("a.cfg", CONFIG), ("a.map", map)], Rules::Play),
            [wanted]
        );
    }
    assert_eq!(
        remarks(&[("a.cfg", CONFIG)], Rules::Play),
        ["error unreadable .map"]
    );
    assert_eq!(
        remarks(&[("a.map", MAP)], Rules::Play),
        ["error unreadable .cfg"]
    );
}

#[test]
fn a_level_leads_to_the_next_number_unless_it_is_the_last() {
    let goes_on = CONFIG.replace("last_level:1", "");
    let next = |config: &str| {
        let files = [
            ("level_09.map", MAP),
            ("level_09.cfg", config),
            ("level_10.cfg", ""),
        ];
        let level = read_files(&files, Rules::Play).0.unwrap();
        (
            level.number,
            level.next.map(|next| next.ends_with("level_10.cfg")),
        )
    };
    assert_eq!(
        [next(&goes_on), next(CONFIG)],
        [(Some(9), Some(true)), (Some(9), None)]
    );
    let files = [("level_100.cfg", &*goes_on), ("level_100.map", MAP)];
    assert_eq!(
        remarks(&files, Rules::Play),
        ["warning no-next-level", "warning level-number"]
    );
}

#[test]
fn a_course_that_is_written_reads_back_the_same() {
    let open = course_of([CONFIG, "X\n\n  #  *\n."]).unwrap();
    assert_eq!(
        Course::of_rows(&open.rows('.'), open.measures, None),
        Ok(open)
    );
    let closed = course_of([CONFIG, MAP]).unwrap();
    assert_eq!(
        course_of(
            closed
                .texts(Decor::automatic("kiln"))
                .each_ref()
                .map(|it| &**it)
        )
        .ok(),
        Some(closed)
    );
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn no_text_makes_the_reader_panic(
        config in "((time|tile_size_cm|wall_char|)[: ][0-9é#.]{0,3}[\r\n]){0,3}",
        map in "[#X* \té\r\n]{0,24}",
    ) {
        if let Ok(course) = course_of([&format!("{CONFIG}{config}"), &map]) {
            assert!(!course.is_solid(course.start) && !course.is_solid(course.exit));
        }
    }
}
