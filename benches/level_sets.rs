//! Lets the Breaker's bot play every level of the sets in a folder, and counts the ways out that it
//! took. `LEVEL_SETS` names the folder, `DIFFICULTY` is 0 to 2, and `SEED` is a number.

use std::path::PathBuf;
use std::{env, fs};

use raycade::workloads::{Trial, play_set};

/// Where Debian's `lbreakouthd-data` puts its sets.
const DEFAULT_FOLDER: &str = "/usr/share/games/lbreakouthd/levels";
const TICKS_PER_MINUTE: f64 = 60.0 * 120.0;

fn main() {
    let folder = PathBuf::from(env::var_os("LEVEL_SETS").unwrap_or(DEFAULT_FOLDER.into()));
    let number = |name, default| env::var(name).map_or(default, |text| text.parse().expect(name));
    let (difficulty, seed) = (number("DIFFICULTY", 1).min(2), number("SEED", 1));
    let Ok(entries) = fs::read_dir(&folder) else {
        return println!(
            "There are no sets in {}. Name their folder in LEVEL_SETS.",
            folder.display()
        );
    };
    let mut paths = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
    paths.sort();
    let mut all = Vec::new();
    for path in paths {
        let trials = play_set(&path, difficulty as usize, seed).unwrap_or_default();
        for (trial, level) in trials.iter().zip(1..) {
            if !trial.is_won || trial.has_escaped || trial.was_stuck {
                println!("{} {level}: {trial:?}", path.display());
            }
        }
        all.extend(trials);
    }
    print_summary(&all);
}

fn print_summary(all: &[Trial]) {
    let line = |name: &str, counts: fn(&Trial) -> bool| {
        let count = all.iter().filter(|trial| counts(trial)).count();
        println!(
            "{name:<32}{count:>6}{:>8.2}%",
            100.0 * count as f64 / all.len() as f64
        );
    };
    line("levels", |_| true);
    line("won", |it| it.is_won);
    line("  with no way out at all", |it| {
        it.is_won && it.idle_returns + it.warps + it.removals + it.restarts == 0
    });
    line("  with no key for one", |it| {
        it.is_won && it.warps + it.removals + it.restarts == 0
    });
    line("  with an idle return", |it| {
        it.is_won && it.idle_returns > 0
    });
    line("  with a warp", |it| it.is_won && it.warps > 0);
    line("  with a restart", |it| it.is_won && it.restarts > 0);
    line("  with a brick removed", |it| it.is_won && it.removals > 0);
    line("  with more than 5 removed", |it| {
        it.is_won && it.removals > 5
    });
    line("  with a firefly", |it| it.is_won && it.fireflies > 0);
    line("  with a life lost", |it| it.is_won && it.lives_lost > 0);
    line("a ball escaped", |it| it.has_escaped);
    line("a ball was stuck", |it| it.was_stuck);
    let minutes = all.iter().map(|it| f64::from(it.ticks)).sum::<f64>() / TICKS_PER_MINUTE;
    println!("{:.1} minutes of play a level", minutes / all.len() as f64);
}
