//! Sets the medals' targets from the bots' runs, and proves each gold by its run in `tests/medals/`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{
    GameId, Input, Level, Mark, Medal, MedalMethod, Playback, Replay, Round, Source, Targets,
    medal_id,
};
use crate::scene::TICKS_PER_SECOND;

const HEADER: &str = "\
# What each built-in level asks for bronze, silver and gold, and the recorded run that they were set from.
# docs/challenges.md has the command that writes this file.
";

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The levels of a game that have medals, each with its number.
fn levels_of(game: GameId) -> impl Iterator<Item = (usize, Level, MedalMethod)> {
    (1..=(game.levels)().len()).filter_map(move |number| {
        let level = Level::builtin(game, number, &Assets::stock()).unwrap();
        let method = level.setup.medal_method()?;
        Some((number, level, method))
    })
}

fn proof_path(game: GameId, number: usize) -> PathBuf {
    in_project(&format!("tests/medals/{}-{number}.replay", game.name))
}

/// Plays `level` until it has been finished, `steer` has no more input, or `max_ticks` have passed.
fn play(
    level: &Level,
    seed: u64,
    max_ticks: u64,
    mut steer: impl FnMut(&Round) -> Option<Input>,
) -> Round {
    let mut round = Round::new(level.clone(), seed, &SpriteLibrary::stock());
    round.start_recording();
    let is_in_set = round.current_level_number().is_some();
    while !(round.is_over() || (is_in_set && round.level_mark().is_some()))
        && round.ticks() < max_ticks
        && let Some(input) = steer(&round)
    {
        round.tick(input, &mut Vec::new());
    }
    round
}

/// Plays the seed and the inputs of `replay` in `level`, with the rules that new rounds have.
fn repeat(replay: &Replay, level: &Level) -> Round {
    let mut cursor = crate::game::replay::Cursor::default();
    let steer = |_: &Round| cursor.next(&replay.inputs);
    play(level, replay.seed, Replay::MAX_TICKS, steer)
}

fn read_replay(path: &Path) -> Option<Replay> {
    Some(Replay::decode(&fs::read(path).ok()?).unwrap())
}

/// Sorts from the best mark to the worst.
fn rank(round: &Round) -> i64 {
    match round.level_mark() {
        Some(Mark::Ticks(ticks)) => ticks.into(),
        Some(Mark::Points(points)) => -i64::from(points),
        None => i64::MAX,
    }
}

/// The median of each seed's best run, among the seeds that have a mark. The level's recorded win in
/// `tests/wins/` is used if it is quicker, or if the bot never finishes.
fn reference_run(level: &Level, method: MedalMethod) -> Round {
    let max_ticks = u64::from(method.max_seconds * TICKS_PER_SECOND);
    let best_of_seed = |seed| {
        let run = |style| {
            play(level, seed, max_ticks, |round| {
                Some(round.medal_input(style))
            })
        };
        (0..method.styles).map(run).min_by_key(rank)
    };
    let runs = (1..=method.seeds).filter_map(best_of_seed);
    let mut runs = Vec::from_iter(runs.filter(|round| round.level_mark().is_some()));
    runs.sort_by_key(rank);
    let median = (!runs.is_empty()).then(|| runs.swap_remove(runs.len() / 2));
    let Source::Builtin(game, number) = level.listing.source else {
        panic!("only a built-in level has medals");
    };
    let win = read_replay(&in_project(&format!(
        "tests/wins/{}-{number}.replay",
        game.name
    )));
    let win = win.map(|replay| repeat(&replay, level));
    let finished = (median.into_iter().chain(win)).filter(|round| round.level_mark().is_some());
    (finished.min_by_key(rank)).unwrap_or_else(|| panic!("no run finishes {game:?} {number}"))
}

/// The line of `maps/medals.toml` for a level whose reference run has `mark`. Times are rounded up to
/// whole seconds, and points down to two digits, so that the run earns gold.
fn targets_line(level: &Level, mark: Mark, factors: [f64; 3]) -> String {
    let (unit, targets) = match mark {
        Mark::Ticks(ticks) => {
            let seconds = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
            ("seconds", factors.map(|it| (seconds * it).ceil() as u32))
        }
        Mark::Points(points) => {
            let target = |factor: f64| {
                let exact = ((f64::from(points) * factor) as u32).max(1);
                exact - exact % 10u32.pow(exact.ilog10().saturating_sub(1))
            };
            ("points", factors.map(target))
        }
    };
    let id = medal_id(&level.listing).unwrap();
    let (_, key) = id.split_once('/').unwrap();
    format!("{key:?} = {{ {unit} = {targets:?} }} # {}\n", mark.label())
}

