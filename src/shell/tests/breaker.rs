//! Shell tests of the Breaker's controls, level sets, high scores and legend.

use super::*;

/// The first two levels have their exits open from the start, and a serve breaks the last one's brick.
const SET: &str = "level: One\nX\nlevel: Two\nX\nlevel: Three\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n........r\n";

/// Opens the level list, with the cursor on a `.brk` file of this text.
fn with_a_set(text: &str) -> Player {
    let mut player = Player::at_title();
    crate::testing::write_all(player.home.path(), &[("levels/mine.brk", text)]);
    player.click(&["Play", GameId::BREAKER.title]);
    player.keys("ArrowUp");
    player.wait(SECOND / 2);
    player
}

/// Each bat's x in canvas units.
fn bats(player: &Player) -> Vec<f32> {
    let World::Sprites(scene) = &player.shown.scene.world else {
        panic!("no 2D world");
    };
    let jewels = scene.art.frame("bat-jewel", 0)..=scene.art.frame("bat-jewel", 3);
    let quads = scene.layers.iter().flat_map(|layer| &layer.quads);
    let own = quads.filter(|quad| jewels.contains(&quad.frame));
    own.map(|quad| quad.position.x - scene.camera.present.x)
        .collect()
}

fn bat(player: &Player) -> f32 {
    bats(player)[0]
}

#[test]
fn the_mouse_the_keys_and_a_stick_each_take_the_bat_over_and_a_quick_click_serves() {
    let mut player = Player::in_level(GameId::BREAKER, 1);
    for x in [300.0, 200.0] {
        player.send(Event::Pointer(Vec2::splat(x)));
    }
    assert!(bat(&player) == 200.0 && player.shown.hints.confines_pointer);
    player.sees("A|D|Move|Space|Serve, shoot");
    player.hold("D", 30);
    let after_keys = bat(&player);
    assert!(after_keys > 270.0 && player.shown.scene.late_latch.is_none());
    player.axis(Axis::LeftX, -0.5);
    player.wait(30);
    assert!((20.0..60.0).contains(&(after_keys - bat(&player))));
    player.shell.handle_event(Event::Button(Button::Left, true));
    player.send(Event::Button(Button::Left, false));
    assert!(player.has_heard("breaker/serve") && !player.text().contains("Serve, shoot"));
    player.keys("Escape");
    assert!(!player.shown.hints.confines_pointer);
    player.click(&["Capsules"]);
    player.sees("Magnet|balls stick to the bat");
    player.sees("Slow|slower balls");
}

#[test]
fn the_press_that_starts_a_level_does_not_serve_and_the_next_one_does() {
    let mut player = with_a_set(SET);
    player.hold("Space", SECOND / 2);
    assert!(!player.has_heard("breaker/serve"));
    player.keys("Space");
    assert!(player.has_heard("breaker/serve"));
}

#[test]
fn a_round_starts_at_the_chosen_level_and_a_retry_at_the_one_that_was_reached() {
    let mut player = with_a_set(SET);
    player.keys("ArrowRight");
    player.sees("Start at level 2 of 3: Two");
    player.keys("Enter");
    player.sees("2 / 3");
    player.hold("D", 2 * SECOND);
    player.keys("R R");
    player.sees("3 / 3");
}

#[test]
fn the_hall_of_fame_has_the_name_the_level_and_the_score() {
    for (more, level) in [("", "All"), ("r", "L3")] {
        let mut player = with_a_set(&SET.replace("........r", &format!("........r.....{more}")));
        player.keys("ArrowLeft Enter");
        player.keys("Space");
        player.wait(SECOND / 2);
        player.hold("A", SECOND);
        for _ in 0..120 {
            if player.text().contains("Spares") {
                player.wait(SECOND);
            }
        }
        player.keys("Z O Enter");
        player.sees(&format!("{level}|zo|"));
    }
}

#[test]
fn f9_cycles_the_pixels_and_the_choice_is_kept() {
    let mut player = Player::in_level(GameId::BREAKER, 1);
    for name in ["smooth", "TV scanlines", "crisp pixels", "smooth"] {
        player.keys("F9");
        player.sees(&format!("2D games: {name}"));
    }
    assert_eq!(player.restart().shown.settings.pixels, Pixels::Smooth);
}

#[test]
fn the_first_ball_waits_for_its_serve_however_the_mouse_is_nudged() {
    let mut player = Player::in_level(GameId::BREAKER, 1);
    for x in [300.0, 200.0] {
        player.send(Event::Pointer(Vec2::splat(x)));
    }
    player.wait(10 * SECOND);
    assert!(bat(&player) == 200.0 && !player.has_heard("breaker/serve"));
}

#[test]
fn a_ball_in_flight_waits_for_a_countdown_after_a_pause() {
    let mut player = Player::in_level(GameId::BREAKER, 1);
    player.keys("Space Escape");
    player.wait(5);
    player.keys("Escape");
    let before = bat(&player);
    player.hold("D", SECOND);
    assert_eq!(bat(&player), before);
    player.hold("D", SECOND);
    assert!(bat(&player) > before);
}

/// Starts the first level for two players.
fn with_two_players() -> Player {
    let mut player = Player::at_title();
    player.click(&["Play", GameId::BREAKER.title, "1 player", "Three Tulips"]);
    player.sees("Gold bat");
    player
}

#[test]
fn two_players_share_a_keyboard_and_the_mouse_is_the_seconds() {
    let mut player = with_two_players();
    player.hold("A", SECOND);
    assert_eq!(bats(&player), [118.0, 395.0]);
    player.hold("ArrowRight", SECOND);
    assert_eq!(bats(&player), [118.0, 522.0]);
    player.send(Event::Pointer(Vec2::splat(300.0)));
    player.hold("D", SECOND / 2);
    assert!(bats(&player)[0] > 300.0 && bats(&player)[1] == 300.0);
    assert!(!player.has_heard("breaker/serve"));
    player.keys("Enter");
    assert!(player.has_heard("breaker/serve"));
}

#[test]
fn each_of_two_pads_has_its_own_bat_in_the_order_of_their_first_use() {
    let mut player = with_two_players();
    player.send(Event::Pad(0, PadEvent::Connected("Idle".into())));
    player.send(Event::Pad(7, PadEvent::Axis(Axis::LeftX, 1.0)));
    player.send(Event::Pad(3, PadEvent::Axis(Axis::LeftX, -1.0)));
    player.wait(2 * SECOND);
    assert_eq!(bats(&player), [522.0, 118.0]);
}

#[test]
fn each_difficulty_has_its_own_scores_and_the_choice_is_kept() {
    let mut player = with_a_set(SET);
    player.keys("Tab ArrowLeft Enter");
    player.sees("Hard");
    player.keys("Space");
    player.wait(SECOND / 2);
    player.keys("Escape");
    player.click(&["Choose a level"]);
    player.wait(SECOND / 2);
    player.sees("Player|50|");
    player.keys("Tab");
    assert!(player.text().contains("Easy") && !player.text().contains("Player|50|"));
    assert_eq!(
        player.restart().shown.settings.difficulty,
        crate::game::Difficulty::Easy
    );
}
