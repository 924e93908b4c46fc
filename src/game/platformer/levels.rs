//! The Platformer's built-in levels. Each is a `.ber` file in `maps/platformer/`, beside two recorded wins
//! that the bot plays: a `.demo`, and a `.gem` that takes the gem too.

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
        "shallows-2",
        "The Shallows",
        "Run, jump, and take every coin. The last one opens the chest.",
    )
    .replacing(&[("shallows", "The Shallows")]),
    level(
        "crab-walk-2",
        "Crab Walk",
        "Bombs are for crabs, and for walls with cracks in them.",
    )
    .replacing(&[("crab-walk", "Crab Walk")]),
    level(
        "tide-pools-2",
        "Tide Pools",
        "Seen from above. Each switch opens the gates that bear its sign.",
    )
    .replacing(&[("tide-pools", "Tide Pools")]),
    level(
        "haunted-temple-2",
        "The Haunted Temple",
        "The first coin wakes the ghosts. Let them come close before you throw.",
    )
    .replacing(&[("haunted-temple", "The Haunted Temple")]),
    level(
        "the-well-2",
        "The Well",
        "What crumbles comes back. What is spiked stays spiked.",
    )
    .replacing(&[("the-well", "The Well")]),
    level(
        "hall-of-mosaics-2",
        "Hall of Mosaics",
        "The gates keep time, and so do the clams.",
    )
    .replacing(&[("hall-of-mosaics", "Hall of Mosaics")]),
    level("crystal-spire-2", "Crystal Spire", "A long climb, by raft.")
        .replacing(&[("crystal-spire", "Crystal Spire")]),
    level(
        "the-hoard-2",
        "The Hoard",
        "All that the caves have taught you so far.",
    )
    .replacing(&[("the-hoard", "The Hoard")]),
    level(
        "the-lagoon",
        "The Lagoon",
        "Water at last. A puffer is harmless once it is out of breath.",
    ),
    level(
        "spring-gallery",
        "Spring Gallery",
        "Dash down on a spring, and it throws you higher.",
    ),
    level(
        "pearl-works",
        "The Pearl Works",
        "A bomb can throw a switch that you cannot reach.",
    ),
    level(
        "drowned-palace",
        "The Drowned Palace",
        "The sluices shut on a timer, above water and below.",
    ),
    level(
        "the-trench",
        "The Trench",
        "Follow the lamps down. A bomb lights what they do not.",
    ),
    level(
        "black-ferry",
        "The Black Ferry",
        "Stay on the raft, or be back on it in time.",
    ),
    level(
        "last-light",
        "Last Light",
        "Everything at once, and in the dark.",
    ),
    level(
        "anglers-den",
        "The Angler's Den",
        "Jump its charge, and bomb it while it is stunned.",
    ),
];

/// Loads built-in level `number`, counted from 1.
pub fn load(number: usize) -> Option<Setup> {
    load_with_route(number, "demo")
}

/// Loads built-in level `number` with a chest that needs the gem too.
pub fn load_gem_hunt(number: usize) -> Option<Setup> {
    let mut setup = load_with_route(number, "gem")?;
    setup.tuning.pieces.needs_gem = true;
    Some(setup)
}

fn load_with_route(number: usize, route_extension: &str) -> Option<Setup> {
    let file = |extension| builtin::map(&format!("platformer/level_{number}.{extension}"));
    let cave = ber::read_text(file("ber")?).ok()?;
    let theme = cave.theme();
    Some(Setup {
        route: route::parse(file(route_extension)?)?,
        is_route_recorded: true,
        ..Setup::without_solving(cave, theme)
    })
}
