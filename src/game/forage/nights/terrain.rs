//! The fields: where their boulders, thickets, snowdrifts and geysers lie, and what is underfoot at
//! a point. Lengths are in texels.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::tuning::{BOUNDS, FIELD, TerrainRules};
use crate::game::{Random, TICK, ticks};

/// The radii of the ellipse of ice in the middle of the tarn's field.
const ICE_RADII: Vec2 = Vec2::new(262.0, 124.0);
/// The least gap between two features, or one and the start. The chinchilla fits through it.
const FEATURE_GAP: f32 = 56.0;
/// The least gap between a feature and the edge of the bounds, so that no boulder closes a corner.
const EDGE_GAP: f32 = 18.0;
/// Random places that are tried for the features of one field.
const PLACEMENT_TRIES: u32 = 300;

/// A kind of field. State hashes depend on the order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Field {
    /// Open ground.
    Clearing,
    /// Its features are solid.
    Boulders,
    /// Its features are thickets, which slow and hide the chinchilla.
    Pampas,
    /// Ice. Its features are snowdrifts, where paws grip.
    Tarn,
    /// Its features erupt in turn.
    Geysers,
}

/// What the ground is like at a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    Firm,
    Thicket,
    Ice,
}

/// What a geyser is doing. A number is the progress, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GeyserPhase {
    Still,
    Bubbling(f32),
    Erupting(f32),
}

/// One night's ground.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terrain {
    pub field: Field,
    /// The centres of the field's features, which are all circles.
    pub features: Vec<Vec2>,
    pub radius: f32,
}

impl Terrain {
    /// Scatters the features of `field`. It has fewer than the rules ask for if they do not fit.
    pub fn new(field: Field, rules: &TerrainRules, random: &mut Random) -> Self {
        let (count, radius) = match field {
            Field::Clearing => (0, 0.0),
            Field::Boulders => (rules.boulders, rules.boulder_radius),
            Field::Pampas => (rules.thickets, rules.thicket_radius),
            Field::Tarn => (rules.drifts, rules.drift_radius),
            Field::Geysers => (rules.geysers, rules.geyser_radius),
        };
        let margin = match field {
            Field::Pampas => Vec2::splat(radius - EDGE_GAP),
            Field::Tarn => Vec2::new(2.0, 1.0) * (radius + EDGE_GAP),
            _ => Vec2::splat(radius + EDGE_GAP),
        };
        let area = BOUNDS.grown(-margin);
        let mut features: Vec<Vec2> = Vec::new();
        for _ in 0..PLACEMENT_TRIES {
            if features.len() == usize::from(count) {
                break;
            }
            let at = random_point(area.min, area.max, random).round();
            let is_apart = |other: &Vec2| other.distance(at) >= 2.0 * radius + FEATURE_GAP;
            if at.distance(FIELD.centre()) >= radius + FEATURE_GAP && features.iter().all(is_apart)
            {
                features.push(at);
            }
        }
        Self {
            field,
            features,
            radius,
        }
    }

    /// Returns the centre of the feature that a circle of radius `margin` at `at` overlaps.
    fn feature_near(&self, at: Vec2, margin: f32) -> Option<Vec2> {
        (self.features.iter().copied()).find(|centre| centre.distance(at) < self.radius + margin)
    }

    pub fn footing(&self, at: Vec2) -> Footing {
        let is_on_feature = || self.feature_near(at, 0.0).is_some();
        let is_on_lake = || ((at - FIELD.centre()) / ICE_RADII).length_squared() < 1.0;
        match self.field {
            Field::Pampas if is_on_feature() => Footing::Thicket,
            Field::Tarn if is_on_lake() && !is_on_feature() => Footing::Ice,
            _ => Footing::Firm,
        }
    }

    /// Returns the centre of the boulder that a circle of `radius` at `at` overlaps.
    pub fn boulder_at(&self, at: Vec2, radius: f32) -> Option<Vec2> {
        (self.field == Field::Boulders).then(|| self.feature_near(at, radius))?
    }

    /// Returns the nearest place to `at` where a circle of `radius` is clear of the boulders.
    pub fn pushed_out(&self, at: Vec2, radius: f32) -> Vec2 {
        self.boulder_at(at, radius).map_or(at, |centre| {
            centre + (at - centre).normalize_or(Vec2::Y) * (self.radius + radius)
        })
    }

    /// Returns `step`, turned along the side of a boulder that it would run into. It keeps its
    /// length, so that even a head-on run slides round.
    pub fn deflected(&self, at: Vec2, step: Vec2, radius: f32) -> Vec2 {
        let outwards = self.boulder_at(at + step, radius).map(|centre| at - centre);
        match outwards.and_then(Vec2::try_normalize) {
            Some(normal) if step.dot(normal) < 0.0 => {
                normal.perp() * step.length().copysign(step.dot(normal.perp()))
            }
            _ => step,
        }
    }

    /// Returns each geyser's centre and phase, `elapsed` ticks into the night.
    pub fn geysers(
        &self,
        rules: &TerrainRules,
        elapsed: u32,
    ) -> impl Iterator<Item = (Vec2, GeyserPhase)> {
        let vents = if self.field == Field::Geysers {
            &self.features[..]
        } else {
            &[]
        };
        let period = ticks(rules.geyser_period);
        (1..).zip(vents).map(move |(number, &at)| {
            let first = period * number / vents.len() as u32;
            let since = (elapsed + period - first) % period;
            let (after, before) = (since as f32 * TICK, (period - since) as f32 * TICK);
            let phase = if elapsed >= first && after < rules.geyser_eruption {
                GeyserPhase::Erupting(after / rules.geyser_eruption)
            } else if before < rules.geyser_warning {
                GeyserPhase::Bubbling(1.0 - before / rules.geyser_warning)
            } else {
                GeyserPhase::Still
            };
            (at, phase)
        })
    }
}

/// Returns a uniformly random point in the rectangle with these corners.
pub fn random_point(min: Vec2, max: Vec2, random: &mut Random) -> Vec2 {
    Vec2::new(random.between(min.x, max.x), random.between(min.y, max.y))
}
