//! Picks the vector instructions that the CPU raycaster's kernels run with.
//!
//! A kernel is an inner loop that is written once, for any vector type (`lanes`).

use super::lanes::Kernel;
#[cfg(target_arch = "x86_64")]
use super::x86::{Avx2, Avx512};

/// The instruction set that kernels run with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InstructionSet {
    /// Plain arrays, which work on any processor.
    Portable,
    /// x86 processors since about 2013.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    /// The same eight lanes, with AVX-512's mask registers and twice as many vector registers.
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    /// Every 64-bit Arm processor.
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl InstructionSet {
    /// Returns those that this processor has, the fastest last.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            Some(Self::Neon),
        ];
        all.into_iter().flatten()
    }

    /// Returns the fastest instruction set that this processor has.
    pub fn detect() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// Returns the name that is shown to users.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "aarch64")]
            Self::Neon => "NEON",
        }
    }

    /// Whether the raycaster draws large frames with streaming stores. Arm's are only a hint, whose
    /// worth has not been measured.
    pub fn prefers_streaming(self) -> bool {
        cfg!(target_arch = "x86_64") && self != Self::Portable
    }

    /// Runs `kernel` with this instruction set's vector types.
    pub fn run(self, kernel: impl Kernel) {
        match self {
            Self::Portable => kernel.run::<super::portable::U32x8>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(available) => available.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(available) => available.run(kernel),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => super::neon::run(kernel),
        }
    }
}
