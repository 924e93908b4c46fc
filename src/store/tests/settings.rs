//! Settings and bindings, as people and the menu change them.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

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
fn the_file_gives_the_same_settings_however_it_was_saved() {
    let text = "# Réglages\n\nVolume = 30  \nRENDERER = \"CPU\"";
    let forms: [Vec<u8>; _] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}\n").into(),
        text.chars().map(|character| character as u8).collect(),
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ];
    let mut wanted = Settings::default();
    wanted.set(Setting::Volume, 30.0);
    wanted.choose(Setting::Renderer, "cpu");
    for form in forms {
        let (saved, said) = Home::with(FILES[0], &form).open();
        assert!(saved.settings == wanted && said.is_empty(), "{said}");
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
        // No button is left for it, and the Video page does the same.
        let has_a_pad = stock[2].is_some() || action == Action::Pixels;
        assert!(stock[0].is_some() && has_a_pad, "{action:?}");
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
