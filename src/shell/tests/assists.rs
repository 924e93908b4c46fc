//! Shell tests of the assists: what they do in each game, and that their rounds are kept apart.

use super::ghosts::CORRIDOR;
use super::*;
use crate::game::{Assists, Input, Outcome, Playback, Replay, Round};

/// A corridor with three bottles of poison before the crystal.
const POISONED: &str = "theme keep\nL 1\n1111111111\n1E08880091\n1111111111";

impl Player {
    /// Opens the assists from the pause menu, taps `keys` there, and goes back to the round.
    fn change_assists(&mut self, keys: &str) {
        self.keys("Escape");
        self.click(&["Assists"]);
        self.keys(keys);
        self.keys("Escape Escape");
    }

    fn recorded_replay(&self) -> Replay {
        Replay::decode(&std::fs::read(self.home.path().join("a.replay")).unwrap()).unwrap()
    }

    fn score_keys(&self) -> Vec<String> {
        let tables = super::scores::tables(self).into_iter();
        tables.map(|(key, _)| key).collect()
    }
}

#[test]
fn the_speed_slows_only_a_running_round_and_its_replay_says_so() {
    let mut player = Player::at_title();
    player.drop_file("a.cub", CORRIDOR);
    player.change_assists("Left Left Left");
    player.sees("Assisted: this round is ranked apart.");
    assert_eq!(player.shown.hints.speed, None);
    player.hold("W", SECOND);
    assert_eq!(player.shown.hints.speed, Some(0.7));
    player.keys("Escape");
    assert_eq!(player.shown.hints.speed, None);
    player.keys("Escape");
    player.finish_corridor();
    player.sees("(ranked apart: speed 70%)");
    assert!(player.score_keys()[0].ends_with("#assisted"));
    player.send(Event::Dropped(player.home.path().join("a.replay")));
    player.sees("Assisted: speed 70%");
}

#[test]
fn no_damage_keeps_the_hearts_and_its_replay_verifies() {
    let health_after_poison = |keys| {
        let mut player = Player::at_title();
        player.drop_file("a.cub", POISONED);
        player.change_assists(keys);
        player.hold("W", 5 * SECOND);
        (player.shown.scene.play.health, player.recorded_replay())
    };
    assert_eq!(health_after_poison("Down").0, 0.0);
    let (health, replay) = health_after_poison("Down Enter");
    assert_eq!((health, replay.assists.note()), (1.0, "no damage".into()));
    let recorded = replay.ending.clone();
    assert_eq!(recorded.outcome, Outcome::Won);
    assert_eq!(
        Playback::new(replay, &SpriteLibrary::stock()).finish(),
        recorded
    );
}

#[test]
fn an_assist_that_is_switched_off_again_marks_the_round_even_after_continue() {
    let mut player = Player::at_title();
    player.drop_file("a.cub", CORRIDOR);
    player.hold("W", SECOND / 2);
    player.change_assists("Left");
    player.hold("W", 2);
    player.change_assists("Right");
    let mut player = player.restart();
    assert_eq!(player.shown.settings.assists(), Assists::NONE);
    player.keys("Enter Enter");
    player.sees("Assisted");
    player.finish_corridor();
    player.sees("(ranked apart: speed 90%)");
    assert!(
        player
            .score_keys()
            .iter()
            .all(|key| key.ends_with("#assisted"))
    );
    assert!(player.restart().shell.context.saved.best_runs.is_empty());
}

#[test]
fn an_assisted_win_opens_the_next_level_but_earns_no_medal_ghost_or_days_result() {
    let mut player = Player::at_title();
    player.shell.context.saved.settings.no_damage = true;
    player.win_by_bot(Level::builtin(GameId::WAYOUT, 1, &Default::default()).unwrap());
    player.sees("No medal with an assist.");
    player.win_by_bot(Level::daily(GameId::WAYOUT, today(), &Default::default()).unwrap());
    player.sees("This round is not the day's result.");
    let mut player = player.restart();
    let saved = &player.shell.context.saved;
    assert_eq!(saved.progress.furthest(GameId::WAYOUT), 2);
    assert!(saved.challenges == Default::default() && saved.best_runs.is_empty());
    player.click(&["High scores"]);
    player.sees("assisted|Last Way Out: The Leak|");
}

#[test]
fn no_damage_saves_a_player_who_would_lose_in_wayout_and_in_the_breaker() {
    let into_the_corner = Input {
        right: -1.0,
        ..Input::NONE
    };
    for game in [GameId::WAYOUT, GameId::BREAKER] {
        let start = || {
            let level = Level::builtin(game, 1, &Default::default()).unwrap();
            Round::new(level, 1, &SpriteLibrary::stock())
        };
        let (mut mortal, mut assisted) = (start(), start());
        while !mortal.is_over() {
            mortal.tick(into_the_corner, &mut Vec::new());
        }
        assert_eq!(mortal.status().outcome, Outcome::Lost);
        let input = Input {
            no_damage: true,
            ..into_the_corner
        };
        for _ in 0..2 * mortal.ticks() {
            assisted.tick(input, &mut Vec::new());
        }
        assert!(!assisted.is_over() && !assisted.is_unaided(), "{game:?}");
    }
}
