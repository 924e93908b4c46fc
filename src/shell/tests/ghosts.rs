//! Shell tests of best runs, and of races against them and against other people's replays.

use std::fs;

use super::*;
use crate::game::{Mark, Replay, Round};

/// A corridor with the map, a key half way, and the crystal at its end.
pub const CORRIDOR: &str = "theme keep\nL 1\n11111111111111\n1E500020000091\n11111111111111";

impl Player {
    /// Walks to the end of [`CORRIDOR`], and opens the results.
    pub fn finish_corridor(&mut self) {
        self.hold("W", 6 * SECOND);
        self.open_results();
    }

    /// Starts the clock, and stands still for `ticks`.
    fn dawdle(&mut self, ticks: u32) {
        self.hold("S", 1);
        self.wait(ticks);
    }

    fn billboard_count(&self) -> usize {
        let World::FirstPerson(scene) = &self.shown.scene.world else {
            panic!("no first-person world");
        };
        scene.billboards.iter().count()
    }

    fn best_mark(&self) -> Mark {
        let mut runs = self.shell.context.saved.best_runs.values();
        runs.next().unwrap().mark
    }
}

/// A player who has won the corridor once, after standing still for `ticks`.
fn after_one_win(ticks: u32) -> Player {
    let mut player = Player::at_title();
    player.drop_file("a.cub", CORRIDOR);
    player.dawdle(ticks);
    player.finish_corridor();
    player
}

#[test]
fn the_best_run_is_kept_unasked_and_a_retry_races_it_with_split_times() {
    let mut player = after_one_win(0);
    let best = player.best_mark();
    player.keys("R");
    player.sees(&format!("Best|{}|", best.label()));
    let without_ghost = player.billboard_count();
    player.dawdle(SECOND);
    assert_eq!(player.billboard_count(), without_ghost + 1);
    player.hold("W", 3 * SECOND);
    player.sees("Split 1|+1.00|");
    assert!(player.has_heard("menu/split"));
    player.finish_corridor();
    // Letting go of W after the split has cost two more ticks.
    player.sees("1.02 s behind your best");
    assert_eq!(player.restart().best_mark(), best);
}

#[test]
fn a_quicker_run_takes_the_place_of_the_best_and_can_be_watched() {
    let mut player = after_one_win(SECOND);
    let first = player.best_mark();
    player.keys("R");
    player.dawdle(0);
    player.hold("W", 3 * SECOND);
    player.sees("Split 1|-1.00|");
    player.finish_corridor();
    let second = player.best_mark();
    assert!(second.beats(first));
    player.keys("G");
    player.sees("Replay");
    player.sees(&second.label());
    assert_eq!(player.restart().best_mark(), second);
}

#[test]
fn a_ghost_changes_nothing_in_the_new_replay_and_the_setting_hides_it() {
    let second_replay = |shows_ghost| {
        let mut player = after_one_win(0);
        player.shell.context.saved.settings.ghost = shows_ghost;
        player.keys("R");
        player.dawdle(SECOND);
        assert_eq!(player.text().contains("Best|"), shows_ghost);
        player.finish_corridor();
        let replay = Replay::decode(&fs::read(player.home.path().join("a-2.replay")).unwrap());
        replay.unwrap().ending
    };
    assert_eq!(second_replay(true), second_replay(false));
}

#[test]
fn a_friends_replay_is_raced_on_its_own_map_through_retries_and_ranked_apart() {
    let sent = fs::read(after_one_win(2 * SECOND).home.path().join("a.replay")).unwrap();
    let mut player = Player::at_title();
    let path = player.home.path().join("friend.replay");
    fs::write(&path, sent).unwrap();
    player.send(Event::Dropped(path));
    player.keys("G");
    player.sees("the race is on the replay's own map");
    player.keys("R");
    player.sees("Rival|");
    player.dawdle(0);
    player.finish_corridor();
    player.sees("2.00 s ahead of your rival");
    assert!(
        super::scores::tables(&player)[0]
            .0
            .starts_with("maze/race:")
    );
    player.click(&["Title screen", "Play", GameId::WAYOUT.title, "The Leak"]);
    assert!(!player.text().contains("Rival"));
}

#[test]
fn the_endless_mode_is_raced_only_on_request_and_then_in_the_same_mazes() {
    let mut player = Player::at_title();
    let context = &mut player.shell.context;
    let level = Level::builtin(GameId::WAYOUT, 6, &context.files).unwrap();
    let mut round = Round::new(level.clone(), 77, &context.art);
    round.start_recording();
    let World::FirstPerson(first) = round.scene(crate::game::Accessibility::ALL_ON).world else {
        unreachable!()
    };
    while round.status().score == 0 {
        round.tick(round.bot_input(), &mut Vec::new());
    }
    context.finish_round(&round, 1);
    let is_in_the_same_maze = |player: &Player| matches!(&player.shown.scene.world, World::FirstPerson(it) if it.map.grid == first.map.grid);
    player.click(&["Play", GameId::WAYOUT.title, "Endless"]);
    assert!(!is_in_the_same_maze(&player) && !player.text().contains("Best|"));
    player.keys("Escape");
    player.click(&["Choose a level"]);
    player.buttons(&[Pad::named("LeftStickPress").unwrap(); 2]);
    player.sees(&format!("Best|{}|", round.status().score));
    assert!(is_in_the_same_maze(&player));
}

#[test]
fn a_replay_that_does_not_end_as_recorded_is_not_raced() {
    let mut player = after_one_win(0);
    let path = player.home.path().join("a.replay");
    let mut replay = Replay::decode(&fs::read(&path).unwrap()).unwrap();
    replay.ending.score += 1;
    fs::write(&path, replay.encode()).unwrap();
    player.send(Event::Dropped(path));
    player.keys("G");
    player.sees("cannot be raced: it does not end as it was recorded");
}
