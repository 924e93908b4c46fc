//! Tests of the Breaker's `.brk` parser and BMP sheet reader.

mod foreign;

use glam::IVec2;
use image::codecs::bmp::BmpEncoder;
use image::{ExtendedColorType, GrayImage, Luma};
use proptest::prelude::*;

use super::*;
use crate::testing::{diagnostic_summaries, seeded};

const SET: &str = "\
version: 1
# Both levels have these.
capsules: gun 2, wide
brick T: stone, hits 3, points 300

level: Été: one
about: Words.
r T

.X
LEVEL: Two
size: 20x9
Hall: Nest
boss: yes
brick r: blue, regrows
capsule giant: big, ball +3, bat -1
capsules: giant 5, life 0
r
";

const SET_2: &str = "\
version: 2
rules: lbreakout
author: Someone
capsule nova: blast, explodes, floors, seconds 3, serves 2
bonus N: nova

level: One
dark: yes
pests: no
slide 2-3: left 40
capsules: nova, energy 2, wide
O*!.........O
MHW@
bonuses:
.Nm
level: Two
boss: wyrm
bonus m: gun
capsules: gold
";

fn table(board: &Board) -> Vec<(&str, u16)> {
    board
        .capsules
        .iter()
        .map(|(kind, weight)| (&*kind.name, *weight))
        .collect()
}

fn rows(board: &Board) -> Vec<String> {
    let text = board.text();
    let rows = text.lines().filter(|line| !line.contains(':'));
    rows.map(|row| row.trim_end_matches('.').into())
        .take(2)
        .collect()
}

#[test]
fn keys_above_the_first_level_hold_for_all_and_a_levels_own_for_it_alone() {
    let [one, two] = &read_text(SET).unwrap().boards[..] else {
        panic!("not two levels");
    };
    assert_eq!(
        (&*one.title, &*one.about, one.backdrop, one.boss),
        ("Été: one", "Words.", 0, None)
    );
    assert_eq!(
        (rows(one), table(one)),
        (
            vec!["r.T".into(), ".X".into()],
            vec![("gun", 2), ("wide", 1)]
        )
    );
    assert_eq!(
        Vec::from_iter(
            one.kinds()
                .map(|kind| (kind.hits, kind.points, kind.regrows))
        ),
        [(1, 50, false), (3, 300, false), (1, 0, false)]
    );
    assert_eq!(
        (two.bricks.size(), two.backdrop, two.boss, table(two)),
        (IVec2::new(20, 9), 4, Some(Boss::Queen), vec![("giant", 5)])
    );
    assert!(
        two.kinds().all(|kind| kind.regrows)
            && (two.capsules[0].0.ball, two.capsules[0].0.bat) == (3, -1)
    );
}

#[test]
fn version_2_has_rules_authors_moving_parts_and_placed_bonuses() {
    let BoardSet { rules, boards } = read_text(SET_2).unwrap();
    let [one, two] = &boards[..] else {
        panic!("not two levels");
    };
    assert_eq!(
        (rules, one.bricks.size(), &*two.author),
        (RuleSet::Lbreakout, IVec2::new(14, 18), "Someone")
    );
    assert_eq!(
        (one.is_dark, one.has_pests, two.is_dark, two.boss),
        (true, false, false, Some(Boss::Wyrm))
    );
    assert_eq!(
        (&one.slides[..], one.portals().len()),
        (
            &[Slide {
                rows: 1..=2,
                speed: -40
            }][..],
            2
        )
    );
    assert_eq!(table(one), [("wide", 1), ("nova", 1), ("energy", 2)]);
    let bonuses = one.bonuses.as_ref().unwrap();
    let placed = bonuses
        .cells
        .cells()
        .iter()
        .flatten()
        .map(|&index| &bonuses.kinds[usize::from(index)].1);
    let effects = Vec::from_iter(placed.flat_map(CapsuleKind::effects));
    assert_eq!(
        effects,
        [
            (Effect::Explosive, Some(3)),
            (Effect::Floor, Some(3)),
            (Effect::Piercing, Some(5))
        ]
    );
    assert!(two.bonuses.is_some());
    assert_eq!(
        ["r", "version: 2\nr"].map(|text| read_text(text).unwrap().rules),
        [RuleSet::Classic, RuleSet::Tower]
    );
}

