//! Audio: keeps the mixer connected to an output device, and reopens the device if it is lost.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use glam::Vec2;
use rodio::{ChannelCount, SampleRate, Source};

use super::SoundTap;
use super::mixer::{Mixer, SAMPLE_RATE, STEREO};

/// Time between checks for a stalled device, and between attempts to open one.
pub const CHECK_INTERVAL: Duration = Duration::from_secs(2);
/// Frames that are mixed at a time. This is 3 ms, the longest that a new effect waits.
const BLOCK_FRAMES: usize = 128;

/// Flags that the device's thread sets and the audio thread polls.
#[derive(Default)]
pub struct DeviceStatus {
    has_failed: AtomicBool,
    /// Whether the device has pulled samples since the last check.
    has_pulled_samples: AtomicBool,
}

impl DeviceStatus {
    /// Records that the device has reported a fatal error.
    #[cfg(any(feature = "audio", test))]
    pub fn fail(&self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }
}

/// The mixer's output, as an endless rodio source of interleaved samples.
pub struct MixerSource {
    mixer: Arc<Mutex<Mixer>>,
    pub status: Arc<DeviceStatus>,
    block: [Vec2; BLOCK_FRAMES],
    /// Samples that have been taken from the block.
    taken: usize,
    is_mono: bool,
}

impl MixerSource {
    /// Mixes down for a mono device, for which rodio would drop the right channel.
    #[cfg(any(feature = "audio", test))]
    pub fn for_device(self, channels: ChannelCount) -> Self {
        let is_mono = channels == ChannelCount::MIN;
        Self { is_mono, ..self }
    }
}

impl Iterator for MixerSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == 2 * BLOCK_FRAMES {
            let mut mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
            mixer.fill(&mut self.block);
            self.status
                .has_pulled_samples
                .store(true, Ordering::Relaxed);
            self.taken = 0;
        }
        let frame = self.block[self.taken / 2];
        if self.is_mono {
            self.taken += 2;
            return Some(frame.x.midpoint(frame.y));
        }
        let sample = frame[self.taken % 2];
        self.taken += 1;
        Some(sample)
    }
}

impl Source for MixerSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        if self.is_mono {
            ChannelCount::MIN
        } else {
            STEREO
        }
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Owns the mixer and its connection to a device. `D` is an open device, which plays until it is
/// dropped.
pub struct AudioOutput<D> {
    open: Box<dyn FnMut(MixerSource) -> Result<D, String>>,
    notify: Box<dyn FnMut(String)>,
    pub tap: SoundTap,
    device: Option<(D, Arc<DeviceStatus>)>,
    /// When to check the device next, on the clock of [`Self::keep_open`].
    next_check: Duration,
    /// Whether the user has been told that there is no sound.
    has_reported_failure: bool,
}

impl<D> AudioOutput<D> {
    /// `open` opens a device that plays the given source. `notify` receives a message for the user
    /// when sound is lost or comes back. Nothing is opened until [`Self::keep_open`].
    pub fn new(
        open: impl FnMut(MixerSource) -> Result<D, String> + 'static,
        notify: impl FnMut(String) + 'static,
    ) -> Self {
        Self {
            open: Box::new(open),
            notify: Box::new(notify),
            tap: SoundTap::default(),
            device: None,
            next_check: Duration::ZERO,
            has_reported_failure: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.device.is_some()
    }

    /// Calls `change` with the mixer locked.
    pub fn with_mixer(&self, change: impl FnOnce(&mut Mixer)) {
        change(
            &mut self
                .tap
                .mixer
                .lock()
                .unwrap_or_else(PoisonError::into_inner),
        );
    }

    /// Drops a failed or stalled device, and tries to open one if there is none. Call it often,
    /// with the time since any fixed instant.
    pub fn keep_open(&mut self, now: Duration) {
        // Some devices report an error when they are lost, and others just stop pulling samples.
        (self.device).take_if(|(_, status)| status.has_failed.load(Ordering::Relaxed));
        if now < self.next_check {
            return;
        }
        self.next_check = now + CHECK_INTERVAL;
        (self.device)
            .take_if(|(_, status)| !status.has_pulled_samples.swap(false, Ordering::Relaxed));
        if self.device.is_none() {
            self.reopen();
        }
    }

    fn reopen(&mut self) {
        let status = Arc::new(DeviceStatus::default());
        // Opening may last until the next check, so the device has until the one after to pull
        // samples.
        status.has_pulled_samples.store(true, Ordering::Relaxed);
        let opened = (self.open)(MixerSource {
            mixer: self.tap.mixer.clone(),
            status: status.clone(),
            block: [Vec2::ZERO; BLOCK_FRAMES],
            taken: 2 * BLOCK_FRAMES,
            is_mono: false,
        });
        match (&opened, self.has_reported_failure) {
            (Err(cause), false) => (self.notify)(format!("Playing without sound: {cause}.")),
            (Ok(_), true) => (self.notify)("An audio device has been found.".into()),
            _ => {}
        }
        self.has_reported_failure = opened.is_err();
        self.device = opened.ok().map(|device| (device, status));
    }
}
