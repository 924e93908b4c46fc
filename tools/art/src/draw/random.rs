//! Seeded random numbers and value noise, which are the same on every machine.

/// The 32-bit finaliser of MurmurHash3.
fn hash(mut bits: u32) -> u32 {
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35);
    bits ^ (bits >> 16)
}

/// A pseudo-random number generator. Its field is the seed.
pub struct Rng(pub u32);

impl Rng {
    /// Returns the next 32 random bits.
    pub fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        hash(self.0)
    }

    /// Returns a number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.next_u32() % (high - low + 1) as u32) as i32
    }

    /// Returns true with a probability of 1 in `count`.
    pub fn one_in(&mut self, count: u32) -> bool {
        self.next_u32().is_multiple_of(count)
    }

    /// Returns a random element of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.next_u32() as usize % choices.len()]
    }
}

/// Returns value noise from 0 to 1, on a lattice whose cells are `wide` by `tall` pixels.
pub fn noise(seed: u32, x: i32, y: i32, wide: i32, tall: i32) -> f32 {
    let corner = |right: i32, down: i32| {
        let column = (x.div_euclid(wide) + right) as u32;
        let row = (y.div_euclid(tall) + down) as u32;
        hash(hash(hash(seed) ^ column) ^ row) as f32 / u32::MAX as f32
    };
    let blend = |from: f32, to: f32, at: i32, size: i32| {
        let t = at.rem_euclid(size) as f32 / size as f32;
        from + (to - from) * t * t * (3.0 - 2.0 * t)
    };
    let across = |down| blend(corner(0, down), corner(1, down), x, wide);
    blend(across(0), across(1), y, tall)
}
