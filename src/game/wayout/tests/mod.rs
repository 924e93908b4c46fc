use glam::IVec2;

use super::*;
use crate::game::wins::bots_round;
use crate::game::{Kind, Playback, Replay};
use crate::level::wayout::{Course, read_pair};
use crate::level::{Cell, Files};
use crate::scene::{TICKS_PER_SECOND, Vista};
use crate::testing::lines_of;

const SECOND: u32 = TICKS_PER_SECOND;
const AHEAD: Input = Input {
    forward: 1.0,
    ..Input::NONE
};
const CORRIDOR: &str = "###\n#X#\n# #\n# #\n# #\n#*#\n###";

fn game(config: &str, map: &str) -> Wayout {
    let config = format!("tile_size_cm:200\nwall_char:#\nplayer_char:X\nexit_char:*\n{config}");
    of_course(read_pair([&config, map]).unwrap())
}

fn of_course(course: Course) -> Wayout {
    let setup = Setup::new(Challenge::Course(course.into()), Some(7), &Files::stock());
    Wayout::new(&setup, 0, &Art::stock())
}

fn endless(seed: u64) -> Wayout {
    Wayout::new(&Setup::endless(&Files::stock()), seed, &Art::stock())
}

/// Gives the sounds, each with its tick.
fn play(game: &mut Wayout, ticks: u32, input: impl Fn(&Wayout) -> Input) -> Vec<(u32, String)> {
    let mut heard = Vec::new();
    for tick in 1..=ticks {
        let mut cues = Vec::new();
        match game.status().outcome {
            Outcome::Unfinished => game.tick(input(game), &mut cues),
            _ => game.linger(&mut cues),
        }
        heard.extend(crate::testing::sounds_of(cues).map(|sound| (tick, sound)));
    }
    heard
}

fn vista(game: &Wayout) -> Vista {
    game.show.vista(&game.play)
}

fn hud_text(game: &Wayout) -> Vec<String> {
    let lines = lines_of(&game.scene(Comfort::ALL_ON).hud).into_iter();
    lines.map(|(line, _)| line).collect()
}

#[test]
fn the_player_starts_facing_south_and_wins_at_the_exit_with_points_for_the_time_left() {
    let mut game = game("time:30", CORRIDOR);
    assert_eq!(hud_text(&game), ["Level 7", "0:30"]);
    let heard = play(&mut game, 3 * SECOND, |_| AHEAD);
    let Status { outcome, score, .. } = game.status();
    assert_eq!((outcome, score), (Outcome::Won, 100 + 10 * 29));
    assert_eq!(heard.last().unwrap().1, "wayout/exit");
}

#[test]
fn the_game_is_over_on_the_very_tick_that_the_time_runs_out() {
    let mut game = game("time:2", CORRIDOR);
    play(&mut game, 2 * SECOND - 1, |_| Input::NONE);
    assert_eq!(game.status().outcome, Outcome::Unfinished);
    assert_eq!(
        play(&mut game, 3 * SECOND, |_| AHEAD),
        [(1, "wayout/time-up".into())]
    );
    assert_eq!(
        (game.status().outcome, game.status().score),
        (Outcome::Lost, 0)
    );
}

#[test]
fn a_larger_tile_takes_longer_to_cross_under_walls_that_are_lower_against_it() {
    let after_a_second = |tile| {
        let mut game = game(
            &format!("tile_size_cm:{tile}\ncamera_max_view_distance:1200"),
            CORRIDOR,
        );
        play(&mut game, SECOND, |_| AHEAD);
        let Vista { scenery, eye, .. } = vista(&game);
        let run_cm = (eye.present.position.y - 1.5) * f64::from(tile);
        (
            run_cm.round(),
            scenery.wall_height,
            scenery.eye_height,
            scenery.fog.distance,
        )
    };
    assert_eq!(after_a_second(200), (459.0, 1.0, 0.5, 6.0));
    assert_eq!(after_a_second(400), (459.0, 0.5, 0.25, 3.0));
}

#[test]
fn the_exit_is_never_reached_through_a_wall_and_any_corridor_can_be_passed() {
    for tile in [10, 50, 200, 2000] {
        let config = format!("tile_size_cm:{tile}");
        let [mut walled, mut open] = ["#X#\n###\n#*#", CORRIDOR].map(|map| game(&config, map));
        play(&mut walled, 20 * SECOND, |_| AHEAD);
        play(&mut open, 20 * SECOND, |_| AHEAD);
        let outcomes = [walled, open].map(|game| game.status().outcome);
        assert_eq!(outcomes, [Outcome::Unfinished, Outcome::Won], "{tile}");
    }
}

#[test]
fn the_player_cannot_leave_an_open_map() {
    let mut game = game("", "*#\n##X\n\n.   .");
    for turn in [0.0, 0.2, -0.3, 0.1] {
        play(&mut game, 5 * SECOND, |_| Input { turn, ..AHEAD });
        assert_eq!(
            vista(&game)
                .scenery
                .grid
                .get(vista(&game).eye.present.cell()),
            Some(Cell::Floor)
        );
    }
}

