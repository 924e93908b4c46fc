//! The Maze and Wayout, from their first screens to their results.

use super::*;

fn in_maze(row: &str) -> Player {
    let wall = "1".repeat(row.len() + 2);
    let cub = crate::testing::level(&format!("L 1\n{wall}\n1{row}1\n{wall}"));
    Player::start(
        TempDir::new().unwrap(),
        Some(Level::of_cub("a.cub".as_ref(), cub)),
    )
}

fn has_a_mood(player: &Player) -> bool {
    matches!(&player.shown.scene.world, World::FirstPerson(vista) if vista.visible_mood().is_some())
}

#[test]
fn m_n_and_b_switch_the_map_night_vision_and_debug_colours_and_a_find_shows_its_key() {
    let mut player = in_maze("E560");
    assert!(!player.text().contains("Night vision"));
    player.hold("W", SECOND);
    player.sees("N|Night vision");
    assert!(player.shown.scene.readout.chart.is_some());
    for (key, is_on) in [("N", true), ("N", false), ("B", true), ("B", false)] {
        player.keys(key);
        player.wait(SECOND);
        assert_eq!(has_a_mood(&player), is_on, "{key}");
    }
    player.buttons(&[Pad::West]);
    assert!(player.shown.scene.readout.chart.is_none());
}

#[test]
fn p_saves_a_bmp_screenshot() {
    let mut player = in_maze("E0");
    player.keys("P");
    let [Request::Screenshot(format)] = player.requests[..] else {
        panic!("{:?}", player.requests);
    };
    player
        .saver
        .answer(Job::Screenshot(image::RgbaImage::new(2, 2), format));
    let file = std::fs::read(player.home.path().join("screenshots/raycade.bmp"));
    assert!(file.unwrap().starts_with(b"BM"));
}

#[test]
fn the_party_is_left_to_be_seen_and_then_come_the_time_and_the_secrets() {
    let mut player = in_maze("Es9");
    player.hold("W", 3 * SECOND);
    player.wait(3 * SECOND);
    assert!(has_a_mood(&player) && !player.text().contains("Secrets"));
    player.wait(3 * SECOND);
    player.sees("Secrets 1 of 1");
}

#[test]
fn a_won_level_leads_to_the_next_by_one_key_once_a_name_is_known() {
    let folder = TempDir::new().unwrap();
    let config = "tile_size_cm:200\ntime:9\nwall_char:#\nplayer_char:X\nexit_char:*";
    let last = format!("{config}\nlast_level:1");
    let map = "###\n#X#\n#*#\n###";
    let files = [
        ("level_1.cfg", config),
        ("level_1.map", map),
        ("level_2.cfg", &last),
        ("level_2.map", map),
    ];
    crate::testing::write_all(folder.path(), &files);
    let mut player = Player::at_title();
    player.send(Event::Dropped(folder.path().join("level_1.map")));
    player.hold("W", SECOND);
    player.wait(2 * SECOND);
    player.keys("A Enter Enter");
    player.sees("Level 2");
    player.hold("Q", 12 * SECOND);
    player.wait(SECOND);
    player.sees("Game over");
    assert!(!player.text().contains("Next level"));
}

#[test]
fn a_long_walk_is_given_up_only_by_a_second_press() {
    let mut player = in_maze("E00");
    let start = player.eye();
    player.hold("W", 31 * SECOND);
    player.keys("R");
    player.sees("Once more");
    player.wait(3 * SECOND);
    player.keys("R");
    assert_ne!(player.eye().position, start.position);
    player.keys("R");
    assert_eq!(player.eye().position, start.position);
}
