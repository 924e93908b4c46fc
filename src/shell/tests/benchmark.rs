//! Tests of the title screen's benchmark, with the window's part played by the test.

use std::time::Duration;

use glam::UVec2;
use image::RgbaImage;

use super::*;
use crate::bench::{FlightTimes, Machine, read_runs};
use crate::game::Flight;

/// Opens the benchmark and flies to its end. Returns made-up times for each tick of the flight.
fn fly(player: &mut Player) -> FlightTimes {
    player.click(&["Benchmark"]);
    player.wait(SECOND);
    assert_eq!(player.shown.hints.flight, Some(FlightPhase::WarmingUp));
    player.send(Event::FlightWarmedUp);
    let (mut times, mut ticks) = (FlightTimes::default(), 0);
    while let Some(FlightPhase::Flying(progress)) = player.shown.hints.flight {
        assert!(player.shown.shows_graph);
        let both = [2, 6].map(Duration::from_millis);
        times.push(progress, Options::standard(UVec2::new(64, 36)), both);
        player.wait(1);
        ticks += 1;
    }
    assert!((29 * SECOND..=30 * SECOND).contains(&ticks), "{ticks}");
    assert!(matches!(
        player.requests[..],
        [FrontendRequest::FinishBenchmark]
    ));
    times
}

#[test]
fn the_flight_ends_on_a_result_and_saves_a_report_under_a_new_name() {
    let mut player = Player::at_title();
    let run = fly(&mut player)
        .finish(&Machine::find(None), 4, RgbaImage::new(4, 4))
        .unwrap();
    let folder = Folders::all_in(player.home.path()).benchmarks();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("benchmark.html"), "older").unwrap();
    let events = player.saver.handle(Job::Benchmark(Box::new(run)));
    player.handle_events(events);
    player.wait(1);
    player.sees("GPU 2.00 (2.00-2.00) ms");
    player.sees("3.00x (3.00-3.00) faster than the CPU");
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    assert!(
        read("benchmark.html") == "older" && read("benchmark-2.html").contains("flight, 64x36")
    );
    assert_eq!(
        read_runs(read("benchmark-2.jsonl").as_bytes()).unwrap()[0].len(),
        2
    );

    player.click(&["Run it again"]);
    player.wait(1);
    assert_eq!(player.shown.hints.flight, Some(FlightPhase::WarmingUp));
    player.keys("Escape");
    player.sees("High scores");
    assert!(player.shown.hints.flight.is_none() && !player.shown.shows_graph);
}

#[test]
fn a_flight_with_no_result_says_why() {
    let mut player = Player::at_title();
    fly(&mut player);
    player.send(Event::BenchmarkFinished(Err(
        "Too few frames were drawn.".into()
    )));
    player.sees("Too few frames");
}

#[test]
fn a_terminal_offers_no_benchmark() {
    let mut player = Player::launch(TempDir::new().unwrap(), None, true);
    player.wait(1);
    player.sees("Mods");
    assert!(!player.text().contains("Benchmark"));
}

#[test]
fn the_camera_never_flies_into_a_wall_a_floor_or_a_ceiling() {
    let (game, flight) = GameId::all()
        .find_map(|game| Some((game, game.flight?)))
        .unwrap();
    let level = Level::builtin(game, flight.level, &crate::files::Assets::stock()).unwrap();
    let map = &level.setup.cub_level().unwrap().map;
    for pose in (0..=Flight::TICKS).map(|tick| flight.pose(tick)) {
        let (area, eye) = (
            map.area_at(pose.cell()),
            pose.elevation as f32 + map.eye_height,
        );
        assert!(!map.grid[pose.cell()].is_wall(), "{pose:?}");
        assert!(
            area.floor_height + 0.25 < eye && eye < area.ceiling_height - 0.25,
            "{pose:?}"
        );
    }
}
