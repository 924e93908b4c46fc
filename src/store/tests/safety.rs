//! Tests that the store loses nothing to damaged files, failing disks, other running copies or
//! other versions.

use super::*;
use crate::art::SpriteLibrary;
use crate::game::{Input, Level, Round, forage};

#[test]
fn the_samples_of_version_1_open_whole() {
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1");
    for name in FILES.iter().chain(&["mods.json"]) {
        home.write(name, fs::read(samples.join(name)).unwrap());
    }
    let (
        Saved {
            settings,
            scores,
            progress,
            mods,
            ..
        },
        messages,
    ) = home.open();
    assert_eq!(messages, "");
    let curve = crate::mods::Slider {
        owner: "crt".into(),
        name: "curve".into(),
        label: String::new(),
        default: 0.5,
        range: [0.0, 1.0, 0.25],
        kind: crate::mods::SliderKind::Number,
    };
    assert_eq!(
        (mods.chosen.as_deref(), mods.sliders.value(&curve)),
        (Some("crt"), 0.75)
    );
    let later = [
        "pixels",
        "vertical_look",
        "dizziness",
        "peaceful",
        "difficulty",
        "two_players",
        "game_speed",
        "no_damage",
        "ghost",
    ];
    let values = SETTINGS
        .iter()
        .filter(|one| !later.contains(&one.name))
        .map(|one| (one.get)(&settings));
    let wanted = [1, 0, 144, 75, 3, 2, 90, 1, 85, 40, 95, 130, 200, 22, 0, 0];
    assert_eq!(values.collect::<Vec<_>>(), wanted.map(f64::from));
    assert_eq!(
        settings.bindings.get(forage::definition::UP),
        [None, key("I"), Some(Control::Pad(Pad::West))]
    );
    let table = scores
        .table(CLASSIC)
        .iter()
        .map(|entry| (&*entry.name, entry.score));
    assert_eq!(table.collect::<Vec<_>>(), [("Zoë", 31), ("Player", 12)]);
    assert_eq!(scores.table("forage/owl-night")[0].score, 1840);
    assert_eq!(
        (&*progress.name, progress.furthest(GameId::FORAGE)),
        ("Zoë", 2)
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_is_used() {
    let home = Home::new();
    save_all(&mut home.store());
    let (good, _) = home.open();
    for (suffix, damage) in [("", "\0\0\0"), ("-2", ""), ("-3", "{\"version\": 1, \"tab")] {
        for name in FILES {
            home.write(name, damage);
        }
        let (saved, messages) = home.open();
        assert_eq!(saved, good);
        assert_eq!(
            messages.matches("The last good copy is used").count(),
            3,
            "{messages}"
        );
        for name in
            FILES.map(|name| format!("damaged-{}", name.replace('.', &format!("{suffix}."))))
        {
            assert!(
                messages.contains(&name) && home.read(&name) == damage,
                "{name}"
            );
        }
        assert_eq!(home.open(), (good.clone(), String::new()));
    }
}

#[test]
fn settings_that_are_cut_off_do_not_replace_the_last_good_copy() {
    let home = Home::new();
    save_all(&mut home.store());
    let whole = home.read(FILES[0]);
    home.write(FILES[0], &whole[..whole.find("vsync = t").unwrap() + 9]);
    assert!(home.open().1.contains("`vsync = t`, is ignored"));
    home.write(FILES[0], &whole[..20]);
    assert_eq!(home.open().0.settings.fov, 90.0);
}

#[test]
fn deleted_scores_and_progress_come_back_but_deleted_settings_start_afresh() {
    let home = Home::new();
    save_all(&mut home.store());
    let (good, _) = home.open();
    for name in FILES {
        fs::remove_file(home.0.path().join(name)).unwrap();
    }
    let (saved, messages) = home.open();
    assert_eq!(
        saved,
        Saved {
            settings: Settings::default(),
            ..good
        }
    );
    assert_eq!(messages.matches("is missing").count(), 2);
}

#[test]
fn a_changed_score_fails_the_checksum() {
    let home = Home::new();
    save_all(&mut home.store());
    home.write(
        FILES[1],
        home.read(FILES[1]).replace("\"score\": 7", "\"score\": 77"),
    );
    assert!(home.open().1.contains("its checksum is wrong"));
    assert_eq!(home.scores(), [7]);
}

#[test]
fn a_file_that_is_damaged_during_play_is_set_aside_too() {
    let home = Home::new();
    let mut store = home.store();
    store.save_score(ScoreChange::Enter(CLASSIC.into(), entry(1)));
    home.write(FILES[1], "junk");
    store.save_score(ScoreChange::Enter(CLASSIC.into(), entry(2)));
    assert_eq!(
        (home.scores(), home.read("damaged-scores.json")),
        (vec![2, 1], "junk".into())
    );
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let home = Home::new();
    let newer = [
        "version = 2\nfov = [1]",
        "{\"version\": 2}",
        "{\"version\": 9, \"name\": 1}",
    ];
    for (name, text) in FILES.iter().zip(newer) {
        home.write(name, text);
    }
    let (saved, messages) = home.open();
    assert_eq!(
        (saved, messages.matches("newer Raycade").count()),
        (Saved::default(), 3)
    );
    save_all(&mut home.store());
    assert_eq!(FILES.map(|name| home.read(name)), newer);
}

#[test]
fn running_copies_keep_each_others_scores() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for copy in 0..5 {
            let mut store = home.store();
            scope.spawn(move || {
                for score in [copy + 1, copy + 6] {
                    store.save_score(ScoreChange::Enter(CLASSIC.into(), entry(score)));
                }
                // A save gives up on a lock that is held for long, so retry as a session does.
                while store.reload_scores().is_none() {
                    store.flush();
                }
            });
        }
    });
    assert_eq!(home.scores(), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

/// A round of Forage with the id 1, saved after `ticks`.
fn round_after(ticks: u64) -> SavedRound {
    let level = Level::builtin(GameId::FORAGE, 1, &Default::default()).unwrap();
    let mut round = Round::new(level, 1, &SpriteLibrary::stock());
    round.start_recording();
    for _ in 0..ticks {
        round.tick(Input::NONE, &mut Vec::new());
    }
    round.save(1).unwrap()
}

/// The tick count of each saved round, in ascending order.
fn saved_ticks(home: &Home) -> Vec<u64> {
    let (saved, messages) = home.open();
    assert_eq!(messages, "");
    let mut ticks = Vec::from_iter(saved.rounds.iter().map(|round| round.ticks));
    ticks.sort();
    ticks
}

#[test]
fn two_copies_that_go_on_with_one_round_each_keep_their_own() {
    let home = Home::new();
    home.store().save_round(round_after(10));
    let [mut first, mut second] = [home.store(), home.store()];
    first.save_round(round_after(50));
    second.save_round(round_after(20));
    assert_eq!(saved_ticks(&home), [20, 50]);
    second.save_round(round_after(70));
    first.save_round(round_after(60));
    assert_eq!(saved_ticks(&home), [60, 70]);

    let summary = round_after(70).summary;
    let read = second.read_round(&summary).unwrap().unpack().unwrap();
    assert_eq!(read.summary, summary);
    second.delete_round(&summary);
    assert_eq!(saved_ticks(&home), [60]);
}

#[test]
fn a_copy_deletes_no_round_that_another_has_gone_on_with() {
    let home = Home::new();
    let mut first = home.store();
    first.save_round(round_after(10));
    let (mut second, listed) = (home.store(), round_after(10).summary);
    first.save_round(round_after(50));
    second.delete_round(&listed);
    assert_eq!(saved_ticks(&home), [50]);
    let read = second.read_round(&listed).unwrap().unpack().unwrap();
    second.delete_round(&listed);
    assert_eq!(saved_ticks(&home), [50]);
    second.delete_round(&read.summary);
    assert_eq!(saved_ticks(&home), [0; 0]);
}

#[test]
fn json_is_utf_8_unless_it_has_a_byte_order_mark() {
    let text = "{\"version\": 1, \"name\": \"Zoë\", \"furthest\": {}}";
    let marked = format!("\u{FEFF}{text}");
    let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), marked.into_bytes(), utf_16] {
        assert_eq!(Home::with(FILES[2], bytes).open().0.progress.name, "Zoë");
    }
    let latin_1 = Vec::from_iter(text.chars().map(|letter| letter as u8));
    let (_, messages) = Home::with(FILES[2], latin_1).open();
    assert!(messages.contains("it is not UTF-8"), "{messages}");
}

