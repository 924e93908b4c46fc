//! The whole arcade serves a game that it knows only through the registry.

use super::DEFINITION;
use crate::art::SpriteLibrary;
use crate::game::{GameId, Outcome, Playback};
use crate::host::loader;
use crate::shell::tests::{Player, SECOND};

#[test]
fn it_is_in_the_menu_with_its_levels_and_prompts() {
    let mut player = Player::at_title();
    player.click(&["Play", "Stroll"]);
    player.sees("Short Way|Long Way|The flag is near.|");
    player.click(&["Long Way"]);
    player.sees("600 steps to go|D|Walk|R|Retry|");
    player.sees("The flag is far.");
}

#[test]
fn its_action_is_rebound_and_the_new_key_is_saved() {
    let mut player = Player::at_title();
    player.click(&["Settings", "Controls"]);
    while !player.text().contains("Stroll|Walk|") {
        player.keys("Down");
    }
    player.keys("Enter J");
    let mut player = player.restart();
    player.click(&["Play", "Stroll", "Short Way"]);
    player.sees("J|Walk|");
    player.hold("J", 50);
    player.sees("150 steps to go");
}

#[test]
fn its_round_is_continued_scored_and_replayed() {
    let mut player = Player::in_level(GameId(&DEFINITION), 1);
    player.hold("D", 50);
    let mut player = player.restart();
    player.keys("Enter Enter");
    player.sees("150 steps to go");
    player.hold("D", 150);
    player.wait(2 * SECOND);
    player.sees("A new record!|Short Way: At the flag|");
    player.keys("Z Enter");
    player.sees("Next level");

    let mut player = player.restart();
    player.click(&["High scores"]);
    player.sees("Stroll: Short Way|");
    player.sees("z|200|");
    let replay = loader::replay(&player.home.path().join("a.replay")).unwrap();
    let ending = replay.ending.clone();
    assert_eq!((ending.outcome, ending.score), (Outcome::Won, 200));
    assert_eq!(
        Playback::new(replay, &SpriteLibrary::stock()).finish(),
        ending
    );
}
