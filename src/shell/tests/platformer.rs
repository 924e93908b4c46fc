//! Shell tests of the Platformer's controls, its choice of gravity, and its peaceful setting.

use super::*;

const HIGH_COIN: &str = "C0000\n00000\n00000\n00000\n00000\nP000E";

fn in_cave(map: &str) -> Player {
    let mut player = Player::at_title();
    let file = player.home.path().join("a.ber");
    std::fs::write(&file, map).unwrap();
    player.send(Event::Dropped(file));
    player
}

#[test]
fn the_first_screen_shows_the_controls_and_keys_and_pad_both_play() {
    let mut player = in_cave("000E\n0001\nPC01");
    player.sees("A|D|Run|W|Jump|S|Dash|Space|Bomb");
    player.hold("W", 20);
    player.keys("ArrowDown Space");
    for sound in ["platformer/jump", "platformer/dash", "platformer/throw"] {
        assert!(player.has_heard(sound), "{sound}");
    }
    player.wait(SECOND);
    player.axis(Axis::LeftX, 1.0);
    player.wait(SECOND / 2);
    player.sees("Open!");
    player.send(Event::Pad(0, PadEvent::Button(Pad::South, 1.0)));
    player.wait(SECOND);
    player.sees("The treasure is yours");
}

#[test]
fn a_map_that_needs_it_plays_top_down_and_says_so_and_the_pause_menu_overrides_that() {
    let mut player = in_cave(HIGH_COIN);
    player.sees("so it plays top-down");
    player.hold("W", SECOND);
    player.sees("Open!");
    player.keys("Escape");
    player.click(&["Retry with gravity"]);
    player.hold("W", SECOND);
    player.sees("1 left");
    player.keys("R");
    player.sees("Jump");
}

#[test]
fn the_peaceful_setting_takes_the_enemies_away_and_has_its_own_scores() {
    let mut player = in_cave("PC0x0E");
    let mut win = |is_peaceful: bool| {
        player.shell.context.saved.settings.peaceful = is_peaceful;
        player.cues.clear();
        player.keys("R");
        player.hold("D", SECOND);
        player.wait(2 * SECOND);
        player.sees("A new record!");
        player.keys("Enter");
        player.has_heard("platformer/hurt")
    };
    assert!(win(false) && !win(true));
}

#[test]
fn a_letter_that_repeats_while_a_name_is_typed_does_not_move_the_cursor() {
    let mut player = in_cave("PCE");
    player.hold("D", SECOND / 2);
    player.wait(3 * SECOND);
    for _ in 0..2 {
        player.send(Event::KeyDown(Key::named("W"), Some('w')));
    }
    player.keys("Enter");
    player.sees("Change the name");
}
