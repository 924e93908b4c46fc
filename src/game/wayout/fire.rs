//! The fire that follows the player's trail. The less time is left, the closer it follows.

use std::collections::VecDeque;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::tuning::FireTuning;
use crate::game::{Digest, TICK, ticks};
use crate::level::wayout::Measures;

/// Ticks between two points of the trail. At a sprint they are still close enough to leave no gap.
const POINT_TICKS: u32 = 20;
/// How near a flame the player's centre is burnt: across, in centimetres but at most in cells, and up or
/// down, in cells.
const REACH_CM: f64 = 72.0;
const MAX_REACH: f64 = 0.36;
const REACH_HEIGHT: f64 = 0.5;
/// How long a point is kept after it has burnt out, for its smoke.
pub const SMOKE_SECONDS: f32 = 3.0;

/// A place where the player has been.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TrailPoint {
    pub position: DVec2,
    /// The height of the floor there, in cells.
    pub height: f32,
    /// The fire's tick at which the player was there.
    pub left_at: u32,
    /// The tick at which it caught fire.
    lit_at: Option<u32>,
}

/// The trail, and how much of it burns.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fire {
    /// The oldest first.
    trail: VecDeque<TrailPoint>,
    ticks: u32,
}

impl Fire {
    /// Extends the trail to the player, who stands at `position` on a floor at `height`, and moves
    /// the fire along it. Water of `water_level` puts out what it covers.
    pub fn tick(
        &mut self,
        (position, height): (DVec2, f32),
        ticks_left: u32,
        water_level: f32,
        tuning: &FireTuning,
    ) {
        if self.ticks.is_multiple_of(POINT_TICKS) {
            self.trail.push_back(TrailPoint {
                position,
                height,
                left_at: self.ticks,
                lit_at: None,
            });
        }
        self.ticks += 1;
        let [least, most] = tuning.lag_seconds;
        let lag = ticks(
            (ticks_left as f32 * TICK * tuning.lag_share)
                .min(most)
                .max(least),
        );
        let (now, life) = (self.ticks, ticks(tuning.burn_seconds + SMOKE_SECONDS));
        self.trail.retain_mut(|point| {
            if now - point.left_at >= lag {
                point.lit_at.get_or_insert(now);
            }
            point.height >= water_level && point.lit_at.is_none_or(|lit_at| now - lit_at < life)
        });
    }

    /// Each point that has caught fire, with the seconds since it did.
    pub fn lit(&self) -> impl Iterator<Item = (&TrailPoint, f32)> {
        (self.trail.iter())
            .filter_map(|point| Some((point, (self.ticks - point.lit_at?) as f32 * TICK)))
    }

    /// Each point that is burning.
    pub fn flames(&self, tuning: &FireTuning) -> impl Iterator<Item = &TrailPoint> {
        let burn_seconds = tuning.burn_seconds;
        self.lit()
            .filter_map(move |(point, age)| (age < burn_seconds).then_some(point))
    }

    /// Whether a player at `position`, whose feet are at `feet_height`, is in the flames.
    pub fn burns(
        &self,
        position: DVec2,
        feet_height: f64,
        measures: Measures,
        tuning: &FireTuning,
    ) -> bool {
        let reach = measures.in_cells(REACH_CM).min(MAX_REACH);
        self.flames(tuning).any(|flame| {
            flame.position.distance(position) < reach
                && (f64::from(flame.height) - feet_height).abs() < REACH_HEIGHT
        })
    }

    /// Adds the trail to the state hash.
    pub fn digest(&self, digest: &mut Digest) {
        for point in &self.trail {
            digest.add(point.position.to_array());
            digest.add([point.lit_at.unwrap_or(0)]);
        }
    }
}
