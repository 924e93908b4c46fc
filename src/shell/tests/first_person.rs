//! Shell tests of the Maze and Wayout, from their briefings to their results.

use super::*;

fn in_maze(row: &str) -> Player {
    let wall = "1".repeat(row.len() + 2);
    let cub = crate::testing::level(&format!("L 1\n{wall}\n1{row}1\n{wall}"));
    Player::start(
        TempDir::new().unwrap(),
        Some(crate::testing::cub_level(cub)),
    )
}

fn has_colour_grade(player: &Player) -> bool {
    matches!(&player.shown.scene.world, World::FirstPerson(scene) if scene.visible_grade().is_some())
}

#[test]
fn m_n_and_b_switch_the_map_night_vision_and_debug_colours_and_a_pickup_shows_its_key() {
    let mut player = in_maze("E560");
    assert!(!player.text().contains("Night vision"));
    player.hold("W", SECOND);
    player.sees("N|Night vision");
    assert!(player.shown.scene.text_hud.minimap.is_some());
    for (key, is_on) in [("N", true), ("N", false), ("B", true), ("B", false)] {
        player.keys(key);
        player.wait(SECOND);
        assert_eq!(has_colour_grade(&player), is_on, "{key}");
    }
    player.buttons(&[Pad::West]);
    assert!(player.shown.scene.text_hud.minimap.is_none());
}

#[test]
fn p_saves_a_bmp_screenshot() {
    let mut player = in_maze("E0");
    player.keys("P");
    let [FrontendRequest::Screenshot(format)] = player.requests[..] else {
        panic!("{:?}", player.requests);
    };
    player
        .saver
        .handle(Job::Screenshot(image::RgbaImage::new(2, 2), format));
    let file = std::fs::read(player.home.path().join("screenshots/raycade.bmp"));
    assert!(file.unwrap().starts_with(b"BM"));
}

#[test]
fn the_win_animation_plays_before_the_results_show_the_secrets() {
    let mut player = in_maze("Es9");
    player.hold("W", 3 * SECOND);
    player.wait(3 * SECOND);
    assert!(has_colour_grade(&player) && !player.text().contains("Secrets"));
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
fn retrying_a_long_round_takes_a_second_press() {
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
