//! Lets a mod's shaders hear the game: the newest samples of the mix, in a window and with none.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use glam::Vec2;

use super::SoundLibrary;
use super::mixer::{Mixer, RECENT_SAMPLES, SAMPLE_RATE};
use crate::scene::AudioCommand;

/// Mixes `seconds` of sound that no device plays, up to a second of it.
pub(super) fn run_silently(mixer: &mut Mixer, seconds: f64) {
    let frames = (seconds.min(1.0) * f64::from(SAMPLE_RATE.get())).round() as usize;
    mixer.fill(&mut vec![Vec2::ZERO; frames]);
}

/// A handle to the mixer of the audio thread.
#[derive(Clone, Default)]
pub struct SoundTap {
    pub(super) mixer: Arc<Mutex<Mixer>>,
    /// Whether anything has ever listened. From then on the mixer runs even with no device.
    pub(super) has_listener: Arc<AtomicBool>,
}

impl SoundTap {
    /// Returns the newest mono samples, oldest first, as they are before the player's volumes.
    pub fn recent_samples(&self) -> [f32; RECENT_SAMPLES] {
        self.has_listener.store(true, Ordering::Relaxed);
        let mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
        mixer.recent_samples()
    }
}

/// The sound of a round that is drawn with no window.
pub struct OfflineMix {
    library: SoundLibrary,
    mixer: Mixer,
    /// The name of the tune that is playing.
    music: &'static str,
}

impl OfflineMix {
    pub fn new(library: SoundLibrary) -> Self {
        Self {
            library,
            mixer: Mixer::default(),
            music: "",
        }
    }

    /// Plays `music` and `cues` for `seconds`, and returns the newest samples as [`SoundTap`] does.
    pub fn advance(
        &mut self,
        music: &'static str,
        cues: impl IntoIterator<Item = AudioCommand>,
        seconds: f64,
    ) -> [f32; RECENT_SAMPLES] {
        let is_new = std::mem::replace(&mut self.music, music) != music;
        let cues = cues
            .into_iter()
            .chain(is_new.then_some(AudioCommand::Music(music)));
        for command in cues.filter_map(|cue| self.library.prepare(cue)) {
            self.mixer.apply(command);
        }
        run_silently(&mut self.mixer, seconds);
        self.mixer.recent_samples()
    }
}
