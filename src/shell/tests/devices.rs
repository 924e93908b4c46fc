//! Shell tests of gamepad and mouse input. Everything must be usable with either alone.

use super::*;
use crate::store::Pad::{DPadDown, DPadRight, DPadUp, East, North, South, Start, West};

#[test]
fn a_pad_alone_gets_from_the_title_to_a_named_score() {
    let mut player = Player::at_title();
    player.send(Event::Pad(0, PadEvent::Connected("Some pad".into())));
    player.sees("Some pad is connected");
    player.buttons(&[South, DPadUp, South, South]);
    player.sees("L-stick|Run|Y|Retry|Start|Pause|");
    for (x, y) in [(0.0, 1.0), (-1.0, 0.0), (0.0, -1.0), (1.0, 0.0)].repeat(4) {
        player.axis(Axis::LeftX, x);
        player.axis(Axis::LeftY, y);
        player.wait(160);
    }
    player.axis(Axis::LeftX, 0.0);
    player.wait(2 * SECOND);
    player.buttons(&[DPadRight, South, DPadRight, DPadDown, South]);
    player.buttons(&[DPadUp, DPadUp, DPadRight, DPadRight]);
    player.sees("Your name:|AL|");
    player.buttons(&[South, North]);
    player.sees("0|20|");
    let mut player = player.restart();
    player.buttons(&[DPadDown, South]);
    player.sees("AL|");
}

#[test]
fn prompts_and_the_controls_screen_name_the_buttons_of_the_pad_that_was_last_used() {
    let mut player = Player::at_title();
    player.click(&["Settings", "Controls"]);
    player.send(Event::Wheel(99));
    for (number, family, prompts, screenshot) in [
        (
            1,
            PadFamily::PlayStation,
            "Cross|Change|Circle|Back|",
            "|R1|",
        ),
        (2, PadFamily::Nintendo, "B|Change|A|Back|", "|R|"),
        (3, PadFamily::Xbox, "A|Change|B|Back|", "|RB|"),
    ] {
        player.send(Event::Pad(number, PadEvent::Identified(family)));
        for value in [1.0, 0.0] {
            player.send(Event::Pad(number, PadEvent::Button(DPadRight, value)));
        }
        player.sees(prompts);
        player.sees(screenshot);
    }
}

#[test]
fn a_stick_is_analog_outside_a_round_dead_zone() {
    let speed = |x: f32, y: f32| {
        let mut player = Player::in_level(GameId::FORAGE, 2);
        let start = player.chinchilla();
        player.axis(Axis::LeftX, x);
        player.axis(Axis::LeftY, y);
        player.wait(SECOND / 4);
        ((player.chinchilla() - start) * 4.0 / 208.0 * 100.0)
            .round()
            .to_array()
    };
    assert_eq!(
        [speed(0.1, -0.1), speed(0.55, 0.0)],
        [[0.0, 0.0], [50.0, 0.0]]
    );
    assert_eq!(
        [speed(-1.0, 1.0), speed(0.995, -0.1)],
        [[-71.0, -71.0], [99.0, 10.0]]
    );
}

