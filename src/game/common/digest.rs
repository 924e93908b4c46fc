//! Sums a game's state up in one number, the same on every platform.

use std::hash::Hasher;

use fnv::FnvHasher;

#[derive(Default)]
pub struct Digest(FnvHasher);

impl Digest {
    /// Every `f32` and `u32` is an `f64` exactly.
    pub fn add<T: Into<f64>>(&mut self, numbers: impl IntoIterator<Item = T>) {
        for number in numbers {
            // Adding 0 makes -0 the same as 0, as it is to the rules.
            self.0.write(&(number.into() + 0.0).to_le_bytes());
        }
    }

    pub fn finish(self) -> u64 {
        self.0.finish()
    }
}
