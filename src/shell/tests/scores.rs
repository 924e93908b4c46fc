//! Shell tests of which scores count, and which table each goes in.

use std::fs;

use super::*;
use crate::store::{ScoreChange, ScoreEntry};

/// The scores of each table in `scores.json`, with its key.
pub fn tables(player: &Player) -> Vec<(String, Vec<u64>)> {
    let file = fs::read(player.home.path().join("scores.json")).unwrap();
    let file: serde_json::Value = serde_json::from_slice(&file).unwrap();
    let tables = file["tables"].as_object().unwrap().iter();
    let scores = |table: &serde_json::Value| {
        let entries = table.as_array().unwrap().iter();
        entries
            .map(|entry| entry["score"].as_u64().unwrap())
            .collect()
    };
    tables
        .map(|(key, table)| (key.clone(), scores(table)))
        .collect()
}

fn win_cave(player: &mut Player, name: &str, text: &str) {
    player.drop_file(name, text);
    player.hold("D", SECOND);
}

#[test]
fn leaving_the_endless_mode_keeps_its_score() {
    let mut player = Player::at_title();
    let context = &mut player.shell.context;
    let level = Level::builtin(GameId::WAYOUT, 6, &context.files).unwrap();
    let mut round = context.new_player_round(level.clone());
    while round.status().score == 0 {
        round.tick(round.bot_input(), &mut Vec::new());
    }
    let score = round.status().score;
    player
        .shell
        .apply_transition(Transition::Resume(Box::new(ResumedRound {
            summary: round.save(1).unwrap().summary,
            round,
            for_retry: level,
            is_current: true,
        })));
    player.keys("W");
    let expected = [("wayout/endless-hazards".to_owned(), vec![score.into()])];
    assert_eq!(tables(&player.restart()), expected);
}

#[test]
fn a_round_that_is_left_and_then_finished_has_one_entry() {
    let mut player = Player::at_title();
    player.drop_file("a.ber", "PC000CE");
    player.hold("D", SECOND / 4);
    let mut player = player.restart();
    let (key, scores) = tables(&player).remove(0);
    assert_eq!(scores, [100]);
    player.keys("Enter Enter");
    player.hold("D", SECOND);
    assert_eq!(tables(&player), [(key, vec![3700])]);
}

#[test]
fn a_level_keeps_its_scores_when_it_is_moved_and_not_when_its_map_changes() {
    let mut player = Player::at_title();
    win_cave(&mut player, "old/a.ber", "PCE\n");
    win_cave(&mut player, "levels/renamed.ber", "PCE\r\n\r\n");
    assert_eq!(tables(&player).len(), 1);
    player.shell.apply_transition(Transition::Title);
    player.wait(1);
    player.click(&["Play", GameId::PLATFORMER.title]);
    player.keys("Up");
    player.wait(SECOND / 2);
    assert_eq!(
        player.text().matches("|3600|").count(),
        2,
        "{}",
        player.text()
    );
    win_cave(&mut player, "old/a.ber", "PCCE\n");
    assert_eq!(tables(&player).len(), 2);
}

#[test]
fn scores_that_were_kept_by_path_migrate_and_none_is_dropped() {
    let home = TempDir::new().unwrap();
    crate::testing::write_all(home.path(), &[("a.ber", "PCE"), ("copy.ber", "PCE")]);
    let key = |name: &str| {
        format!(
            "file:{}",
            crate::files::printable_path(&home.path().join(name))
        )
    };
    let mut store = Store::open(&Folders::all_in(home.path())).0;
    let mut enter = |name: &str, score: u32| {
        let entry = ScoreEntry {
            id: score,
            name: "old".into(),
            score,
            level: None,
        };
        store.save_score(ScoreChange::Enter(key(name), entry));
    };
    for score in 1..=8 {
        enter("a.ber", 2 * score);
        enter("copy.ber", 2 * score - 1);
    }
    enter("a.ber#top-down#peaceful", 50);
    enter("away.ber", 60);
    let away = key("away.ber");

    let mut player = Player::start(home, None);
    player.wait(2);
    let found = tables(&player);
    let map = found[1].0.clone();
    let expected = [
        (away, vec![60]),
        (map.clone(), (1..=16).rev().collect()),
        (map + "#top-down#peaceful", vec![50]),
    ];
    assert_eq!(found, expected);

    win_cave(&mut player, "away.ber", "PCCE");
    let found = tables(&player);
    assert!(
        found
            .iter()
            .all(|(key, _)| key.starts_with("platformer/map:"))
    );
    assert!(
        found.iter().any(|(_, scores)| *scores == [3700, 60]),
        "{found:?}"
    );
}

