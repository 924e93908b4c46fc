//! Tests of movement in the Maze: walking, collision with walls, and unlocked doors.

use proptest::prelude::*;

use super::*;
use crate::game::TICK_SECONDS;
use crate::game::collision::slide;
use crate::level::Leaf;
use crate::testing::seeded;

const RUN: Input = Input {
    run: true,
    ..FORWARD
};
const PLAYER_RADIUS: f64 = Tuning::STOCK.player_radius;

const HALL: &str = "\
111111111111111111111111
100000000000000000000001
1E0000000000000000000001
100000000000000000000001
111111111111111111111111";

/// How far the first open door is open, from 0 to 1.
fn door_open(maze: &Maze) -> f32 {
    scene(maze)
        .doors
        .first()
        .map_or(0.0, |door| door.open.present)
}

/// Where collision leaves a player who tries to move by `motion`.
fn walk(maze: &Maze, from: DVec2, motion: DVec2) -> DVec2 {
    slide(from, motion, PLAYER_RADIUS, |cell| {
        maze.state.obstacle(cell)
    })
}

#[test]
fn the_player_starts_in_the_middle_of_a_cell_facing_its_letter() {
    for (letter, x, y) in [('N', 0, -1), ('E', 1, 0), ('S', 0, 1), ('W', -1, 0)] {
        let start = maze(&format!("1111\n10{letter}1\n1111"))
            .state
            .walker
            .pose
            .present;
        assert_eq!(start.position, DVec2::new(2.5, 1.5));
        assert!(
            start
                .forward()
                .abs_diff_eq(IVec2::new(x, y).as_dvec2(), 1e-9)
        );
    }
}

#[test]
fn a_door_is_heard_from_its_side_as_it_opens_and_from_further_off_as_it_shuts() {
    let mut maze = maze("11111111111\n1E000000001\n11D11111111\n11011111111\n11111111111");
    let mut cues = Vec::new();
    for _ in 0..5 * SECOND {
        maze.tick(FORWARD, &mut cues);
    }
    let doors = cues.into_iter().filter_map(|cue| match cue {
        AudioCommand::Effect(effect) if effect.sound != "maze/step" => Some(effect),
        _ => None,
    });
    let [opens, shuts] = <[_; 2]>::try_from(doors.collect::<Vec<_>>()).unwrap();
    assert_eq!(
        [&opens.sound, &shuts.sound],
        ["maze/door", "maze/door-shut"]
    );
    assert!(opens.offset.min_element() > 0.0, "ahead and to the right");
    assert!(shuts.offset.y < -1.0);
}

#[test]
fn the_wandering_bot_of_the_title_screen_never_gets_stuck() {
    let reading = crate::level::read_cub(
        crate::files::builtin::map("courtyard.cub")
            .unwrap()
            .as_bytes(),
        &Default::default(),
    );
    let mut maze = Maze::new(
        &reading.level.unwrap().into(),
        Tuning::STOCK,
        false,
        0,
        &SpriteLibrary::stock(),
    );
    for minute in 0..20 {
        let cells = (0..60 * SECOND).map(|_| {
            let input = maze.bot_input();
            hold(&mut maze, input, 1).cell().to_array()
        });
        let visited: std::collections::BTreeSet<_> = cells.collect();
        assert!(visited.len() > 5, "minute {minute}: {visited:?}");
    }
}

#[test]
fn running_is_faster_than_walking_and_a_diagonal_is_not() {
    let covered = |input| {
        hold(&mut maze(HALL), input, SECOND / 2)
            .position
            .distance((1.5, 2.5).into())
    };
    let diagonal = Input {
        right: 1.0,
        ..FORWARD
    };
    assert!(covered(RUN) > 1.7 * covered(FORWARD));
    assert!((covered(diagonal) - covered(FORWARD)).abs() < 1e-9);
}

#[test]
fn strafing_or_turning_right_from_east_leads_south() {
    let strafe = Input {
        right: 1.0,
        ..Input::default()
    };
    let turn = Input {
        turn: 1.0,
        ..Input::default()
    };
    assert!(hold(&mut maze(HALL), strafe, SECOND / 2).position.y > 3.0);
    assert!(hold(&mut maze(HALL), turn, SECOND / 2).forward().y > 0.5);
}

#[test]
fn the_player_slides_along_a_wall_without_catching_on_its_seams() {
    let mut maze = maze(HALL);
    maze.tick(
        Input {
            look: -45.0,
            ..Input::default()
        },
        &mut Vec::new(),
    );
    let mut before = hold(&mut maze, FORWARD, 2 * SECOND).position;
    assert!((before.y - (1.0 + PLAYER_RADIUS)).abs() < 1e-9);
    for _ in 0..5 * SECOND {
        let after = hold(&mut maze, FORWARD, 1).position;
        let along = Tuning::STOCK.walk_speed * TICK_SECONDS * 0.5f64.sqrt();
        assert!((after - before).abs_diff_eq(DVec2::X * along, 1e-9));
        before = after;
    }
}

