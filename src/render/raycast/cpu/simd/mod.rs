//! The CPU raycaster's vector types: the traits that kernels are written against (`lanes`), and a
//! backend for each kind of processor. All backends give the same bits.
//!
//! This is the only folder with `unsafe` in it. It uses nothing else of the crate, so that
//! `scripts/test-arm` can build it alone.
#![allow(unsafe_code)]

mod instruction_set;
mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod stream;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use instruction_set::InstructionSet;
pub use lanes::{Floats, Kernel, LANES, Lanes};
pub use stream::{PixelBlock, Stream};
