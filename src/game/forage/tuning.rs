//! The gameplay constants of Forage's modes. Lengths are in texels, times in seconds and speeds in
//! texels per second. Replays store the structs, so their field names are part of that format.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
use crate::scene::Rect;

/// Width and height of a grid cell. Almonds lie on cells, but the animals move freely.
pub const CELL: f32 = 16.0;
/// Position of the field's centre on the canvas.
pub const FIELD_CENTRE: Vec2 = Vec2::new(320.0, 184.0);
/// Size of the box around the chinchilla that is kept inside the field.
pub const CHINCHILLA_SIZE: Vec2 = Vec2::new(4.0 * CELL, 3.0 * CELL);
/// Size of the chinchilla's body, which eats any almond that it touches.
pub const HITBOX_SIZE: Vec2 = Vec2::new(52.0, 38.0);

/// The constants of one mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// Width of the field, in cells.
    pub columns: u8,
    /// Height of the field, in cells.
    pub rows: u8,
    /// Number of plain almonds on the field at once.
    pub almonds: u8,
    /// Time limit.
    pub seconds: f32,
    /// The chinchilla's running speed.
    pub speed: f32,
    /// Minimum gap between the chinchilla's body and a new almond.
    pub clearance: f32,
    /// The extra rules of Owl Night. Without them, an almond scores one point and all the almonds
    /// move when one is eaten.
    pub night: Option<NightRules>,
}

/// The rules that Owl Night adds: hearts, streaks, golden almonds and owls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightRules {
    /// Hits that end the round.
    pub hearts: u8,
    /// How long the chinchilla is invulnerable after a hit.
    pub safety: f32,
    pub almond_points: u16,
    pub golden_points: u16,
    /// Score for an owl's near miss.
    pub dodge_points: u16,
    /// How soon the next almond must be eaten to keep a streak.
    pub streak_window: f32,
    /// The score multiplier rises by one for every this many almonds in a streak.
    pub streak_step: u8,
    pub max_multiplier: u8,
    /// Almonds to eat before the first golden one appears.
    pub golden_after: u8,
    /// How many more almonds each later golden one takes than the one before.
    pub golden_growth: u8,
    /// How long a golden almond stays.
    pub golden_lasts: f32,
    /// Time that eating a golden almond adds to the clock.
    pub golden_adds: f32,
    pub owls: OwlRules,
}

/// How owls arrive and attack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwlRules {
    /// Times at which the first and the second owl arrive.
    pub arrivals: [f32; 2],
    /// Minimum pause after an owl's first dive.
    pub rest: f32,
    /// Fraction by which that pause shrinks with each dive.
    pub quickening: f32,
    /// How long an owl tracks the chinchilla before a dive.
    pub aiming: f32,
    /// How long its path is then fixed and shown.
    pub warning: f32,
    pub flying_speed: f32,
    pub diving_speed: f32,
    /// A dive hurts within this distance of the chinchilla's centre.
    pub talons: f32,
    /// A dive that misses within this distance counts as dodged.
    pub near_miss: f32,
}

impl Rules {
    /// The Classic mode: a small field and no enemies.
    pub const CLASSIC: Self = Self {
        columns: 20,
        rows: 18,
        almonds: 5,
        seconds: 20.0,
        speed: 10.0 * CELL,
        clearance: 3.0 * CELL,
        night: None,
    };

    /// The Owl Night mode: a wide field, with owls.
    pub const OWL_NIGHT: Self = Self {
        columns: 36,
        almonds: 6,
        seconds: 30.0,
        speed: 13.0 * CELL,
        night: Some(NightRules {
            hearts: 3,
            safety: 1.5,
            almond_points: 10,
            golden_points: 30,
            dodge_points: 5,
            // Time to cross nearly half the field, so that a streak needs a route but no luck.
            streak_window: 1.25,
            streak_step: 5,
            max_multiplier: 5,
            // Golden almonds get rarer, so that even a perfect round ends.
            golden_after: 6,
            golden_growth: 2,
            golden_lasts: 4.0,
            golden_adds: 5.0,
            owls: OwlRules {
                arrivals: [2.0, 28.0],
                rest: 2.6,
                quickening: 0.12,
                aiming: 0.6,
                // A quarter of a second to react, and as long again to step aside.
                warning: 0.45,
                flying_speed: 260.0,
                diving_speed: 520.0,
                talons: 27.0,
                near_miss: 52.0,
            },
        }),
        ..Self::CLASSIC
    };

    /// Returns the field's rectangle on the canvas.
    pub fn field(&self) -> Rect {
        Rect::around(FIELD_CENTRE, self.grid_size().as_vec2() * CELL)
    }

    /// Returns the rectangle that the chinchilla's centre stays in.
    pub fn movement_bounds(&self) -> Rect {
        self.field().grown(-CHINCHILLA_SIZE / 2.0)
    }

    /// Returns the field's size in cells.
    pub fn grid_size(&self) -> IVec2 {
        IVec2::new(self.columns.into(), self.rows.into())
    }

    /// Returns an error that names a value outside its allowed range.
    pub fn check(&self) -> Result<(), String> {
        check_ranges(&[
            ("columns", self.columns.into(), 8.0, 40.0),
            ("rows", self.rows.into(), 8.0, 24.0),
            ("almonds", self.almonds.into(), 1.0, 20.0),
            ("seconds", self.seconds.into(), 0.1, 600.0),
            ("speed", self.speed.into(), 1.0, 1000.0),
            ("clearance", self.clearance.into(), CELL.into(), 1000.0),
        ])?;
        let Some(night @ NightRules { owls, .. }) = self.night else {
            return Ok(());
        };
        check_ranges(&[
            ("streak_step", night.streak_step.into(), 1.0, 255.0),
            ("max_multiplier", night.max_multiplier.into(), 1.0, 255.0),
            ("golden_adds", night.golden_adds.into(), 0.0, 60.0),
            ("quickening", owls.quickening.into(), 0.0, 1.0),
            ("flying_speed", owls.flying_speed.into(), 1.0, 2000.0),
            ("diving_speed", owls.diving_speed.into(), 1.0, 2000.0),
        ])
    }
}
