//! Tests of the Maze's rules: keys, doors, secrets, hearts, winning and the score.

use super::*;
use crate::level::Lock;

#[test]
fn a_coloured_door_stays_shut_without_its_own_key_and_says_which_is_missing() {
    for (row, colour) in [("E34r0", "red"), ("E24g0", "green"), ("E23b0", "blue")] {
        let mut maze = corridor(row);
        let mut heard = walk_to(&mut maze, 3);
        let mut cues = Vec::new();
        for _ in 0..SECOND {
            maze.tick(FORWARD, &mut cues);
        }
        heard.extend(sounds_of(cues));
        assert!(maze.state.walker.pose.present.position.x < 4.0);
        assert!(scene(&maze).doors.is_empty());
        assert_eq!(heard, ["maze/key", "maze/key", "maze/locked"]);
        assert!(hud_text(&maze).contains(&format!("This door needs the {colour} key")));
    }
}

#[test]
fn a_locked_door_cannot_be_walked_round_at_a_bend() {
    let mut maze = maze("L 1\n1111\n1Er1\n1191\n1111");
    let round_the_bend = Input {
        right: 1.0,
        ..FORWARD
    };
    assert_eq!(
        hold(&mut maze, round_the_bend, 3 * SECOND).cell(),
        IVec2::ONE
    );
}

#[test]
fn a_leaf_lines_up_with_the_locked_and_secret_doors_beside_it() {
    use crate::level::{Axis, Cell};
    for [above, below] in [['r', 'b'], ['s', 's']] {
        let grid = &level(&format!(
            "L 1\n11111\n10{above}01\n1Eg01\n10{below}01\n11111"
        ))
        .map
        .grid;
        assert!(matches!(grid[IVec2::splat(2)], Cell::Door(_, Axis::Y)));
    }
}

#[test]
fn a_key_slides_open_every_door_of_its_colour_and_is_kept() {
    for (row, lock) in ["E2r0r0", "E3g0g0", "E4b0b0"].into_iter().zip(Lock::ALL) {
        let mut maze = corridor(row);
        let heard = walk_to(&mut maze, 6);
        assert_eq!(
            heard.iter().filter(|&sound| sound == "maze/unlock").count(),
            2
        );
        assert!(maze.state.has(Item::Key(lock)));
    }
}

#[test]
fn without_an_l_line_the_same_characters_are_neither_items_nor_locks() {
    let mut maze = maze("door r @keep/door\n11111111\n1E8r9001\n11111111");
    walk_to(&mut maze, 6);
    assert_eq!(
        (maze.state.hearts, maze.status().outcome),
        (3, Outcome::Unfinished)
    );
}

#[test]
fn a_secret_door_stays_a_wall_until_it_is_pushed_and_then_gives_way() {
    let mut maze = corridor("Es0");
    hold(&mut maze, Input::NONE, 3 * SECOND);
    assert!(scene(&maze).doors.is_empty() && hud_text(&maze).contains("0/1"));
    assert!(walk_to(&mut maze, 3).contains(&"maze/secret".into()));
    assert!(hud_text(&maze).contains("1/1"));
}

#[test]
fn brushing_along_a_secret_door_does_not_open_it() {
    let mut maze = maze("L 1\n1111111\n1110111\n111s111\n1E00001\n1111111");
    let along_the_wall = Input {
        right: -0.5,
        ..FORWARD
    };
    let end = hold(&mut maze, along_the_wall, 3 * SECOND).position;
    assert!(end.x > 5.0 && end.y < 3.21);
    assert_eq!(maze.state.secrets.found, 0);
}

#[test]
fn secret_doors_that_touch_are_one_secret_and_a_found_one_opens_by_itself() {
    let mut maze = corridor("Ess0s0");
    walk_to(&mut maze, 4);
    assert_eq!((maze.state.secrets.found, maze.state.secrets.total), (1, 2));
    walk_to(&mut maze, 6);
    hold(&mut maze, Input::NONE, 70 * SECOND);
    assert!(!maze.state.doors.is_open(IVec2::new(2, 1)));
    maze.place_player(Pose::in_cell(IVec2::ONE, 0.0));
    hold(&mut maze, Input::NONE, 1);
    assert!(maze.state.doors.is_open(IVec2::new(2, 1)));
}

#[test]
fn an_item_is_taken_once_and_is_gone_from_the_world() {
    let mut maze = corridor("E80w");
    walk_to(&mut maze, 3);
    hold(
        &mut maze,
        Input {
            forward: -1.0,
            ..FORWARD
        },
        2 * SECOND,
    );
    assert_eq!(maze.state.hearts, 2);
    let left = |maze: &Maze| Vec::from_iter(scene(maze).billboards.iter().map(|one| one.position));
    assert_eq!(left(&maze), [DVec2::new(4.5, 1.5)]);
    maze.view
        .reload_assets(&maze.state, &SpriteLibrary::stock());
    assert_eq!(left(&maze), [DVec2::new(4.5, 1.5)]);
}

#[test]
fn poison_takes_a_heart_down_to_none_and_a_bottle_gives_one_up_to_three() {
    let mut maze = corridor("E788887777");
    let hearts = (2..=10).map(|column| {
        walk_to(&mut maze, column);
        maze.state.hearts
    });
    assert_eq!(Vec::from_iter(hearts), [3, 2, 1, 0, 0, 1, 2, 3, 3]);
}

#[test]
fn a_ghost_can_still_take_keys_open_doors_and_win() {
    let mut maze = corridor("E8882r9");
    assert!(walk_to(&mut maze, 7).contains(&"maze/afterlife".into()));
    assert_eq!(
        (maze.state.hearts, maze.status().outcome),
        (0, Outcome::Won)
    );
}

#[test]
fn the_crystal_wins_and_the_results_show_the_time_and_the_secrets() {
    let mut maze = corridor("E8s09s");
    assert_eq!(maze.status().score, 0);
    walk_to(&mut maze, 5);
    assert_eq!(maze.status().outcome, Outcome::Won);
    assert_eq!(
        maze.results_summary(),
        "Time 0:02     Secrets 1 of 2     Hearts 2 of 3"
    );
}

#[test]
fn the_score_is_higher_for_speed_secrets_and_hearts() {
    let score = |row, seconds_idle| {
        let mut maze = corridor(row);
        hold(&mut maze, Input::NONE, seconds_idle * SECOND);
        walk_to(&mut maze, 4);
        maze.status().score
    };
    let plain = score("E009", 0);
    assert!(score("E009", 30) < plain && score("Es09", 0) > plain);
    assert_eq!(score("E809", 0), plain - 200);
}

#[test]
fn a_level_with_no_crystal_never_ends() {
    let mut maze = corridor("E2345678");
    walk_to(&mut maze, 8);
    hold(&mut maze, FORWARD, 60 * SECOND);
    assert_eq!(maze.status().outcome, Outcome::Unfinished);
}
