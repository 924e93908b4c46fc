//! Shell tests of hot reloading: a level's file is saved while it is played.

use std::path::Path;

use super::*;
use crate::files::Rules;

fn save(player: &mut Player, name: &str, text: &str) -> Source {
    let file = player.home.path().join(name);
    std::fs::write(&file, text).unwrap();
    Source::File(file)
}

fn open(name: &str, text: &str) -> Player {
    let mut player = Player::at_title();
    save(&mut player, name, text);
    player.send(Event::Dropped(player.home.path().join(name)));
    player
}

fn edit(player: &mut Player, name: &str, text: &str) {
    let source = save(player, name, text);
    let level = loader::level(&source, Rules::Play, &Default::default(), |_, _: &Path| {});
    player.send(Event::Reloaded(source, level.ok().unwrap()));
}

fn maze(row: &str) -> String {
    let wall = "1".repeat(row.len() + 2);
    format!("theme keep\nL 1\n{wall}\n1{row}1\n{wall}")
}

#[test]
fn a_maze_player_stays_in_place_with_its_keys_and_that_round_makes_no_score() {
    let mut player = open("a.cub", &maze("E2001"));
    player.hold("W", 3 * SECOND);
    player.wait(SECOND);
    let before = player.eye();
    edit(&mut player, "a.cub", &maze("E000r9"));
    assert_eq!(player.eye(), before);
    player.sees("Retry for a round that counts");
    player.hold("W", 3 * SECOND);
    player.wait(7 * SECOND);
    player.sees("Well done!");
    assert!(!player.home.path().join("scores.json").exists());
}

#[test]
fn a_player_whose_place_has_become_wall_steps_aside_or_starts_again() {
    for (row, x) in [("E0011", 3.5), ("E1111", 1.5)] {
        let mut player = open("a.cub", &maze("E0001"));
        player.hold("W", 3 * SECOND);
        edit(&mut player, "a.cub", &maze(row));
        assert_eq!(player.eye().position.x, x);
    }
}

#[test]
fn a_reload_keeps_the_platformers_position_and_gravity_and_the_breakers_level() {
    let mut player = open("a.ber", "P0001\nC0001\nE1111");
    player.keys("Escape");
    player.click(&["Retry top-down"]);
    player.hold("D", SECOND);
    edit(&mut player, "a.ber", "P000C\nC0001\nE1111");
    player.hold("D", 20);
    player.sees("1 left");

    let mut player = open("a.brk", "level:\nX\nlevel:\nr");
    player.hold("D", 2 * SECOND);
    edit(&mut player, "a.brk", "level:\nX\nlevel:\nrrr\nlevel:\nr");
    player.sees("2 / 3|Bricks|3");
}

#[test]
fn a_new_title_or_colour_shows_in_a_breaker_round_which_still_counts() {
    let set = |title, look| format!("level: {title}\nbrick a: {look}, points 50\na");
    let has_brick = |player: &Player, look| {
        let World::Sprites(world) = &player.shown.scene.world else {
            panic!("no 2D world");
        };
        let frame = world.art.looping_frame("brick", look, 0.0);
        let mut quads = world.layers.iter().flat_map(|layer| &layer.quads);
        quads.any(|quad| quad.frame == frame)
    };
    let mut player = open("a.brk", &set("Old", "red"));
    player.hold("D", 10);
    edit(&mut player, "a.brk", &set("New", "blue"));
    player.sees("New|");
    assert!(has_brick(&player, "blue") && !player.text().contains("has changed"));

    let mut player = player.restart();
    save(&mut player, "a.brk", &set("Newer", "green"));
    player.keys("Enter Enter");
    player.sees("Newer|");
    assert!(has_brick(&player, "green") && !player.text().contains("has changed"));
}

#[test]
fn a_save_after_the_end_is_what_a_retry_plays_and_leaves_a_peaceful_score_in_its_own_table() {
    let mut player = open("a.ber", "PCE");
    player.shell.context.saved.settings.peaceful = true;
    player.keys("R");
    player.hold("D", SECOND / 2);
    edit(&mut player, "a.ber", "PCCCE");
    player.wait(3 * SECOND);
    player.keys("A Enter R");
    player.sees("3 left");
    let scores = std::fs::read(player.home.path().join("scores.json")).unwrap();
    let scores: serde_json::Value = serde_json::from_slice(&scores).unwrap();
    let tables = Vec::from_iter(scores["tables"].as_object().unwrap().keys());
    assert!(
        matches!(tables[..], [key] if key.ends_with("#peaceful")),
        "{tables:?}"
    );
}

#[test]
fn a_collected_minimap_stays_open_after_a_reload() {
    let mut player = open("a.cub", &maze("E5009"));
    player.hold("W", SECOND / 2);
    edit(&mut player, "a.cub", &maze("E50009"));
    assert!(player.shown.scene.text_hud.minimap.is_some());
}
