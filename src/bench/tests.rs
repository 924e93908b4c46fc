use std::num::NonZeroUsize;
use std::time::Duration;

use glam::UVec2;

use super::measurement::{Measurement, Samples};
use super::paths::Path;
use super::textbook::Textbook;
use super::*;
use crate::render::gpu::Raycaster;
use crate::render::{Agreement, Options, Quality, billboards, cpu};
use crate::scene::Moment;
use crate::testing::{gpu, level};

fn options() -> Options {
    Options::standard(UVec2::new(1920, 1080))
}

/// Calls `visit` with each pose of a built-in scene and the view from it.
fn each_view(name: &str, mut visit: impl FnMut(&Moment, &cpu::View)) {
    let tour = Tour::builtin(name).unwrap();
    let mut world = cpu::World::new(tour.moment(0).vista.scenery.clone());
    for moment in (0..Tour::POSES).map(|pose| tour.moment(pose)) {
        visit(&moment, &world.view(&moment, &options()));
    }
}

#[test]
fn rooms_has_doors_fog_twenty_sprites_and_much_floor_and_ceiling() {
    let mut raycaster = cpu::Raycaster::new(NonZeroUsize::MIN);
    each_view("rooms", |moment, view| {
        assert_eq!(
            (moment.vista.billboards.count(), moment.doors().count()),
            (20, 4)
        );
        assert!(view.scenery.fog.distance < 30.0);
        let depths = raycaster
            .draw(
                moment,
                &Options {
                    depth: true,
                    ..options()
                },
            )
            .depths();
        let is_plane =
            |(at, depth): (u32, &f32)| *depth == view.plane_depth(view.drop_of(at / 1920));
        let planes = (0..).zip(&depths).filter(|&pixel| is_plane(pixel)).count();
        assert!(planes * 10 >= depths.len() * 4, "{:?}", moment.eye);
    });
}

#[test]
fn open_is_1024_cells_a_side_and_its_rays_average_200_cells() {
    let mut total = 0.0;
    each_view("open", |_, view| {
        assert_eq!(view.scenery.grid.size().to_array(), [1024; 2]);
        let rays = (0..1920).map(|x| view.camera.ray(x as f32 + 0.5));
        let lengths = rays.map(|ray| view.tracer().trace(ray).unwrap().depth * ray.length());
        total += lengths.sum::<f32>() / 1920.0;
    });
    let mean = total / Tour::POSES as f32;
    assert!((200.0..220.0).contains(&mean), "{mean}");
}

#[test]
fn crowd_has_ten_thousand_sprites_and_a_thousand_in_every_view() {
    each_view("crowd", |moment, view| {
        let mut visible = Vec::new();
        billboards::project(moment, &view.camera, Quality::Standard, &mut visible);
        assert_eq!(moment.vista.billboards.count(), 10_000);
        assert!(visible.len() >= 1000, "{}", visible.len());
    });
}

#[test]
fn gpu_and_cpu_agree_on_every_pose_of_every_scene() {
    let mut on_gpu = Raycaster::new(&gpu());
    let mut on_cpu = cpu::Raycaster::new(cpu::Threads::all());
    for name in Tour::BUILTIN {
        each_view(name, |moment, _| {
            let by_gpu = on_gpu.draw(moment, &options()).unwrap().pixels().unwrap();
            let agreement = Agreement::between(&by_gpu, &on_cpu.draw(moment, &options()).pixels());
            assert!(
                agreement.holds(),
                "{name} from {:?}: {agreement:?}",
                moment.eye
            );
        });
    }
}

#[test]
fn the_textbook_draws_the_same_scene_without_light_or_mip_levels() {
    let mut fast = cpu::Raycaster::new(NonZeroUsize::MIN);
    let mut textbook = Textbook::default();
    let flat = Options {
        flat: true,
        ..options()
    };
    for name in ["rooms", "crowd"] {
        each_view(name, |moment, _| {
            let pictures = (
                textbook.draw(moment, &flat).pixels(),
                fast.draw(moment, &flat).pixels(),
            );
            let alike = Agreement::between(&pictures.0, &pictures.1).overall;
            assert!(alike > 0.75, "{name} from {:?}: {alike}", moment.eye);
        });
    }
}

#[test]
fn a_users_level_is_seen_from_its_start_and_from_floor_that_can_be_reached() {
    let level = level("111111111\n1E0D00101\n1k1100111\n111111111");
    let tour = Tour::through("mine", &level);
    let cells: Vec<_> = (0..Tour::POSES)
        .map(|pose| tour.moment(pose).eye.cell())
        .collect();
    assert_eq!((cells[0], tour.moment(0).eye.heading), (level.start, 90.0));
    assert!(
        cells
            .iter()
            .all(|&cell| cell.x < 6 && level.scenery.grid[cell] == crate::level::Cell::Floor)
    );
    assert!(cells.iter().any(|cell| cell.x > 3));
}

fn samples(millis: impl IntoIterator<Item = u64>) -> Samples {
    Samples::new(millis.into_iter().map(Duration::from_millis).collect()).unwrap()
}

#[test]
fn quantiles_lie_between_the_nearest_samples() {
    let times = samples([40, 10, 30, 20]);
    assert_eq!(
        [0.0, 0.25, 0.5, 1.0].map(|share| times.quantile(share)),
        [10.0, 17.5, 25.0, 40.0]
    );
    assert_eq!(samples([7]).quantile(0.99), 7.0);
}

fn round(scene: &str) -> Round {
    let measurements = [
        (Path::GPU, 0, 10),
        (Path::GPU_PER_PIXEL, 0, 90),
        (Path::GPU_FILL, 0, 4),
        (Path::Cpu, 1, 8),
        (Path::Cpu, 4, 2),
        (Path::CpuTextbook, 1, 24),
        (Path::CpuFill, 4, 1),
    ];
    let measurement = |(path, threads, millis)| Measurement {
        path,
        threads,
        times: samples([millis]),
        passes: Vec::new(),
    };
    Round {
        scene: scene.into(),
        size: UVec2::new(64, 36),
        poses: 1,
        agreement: Some(Agreement {
            overall: 0.98,
            worst_tile: 0.9,
        }),
        measurements: measurements.map(measurement).into(),
        left_out: Vec::new(),
    }
}

#[test]
fn the_table_gives_each_raycasters_ratios_and_owns_up_to_a_disagreement() {
    let table = table::lines(&round("rooms")).join("\n");
    for part in [
        "DO NOT AGREE",
        "100  2.50x fill; 9.00x faster than per-pixel; 5.00x slower than cpu\n",
        "125  3.00x faster than textbook\n",
        "500  2.00x fill; 12.00x faster than textbook; 4.00x faster than 1 thread\n",
    ] {
        assert!(table.contains(part), "{table}");
    }
}

#[test]
fn a_levels_name_stays_text_in_the_chart_and_the_table() {
    let round = round("<script>&\x1b.cub");
    assert!(table::lines(&round)[0].starts_with(r"<script>&\u{1b}.cub"));
    let svg = chart::svg(&Machine::find(None), &[round]);
    assert!(
        svg.contains(r">&lt;script&gt;&amp;\u{1b}.cub, 64x36"),
        "{svg}"
    );
}
