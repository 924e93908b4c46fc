//! Tests of the saved marks, the days' results and the best runs.

use super::*;
use crate::files::Assets;
use crate::game::wins::record_bot;
use crate::game::{Day, Level, Mark, Playback};

const RUN_FILE: &str = "best/forage-classic.replay";

fn save_run(store: &mut Store, table: &str, points: u32) {
    let level = Level::builtin(GameId::FORAGE, 1, &Assets::stock()).unwrap();
    let summary = RunSummary {
        table: table.into(),
        mark: Mark::Points(points),
        seed: 5,
    };
    store.save_best_run(summary, record_bot(level, 1));
}

fn save_best(store: &mut Store, id: &str, ticks: u32) {
    let mut change = Challenges::default();
    change.enter_best(id, Mark::Ticks(ticks));
    store.save_challenges(change);
}

fn days_back_from(last: &str) -> impl Iterator<Item = Day> {
    std::iter::successors(last.parse().ok(), |day: &Day| day.previous())
}

#[test]
fn the_frozen_samples_open_whole() {
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v5");
    let (table, run) = (
        "wayout/challenge#20270314",
        "best/wayout-challenge-20270314.replay",
    );
    fs::create_dir(home.0.path().join("best")).unwrap();
    for name in ["challenges.json", run] {
        home.write(name, fs::read(samples.join(name)).unwrap());
    }
    let (saved, messages) = home.open();
    assert_eq!(messages, "");
    let day = "2027-03-14".parse().unwrap();
    assert_eq!(
        saved.challenges.best("forage/classic"),
        Some(Mark::Points(42))
    );
    assert_eq!(
        saved.challenges.best("wayout/the-leak"),
        Some(Mark::Ticks(1500))
    );
    assert_eq!(saved.challenges.streak(GameId::WAYOUT, day), 2);
    let replay = Replay::decode(&home.store().read_best_run(table).unwrap()).unwrap();
    let ending = Playback::new(replay.clone(), &crate::art::SpriteLibrary::stock()).finish();
    assert_eq!(ending, replay.ending);
    assert_eq!(
        saved.best_runs[table].mark,
        Mark::Ticks(ending.ticks as u32)
    );
}

#[test]
fn two_running_copies_keep_the_better_of_their_marks_and_runs() {
    let home = Home::new();
    let (mut one, mut other) = (home.store(), home.store());
    save_best(&mut one, "a", 100);
    save_best(&mut other, "a", 200);
    save_best(&mut other, "b", 300);
    save_run(&mut one, CLASSIC, 30);
    save_run(&mut other, CLASSIC, 20);
    let (saved, messages) = home.open();
    let bests = ["a", "b"].map(|id| saved.challenges.best(id).unwrap());
    assert_eq!(bests, [100, 300].map(Mark::Ticks));
    assert_eq!(
        (saved.best_runs[CLASSIC].mark, &*messages),
        (Mark::Points(30), "")
    );
}

#[test]
fn edited_marks_are_set_aside_and_the_backup_is_used() {
    let home = Home::new();
    save_best(&mut home.store(), "a", 1234);
    home.write(
        "challenges.json",
        home.read("challenges.json").replace("1234", "1"),
    );
    let (saved, messages) = home.open();
    assert_eq!(saved.challenges.best("a"), Some(Mark::Ticks(1234)));
    assert!(messages.contains("damaged-challenges.json"), "{messages}");
}

#[test]
fn a_best_run_that_is_cut_off_or_emptied_comes_back_from_its_backup() {
    for cut in [20, usize::MAX] {
        let home = Home::new();
        save_run(&mut home.store(), CLASSIC, 30);
        let whole = fs::read(home.0.path().join(RUN_FILE)).unwrap();
        home.write(RUN_FILE, &whole[..whole.len().saturating_sub(cut)]);
        let mut store = home.store();
        assert_eq!(store.read_best_run(CLASSIC), Some(whole));
        let messages = store.take_messages();
        assert!(
            messages.len() == 1 && messages[0].contains("set aside"),
            "{messages:?}"
        );
    }
}

#[test]
fn a_damaged_best_run_with_no_backup_is_set_aside_and_a_new_one_is_kept() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("best")).unwrap();
    home.write(RUN_FILE, "rubbish");
    save_run(&mut home.store(), CLASSIC, 1);
    assert_eq!(home.read("best/damaged-forage-classic.replay"), "rubbish");
    assert_eq!(home.open().0.best_runs.len(), 1);
}

#[test]
fn a_best_run_that_cannot_be_written_is_raced_from_memory_and_saved_later() {
    let home = Home::with("best", "a file in the folder's place");
    let mut store = home.store();
    save_run(&mut store, CLASSIC, 30);
    store.flush();
    assert_eq!(store.take_messages().len(), 1);
    assert!(store.read_best_run(CLASSIC).is_some() && store.reload_bests().1.len() == 1);
    fs::remove_file(home.0.path().join("best")).unwrap();
    store.flush();
    assert_eq!(home.open().0.best_runs.len(), 1);
}

#[test]
fn a_full_folder_gives_up_daily_runs_first_and_built_in_levels_last() {
    let home = Home::new();
    let mut store = home.store();
    store.best_runs.limits.files = 3;
    let tables = [
        CLASSIC,
        "maze/map:1",
        "maze/challenge#20270314",
        "../a",
        "b",
    ];
    let mut kept = Vec::new();
    for table in tables {
        save_run(&mut store, table, 1);
        kept.push(Vec::from_iter(store.reload_bests().1.into_keys()).join(" "));
    }
    assert_eq!(
        kept[3..],
        ["../a forage/classic maze/map:1", "../a b forage/classic"]
    );
    // Each run has its backup, and the folder its lock.
    assert_eq!(fs::read_dir(home.0.path().join("best")).unwrap().count(), 7);
    store.best_runs.limits.total_bytes = fs::metadata(home.0.path().join(RUN_FILE)).unwrap().len();
    save_run(&mut store, "c", 1);
    assert_eq!(Vec::from_iter(store.reload_bests().1.into_keys()), ["c"]);
    store.best_runs.limits.file_bytes = 10;
    save_run(&mut store, "d", 1);
    assert!(store.take_messages()[0].contains("passes the limit"));
}

#[test]
fn results_and_daily_tables_are_kept_for_366_days_of_play() {
    let (mut challenges, mut scores) = (Challenges::default(), Scores::default());
    let days = Vec::from_iter(days_back_from("2029-01-01").take(400));
    let key = |day: Day| format!("maze/challenge#{}", day.number());
    let entry = ScoreEntry {
        id: 1,
        name: "Ada".into(),
        score: 1,
        level: None,
    };
    scores.enter("maze/castle", entry.clone());
    for &day in days.iter().rev() {
        challenges.enter_result("maze", day, Mark::Ticks(1));
        scores.enter(&key(day), entry.clone());
    }
    assert_eq!(challenges.streak(GameId::MAZE, days[0]), 366);
    let has_table = [365, 366].map(|age| !scores.table(&key(days[age])).is_empty());
    assert_eq!(
        (has_table, scores.table("maze/castle").len()),
        ([true, false], 1)
    );
}
