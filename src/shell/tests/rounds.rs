//! Playing, pausing, ending and recording a round.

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
    player.forage();
    player.wait(2 * SECOND);
    player.sees("A new record!");
    player.keys("R A D Backspace W Enter");
    player.sees("raw|");
    assert!(player.cues.contains(&Cue::Music("forage-dusk")));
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
    player.keys("Escape Up Enter Up");
    player.sees(&format!(
        "Furthest level|2 of 2|Best at Classic|{score}, by raw|"
    ));
    player.keys("Enter Enter");
    player.sees("Streak 0");
}

#[test]
fn a_score_is_kept_if_the_window_closes_before_or_while_it_is_named() {
    for (wait, name) in [(0, "Player|"), (2 * SECOND, "x|")] {
        let mut player = Player::in_level(Kind::Forage, 1);
        player.forage();
        player.wait(wait);
        player.keys("X");
        let mut player = player.restart();
        player.keys("Down Enter");
        player.sees(name);
    }
}

#[test]
fn keys_that_are_still_being_pressed_at_the_end_do_not_type_into_the_name() {
    let mut player = Player::in_level(Kind::Forage, 1);
    player.forage();
    for _ in 0..10 {
        player.keys("A");
        player.wait(SECOND / 4);
    }
    player.wait(SECOND);
    player.sees("Your name:|Player|");
}

#[test]
fn being_caught_is_game_over_and_one_key_retries() {
    let mut player = Player::in_level(Kind::Forage, 2);
    player.keys("W");
    player.wait(25 * SECOND);
    player.sees("Game over|Owl Night: Caught by the owl|");
    assert!(player.has_heard("menu/lose") && !player.text().contains("Next level"));
    player.keys("R");
    player.sees("0|30|");
}

#[test]
fn the_clock_starts_with_the_first_move() {
    let mut player = Player::in_level(Kind::Forage, 1);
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
        let mut player = Player::in_level(Kind::Forage, 2);
        player.hold("D", 10);
        player.send(event);
        player.send(Event::KeyUp(escape));
        player.sees("Paused");
        player.wait(3 * SECOND);
        assert!(player.shown.is_resting && player.shown.stands_for(&player.shell.tick()));
        assert_eq!(player.cues.last(), Some(&Cue::HoldMusic(true)));

        player.send(Event::Hidden(false));
        player.keys("Escape");
        player.sees("|30|");
        assert!(!player.shown.is_resting && player.cues.contains(&Cue::HoldMusic(false)));
    }
}

#[test]
fn a_key_held_while_the_focus_leaves_is_let_go_and_the_click_that_returns_it_chooses_nothing() {
    let mut player = Player::in_level(Kind::Forage, 2);
    player.send(Event::KeyDown(Key::named("D"), None));
    player.send(Event::Focus(false));
    let place = player.chinchilla();
    player.send(Event::Pointer(player.place_of("Quit")));
    player.shell.hear(Event::Focus(true));
    player.send(Event::Button(Button::Left, true));
    player.keys("Enter");
    player.wait(SECOND);
    assert!(player.requests.is_empty() && !player.shown.scene.paused);
    assert_eq!(player.chinchilla(), place);
}

#[test]
fn each_round_is_recorded_as_it_ends_and_the_last_on_quitting() {
    let mut player = Player::in_level(Kind::Forage, 1);
    player.forage();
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
    let mut player = Player::start(home, Level::builtin(Kind::Forage, 1, &Default::default()));
    player.forage();
    player.sees("Cannot save");
    player.wait(2 * SECOND);
    player.keys("Q Enter Escape");
    player.sees("|q|");
}

#[test]
fn a_round_that_was_never_begun_is_recorded_only_where_it_replaces_nothing() {
    let player = Player::in_level(Kind::Forage, 1).restart();
    assert_eq!(replay(&player, "a.replay").ending.ticks, 0);
    let mut player = Player::start(
        player.home,
        Level::builtin(Kind::Forage, 1, &Default::default()),
    );
    player.keys("D");
    let player = Player::start(
        player.restart().home,
        Level::builtin(Kind::Forage, 1, &Default::default()),
    )
    .restart();
    assert_eq!(replay(&player, "a.replay").ending.ticks, 6);
}

#[test]
fn a_name_is_asked_for_once_and_can_then_be_changed_or_left() {
    let mut player = Player::in_level(Kind::Forage, 1);
    let mut play_and_press = |keys| {
        player.forage();
        player.wait(2 * SECOND);
        player.keys(keys);
    };
    play_and_press("A Enter R");
    play_and_press("R");
    play_and_press("Down Down Enter X Escape Enter B Enter");
    let scores = player.restart().shell.arcade.saved.scores;
    let names = scores
        .table("forage/classic")
        .iter()
        .map(|entry| &entry.name);
    assert_eq!(names.collect::<Vec<_>>(), ["a", "a", "b"]);
}

#[test]
fn winning_a_games_last_level_tells_its_ending_before_the_results() {
    for (kind, number, is_last) in [
        (Kind::Wayout, 4, false),
        (Kind::Wayout, 5, true),
        (Kind::Maze, 6, true),
        (Kind::Platformer, 8, true),
        (Kind::Breaker, 25, true),
    ] {
        let mut player = Player::at_title();
        let arcade = &mut player.shell.arcade;
        let level = Level::builtin(kind, number, &arcade.files).unwrap();
        let mut round = crate::game::Round::new(level.clone(), 0, &arcade.art);
        while !round.is_over() {
            round.tick(round.bot_input(), &mut Vec::new());
        }
        let results = crate::shell::screens::Results::of_round(&round, &level, None, arcade);
        player.shell.go(Go::push(results));
        player.wait(SECOND);
        assert_eq!(player.text().contains("The End"), is_last, "{kind:?}");
        if is_last {
            player.keys("Enter");
        }
        player.sees("Well done!");
    }
}
