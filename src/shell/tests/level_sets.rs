//! Shell tests of LBreakout sets: the menu's list, search and shuffle, the ways out, and Continue.

use super::*;
use crate::testing::{lbreakout_level, write_all};

/// Opens the Breaker's level list on a machine that has two sets installed.
fn with_installed_sets() -> Player {
    let mut player = Player::at_title();
    let level = |(author, title, row)| lbreakout_level(author, title, &[row], &[]);
    let birds = [
        ("Ann", "Wren", "d"),
        ("Bob", "Heron", "dd"),
        ("Ann", "Owl", "ddd"),
    ]
    .map(level);
    let fish = [("Bob", "Pike", "g"), ("Cy", "END", "")].map(level);
    let sets = [
        ("share/lbreakouthd/levels/Birds", birds.concat()),
        ("share/lbreakouthd/levels/Fish", fish.concat()),
    ];
    write_all(player.home.path(), &sets);
    player.click(&["Play", GameId::BREAKER.title]);
    player
}

/// A set whose serve breaks a brick within a second, whichever way it goes.
fn low_wall() -> String {
    let rows = [&["E.........d"][..], &[""; 16], &["dddddddddddddd"]].concat();
    lbreakout_level("Ann", "Low Wall", &rows, &[])
}

fn type_text(player: &mut Player, text: &str) {
    for letter in text.chars() {
        let key = Key::named(&letter.to_string()).or(Key::named("Space"));
        player.send(Event::KeyDown(key, Some(letter)));
        player.send(Event::KeyUp(key.unwrap()));
    }
}

#[test]
fn installed_sets_are_listed_and_each_level_shows_its_title_and_author() {
    let mut player = with_installed_sets();
    player.keys("ArrowUp ArrowUp");
    player.wait(SECOND / 2);
    player.sees("Shuffle|installed|Birds|installed|Fish");
    player.keys("ArrowRight");
    player.sees("Start at level 2 of 3: Heron, by Bob");
    player.keys("Enter");
    player.sees("by Bob|Heron");
    player.sees("Remove a brick");
}

#[test]
fn a_search_finds_sets_and_their_levels_by_title_and_author_and_starts_at_one() {
    let mut player = with_installed_sets();
    player.keys("F B O B");
    player.sees("Birds|Heron|Fish|Pike|");
    type_text(&mut player, " fi");
    assert!(player.text().contains("Fish|Pike|") && !player.text().contains("Heron"));
    player.keys("X");
    player.sees("No title or author has");
    player.keys("Enter Escape");
    player.sees("Three Tulips");
    // The level is chosen before its preview has loaded.
    player.keys("F");
    type_text(&mut player, "ANN ow");
    player.keys("Enter");
    player.sees("3 / 3");
}

#[test]
fn a_pad_searches_with_the_keyboard_on_the_screen() {
    let mut player = with_installed_sets();
    player.buttons(&[Pad::West, Pad::DPadDown, Pad::South, Pad::East]);
    player.sees("K_");
    player.buttons(&[Pad::DPadUp]);
    player.wait(SECOND / 2);
    player.sees("Start at level 1 of 2: Pike");
}

#[test]
fn the_shuffle_has_every_level_with_bricks_and_continues_without_its_files() {
    let mut player = with_installed_sets();
    player.keys("F S H U F");
    player.wait(SECOND / 2);
    player.keys("Enter");
    player.sees("1 / 4");
    player.keys("Space");
    player.wait(SECOND / 4);
    std::fs::remove_dir_all(player.home.path().join("share")).unwrap();
    let mut player = player.restart();
    player.click(&["Continue"]);
    player.wait(SECOND / 2);
    player.keys("Enter");
    player.sees("1 / 4");
    assert!(!player.text().contains("has changed"));
}

#[test]
fn removing_a_brick_lowers_a_score_that_was_saved_and_its_replay_stays_in_sync() {
    let mut player = Player::at_title();
    player.drop_file("My.Set", &low_wall());
    player.keys("Space");
    player.wait(SECOND / 2);
    player.keys("Escape");
    player.keys("Escape A");
    player.wait(4 * SECOND);
    player.keys("X");
    player.sees("Remove which brick, for 10 points?");
    player.keys("Space Escape");
    player.click(&["Title screen"]);
    let replay = loader::replay(&player.home.path().join("a.replay")).unwrap();
    let level = crate::testing::open_level(&player.home.path().join("My.Set"));
    let ending = crate::game::Playback::new(replay.clone(), &SpriteLibrary::stock()).finish();
    assert_eq!(
        (ending.score, &ending, &*level.listing.title),
        (90, &replay.ending, "My.Set")
    );
    let scores = player.restart().shell.context.saved.scores;
    assert_eq!(
        Vec::from_iter(scores.table(&level.score_key()).iter().map(|it| it.score)),
        [90]
    );
}

#[test]
fn the_legend_scrolls_through_all_29_bonuses() {
    let mut player = Player::at_title();
    player.drop_file("Set", &low_wall());
    player.keys("Escape");
    player.click(&["Capsules"]);
    player.sees("Energy|balls go through bricks for 5 s");
    player.keys("PageDown PageDown PageDown");
    player.sees("10000|10000 points");
}
