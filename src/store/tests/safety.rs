//! Nothing that was stored is lost.

use super::*;

#[test]
fn the_samples_of_version_1_open_whole() {
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1");
    (FILES.iter().chain(&["mods.json"]))
        .for_each(|name| home.write(name, fs::read(samples.join(name)).unwrap()));
    let (
        Saved {
            settings,
            scores,
            progress,
            mods,
        },
        said,
    ) = home.open();
    assert_eq!(said, "");
    let curve = crate::mods::Slider {
        owner: "crt".into(),
        name: "curve".into(),
        label: String::new(),
        default: 0.5,
        range: [0.0, 1.0, 0.25],
    };
    assert_eq!(
        (mods.chosen.as_deref(), mods.sliders.value(&curve)),
        (Some("crt"), 0.75)
    );
    let later = [Setting::Pixels, Setting::Dizziness, Setting::Peaceful];
    let values =
        (Setting::ALL.iter().filter(|one| !later.contains(one))).map(|&one| settings.get(one));
    let wanted = [1, 0, 144, 75, 3, 2, 90, 1, 85, 40, 95, 130, 200, 22, 0, 0];
    assert_eq!(values.collect::<Vec<_>>(), wanted.map(f64::from));
    assert_eq!(
        settings.bindings.of(Action::ForageUp),
        [None, key("I"), Some(Control::Pad(Pad::West))]
    );
    let table = scores
        .table(CLASSIC)
        .iter()
        .map(|entry| (&*entry.name, entry.score));
    assert_eq!(table.collect::<Vec<_>>(), [("Zoë", 31), ("Player", 12)]);
    assert_eq!(scores.table("forage/owl-night")[0].score, 1840);
    assert_eq!(
        (&*progress.name, progress.furthest(Kind::Forage)),
        ("Zoë", 2)
    );
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_is_used() {
    let home = Home::new();
    save_all(&mut home.store());
    let (good, _) = home.open();
    for (suffix, damage) in [("", "\0\0\0"), ("-2", ""), ("-3", "{\"version\": 1, \"tab")] {
        FILES.iter().for_each(|name| home.write(name, damage));
        let (saved, said) = home.open();
        assert_eq!(saved, good);
        assert_eq!(
            said.matches("The last good copy is used").count(),
            3,
            "{said}"
        );
        for name in
            FILES.map(|name| format!("damaged-{}", name.replace('.', &format!("{suffix}."))))
        {
            assert!(said.contains(&name) && home.read(&name) == damage, "{name}");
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
    assert_eq!(home.open().0.settings.get(Setting::Fov), 90.0);
}

#[test]
fn deleted_scores_and_progress_come_back_but_deleted_settings_start_afresh() {
    let home = Home::new();
    save_all(&mut home.store());
    let (good, _) = home.open();
    FILES
        .iter()
        .for_each(|name| fs::remove_file(home.0.path().join(name)).unwrap());
    let (saved, said) = home.open();
    assert_eq!(
        saved,
        Saved {
            settings: Settings::default(),
            ..good
        }
    );
    assert_eq!(said.matches("is missing").count(), 2);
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
    store.save_score(CLASSIC.into(), entry(1));
    home.write(FILES[1], "junk");
    store.save_score(CLASSIC.into(), entry(2));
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
    (FILES.iter().zip(newer)).for_each(|(name, text)| home.write(name, text));
    let (saved, said) = home.open();
    assert_eq!(
        (saved, said.matches("newer Raycade").count()),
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
                [copy + 1, copy + 6].map(|score| store.save_score(CLASSIC.into(), entry(score)))
            });
        }
    });
    assert_eq!(home.scores(), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn a_disk_that_cannot_be_written_gives_a_message_and_is_caught_up_with_later() {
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
    assert_eq!(store.save_score(CLASSIC.into(), entry(8)), None);
    change(&mut store, |settings| settings.set(Setting::Volume, 5.0));
    let said = store.take_messages().join("");
    assert!(
        FILES[..2]
            .iter()
            .all(|name| said.contains(&format!("{name}: the file is read-only")))
    );
    assert_eq!(
        (FILES.map(|name| home.read(name)), store.fresh_scores()),
        (before, None)
    );

    protect(false);
    store.catch_up();
    assert_eq!(
        (home.scores(), home.open().0.settings.get(Setting::Volume)),
        (vec![8, 7], 5.0)
    );
}

#[test]
fn a_table_keeps_the_ten_best_and_the_earlier_of_two_equal_stands_higher() {
    let mut scores = Scores::default();
    (1..=12).for_each(|score| _ = scores.enter(CLASSIC, entry(score)));
    assert_eq!(scores.enter(CLASSIC, Entry { id: 99, ..entry(3) }), None);
    assert_eq!(
        scores.enter(
            CLASSIC,
            Entry {
                id: 99,
                ..entry(12)
            }
        ),
        Some(1)
    );
    assert_eq!(
        scores.enter(
            CLASSIC,
            Entry {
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
