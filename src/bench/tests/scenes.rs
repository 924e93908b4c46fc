//! Tests that the benchmark's scenes are as documented, and that every path draws them.

use std::num::NonZeroUsize;

use glam::UVec2;

use crate::bench::baselines::fill::{self, fill};
use crate::bench::baselines::textbook::Textbook;
use crate::bench::baselines::tuned::Tuned;
use crate::bench::{BenchScene, SceneSource, sweep, workgroups};
use crate::level::Cell;
use crate::render::raycast::cpu::{Frame, InstructionSet, Threads};
use crate::render::raycast::gpu::{Raycaster, WorkgroupSizes};
use crate::render::raycast::{billboards, cpu};
use crate::render::{Agreement, Options, Quality};
use crate::scene::InterpolatedView;
use crate::testing::{cub_level, gpu, level};

const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

fn options() -> Options {
    Options::standard(UVec2::new(1920, 1080))
}

fn builtin(name: &str) -> BenchScene {
    SceneSource::stock().builtin(name).unwrap().unwrap()
}

fn view_of(scene: &BenchScene, pose: usize) -> InterpolatedView<'_> {
    scene.shot(pose).world.as_ref().unwrap().now()
}

/// Calls `visit` with each pose of a built-in scene and the view from it.
fn each_view(name: &str, mut visit: impl FnMut(&InterpolatedView, &cpu::FrameView)) {
    let scene = builtin(name);
    let mut world = cpu::PreparedMap::unlit(view_of(&scene, 0).scene.map.clone());
    for interpolated in (0..BenchScene::POSES).map(|pose| view_of(&scene, pose)) {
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
fn open_is_1024_cells_a_side_and_its_rays_average_200_cells() {
    let scene = builtin("open");
    assert_eq!(
        view_of(&scene, 0).scene.map.grid.size().to_array(),
        [1024; 2]
    );
    assert!(
        (200.0..220.0).contains(&scene.mean_ray_length()),
        "{}",
        scene.mean_ray_length()
    );
}

#[test]
fn a_sweep_has_the_sprites_and_about_the_rays_that_its_names_say() {
    for (scene, point) in sweep::scenes(&SceneSource::stock()).unwrap() {
        let (kind, number) = scene.name.split_once('-').unwrap();
        let number: f64 = number.parse().unwrap();
        match kind {
            "sprites" => assert_eq!(view_of(&scene, 0).scene.billboards.count() as f64, number),
            _ => assert!((0.7..1.3).contains(&(point.value / number)), "{point:?}"),
        }
    }
}

#[test]
fn a_large_frame_is_the_same_with_streaming_stores_and_on_every_instruction_set() {
    // Large enough to be streamed, and with a last group, band and block that are not whole.
    let options = Options::standard(UVec2::new(2837, 1499));
    for (name, pose) in [("rooms", 0), ("crowd", 1), ("castle", 1), ("castle", 5)] {
        let scene = builtin(name);
        let mut pictures = InstructionSet::available().map(|instructions| {
            let mut raycaster = cpu::Raycaster::with_instructions(TWO, instructions);
            (
                raycaster.draw(&view_of(&scene, pose), &options).to_image(),
                instructions,
            )
        });
        let (portable, _) = pictures.next().unwrap();
        assert!(portable.pixels().all(|pixel| pixel[3] == u8::MAX), "{name}");
        pictures.for_each(|(picture, instructions)| {
            assert!(picture == portable, "{name}, {instructions:?}")
        });
    }
}

#[test]
fn the_textbook_draws_the_same_scene_without_light_or_mip_levels_and_so_does_the_tuned_one() {
    let (mut fast, mut frame) = (cpu::Raycaster::new(TWO), Frame::default());
    let (mut textbook, mut tuned, threads) =
        (Textbook::default(), Tuned::default(), Threads::new(TWO));
    let flat = Options {
        flat: true,
        size: UVec2::new(1907, 1073),
        ..options()
    };
    for name in ["rooms", "crowd"] {
        each_view(name, |interpolated, _| {
            textbook.draw(interpolated, &flat, &mut frame);
            let classic = frame.to_image();
            let alike =
                Agreement::between(&classic, &fast.draw(interpolated, &flat).to_image()).overall;
            assert!(alike > 0.75, "{name} from {:?}: {alike}", interpolated.eye);
            frame.raw_pixels_mut().fill(0);
            tuned.draw(
                interpolated,
                &flat,
                (&threads, InstructionSet::detect()),
                &mut frame,
            );
            let alike = Agreement::between(&classic, &frame.to_image()).overall;
            assert!(
                alike > 0.99,
                "tuned, {name} from {:?}: {alike}",
                interpolated.eye
            );
        });
    }
}

#[test]
fn the_tuned_baseline_draws_plain_colours_and_pictures_of_any_size() {
    let header = "F @maze/map\nC 90,20,10\nNO @skies/dusk\nWE @ornaments/lamp\n";
    let scene = SceneSource::stock().of_level(
        "mine",
        &cub_level(level(&format!("{header}11111\n10001\n10N01\n11111"))),
    );
    let mut frames = [Frame::default(), Frame::default()];
    for (pose, size) in [[333, 201], [1, 1], [640, 7]].into_iter().enumerate() {
        let (view, options) = (view_of(&scene, pose), Options::standard(size.into()));
        Textbook::default().draw(&view, &options, &mut frames[0]);
        Tuned::default().draw(
            &view,
            &options,
            (&Threads::new(TWO), InstructionSet::detect()),
            &mut frames[1],
        );
        assert!(
            Agreement::between(&frames[0].to_image(), &frames[1].to_image()).overall > 0.98,
            "{size:?}"
        );
    }
}

#[test]
fn both_kinds_of_store_fill_every_pixel() {
    for streams in [false, true] {
        let mut frame = Frame::default();
        frame.resize(UVec2::new(101, 67), false);
        fill(&mut frame, &Threads::new(TWO), streams);
        assert!(
            frame
                .raw_pixels()
                .iter()
                .all(|&pixel| pixel == fill::COLOUR)
        );
    }
}

#[test]
fn every_workgroup_size_that_is_tried_on_this_adapter_draws_the_same_picture() {
    let (scene, gpu) = (builtin("rooms"), gpu());
    let (mut raycaster, options) = (
        Raycaster::new(&gpu),
        Options::standard(UVec2::new(333, 201)),
    );
    let usual = raycaster
        .draw(&view_of(&scene, 0), &options)
        .unwrap()
        .pixels()
        .unwrap();
    for sizes in workgroups::alternatives(WorkgroupSizes::best_for(&gpu), Quality::Standard) {
        raycaster.use_sizes(sizes);
        let picture = raycaster
            .draw(&view_of(&scene, 0), &options)
            .unwrap()
            .pixels()
            .unwrap();
        assert!(
            Agreement::between(&usual, &picture).overall > 0.999,
            "{sizes:?}"
        );
    }
}

#[test]
fn the_workgroups_that_are_tried_on_hardware_fit_every_adapter() {
    let limits = wgpu::Limits::downlevel_defaults();
    for quality in [Quality::Standard, Quality::High] {
        let all = workgroups::alternatives(WorkgroupSizes::HARDWARE, quality);
        assert!(all.len() >= 4, "{all:?}");
        for WorkgroupSizes {
            group_width,
            tile,
            tile_strip_height,
            ..
        } in all
        {
            let most = group_width.max(tile.x * tile.y / tile_strip_height);
            assert!(
                most <= limits.max_compute_invocations_per_workgroup
                    && tile.y % tile_strip_height == 0
            );
        }
    }
}

#[test]
fn a_users_level_is_seen_from_its_start_and_from_floor_that_can_be_reached() {
    let level = level("111111111\n1E0D00101\n1k1100111\n111111111");
    let (start, map) = (level.start, level.map.clone());
    let scene = SceneSource::stock().of_level("mine", &cub_level(level));
    let cells: Vec<_> = (0..BenchScene::POSES)
        .map(|pose| view_of(&scene, pose).eye.cell())
        .collect();
    assert_eq!((cells[0], view_of(&scene, 0).eye.heading), (start, 90.0));
    assert!(
        cells
            .iter()
            .all(|&cell| cell.x < 6 && map.grid[cell] == Cell::Floor)
    );
    assert!(cells.iter().any(|cell| cell.x > 3));
}

#[test]
fn every_games_frames_have_its_hud_and_move_on_from_pose_to_pose() {
    for game in crate::game::GameId::all() {
        let level = crate::game::Level::builtin(game, 1, &crate::files::Assets::stock()).unwrap();
        let scene = SceneSource::stock().of_level(game.name, &level);
        assert_eq!(scene.is_first_person(), game.first_person);
        let [first, later] = [0, 3].map(|pose| &scene.shot(pose).whole);
        assert!(!first.hud.is_empty(), "{}", game.name);
        match (&first.world, &later.world) {
            (crate::scene::World::Sprites(one), crate::scene::World::Sprites(other)) => {
                assert!(one.layers != other.layers)
            }
            _ => assert!(
                view_of(&scene, 0).eye != view_of(&scene, 3).eye,
                "{}",
                game.name
            ),
        }
    }
}
