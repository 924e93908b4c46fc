//! Helpers for Wayout's tests, and the tests of the rules and the HUD of format 1.

mod format_2;
mod levels;

use glam::IVec2;

use super::generate::generate;
use super::*;
use crate::files::Assets;
use crate::game::wins::record_bot;
use crate::game::{GameId, Playback, Replay};
use crate::level::Cell;
use crate::level::wayout::{Contents, read_pair};
use crate::scene::{FirstPersonScene, TICKS_PER_SECOND};
use crate::testing::lines_of;

const SECOND: u32 = TICKS_PER_SECOND;
const AHEAD: Input = Input {
    forward: 1.0,
    ..Input::NONE
};
const CORRIDOR: &str = "###\n#X#\n# #\n# #\n# #\n#*#\n###";

const CONFIG: &str = "tile_size_cm:200\nwall_char:#\nplayer_char:X\nexit_char:*\n";

/// Starts a round from the text of a map, and lines that are added to a minimal config.
fn game(lines: &str, map: &str) -> Wayout {
    start(read_pair([&format!("{CONFIG}{lines}"), map], &Assets::stock()).unwrap())
}

fn start(contents: Contents) -> Wayout {
    let setup = Setup::of_level(contents, Some(7), &Assets::stock());
    Wayout::new(&setup, 0, &SpriteLibrary::stock())
}

fn endless_setup() -> Setup {
    static SETUP: std::sync::LazyLock<Setup> =
        std::sync::LazyLock::new(|| Setup::endless(&Assets::stock()));
    SETUP.clone()
}

fn endless(seed: u64) -> Wayout {
    Wayout::new(&endless_setup(), seed, &SpriteLibrary::stock())
}

/// Runs `ticks` ticks. Returns the sounds played, each with its tick, counted from 1.
fn run_ticks(
    game: &mut Wayout,
    ticks: u32,
    input: impl Fn(&Wayout) -> Input,
) -> Vec<(u32, String)> {
    let mut heard = Vec::new();
    for tick in 1..=ticks {
        let mut cues = Vec::new();
        match game.status().outcome {
            Outcome::Unfinished => game.tick(input(game), &mut cues),
            _ => game.tick_cosmetic(&mut cues),
        }
        heard.extend(crate::testing::sounds_of(cues).map(|sound| (tick, sound)));
    }
    heard
}

fn scene(game: &Wayout) -> FirstPersonScene {
    game.view.scene(&game.state, Accessibility::ALL_ON)
}

fn hud_text(game: &Wayout) -> Vec<String> {
    let lines = lines_of(&game.scene(Accessibility::ALL_ON).hud).into_iter();
    lines.map(|(line, _)| line).collect()
}

#[test]
fn the_player_starts_facing_south_and_wins_at_the_exit_with_points_for_the_time_left() {
    let mut game = game("time:30", CORRIDOR);
    assert_eq!(hud_text(&game), ["Level 7", "0:30"]);
    let heard = run_ticks(&mut game, 3 * SECOND, |_| AHEAD);
    let Status { outcome, score, .. } = game.status();
    assert_eq!((outcome, score), (Outcome::Won, 100 + 10 * 29));
    assert_eq!(heard.last().unwrap().1, "wayout/exit");
}

#[test]
fn the_game_is_over_on_the_very_tick_that_the_time_runs_out() {
    let mut game = game("time:2", CORRIDOR);
    run_ticks(&mut game, 2 * SECOND - 1, |_| Input::NONE);
    assert_eq!(game.status().outcome, Outcome::Unfinished);
    assert_eq!(
        run_ticks(&mut game, 3 * SECOND, |_| AHEAD),
        [(1, "wayout/time-up".into())]
    );
    assert_eq!(
        (game.status().outcome, game.status().score),
        (Outcome::Lost, 0)
    );
}

#[test]
fn larger_tiles_scale_down_speed_wall_height_and_fog_in_cells() {
    let after_a_second = |tile| {
        let mut game = game(
            &format!("tile_size_cm:{tile}\ncamera_max_view_distance:1200"),
            CORRIDOR,
        );
        run_ticks(&mut game, SECOND, |_| AHEAD);
        let FirstPersonScene { map, eye, .. } = scene(&game);
        let run_cm = (eye.present.position.y - 1.5) * f64::from(tile);
        (
            run_cm.round(),
            map.areas[0].top_height,
            map.eye_height,
            map.fog.distance,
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
        run_ticks(&mut walled, 20 * SECOND, |_| AHEAD);
        run_ticks(&mut open, 20 * SECOND, |_| AHEAD);
        let outcomes = [walled, open].map(|game| game.status().outcome);
        assert_eq!(outcomes, [Outcome::Unfinished, Outcome::Won], "{tile}");
    }
}

#[test]
fn the_player_cannot_leave_an_open_map() {
    let mut game = game("", "*#\n##X\n\n.   .");
    for turn in [0.0, 0.2, -0.3, 0.1] {
        run_ticks(&mut game, 5 * SECOND, |_| Input { turn, ..AHEAD });
        assert_eq!(
            scene(&game).map.grid.get(scene(&game).eye.present.cell()),
            Some(Cell::Floor)
        );
    }
}

#[test]
fn in_the_last_seconds_the_music_changes_and_heartbeats_quicken_but_stay_under_three_a_second() {
    let mut game = game("time:20", CORRIDOR);
    let calm = run_ticks(&mut game, 5 * SECOND - 1, |_| Input::NONE);
    assert!(game.music() == "wayout" && calm.iter().all(|(_, sound)| sound == "wayout/beacon"));
    let heard = run_ticks(&mut game, 15 * SECOND, |_| Input::NONE);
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
fn with_flashes_off_the_red_overlay_grows_without_pulsing() {
    let mut game = game("time:10", CORRIDOR);
    let steady = Accessibility {
        flashes: false,
        ..Accessibility::ALL_ON
    };
    let opacities = (1..10 * SECOND).map(|_| {
        game.tick(Input::NONE, &mut Vec::new());
        [steady, Accessibility::ALL_ON]
            .map(|accessibility| game.scene(accessibility).hud.layers[0].quads[0].tint[3])
    });
    let (steady, pulsing): (Vec<_>, Vec<_>) = opacities.map(<(u8, u8)>::from).unzip();
    assert!(steady.is_sorted() && !pulsing.is_sorted());
}

#[test]
fn the_minimap_costs_the_same_on_any_map_and_stays_in_its_frame() {
    for side in [31, 1001] {
        let map = format!("X*{}", format!("\n{}", "#".repeat(side)).repeat(side));
        let hud = game("camera_max_view_distance:2000", &map)
            .scene(Accessibility::ALL_ON)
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
fn the_map_carries_both_of_the_levels_field_of_view_angles() {
    let map = scene(&game("camera_fov_horizontal:120", CORRIDOR)).map;
    assert_eq!(map.min_fov, Some([120.0, 90.0]));
}
