//! Tests of the settings file and the bindings, as hand edits and the menu change them.

use proptest::prelude::*;

use super::*;
use crate::game::{Action, first_person, forage, platformer};
use crate::scene::{Quality, Renderer};
use crate::testing::seeded;

#[test]
fn every_setting_and_binding_comes_back_as_it_was_saved() {
    let home = Home::new();
    assert_eq!(home.open(), (Saved::default(), String::new()));
    let mut new = Settings::default();
    for setting in SETTINGS {
        let default = (setting.get)(&new);
        let other = setting
            .range
            .stops()
            .into_iter()
            .rfind(|&stop| stop != default);
        (setting.set)(&mut new, other.unwrap());
    }
    for (action, &pad) in all_actions().zip(Pad::ALL) {
        new.bindings
            .set(action, [None, key("Backslash"), Some(Control::Pad(pad))]);
    }
    home.store().save_settings(Settings::default(), new.clone());
    let (saved, messages) = home.open();
    assert_eq!((saved.settings, &*messages), (new, ""));
}

#[test]
fn a_stored_binding_keeps_a_control_that_a_newer_action_has_by_default() {
    use crate::store::save_file::Format;

    let text = b"[controls]\nmaze_forward = { keys = [\"PageUp\"] }\n";
    let (settings, _) = SettingsFile::decode(text).ok().unwrap().read();
    let first_key = |action| settings.bindings.get(action)[0];
    assert_eq!(first_key(first_person::FORWARD), key("PageUp"));
    assert_eq!(first_key(first_person::LOOK_UP), None);
    assert_eq!(first_key(first_person::LOOK_DOWN), key("PageDown"));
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
        let wanted = Settings {
            vsync: false,
            volume: 30.0,
            ..Settings::default()
        };
        let (saved, messages) = home.open();
        assert!(saved.settings == wanted, "{mistake}: {messages}");
        assert!(
            messages.contains(named) && messages.lines().count() == 1,
            "{mistake}: {messages}"
        );
        assert_eq!(home.read(FILES[0]), text);
        change(&mut home.store(), |settings| settings.flashes = false);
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
    let wanted = Settings {
        volume: 30.0,
        renderer: Some(Renderer::Cpu),
        ..Settings::default()
    };
    for form in forms {
        let (saved, messages) = Home::with(FILES[0], &form).open();
        assert!(
            saved.settings == wanted && messages.is_empty(),
            "{messages}"
        );
    }
}

#[test]
fn saving_keeps_comments_and_letter_case_and_another_copys_changes() {
    let home = Home::with(
        FILES[0],
        "\u{feff}# mine\r\nFOV = 60 # narrow\r\nQuality = \"HIGH\"",
    );
    let (mut one, mut other) = (home.store(), home.store());
    change(&mut one, |settings| settings.fov = 100.0);
    change(&mut other, |settings| {
        _ = settings
            .bindings
            .bind(Action::RETRY, Slot::FirstKey, key("T"))
    });
    assert!(
        home.read(FILES[0])
            .starts_with("# mine\nFOV = 100 # narrow\n")
    );
    let (Saved { settings, .. }, messages) = home.open();
    assert_eq!(
        (settings.fov, settings.quality),
        (100.0, Some(Quality::High))
    );
    assert_eq!(
        (settings.bindings.get(Action::RETRY)[0], &*messages),
        (key("T"), "")
    );
}

#[test]
fn binding_a_key_that_is_in_use_swaps_but_only_among_actions_that_are_active_together() {
    let mut bindings = Bindings::default();
    assert_eq!(
        bindings.bind(forage::definition::UP, Slot::FirstKey, key("S")),
        Some(forage::definition::DOWN)
    );
    assert_eq!(bindings.get(forage::definition::DOWN)[0], key("W"));
    assert_eq!(bindings.get(first_person::BACKWARD)[0], key("S"));
    assert_eq!(
        bindings.bind(forage::definition::UP, Slot::FirstKey, key("Q")),
        None
    );
    // Q turns in the maze, so the screenshot cannot have it.
    assert_eq!(
        bindings.bind(forage::definition::UP, Slot::FirstKey, key("F12")),
        Some(Action::SCREENSHOT)
    );
    assert_eq!(bindings.get(Action::SCREENSHOT)[0], None);
}

#[test]
fn every_action_has_a_key_and_a_pad_control_without_conflicts() {
    for action in all_actions() {
        let stock = Bindings::default().get(action);
        let bound_keys = stock[..2].iter().flatten().count();
        assert_eq!(
            bound_keys,
            action.keys.split(' ').count(),
            "a misspelt or third key in {action:?}"
        );
        // No pad button is left for these. The Video page has the first, a stick does the second,
        // and the button of the minimap also opens the full map.
        let without_pad = [
            Action::PIXELS.name,
            first_person::CENTRE_VIEW.name,
            "maze_chart",
        ];
        // Each of two players' pads has the controls of the one-player actions.
        let is_of_a_seat =
            action.name.starts_with("breaker_1") || action.name.starts_with("breaker_2");
        let has_a_pad = stock[2].is_some() || is_of_a_seat || without_pad.contains(&action.name);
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
        use save_file::Format;
        let mut bytes = SettingsFile::default().encode();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        if let Ok(mut file) = SettingsFile::decode(&bytes) {
            let old = file.read().0;
            let mut new = old.clone();
            new.fov = 21.5;
            new.bindings.set(Action::RETRY, [None; 3]);
            file.write_changes(&old, &new);
            let again = SettingsFile::decode(&file.encode()).ok().map(|file| file.read().0);
            prop_assert!(again == Some(new));
        }
    }
}

#[test]
fn the_file_cannot_leave_a_required_action_without_any_control() {
    let none = r#"{ keys = [], pad = "" }"#;
    let text = format!("[controls]\nplatformer_jump = {none}\nscreenshot = {none}");
    let (saved, messages) = Home::with("settings.toml", text).open();
    let bindings = saved.settings.bindings;
    assert_eq!(
        bindings.get(platformer::definition::JUMP),
        Bindings::default().get(platformer::definition::JUMP)
    );
    assert_eq!(bindings.get(Action::SCREENSHOT), [None; 3]);
    assert!(
        messages.contains("`platformer_jump` is ignored"),
        "{messages}"
    );
}
