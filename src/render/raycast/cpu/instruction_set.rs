//! Picks the vector instructions that the CPU raycaster's kernels run with.
//!
//! A kernel is an inner loop that is written once, for any vector type (`lanes`).

use super::lanes::Kernel;

/// The instruction set that kernels run with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InstructionSet {
    /// Plain arrays, which work on any processor.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Available),
}

impl InstructionSet {
    /// Returns the fastest instruction set that this processor has.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(available) = super::avx2::Available::detect() {
            return Self::Avx2(available);
        }
        Self::Portable
    }

    /// Returns the name that is shown to users.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
        }
    }

    /// Runs `kernel` with this instruction set's vector types.
    pub fn run(self, kernel: impl Kernel) {
        match self {
            Self::Portable => kernel.run::<super::portable::U32x8>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(available) => available.run(kernel),
        }
    }
}
