//! Tests of the keys that `format:2` adds to a Wayout level.

use glam::IVec2;

use super::tests::{CONFIG, read_files};
use super::*;
use crate::files::Rules;
use crate::level::Cell;

const MAP: &str = "#######\n#X + *#\n#######";

fn level(lines: &str, map: &str) -> Contents {
    let config = format!("{CONFIG}{lines}");
    let (level, report) = read_files(&[("a.cfg", &config), ("a.map", map)], Rules::Play);
    assert!(report.diagnostics().is_empty(), "{report:#?}");
    level.unwrap().contents
}

/// Each diagnostic as its code, file, line and column. The first of `lines` is line 8.
fn diagnostics(lines: &str, map: &str) -> Vec<String> {
    let config = format!("{CONFIG}format:2\nbonus_char:+\n{lines}");
    let (_, report) = read_files(&[("a.cfg", &config), ("a.map", map)], Rules::Play);
    let summary = |one: &crate::files::diagnostic::Diagnostic| {
        let (span, file) = (
            one.finding.span.unwrap(),
            if one.file.is_some() { "map" } else { "cfg" },
        );
        format!("{} {file}:{}:{}", one.finding.code, span.line, span.column)
    };
    report.diagnostics().iter().map(summary).collect()
}

#[test]
fn every_key_is_read_in_any_letter_case_and_with_comments() {
    let lines = "HAZARD: Fire, dark ; both\nsprint_time:4\nbonus_char:+\nbonus_time:7\nminimap:seen\n\
        heading:90\nTheme:kiln # red\nlamp_spacing:5\ntitle:Mine\nArea:a floor=0.25 // a step\n\
        areas:\n#######\n#..aaa#\n#######\nFormat: 2 ; last\ntime:9";
    let Contents { course, scene } = level(lines, MAP);
    let rules = CourseRules {
        hazards: Hazards::named(|name| name != "flood"),
        sprint_seconds: 4,
        bonus_seconds: 7,
        hides_map: true,
        heading: 90,
    };
    assert_eq!(
        (course.rules, &course.bonuses[..]),
        (rules, &[IVec2::new(3, 1)][..])
    );
    let heights = [2, 3].map(|x| course.floor_height(IVec2::new(x, 1)));
    assert_eq!((heights, course.measures.seconds), ([0.0, 0.25], 9));
    let (scene, decor) = scene.unwrap();
    assert_eq!(
        (scene.title.as_deref(), decor.theme, decor.lamp_spacing),
        (Some("Mine"), "kiln", 5)
    );
}

#[test]
fn without_the_format_line_the_keys_are_ignored_and_every_other_character_is_floor() {
    let config = format!("{CONFIG}hazard:fire\nsprint_time:3\nbonus_char:+\ntheme:kiln");
    let (level, report) = read_files(
        &[("a.cfg", &config), ("a.map", "######\n#XG+*#\n######")],
        Rules::Play,
    );
    let Contents { course, scene } = level.unwrap().contents;
    assert!(scene.is_none() && course.rules == CourseRules::PLAIN && course.bonuses.is_empty());
    assert!(!course.is_solid(IVec2::new(2, 1)));
    let helps = report.diagnostics().iter().map(|one| &one.finding.help);
    assert_eq!(helps.filter(|help| help.contains("`format:2`")).count(), 4);
}

#[test]
fn the_themes_and_the_levels_own_characters_are_walls_props_and_grates() {
    let lines = "format:2\nwall:é @keep/ceiling";
    let course = level(lines, "##G#é###\n#X*lo| #\n########").course;
    let cells = &course.terrain.as_ref().unwrap().map.grid;
    assert!([2, 4].iter().all(|&x| cells[IVec2::new(x, 0)].is_wall()));
    let row = [3, 4, 5].map(|x| cells[IVec2::new(x, 1)]);
    assert!(matches!(
        row,
        [Cell::Floor, Cell::SolidProp, Cell::Grate(..)]
    ));
}

#[test]
fn each_fault_is_reported_at_its_own_place_in_its_own_file() {
    let steps = "area:a floor=1 ceiling=2\narea:. ceiling=2\nareas:\n.\n";
    for (lines, map, expected) in [
        ("hazard:lava", MAP, &["bad-value cfg:8:8"][..]),
        ("hazard:", MAP, &["empty-value cfg:8:1"]),
        ("minimap:some", MAP, &["bad-value cfg:8:9"]),
        ("theme:moon", MAP, &["bad-value cfg:8:7"]),
        ("sprint_time:601", MAP, &["bad-value cfg:8:13"]),
        (
            "exit_char:+",
            MAP,
            &["same-character cfg:7:12", "repeated-key cfg:8:1"],
        ),
        ("\n\nambient:1,2", MAP, &["bad-colour cfg:10:9"]),
        ("areas:\n.\n..q", MAP, &["unknown-char cfg:10:3"]),
        ("", "\n#####\n#XD*#\n#####", &["unknown-char map:3:3"]),
        ("", "######\n#X*#+#\n######", &["unreachable map:2:5"]),
        (&format!("{steps}.....a"), MAP, &["unreachable map:2:6"]),
        (
            &format!("{steps}..aaa"),
            "######\n# X *#\n######",
            &["trap map:2:2"],
        ),
    ] {
        assert_eq!(diagnostics(lines, map), expected, "{lines}");
    }
    assert!(diagnostics("", "#####\n#X * \n#####")[0].starts_with("open-map map:2:"));
    assert!(diagnostics("format:3", MAP).contains(&"newer-format cfg:8:1".into()));
}

#[test]
fn a_map_may_have_a_thousand_hourglasses() {
    let map = |count| {
        format!(
            "{0}\n#X{1}*#\n{0}",
            "#".repeat(count + 4),
            "+".repeat(count)
        )
    };
    assert!(diagnostics("", &map(MAX_BONUSES)).is_empty());
    assert_eq!(
        diagnostics("", &map(MAX_BONUSES + 1)),
        ["too-large map:2:1003"]
    );
}
