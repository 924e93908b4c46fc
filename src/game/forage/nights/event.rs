//! What can happen in a tick of a run, for the view to turn into effects and sound.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::food::Kind;
use super::hero::HeroEvent;
use super::hunters::{HunterEvent, Species};
use super::perks::Perk;
use super::weather::WeatherEvent;

/// What has harmed the chinchilla.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Harm {
    Hunter(Species),
    Lightning,
    /// It has eaten less than the night's quota.
    Hunger,
}

/// A risk that scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stunt {
    NearMiss,
    /// A leap over a fox or a snake.
    Vault,
    /// A landing that has stunned one.
    Stun,
    GeyserRide,
}

/// One thing that happened. `points` include every multiplier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    NightBegan,
    Ate {
        at: Vec2,
        kind: Kind,
        points: u32,
        /// It lay close to a hunter, and scored double.
        is_daring: bool,
    },
    Appeared(Kind, Vec2),
    Expired(Kind, Vec2),
    MultiplierRose,
    /// A streak that had raised the multiplier has ended.
    StreakLost,
    /// The belly has reached the night's quota.
    Fed,
    Feasted,
    Hero(HeroEvent),
    Hunter(Species, HunterEvent, Vec2),
    Weather(WeatherEvent),
    Erupted(Vec2),
    /// A hunter here has been stunned.
    Stunned(Vec2),
    /// Alarm Bark has scared the hunters.
    Barked,
    Stunt(Stunt, u32),
    /// The chinchilla has been hit, or has gone hungry.
    Hurt(Harm),
    /// Fur Slip has saved a heart, for this many almonds.
    Slipped(u32),
    NightEnded,
    /// Another card is selected.
    CardSelected,
    PerkTaken(Perk),
    /// The run has been won or lost.
    Ended,
}
