//! Shell tests of the title screen, the level lists and the settings.

use std::fs;

use super::*;

const ROOM: &str = "title Mine\ntheme keep\n1111\n1N01\n1111";

#[test]
fn the_title_backdrop_moves_and_idling_starts_a_demo_that_any_key_ends() {
    let mut player = Player::at_title();
    let start = player.eye().position;
    player.wait(14 * SECOND);
    assert!(player.eye().position.distance(start) > 3.0);
    player.wait(6 * SECOND);
    player.sees("Demo");
    assert!(!player.text().starts_with("0|"), "the bot has eaten");
    player.keys("Enter");
    player.sees("Play|High scores|");
    assert_eq!(player.shell.context.saved, Saved::default());
}

#[test]
fn the_level_under_the_cursor_is_played_in_a_preview() {
    let mut player = Player::at_title();
    player.keys("Enter Up");
    assert!(matches!(
        player.shown.scene.inset,
        Some((_, World::Sprites(_)))
    ));
    player.keys("Down");
    assert!(matches!(
        player.shown.scene.inset,
        Some((_, World::FirstPerson(_)))
    ));
}

#[test]
fn the_users_own_levels_are_listed_and_a_broken_one_says_what_is_wrong() {
    let mut player = Player::at_title();
    let folder = player.home.path().join("levels/deep");
    fs::create_dir_all(&folder).unwrap();
    for number in 10..40 {
        fs::write(folder.join(format!("{number}.CUB")), ROOM).unwrap();
    }
    fs::write(folder.join("été.cub"), ROOM.replace("1N01", "1N00")).unwrap();
    fs::write(folder.join("notes.txt"), "").unwrap();
    player.keys("Enter Enter Up");
    player.wait(SECOND / 2);
    player.sees("deep/39|yours|deep/été|");
    player.sees("Line 4, column 4: the map is open");
    player.keys("Enter");
    player.sees("That cannot be played");
    player.keys("Enter Up Enter");
    assert_eq!(player.shown.title.as_deref(), Some("Mine"));
    player.keys("Escape Up Up Up Enter Enter");
    assert_eq!(
        player.shown.title.as_deref(),
        Some("Mine"),
        "the list opens where it was left"
    );
}

#[test]
fn a_dropped_level_or_replay_opens_and_any_other_dropped_file_keeps_the_round() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    let home = player.home.path().to_owned();
    player.hold("D", 2 * SECOND);
    player.send(Event::Dropped(home.join("settings.toml")));
    player.sees("extension of a level format");
    player.keys("Escape Escape");
    player.sees("|18|");

    fs::write(home.join("mine.cub"), ROOM).unwrap();
    player.send(Event::Dropped(home.join("mine.cub")));
    assert_eq!(player.shown.title.as_deref(), Some("Mine"));
    player.send(Event::Dropped(home.join("a.replay")));
    player.sees("Replay");
}

#[test]
fn every_setting_can_be_changed_in_the_menu_and_is_remembered() {
    let mut player = Player::at_title();
    player.keys("Down Down Enter");
    for rows in [9, 3, 10, 3] {
        player.keys("Enter");
        for _ in 0..rows {
            player.keys("Left Down");
        }
        player.keys("Escape Down");
    }
    let volumes = player.shown.settings.volumes();
    assert!(
        volumes.music < volumes.effects && player.cues.contains(&AudioCommand::Volumes(volumes))
    );
    let (settings, stock) = (player.restart().shown.settings, Settings::default());
    for setting in crate::store::SETTINGS {
        assert_ne!(
            (setting.get)(&settings),
            (setting.get)(&stock),
            "{}",
            setting.name
        );
    }
}

#[test]
fn a_rebound_key_steers_is_prompted_and_is_remembered() {
    let mut player = Player::at_title();
    player.keys("Down Down Enter Up Enter Enter I Down Enter F12");
    assert!(
        player.requests.is_empty(),
        "a key that is being bound does nothing else"
    );
    player.sees("F12 was taken from \"Screenshot\"");
    let mut player = player.restart();
    player.keys("Enter Up Enter Down Enter");
    player.sees("I|F12|S|D|Run|");
    let start = player.chinchilla();
    player.hold("W", 20);
    assert_eq!(player.chinchilla(), start);
    player.hold("I", 20);
    assert!(player.chinchilla().y < start.y);

    player.keys("Escape Down Down Enter Up Enter Up Enter");
    player.sees("Once more to reset all controls");
    player.keys("Enter");
    assert_eq!(player.shown.settings, Settings::default());
}

#[test]
fn waiting_for_a_key_ends_by_itself_or_by_escape_and_delete_clears_one() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    player.keys("Escape Down Down Enter Up Enter Enter");
    player.wait(SECOND);
    assert!(!player.shown.is_idle && player.text().contains("Press one"));
    player.wait(4 * SECOND);
    player.keys("Enter Escape");
    assert_eq!(player.shown.settings, Settings::default());
    player.keys("Enter Delete");
    player.sees("Run up|-|Up|");
}

#[test]
fn the_function_keys_work_on_any_screen_and_only_fullscreen_is_remembered() {
    let mut player = Player::at_title();
    player.send(Event::Adapter { is_software: true });
    player.keys("F12 Enter F3 F11 F2");
    assert!(
        matches!(player.requests[..], [FrontendRequest::Screenshot("png")])
            && player.shown.shows_graph
    );
    assert_eq!(player.shown.settings.renderer, Some(Renderer::Split));
    let settings = player.restart().shown.settings;
    assert!(settings.fullscreen && settings.renderer.is_none());
}

#[test]
fn prompts_take_up_the_letters_of_another_keyboard_layout() {
    let mut player = Player::at_title();
    for (place, letter) in [("W", 'z'), ("A", 'q'), ("S", 's')] {
        player.send(Event::KeyDown(Key::named(place), Some(letter)));
        player.send(Event::KeyUp(Key::named(place).unwrap()));
    }
    player.keys("Enter Up Enter Enter");
    player.sees("Z|Q|S|D|Run|");
}

#[test]
fn a_level_that_is_slow_to_read_is_asked_for_once_and_not_opened_after_backing_out() {
    let mut player = Player::at_title();
    player.keys("Enter Enter");
    for name in ["Enter", "Enter", "Escape"] {
        player
            .shell
            .handle_event(Event::KeyDown(Key::named(name), None));
        player.shell.tick();
    }
    let requests = player.shell.context.requests.iter();
    assert_eq!(
        requests
            .filter(|one| matches!(one, Request::Load(LoadRequest::Open(..))))
            .count(),
        1
    );
    player.wait(5);
    player.sees("Choose a game");
}

#[test]
fn the_menus_cannot_be_left_without_a_key() {
    let mut player = Player::at_title();
    player.keys("Down Down Enter Up Enter");
    player.keys(&["Up"; 15].join(" "));
    player.keys("Enter Delete Right Space Delete");
    player.sees("Accept|-|Space|");
    player.sees("\"Accept\" cannot be left without a control");
}

#[test]
fn no_action_of_a_game_loses_its_last_key_by_clearing_or_by_a_swap() {
    let mut player = Player::at_title();
    player.click(&["Settings", "Controls"]);
    let row = crate::store::all_actions().position(|action| action.label == "Step left");
    player.keys(&vec!["Down"; row.unwrap()].join(" "));
    player.keys("Enter Delete");
    player.sees("\"Step left\" cannot be left without a control");
    // The empty second slot has nothing to give in return for the only key of "Step right".
    player.keys("Right Enter D");
    player.sees("\"Step right\" cannot be left without a control");
    assert_eq!(player.shown.settings.bindings, Default::default());
}