#[test]
fn a_diagonal_gap_stops_the_player_at_any_speed() {
    let maze = maze("1111\n1N11\n1101\n1111");
    for length in [0.01, 1.0, 1.5, 1000.0] {
        let end = walk(&maze, DVec2::splat(1.79), DVec2::splat(length));
        assert!(
            end.abs_diff_eq(DVec2::splat(2.0 - PLAYER_RADIUS), 1e-9),
            "{end}"
        );
    }
}

#[test]
fn a_solid_prop_blocks_and_a_wisp_does_not() {
    let reached = |map| hold(&mut maze(map), FORWARD, 3 * SECOND).position.x;
    assert!(reached("11111\n1Ek01\n11111") < 2.5);
    assert!(reached("11111\n1Ew01\n11111") > 3.5);
}

#[test]
fn a_door_opens_in_time_for_a_runner_and_shuts_behind() {
    let mut through_door = maze("1111111111111\n1E000D0000001\n1111111111111");
    let mut unhindered = maze("1111111111111\n1E00000000001\n1111111111111");
    hold(&mut through_door, Input::default(), SECOND);
    assert_eq!(door_open(&through_door), 0.0);
    let ends = [&mut through_door, &mut unhindered].map(|maze| hold(maze, RUN, 3 * SECOND / 2));
    assert_eq!(ends[0], ends[1]);
    assert_eq!(door_open(&through_door), 1.0);
    hold(&mut through_door, FORWARD, 3 * SECOND);
    assert!(scene(&through_door).doors.is_empty());
}

#[test]
fn a_shut_door_blocks_at_its_leaf() {
    let end = walk(
        &maze("11111\n1ED01\n11111"),
        DVec2::splat(1.5),
        DVec2::X * 2.0,
    );
    assert!((end.x - (2.5 - f64::from(Leaf::HALF_THICKNESS) - PLAYER_RADIUS)).abs() < 1e-9);
}

#[test]
fn a_door_never_shuts_on_the_player() {
    let mut maze = maze("11111\n1ED01\n11111");
    maze.place_player(Pose::in_cell(IVec2::new(2, 1), 0.0));
    hold(&mut maze, Input::default(), 10 * SECOND);
    assert_eq!(door_open(&maze), 1.0);
}

#[test]
fn the_seed_sets_the_phase_of_animations() {
    let level = level("11111\n1Eww1\n11111").into();
    let billboards = |seed| {
        Maze::new(&level, Tuning::STOCK, false, seed, &SpriteLibrary::stock())
            .view
            .billboards
    };
    assert_eq!(billboards(1), billboards(1));
    assert_ne!(billboards(1), billboards(2));
}

/// A walled map of 8x8 cells, about half of them obstacles, with the player at (4, 4).
fn cluttered_map() -> impl Strategy<Value = String> {
    let cells = prop::collection::vec(prop::sample::select(&b"00000111Dk"[..]), 64);
    cells.prop_map(|mut cells| {
        cells[3 * 8 + 3] = b'N';
        let rows = cells
            .chunks(8)
            .map(|row| format!("1{}1\n", str::from_utf8(row).unwrap()));
        format!("1111111111\n{}1111111111", rows.collect::<String>())
    })
}

/// The cells that can be walked to from `start` with no diagonal step.
fn reachable(maze: &Maze, start: IVec2) -> Vec<IVec2> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(&cell) = found.get(next) {
        for side in [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| cell + step) {
            if !maze.state.level.map.grid[side].is_wall() && !found.contains(&side) {
                found.push(side);
            }
        }
        next += 1;
    }
    found
}

/// The distance from `position` to the nearest wall, in cells.
fn clearance(maze: &Maze, position: DVec2) -> f64 {
    let grid = &maze.state.level.map.grid;
    let walls = grid
        .positions()
        .filter(|&at| grid[at].is_wall())
        .map(|at| at.as_dvec2());
    let distances = walls.map(|wall| position.distance(position.clamp(wall, wall + 1.0)));
    distances.fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_motion_of_any_length_ends_in_or_beyond_a_wall(
        map in cluttered_map(),
        motions in prop::collection::vec((0..16, -4.0..5.0f64, any::<bool>(), -0.3..0.3), 60),
    ) {
        let maze = maze(&map);
        let mut position = maze.state.walker.pose.present.position;
        let open = reachable(&maze, maze.state.walker.pose.present.cell());
        for (compass_point, scale, exact, stray) in motions {
            let angle = f64::from(compass_point) * 22.5f64.to_radians() + if exact { 0.0 } else { stray };
            position = walk(&maze, position, DVec2::from_angle(angle) * scale.exp());
            prop_assert!(clearance(&maze, position) > PLAYER_RADIUS - 1e-6);
            prop_assert!(open.contains(&position.floor().as_ivec2()));
        }
    }

    #[test]
    fn no_input_ends_in_a_wall(
        map in cluttered_map(),
        inputs in prop::collection::vec((prop::array::uniform4(-1.0..=1.0f32), any::<bool>()), 30),
    ) {
        let mut maze = maze(&map);
        for ([forward, right, turn, look], run) in inputs {
            let end = hold(&mut maze, Input { forward, right, turn, look, run, ..Input::NONE }, 40);
            prop_assert!(clearance(&maze, end.position) > PLAYER_RADIUS - 1e-6);
        }
    }
}