#[test]
fn in_the_last_seconds_the_music_hurries_and_the_heart_quickens_but_never_to_three_a_second() {
    let mut game = game("time:20", CORRIDOR);
    let calm = play(&mut game, 5 * SECOND - 1, |_| Input::NONE);
    assert!(game.music() == "wayout" && calm.iter().all(|(_, sound)| sound == "wayout/beacon"));
    let heard = play(&mut game, 15 * SECOND, |_| Input::NONE);
    assert!(game.music() == "wayout-hurry" && heard.contains(&(1, "wayout/alarm".into())));
    let beats: Vec<_> = heard
        .iter()
        .filter(|(_, sound)| sound == "wayout/heartbeat")
        .collect();
    let pauses: Vec<_> = beats.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    assert!(pauses.is_sorted_by(|earlier, later| earlier > later) && pauses.len() > 10);
    assert!(pauses.iter().all(|&pause| pause > SECOND / 3));
}

#[test]
fn with_flashes_off_the_last_seconds_only_ever_redden() {
    let mut game = game("time:10", CORRIDOR);
    let steady = Comfort {
        flashes: false,
        ..Comfort::ALL_ON
    };
    let opacities = (1..10 * SECOND).map(|_| {
        game.tick(Input::NONE, &mut Vec::new());
        [steady, Comfort::ALL_ON].map(|comfort| game.scene(comfort).hud.layers[0].quads[0].tint[3])
    });
    let (steady, pulsing): (Vec<_>, Vec<_>) = opacities.map(<(u8, u8)>::from).unzip();
    assert!(steady.is_sorted() && !pulsing.is_sorted());
}

#[test]
fn the_minimap_costs_the_same_on_any_map_and_stays_in_its_frame() {
    for side in [31, 1001] {
        let hud = of_course(generate(IVec2::splat(side), 1))
            .scene(Comfort::ALL_ON)
            .hud;
        let of_map = hud.layers[1]
            .quads
            .iter()
            .filter(|quad| quad.position.x < 320.0);
        let corners: Vec<_> = of_map.map(|quad| quad.position + quad.scale).collect();
        assert!(
            (200..=402).contains(&corners.len())
                && corners.iter().all(|at| at.max_element() <= 98.0)
        );
    }
}

#[test]
fn the_view_is_asked_for_both_of_the_levels_angles() {
    let scenery = vista(&game("camera_fov_horizontal:120", CORRIDOR)).scenery;
    assert_eq!(scenery.least_view, Some([120.0, 90.0]));
}

#[test]
fn a_generated_course_is_closed_of_its_size_the_same_for_its_seed_and_can_be_won() {
    for (size, seed) in [[5, 5], [6, 9], [40, 7], [33, 33]]
        .map(IVec2::from)
        .into_iter()
        .zip(0..)
    {
        let course = generate(size, seed);
        let (walls, steps) = (&course.walls, course.steps_to_exit());
        let is_edge = |at: IVec2| at.min_element() == 0 || (at + 1).cmpeq(size).any();
        assert!(walls.size() == size && course == generate(size, seed));
        assert!(
            walls
                .positions()
                .all(|at| walls[at] || (!is_edge(at) && steps[at] != u32::MAX))
        );
        let ticks = course.measures.seconds * SECOND;
        let mut game = of_course(course);
        play(&mut game, ticks, Wayout::bot_input);
        assert_eq!(game.status().outcome, Outcome::Won, "{size}");
    }
    assert!(generate(IVec2::splat(21), 1) != generate(IVec2::splat(21), 2));
}

#[test]
fn the_endless_mazes_grow_and_tighten_but_can_be_run_in_their_time() {
    let (mut game, mut seen) = (endless(3), Vec::new());
    for escaped in 0..12 {
        let course = game.play.course.clone();
        let route = course.steps_to_exit()[course.start];
        seen.push((
            course.walls.size().x,
            f64::from(course.measures.seconds) / f64::from(route),
        ));
        assert_eq!(hud_text(&game)[0], format!("Maze {}", escaped + 1));
        while game.play.escaped == escaped {
            play(&mut game, 1, Wayout::bot_input);
            assert_eq!(game.status().outcome, Outcome::Unfinished);
        }
        assert_eq!(
            vista(&game).scenery.grid.size(),
            game.play.course.walls.size()
        );
    }
    assert_eq!((seen[0].0, seen[11].0), (9, 31));
    assert!(seen[11].1 < seen[0].1 / 1.5);
    let score = game.status().score;
    play(&mut game, 600 * SECOND, |_| Input::NONE);
    assert_eq!(
        (game.status().outcome, game.status().score),
        (Outcome::Lost, score)
    );
    assert!(endless(3).play.course != endless(4).play.course);
}

#[test]
fn each_built_in_level_leaves_time_to_get_lost_in() {
    for number in 1..=5 {
        let level = Level::builtin(Kind::Wayout, number, &Files::stock()).unwrap();
        let given = Play::new(level.wayout().unwrap(), 0).ticks_left;
        let taken = bots_round(level, 600).ending.ticks;
        assert!(2 * taken < given.into(), "level {number} takes {taken}");
    }
}

#[test]
fn an_endless_round_replays_through_its_mazes() {
    let level = Level::builtin(Kind::Wayout, 6, &Files::stock()).unwrap();
    let replay = Replay::decode(&bots_round(level, 60).encode()).unwrap();
    assert!(replay.ending.score > 500);
    assert_eq!(
        replay.ending.clone(),
        Playback::new(replay, &Art::stock()).finish()
    );
}
