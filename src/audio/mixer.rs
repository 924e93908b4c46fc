//! Mixes effects and music into stereo samples that never clip.

use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::sync::Arc;

use glam::Vec2;
use rodio::{ChannelCount, SampleRate};

use crate::scene::Volumes;

pub const RATE: SampleRate = SampleRate::new(44_100).unwrap();
pub const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
/// Effects that sound at once.
pub const VOICES: usize = 16;

/// No sample is louder.
const CEILING: f32 = 0.97;
/// Nearer than this, a sound is more and more in both ears.
const HEAD: f32 = 0.4;

/// How much a gain changes in a frame if it goes from 0 to 1 in `seconds`.
const fn ramp(seconds: f32) -> f32 {
    1.0 / (seconds * RATE.get() as f32)
}
/// An effect that loses its voice fades, since a cut would click.
const STOLEN: f32 = ramp(0.005);
const VOLUME_CHANGE: f32 = ramp(0.03);
const MUSIC_CHANGE: f32 = ramp(0.3);
const LIMITER_RELEASE: f32 = ramp(0.5);

pub enum Order {
    Play(Voice),
    Music(Option<Music>),
    HoldMusic(bool),
    Volumes(Volumes),
}

pub struct Voice {
    samples: Arc<[f32]>,
    priority: u8,
    position: f64,
    /// Samples a frame.
    speed: f64,
    /// For the left and the right.
    gains: Vec2,
    fade: f32,
}

impl Voice {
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

    /// As heard from `offset`, with the same power wherever it is panned.
    pub fn placed(self, offset: Vec2, volume: f32) -> Self {
        let pan = offset.x / offset.length().hypot(HEAD);
        let ears = Vec2::from_angle((1.0 + pan) * FRAC_PI_4) * SQRT_2;
        let gains = ears * volume / (1.0 + offset.length_squared());
        Self { gains, ..self }
    }

    fn is_over(&self) -> bool {
        self.fade <= 0.0 || self.position >= self.samples.len() as f64
    }

    fn next_frame(&mut self) -> Vec2 {
        let sample = |at: usize| self.samples.get(at).copied().unwrap_or(0.0);
        let (at, share) = (self.position as usize, self.position.fract() as f32);
        self.position += self.speed;
        self.gains * self.fade * (sample(at) + (sample(at + 1) - sample(at)) * share)
    }
}

pub struct Music {
    /// Left and right in turn, without end.
    samples: Box<dyn Iterator<Item = f32> + Send>,
    volume: f32,
    fade: f32,
}

impl Music {
    pub fn new(samples: impl Iterator<Item = f32> + Send + 'static, volume: f32) -> Self {
        Self {
            samples: Box::new(samples),
            volume,
            fade: 0.0,
        }
    }

    /// While it is silent it stands still, and costs nothing.
    fn next_frame(&mut self, is_wanted: bool) -> Vec2 {
        self.fade = approach(self.fade, f32::from(is_wanted), MUSIC_CHANGE);
        if self.fade == 0.0 {
            return Vec2::ZERO;
        }
        let mut sample = || self.samples.next().unwrap_or(0.0);
        Vec2::new(sample(), sample()) * self.volume * self.fade
    }
}

pub struct Mixer {
    /// From the oldest to the newest.
    voices: Vec<Voice>,
    stolen: Vec<Voice>,
    music: Option<Music>,
    old_music: Option<Music>,
    is_music_held: bool,
    /// Of effects and of music: as they are, and as they are wanted.
    volumes: Vec2,
    wanted_volumes: Vec2,
    limiter: f32,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            voices: Vec::with_capacity(VOICES),
            stolen: Vec::with_capacity(VOICES),
            music: None,
            old_music: None,
            is_music_held: false,
            volumes: Vec2::ONE,
            wanted_volumes: Vec2::ONE,
            limiter: 1.0,
        }
    }
}

impl Mixer {
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Play(voice) => self.play(voice),
            Order::Music(next) => self.old_music = std::mem::replace(&mut self.music, next),
            Order::HoldMusic(is_held) => self.is_music_held = is_held,
            Order::Volumes(Volumes { effects, music }) => {
                self.wanted_volumes = Vec2::new(effects, music);
            }
        }
    }

    /// When the voices run out, the oldest of the least important makes room, unless even that is
    /// more important than the new one.
    fn play(&mut self, voice: Voice) {
        if self.voices.len() == VOICES {
            let priorities = self.voices.iter().map(|voice| voice.priority);
            match priorities.zip(0..).min() {
                Some((least, at)) if least <= voice.priority => {
                    let loser = self.voices.remove(at);
                    self.stolen.extend((loser.position > 0.0).then_some(loser));
                }
                _ => return,
            }
        }
        self.voices.push(voice);
    }

    pub fn fill(&mut self, frames: &mut [Vec2]) {
        for frame in frames {
            let change = (self.wanted_volumes - self.volumes).clamp_length_max(VOLUME_CHANGE);
            self.volumes += change;
            (self.stolen.iter_mut())
                .for_each(|voice| voice.fade = approach(voice.fade, 0.0, STOLEN));
            let voices = self.voices.iter_mut().chain(&mut self.stolen);
            let effects: Vec2 = voices.map(Voice::next_frame).sum();
            let old = self.old_music.iter_mut().map(|old| old.next_frame(false));
            let new = (self.music.iter_mut()).map(|new| new.next_frame(!self.is_music_held));
            let mix = effects * self.volumes.x + old.chain(new).sum::<Vec2>() * self.volumes.y;
            let room = CEILING / mix.abs().max_element();
            self.limiter = approach(self.limiter, 1.0, LIMITER_RELEASE).min(room);
            *frame = mix * self.limiter;
        }
        self.voices.retain(|voice| !voice.is_over());
        self.stolen.retain(|voice| !voice.is_over());
    }
}

fn approach(value: f32, goal: f32, step: f32) -> f32 {
    goal.clamp(value - step, value + step)
}
