//! Budgets the time of `raycade bench`: which paths fit in it, with how many poses, and how many
//! frames to a block.
//!
//! A block is the frames that one path draws of one pose in its turn. A lap is one block of each pose
//! by each path.

use std::time::Duration;

use super::scenes::BenchScene;

/// An interval needs this many laps. With few poses it needs one more, or it would be too wide to use.
pub const MIN_LAPS: u32 = 2;
const FEW_POSES: usize = 2;
/// Blocks are made short enough for this many laps, and a run ends early after the most.
const PLANNED_LAPS: u32 = 16;
pub const MAX_LAPS: u32 = 40;
/// A block need be no longer than this, or have more frames.
const MAX_BLOCK_TIME: Duration = Duration::from_millis(20);
const MAX_BLOCK_FRAMES: u32 = 100;
/// A baseline whose frame is this quick is measured even when time is up, and so is any other path up
/// to the second limit. A slower one is left out unless there is time for it.
const QUICK_BASELINE: Duration = Duration::from_millis(150);
const QUICK_PATH: Duration = Duration::from_secs(1);
/// Poses are not dropped to save less than this, even when time is up.
const GRACE: Duration = Duration::from_millis(1500);
/// The fraction of the time that is planned for, since the estimates are rough.
const PLANNED_FRACTION: f64 = 0.9;

/// What one path of one case is expected to cost.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub frame: Duration,
    /// The time of its shortest block, with the frames that are drawn beside the timed one.
    pub shortest_block: Duration,
    pub is_baseline: bool,
}

/// How to spend the time.
#[derive(Debug, PartialEq)]
pub struct Plan {
    pub poses: usize,
    /// For each path, the timed frames in a block. It is 0 for one that is left out.
    pub frames: Vec<u32>,
}

impl Plan {
    /// Plans for `time`, which this many `cases` share. Unless `poses` is given, it takes as many as
    /// there is time for. Slow baselines get only what is left.
    pub fn new(costs: &[Cost], cases: usize, time: Duration, poses: Option<usize>) -> Self {
        let time = time.mul_f64(PLANNED_FRACTION);
        let longest_frame = QUICK_PATH.max(time / (cases as u32 + 1));
        let is_essential = |cost: &Cost| {
            cost.frame
                <= if cost.is_baseline {
                    QUICK_BASELINE
                } else {
                    longest_frame
                }
        };
        let mut is_in: Vec<_> = costs.iter().map(is_essential).collect();
        let essential = costs.iter().filter(|cost| is_essential(cost));
        let mut per_pose: Duration = essential.map(|cost| cost.shortest_block).sum();
        let fits = |per_pose: Duration, poses: usize| {
            per_pose * poses as u32 * min_laps(poses) <= time.max(GRACE)
        };
        let mut counts = std::iter::successors(Some(BenchScene::POSES), |poses| Some(poses / 2));
        let poses = poses.or_else(|| counts.find(|&poses| poses == 1 || fits(per_pose, poses)));
        let poses = poses.expect("the search ends at one pose");

        let mut slow: Vec<_> = (0..costs.len()).filter(|&index| !is_in[index]).collect();
        slow.sort_by_key(|&index| costs[index].frame);
        for index in slow {
            if fits(per_pose + costs[index].shortest_block, poses) {
                per_pose += costs[index].shortest_block;
                is_in[index] = true;
            }
        }
        let blocks = PLANNED_LAPS * poses as u32 * costs.len().max(1) as u32;
        let block_time = (time / blocks).min(MAX_BLOCK_TIME);
        let frames = |(cost, is_in): (&Cost, bool)| {
            let fitting = block_time.div_duration_f64(cost.frame) as u32;
            u32::from(is_in) * fitting.clamp(1, MAX_BLOCK_FRAMES)
        };
        Self {
            poses,
            frames: costs.iter().zip(is_in).map(frames).collect(),
        }
    }
}

/// Returns the fewest laps that are drawn of this many poses.
pub fn min_laps(poses: usize) -> u32 {
    MIN_LAPS + u32::from(poses <= FEW_POSES)
}
