//! Decides when the next frame is drawn, and how many frames the GPU may have queued.

use std::time::{Duration, Instant};

use crate::host::pacer::Pacer;

/// Frame times are judged in runs of this many.
const SAMPLE_FRAMES: u32 = 60;
/// A run with this many late frames raises the latency. A level that loads makes only one or two.
const MAX_LATE_FRAMES: u32 = 15;
/// A frame is late if it takes this many times as long as it should.
const LATE_FACTOR: f64 = 1.5;

/// When to draw the next frame.
#[derive(Debug, PartialEq)]
pub enum NextFrame {
    /// Request the redraw before the present one returns.
    Now,
    At(Instant),
}

/// Limits the frame rate to the player's setting.
pub struct FrameCap {
    pacer: Pacer,
    /// Whether winit's event loop has iterated since the last frame.
    has_looped: bool,
}

impl FrameCap {
    pub fn new(now: Instant) -> Self {
        Self {
            pacer: Pacer {
                period: Duration::ZERO,
                max_catch_up: Duration::from_millis(4),
                due: now,
            },
            has_looped: true,
        }
    }

    /// Call from winit's `about_to_wait`.
    pub fn about_to_wait(&mut self) {
        self.has_looped = true;
    }

    /// Returns the minimum time between frames, or zero if there is no cap.
    pub fn period(&self) -> Duration {
        self.pacer.period
    }

    /// Records the start of a frame. `rate` is the cap in frames per second, or 0 for none.
    pub fn begin_frame(&mut self, rate: f64, now: Instant) {
        self.pacer.period = Duration::try_from_secs_f64(rate.recip()).unwrap_or_default();
        self.pacer.step(now);
    }

    /// Returns when to draw the next frame.
    ///
    /// While a title bar is dragged, Windows runs a modal loop in place of winit's. It delivers
    /// redraws, but `about_to_wait` is not called and `WaitUntil` never fires. The cap is not kept
    /// for that time, since waiting would stop the picture.
    pub fn end_frame(&mut self, now: Instant) -> NextFrame {
        let is_in_modal_loop = !std::mem::take(&mut self.has_looped);
        match self.pacer.next_due() {
            due if due > now && !is_in_modal_loop => NextFrame::At(due),
            _ => NextFrame::Now,
        }
    }
}

/// Chooses wgpu's `desired_maximum_frame_latency`. It starts at 1, which has the least lag. The CPU
/// and the GPU then take turns and must together fit in one refresh, so it rises to 2 if frames are
/// often late.
pub struct FrameLatency {
    frames: u32,
    /// Frames in the present run, and how many of them were late.
    sampled: u32,
    late: u32,
}

impl FrameLatency {
    pub fn new(backend: wgpu::Backend) -> Self {
        Self {
            // 1 leaves Metal two drawables, one of which is on the screen.
            frames: if backend == wgpu::Backend::Metal {
                2
            } else {
                1
            },
            sampled: 0,
            late: 0,
        }
    }

    /// Returns how many frames the GPU may have queued: 1 or 2.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Records the `interval` between two frames, which should have been `target`. Once raised, the
    /// latency stays, because each change makes a new swap chain.
    pub fn record(&mut self, interval: Duration, target: Duration) {
        self.sampled += 1;
        if interval > target.mul_f64(LATE_FACTOR) {
            self.late += 1;
        }
        if self.late == MAX_LATE_FRAMES {
            self.frames = 2;
        }
        if self.sampled == SAMPLE_FRAMES {
            self.sampled = 0;
            self.late = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn frames_keep_coming_while_windows_runs_its_modal_loop() {
        let start = Instant::now();
        let mut cap = FrameCap::new(start);
        let mut frame = |rate, at, has_looped| {
            if has_looped {
                cap.about_to_wait();
            }
            cap.begin_frame(rate, start + ms(at));
            cap.end_frame(start + ms(at + 1))
        };
        assert_eq!(frame(0.0, 0, true), NextFrame::Now);
        assert_eq!(frame(10.0, 100, true), NextFrame::At(start + ms(200)));
        assert_eq!(frame(10.0, 120, false), NextFrame::Now);
        assert_eq!(frame(10.0, 130, true), NextFrame::At(start + ms(230)));
    }

    #[test]
    fn the_latency_is_two_on_metal_and_wherever_frames_are_often_missed() {
        let latency = |backend, one_late_in: u32| {
            let mut latency = FrameLatency::new(backend);
            for frame in 1..600 {
                let interval = if frame % one_late_in == 0 { 33 } else { 17 };
                latency.record(ms(interval), ms(16));
            }
            latency.frames()
        };
        assert_eq!(latency(wgpu::Backend::Metal, 1000), 2);
        assert_eq!(latency(wgpu::Backend::Vulkan, 20), 1);
        assert_eq!(latency(wgpu::Backend::Dx12, 3), 2);
    }
}
