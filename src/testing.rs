//! What the unit tests of several modules share.

use std::sync::OnceLock;

use proptest::test_runner::{Config, RngSeed};

use crate::level::{self, CubLevel};
use crate::render::gpu::{AdapterChoice, Gpu};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(42),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

/// The best adapter. Having none fails the test.
pub fn gpu() -> Gpu {
    static GPU: OnceLock<Gpu> = OnceLock::new();
    let open =
        || Gpu::headless(&AdapterChoice::default()).unwrap_or_else(|error| panic!("{error}"));
    GPU.get_or_init(open).clone()
}

/// A scene of `text` in the crypt theme.
pub fn level(text: &str) -> CubLevel {
    let reading = level::read_cub(format!("theme crypt\n{text}").as_bytes());
    reading
        .level
        .unwrap_or_else(|| panic!("{:#?}", reading.report))
}
