//! The flicker of lamps. The light map is not redone for it: each sample stores how much of its
//! light flickers, and a frame dims that share.
//!
//! The light map holds precomputed light, as samples on each surface. A flame is one of two
//! brightness curves over time, which all flickering lamps share.

/// The most that a flame dims, as a fraction of its light. That is too little to be a flash.
const DEPTH: f64 = 0.24;
/// The waves that add up to each flame: radians per second, and their weights.
const WAVES: [[f64; 3]; 2] = [[7.3, 12.9, 23.7], [6.1, 15.1, 21.3]];
const WEIGHTS: [f64; 3] = [0.45, 0.35, 0.2];

/// How far each of two flames is dimmed in one frame, from 0 to 1. Each lamp follows one of them,
/// so that neighbours are out of step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flicker(pub [f32; 2]);

impl Flicker {
    /// Returns the flames at `seconds` of game time.
    pub fn at(seconds: f64) -> Self {
        Self(WAVES.map(|waves| {
            let wave = |(rate, weight): (f64, f64)| weight * libm::sin(rate * seconds);
            let sum: f64 = waves.into_iter().zip(WEIGHTS).map(wave).sum();
            (DEPTH * (0.5 + 0.5 * sum)) as f32
        }))
    }

    /// Returns the factor for light of which `share` flickers. A positive share follows the first
    /// flame, and a negative one the second.
    #[inline(always)]
    pub fn gain(self, share: f32) -> f32 {
        1.0 - (share * self.0[0]).max(-share * self.0[1])
    }
}
