//! Shell tests of the replay viewer's controls.

use super::*;
use crate::game::{Replay, format_ticks, wins::record_bot};

/// A player who has dropped `replay` on the window, and paused it at its start.
fn paused_at_start(replay: Replay) -> Player {
    let mut player = Player::at_title();
    let path = player.home.path().join("sent.replay");
    std::fs::write(&path, replay.encode()).unwrap();
    player.send(Event::Dropped(path));
    player.keys("Space PageUp");
    player.wait(SECOND / 4);
    player.sees("Play|0:00.00|");
    player
}

/// The bot's 20 seconds of Forage's Classic.
fn classic() -> Replay {
    record_bot(
        Level::builtin(GameId::FORAGE, 1, &Default::default()).unwrap(),
        20,
    )
}

impl Player {
    /// The seconds that the viewer's bar shows as played.
    fn seconds_played(&self) -> f32 {
        let text = self.text();
        let (_, rest) = (text.split_once("Play|0:").or(text.split_once("Pause|0:"))).unwrap();
        rest[..5].parse().unwrap()
    }

    /// The seconds of the replay that pass in one second of the shell's ticks.
    fn rate(&mut self) -> f32 {
        let before = self.seconds_played();
        self.wait(SECOND);
        (self.seconds_played() - before).round()
    }
}

#[test]
fn keys_pause_a_replay_change_its_speed_and_seek_both_ways() {
    let mut player = paused_at_start(classic());
    assert_eq!(player.rate(), 0.0);
    assert!(player.shown.is_idle);
    player.keys("Right Right Right Left");
    player.sees("0:00.20");
    player.keys("Space");
    assert_eq!(player.rate(), 1.0);
    player.keys("Up Up");
    assert_eq!(player.rate(), 4.0);
    player.keys("Down Down Down");
    assert_eq!(player.shown.hints.speed, Some(0.5));
    let before = player.seconds_played();
    player.keys("Right Right Left");
    assert_eq!((player.seconds_played() - before).round(), 5.0);
}

#[test]
fn a_pad_and_the_mouse_do_the_same() {
    let mut player = paused_at_start(classic());
    for (axis, value) in [(Axis::RightY, -1.0), (Axis::LeftY, 1.0)] {
        for value in [value, 0.0] {
            player.axis(axis, value);
            player.wait(2);
        }
    }
    player.buttons(&[Pad::named("South").unwrap()]);
    assert_eq!((player.seconds_played().round(), player.rate()), (2.0, 2.0));
    player.click_at(Vec2::new(68.0, 317.0));
    player.send(Event::Pointer(Vec2::new(307.0, 317.0)));
    player.send(Event::Button(Button::Left, true));
    player.sees("Play|0:10.00|");
    player.send(Event::Pointer(Vec2::new(226.5, 100.0)));
    player.send(Event::Button(Button::Left, false));
    player.send(Event::Pointer(Vec2::new(400.0, 317.0)));
    player.sees("Play|0:05.00|");
    player.send(Event::Wheel(1));
    player.sees("|1x|");
}

#[test]
fn a_replay_of_any_game_ends_as_recorded_after_seeking_back_and_forth() {
    for game in GameId::all() {
        let replay = record_bot(Level::builtin(game, 1, &Default::default()).unwrap(), 12);
        let length = format_ticks(replay.ending.ticks);
        let mut player = paused_at_start(replay);
        for (key, count) in [("PageDown", 9), ("PageUp", 4), ("PageDown", 6)] {
            player.keys(&vec![key; count].join(" "));
            player.wait(SECOND / 4);
        }
        player.sees(&format!("Play|{length}|{length}|"));
        player.keys("Escape");
        player.sees("It ended as it was recorded.");
        player.click(&["Back to the timeline"]);
        player.keys("PageUp");
        player.wait(SECOND / 4);
        assert!(
            !player.text().contains(&format!("Play|{length}|")),
            "{game:?}"
        );
    }
}

#[test]
fn a_seek_to_the_end_of_a_long_replay_takes_a_few_ticks() {
    let level = Level::builtin(GameId::BREAKER, 1, &Default::default()).unwrap();
    let mut player = paused_at_start(record_bot(level, 300));
    // With no keyframes this would take 150 ticks.
    player.click_at(Vec2::new(472.0, 317.0));
    player.keys("Escape");
    player.sees("It ended as it was recorded.");
}