#[test]
#[ignore = "rewrites maps/medals.toml and tests/medals/, for all games or the one in $MEDALS"]
fn set_the_medals() {
    let named = |name: String| GameId::named(&name).expect("MEDALS names a game");
    let only = std::env::var("MEDALS").ok().map(named);
    let (table, folder) = (in_project("maps/medals.toml"), in_project("tests/medals"));
    fs::create_dir_all(&folder).unwrap();
    for game in GameId::all().filter(|&game| only.is_none_or(|only| only == game)) {
        let (mut lines, mut proofs) = (String::new(), Vec::new());
        for (number, level, method) in levels_of(game) {
            let round = reference_run(&level, method);
            lines += &targets_line(&level, round.level_mark().unwrap(), method.factors);
            proofs.push((proof_path(game, number), round.replay().unwrap().encode()));
        }
        let prefix = format!("{}-", game.name);
        for old in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
            if old.file_name().to_string_lossy().starts_with(&prefix) {
                fs::remove_file(old.path()).unwrap();
            }
        }
        for (path, bytes) in proofs {
            fs::write(path, bytes).unwrap();
        }
        // The other games' sections are kept as they are.
        let (old, mut new) = (fs::read_to_string(&table).unwrap(), String::from(HEADER));
        for other in GameId::all() {
            let kept = old.split_once(&format!("[{}]\n", other.name));
            let kept = kept.and_then(|(_, rest)| rest.split("\n[").next());
            let section = if other == game { Some(&*lines) } else { kept };
            if let Some(section) = section.filter(|section| !section.is_empty()) {
                write!(new, "\n[{}]\n{section}", other.name).unwrap();
            }
        }
        fs::write(&table, new).unwrap();
    }
}

/// Asserts that each of a game's levels has three different targets, and a recorded run that earns gold
/// in the level as it is now.
fn prove_gold(game: GameId) {
    for (number, level, _) in levels_of(game) {
        let stale = format!("set the medals of {game:?} again, for level {number}");
        let targets = Targets::of(&level.listing).expect(&stale);
        let [bronze, silver, gold] = targets.0;
        assert!(gold.beats(silver) && silver.beats(bronze), "{targets:?}");
        let proof = read_replay(&proof_path(game, number)).expect(&stale);
        let round = repeat(&proof, &level);
        assert!(round.counts_for_medals());
        assert_eq!(round.ending(), proof.ending, "{stale}");
        let medal = round.level_mark().and_then(|mark| targets.medal_for(mark));
        assert_eq!(medal, Some(Medal::Gold), "{stale}");
    }
}

#[test]
fn every_built_in_level_has_a_recorded_run_that_earns_gold() {
    std::thread::scope(|scope| {
        for game in GameId::all() {
            scope.spawn(move || prove_gold(game));
        }
    });
}

#[test]
fn a_proof_is_an_ordinary_replay() {
    let proof = read_replay(&proof_path(GameId::WAYOUT, 1)).unwrap();
    let recorded = proof.ending.clone();
    assert_eq!(
        Playback::new(proof, &SpriteLibrary::stock()).finish(),
        recorded
    );
}

#[test]
fn a_mark_that_equals_a_target_earns_it_and_one_just_short_does_not() {
    let times = Targets([900, 600, 300].map(Mark::Ticks));
    let earned = [901, 900, 301, 300].map(|ticks| times.medal_for(Mark::Ticks(ticks)));
    assert_eq!(
        earned,
        [
            None,
            Some(Medal::Bronze),
            Some(Medal::Silver),
            Some(Medal::Gold)
        ]
    );
    assert_eq!(times.next_after(Some(Mark::Ticks(301))), Some(Medal::Gold));
    assert_eq!(times.next_after(Some(Mark::Ticks(300))), None);
    assert_eq!(
        [360, 361].map(|it| Mark::Ticks(it).label()),
        ["0:03.00", "0:03.01"]
    );
    let scores = Targets([10, 20, 30].map(Mark::Points));
    let earned = [9, 29, 30].map(|points| scores.medal_for(Mark::Points(points)));
    assert_eq!(earned, [None, Some(Medal::Silver), Some(Medal::Gold)]);
    assert_eq!(scores.medal_for(Mark::Ticks(1000)), None);
}
