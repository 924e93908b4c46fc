//! Reads the table of sounds, and turns a cue that names one into an order for the mixer.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Cursor;
use std::sync::Arc;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};
use rodio::decoder::DecoderError;
use rodio::{ChannelCount, Decoder, Source};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::mixer::{Music, Order, RATE, STEREO, Voice};
use crate::level::{quoted, table};
use crate::scene::{Cue, Effect};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    effects: BTreeMap<String, Entry>,
    #[serde(default)]
    music: BTreeMap<String, Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    file: String,
    #[serde(default)]
    priority: u8,
    volume: Option<f32>,
    /// The share by which its pitch may differ each time.
    #[serde(default)]
    vary: f32,
}

impl Entry {
    fn volume(&self) -> f32 {
        self.volume.unwrap_or(1.0)
    }

    /// The file's bytes, once they and the entry have been found sound.
    fn check(&self, file: impl Fn(&str) -> Option<&'static [u8]>) -> Result<&'static [u8], String> {
        if !(0.0..=1.0).contains(&self.volume()) || !(0.0..=0.5).contains(&self.vary) {
            return Err("`volume` must be from 0 to 1, and `vary` from 0 to 0.5".into());
        }
        file(&self.file).ok_or(format!("there is no file {}", quoted(&self.file)))
    }

    /// Fails on a file with no samples too, which could not be looped.
    fn decode(&self, bytes: &'static [u8]) -> Result<Decoder<Cursor<&'static [u8]>>, String> {
        let cannot = |cause: &dyn Display| format!("cannot read {}: {cause}", quoted(&self.file));
        let open = || decoder(bytes).map_err(|cause| cannot(&cause));
        open()?.next().ok_or_else(|| cannot(&"it is empty"))?;
        open()
    }
}

pub struct Library {
    /// Decoded, in mono.
    effects: BTreeMap<String, (Entry, Arc<[f32]>)>,
    /// Decoded as it plays.
    music: BTreeMap<String, (Entry, &'static [u8])>,
    random: Pcg32,
}

impl Library {
    /// `file` gives the bytes of a WAV or Ogg Vorbis file that the table names.
    pub fn read(
        table: &[u8],
        file: impl Fn(&str) -> Option<&'static [u8]>,
    ) -> Result<Self, String> {
        let table: Table = table::read(table)?;
        let open = |name: &str, entry: &Entry| {
            let opened = entry
                .check(&file)
                .and_then(|bytes| Ok((bytes, entry.decode(bytes)?)));
            opened.map_err(|cause| format!("sound {}: {cause}", quoted(name)))
        };
        let (mut effects, mut music) = (BTreeMap::new(), BTreeMap::new());
        for (name, entry) in table.effects {
            let (_, decoder) = open(&name, &entry)?;
            let samples = converted(decoder, ChannelCount::MIN).collect();
            effects.insert(name, (entry, samples));
        }
        for (name, entry) in table.music {
            let (bytes, _) = open(&name, &entry)?;
            music.insert(name, (entry, bytes));
        }
        Ok(Self {
            effects,
            music,
            random: Pcg32::seed_from_u64(0),
        })
    }

    /// `None` for an effect that is not in the table.
    pub fn prepare(&mut self, cue: Cue) -> Option<Order> {
        Some(match cue {
            Cue::Effect(effect) => Order::Play(self.voice(&effect)?),
            Cue::Music(name) => Order::Music(self.music(name)),
            Cue::HoldMusic(is_held) => Order::HoldMusic(is_held),
            Cue::Volumes(volumes) => Order::Volumes(volumes),
        })
    }

    fn voice(&mut self, effect: &Effect) -> Option<Voice> {
        let (entry, samples) = self.effects.get(&effect.sound)?;
        let chance = self.random.next_u32() as i32 as f32 / i32::MAX as f32;
        let speed = (effect.semitones / 12.0).exp2() * (1.0 + entry.vary * chance);
        let voice = Voice::new(samples.clone(), entry.priority, speed);
        Some(voice.placed(effect.offset, entry.volume()))
    }

    fn music(&self, name: &str) -> Option<Music> {
        let &(ref entry, bytes) = self.music.get(name)?;
        let turns = std::iter::from_fn(move || decoder(bytes).ok());
        let samples = turns.flat_map(|turn| converted(turn, STEREO));
        Some(Music::new(samples, entry.volume()))
    }
}

fn decoder(bytes: &'static [u8]) -> Result<Decoder<Cursor<&'static [u8]>>, DecoderError> {
    Decoder::builder().with_data(Cursor::new(bytes)).build()
}

/// Not by rodio's `UniformSourceIterator`, which takes an Ogg file's empty first packet for its
/// end.
fn converted(source: impl Source, channels: ChannelCount) -> impl Iterator<Item = f32> {
    let (own_rate, own_channels) = (source.sample_rate(), source.channels());
    let resampled = SampleRateConverter::new(source, own_rate, RATE, own_channels);
    ChannelCountConverter::new(resampled, own_channels, channels)
}
