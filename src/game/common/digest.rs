//! Hashes a game's state or a level into one number that is the same on every platform. Replays
//! store such a hash to detect a desync, and level files are identified by one.

use std::hash::Hasher;

use fnv::FnvHasher;

/// A 64-bit FNV hasher for numbers and map rows. The order of additions matters.
#[derive(Default)]
pub struct Digest(FnvHasher);

impl Digest {
    /// Adds each number as an `f64`, which holds every `f32` and `u32` exactly.
    pub fn add<T: Into<f64>>(&mut self, numbers: impl IntoIterator<Item = T>) {
        for number in numbers {
            // Adding 0.0 turns -0.0 into 0.0, since the rules treat the two alike.
            self.0.write(&(number.into() + 0.0).to_le_bytes());
        }
    }

    /// Adds the rows of a map, each with a terminator, so that "ab", "c" differs from "a", "bc".
    pub fn add_rows(&mut self, rows: &[String]) {
        for row in rows {
            self.0.write(row.as_bytes());
            self.0.write(&[0xff]);
        }
    }

    /// Returns the hash of all that was added.
    pub fn finish(self) -> u64 {
        self.0.finish()
    }
}
