//! The player's brush: its pot of paint, and the blobs that it throws.

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::tuning::PaintTuning;
use crate::game::{Random, TICK_SECONDS};
use crate::scene::{PIGMENTS, Pose};

/// Where paint leaves the brush: ahead of the player's feet, to their right and above them, in cells.
/// It is inside the player's collision circle, and so never inside a wall.
const HAND: DVec3 = DVec3::new(0.12, 0.09, 0.42);
/// A throw turns this many degrees to the left, to cross the line of sight three cells away.
const CONVERGENCE: f64 = 1.7;
/// Each throw sheds this many droplets, which fall short.
const DROPLETS: usize = 3;
/// A pigment lasts for this many throws.
const THROWS_PER_PIGMENT: u32 = 2;

/// Paint in flight. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blob {
    pub position: DVec3,
    /// Per second.
    pub velocity: DVec3,
    pub pigment: u8,
    /// The radius of the splat that it leaves.
    pub radius: f32,
    /// A droplet only leaves its splat, and hits no creature or prop.
    pub is_droplet: bool,
}

impl Blob {
    /// Returns where it will be after this tick, if nothing stops it.
    pub fn next_position(&self) -> DVec3 {
        self.position + self.velocity * TICK_SECONDS
    }
}

/// The brush and its pot.
#[derive(Serialize, Deserialize)]
pub struct Brush {
    /// How many throws the pot holds.
    pub paint: u32,
    /// How many throws there have been.
    throws: u32,
    /// Ticks until the next throw is possible.
    cooldown: u32,
    /// Whether the control was held in the last tick.
    was_held: bool,
    /// The control was pressed during the cooldown, so a throw follows when that ends.
    is_queued: bool,
    /// Ticks since the pot last gained a throw by itself.
    trickle_ticks: u32,
    random: Random,
}

impl Brush {
    /// Returns a brush with a full pot.
    pub fn new(tuning: &PaintTuning) -> Self {
        Self {
            paint: tuning.pot,
            throws: 0,
            cooldown: 0,
            was_held: false,
            is_queued: false,
            trickle_ticks: 0,
            random: Random::new(0),
        }
    }

    /// The pigment of the next throw, as an index into [`PIGMENTS`].
    pub fn pigment(&self) -> u8 {
        (self.throws / THROWS_PER_PIGMENT % PIGMENTS.len() as u32) as u8
    }

    /// Lets one tick pass. Returns whether the brush swings, which it does as often as it can while
    /// `is_held`.
    pub fn tick(&mut self, is_held: bool, tuning: &PaintTuning) -> bool {
        self.trickle_ticks = if self.paint < tuning.trickle_limit {
            self.trickle_ticks + 1
        } else {
            0
        };
        if self.trickle_ticks >= tuning.trickle_ticks {
            (self.paint, self.trickle_ticks) = (self.paint + 1, 0);
        }
        self.cooldown = self.cooldown.saturating_sub(1);
        self.is_queued |= is_held && !self.was_held;
        self.was_held = is_held;
        let swings = (is_held || self.is_queued) && self.cooldown == 0;
        if swings {
            self.is_queued = false;
            self.cooldown = tuning.throw_ticks;
        }
        swings
    }

    /// Throws paint the way that a player looks, whose feet are at `feet_height`. Returns false if the
    /// pot is empty.
    pub fn throw(
        &mut self,
        pose: Pose,
        feet_height: f64,
        tuning: &PaintTuning,
        blobs: &mut Vec<Blob>,
    ) -> bool {
        if self.paint == 0 {
            return false;
        }
        let hand = pose.position + pose.forward() * HAND.x + pose.right() * HAND.y;
        let pigment = self.pigment();
        for number in 0..=DROPLETS {
            let is_droplet = number > 0;
            let mut between = |min, max| f64::from(self.random.between(min, max));
            let (turn, rise, speed, radius) = match is_droplet {
                true => (
                    between(-16.0, 16.0),
                    between(-9.0, 12.0),
                    between(0.4, 0.85),
                    between(0.16, 0.34),
                ),
                false => (0.0, 0.0, 1.0, between(0.62, 0.8)),
            };
            let ahead: DVec2 = Pose {
                heading: pose.heading + turn - CONVERGENCE,
                ..pose
            }
            .forward();
            let (up, along) = libm::sincos((pose.pitch + tuning.throw_angle + rise).to_radians());
            blobs.push(Blob {
                position: hand.extend(feet_height + HAND.z),
                velocity: (ahead * along).extend(up) * tuning.throw_speed * speed,
                pigment,
                radius: radius as f32,
                is_droplet,
            });
        }
        self.paint -= 1;
        self.throws += 1;
        true
    }
}
