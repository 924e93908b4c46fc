//! The gameplay constants of Ten Nights, each with its standard value and the range that a replay
//! may give it. Lengths are in texels, times in seconds and speeds in texels per second. Replays
//! store the structs, so their field names are part of that format.

use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
use crate::scene::Rect;

/// The playing field on the canvas.
pub const FIELD: Rect = Rect::new(32.0, 40.0, 576.0, 288.0);
/// The rectangle that the animals' positions stay in.
pub const BOUNDS: Rect = Rect::new(60.0, 58.0, 520.0, 252.0);

/// Declares a struct of numbers, its `STANDARD` values, and a `check` of every number's range.
macro_rules! tuning {
    ($($(#[$about:meta])* $name:ident {
        $($(#[$doc:meta])* $field:ident: $type:ty = $value:literal in $min:literal..=$max:literal,)+
    })+) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub struct $name {
            $($(#[$doc])* pub $field: $type,)+
        }

        impl $name {
            pub const STANDARD: Self = Self { $($field: $value,)+ };

            /// Returns an error that names a value outside its allowed range.
            pub fn check(&self) -> Result<(), String> {
                check_ranges(&[$((stringify!($field), self.$field.into(), $min.into(), $max.into()),)+])
            }
        }
    )+};
}

tuning! {
    /// The chinchilla.
    HeroRules {
        hearts: u8 = 3 in 1..=6,
        speed: f32 = 200.0 in 1..=1000,
        /// How long it is invulnerable after a hit.
        safety: f32 = 2.0 in 0..=60,
        /// The radius of its body, for boulders and for hunters on the ground.
        radius: f32 = 14.0 in 1..=32,
        /// With `leap_seconds`, enough to clear a boulder.
        leap_speed: f32 = 290.0 in 1..=1000,
        leap_seconds: f32 = 0.4 in 0.05..=5,
        /// The wait from a landing to the next leap.
        leap_recharge: f32 = 0.9 in 0..=60,
        /// How early a leap may be asked for.
        leap_buffer: f32 = 0.15 in 0.01..=1,
        /// How quickly it steers in the air, per second.
        air_grip: f32 = 5.0 in 0..=120,
    }

    /// Almonds, and how many fill the belly.
    FoodRules {
        /// Plain almonds on the field at once.
        almonds: u8 = 6 in 1..=20,
        /// Minimum distance from the chinchilla to a new almond.
        clearance: f32 = 90.0 in 0..=200,
        /// Plain almonds to eat for each golden one that appears.
        golden_every: f32 = 14.0 in 1..=1000,
        golden_lasts: f32 = 4.5 in 0.1..=60,
        /// How many almonds a golden one counts as in the belly.
        golden_food: u8 = 3 in 1..=100,
        /// How long a kernel stays. Geysers and split shells scatter them.
        kernel_lasts: f32 = 4.0 in 0.1..=60,
        /// The speed at which a kernel is thrown.
        kernel_speed: f32 = 330.0 in 0..=1000,
        /// Kernels from a split shell.
        split_kernels: u8 = 3 in 0..=10,
        /// The speed at which Long Whiskers draws an almond in.
        pull_speed: f32 = 170.0 in 0..=1000,
        /// A feast is this many times the night's quota. It restores a heart.
        feast: f32 = 1.5 in 1..=10,
    }

    /// Points. Those that are scored during a night are multiplied by the streak's multiplier.
    ScoreRules {
        almond_points: u16 = 10 in 0..=10000,
        kernel_points: u16 = 5 in 0..=10000,
        golden_points: u16 = 40 in 0..=10000,
        /// For a near miss, a leap over a hunter, a stun or a ride on a geyser.
        stunt_points: u16 = 20 in 0..=10000,
        /// An almond scores double if it is eaten this close to a fox or a snake.
        daring_distance: f32 = 56.0 in 0..=1000,
        /// How soon the next almond must be eaten to keep a streak.
        streak_window: f32 = 1.3 in 0.1..=60,
        /// The multiplier rises by one for every this many almonds in a streak.
        streak_step: u8 = 6 in 1..=255,
        max_multiplier: u8 = 5 in 1..=100,
        /// For a night without a hit, times the night's number.
        unhurt_points: u16 = 200 in 0..=10000,
        /// For a feast when no heart is missing.
        feast_points: u16 = 1000 in 0..=10000,
        /// For each heart that is left at dawn.
        heart_points: u16 = 2000 in 0..=10000,
    }

    /// What all hunters share, and the owl's own numbers, which are as those of `OwlRules`.
    HunterRules {
        /// When a night's first hunter arrives.
        first_arrival: f32 = 3.0 in 0..=600,
        /// The time between two arrivals.
        arrival_gap: f32 = 4.0 in 0..=600,
        /// How long a fox or a snake is harmless after it arrives.
        entering: f32 = 1.5 in 0..=60,
        /// How long a fox or a snake is stunned by a landing, a geyser, a boulder or the ice.
        stun: f32 = 2.2 in 0..=60,
        owl_rest: f32 = 3.0 in 0..=60,
        owl_quickening: f32 = 0.04 in 0..=1,
        owl_aiming: f32 = 0.6 in 0..=10,
        owl_warning: f32 = 0.5 in 0..=10,
        owl_flying_speed: f32 = 260.0 in 1..=2000,
        owl_diving_speed: f32 = 500.0 in 1..=2000,
        owl_talons: f32 = 25.0 in 0..=100,
        owl_near_miss: f32 = 56.0 in 0..=200,
    }

    /// The fox, which stalks and pounces.
    FoxRules {
        stalking_speed: f32 = 62.0 in 1..=1000,
        /// The radius of its body.
        radius: f32 = 10.0 in 1..=32,
        /// The least time that it stalks between two pounces.
        rest: f32 = 2.2 in 0..=60,
        /// It pounces only on prey within this distance.
        range: f32 = 170.0 in 0..=1000,
        /// It aims at where the chinchilla will be after running on for this long.
        lead: f32 = 0.45 in 0..=5,
        /// How long it crouches, with its landing place marked.
        warning: f32 = 0.5 in 0..=10,
        flight: f32 = 0.3 in 0.05..=10,
        /// A landing hurts within this distance.
        reach: f32 = 44.0 in 0..=200,
        /// A landing that misses within this distance counts as dodged. Nearer than this, a fox that
        /// gets up pounces again, and does not stalk.
        near_miss: f32 = 84.0 in 0..=400,
        /// How long it is harmless after a landing.
        recovery: f32 = 0.9 in 0..=60,
    }

    /// The snake, which swallows almonds, grows, and darts.
    SnakeRules {
        winding_speed: f32 = 64.0 in 1..=500,
        /// Radians per second.
        turn_rate: f32 = 3.0 in 0.1..=20,
        /// The radius of its body.
        radius: f32 = 4.0 in 1..=32,
        /// Its length at first, in segments.
        segments: u8 = 20 in 2..=100,
        /// Segments that it gains for each almond.
        growth: u8 = 2 in 0..=100,
        max_segments: u8 = 50 in 2..=100,
        /// The least time between two darts.
        rest: f32 = 3.0 in 0..=60,
        /// It darts only at prey within this distance of its head.
        range: f32 = 120.0 in 0..=1000,
        /// How long it rears, with its path marked.
        warning: f32 = 0.6 in 0..=10,
        darting_speed: f32 = 380.0 in 1..=600,
        dart_seconds: f32 = 0.35 in 0..=10,
    }

    /// The fields' features.
    TerrainRules {
        boulders: u8 = 6 in 0..=12,
        boulder_radius: f32 = 21.0 in 1..=32,
        thickets: u8 = 5 in 0..=12,
        thicket_radius: f32 = 44.0 in 1..=80,
        /// The fraction of its speed that the chinchilla has in tall grass.
        thicket_speed: f32 = 0.6 in 0.1..=1,
        /// Patches of snow on the ice, where paws grip.
        drifts: u8 = 3 in 0..=12,
        drift_radius: f32 = 30.0 in 1..=80,
        /// How quickly the chinchilla steers on ice, per second.
        ice_grip: f32 = 3.6 in 0.1..=120,
        /// Multiplies its top speed on ice.
        ice_speed: f32 = 1.35 in 0.1..=3,
        geysers: u8 = 4 in 0..=12,
        geyser_radius: f32 = 26.0 in 1..=80,
        /// The time between two eruptions of one geyser.
        geyser_period: f32 = 14.0 in 1..=600,
        /// How long it bubbles before an eruption.
        geyser_warning: f32 = 1.6 in 0..=60,
        geyser_eruption: f32 = 0.9 in 0.05..=60,
        geyser_kernels: u8 = 4 in 0..=10,
        /// How long the chinchilla flies when a geyser throws it.
        geyser_flight: f32 = 1.0 in 0.05..=5,
    }

    /// Wind, fog and storms.
    WeatherRules {
        /// The time from the start of one gust to that of the next.
        gust_period: f32 = 7.0 in 1..=600,
        gust_warning: f32 = 1.2 in 0..=60,
        gust_seconds: f32 = 3.0 in 0.1..=60,
        /// The speed at which a gust carries the chinchilla and the almonds.
        gust_speed: f32 = 105.0 in 0..=1000,
        /// How far the chinchilla sees almonds in fog.
        fog_sight: f32 = 155.0 in 20..=1000,
        /// The time between two bolts. Its minimum keeps the flashes well under three a second.
        bolt_period: f32 = 3.2 in 1..=600,
        bolt_warning: f32 = 1.2 in 0.05..=60,
        /// A bolt hurts within this distance.
        bolt_reach: f32 = 52.0 in 0..=200,
        /// A bolt strikes up to this far from the chinchilla along each axis.
        bolt_scatter: f32 = 80.0 in 0..=1000,
    }
}