/// The order of a drop table decides which capsule a random number stands for.
#[test]
fn a_sets_own_capsule_keeps_its_place_though_a_bonus_has_its_name() {
    let text = "capsule mine: gun\ncapsule gold: life, points 9\ncapsules: gold, mine\nr";
    let board = &read_text(text).unwrap().boards[0];
    assert_eq!(
        (table(board), board.capsules[1].0.points),
        (vec![("mine", 1), ("gold", 1)], 9)
    );
}

#[test]
fn a_bare_grid_is_a_level_with_all_the_stock_capsules() {
    let boards = read_text("rrr").unwrap().boards;
    assert_eq!(
        (&*boards[0].title, boards[0].capsules.len()),
        ("Level 1", 11)
    );
}

#[test]
fn a_set_reads_the_same_however_it_was_saved() {
    let utf16 = SET.encode_utf16().flat_map(u16::to_be_bytes);
    let forms = [
        SET.replace('\n', "\r\n").into_bytes(),
        SET.replace('\n', "\r").into_bytes(),
        SET.replace('\n', " \t\n\n").into_bytes(),
        format!("\u{feff}{}", SET.trim_end()).into_bytes(),
        SET.chars().map(|one| one as u8).collect(),
        [0xfe, 0xff].into_iter().chain(utf16).collect(),
    ];
    for form in forms {
        assert_eq!(
            read(&form, &mut Report::new(Rules::Strict)),
            read_text(SET).ok()
        );
    }
}

#[test]
fn each_diagnostic_has_its_code_and_position() {
    for (text, wanted) in [
        ("# nothing\nsize: 9x9", "error empty"),
        ("r\0", "error not-text"),
        ("version: 3\nwhat: ever", "error newer-format 1:10"),
        ("r\nrq", "error unknown-char 2:2"),
        ("rrrrrrrrrrrrrrrr", "error outside-field 1:16"),
        ("size: 5x5\nr\nr\nr\nr\nr\nr\nr", "error outside-field 7:1"),
        ("size: 5x99\nr", "error bad-value 1:9"),
        ("size: 9\nr", "error bad-value 1:8"),
        ("r\ncapsules: gun, lasso 2", "error bad-value 2:16"),
        ("r\ncapsules: gun 65535, gun", "error bad-value 2:25"),
        ("r\nbrick qq: red", "error bad-value 2:7"),
        ("r\nbrick q: red, hits 0", "error bad-value 2:20"),
        ("r\nbrick q: mauve", "error bad-value 2:10"),
        ("r\ncapsule a b: gun", "error bad-value 2:9"),
        ("r\ncolour: red", "warning unknown-key 2:1"),
        ("rules: none but mine\nr", "warning unknown-key 1:1"),
        ("version: 2\nr\nrules: tower", "error bad-value 3:1"),
        ("version: 2\nr\nbonuses: m", "error bad-value 3:10"),
        ("version: 2\nr\nbonuses:\n.q", "error unknown-char 4:2"),
        ("version: 2\nr\nbonus q: lasso", "error bad-value 3:10"),
        ("version: 2\nr\nslide 3-2: left 9", "error bad-value 3:9"),
        ("version: 2\nr\nslide 3: up 9", "error bad-value 3:10"),
        ("version: 2\nr\nslide 3: left", "error bad-value 3:14"),
        (
            "version: 2\nr\nslide 1-3: left 9\nslide 3: left 9",
            "error bad-value 4:7",
        ),
        ("version: 2\nr\nslide 18: left 9", "error outside-field 2:1"),
        ("version: 2\nrO\nO\nslide 1: left 9", "error bad-value 2:2"),
        ("rO", "error bad-value 1:2"),
        (
            &String::from_iter(
                ('ぁ'..)
                    .take(178)
                    .map(|mark| format!("brick {mark}: red\n"))
                    .chain(["r".into()]),
            ),
            "error bad-value 178:7",
        ),
        ("level: A\nX", "warning no-bricks 1:1"),
        (
            "level:\nboss: yes\nsize: 5x5\n.\n.\nXXXXX",
            "warning unreachable 1:1",
        ),
        ("rXr\nX", "warning unreachable 1:1"),
        (&"\n".repeat(300_001), "error too-large 300001:1"),
        (&"level:\nr\n".repeat(1001), "error too-large 2001:1"),
    ] {
        let mut report = Report::new(Rules::Play);
        assert_eq!(read(text.as_bytes(), &mut report).is_some(), report.is_ok());
        assert_eq!(diagnostic_summaries(&report), [wanted]);
    }
}

