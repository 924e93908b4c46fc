//! Forage's challenge of the day: a run of three nights with a twist. The twists take turns, and the
//! day's seed lays out the fields and deals the cards.

use super::perks::Perk;
use super::rules::{NightPlan, RunRules};
use super::terrain::Field;
use super::weather::Weather;

/// Each night's seconds, quota and pace.
const NIGHTS: [(f32, u16, f32); 3] = [(40.0, 42, 1.0), (45.0, 52, 1.1), (50.0, 64, 1.2)];

/// What sets one day's run apart.
pub struct Twist {
    pub title: &'static str,
    pub about: &'static str,
    /// The fields that are dealt to the nights.
    fields: &'static [Field],
    weather: Weather,
    /// The perks that are held from the start.
    perks: &'static [Perk],
    /// Each night's `[owls, foxes, snakes]`.
    hunters: [[u8; 3]; 3],
}

#[rustfmt::skip]
pub const TWISTS: [Twist; 7] = {
    use {Field::*, Perk::*, Weather::*};
    [
        Twist {
            title: "Thin Ice",
            about: "Three nights on the frozen tarn. A leap turns you at once, and yours comes back quickly.",
            fields: &[Tarn], weather: Clear, perks: &[SpringHeels, SpringHeels],
            hunters: [[1, 1, 0], [1, 2, 0], [2, 2, 0]],
        },
        Twist {
            title: "Snake Pit",
            about: "Three nights among snakes. Land beside one to stun it.",
            fields: &[Boulders, Clearing], weather: Clear, perks: &[Thump],
            hunters: [[0, 0, 2], [0, 0, 2], [0, 0, 3]],
        },
        Twist {
            title: "Parliament",
            about: "Three nights of owls. Nothing hits you in a leap, and every stunt feeds you.",
            fields: &[Clearing, Boulders], weather: Clear, perks: &[DustCloud, Daredevil],
            hunters: [[3, 0, 0], [4, 0, 0], [4, 1, 0]],
        },
        Twist {
            title: "Pea Soup",
            about: "Three nights in fog. Your whiskers draw the almonds in.",
            fields: &[Pampas, Boulders, Geysers], weather: Fog, perks: &[LongWhiskers],
            hunters: [[1, 0, 1], [1, 1, 1], [2, 1, 1]],
        },
        Twist {
            title: "Gold Rush",
            about: "Three stormy nights. Each bolt leaves a golden almond, and those scare the hunters.",
            fields: &[Clearing, Tarn, Boulders], weather: Storm, perks: &[AlarmBark],
            hunters: [[1, 1, 0], [1, 1, 1], [2, 2, 1]],
        },
        Twist {
            title: "Popcorn",
            about: "Three nights among the geysers, in a gale. Almonds burst into kernels.",
            fields: &[Geysers], weather: Wind, perks: &[SplitShells, SplitShells],
            hunters: [[1, 1, 0], [1, 1, 1], [2, 1, 1]],
        },
        Twist {
            title: "Fox Hunt",
            about: "Three nights with a pack of foxes. They cannot see you in tall grass.",
            fields: &[Pampas], weather: Clear, perks: &[QuickPaws],
            hunters: [[0, 2, 0], [0, 3, 0], [0, 3, 0]],
        },
    ]
};

impl Twist {
    pub fn rules(&self) -> RunRules {
        let nights = NIGHTS.into_iter().zip(self.hunters);
        let nights = nights.map(
            |((seconds, quota, pace), [owls, foxes, snakes])| NightPlan {
                seconds,
                quota,
                owls,
                foxes,
                snakes,
                pace,
                is_home: false,
                has_weather: true,
            },
        );
        RunRules {
            nights: nights.collect(),
            fields: self.fields.to_vec(),
            weathers: vec![self.weather],
            starting_perks: self.perks.iter().map(|perk| perk.info().rule).collect(),
            ..RunRules::standard()
        }
    }
}
