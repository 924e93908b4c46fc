//! Audio: mixes effects and music into stereo samples, with a limiter so that they never clip.
//!
//! A frame is one left and one right sample, held in a `Vec2`.

use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::sync::Arc;

use glam::Vec2;
use rodio::{ChannelCount, SampleRate};

use crate::scene::Volumes;

/// Frames per second of the mix.
pub const SAMPLE_RATE: SampleRate = SampleRate::new(44_100).unwrap();
pub const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
/// The most effects that can play at once.
pub const MAX_VOICES: usize = 16;

/// How many of the newest samples are kept for a mod's shaders.
pub const RECENT_SAMPLES: usize = 2048;

/// The limiter keeps every sample's amplitude at or below this.
const LIMITER_CEILING: f32 = 0.97;
/// Within about this distance of the listener, a sound's pan moves towards the centre.
const PAN_RADIUS: f32 = 0.4;

/// Returns the change per frame of a gain that goes from 0 to 1 in `seconds`.
const fn ramp(seconds: f32) -> f32 {
    1.0 / (seconds * SAMPLE_RATE.get() as f32)
}
/// Fade per frame of an effect whose voice is stolen. An instant cut would click.
const STEAL_FADE: f32 = ramp(0.005);
const VOLUME_CHANGE: f32 = ramp(0.03);
const MUSIC_CHANGE: f32 = ramp(0.3);
const LAYER_CHANGE: f32 = ramp(1.5);
const LIMITER_RELEASE: f32 = ramp(0.5);

/// A change to what the mixer plays.
pub enum MixerCommand {
    Play(Voice),
    /// Crossfades to a tune, or to silence for `None`.
    Music(Option<Music>),
    /// Fades the tune's layers in or out, so that this many of them play.
    MusicLayers(usize),
    /// Pauses (`true`) or resumes the music, with a fade.
    PauseMusic(bool),
    Volumes(Volumes),
}

/// A sound effect that is playing.
pub struct Voice {
    samples: Arc<[f32]>,
    priority: u8,
    /// Playback position, in samples.
    position: f64,
    /// Samples advanced per output frame.
    speed: f64,
    /// Left and right gain.
    gains: Vec2,
    fade: f32,
}

impl Voice {
    /// `samples` are mono at [`SAMPLE_RATE`]. `speed` is the playback rate, where 1 is the original
    /// pitch. A higher `priority` keeps its voice when they run out.
    pub fn new(samples: Arc<[f32]>, priority: u8, speed: f32) -> Self {
        Self {
            samples,
            priority,
            position: 0.0,
            speed: speed.clamp(0.1, 10.0).into(),
            gains: Vec2::ONE,
            fade: 1.0,
        }
    }

    /// Applies constant-power panning and distance attenuation. `offset` is the sound's position
    /// from the listener: +x is right, and the volume is halved at a distance of 1.
    pub fn spatialised(self, offset: Vec2, volume: f32) -> Self {
        let pan = offset.x / offset.length().hypot(PAN_RADIUS);
        let pan_gains = Vec2::from_angle((1.0 + pan) * FRAC_PI_4) * SQRT_2;
        let gains = pan_gains * volume / (1.0 + offset.length_squared());
        Self { gains, ..self }
    }

    fn is_finished(&self) -> bool {
        self.fade <= 0.0 || self.position >= self.samples.len() as f64
    }

    fn next_frame(&mut self) -> Vec2 {
        let sample = |at: usize| self.samples.get(at).copied().unwrap_or(0.0);
        let (at, fraction) = (self.position as usize, self.position.fract() as f32);
        self.position += self.speed;
        self.gains * self.fade * (sample(at) + (sample(at + 1) - sample(at)) * fraction)
    }
}

type Samples = Box<dyn Iterator<Item = f32> + Send>;

/// A looping tune that is playing.
pub struct Music {
    /// Interleaved left and right samples, without end.
    samples: Samples,
    /// Further parts that keep in step with it, each with its gain, and how many of them should play.
    layers: Vec<(Samples, f32)>,
    wanted_layers: usize,
    volume: f32,
    fade: f32,
}

impl Music {
    pub fn new(samples: impl Iterator<Item = f32> + Send + 'static, volume: f32) -> Self {
        Self {
            samples: Box::new(samples),
            layers: Vec::new(),
            wanted_layers: 0,
            volume,
            fade: 0.0,
        }
    }

    /// Adds a layer, whose samples are laid out as the tune's. It plays from the start if `is_wanted`,
    /// which must then hold for the layers before it too.
    pub fn add_layer(
        &mut self,
        samples: impl Iterator<Item = f32> + Send + 'static,
        is_wanted: bool,
    ) {
        self.layers.push((Box::new(samples), is_wanted.into()));
        self.wanted_layers += usize::from(is_wanted);
    }

