//! Names and descriptions of the Breaker's capsules (power-ups), for the HUD and the pause menu.

use crate::game::LegendRow;
use crate::level::brk::{self, Board, CapsuleKind};
use crate::scene::colour;

/// Returns the pause menu's legend: the capsules that `board` defines for itself, then the stock
/// ones.
pub fn rows(board: &Board) -> Vec<LegendRow> {
    let stock = brk::stock_capsules();
    let in_table = board.capsules.iter().map(|(kind, _)| kind);
    let own: Vec<_> = in_table.filter(|kind| !stock.contains(kind)).collect();
    let is_not_redefined = |kind: &&CapsuleKind| own.iter().all(|own| own.name != kind.name);
    let kinds = own
        .iter()
        .copied()
        .chain(stock.iter().filter(is_not_redefined));
    let row = |kind: &CapsuleKind| LegendRow {
        icon: ("capsule", kind.look_name()),
        label: label(kind),
        colour: if kind.is_harmful() {
            colour::CORAL
        } else {
            colour::WHITE
        },
        meaning: description(kind),
    };
    kinds.map(row).collect()
}

/// Returns the capsule's name with a capital first letter.
pub fn label(kind: &CapsuleKind) -> String {
    let mut letters = kind.name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// Returns the capsule's effects as a list in words, or its points if it has no effect.
pub fn description(kind: &CapsuleKind) -> String {
    let parts = [
        (kind.sticks, "balls stick to the bat"),
        (kind.shoots, "the bat can shoot"),
        (kind.pierces, "balls go through bricks"),
        (kind.ball > 0, "bigger balls"),
        (kind.ball < 0, "smaller balls"),
        (kind.copies > 0, "each ball splits"),
        (kind.bat > 0, "a wider bat"),
        (kind.bat < 0, "a narrower bat"),
        (kind.lives > 0, "an extra life"),
        (kind.opens, "opens the exit"),
        (kind.speed > 0, "faster balls"),
        (kind.speed < 0, "slower balls"),
    ];
    let parts: Vec<_> = parts
        .into_iter()
        .filter_map(|(applies, text)| applies.then_some(text))
        .collect();
    if parts.is_empty() {
        format!("{} points", kind.points)
    } else {
        parts.join(", ")
    }
}
