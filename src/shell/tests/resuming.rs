//! Shell tests of Continue: however a round is left, it resumes where it was.

use std::fs;

use super::*;
use crate::game::{Ending, Playback};

fn saved_files(player: &Player) -> usize {
    fs::read_dir(player.home.path().join("continue")).map_or(0, Iterator::count)
}

/// Returns the ending of the `--record` file, and asserts that playing it back gives the same.
fn recorded_ending(player: &Player) -> Ending {
    let replay = loader::replay(&player.home.path().join("a.replay")).unwrap();
    let recorded = replay.ending.clone();
    assert_eq!(
        Playback::new(replay, &SpriteLibrary::stock()).finish(),
        recorded
    );
    recorded
}

#[test]
fn every_game_goes_on_after_a_restart_and_its_recording_is_whole() {
    for game in GameId::RELEASED {
        let mut player = Player::in_level(game, 2);
        player.keys("Space");
        player.hold("D", SECOND / 2);
        let mut player = player.restart();
        let left = recorded_ending(&player);
        player.keys("Enter");
        player.sees(&format!("Game|{}|", game.title));
        player.keys("Enter");
        player.wait(SECOND);
        player.sees("Move to go on.");

        let mut player = player.restart();
        assert_eq!(recorded_ending(&player), left, "{game:?} stands still");
        player.keys("Enter Enter");
        player.hold("A", 2 * SECOND);
        let player = player.restart();
        assert!(recorded_ending(&player).ticks > left.ticks, "{game:?}");
        assert_eq!(saved_files(&player), 1);
    }
}

#[test]
fn a_games_own_menu_offers_its_round_first() {
    let mut player = Player::in_level(GameId::MAZE, 1);
    player.hold("W", SECOND);
    player.keys("Escape");
    let place = player.eye();
    player.click(&["Title screen", "Play", GameId::WAYOUT.title]);
    assert!(!player.text().contains("Continue"));
    player.keys("Escape Up Enter");
    player.sees("1 saved|Continue|");
    player.keys("Enter");
    assert_eq!(player.eye(), place);
}

#[test]
fn a_killed_process_loses_under_half_a_minute_and_nothing_once_paused() {
    let saved_ticks =
        |player: Player| player.kill_and_restart().shell.context.saved.rounds[0].ticks;
    for seconds in [29, 44, 75] {
        let mut player = Player::in_level(GameId::MAZE, 7);
        player.hold("E", seconds * SECOND);
        assert!(saved_ticks(player) + u64::from(16 * SECOND) > u64::from(seconds * SECOND));
    }
    let mut player = Player::in_level(GameId::MAZE, 7);
    player.hold("E", 100);
    player.send(Event::Focus(false));
    assert_eq!(saved_ticks(player), 103);
}

#[test]
fn a_round_that_ends_or_is_retried_or_discarded_is_no_longer_offered() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    player.keys("D Escape Escape");
    assert_eq!(saved_files(&player), 1);
    player.play_forage_round();
    assert_eq!(saved_files(&player), 0);

    player.keys("R D Escape R");
    assert_eq!(saved_files(&player), 0);

    player.keys("D");
    let mut player = player.restart();
    player.keys("Enter R");
    player.sees("Once more to discard");
    assert_eq!(saved_files(&player), 1);
    player.keys("R");
    assert!(saved_files(&player) == 0 && !player.text().contains("Continue"));
}

#[test]
fn every_round_of_five_seconds_is_kept_and_the_ten_newest_shorter_ones() {
    let mut player = Player::in_level(GameId::MAZE, 7);
    for ticks in [[5 * SECOND; 12], [1; 12]].concat() {
        player.hold("E", ticks);
        player.keys("Escape");
        player.click(&["Choose a level"]);
        player.keys("Enter");
    }
    let player = player.restart();
    let rounds = &player.shell.context.saved.rounds;
    let long = rounds.iter().filter(|round| round.ticks > SECOND.into());
    assert_eq!((long.count(), saved_files(&player)), (12, 22));
}

/// Makes the shell ask for its newest saved round, and returns the host's answer without
/// delivering it.
fn late_answer(player: &mut Player) -> Event {
    player.keys("Enter");
    player
        .shell
        .handle_event(Event::KeyDown(Key::named("Enter"), None));
    player.shell.tick();
    player.serve();
    player
        .shell
        .handle_event(Event::KeyUp(Key::named("Enter").unwrap()));
    match player.shell.take_requests().pop() {
        Some(Request::Load(request)) => loader::handle(request, &Default::default()),
        other => panic!("{other:?}"),
    }
}

/// Sends `event`, and delivers the `late` answer before the host has served what the shell then asks.
fn send_then_answer(player: &mut Player, event: Event, late: Event) {
    player.shell.handle_event(event);
    player.shell.tick();
    player.shell.handle_event(late);
    player.wait(6);
}