    /// Fades in if `is_wanted`, and otherwise out. Once silent, the tune is paused and not decoded.
    fn next_frame(&mut self, is_wanted: bool) -> Vec2 {
        self.fade = approach(self.fade, f32::from(is_wanted), MUSIC_CHANGE);
        if self.fade == 0.0 {
            return Vec2::ZERO;
        }
        let frame_of =
            |samples: &mut Samples| Vec2::from([(); 2].map(|()| samples.next().unwrap_or(0.0)));
        let mut frame = frame_of(&mut self.samples);
        for (number, (samples, gain)) in self.layers.iter_mut().enumerate() {
            *gain = approach(*gain, f32::from(number < self.wanted_layers), LAYER_CHANGE);
            frame += frame_of(samples) * *gain;
        }
        frame * self.volume * self.fade
    }
}

/// All that is playing, and the volumes.
pub struct Mixer {
    /// Playing effects, oldest first.
    voices: Vec<Voice>,
    /// Effects that have lost their voices and are fading out.
    stolen: Vec<Voice>,
    music: Option<Music>,
    old_music: Option<Music>,
    is_music_paused: bool,
    /// Current volumes of effects (x) and music (y). They ramp towards `target_volumes`.
    volumes: Vec2,
    target_volumes: Vec2,
    /// The limiter's current gain, from 0 to 1.
    limiter: f32,
    /// A ring buffer of the mono mix before the volumes, and the index of its oldest sample.
    recent: [f32; RECENT_SAMPLES],
    oldest: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            voices: Vec::with_capacity(MAX_VOICES),
            stolen: Vec::with_capacity(MAX_VOICES),
            music: None,
            old_music: None,
            is_music_paused: false,
            volumes: Vec2::ONE,
            target_volumes: Vec2::ONE,
            limiter: 1.0,
            recent: [0.0; RECENT_SAMPLES],
            oldest: 0,
        }
    }
}

impl Mixer {
    pub fn apply(&mut self, command: MixerCommand) {
        match command {
            MixerCommand::Play(voice) => self.play(voice),
            MixerCommand::Music(next) => self.old_music = std::mem::replace(&mut self.music, next),
            MixerCommand::MusicLayers(count) => self
                .music
                .iter_mut()
                .for_each(|music| music.wanted_layers = count),
            MixerCommand::PauseMusic(is_paused) => self.is_music_paused = is_paused,
            MixerCommand::Volumes(Volumes { effects, music }) => {
                self.target_volumes = Vec2::new(effects, music);
            }
        }
    }

    /// Starts an effect. If no voice is free, it steals the oldest of the lowest priority, unless
    /// that priority is above its own.
    fn play(&mut self, voice: Voice) {
        if self.voices.len() == MAX_VOICES {
            let priorities = self.voices.iter().map(|voice| voice.priority);
            match priorities.zip(0..).min() {
                Some((least, at)) if least <= voice.priority => {
                    let loser = self.voices.remove(at);
                    if loser.position > 0.0 {
                        self.stolen.push(loser);
                    }
                }
                _ => return,
            }
        }
        self.voices.push(voice);
    }

    /// Returns the newest samples of the mono mix before the volumes, oldest first.
    pub fn recent_samples(&self) -> [f32; RECENT_SAMPLES] {
        let mut samples = self.recent;
        samples.rotate_left(self.oldest);
        samples
    }

    /// Overwrites `frames` with the next frames of the mix.
    pub fn fill(&mut self, frames: &mut [Vec2]) {
        for frame in frames {
            let change = (self.target_volumes - self.volumes).clamp_length_max(VOLUME_CHANGE);
            self.volumes += change;
            for voice in &mut self.stolen {
                voice.fade = approach(voice.fade, 0.0, STEAL_FADE);
            }
            let voices = self.voices.iter_mut().chain(&mut self.stolen);
            let effects: Vec2 = voices.map(Voice::next_frame).sum();
            let old = self.old_music.iter_mut().map(|old| old.next_frame(false));
            let new = (self.music.iter_mut()).map(|new| new.next_frame(!self.is_music_paused));
            let music: Vec2 = old.chain(new).sum();
            self.recent[self.oldest] = (effects + music).element_sum() / 2.0;
            self.oldest = (self.oldest + 1) % RECENT_SAMPLES;
            let mix = effects * self.volumes.x + music * self.volumes.y;
            let max_gain = LIMITER_CEILING / mix.abs().max_element();
            self.limiter = approach(self.limiter, 1.0, LIMITER_RELEASE).min(max_gain);
            *frame = mix * self.limiter;
        }
        self.voices.retain(|voice| !voice.is_finished());
        self.stolen.retain(|voice| !voice.is_finished());
    }
}

/// Returns `value` moved towards `goal` by at most `step`.
fn approach(value: f32, goal: f32, step: f32) -> f32 {
    goal.clamp(value - step, value + step)
}
