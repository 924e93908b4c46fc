//! Shell tests of Forage's Ten Nights.

use super::*;

/// Plays the first night with the assist of no damage, until the cards can be chosen.
fn at_the_cards() -> Player {
    let mut player = Player::in_level(GameId::FORAGE, 3);
    player.shell.context.saved.settings.no_damage = true;
    player.buttons(&[Pad::DPadRight, Pad::South]);
    assert!(player.has_heard("forage/leap"));
    player.wait(47 * SECOND);
    player.sees("Night 1 is over");
    player
}

#[test]
fn a_pad_leaps_and_chooses_a_perk() {
    let mut player = at_the_cards();
    player.sees("A|Take it");
    player.buttons(&[Pad::DPadLeft, Pad::South]);
    assert!(player.has_heard("forage/perk"));
    player.sees("Night 2/10");
}

#[test]
fn a_run_that_is_left_at_the_cards_is_continued_there() {
    let mut player = at_the_cards().restart();
    player.keys("Enter Enter");
    player.wait(SECOND);
    player.keys("Left");
    player.sees("Night 1 is over");
    player.keys("Space");
    player.sees("Night 2/10");
}
