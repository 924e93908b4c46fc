//! [`CapsuleKind`]: how a kind of capsule (power-up) looks, and what catching it does.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::effect::Effect;
use crate::level::traits::{self, FLAG, ParseError, Trait, field_trait};

/// Names of the pictures that a capsule can have.
pub const CAPSULE_LOOKS: [&str; 31] = [
    "magnet", "gun", "pierce", "big", "multi", "wide", "narrow", "life", "exit", "fast", "slow",
    "coin-1", "coin-2", "coin-3", "coin-4", "coin-5", "coin-6", "gold", "floor", "joker", "blast",
    "attract", "freeze", "dark", "chaos", "ghost", "lure", "weak", "random", "cancel", "time",
];

static TRAITS: LazyLock<Vec<Trait<CapsuleKind>>> = LazyLock::new(|| {
    let first: [Trait<CapsuleKind>; _] = [
        field_trait!("points", 0..=50_000, points),
        field_trait!("opens", FLAG, opens),
        field_trait!("ball", -3..=3, ball),
        field_trait!("bat", -3..=3, bat),
        field_trait!("speed", -3..=3, speed),
        field_trait!("copies", 0..=11, copies),
        field_trait!("lives", 0..=9, lives),
    ];
    let later: [Trait<CapsuleKind>; _] = [
        field_trait!("seconds", 0..=120, seconds),
        field_trait!("serves", 0..=11, serves),
        field_trait!("extends", 0..=120, extends),
        field_trait!("cancels", FLAG, cancels),
        field_trait!("collects", FLAG, collects),
        field_trait!("random", FLAG, is_random),
    ];
    [&first[..], &Effect::TRAITS, &later].concat()
});
/// How many of [`TRAITS`] version 1 of the format began with. They end with `pierces`.
const FIRST_TRAITS: usize = 10;

/// How a capsule looks, and what catching it does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CapsuleKind {
    pub name: String,
    /// Index into [`CAPSULE_LOOKS`].
    pub look: u8,
    pub points: u16,
    /// The exit opens.
    pub opens: bool,
    /// Change in the size of the balls, in steps from -3 to 3.
    pub ball: i8,
    /// Change in the width of the bat, in steps from -3 to 3.
    pub bat: i8,
    /// Change in the speed of the balls, in steps from -3 to 3.
    pub speed: i8,
    /// Extra balls that each ball splits off.
    pub copies: u8,
    /// Extra lives.
    pub lives: u8,
    /// Whether it starts each of [`Effect::ALL`].
    pub(super) effects: [bool; Effect::ALL.len()],
    /// How long its effects last. With 0, each lasts for its own default time.
    seconds: u8,
    /// Extra balls that leave the bat at once.
    pub serves: u8,
    /// Seconds that it adds to every timed effect that is running.
    pub extends: u8,
    /// It ends every timed effect.
    pub cancels: bool,
    /// It removes the falling capsules, and each good one acts twice.
    pub collects: bool,
    /// It acts as one of the level's other bonuses, at random.
    pub is_random: bool,
}

/// Whether a capsule helps the player. Magnets and the joker go by it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alignment {
    Good,
    Bad,
    Neutral,
}

impl CapsuleKind {
    pub(super) fn read<'a>(name: &str, text: &'a str) -> Result<Self, ParseError<'a>> {
        let (look, kind) = traits::read(text, &CAPSULE_LOOKS, &TRAITS)?;
        Ok(Self {
            name: name.into(),
            look,
            ..kind
        })
    }

    pub(super) fn text(&self) -> String {
        traits::write(self.look_name(), self, &TRAITS)
    }

    pub fn look_name(&self) -> &'static str {
        CAPSULE_LOOKS[usize::from(self.look)]
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects[effect as usize]
    }

    /// Returns the effects that it starts, each with its time in seconds. `None` is until the life or
    /// the level ends.
    pub fn effects(&self) -> impl Iterator<Item = (Effect, Option<u8>)> {
        let own = Effect::ALL.into_iter().filter(|&effect| self.has(effect));
        own.map(|effect| {
            let times = [self.seconds, effect.row().seconds];
            (effect, times.into_iter().find(|&seconds| seconds > 0))
        })
    }

    pub fn alignment(&self) -> Alignment {
        let has_harmful_effect = self.effects().any(|(effect, _)| effect.row().is_harmful);
        if self.bat < 0 || self.speed > 0 || has_harmful_effect {
            Alignment::Bad
        } else if self.is_random || self.cancels || self.extends > 0 {
            Alignment::Neutral
        } else {
            Alignment::Good
        }
    }

    /// Whether it does nothing but give points.
    pub fn is_only_points(&self) -> bool {
        traits::non_default(self, &TRAITS).all(|(name, _)| name == "points")
    }

    /// Returns the traits that it has of those that were added to the format later.
    pub fn later_traits(&self) -> impl Iterator<Item = (&'static str, i32)> {
        traits::non_default(self, &TRAITS[FIRST_TRAITS..])
    }
}
