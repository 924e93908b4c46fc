//! Hashes a Breaker set's bricks, capsules and rules, without their looks or titles. The hash names
//! the set's high-score table, so a feature adds to it only in a level that uses that feature.

use super::setup::Setup;
use crate::game::Digest;
use crate::level::brk::{Board, Boss, CapsuleKind, Effect, RuleSet};

pub fn add_set(digest: &mut Digest, setup: &Setup) {
    if setup.rules != RuleSet::Classic {
        add_named(digest, [("rules", setup.rules as i32)]);
    }
    for board in setup.boards.iter() {
        add_board(digest, board);
    }
}

fn add_board(digest: &mut Digest, board: &Board) {
    digest.add(board.bricks.size().to_array());
    digest.add([board.boss.is_some()]);
    for brick in board.bricks.cells() {
        digest.add([brick.is_some()]);
        if let Some((_, kind)) = brick {
            digest.add([kind.hits.into(), kind.points]);
            digest.add([kind.regrows, kind.is_unbreakable]);
            add_named(digest, kind.later_traits());
        }
    }
    for (kind, weight) in &board.capsules {
        digest.add([*weight]);
        add_capsule(digest, kind);
    }
    let flags = [
        ("wyrm", board.boss == Some(Boss::Wyrm)),
        ("dark", board.is_dark),
        ("no pests", !board.has_pests),
    ];
    let flags = flags.into_iter().filter(|&(_, is_set)| is_set);
    add_named(digest, flags.map(|(name, _)| (name, 1)));
    for slide in &board.slides {
        digest.add([*slide.rows.start(), *slide.rows.end(), slide.speed]);
    }
    for (_, exit) in board.portals() {
        digest.add(exit.to_array());
    }
    if let Some(bonuses) = &board.bonuses {
        for (_, kind) in bonuses.kinds.iter() {
            add_capsule(digest, kind);
        }
        digest.add((bonuses.cells.cells().iter()).map(|index| index.map_or(-1, i16::from)));
    }
}

fn add_capsule(digest: &mut Digest, kind: &CapsuleKind) {
    digest.add([kind.points, kind.copies.into(), kind.lives.into()]);
    digest.add([Effect::Sticky, Effect::Gun, Effect::Piercing].map(|effect| kind.has(effect)));
    digest.add([kind.opens]);
    digest.add([kind.ball, kind.bat, kind.speed]);
    add_named(digest, kind.later_traits());
}

fn add_named(digest: &mut Digest, values: impl IntoIterator<Item = (&'static str, i32)>) {
    for (name, value) in values {
        digest.add_rows(&[name.into()]);
        digest.add([value]);
    }
}
