//! Tests of the platformer's `.ber` parser.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const MAP: &str = "111111\n1P0CE1\n111111\n";

fn remarks(text: &str, rules: Rules) -> Vec<String> {
    let mut report = Report::new(rules);
    assert_eq!(read(text.as_bytes(), &mut report).is_some(), report.is_ok());
    crate::testing::diagnostic_summaries(&report)
}

#[test]
fn each_diagnostic_has_its_position_and_severity_in_play_and_under_the_strict_rules() {
    for (text, finding, in_play) in [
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
        assert_eq!(remarks(text, Rules::Strict), [format!("error {finding}")]);
        let in_play = Vec::from_iter(in_play.map(|mark| format!("{mark} {finding}")));
        assert_eq!(remarks(text, Rules::Play), in_play);
    }
    assert!(remarks(MAP, Rules::Strict).is_empty());
}

#[test]
fn an_exit_blocks_no_way_and_a_walled_off_goal_is_left_to_the_solver() {
    assert!(remarks("11111\n1PEC1\n11111", Rules::Strict).is_empty());
    assert!(remarks("111111\n1PE1C1\n111111", Rules::Solve).is_empty());
}

#[test]
fn the_first_player_counts_other_letters_are_walkers_and_the_outside_is_wall() {
    let cave = read_text("\n\n0PéP\nC~\n1 E0x").unwrap();
    assert_eq!(cave.rows(), ["0PW01", "C~111", "11E0W"]);
    assert_eq!((cave.start, cave.span(cave.start).line), (IVec2::X, 3));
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

fn play(text: &str) -> Cave {
    read(text.as_bytes(), &mut Report::new(Rules::Play)).expect(text)
}

#[test]
fn a_line_above_a_row_of_wall_is_the_title() {
    for (line, title) in [
        ("1.Cave\n", "1.Cave"),
        ("  The Pit, by Eve \n\n", "The Pit, by Eve"),
        ("02\n", "02"),
    ] {
        let text = format!("{line}{MAP}");
        let cave = play(&text);
        assert_eq!(cave.header.title.as_deref(), Some(title));
        assert_eq!(cave.rows(), Vec::from_iter(MAP.lines()));
        assert_eq!(cave.span(cave.start).line, 2 + line.lines().count());
        let column = 1 + line.len() - line.trim_start().len();
        assert_eq!(
            remarks(&text, Rules::Play),
            [format!("warning title-line 1:{column}")]
        );
        assert!(
            remarks(&text, Rules::Strict)
                .iter()
                .all(|one| one.starts_with("error"))
        );
    }
}

#[test]
fn an_open_first_row_is_not_a_title() {
    for text in ["0PWCE0\n111111", "110111\n111111\n1P0CE1\n111111"] {
        let cave = play(text);
        assert_eq!(cave.rows(), Vec::from_iter(text.lines()));
        assert_eq!(cave.header.title, None);
    }
}

#[test]
fn a_border_of_hashes_with_no_1_is_wall_and_its_blanks_are_air() {
    let text = "#####\n#P C###\n##  E #\n ######";
    let expected = ["1111111", "1P0C111", "1100E01", "1111111"];
    assert_eq!(play(text).rows(), expected);
    assert_eq!(play(&format!("Level 1\n{text}")).rows(), expected);
    let plain = "#####\n#PCE#\n#####";
    assert_eq!(remarks(plain, Rules::Play), ["warning hash-walls 1:1"]);
    assert!(remarks(plain, Rules::Strict).contains(&"error open-map 1:1".into()));
    assert_eq!(play("#####\n#PCE#\n##1##").rows()[0], "WWWWW");
}

#[test]
fn each_crab_that_is_not_a_letter_warns_once() {
    let text = "11111111111\n1P^^=H~2CE1\n11111111111";
    let expected = ["2:3", "2:5", "2:8"].map(|span| format!("warning unknown-char {span}"));
    assert_eq!(remarks(text, Rules::Play), expected);
    assert_eq!(play(text).rows()[1], "1PWWWW~WCE1");
}

#[test]
fn the_rows_that_a_replay_holds_are_read_without_guessing() {
    let rows = ["1WWWWW", "111111", "1P0CE1", "111111"];
    assert!(play(&rows.join("\n")).header.title.is_some());
    assert_eq!(read_text(&rows.join("\n")).unwrap().rows(), rows);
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

const HEADER: &str =
    "title: Wet: a cave\ntheme: abyss\ndark: 70\ntile r: raft, left 2, up 3\ntile w: water\n";
const PIECES: &str = "11111\n1PrE1\n1wC01\n11111";

#[test]
fn a_header_declares_the_title_the_looks_and_the_letters() {
    let cave = play(&format!("{HEADER}{PIECES}"));
    let header = &cave.header;
    assert_eq!(header.title.as_deref(), Some("Wet: a cave"));
    assert_eq!((cave.theme(), header.darkness), (Theme::Abyss, 70));
    let raft = Tile::Raft {
        travel: [-2, -3],
        seconds: 3,
    };
    assert_eq!(cave.tiles[IVec2::new(2, 1)], raft);
    let flooded = [1, 2, 3].map(|x| cave.is_flooded(IVec2::new(x, 2)));
    assert_eq!(flooded, [true, true, false]);
    assert_eq!(cave.span(cave.start).line, 7);
}

#[test]
fn a_header_as_people_type_it_gives_the_same_map() {
    let clean = play(&format!("{HEADER}{PIECES}")).rows();
    let typed =
        "\n# Mine\r\n  TILE q : Raft,LEFT 2 , up 3,\r\n\r\nDark: 70 %\r\ntile #:water\r\n\r\n";
    let commented = format!("{HEADER}\n#the map: below\n\n{PIECES}");
    for text in [
        typed.to_owned() + &PIECES.replace('r', "q").replace('w', "#"),
        commented,
    ] {
        assert_eq!(remarks(&text, Rules::Play), [""; 0]);
        assert_eq!(play(&text).rows(), clean);
    }
}

#[test]
fn a_header_without_pieces_leaves_a_map_plain() {
    let hashes = "title: A\n######\n#P CE#\n######";
    for text in [
        &format!("title: A\ntile x: spring\n{MAP}"),
        hashes,
        &format!("Level 1: A\n{MAP}"),
    ] {
        let cave = play(text);
        assert!(cave.pieces.is_none() && cave.header.title.is_some());
        assert_eq!(cave.rows(), play(MAP).rows());
    }
}

#[test]
fn each_fault_of_a_header_has_its_position() {
    for (line, finding) in [
        ("tile x: sprung", "error bad-value 1:9"),
        ("tile x: raft right 3", "error bad-value 1:14"),
        ("tile x: raft, right 61", "error bad-value 1:21"),
        ("tile x: raft, up 1, down 1", "error bad-value 1:15"),
        ("tile x: spring, up 3", "error bad-value 1:17"),
        ("tile xy: spring", "error bad-value 1:6"),
        ("tile x: gem\ntile x: lamp", "error bad-value 2:6"),
        ("gravity: moon", "error bad-value 1:10"),
        ("theme: moon\ntile x: air", "warning bad-value 1:8"),
        ("titel: A\ntile x: air", "warning unknown-key 1:1"),
        ("tile y: air", "warning unknown-char 3:3"),
        ("tile x: gate, group 2", "warning unreachable 3:3"),
        ("tile x: angler", "error bad-value 3:3"),
        ("tile x: gem\ntile 0: gem", "error too-large 4:6"),
    ] {
        let text = format!("{line}\n1111111\n1PxCE01\n1111111");
        assert_eq!(remarks(&text, Rules::Play), [finding], "{line}");
    }
    assert_eq!(
        remarks(&format!("title: A\n{MAP}"), Rules::Strict),
        ["error unknown-key 1:1"]
    );
}

#[test]
fn every_kind_of_tile_reads_back_from_its_definition() {
    let clam = "clam, left 1, late 1";
    for text in [
        "crumble",
        "raft, right 60, up 1, seconds 30",
        "switch, group 3, seconds 9",
        clam,
    ] {
        assert_eq!(Tile::parse(text).unwrap().definition(), text);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_an_error_or_a_cave_that_reads_back_the_same(text in "[01CEPx#~é \t\r\n]{0,40}") {
        if let Some(cave) = read(text.as_bytes(), &mut Report::new(Rules::Solve)) {
            prop_assert_eq!(read_text(&cave.rows().join("\n")).unwrap().tiles, cave.tiles);
        }
    }
}