#[test]
fn a_late_answer_does_not_rewind_a_round_that_has_gone_on_since() {
    let mut player = Player::in_level(GameId::MAZE, 7);
    player.keys("W");
    let mut player = player.restart();
    let late = late_answer(&mut player);
    player.keys("Escape Enter Enter");
    player.hold("W", 4 * SECOND);
    player.keys("Escape");
    let place = player.eye();
    player.click(&["Title screen"]);
    player.keys("Enter");
    send_then_answer(&mut player, Event::KeyDown(Key::named("Enter"), None), late);
    player.sees("Move to go on.");
    assert_eq!(player.eye(), place);
}

#[test]
fn a_round_that_was_loading_when_a_mod_came_resumes_in_the_mods_sprites() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    player.keys("D");
    let mut player = player.restart();
    let late = late_answer(&mut player);
    let art = Arc::new(SpriteLibrary::of(&Default::default()).ok().unwrap());
    send_then_answer(
        &mut player,
        Event::AssetsChanged(Default::default(), art.clone()),
        late,
    );
    player.sees("Move to go on.");
    let World::Sprites(world) = &player.shown.scene.world else {
        panic!("no 2D world");
    };
    assert!(Arc::ptr_eq(&world.art, &art));
}

#[test]
fn a_long_run_takes_two_presses_to_retry_in_play_and_in_the_pause_menu() {
    for keys in ["R", "Escape R", "Escape Down Enter"] {
        let mut player = Player::at_title();
        player.drop_file("a.brk", "level:\nX\nlevel:\nr");
        player.hold("D", 2 * SECOND);
        player.keys(keys);
        player.sees("Once more to start again");
        player.wait(3 * SECOND);
        let last = keys.rsplit(' ').next().unwrap();
        player.keys(last);
        assert!(!player.home.path().join("a.replay").exists(), "{keys}");
        player.keys(last);
        assert!(player.home.path().join("a.replay").exists(), "{keys}");
    }
}

#[test]
fn a_round_goes_on_in_its_own_map_after_its_file_has_changed_or_gone() {
    for edit in [Some("P000CCE"), None] {
        let mut player = Player::at_title();
        player.drop_file("a.ber", "PC00000000CE");
        player.hold("D", SECOND / 3);
        let mut player = player.restart();
        let file = player.home.path().join("a.ber");
        match edit {
            Some(text) => fs::write(file, text).unwrap(),
            None => fs::remove_file(file).unwrap(),
        }
        player.keys("Enter Enter");
        player.sees("1 left");
        player.sees("The level has changed");
        player.keys("R");
        player.sees("2 left");
    }
}

#[test]
fn a_practice_round_goes_on_as_practice() {
    let mut player = Player::at_title();
    player.drop_file("a.ber", "P000000CE");
    player.hold("D", SECOND / 4);
    let source = Source::File(player.home.path().join("a.ber"));
    fs::write(player.home.path().join("a.ber"), "P0000000CE").unwrap();
    let edited = loader::open(&source, &Default::default()).ok().unwrap();
    player.send(Event::Reloaded(source, edited.level().clone()));
    player.hold("D", SECOND / 4);
    let mut player = player.restart();
    player.keys("Enter Enter");
    player.hold("D", SECOND * 3 / 4);
    player.wait(3 * SECOND);
    player.sees("Well done!");
    assert!(!player.home.path().join("scores.json").exists());
}

#[test]
fn a_round_that_cannot_be_written_still_goes_on_and_is_written_when_it_can_be() {
    let mut player = Player::in_level(GameId::MAZE, 1);
    let obstacle = player.home.path().join("continue");
    fs::write(&obstacle, "").unwrap();
    player.hold("W", SECOND);
    player.keys("Escape");
    player.sees("Cannot save");
    let place = player.eye();
    player.click(&["Title screen"]);
    player.keys("Enter Enter");
    assert_eq!(player.eye(), place);
    fs::remove_file(obstacle).unwrap();
    player.saver.finish();
    assert_eq!(saved_files(&player), 1);
}

#[test]
fn a_damaged_round_is_named_and_left_on_disk() {
    let mut player = Player::in_level(GameId::MAZE, 1);
    player.keys("W");
    let player = player.restart();
    let mut files = fs::read_dir(player.home.path().join("continue")).unwrap();
    let file = files.next().unwrap().unwrap().path();
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() - 20]).unwrap();
    let mut player = player.restart();
    player.keys("Enter Enter");
    player.sees("Cannot read the saved round");
    assert!(file.exists());
}

#[test]
fn a_replay_that_could_not_be_written_is_tried_again_and_replaces_no_other_file() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    let folder = player.home.path().join("usb");
    let folders = Folders::all_in(player.home.path());
    let recording = Some(folder.join("a.replay"));
    player.saver = Saver::new(Store::open(&folders).0, &folders, recording);
    player.keys("D R");
    player.sees("Cannot save the replay");
    player.hold("D", 50);
    player.keys("R");
    crate::testing::write_all(&folder, &[("a.replay", "notes")]);
    assert!(player.saver.finish());
    let ticks = |name| loader::replay(&folder.join(name)).unwrap().ending.ticks;
    assert!(ticks("a-2.replay") < 50 && ticks("a-3.replay") > 50);
    assert_eq!(fs::read(folder.join("a.replay")).unwrap(), b"notes");
}
