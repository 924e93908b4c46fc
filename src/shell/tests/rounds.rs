//! Shell tests of playing, pausing, ending and recording a round.

use super::*;
use crate::game::{Outcome, Replay};

fn replay(player: &Player, name: &str) -> Replay {
    loader::replay(&player.home.path().join(name)).unwrap()
}

#[test]
fn from_the_title_screen_forage_is_played_with_sound_to_a_saved_high_score() {
    let mut player = Player::at_title();
    player.keys("Enter Up Enter Enter");
    player.sees("W|A|S|D|Run|");
    player.play_forage_round();
    player.wait(2 * SECOND);
    player.sees("A new record!");
    player.keys("R A D Backspace W Enter");
    player.sees("raw|");
    assert!(player.cues.contains(&AudioCommand::Music("forage-dusk")));
    for sound in [
        "menu/accept",
        "forage/eat",
        "forage/hop",
        "forage/tick",
        "menu/record",
    ] {
        assert!(player.has_heard(sound), "{sound}");
    }

    let score = replay(&player, "a.replay").ending.score;
    let mut player = player.restart();
    player.keys("Down Enter");
    player.sees(&format!("raw|{score}|"));
    player.keys("Escape Left Enter Up");
    player.sees(&format!(
        "Furthest level|2 of 3|Best at Classic|{score}, by raw|"
    ));
    player.keys("Enter Enter");
    player.sees("Streak 0");
}

#[test]
fn a_score_is_kept_if_the_window_closes_before_or_while_it_is_named() {
    for (wait, name) in [(0, "Player|"), (2 * SECOND, "x|")] {
        let mut player = Player::in_level(GameId::FORAGE, 1);
        player.play_forage_round();
        player.wait(wait);
        player.keys("X");
        let mut player = player.restart();
        player.keys("Down Enter");
        player.sees(name);
    }
}

#[test]
fn keys_that_are_still_being_pressed_at_the_end_do_not_type_into_the_name() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    player.play_forage_round();
    for _ in 0..10 {
        player.keys("A");
        player.wait(SECOND / 4);
    }
    player.wait(SECOND);
    player.sees("Your name:|Player|");
}

#[test]
fn being_caught_is_game_over_and_one_key_retries() {
    let mut player = Player::in_level(GameId::FORAGE, 2);
    player.keys("W");
    player.wait(25 * SECOND);
    player.sees("Game over|Owl Night: Caught by the owl|");
    assert!(player.has_heard("menu/lose") && !player.text().contains("Next level"));
    player.keys("R");
    player.sees("0|30|");
}

#[test]
fn the_clock_starts_with_the_first_move() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    player.wait(3 * SECOND);
    player.sees("|20|");
    player.keys("D");
    player.wait(SECOND);
    player.sees("|19|");
    assert!(!player.text().contains("Run"));
}

#[test]
fn escape_lost_focus_and_being_hidden_all_pause_and_then_nothing_ticks() {
    let escape = Key::named("Escape").unwrap();
    for event in [
        Event::KeyDown(Some(escape), None),
        Event::Focus(false),
        Event::Hidden(true),
    ] {
        let mut player = Player::in_level(GameId::FORAGE, 2);
        player.hold("D", 10);
        player.send(event);
        player.send(Event::KeyUp(escape));
        player.sees("Paused");
        player.wait(3 * SECOND);
        assert!(player.shown.is_idle && player.shown.looks_the_same_as(&player.shell.tick()));
        assert_eq!(player.cues.last(), Some(&AudioCommand::PauseMusic(true)));

        player.send(Event::Hidden(false));
        player.keys("Escape");
        player.sees("|30|");
        assert!(!player.shown.is_idle && player.cues.contains(&AudioCommand::PauseMusic(false)));
    }
}

