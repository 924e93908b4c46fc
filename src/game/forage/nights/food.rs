//! The almonds of a night: where they appear, and how they roll and expire. Lengths are in texels.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::terrain::{Terrain, random_point};
use super::tuning::{FIELD, FoodRules};
use crate::game::{Digest, Random, TICK, ticks};
use crate::scene::{Interpolated, Rect};

/// An almond stays this far from the field's edge and from boulders.
const RADIUS: f32 = 14.0;
/// A new almond keeps this far from the others, if it can.
const SPACING: f32 = 36.0;
/// Random places that are tried for a new almond.
const PLACEMENT_TRIES: u32 = 24;
/// The fraction of its velocity that a thrown kernel keeps in each tick.
const KERNEL_DRAG: f32 = 0.96;
/// How long a kernel is in the air, where it cannot be eaten.
pub const KERNEL_FLIGHT_SECONDS: f32 = 0.3;
/// While this many almonds are on the field, no kernels are thrown.
const MAX_ALMONDS: usize = 64;

/// A kind of almond. State hashes depend on the order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// It stays until it is eaten, and is then replaced.
    Plain,
    Golden,
    /// A small extra that is thrown out, and soon expires.
    Kernel,
}

/// One almond.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Almond {
    pub kind: Kind,
    pub position: Interpolated<Vec2>,
    /// Texels per second.
    velocity: Vec2,
    /// Ticks since it appeared.
    pub age: u32,
}

impl Almond {
    pub fn new(kind: Kind, at: Vec2) -> Self {
        Self {
            kind,
            position: Interpolated::stationary(at),
            velocity: Vec2::ZERO,
            age: 0,
        }
    }

    /// Ticks until it expires.
    pub fn ticks_left(&self, rules: &FoodRules) -> u32 {
        match self.kind {
            Kind::Plain => u32::MAX,
            Kind::Golden => ticks(rules.golden_lasts).saturating_sub(self.age),
            Kind::Kernel => ticks(rules.kernel_lasts).saturating_sub(self.age),
        }
    }

    pub fn is_edible(&self) -> bool {
        self.kind != Kind::Kernel || self.age >= ticks(KERNEL_FLIGHT_SECONDS)
    }

    /// Advances one tick, carried along at the velocity `drift`.
    pub fn tick(&mut self, drift: Vec2, terrain: &Terrain) {
        self.age += 1;
        self.velocity *= KERNEL_DRAG;
        let next = self.position.present + (self.velocity + drift) * TICK;
        let inside = area();
        (self.position).advance(
            terrain
                .pushed_out(next, RADIUS)
                .clamp(inside.min, inside.max),
        );
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.kind as u32, self.age]);
        digest.add(
            [self.position.present, self.velocity]
                .iter()
                .flat_map(Vec2::to_array),
        );
    }
}

/// The rectangle that almonds lie in.
fn area() -> Rect {
    FIELD.grown(Vec2::splat(-RADIUS))
}

/// Returns a random place for a new almond, away from `hero`, the boulders and the other `almonds`.
pub fn free_place(
    almonds: &[Almond],
    hero: Vec2,
    terrain: &Terrain,
    rules: &FoodRules,
    random: &mut Random,
) -> Vec2 {
    let mut at = hero;
    for _ in 0..PLACEMENT_TRIES {
        at = terrain.pushed_out(random_point(area().min, area().max, random).round(), RADIUS);
        let is_apart = |other: &Almond| other.position.present.distance(at) >= SPACING;
        if at.distance(hero) >= rules.clearance && almonds.iter().all(is_apart) {
            break;
        }
    }
    at
}

/// Throws `count` kernels from `at`, evenly spaced round a circle.
pub fn scatter_kernels(
    almonds: &mut Vec<Almond>,
    at: Vec2,
    count: u8,
    rules: &FoodRules,
    random: &mut Random,
) {
    let first = random.next_f32();
    let kernels = (0..count).map(|number| {
        let (sin, cos) = libm::sincosf(TAU * (first + f32::from(number) / f32::from(count)));
        Almond {
            velocity: Vec2::new(cos, sin) * rules.kernel_speed,
            ..Almond::new(Kind::Kernel, at)
        }
    });
    almonds.extend(kernels.take(MAX_ALMONDS.saturating_sub(almonds.len())));
}
