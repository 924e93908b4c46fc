//! Names, icons and descriptions of the Breaker's capsules (power-ups), for the HUD and the pause menu.

use crate::game::LegendRow;
use crate::level::brk::{self, Alignment, Board, CapsuleKind};
use crate::scene::{Colour, colour};

/// The first so many looks are in the sprite `capsule`, and the rest in `bonus`.
const LOOKS_IN_CAPSULE_SHEET: u8 = 11;

/// Returns the pause menu's legend: the capsules that `board` defines for itself, the stock ones if any
/// brick can drop a capsule, and then its bonuses from good to bad.
pub fn rows(board: &Board) -> Vec<LegendRow> {
    let stock = brk::stock_capsules();
    let own = (board.capsules.iter().map(|(kind, _)| kind)).filter(|kind| !stock.contains(kind));
    let has_only_bonuses = board.capsules.is_empty() && board.bonuses.is_some();
    let bonuses = board
        .bonuses
        .iter()
        .flat_map(|bonuses| bonuses.kinds.iter());
    let mut bonuses = Vec::from_iter(bonuses.map(|(_, kind)| kind));
    bonuses.sort_by_key(|kind| (kind.is_only_points(), kind.alignment() as u8, kind.look));
    let mut rows: Vec<LegendRow> = Vec::new();
    for kind in own
        .chain(stock.iter().filter(|_| !has_only_bonuses))
        .chain(bonuses)
    {
        if rows.iter().all(|row| row.label != label(kind)) {
            rows.push(LegendRow {
                icon: icon(kind),
                label: label(kind),
                colour: tint(kind),
                meaning: description(kind),
            });
        }
    }
    rows
}

/// Returns the names of the capsule's sprite and animation.
pub fn icon(kind: &CapsuleKind) -> (&'static str, &'static str) {
    let sprite = if kind.look < LOOKS_IN_CAPSULE_SHEET {
        "capsule"
    } else {
        "bonus"
    };
    (sprite, kind.look_name())
}

/// Returns the colour of the capsule's name.
pub fn tint(kind: &CapsuleKind) -> Colour {
    match kind.alignment() {
        _ if kind.is_only_points() => colour::LEMON,
        Alignment::Good => colour::MINT,
        Alignment::Bad => colour::CORAL,
        Alignment::Neutral => colour::WHITE,
    }
}

/// Returns the capsule's name with a capital first letter.
pub fn label(kind: &CapsuleKind) -> String {
    let mut letters = kind.name.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Returns the capsule's effects as a list in words, or its points if it has no effect.
fn description(kind: &CapsuleKind) -> String {
    let effects = kind.effects().map(|(effect, seconds)| match seconds {
        Some(seconds) => format!("{} for {seconds} s", effect.row().description),
        None => effect.row().description.into(),
    });
    let extension = format!("{} s more for every timed effect", kind.extends);
    let others = [
        (kind.ball > 0, "bigger balls"),
        (kind.ball < 0, "smaller balls"),
        (kind.copies > 0, "each ball splits"),
        (kind.serves == 1, "one more ball"),
        (kind.serves > 1, "more balls"),
        (kind.bat > 0, "a wider bat"),
        (kind.bat < 0, "a narrower bat"),
        (kind.lives > 0, "an extra life"),
        (kind.opens, "opens the exit"),
        (kind.speed > 0, "faster balls"),
        (kind.speed < 0, "slower balls"),
        (kind.extends > 0, &extension),
        (kind.cancels, "ends every timed effect"),
        (kind.collects, "each good capsule in the air, twice"),
        (kind.is_random, "any other bonus"),
    ];
    let others = others.into_iter().filter(|&(applies, _)| applies);
    let parts = Vec::from_iter(effects.chain(others.map(|(_, text)| text.into())));
    if parts.is_empty() {
        format!("{} points", kind.points)
    } else {
        parts.join(", ")
    }
}
