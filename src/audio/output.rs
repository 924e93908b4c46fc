//! Keeps the mixer connected to a device for as long as there is one, and finds one again when it
//! has gone.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use glam::Vec2;
use rodio::{ChannelCount, SampleRate, Source};

use super::mixer::{Mixer, RATE, STEREO};

pub const CHECK_EVERY: Duration = Duration::from_secs(2);
/// Frames that are mixed at a time: 3 ms, which is all that a new effect waits for.
const BLOCK: usize = 128;

/// What a device says of itself, from its own thread.
#[derive(Default)]
pub struct Health {
    has_failed: AtomicBool,
    /// It has asked for samples since it was last checked.
    is_hungry: AtomicBool,
}

impl Health {
    #[cfg(any(feature = "audio", test))]
    pub fn fail(&self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }
}

/// The mix, as a device takes it.
pub struct Feed {
    mixer: Arc<Mutex<Mixer>>,
    pub health: Arc<Health>,
    block: [Vec2; BLOCK],
    /// Samples that have been taken from the block.
    taken: usize,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == 2 * BLOCK {
            let mut mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
            mixer.fill(&mut self.block);
            self.health.is_hungry.store(true, Ordering::Relaxed);
            self.taken = 0;
        }
        let sample = self.block[self.taken / 2][self.taken % 2];
        self.taken += 1;
        Some(sample)
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// `D` is an open device, which plays until it is dropped.
pub struct Outlet<D> {
    open: Box<dyn FnMut(Feed) -> Result<D, String>>,
    say: Box<dyn FnMut(String)>,
    mixer: Arc<Mutex<Mixer>>,
    device: Option<(D, Arc<Health>)>,
    next_check: Duration,
    has_complained: bool,
}

impl<D> Outlet<D> {
    pub fn new(
        open: impl FnMut(Feed) -> Result<D, String> + 'static,
        say: impl FnMut(String) + 'static,
    ) -> Self {
        Self {
            open: Box::new(open),
            say: Box::new(say),
            mixer: Arc::default(),
            device: None,
            next_check: Duration::ZERO,
            has_complained: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.device.is_some()
    }

    pub fn with_mixer(&self, change: impl FnOnce(&mut Mixer)) {
        change(&mut self.mixer.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// To be called often, with the time since any fixed moment.
    pub fn keep_open(&mut self, now: Duration) {
        // Some devices report that they are gone, and others just stop asking.
        (self.device).take_if(|(_, health)| health.has_failed.load(Ordering::Relaxed));
        if now < self.next_check {
            return;
        }
        self.next_check = now + CHECK_EVERY;
        (self.device).take_if(|(_, health)| !health.is_hungry.swap(false, Ordering::Relaxed));
        if self.device.is_none() {
            self.reopen();
        }
    }

    fn reopen(&mut self) {
        let health = Arc::new(Health::default());
        // Opening may take until the next check, so it has until the one after to begin.
        health.is_hungry.store(true, Ordering::Relaxed);
        let opened = (self.open)(Feed {
            mixer: self.mixer.clone(),
            health: health.clone(),
            block: [Vec2::ZERO; BLOCK],
            taken: 2 * BLOCK,
        });
        match (&opened, self.has_complained) {
            (Err(cause), false) => (self.say)(format!("Playing without sound: {cause}.")),
            (Ok(_), true) => (self.say)("An audio device has been found.".into()),
            _ => {}
        }
        self.has_complained = opened.is_err();
        self.device = opened.ok().map(|device| (device, health));
    }
}
