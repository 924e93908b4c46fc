//! Decides from frame times whether a mod hangs the GPU, and whether to reopen a failed adapter.

use std::time::Duration;

/// Good frames after which a mod is safe. More than can be queued, so the GPU has finished the
/// first.
const FRAMES_TO_PROVE: u32 = 5;
/// A device that has drawn this many frames is known to work. This many good frames in a row also
/// clear earlier stalls.
const FRAMES_TO_TRUST: u32 = 30;
/// A mod is turned off once it has stalled at least twice, for this long in total.
const MAX_STALLED: Duration = Duration::from_secs(4);

/// How long a frame may take before that counts as a stall.
pub fn stall_limit(is_software: bool, has_focus: bool) -> Duration {
    if is_software {
        // A software adapter compiles a shader at its first draw, and cannot hang the desktop.
        Duration::from_secs(20)
    } else if has_focus {
        Duration::from_millis(400)
    } else {
        // Some desktops hold a covered window to one frame a second.
        Duration::from_secs(2)
    }
}

/// What a [`StallWatch`] has concluded about a mod.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// The mod is safe to load at the next start. It is reported once.
    Works,
    /// The mod stalls the GPU, and must be turned off.
    Hangs,
}

/// Watches the frames of one compiled mod. The loop budget bounds iterations and not time, and on
/// Metal wgpu does not report a hung GPU as a lost device (gfx-rs/wgpu issue 9545).
#[derive(Default)]
pub struct StallWatch {
    good_frames: u32,
    stalls: u32,
    stalled: Duration,
    is_proven: bool,
}

impl StallWatch {
    /// Records a frame, which is a stall if it took longer than `limit`. Returns a verdict if this
    /// frame settles one.
    pub fn record(&mut self, frame_time: Duration, limit: Duration) -> Option<Verdict> {
        if frame_time > limit {
            self.good_frames = 0;
            self.stalls += 1;
            self.stalled += frame_time;
            // A single stall, however long, may only mean that the computer slept.
            return (self.stalls > 1 && self.stalled >= MAX_STALLED).then_some(Verdict::Hangs);
        }
        self.good_frames = self.good_frames.saturating_add(1);
        if self.good_frames == FRAMES_TO_TRUST {
            self.stalls = 0;
            self.stalled = Duration::ZERO;
        }
        if self.is_proven || self.stalls > 0 || self.good_frames < FRAMES_TO_PROVE {
            return None;
        }
        self.is_proven = true;
        Some(Verdict::Works)
    }
}

/// Returns whether to reopen the same adapter after its device has failed, rather than the next
/// best. On a hybrid laptop the discrete GPU may open and then be unable to present.
pub fn should_reopen_adapter(frames_drawn: u64, is_modded: bool) -> bool {
    frames_drawn >= FRAMES_TO_TRUST.into() || (is_modded && frames_drawn > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes runs of frames as a count and each one's time in milliseconds. Returns each verdict with
    /// the number of its frame.
    fn verdicts(runs: &[(usize, u64)], limit: Duration) -> Vec<(u32, Verdict)> {
        let mut watch = StallWatch::default();
        let times = runs
            .iter()
            .flat_map(|&(count, ms)| vec![Duration::from_millis(ms); count]);
        (1..)
            .zip(times)
            .filter_map(|(frame, time)| Some((frame, watch.record(time, limit)?)))
            .collect()
    }

    #[test]
    fn a_mod_that_hangs_the_gpu_is_dropped_before_it_is_remembered() {
        let limit = stall_limit(false, true);
        assert_eq!(verdicts(&[(3, 1), (2, 5000)], limit), [(5, Verdict::Hangs)]);
        assert_eq!(verdicts(&[(8, 500)], limit), [(8, Verdict::Hangs)]);
        let bursts = [(1, 3000), (10, 1), (1, 3000)];
        assert_eq!(verdicts(&bursts, limit), [(12, Verdict::Hangs)]);
    }

    #[test]
    fn rare_stalls_a_covered_window_and_a_software_adapter_drop_nothing() {
        let rare = [(5, 16), (1, 60_000), (30, 16), (1, 60_000)];
        for (runs, limit) in [
            (&rare[..], stall_limit(false, true)),
            (&[(99, 1000)], stall_limit(false, false)),
            (&[(99, 5000)], stall_limit(true, true)),
        ] {
            assert_eq!(verdicts(runs, limit), [(5, Verdict::Works)]);
        }
    }

    #[test]
    fn an_adapter_that_fails_at_once_gives_way_to_the_next_unless_a_mod_may_be_the_cause() {
        let cases = [(0, false), (0, true), (3, false), (3, true), (500, false)];
        let answers = cases.map(|(frames, is_modded)| should_reopen_adapter(frames, is_modded));
        assert_eq!(answers, [false, false, false, true, true]);
    }
}