#[test]
fn a_pad_walks_runs_and_turns_in_the_maze_at_the_look_speed() {
    let turned = |look_speed| {
        let mut player = Player::in_level(GameId::MAZE, 1);
        player.shell.context.saved.settings.pad_look_speed = look_speed;
        player.axis(Axis::RightX, 1.0);
        player.axis(Axis::RightY, 0.1);
        player.wait(SECOND / 2);
        player.eye().heading
    };
    assert!(turned(100.0) > 50.0 && (turned(300.0) / turned(100.0) - 3.0).abs() < 1e-3);
    let walked = |trigger| {
        let mut player = Player::in_level(GameId::MAZE, 1);
        let start = player.eye().position;
        player.axis(Axis::LeftY, 1.0);
        player.send(Event::Pad(0, PadEvent::Button(Pad::RightTrigger, trigger)));
        player.wait(SECOND / 2);
        start.y - player.eye().position.y
    };
    assert!(walked(0.0) > 1.0 && walked(0.8) > 1.7 * walked(0.0));
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_releases_its_controls_and_another_pad_takes_over() {
    let mut player = Player::in_level(GameId::FORAGE, 2);
    player.axis(Axis::LeftX, 1.0);
    player.wait(10);
    player.send(Event::Pad(0, PadEvent::Disconnected));
    player.sees("Paused");
    let place = player.chinchilla();
    player.send(Event::Pad(1, PadEvent::Button(Start, 1.0)));
    player.wait(SECOND);
    assert!(!player.shown.scene.paused && player.chinchilla() == place);
}

#[test]
fn a_pad_is_ignored_without_the_focus() {
    let mut player = Player::at_title();
    player.send(Event::Focus(false));
    player.buttons(&[South]);
    player.sees("High scores");
}

#[test]
fn a_trembling_stick_moves_the_cursor_once_and_a_held_one_repeats() {
    let mut player = Player::at_title();
    for value in [-0.7, -0.58, -0.7, -0.58] {
        player.axis(Axis::LeftY, value);
        player.wait(5);
    }
    let moves = |player: &Player| {
        player
            .cues
            .iter()
            .filter(|&cue| *cue == AudioCommand::sound("menu/move"))
            .count()
    };
    assert_eq!(moves(&player), 1);
    player.wait(SECOND);
    assert!(moves(&player) > 5);
}

#[test]
fn a_pad_rebinds_a_pad_control() {
    let mut player = Player::in_level(GameId::FORAGE, 2);
    player.buttons(&[Start, DPadDown, DPadDown, South, DPadUp, South]);
    player.buttons(&[DPadRight, DPadRight, South, West, East, East, East]);
    player.sees("X|L-stick left|L-stick down|L-stick right|Run|");
    let start = player.chinchilla();
    player.buttons(&[West]);
    assert!(player.chinchilla().y < start.y);
}

#[test]
fn the_mouse_alone_gets_from_the_title_to_a_named_score_and_quits() {
    let mut player = Player::at_title();
    player.click(&["Play", GameId::FORAGE.title, "Classic"]);
    player.send(Event::Button(Button::Left, true));
    for corner in [(170.0, 50.0), (470.0, 50.0), (470.0, 320.0), (170.0, 320.0)].repeat(4) {
        player.send(Event::Pointer(corner.into()));
        player.wait(160);
    }
    player.send(Event::Button(Button::Left, false));
    player.wait(2 * SECOND);
    player.click(&["M", "O", "Space", "Z", "Erase", "7"]);
    player.sees("Your name:|MO 7|");
    player.click_at(player.position_of("Erase") + Vec2::X * 70.0);
    player.click(&["Next level"]);
    player.send(Event::Button(Button::Right, true));
    player.click(&["Quit"]);
    assert!(matches!(player.requests[..], [FrontendRequest::Quit]));
}

#[test]
fn the_mouse_drags_a_slider_turns_a_switch_scrolls_and_goes_back() {
    let mut player = Player::at_title();
    player.click(&["Settings", "Video", "On"]);
    let slider = player.position_of("75°") - Vec2::X * 100.0;
    player.send(Event::Pointer(slider));
    player.send(Event::Button(Button::Left, true));
    player.send(Event::Pointer(slider + Vec2::new(300.0, -40.0)));
    player.send(Event::Button(Button::Left, false));
    player.send(Event::Pointer(slider));
    player.sees("Vsync|Off|");
    player.sees("Render scale|100%|");
    player.sees("Field of view|150°|");
    player.click(&["Back", "Controls"]);
    player.send(Event::Wheel(99));
    player.sees("Reset all controls");
}

#[test]
fn in_the_maze_the_mouse_is_captured_turns_and_walks_until_it_is_freed() {
    let (game, number) = GameId::COURTYARDS;
    let mut player = Player::in_level(game, number);
    let start = player.eye().position;
    player.shell.context.saved.settings.mouse_sensitivity = 200.0;
    player.send(Event::MouseMotion(glam::DVec2::X * 50.0));
    player.send(Event::Button(Button::Left, true));
    player.wait(SECOND);
    assert!(player.eye().heading == 10.0 && player.eye().position.distance(start) > 2.0);
    assert!(player.has_heard("maze/step") && player.shown.hints.degrees_per_count.is_some());
    player.keys("Tab");
    assert_eq!(player.shown.hints.degrees_per_count, None);
    player.click_at(Vec2::ZERO);
    assert!(player.shown.hints.degrees_per_count.is_some());
    player.keys("Escape");
    assert_eq!(player.shown.hints.degrees_per_count, None);
}

#[test]
fn in_a_painted_level_the_mouse_button_throws_and_does_not_walk() {
    let mut player = Player::in_level(GameId::MAZE, 1);
    let start = player.eye().position;
    player.send(Event::Button(Button::Left, true));
    player.wait(SECOND);
    assert!(player.has_heard("maze/throw") && player.eye().position == start);
}

#[test]
fn the_mouse_and_keys_look_up_and_down_as_the_setting_says() {
    use crate::store::VerticalLook::{Inverted, Normal, Off};

    let mut player = Player::in_level(GameId::MAZE, 1);
    let page_up = Key::named("PageUp");
    for (setting, by_mouse, by_key) in [
        (Inverted, -10.0, 45.0),
        (Normal, 10.0, 45.0),
        (Off, 0.0, 0.0),
    ] {
        player.shell.context.saved.settings.vertical_look = setting;
        // Turning it off centres the view by itself.
        if setting != Off {
            player.keys("Home");
        }
        player.wait(SECOND);
        player.send(Event::MouseMotion(glam::DVec2::NEG_Y * 100.0));
        player.wait(SECOND);
        assert_eq!(player.eye().pitch, by_mouse, "{setting:?}");
        player.send(Event::KeyDown(page_up, None));
        player.wait(SECOND);
        player.send(Event::KeyUp(page_up.unwrap()));
        assert_eq!(player.eye().pitch, by_key, "{setting:?}");
    }
}
