//! The Platformer's built-in levels. Each is a `.ber` file in `maps/platformer/`, beside a recorded win
//! that the bot plays in previews.

use super::route;
use super::setup::Setup;
use crate::files::builtin;
use crate::game::{BuiltinLevel, LevelSetup};
use crate::level::ber;

const fn level(key: &'static str, title: &'static str, about: &'static str) -> BuiltinLevel {
    BuiltinLevel::new(key, title, about, |number, _| {
        Some(Box::new(load(number)?) as Box<dyn LevelSetup>)
    })
}

pub const LEVELS: &[BuiltinLevel] = &[
    level(
        "shallows",
        "The Shallows",
        "Run, jump, and take every coin. The last one opens the chest.",
    ),
    level(
        "crab-walk",
        "Crab Walk",
        "Crabs keep to their ledges. Hop over them, or throw a bomb.",
    ),
    level(
        "tide-pools",
        "Tide Pools",
        "Seen from above, with no jumping out of a crab's way.",
    ),
    level(
        "haunted-temple",
        "The Haunted Temple",
        "The first coin wakes the ghosts. Let them come close before you throw.",
    ),
    level(
        "the-well",
        "The Well",
        "Some drops cannot be undone. Look before you leap.",
    ),
    level(
        "hall-of-mosaics",
        "Hall of Mosaics",
        "Walls are nothing to a ghost.",
    ),
    level(
        "crystal-spire",
        "Crystal Spire",
        "A long climb, with company.",
    ),
    level(
        "the-hoard",
        "The Hoard",
        "All that the caves have taught you, and all their gold.",
    ),
];

/// Loads built-in level `number`, counted from 1.
pub fn load(number: usize) -> Option<Setup> {
    let file = |extension| builtin::map(&format!("platformer/level_{number}.{extension}"));
    let cave = ber::read_text(file("ber")?).ok()?;
    let theme = cave.theme();
    let Some(demo) = file("demo") else {
        return Some(Setup::new(cave, theme));
    };
    Some(Setup {
        route: route::parse(demo)?,
        is_route_recorded: true,
        ..Setup::without_solving(cave, theme)
    })
}
