//! All the data that a run is played by, which a replay stores: the plan of the nights, the perks
//! and the constants of `tuning`.

use serde::{Deserialize, Serialize};

use super::perks::{PERKS, PerkRule};
use super::terrain::Field;
use super::tuning::{
    FoodRules, FoxRules, HeroRules, HunterRules, ScoreRules, SnakeRules, TerrainRules, WeatherRules,
};
use super::weather::Weather;
use crate::game::{Random, check_ranges};

/// The rules of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRules {
    pub nights: Vec<NightPlan>,
    /// The fields that are dealt to the nights away from home.
    pub fields: Vec<Field>,
    /// The weathers that are dealt to the nights that have one.
    pub weathers: Vec<Weather>,
    /// The perks that the cards offer.
    pub perks: Vec<PerkRule>,
    /// The perks that are held from the first night on.
    pub starting_perks: Vec<PerkRule>,
    pub hero: HeroRules,
    pub food: FoodRules,
    pub score: ScoreRules,
    pub hunters: HunterRules,
    pub fox: FoxRules,
    pub snake: SnakeRules,
    pub terrain: TerrainRules,
    pub weather: WeatherRules,
}

/// What is the same about one night in every run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightPlan {
    pub seconds: f32,
    /// Almonds to eat before the moon sets. Falling short costs a heart.
    pub quota: u16,
    pub owls: u8,
    pub foxes: u8,
    pub snakes: u8,
    /// Multiplies the hunters' walking speeds and divides their rests. Warnings never get shorter.
    pub pace: f32,
    /// It is played in the clearing.
    pub is_home: bool,
    pub has_weather: bool,
}

/// What the seed decides about one night.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    pub field: Field,
    pub weather: Weather,
    /// Seeds the night's layout and the cards after it, so that they do not depend on earlier play.
    pub seed: u64,
}

/// Each night's seconds, quota, `[owls, foxes, snakes]`, pace, and whether it has weather. Each
/// hunter comes alone first, and the first weather comes with only owls.
const NIGHTS: [(f32, u16, [u8; 3], f32, bool); 10] = [
    (45.0, 38, [1, 0, 0], 0.9, false),
    (50.0, 48, [0, 1, 0], 0.75, false),
    (50.0, 52, [0, 0, 1], 0.85, false),
    (55.0, 68, [2, 0, 0], 1.0, true),
    (55.0, 74, [1, 1, 0], 1.0, true),
    (60.0, 86, [0, 1, 1], 1.0, true),
    (60.0, 94, [2, 0, 2], 1.05, false),
    (60.0, 102, [2, 1, 1], 1.2, true),
    (60.0, 108, [1, 2, 1], 1.3, true),
    (75.0, 142, [2, 2, 2], 1.35, true),
];

impl RunRules {
    /// The built-in run. Its first and last nights are at home.
    pub fn standard() -> Self {
        let nights = NIGHTS.iter().enumerate().map(
            |(index, &(seconds, quota, [owls, foxes, snakes], pace, has_weather))| NightPlan {
                seconds,
                quota,
                owls,
                foxes,
                snakes,
                pace,
                is_home: index == 0 || index == NIGHTS.len() - 1,
                has_weather,
            },
        );
        Self {
            nights: nights.collect(),
            fields: vec![Field::Boulders, Field::Pampas, Field::Tarn, Field::Geysers],
            weathers: vec![Weather::Wind, Weather::Fog, Weather::Storm],
            perks: PERKS.iter().map(|info| info.rule).collect(),
            starting_perks: Vec::new(),
            hero: HeroRules::STANDARD,
            food: FoodRules::STANDARD,
            score: ScoreRules::STANDARD,
            hunters: HunterRules::STANDARD,
            fox: FoxRules::STANDARD,
            snake: SnakeRules::STANDARD,
            terrain: TerrainRules::STANDARD,
            weather: WeatherRules::STANDARD,
        }
    }

    /// Deals a field and a weather to each night. Each comes up once before any comes again, so
    /// that all seeds are about as hard.
    pub fn forecasts(&self, seed: u64) -> Vec<Forecast> {
        let mut random = Random::new(seed);
        let (mut fields, mut weathers) = (ShuffleBag::default(), ShuffleBag::default());
        let forecast = |plan: &NightPlan| Forecast {
            field: (!plan.is_home)
                .then(|| fields.draw(&self.fields, &mut random))
                .flatten()
                .unwrap_or(Field::Clearing),
            weather: (plan.has_weather)
                .then(|| weathers.draw(&self.weathers, &mut random))
                .flatten()
                .unwrap_or(Weather::Clear),
            seed: random.next_u64(),
        };
        self.nights.iter().map(forecast).collect()
    }

    /// Returns an error that names a value outside its allowed range.
    pub fn check(&self) -> Result<(), String> {
        check_ranges(&[
            ("nights.length", self.nights.len() as f64, 1.0, 20.0),
            ("fields.length", self.fields.len() as f64, 0.0, 20.0),
            ("weathers.length", self.weathers.len() as f64, 0.0, 20.0),
            ("perks.length", self.perks.len() as f64, 0.0, 32.0),
            (
                "starting_perks.length",
                self.starting_perks.len() as f64,
                0.0,
                3.0,
            ),
        ])?;
        self.starting_perks.iter().try_for_each(PerkRule::check)?;
        for night in &self.nights {
            check_ranges(&[
                ("seconds", night.seconds.into(), 0.1, 600.0),
                ("quota", night.quota.into(), 1.0, 1000.0),
                ("owls", night.owls.into(), 0.0, 4.0),
                ("foxes", night.foxes.into(), 0.0, 4.0),
                ("snakes", night.snakes.into(), 0.0, 4.0),
                ("pace", night.pace.into(), 0.1, 4.0),
            ])?;
        }
        for (index, rule) in self.perks.iter().enumerate() {
            rule.check()?;
            if (self.perks[..index].iter()).any(|other| other.perk == rule.perk) {
                return Err(format!("`perks` has {:?} twice", rule.perk));
            }
        }
        let sections = [
            ("hero", self.hero.check()),
            ("food", self.food.check()),
            ("score", self.score.check()),
            ("hunters", self.hunters.check()),
            ("fox", self.fox.check()),
            ("snake", self.snake.check()),
            ("terrain", self.terrain.check()),
            ("weather", self.weather.check()),
        ];
        (sections.into_iter())
            .try_for_each(|(name, result)| result.map_err(|error| format!("in `{name}`, {error}")))
    }
}

/// Draws without replacement, refills when it is empty, and avoids drawing one item twice running.
struct ShuffleBag<T> {
    left: Vec<T>,
    last: Option<T>,
}

impl<T> Default for ShuffleBag<T> {
    fn default() -> Self {
        Self {
            left: Vec::new(),
            last: None,
        }
    }
}

impl<T: Copy + PartialEq> ShuffleBag<T> {
    /// Returns `None` only if `all` is empty.
    fn draw(&mut self, all: &[T], random: &mut Random) -> Option<T> {
        if self.left.is_empty() {
            self.left = all.to_vec();
        }
        let weights = (self.left.iter()).map(|&item| u16::from(Some(item) != self.last));
        let index = random.weighted_index(weights).unwrap_or(0);
        self.last = (index < self.left.len()).then(|| self.left.remove(index));
        self.last
    }
}