/// Encodes a sheet of 3x2 blocks with the given `(x, y, palette index)` pixels.
fn sheet_of(pixels: &[(u32, u32, u8)]) -> Vec<u8> {
    let (mut picture, mut bytes) = (GrayImage::new(50, 41), Vec::new());
    for &(x, y, index) in pixels {
        picture[(x, y)] = Luma([index]);
    }
    let mut encoder = BmpEncoder::new(&mut bytes);
    encoder
        .encode_with_palette(
            &picture,
            50,
            41,
            ExtendedColorType::L8,
            Some(&[[9; 3]; 256]),
        )
        .unwrap();
    bytes
}

#[test]
fn a_sheet_is_read_by_its_indices_block_by_block_and_ends_with_the_boss() {
    let first = [
        (0, 0, 1),
        (1, 0, 10),
        (2, 0, 11),
        (3, 0, 17),
        (4, 0, 14),
        (0, 1, 18),
        (1, 1, 32),
        (15, 0, 1),
        (0, 17, 1),
    ];
    let slots = [(0, 18, 129), (15, 19, 138), (1, 18, 139)];
    let others = [(17, 1, 1), (32, 0, 255), (33, 0, 16), (16, 20, 254)];
    let mut report = Report::new(Rules::Play);
    let boards = sheet::read(
        &sheet_of(&[&first[..], &slots, &others].concat()),
        &mut report,
    )
    .unwrap()
    .boards;
    assert_eq!(
        Vec::from_iter(
            boards
                .iter()
                .map(|board| (board.kinds().count(), board.boss.is_some()))
        ),
        [(5, false), (1, false), (0, true)]
    );
    assert_eq!(rows(&boards[0]), ["rwSV", "X"]);
    assert_eq!(table(&boards[0]), [("magnet", 30), ("gun", 1), ("slow", 1)]);
    assert_eq!(diagnostic_summaries(&report), ["warning unknown-index"]);
}

#[test]
fn a_sheet_that_cannot_be_read_says_why() {
    let (sound, mut coloured) = (sheet_of(&[(0, 0, 1)]), Vec::new());
    BmpEncoder::new(&mut coloured)
        .encode(&[1; 48], 4, 4, ExtendedColorType::Rgb8)
        .unwrap();
    let with = |at: usize, byte| {
        let mut bytes = sound.clone();
        bytes[at] = byte;
        bytes
    };
    for (bytes, cause) in [
        (coloured, "saved as true colour"),
        (sheet_of(&[]), "holds no level"),
        (sound[..2000].into(), "cannot be read as a BMP"),
        (b"GIF89a".into(), "cannot be read as a BMP"),
        (with(30, 1), "compressed"),
        (with(19, 99), "4096 pixels"),
    ] {
        let mut report = Report::new(Rules::Play);
        assert!(sheet::read(&bytes, &mut report).is_none());
        assert!(
            report.first_error().contains(cause),
            "{}",
            report.first_error()
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_set_is_an_error_or_one_that_reads_back_the_same(set in prop_oneof![Just(SET), Just(SET_2)], edits in prop::collection::vec((0..SET_2.len(), "[ -~é\n]{0,2}"), 1..4)) {
        let mut text = set.to_owned();
        edits.iter().for_each(|(at, new)| text.insert_str(text.floor_char_boundary(*at), new));
        if let Ok(BoardSet { boards, .. }) = read_text(&text) {
            prop_assert_eq!(read_text(&String::from_iter(boards.iter().map(Board::text))).map(|set| set.boards), Ok(boards));
        }
    }

    #[test]
    fn a_damaged_sheet_is_an_error_or_has_levels(edits in prop::collection::vec((0..60usize, any::<u8>()), 1..4)) {
        let (mut bytes, mut report) = (sheet_of(&[(0, 0, 1)]), Report::new(Rules::Play));
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        prop_assert_eq!(sheet::read(&bytes, &mut report).is_some_and(|set| !set.boards.is_empty()), report.is_ok());
    }
}