#[test]
fn a_round_with_debug_colours_is_ranked_apart_even_after_a_restart() {
    let maze = "theme keep\nL 1\n111111\n1E0091\n111111";
    let mut player = Player::at_title();
    player.drop_file("a.cub", maze);
    player.keys("B B");
    let mut player = player.restart();
    player.keys("Enter Enter");
    player.hold("W", 2 * SECOND);
    player.wait(7 * SECOND);
    player.sees("ranked apart");
    player.drop_file("a.cub", maze);
    player.hold("W", 2 * SECOND);
    let found = tables(&player);
    assert_eq!(found[1].0, format!("{}#debug", found[0].0));
    assert!(found.iter().all(|(_, scores)| scores.len() == 1));
}

#[test]
fn a_round_saved_in_a_former_level_scores_in_its_old_table_which_is_listed_only_then() {
    let mut player = Player::at_title();
    player.click(&["High scores"]);
    player.keys(&["Down"; 22].join(" "));
    player.sees("Last Way Out: Daily Run");
    assert!(!player.text().contains("old|"));

    let name = "continue/wayout-00000001.replay";
    let file = fs::read(format!(
        "{}/tests/formats/v3/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    let context = &mut player.shell.context;
    let saved = crate::game::SavedRound::decode(&file).unwrap();
    let mut round = crate::game::Round::resume(saved, &context.art);
    while round.status().score == 0 {
        round.tick(round.bot_input(), &mut Vec::new());
    }
    context.finish_round(&round, 1);
    let (mut player, score) = (player.restart(), round.status().score);
    assert_eq!(
        tables(&player),
        [("wayout/endless".to_owned(), vec![score.into()])]
    );
    player.click(&["High scores"]);
    for text in [
        "old|Last Way Out: Endless|",
        "before the level was rebuilt",
        &format!("|{score}|"),
    ] {
        player.sees(text);
    }
}

#[test]
fn progress_through_the_former_five_levels_leads_to_the_sixth() {
    let home = TempDir::new().unwrap();
    let progress = r#"{"version": 1, "name": "", "furthest": {"wayout": 6}}"#;
    crate::testing::write_all(home.path(), &[("progress.json", progress)]);
    let mut player = Player::start(home, None);
    player.click(&["Play", GameId::WAYOUT.title]);
    player.keys("Enter");
    player.sees("Level 6");
}

#[test]
fn the_daily_run_has_the_dates_seed_and_a_table_for_each_day() {
    let first_maze = |number, seed, date: u64| {
        let launch = Launch {
            saved: Player::at_title().shell.context.saved,
            start: Start::Title,
            seed,
            is_recording: false,
            in_terminal: false,
            entropy: RUNS.replace(RUNS.get() + 1),
            today: date.try_into().unwrap(),
        };
        let mut context = Shell::new(launch, &SpriteLibrary::stock()).context;
        let level = Level::builtin(GameId::WAYOUT, number, &context.files).unwrap();
        let listed_key = context.score_key(GameId::WAYOUT, &level.listing);
        let round = context.new_player_round(level);
        assert_eq!(round.score_key(), listed_key);
        let World::FirstPerson(scene) = round.scene(crate::game::Accessibility::ALL_ON).world
        else {
            unreachable!()
        };
        (scene.map.grid.clone(), listed_key)
    };
    let today = first_maze(10, None, 20_270_314);
    assert_eq!(today.1, "wayout/daily#20270314");
    assert!(today == first_maze(10, None, 20_270_314));
    assert!(today.0 == first_maze(6, Some(20_270_314), 20_000_101).0);
    assert!(today.0 != first_maze(10, None, 20_270_315).0);
}
