//! Tests of the benchmark: that its scenes are as documented, and its statistics and reports.

use std::num::NonZeroUsize;
use std::time::Duration;

use glam::UVec2;

use super::measurement::{Measurement, Samples};
use super::paths::RenderPath;
use super::textbook::Textbook;
use super::*;
use crate::render::raycast::gpu::Raycaster;
use crate::render::raycast::{billboards, cpu};
use crate::render::{Agreement, Options, Quality};
use crate::scene::InterpolatedView;
use crate::testing::{gpu, level};

fn options() -> Options {
    Options::standard(UVec2::new(1920, 1080))
}

/// Calls `visit` with each pose of a built-in scene and the view from it.
fn each_view(name: &str, mut visit: impl FnMut(&InterpolatedView, &cpu::FrameView)) {
    let scene = BenchScene::builtin(name).unwrap();
    let mut world = cpu::PreparedMap::new(scene.view(0).scene.map.clone());
    for interpolated in (0..BenchScene::POSES).map(|pose| scene.view(pose)) {
        visit(&interpolated, &world.view(&interpolated, &options()));
    }
}

#[test]
fn rooms_has_doors_fog_twenty_sprites_and_much_floor_and_ceiling() {
    let mut raycaster = cpu::Raycaster::new(NonZeroUsize::MIN);
    each_view("rooms", |interpolated, view| {
        assert_eq!(
            (
                interpolated.scene.billboards.count(),
                interpolated.doors().count()
            ),
            (20, 4)
        );
        assert!(view.map.fog.distance < 30.0);
        let depths = raycaster
            .draw(
                interpolated,
                &Options {
                    depth: true,
                    ..options()
                },
            )
            .depths();
        let is_plane = |(at, depth): (u32, &f32)| {
            (depth / view.plane_depth(0.5, view.below_horizon(at / 1920)) - 1.0).abs() < 1e-5
        };
        let planes = (0..).zip(&depths).filter(|&pixel| is_plane(pixel)).count();
        assert!(planes * 10 >= depths.len() * 4, "{:?}", interpolated.eye);
    });
}

#[test]
fn open_is_1024_cells_a_side_and_its_rays_average_200_cells() {
    let mut total = 0.0;
    each_view("open", |_, view| {
        assert_eq!(view.map.grid.size().to_array(), [1024; 2]);
        let rays = (0..1920).map(|x| view.camera.ray(x as f32 + 0.5));
        let lengths = rays
            .map(|ray| super::textbook_dda::first_wall(view, ray).unwrap().depth * ray.length());
        total += lengths.sum::<f32>() / 1920.0;
    });
    let mean = total / BenchScene::POSES as f32;
    assert!((200.0..220.0).contains(&mean), "{mean}");
}

#[test]
fn crowd_has_ten_thousand_sprites_and_a_thousand_in_every_view() {
    each_view("crowd", |interpolated, view| {
        let mut visible = Vec::new();
        billboards::project(
            interpolated,
            &view.camera,
            Quality::Standard,
            None,
            &mut visible,
        );
        assert_eq!(interpolated.scene.billboards.count(), 10_000);
        assert!(visible.len() >= 1000, "{}", visible.len());
    });
}

#[test]
fn gpu_and_cpu_agree_on_every_pose_of_every_scene() {
    let mut on_gpu = Raycaster::new(&gpu());
    let mut on_cpu = cpu::Raycaster::new(cpu::Threads::available());
    for name in BenchScene::BUILTIN {
        each_view(name, |interpolated, _| {
            let by_gpu = on_gpu
                .draw(interpolated, &options())
                .unwrap()
                .pixels()
                .unwrap();
            let agreement =
                Agreement::between(&by_gpu, &on_cpu.draw(interpolated, &options()).to_image());
            assert!(
                agreement.passes(),
                "{name} from {:?}: {agreement:?}",
                interpolated.eye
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
        each_view(name, |interpolated, _| {
            let pictures = (
                textbook.draw(interpolated, &flat).to_image(),
                fast.draw(interpolated, &flat).to_image(),
            );
            let alike = Agreement::between(&pictures.0, &pictures.1).overall;
            assert!(alike > 0.75, "{name} from {:?}: {alike}", interpolated.eye);
        });
    }
}

#[test]
fn a_users_level_is_seen_from_its_start_and_from_floor_that_can_be_reached() {
    let level = level("111111111\n1E0D00101\n1k1100111\n111111111");
    let scene = BenchScene::from_level("mine", &level);
    let cells: Vec<_> = (0..BenchScene::POSES)
        .map(|pose| scene.view(pose).eye.cell())
        .collect();
    assert_eq!((cells[0], scene.view(0).eye.heading), (level.start, 90.0));
    assert!(
        cells
            .iter()
            .all(|&cell| cell.x < 6 && level.map.grid[cell] == crate::level::Cell::Floor)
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
        [0.0, 0.25, 0.5, 1.0].map(|fraction| times.quantile(fraction)),
        [10.0, 17.5, 25.0, 40.0]
    );
    assert_eq!(samples([7]).quantile(0.99), 7.0);
}

fn sample_results(scene: &str) -> SceneResults {
    let measurements = [
        (RenderPath::GPU, 0, 10),
        (RenderPath::GPU_PER_PIXEL, 0, 90),
        (RenderPath::GPU_FILL, 0, 4),
        (RenderPath::Cpu, 1, 8),
        (RenderPath::Cpu, 4, 2),
        (RenderPath::CpuTextbook, 1, 24),
        (RenderPath::CpuFill, 4, 1),
    ];
    let measurement = |(path, threads, millis)| Measurement {
        path,
        threads,
        times: samples([millis]),
        passes: Vec::new(),
    };
    SceneResults {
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
fn the_table_gives_each_raycasters_ratios_and_reports_pictures_that_differ() {
    let table = table::lines(&sample_results("rooms")).join("\n");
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
    let results = sample_results("<script>&\x1b.cub");
    assert!(table::lines(&results)[0].starts_with(r"<script>&\u{1b}.cub"));
    let svg = chart::svg(&Machine::find(None), &[results]);
    assert!(
        svg.contains(r">&lt;script&gt;&amp;\u{1b}.cub, 64x36"),
        "{svg}"
    );
}
