use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const MAP: &str = "111111\n1P0CE1\n111111\n";

fn remarks(text: &str, rules: Rules) -> Vec<String> {
    let mut report = Report::new(rules);
    assert_eq!(read(text.as_bytes(), &mut report).is_some(), report.is_ok());
    crate::testing::remarks(&report)
}

#[test]
fn each_fault_has_its_place_and_its_weight_in_play_and_under_the_strict_rules() {
    for (text, fault, in_play) in [
        ("\n \n", "empty", Some("error")),
        ("1\0", "not-text", Some("error")),
        ("11111\n10CE1\n11111", "no-player", Some("error")),
        ("11111\n1PC01\n11111", "no-exit", Some("error")),
        (
            "111111\n1PE1C1\n111111",
            "unreachable-coin 2:5",
            Some("error"),
        ),
        (
            "111111\n1PC1E1\n111111",
            "unreachable-exit 2:5",
            Some("error"),
        ),
        (
            "11111\n1PC11\n111E1\n11111",
            "unreachable-exit 3:4",
            Some("error"),
        ),
        ("11111\n1P0E1\n11111", "no-coin", Some("warning")),
        (
            "111111\n1PPCE1\n111111",
            "many-players 2:3",
            Some("warning"),
        ),
        ("11111\n1PCE1\n111", "not-rectangular 3:4", Some("warning")),
        ("11011\n1PCE1\n11111", "open-map 1:3", Some("warning")),
        (" 1111\n1PCE1\n11111", "unknown-char 1:1", Some("warning")),
        (
            "111111\n1POCE1\n111111",
            "unknown-char 2:3",
            Some("warning"),
        ),
        ("1111111\n1PCE1E1\n1111111", "many-exits 2:6", None),
        ("1111111\n1PeeCE1\n1111111", "unknown-char 2:3", None),
        ("\n11111\n1PCE1\n11111", "blank-space 1:1", None),
        ("11111\n1PCE1 \n11111", "blank-space 2:6", None),
    ] {
        assert_eq!(remarks(text, Rules::Strict), [format!("error {fault}")]);
        let in_play = Vec::from_iter(in_play.map(|mark| format!("{mark} {fault}")));
        assert_eq!(remarks(text, Rules::Play), in_play);
    }
    assert!(remarks(MAP, Rules::Strict).is_empty());
}

#[test]
fn an_exit_blocks_no_way_and_a_walled_off_goal_is_left_to_the_search() {
    assert!(remarks("11111\n1PEC1\n11111", Rules::Strict).is_empty());
    assert!(remarks("111111\n1PE1C1\n111111", Rules::Solve).is_empty());
}

#[test]
fn the_first_player_counts_other_letters_are_walkers_and_the_outside_is_wall() {
    let cave = read_text("\n\n0PéP\nC~\n1 E0x").unwrap();
    assert_eq!(cave.rows(), ["0PW01", "C~111", "11E0W"]);
    assert_eq!((cave.start, cave.spot(cave.start).line), (IVec2::X, 3));
    assert!(cave.is_wall(IVec2::NEG_X) && cave.enemies.len() == 3);
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let utf16 = MAP.encode_utf16().flat_map(u16::to_le_bytes);
    let forms = [
        MAP.replace('\n', "\r\n").into_bytes(),
        MAP.replace('\n', "\r").into_bytes(),
        MAP.replace('\n', " \t\n").into_bytes(),
        format!("\u{feff}\n{MAP}\n\n").into_bytes(),
        MAP.trim_end().into(),
        [0xff, 0xfe].into_iter().chain(utf16).collect(),
    ];
    for form in forms {
        let mut report = Report::new(Rules::Play);
        assert_eq!(
            read(&form, &mut report).unwrap().rows(),
            Vec::from_iter(MAP.lines())
        );
        assert!(report.diagnostics().is_empty());
    }
}

#[test]
fn each_limit_is_named() {
    let block = |row: &str, width, height| (row.repeat(width) + "\n").repeat(height);
    for (text, cause) in [
        (block("0", 4097, 1), "4096 cells a side"),
        (block("0", 1, 4097), "4096 cells a side"),
        (block("0", 1025, 1024), "1048576 in all"),
        (block("C", 1000, 101) + "PE", "100000 coins"),
        (block("x", 1000, 101) + "PE", "100000 enemies"),
    ] {
        assert!(read_text(&text).unwrap_err().contains(cause), "{cause}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_an_error_or_a_cave_that_reads_back_the_same(text in "[01CEPx~é \t\r\n]{0,40}") {
        if let Ok(cave) = read_text(&text) {
            prop_assert_eq!(read_text(&cave.rows().join("\n")).unwrap().tiles, cave.tiles);
        }
    }
}
