//! The workload of `benches/level_sets.rs`: the Breaker's bot plays every level of some sets.

use std::path::Path;

use rayon::prelude::*;

use crate::files::{Assets, Rules};
use crate::game::breaker::Setup;
pub use crate::game::breaker::trial::Trial;
use crate::game::{Difficulty, PlayOptions, read_level};
use crate::level::Reader;

/// Plays each level of the Breaker set at `path` once, on all cores. `difficulty` is 0 for easy to 2 for
/// hard. Returns `None` if the file is no such set.
pub fn play_set(path: &Path, difficulty: usize, seed: u64) -> Option<Vec<Trial>> {
    let files = Assets::stock();
    let mut setup = read_level(&Reader::new(Rules::Play, &files), path)
        .level?
        .into_setup(&files);
    setup.set_options(PlayOptions {
        difficulty: Difficulty::ALL[difficulty],
        has_two_players: false,
    });
    let set = setup.downcast::<Setup>()?;
    let numbers = (1..=set.boards.len()).into_par_iter();
    Some(
        numbers
            .map(|number| Trial::run(set, number, seed))
            .collect(),
    )
}