#[test]
fn a_failed_write_gives_a_message_and_is_retried_later() {
    let home = Home::new();
    let mut store = home.store();
    save_all(&mut store);
    let before = FILES.map(|name| home.read(name));
    let permissions = home
        .0
        .path()
        .join(FILES[0])
        .metadata()
        .unwrap()
        .permissions();
    let protect = |is_read_only| {
        let mut permissions = permissions.clone();
        if is_read_only {
            permissions.set_readonly(true);
        }
        for name in FILES {
            fs::set_permissions(home.0.path().join(name), permissions.clone()).unwrap();
        }
    };
    protect(true);
    assert_eq!(
        store.save_score(ScoreChange::Enter(CLASSIC.into(), entry(8))),
        None
    );
    change(&mut store, |settings| settings.volume = 5.0);
    let messages = store.take_messages().join("");
    assert!(
        FILES[..2]
            .iter()
            .all(|name| messages.contains(&format!("{name}: the file is read-only")))
    );
    store.save_score(ScoreChange::Enter(CLASSIC.into(), entry(8)));
    assert_eq!(store.take_messages(), [""; 0], "a failure is told once");
    assert_eq!(
        (FILES.map(|name| home.read(name)), store.reload_scores()),
        (before, None)
    );

    protect(false);
    store.flush();
    assert_eq!(
        (home.scores(), home.open().0.settings.volume),
        (vec![8, 7], 5.0)
    );

    protect(true);
    store.save_score(ScoreChange::Enter(CLASSIC.into(), entry(9)));
    assert_eq!(store.take_messages().len(), 1, "a new failure is told");
    protect(false);
}

