//! Tests of how the time is budgeted, and of which paths are timed.

use super::millis;
use crate::bench::paths::{Conditions, PathSet, RenderPath};
use crate::bench::plan::{Cost, Plan};
use crate::render::raycast::gpu::WorkgroupSizes;
use crate::render::{Quality, Renderer};

/// Plans for a raycaster of 100 ms, a quick baseline and one of a second.
fn plan(seconds: f64, poses: Option<usize>) -> Plan {
    let costs = [(100.0, false), (0.5, true), (1000.0, true)].map(|(time, is_baseline)| Cost {
        frame: millis(time),
        shortest_block: millis(time),
        is_baseline,
    });
    Plan::new(&costs, 1, millis(1e3 * seconds), poses)
}

#[test]
fn a_slow_baseline_is_left_out_before_a_pose_is() {
    assert_eq!(
        plan(60.0, None),
        Plan {
            poses: 8,
            frames: vec![1, 40, 1]
        }
    );
    assert_eq!(
        plan(5.0, None),
        Plan {
            poses: 8,
            frames: vec![1, 23, 0]
        }
    );
    assert_eq!(plan(1.7, None).poses, 4);
}

#[test]
fn quick_paths_are_measured_even_when_time_is_up() {
    assert_eq!(
        plan(0.0, None),
        Plan {
            poses: 4,
            frames: vec![1, 1, 0]
        }
    );
    assert_eq!(
        plan(0.0, Some(8)),
        Plan {
            poses: 8,
            frames: vec![1, 1, 0]
        }
    );
}

const USUAL: Conditions = Conditions {
    sizes: Some(WorkgroupSizes::HARDWARE),
    threads: &[1, 4],
    quality: Quality::Standard,
    has_hooks: false,
    is_first_person: true,
};

#[test]
fn the_per_pixel_baseline_is_timed_only_beside_the_picture_that_it_draws() {
    let has_it = |conditions| {
        PathSet::All(Renderer::Gpu)
            .paths(&conditions)
            .contains(&RenderPath::GPU_PER_PIXEL)
    };
    assert!(has_it(USUAL));
    assert!(!has_it(Conditions {
        quality: Quality::High,
        ..USUAL
    }));
    assert!(!has_it(Conditions {
        has_hooks: true,
        ..USUAL
    }));
}

#[test]
fn a_2d_game_has_only_a_frame_and_no_raycaster_draws_it() {
    let paths = PathSet::All(Renderer::Cpu).paths(&Conditions {
        is_first_person: false,
        ..USUAL
    });
    assert_eq!(paths, [RenderPath::Frame(Renderer::Gpu)]);
}
