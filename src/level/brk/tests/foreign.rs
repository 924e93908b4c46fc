//! Tests of the reader of LBreakout's level sets.

use super::*;
use crate::testing::lbreakout_level;

fn read_set(bytes: impl AsRef<[u8]>, rules: Rules) -> (Option<Vec<Board>>, Vec<String>) {
    let mut report = Report::new(rules);
    let set = lbreakout::read(bytes.as_ref(), &mut report);
    (set.map(|set| set.boards), diagnostic_summaries(&report))
}

fn two_levels() -> String {
    let first = lbreakout_level(
        "Zoë: the #1",
        "#Été",
        &["#@Eabcvxyz*!", "defghijkFK"],
        &["m", "", "5"],
    );
    format!(
        "Version: 1.00\n{first}{}",
        lbreakout_level("", "", &[], &[])
    )
}

#[test]
fn a_level_has_its_author_title_bricks_and_bonuses_and_may_have_none_of_them() {
    let (Some(boards), diagnostics) = read_set(two_levels(), Rules::Strict) else {
        panic!("not read");
    };
    let names = boards.iter().map(|board| (&*board.author, &*board.title));
    assert_eq!(
        Vec::from_iter(names),
        [("Zoë: the #1", "#Été"), ("", "Level 2")]
    );
    assert!(diagnostics.is_empty() && !boards[1].has_goal());
    let kinds = boards[0]
        .kinds()
        .map(|kind| (kind.is_breakable().then_some(kind.hits), kind.points));
    let (hits, points): (Vec<_>, Vec<_>) = kinds.take(13).unzip();
    assert_eq!(
        Vec::from_iter(hits.iter().map(|hits| hits.unwrap_or(0))),
        [0, 0, 0, 1, 2, 3, 4, 1, 2, 3, 1, 1, 1]
    );
    assert_eq!(
        points,
        [
            1000, 1000, 0, 100, 200, 300, 400, 200, 400, 600, 200, 200, 100
        ]
    );
    let bonuses = boards[0].bonuses.as_ref().unwrap();
    let name =
        |y| bonuses.cells[IVec2::new(0, y)].map(|index| &*bonuses.kinds[usize::from(index)].1.name);
    assert_eq!(
        ([0, 1, 2].map(name), bonuses.kinds.len()),
        ([Some("energy"), None, Some("10000")], 29)
    );
}

#[test]
fn a_set_reads_the_same_with_each_oddity_of_the_published_ones() {
    let clean = two_levels();
    let with_long_rows = clean.lines().map(|line| match line.chars().count() {
        14 => format!("{line}d\n"),
        _ => format!("{line}\n"),
    });
    let forms = [
        clean.replace("Version: 1.00\n", "").into_bytes(),
        clean.replace("1.00", "2.0").into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        String::from_iter(with_long_rows).into_bytes(),
        format!("{clean}\n\n").into_bytes(),
        format!("\u{feff}{}", clean.trim_end()).into_bytes(),
        clean
            .replace("Bricks:", "Bricks: 14x18")
            .replace("..", " .")
            .into_bytes(),
        clean.chars().map(|one| one as u8).collect(),
    ];
    for form in forms {
        assert!(lbreakout::is_set(&text::decode(&form)));
        assert_eq!(
            read_set(form, Rules::Strict),
            read_set(&clean, Rules::Strict)
        );
    }
}

#[test]
fn a_fault_is_named_by_its_line_and_the_levels_before_it_are_kept() {
    let level = lbreakout_level("A", "T", &["d"], &[]);
    let cut = |lines| String::from_iter(level.split_inclusive('\n').take(lines));
    for (rest, place) in [
        (format!("\n{level}"), "42:1"),
        (level.replace("Level:", "level:"), "42:1"),
        (level.replace("T\n", ""), "45:1"),
        (level.replace("d.", "d"), "46:14"),
        (level.replace("Bonus:", "..............\nBonus:"), "64:1"),
        (cut(30), "71:1"),
        (cut(1), "42:1"),
    ] {
        let text = format!("{level}{rest}");
        let (boards, diagnostics) = read_set(&text, Rules::Play);
        assert_eq!(
            (boards.unwrap().len(), diagnostics),
            (1, vec![format!("warning broken-level {place}")])
        );
        assert!(read_set(&text, Rules::Strict).0.is_none());
    }
    assert_eq!(
        read_set(cut(9), Rules::Play),
        (None, vec!["error broken-level 9:1".into()])
    );
    assert_eq!(
        read_set("Version: 1.00\n", Rules::Play),
        (None, vec!["error broken-level 1:1".into()])
    );
    assert_eq!(
        read_set(level.repeat(1001), Rules::Play),
        (None, vec!["error too-large 41001:1".into()])
    );
}

#[test]
fn an_unknown_character_is_an_empty_cell_with_a_warning() {
    let (boards, diagnostics) = read_set(lbreakout_level("", "", &["dW"], &["..q"]), Rules::Play);
    assert_eq!(boards.unwrap()[0].kinds().count(), 1);
    assert_eq!(
        diagnostics,
        ["warning unknown-char 5:2", "warning unknown-char 24:3"]
    );
}

#[test]
fn a_set_reads_back_the_same_from_the_text_that_a_replay_stores() {
    let boards = read_set(two_levels(), Rules::Play).0.unwrap();
    assert_eq!(
        read_text(&String::from_iter(boards.iter().map(Board::text)))
            .unwrap()
            .boards,
        boards
    );
}
