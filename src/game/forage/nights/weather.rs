//! The weather of a night: gusts of wind, fog, and a storm's lightning.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::terrain::{Terrain, random_point};
use super::tuning::{BOUNDS, WeatherRules};
use crate::game::{Digest, Random, TICK, ticks};

/// How long a gust takes to rise and to drop, in seconds.
const GUST_RAMP: f32 = 0.4;

/// A kind of weather. State hashes depend on the order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Weather {
    Clear,
    /// Gusts carry the chinchilla and the almonds sideways.
    Wind,
    /// Distant almonds are hidden.
    Fog,
    /// Lightning strikes near the chinchilla, and leaves a golden almond.
    Storm,
}

/// What the weather did in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WeatherEvent {
    GustWarned,
    BoltWarned(Vec2),
    BoltStruck(Vec2),
}

/// The state of a night's weather. Wind and storms repeat a cycle of calm, warning and action.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sky {
    pub weather: Weather,
    /// The direction of the present or the next gust: 1 to the right, or -1.
    pub gust_side: f32,
    /// Where the next bolt will strike, once that is marked.
    pub bolt: Option<Vec2>,
    /// Ticks left in the cycle.
    ticks_left: u32,
}

impl Sky {
    pub fn new(weather: Weather, rules: &WeatherRules) -> Self {
        let first_cycle = match weather {
            Weather::Storm => rules.bolt_period + rules.bolt_warning,
            _ => rules.gust_period,
        };
        Self {
            weather,
            gust_side: 1.0,
            bolt: None,
            ticks_left: ticks(first_cycle),
        }
    }

    /// Advances one tick. `prey` is the chinchilla's position.
    pub fn tick(
        &mut self,
        rules: &WeatherRules,
        terrain: &Terrain,
        prey: Vec2,
        random: &mut Random,
    ) -> Option<WeatherEvent> {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        match self.weather {
            Weather::Wind if self.ticks_left == 0 => {
                self.ticks_left = ticks(rules.gust_period);
                self.gust_side = -self.gust_side;
                None
            }
            Weather::Wind => (self.ticks_left == ticks(rules.gust_warning + rules.gust_seconds))
                .then_some(WeatherEvent::GustWarned),
            Weather::Storm if self.ticks_left == 0 => {
                self.ticks_left = ticks(rules.bolt_period);
                self.bolt.take().map(WeatherEvent::BoltStruck)
            }
            Weather::Storm if self.ticks_left == ticks(rules.bolt_warning) => {
                let at = random_point(prey - rules.bolt_scatter, prey + rules.bolt_scatter, random);
                self.bolt = Some(terrain.pushed_out(at.clamp(BOUNDS.min, BOUNDS.max), 12.0));
                self.bolt.map(WeatherEvent::BoltWarned)
            }
            _ => None,
        }
    }

    /// Seconds until the marked bolt strikes, or until the gust has passed.
    pub fn seconds_left(&self) -> f32 {
        self.ticks_left as f32 * TICK
    }

    /// Whether a gust is about to blow.
    pub fn is_gust_near(&self, rules: &WeatherRules) -> bool {
        let until_gust = self.seconds_left() - rules.gust_seconds;
        self.weather == Weather::Wind && (0.0..rules.gust_warning).contains(&until_gust)
    }

    /// The wind's velocity, in texels per second.
    pub fn wind(&self, rules: &WeatherRules) -> Vec2 {
        if self.weather != Weather::Wind {
            return Vec2::ZERO;
        }
        let left = self.seconds_left();
        let strength = (left.min(rules.gust_seconds - left) / GUST_RAMP).clamp(0.0, 1.0);
        Vec2::X * (self.gust_side * strength * rules.gust_speed)
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.weather as u32, self.ticks_left]);
        digest.add([self.gust_side]);
        digest.add(self.bolt.iter().flat_map(Vec2::to_array));
    }
}
