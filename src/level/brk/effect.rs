//! [`Effect`]: a state that a capsule puts the game in, for a time or until a life ends.

use super::capsule::CapsuleKind;
use crate::level::traits::{FLAG, Trait, field_trait};

/// What the rules and the legend know of an [`Effect`].
pub struct EffectRow {
    /// How long it lasts if its capsule does not say. 0 is until the life or the level ends.
    pub seconds: u8,
    pub is_harmful: bool,
    /// The effects that it ends.
    pub ends: &'static [Effect],
    pub description: &'static str,
}

/// Declares [`Effect`] and its tables from a row each: the variant, the trait's name, and the fields
/// of [`EffectRow`].
macro_rules! effects {
    ($($effect:ident $name:literal $seconds:literal $is_harmful:literal [$($ends:ident),*] $text:literal)+) => {
        /// A lasting effect of a capsule. Each is a trait of its own in a `.brk` file.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Effect {
            $(#[doc = $text] $effect,)+
        }

        impl Effect {
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$effect),+];
            pub(super) const TRAITS: [Trait<CapsuleKind>; Self::ALL.len()] =
                [$(field_trait!($name, FLAG, effects[Self::$effect as usize])),+];

            pub fn row(self) -> EffectRow {
                match self {
                    $(Self::$effect => EffectRow {
                        seconds: $seconds,
                        is_harmful: $is_harmful,
                        ends: &[$(Self::$ends),*],
                        description: $text,
                    },)+
                }
            }
        }
    };
}

effects! {
    Sticky    "sticks"   0  false []                  "balls stick to the bat"
    Gun       "shoots"   0  false []                  "the bat can shoot"
    Piercing  "pierces"  0  false [Explosive, Weak]   "balls go through bricks"
    Explosive "explodes" 10 false [Piercing, Weak]    "bricks that are hit explode"
    Weak      "weakens"  10 true  [Piercing, Explosive] "some hits do no damage"
    Gold      "gilds"    20 false []                  "bricks drop points"
    Floor     "floors"   10 false []                  "a floor under the bat"
    Frozen    "freezes"  1  true  []                  "the bat cannot move"
    Fastest   "rushes"   20 true  [Slowest]           "balls at top speed"
    Slowest   "calms"    20 false [Fastest]           "balls at their least speed"
    Dark      "darkens"  20 true  []                  "the bricks cannot be seen"
    Chaos     "scatters" 10 true  []                  "balls bounce at random"
    Ghost     "fades"    20 true  []                  "a bat that stands still vanishes"
    Attract   "attracts" 20 false [Lure]              "good capsules drift to the bat"
    Lure      "lures"    20 true  [Attract]           "bad capsules drift to the bat"
}