#[test]
fn a_table_keeps_the_ten_best_and_the_earlier_of_two_equal_stands_higher() {
    let mut scores = Scores::default();
    for score in 1..=12 {
        scores.enter(CLASSIC, entry(score));
    }
    assert_eq!(
        scores.enter(CLASSIC, ScoreEntry { id: 99, ..entry(3) }),
        None
    );
    assert_eq!(
        scores.enter(
            CLASSIC,
            ScoreEntry {
                id: 99,
                ..entry(12)
            }
        ),
        Some(1)
    );
    assert_eq!(
        scores.enter(
            CLASSIC,
            ScoreEntry {
                name: "New".into(),
                ..entry(12)
            }
        ),
        Some(0)
    );
    assert_eq!(
        (scores.table(CLASSIC).len(), &*scores.table(CLASSIC)[0].name),
        (10, "New")
    );
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::with("private", "old");
    let path = home.0.path().join("private");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    atomic::replace(&path, b"new").unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn temporary_files_of_killed_writes_are_removed_and_no_others() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("continue")).unwrap();
    let left = [".tmpAb3dEf", "continue/.tmp000000"];
    let kept = ["notes.tmp", ".tmp", ".tmp-notes", ".tmpInUse1"];
    for name in left.iter().chain(&kept) {
        home.write(name, "x");
    }
    let in_use = fs::File::open(home.0.path().join(".tmpInUse1")).unwrap();
    in_use.lock().unwrap();
    home.open();
    let exists = |name: &&str| home.0.path().join(name).exists();
    assert!(!left.iter().any(exists) && kept.iter().all(exists));
}
