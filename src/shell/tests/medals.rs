//! Shell tests of the medals and of the challenge of the day.

use std::fs;

use super::*;
use crate::game::{Mark, Medal, Round, Targets};

impl Player {
    /// Opens the results of a round that is over, and skips the name.
    pub fn open_results(&mut self) {
        self.keys("Escape");
        if self.text().contains("Your name:") {
            self.keys("Enter");
        }
        self.sees("Title screen");
    }

    /// Starts `level`, lets the medals' bot play until one tick before `is_done`, and takes over.
    fn take_over_from_bot(&mut self, level: Level, style: u32, is_done: fn(&Round) -> bool) {
        let context = &mut self.shell.context;
        let [mut scout, mut round] = [(); 2].map(|()| context.new_player_round(level.clone()));
        while !is_done(&scout) {
            scout.tick(scout.medal_input(style), &mut Vec::new());
        }
        for _ in 1..scout.ticks() {
            round.tick(round.medal_input(style), &mut Vec::new());
        }
        let resumed = ResumedRound {
            summary: round.save(context.new_round_id()).unwrap().summary,
            round,
            for_retry: level,
            is_current: true,
        };
        (self.shell).apply_transition(Transition::Resume(resumed.into()));
    }

    /// Wins a level of Wayout at the bot's best pace, and opens the results.
    pub fn win_by_bot(&mut self, level: Level) {
        self.take_over_from_bot(level, 2, Round::is_over);
        self.hold("W", 10);
        self.open_results();
    }

    fn medal_in(&self, game: GameId, number: usize) -> Option<Medal> {
        (self.shell.context).medal(&game.listings().nth(number - 1).unwrap())
    }
}

fn builtin(game: GameId, number: usize) -> Level {
    Level::builtin(game, number, &Default::default()).unwrap()
}

fn daily(day: Day) -> Level {
    Level::daily(GameId::WAYOUT, day, &Default::default()).unwrap()
}

#[test]
fn a_quick_win_earns_gold_which_the_menus_show_after_a_restart() {
    let mut player = Player::at_title();
    let level = builtin(GameId::WAYOUT, 1);
    let targets = Targets::of(&level.listing).unwrap();
    player.win_by_bot(level.clone());
    player.sees("Gold: 0:");
    assert!(player.has_heard("menu/medal"));
    let mut player = player.restart();
    player.sees("1/8 levels|1|0|0|");
    assert_eq!(player.medal_in(GameId::WAYOUT, 1), Some(Medal::Gold));
    player.click(&["Play", GameId::WAYOUT.title]);
    player.keys("Up");
    let best = player.shell.context.best_mark(&level.listing).unwrap();
    player.sees(&format!("{}|The Leak|", best.label()));
    let [bronze, silver, gold] = targets.0.map(Mark::short_label);
    player.sees(&format!("Gold|{gold}|Silver|{silver}|Bronze|{bronze}|"));
}

#[test]
fn a_lost_round_names_the_next_target() {
    let mut player = Player::in_level(GameId::WAYOUT, 1);
    let targets = Targets::of(&builtin(GameId::WAYOUT, 1).listing).unwrap();
    player.keys("S");
    player.wait(65 * SECOND);
    player.sees(&format!(
        "No medal|Next: Bronze at {}|",
        targets.0[0].short_label()
    ));
    assert!(!player.has_heard("menu/medal"));
}

#[test]
fn a_score_from_before_there_were_medals_earns_one() {
    let home = TempDir::new().unwrap();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v1/scores.json");
    fs::copy(sample, home.path().join("scores.json")).unwrap();
    let player = Player::start(home, None);
    let top = player.shell.context.saved.scores.table("forage/classic")[0].score;
    let targets = Targets::of(&builtin(GameId::FORAGE, 1).listing).unwrap();
    let earned = targets.medal_for(Mark::Points(top));
    assert!(earned.is_some());
    assert_eq!(player.medal_in(GameId::FORAGE, 1), earned);
}

#[test]
fn each_level_of_a_breaker_round_has_its_own_medal_but_only_on_normal() {
    use crate::game::Difficulty;
    for (difficulty, counts) in [(Difficulty::Normal, true), (Difficulty::Easy, false)] {
        let mut player = Player::at_title();
        player.shell.context.saved.settings.difficulty = difficulty;
        player.take_over_from_bot(builtin(GameId::BREAKER, 2), 0, |it| {
            it.level_mark().is_some()
        });
        player.hold("D", 2 * SECOND);
        let text = player.text();
        assert_eq!(
            text.contains("Next: ") || text.contains("You have the gold"),
            counts
        );
        let player = player.restart();
        let medals = [1, 2, 3].map(|number| player.medal_in(GameId::BREAKER, number).is_some());
        assert_eq!(medals, [false, counts, false]);
    }
}

#[test]
fn the_days_challenge_opens_from_the_title_and_ignores_the_options() {
    let mut player = Player::at_title();
    let settings = &mut player.shell.context.saved.settings;
    (settings.two_players, settings.peaceful) = (true, true);
    player.click(&["Challenge of the day"]);
    player.sees("2027-03-14|-|2027-03-13|");
    player.click(&[GameId::BREAKER.title]);
    assert!(player.shown.title.as_ref().unwrap().starts_with("Daily: "));
    player.sees("Three ");
    player.hold("Space", 8 * SECOND);
    player.keys("Escape");
    player.click(&["Choose a level"]);
    player.sees("The last seven days");
    assert_eq!(
        super::scores::tables(&player)[0].0,
        "breaker/challenge#20270314"
    );
}

#[test]
fn wins_on_days_in_a_row_make_a_streak_which_a_missed_day_ends() {
    let mut player = Player::at_title();
    let [tomorrow, too_late] = ["2027-03-15", "2027-03-17"].map(|day| day.parse().unwrap());
    player.win_by_bot(daily(too_late));
    player.sees("A coming day is only for practice.|Days in a row: 0|");
    player.win_by_bot(daily(today()));
    player.sees("Days in a row: 1|");
    let mut player = player.restart();
    player.sees("1/");
    player.send(Event::Today(tomorrow));
    player.win_by_bot(daily(tomorrow));
    player.sees("Days in a row: 2|");
    let challenges = player.restart().shell.context.saved.challenges;
    let streaks = [tomorrow, "2027-03-16".parse().unwrap(), too_late];
    assert_eq!(
        streaks.map(|day| challenges.streak(GameId::WAYOUT, day)),
        [2, 2, 0]
    );
}

#[test]
fn a_cover_opens_its_games_levels_by_keys_or_a_click_and_continue_comes_first() {
    let mut player = Player::at_title();
    player.keys("Up Right");
    player.sees(GameId::WAYOUT.about);
    player.keys("Enter Enter");
    player.hold("W", SECOND);
    let mut player = player.restart();
    player.sees("The Leak|Continue|");
    player.keys("Enter Enter");
    player.sees("Move to go on.");
    let mut player = player.restart();
    player.click_at(Vec2::new(60.0, 180.0));
    player.sees("The Grey Garden");
}
