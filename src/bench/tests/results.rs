//! Tests of the records and the reports of a run whose times are made up.

use glam::UVec2;
use image::RgbaImage;

use super::{case_of, millis, run_of, text_of};
use crate::bench::paths::RenderPath::{self, *};
use crate::bench::record::SweepPoint;
use crate::bench::report::Report;
use crate::bench::{BenchScene, Case, FlightTimes, Machine};
use crate::render::raycast::gpu::WorkgroupSizes;
use crate::render::{Agreement, Options};

const PATHS: [(RenderPath, f64); 8] = [
    (Gpu, 10.0),
    (RenderPath::GPU_PER_PIXEL, 0.0),
    (RenderPath::GPU_FILL, 4.0),
    (Cpu(1), 30.0),
    (Cpu(4), 10.02),
    (CpuTextbook, 90.0),
    (CpuFill(4, false), 5.0),
    (CpuFill(4, true), 2.0),
];

#[test]
fn ratios_have_intervals_and_one_within_the_noise_is_no_difference() {
    let scenes = ["rooms", "crowd"].map(BenchScene::without_shots);
    let cases = scenes.each_ref().map(case_of);
    let run = run_of(&[(&cases[0], &PATHS), (&cases[1], &[(Gpu, 15.0)])], 0.02);
    let gpu = &run.cases[0].records[0];
    let fill = gpu.ratio_to("fill").unwrap();
    assert!(
        2.4 < fill.low && fill.low < 2.5 && 2.5 < fill.high && fill.high < 2.6,
        "{fill:?}"
    );
    assert!((run.cases[1].records[0].ratio_to("rooms").unwrap().value - 1.5).abs() < 0.03);
    let text = text_of(&Report::of_run(&run));
    for part in [
        ") slower than fill; no difference (0.9",
        "x) from cpu\n",
        ") faster than textbook\n",
        ") faster than 1 thread\n",
        "gpu-per-pixel is left out of rooms, 64x36",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert!(!text.contains("noisy") && !gpu.noisy);
}

#[test]
fn only_the_faster_variant_of_a_baseline_is_reported() {
    let scene = BenchScene::without_shots("rooms");
    let run = run_of(&[(&case_of(&scene), &PATHS)], 0.0);
    let fills: Vec<_> = run
        .records()
        .filter(|record| record.path == "cpu-fill")
        .collect();
    assert_eq!(fills.len(), 1);
    assert_eq!(
        (fills[0].median_ms, fills[0].variant.as_deref()),
        (2.0, Some("streaming stores"))
    );
}

#[test]
fn a_noisy_machine_and_pictures_that_differ_are_named() {
    let scene = BenchScene::without_shots("rooms");
    let mut run = run_of(&[(&case_of(&scene), &PATHS)], 0.3);
    run.cases[0].agreement = Some(Agreement {
        overall: 0.98,
        worst_tile: 0.9,
    });
    let report = Report::of_run(&run);
    assert!(run.records().all(|record| record.noisy) && !run.pictures_agree());
    assert!(
        text_of(&report).contains("This machine is noisy")
            && text_of(&report).contains("DO NOT AGREE")
    );
    assert!(report.to_svg().contains("do not agree"));
}

#[test]
fn a_levels_name_stays_text_in_the_table_the_chart_and_the_page() {
    let scene = BenchScene::without_shots("<script>&\x1b.cub");
    let report = Report::of_run(&run_of(&[(&case_of(&scene), &PATHS)], 0.0));
    assert_eq!(report.section_lines()[1], r"<script>&\u{1b}.cub, 64x36");
    for markup in [report.to_svg(), report.to_html().unwrap()] {
        assert!(
            markup.contains(r">&lt;script&gt;&amp;\u{1b}.cub, 64x36")
                && !markup.contains("<script")
        );
    }
}

#[test]
fn a_sweep_says_where_the_gpu_overtakes_the_cpu() {
    let scene = BenchScene::without_shots("rooms");
    let conclusion = |cpu_times: [f64; 4]| {
        let cases = [1, 2, 3, 4].map(|number| Case {
            sweep: Some(SweepPoint {
                axis: "sprites".into(),
                value: number.into(),
                label: format!("{number} sprites"),
            }),
            ..case_of(&scene)
        });
        let paths = cpu_times.map(|time| [(Gpu, 5.0), (Cpu(2), time)]);
        let both: Vec<_> = cases
            .iter()
            .zip(&paths)
            .map(|(case, paths)| (case, &paths[..]))
            .collect();
        Report::of_run(&run_of(&both, 0.02)).conclusions.remove(0)
    };
    assert_eq!(
        conclusion([1.0, 5.0, 8.0, 9.0]),
        "By sprites, the GPU overtakes the CPU between 2 sprites and 3 sprites. The CPU is faster at 1 \
         sprites. There is no difference at 2 sprites. The GPU is faster from 3 sprites to 4 sprites."
    );
    assert!(conclusion([1.0; 4]).contains("does not overtake"));
}

#[test]
fn other_workgroup_sizes_are_the_best_only_if_they_are_measurably_faster() {
    let scene = BenchScene::without_shots("rooms");
    let [narrow, tall] = [(32, 8), (64, 16)].map(|(group_width, strip_height)| {
        GpuSized(WorkgroupSizes {
            group_width,
            strip_height,
            ..WorkgroupSizes::HARDWARE
        })
    });
    let best = |times: [f64; 2]| {
        let paths = [(Gpu, 5.0), (narrow, times[0]), (tall, times[1])];
        Report::of_run(&run_of(&[(&case_of(&scene), &paths)], 0.03))
            .conclusions
            .remove(0)
    };
    assert!(
        best([4.5, 4.0]).contains("are strips 64x16, tiles 32x32 by 4, 1.2"),
        "{}",
        best([4.5, 4.0])
    );
    assert!(best([4.99, 7.0]).contains("are the usual ones"));
}

#[test]
fn each_stretch_of_a_flight_counts_alike_however_many_frames_show_it() {
    let options = Options::standard(UVec2::new(64, 36));
    let fly = |frames_in_slow_stretch: u32, last_size| {
        let mut times = FlightTimes::default();
        for stretch in 0..8 {
            let (time, frames) = if stretch < 3 {
                (1.0, 500)
            } else {
                (9.0, frames_in_slow_stretch)
            };
            for _ in 0..frames {
                times.push(
                    stretch as f32 / 8.0,
                    options,
                    [millis(time), millis(2.0 * time)],
                );
            }
        }
        times.push(
            0.0,
            Options {
                size: last_size,
                ..options
            },
            [millis(1.0); 2],
        );
        times.finish(&Machine::find(None), 4, RgbaImage::new(1, 1))
    };
    let run = fly(20, options.size).unwrap();
    let found: Vec<_> = run
        .records()
        .map(|record| (record.label(), record.median_ms))
        .collect();
    assert_eq!(
        found,
        [("gpu".into(), 9.0), ("cpu, 4 threads".into(), 18.0)]
    );
    assert!(fly(1, options.size).is_err_and(|cause| cause.contains("Too few frames")));
    assert!(fly(20, UVec2::ONE).is_err_and(|cause| cause.contains("changed its size")));
}
