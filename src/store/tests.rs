use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::game::Kind;
use crate::testing::seeded;

const CLASSIC: &str = "forage/classic";
const FILES: [&str; 3] = ["settings.toml", "scores.json", "progress.json"];

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, bytes);
        home
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap()).into()
    }

    fn store(&self) -> Store {
        Store::open(&Folders::all_in(self.0.path())).0
    }

    /// What a new run finds, and what it says.
    fn open(&self) -> (Saved, String) {
        let (mut store, saved) = Store::open(&Folders::all_in(self.0.path()));
        (saved, store.take_messages().join("\n"))
    }

    fn scores(&self) -> Vec<u32> {
        (self
            .open()
            .0
            .scores
            .table(CLASSIC)
            .iter()
            .map(|entry| entry.score))
        .collect()
    }
}

fn entry(score: u32) -> Entry {
    let (id, name) = (score, "Zoë \"<1>\"".into());
    Entry { id, name, score }
}

fn key(name: &str) -> Option<Control> {
    Some(Control::Key(Key::named(name).unwrap()))
}

fn change(store: &mut Store, change: impl FnOnce(&mut Settings)) {
    let mut new = Settings::default();
    change(&mut new);
    store.save_settings(Settings::default(), new);
}

/// Saves something in each of the three files.
fn save_all(store: &mut Store) {
    change(store, |settings| settings.set(Setting::Fov, 90.0));
    store.save_score(CLASSIC.into(), entry(7));
    let mut progress = Progress::default();
    progress.reach(Kind::Forage, 2);
    store.save_progress(&progress);
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1");
    FILES
        .iter()
        .for_each(|name| home.write(name, fs::read(samples.join(name)).unwrap()));
    let (
        Saved {
            settings,
            scores,
            progress,
        },
        said,
    ) = home.open();
    assert_eq!(said, "");
    let values = Setting::ALL[..16]
        .iter()
        .map(|&setting| settings.get(setting));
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
fn every_setting_and_binding_comes_back_as_it_was_saved() {
    let home = Home::new();
    assert_eq!(home.open(), (Saved::default(), String::new()));
    let mut new = Settings::default();
    for &setting in Setting::ALL {
        let mut stops = setting.define().range.stops().into_iter();
        new.set(
            setting,
            stops.rfind(|&stop| stop != new.get(setting)).unwrap(),
        );
    }
    for (&action, &pad) in Action::ALL.iter().zip(Pad::ALL) {
        new.bindings
            .set(action, [None, key("Backslash"), Some(Control::Pad(pad))]);
    }
    home.store().save_settings(Settings::default(), new.clone());
    let (saved, said) = home.open();
    assert_eq!((saved.settings, &*said), (new, ""));
}

#[test]
fn a_mistyped_setting_is_named_and_the_others_still_apply() {
    for (mistake, named) in [
        ("fvo = 90", "`fvo` is ignored: there is no such setting"),
        ("fov = 900", "`fov` is ignored: it takes 20 to 150"),
        ("fov = nan", "`fov` is ignored"),
        ("fov = \"wide\"", "`fov` is ignored"),
        ("shake = 1", "it takes true or false"),
        ("renderer = \"gup\"", "`renderer` is ignored"),
        ("renderer = gpu", "line 2, `renderer = gpu`, is ignored"),
        ("renderer = \"gpu", "line 2, `renderer = \"gpu`, is ignored"),
        ("fov 90", "line 2"),
        ("fov = [90", "line 2"),
        (
            "vsync = true",
            "line 2, `vsync = true`, is ignored: duplicate",
        ),
        (
            "controls.pause = { keys = [\"Esape\"] }",
            "there is no key `Esape`",
        ),
        ("controls.pause = { keys = [\"P\"]", "line 2"),
        ("controls.pause = \"P\"", "write it as"),
        (
            "controls.puase = { pad = \"South\" }",
            "there is no such action",
        ),
    ] {
        let text = format!("vsync = false\n{mistake}\nvolume = 30\n");
        let home = Home::with(FILES[0], &text);
        let mut wanted = Settings::default();
        wanted.set(Setting::Vsync, 0.0);
        wanted.set(Setting::Volume, 30.0);
        let (saved, said) = home.open();
        assert!(saved.settings == wanted, "{mistake}: {said}");
        assert!(
            said.contains(named) && said.lines().count() == 1,
            "{mistake}: {said}"
        );
        assert_eq!(home.read(FILES[0]), text);
        change(&mut home.store(), |settings| {
            settings.set(Setting::Flashes, 0.0)
        });
        assert!(home.read(FILES[0]).contains(mistake), "{mistake} is kept");
    }
}

#[test]
fn saving_keeps_comments_and_letter_case_and_another_copys_changes() {
    let home = Home::with(
        FILES[0],
        "\u{feff}# mine\r\nFOV = 60 # narrow\r\nQuality = \"HIGH\"",
    );
    let (mut one, mut other) = (home.store(), home.store());
    change(&mut one, |settings| settings.set(Setting::Fov, 100.0));
    change(&mut other, |settings| {
        _ = settings
            .bindings
            .bind(Action::Retry, Slot::FirstKey, key("T"))
    });
    assert!(
        home.read(FILES[0])
            .starts_with("# mine\nFOV = 100 # narrow\n")
    );
    let (Saved { settings, .. }, said) = home.open();
    assert_eq!(
        (
            settings.get(Setting::Fov),
            settings.choice(Setting::Quality)
        ),
        (100.0, "high")
    );
    assert_eq!(
        (settings.bindings.of(Action::Retry)[0], &*said),
        (key("T"), "")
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

#[test]
fn binding_a_key_that_is_in_use_swaps_but_only_among_actions_that_count_at_once() {
    let mut bindings = Bindings::default();
    assert_eq!(
        bindings.bind(Action::ForageUp, Slot::FirstKey, key("S")),
        Some(Action::ForageDown)
    );
    assert_eq!(bindings.of(Action::ForageDown)[0], key("W"));
    assert_eq!(bindings.of(Action::Backward)[0], key("S"));
    assert_eq!(
        bindings.bind(Action::ForageUp, Slot::FirstKey, key("Q")),
        None
    );
    // Q turns in the maze, so the screenshot cannot have it.
    assert_eq!(
        bindings.bind(Action::ForageUp, Slot::FirstKey, key("F12")),
        Some(Action::Screenshot)
    );
    assert_eq!(bindings.of(Action::Screenshot)[0], None);
}

#[test]
fn every_action_has_a_key_and_a_pad_control_that_no_rival_has() {
    for &action in Action::ALL {
        let stock = Bindings::default().of(action);
        assert!(stock[0].is_some() && stock[2].is_some(), "{action:?}");
        for slot in Slot::ALL {
            assert_eq!(
                Bindings::default().bind(action, slot, stock[slot as usize]),
                None
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn settings_with_any_bytes_changed_can_be_read_and_saved(
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
    ) {
        use vault::Format;
        let mut bytes = SettingsFile::default().encode();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        if let Ok(mut file) = SettingsFile::decode(&bytes) {
            let old = file.read().0;
            let mut new = old.clone();
            new.set(Setting::Fov, 21.5);
            new.bindings.set(Action::Retry, [None; 3]);
            file.write_changes(&old, &new);
            let again = SettingsFile::decode(&file.encode()).ok().map(|file| file.read().0);
            prop_assert!(again == Some(new));
        }
    }
}
