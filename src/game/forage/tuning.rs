//! The numbers that make a mode of Forage. A replay carries its own.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
use crate::scene::Rect;

/// The side of a cell, in texels. Almonds lie on cells; the animals move freely.
pub const CELL: f32 = 16.0;
/// The middle of the field on the canvas.
pub const MIDDLE: Vec2 = Vec2::new(320.0, 184.0);
/// What of the chinchilla is kept inside the field: four cells by three.
pub const CHINCHILLA: Vec2 = Vec2::new(4.0 * CELL, 3.0 * CELL);
/// What of it is fur, which eats by a touch.
pub const FUR: Vec2 = Vec2::new(52.0, 38.0);

/// Lengths are in texels and times in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub columns: u8,
    pub rows: u8,
    pub almonds: u8,
    pub seconds: f32,
    pub speed: f32,
    /// How far from the chinchilla's fur an almond appears, at least.
    pub clearance: f32,
    /// Without it, an almond is a point and all of them move when one is eaten.
    pub night: Option<Night>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub hearts: u8,
    /// How long the chinchilla cannot be hurt again.
    pub safety: f32,
    pub almond_points: u16,
    pub golden_points: u16,
    pub dodge_points: u16,
    /// How soon the next almond must be eaten to keep a streak.
    pub streak_window: f32,
    /// So many almonds in a streak raise the multiplier by one.
    pub streak_step: u8,
    pub max_multiplier: u8,
    /// Almonds eaten before the first golden one, and how many more each later one takes.
    pub golden_after: u8,
    pub golden_growth: u8,
    pub golden_lasts: f32,
    pub golden_adds: f32,
    pub owls: OwlRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwlRules {
    /// When the first owl comes, and when its mate does.
    pub arrivals: [f32; 2],
    /// The pause before its first dive. Each dive takes a share off it.
    pub rest: f32,
    pub quickening: f32,
    /// How long it follows the chinchilla with its eyes, and then how long its path stands fixed.
    pub aiming: f32,
    pub warning: f32,
    pub flying_speed: f32,
    pub diving_speed: f32,
    /// How near the chinchilla's middle a dive hurts, and how near it counts as dodged.
    pub talons: f32,
    pub near_miss: f32,
}

impl Rules {
    pub const CLASSIC: Self = Self {
        columns: 20,
        rows: 18,
        almonds: 5,
        seconds: 20.0,
        speed: 10.0 * CELL,
        clearance: 3.0 * CELL,
        night: None,
    };

    pub const OWL_NIGHT: Self = Self {
        columns: 36,
        almonds: 6,
        seconds: 30.0,
        speed: 13.0 * CELL,
        night: Some(Night {
            hearts: 3,
            safety: 1.5,
            almond_points: 10,
            golden_points: 30,
            dodge_points: 5,
            // Time to cross nearly half the field, so that a streak needs a route but no luck.
            streak_window: 1.25,
            streak_step: 5,
            max_multiplier: 5,
            // They come ever more rarely, so that even a perfect round ends.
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

    pub fn field(&self) -> Rect {
        Rect::around(MIDDLE, self.grid().as_vec2() * CELL)
    }

    /// Where the chinchilla's middle can be.
    pub fn room(&self) -> Rect {
        self.field().grown(-CHINCHILLA / 2.0)
    }

    pub fn grid(&self) -> IVec2 {
        IVec2::new(self.columns.into(), self.rows.into())
    }

    pub fn check(&self) -> Result<(), String> {
        check_ranges(&[
            ("columns", self.columns.into(), 8.0, 40.0),
            ("rows", self.rows.into(), 8.0, 24.0),
            ("almonds", self.almonds.into(), 1.0, 20.0),
            ("seconds", self.seconds.into(), 0.1, 600.0),
            ("speed", self.speed.into(), 1.0, 1000.0),
            ("clearance", self.clearance.into(), CELL.into(), 1000.0),
        ])?;
        let Some(night @ Night { owls, .. }) = self.night else {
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
