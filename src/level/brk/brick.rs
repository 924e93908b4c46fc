//! [`BrickKind`]: how a kind of brick looks and behaves.

use serde::{Deserialize, Serialize};

use crate::level::traits::{self, FLAG, ParseError, Trait, field_trait};

/// Names of the pictures that a brick can have.
pub const BRICK_LOOKS: [&str; 31] = [
    "red",
    "orange",
    "yellow",
    "lime",
    "green",
    "cyan",
    "blue",
    "violet",
    "pink",
    "white",
    "stone",
    "vine",
    "iron",
    "ruby",
    "amber",
    "emerald",
    "sapphire",
    "citron",
    "magenta",
    "silver",
    "charcoal",
    "bedrock",
    "wall",
    "chaos",
    "steel",
    "moss",
    "bomb",
    "sprout",
    "lamp",
    "portal",
    "whirlpool",
];
/// The first and the last of the looks that a grown brick takes at random.
const GROWN_LOOKS: [&str; 2] = ["emerald", "charcoal"];
const GROWN_POINTS: u16 = 100;

const TRAITS: [Trait<BrickKind>; 12] = [
    field_trait!("hits", 1..=99, hits),
    field_trait!("points", 0..=50_000, points),
    field_trait!("regrows", FLAG, regrows),
    field_trait!("unbreakable", FLAG, is_unbreakable),
    field_trait!("armoured", FLAG, is_armoured),
    field_trait!("hidden", FLAG, is_hidden),
    field_trait!("heals", 0..=99, heals_to),
    field_trait!("explodes", FLAG, explodes),
    field_trait!("grows", FLAG, grows),
    field_trait!("scatters", FLAG, scatters),
    field_trait!("teleports", FLAG, is_portal),
    field_trait!("glows", FLAG, glows),
];
/// How many of [`TRAITS`] version 1 of the format began with.
const FIRST_TRAITS: usize = 4;

/// How a brick looks and behaves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrickKind {
    /// Index into [`BRICK_LOOKS`].
    pub look: u8,
    /// Hits needed to break it.
    pub hits: u8,
    pub points: u16,
    /// Whether it grows back after it is broken.
    pub regrows: bool,
    pub is_unbreakable: bool,
    /// Only a piercing ball breaks it, and it need not be broken.
    pub is_armoured: bool,
    /// It is not seen until it is hit.
    pub is_hidden: bool,
    /// It regains hits over time, up to this many.
    pub heals_to: u8,
    /// Breaking it breaks its eight neighbours.
    pub explodes: bool,
    /// Breaking it fills the empty cells round it with new bricks.
    pub grows: bool,
    /// A ball leaves it in a random direction.
    pub scatters: bool,
    /// It is not solid, and moves a ball to the next cell that has the same character.
    pub is_portal: bool,
    /// It lights its surroundings in a dark level.
    pub glows: bool,
}

impl Default for BrickKind {
    fn default() -> Self {
        Self {
            look: 0,
            hits: 1,
            points: 0,
            regrows: false,
            is_unbreakable: false,
            is_armoured: false,
            is_hidden: false,
            heals_to: 0,
            explodes: false,
            grows: false,
            scatters: false,
            is_portal: false,
            glows: false,
        }
    }
}

impl BrickKind {
    pub(super) fn read(text: &str) -> Result<Self, ParseError<'_>> {
        let (look, kind) = traits::read(text, &BRICK_LOOKS, &TRAITS)?;
        Ok(Self { look, ..kind })
    }

    pub(super) fn text(&self) -> String {
        traits::write(self.look_name(), self, &TRAITS)
    }

    /// Returns the kinds that can appear round a brick that `grows`.
    pub fn grown() -> Vec<Self> {
        let [first, last] = GROWN_LOOKS.map(|name| {
            let index = BRICK_LOOKS.iter().position(|&look| look == name);
            index.expect("a look") as u8
        });
        let kind = |look| Self {
            look,
            points: GROWN_POINTS,
            ..Self::default()
        };
        (first..=last).map(kind).collect()
    }

    pub fn look_name(&self) -> &'static str {
        BRICK_LOOKS[usize::from(self.look)]
    }

    /// Whether an ordinary ball can break it.
    pub fn is_breakable(&self) -> bool {
        !(self.is_unbreakable || self.is_armoured || self.is_portal)
    }

    /// Returns the traits that it has of those that were added to the format later.
    pub fn later_traits(&self) -> impl Iterator<Item = (&'static str, i32)> {
        traits::non_default(self, &TRAITS[FIRST_TRAITS..])
    }
}