#[test]
fn losing_the_focus_releases_keys_and_the_click_that_refocuses_is_ignored() {
    let mut player = Player::in_level(GameId::FORAGE, 2);
    player.send(Event::KeyDown(Key::named("D"), None));
    player.send(Event::Focus(false));
    let place = player.chinchilla();
    player.send(Event::Pointer(player.position_of("Quit")));
    player.shell.handle_event(Event::Focus(true));
    player.send(Event::Button(Button::Left, true));
    player.keys("Enter");
    player.wait(SECOND);
    assert!(player.requests.is_empty() && !player.shown.scene.paused);
    assert_eq!(player.chinchilla(), place);
}

#[test]
fn each_round_is_recorded_as_it_ends_and_the_last_on_quitting() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    player.play_forage_round();
    assert_eq!(replay(&player, "a.replay").ending.outcome, Outcome::Won);
    player.keys("R R");
    player.hold("A", 50);
    let player = player.restart();
    let (first, second) = (replay(&player, "a.replay"), replay(&player, "a-2.replay"));
    assert_eq!((first.ending.ticks, second.ending.ticks), (2400, 53));
    assert!(!player.home.path().join("a-3.replay").exists());
}

#[test]
fn a_disk_that_fails_gives_a_message_and_play_goes_on_with_the_score_in_its_table() {
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("scores.json")).unwrap();
    let mut player = Player::start(home, Level::builtin(GameId::FORAGE, 1, &Default::default()));
    // The first autosave comes in the eleventh stretch.
    for key in ["W", "A", "S", "D"].into_iter().cycle().take(11) {
        player.hold(key, 169);
    }
    player.sees("Cannot save");
    player.wait(7 * SECOND);
    player.keys("Q Enter Escape");
    player.sees("|q|");
}

#[test]
fn a_round_that_was_never_begun_is_recorded_only_where_it_replaces_nothing() {
    let player = Player::in_level(GameId::FORAGE, 1).restart();
    assert_eq!(replay(&player, "a.replay").ending.ticks, 0);
    let mut player = Player::start(
        player.home,
        Level::builtin(GameId::FORAGE, 1, &Default::default()),
    );
    player.keys("D");
    let player = Player::start(
        player.restart().home,
        Level::builtin(GameId::FORAGE, 1, &Default::default()),
    )
    .restart();
    assert_eq!(replay(&player, "a.replay").ending.ticks, 6);
}

#[test]
fn a_name_is_asked_for_once_and_can_then_be_changed_or_left() {
    let mut player = Player::in_level(GameId::FORAGE, 1);
    let mut play_and_press = |keys| {
        player.play_forage_round();
        player.wait(2 * SECOND);
        player.keys(keys);
    };
    play_and_press("A Enter R");
    play_and_press("R");
    play_and_press("Down Down Enter X Escape Enter B Enter");
    let scores = player.restart().shell.context.saved.scores;
    let names = scores
        .table("forage/classic")
        .iter()
        .map(|entry| &entry.name);
    assert_eq!(names.collect::<Vec<_>>(), ["a", "a", "b"]);
}

#[test]
fn winning_a_games_last_level_tells_its_ending_before_the_results() {
    for (game, number, is_last) in [
        (GameId::WAYOUT, 5, false),
        (GameId::WAYOUT, 9, true),
        (GameId::MAZE, 6, true),
        (GameId::PLATFORMER, 8, false),
        (GameId::PLATFORMER, 16, true),
        (GameId::BREAKER, 25, true),
    ] {
        let mut player = Player::at_title();
        let context = &mut player.shell.context;
        let level = Level::builtin(game, number, &context.files).unwrap();
        let mut round = crate::game::Round::new(level.clone(), 0, &context.art);
        while !round.is_over() {
            assert!(
                round.ticks() < 3600 * u64::from(crate::scene::TICKS_PER_SECOND),
                "{game:?}"
            );
            round.tick(round.bot_input(), &mut Vec::new());
        }
        let results =
            crate::shell::screens::Results::for_round(&round, &level, None, None, context);
        player.shell.apply_transition(Transition::push(results));
        player.wait(SECOND);
        assert_eq!(player.text().contains("The End"), is_last, "{game:?}");
        if is_last {
            player.keys("Enter");
        }
        player.sees("Well done!");
    }
}
