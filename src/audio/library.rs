//! Reads the table of sounds, and turns a cue that names one into an order for the mixer.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Cursor;
use std::sync::Arc;

use bytes::Bytes;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};
use rodio::decoder::DecoderError;
use rodio::{ChannelCount, Decoder, Source};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::mixer::{Music, Order, RATE, STEREO, Voice};
use crate::level::table::{self, Mistake};
use crate::level::{Files, quoted};
use crate::mods::{Mod, Problem};
use crate::scene::{Cue, Effect};

/// Of all the effects together, which are kept decoded.
const MAX_SECONDS: usize = 600;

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

#[derive(Deserialize, PartialEq)]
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
    fn check(&self, file: impl Fn(&str) -> Option<Bytes>) -> Result<Bytes, String> {
        if !(0.0..=1.0).contains(&self.volume()) || !(0.0..=0.5).contains(&self.vary) {
            return Err("`volume` must be from 0 to 1, and `vary` from 0 to 0.5".into());
        }
        file(&self.file).ok_or(format!("there is no file {}", quoted(&self.file)))
    }

    /// Fails on a file with no samples too, which could not be looped.
    fn decode(&self, bytes: &Bytes) -> Result<Decoder<Cursor<Bytes>>, String> {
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
    music: BTreeMap<String, (Entry, Bytes)>,
    /// The name of the last tune that was asked for.
    playing: &'static str,
    random: Pcg32,
}

impl Library {
    /// The beginning of the paths of the files that it is read from.
    pub const FILES: [&str; 1] = ["assets/sounds"];

    pub fn of_mod(own: &Mod) -> Result<Self, Problem> {
        Self::of(&own.files).map_err(|mistake| own.table_problem(Mod::SOUNDS, mistake))
    }

    pub fn of(files: &Files) -> Result<Self, Mistake> {
        let file = |name: &str| files.get(&format!("assets/sounds/{name}"));
        Self::read(files.layers(Mod::SOUNDS), file)
    }

    /// Reads tables of sounds, of which a later one replaces the entries of an earlier one. `file`
    /// gives the bytes of a WAV or Ogg Vorbis file that they name.
    pub fn read<'a>(
        tables: impl IntoIterator<Item = &'a str>,
        file: impl Fn(&str) -> Option<Bytes>,
    ) -> Result<Self, Mistake> {
        let (mut declared, mut tunes) = (BTreeMap::new(), BTreeMap::new());
        for table in tables {
            let table: Table = table::read(table)?;
            declared.extend(table.effects);
            tunes.extend(table.music);
        }
        let open = |name: &str, entry: &Entry| {
            let opened = (entry.check(&file)).and_then(|bytes| Ok((entry.decode(&bytes)?, bytes)));
            opened.map_err(|cause| format!("sound {}: {cause}", quoted(name)))
        };
        let (mut effects, mut music) = (BTreeMap::new(), BTreeMap::new());
        let mut room = MAX_SECONDS * RATE.get() as usize;
        for (name, entry) in declared {
            let (decoder, _) = open(&name, &entry)?;
            let samples: Arc<_> = (converted(decoder, ChannelCount::MIN).take(room + 1)).collect();
            room = room.checked_sub(samples.len()).ok_or_else(|| {
                let name = quoted(&name);
                format!("sound {name}: the effects pass the limit of {MAX_SECONDS} seconds")
            })?;
            effects.insert(name, (entry, samples));
        }
        for (name, entry) in tunes {
            let (_, bytes) = open(&name, &entry)?;
            music.insert(name, (entry, bytes));
        }
        Ok(Self {
            effects,
            music,
            playing: "",
            random: Pcg32::seed_from_u64(0),
        })
    }

    /// Becomes `new`. The music starts again only if the tune that is playing has changed.
    pub(super) fn give_way_to(&mut self, new: Self) -> Option<Order> {
        let playing = self.playing;
        let has_changed = self.music.get(playing) != new.music.get(playing);
        *self = Self { playing, ..new };
        has_changed.then(|| Order::Music(self.music(playing)))
    }

    /// `None` for an effect that is not in the table.
    pub(super) fn prepare(&mut self, cue: Cue) -> Option<Order> {
        Some(match cue {
            Cue::Effect(effect) => Order::Play(self.voice(&effect)?),
            Cue::Music(name) => {
                self.playing = name;
                Order::Music(self.music(name))
            }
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
        let (entry, bytes) = self.music.get(name)?;
        let bytes = bytes.clone();
        let turns = std::iter::from_fn(move || decoder(&bytes).ok());
        let samples = turns.flat_map(|turn| converted(turn, STEREO));
        Some(Music::new(samples, entry.volume()))
    }
}

fn decoder(bytes: &Bytes) -> Result<Decoder<Cursor<Bytes>>, DecoderError> {
    Decoder::builder()
        .with_data(Cursor::new(bytes.clone()))
        // Or the padding at the end of an Ogg file is played, as a gap in a loop.
        .with_byte_len(bytes.len() as u64)
        .with_seekable(true)
        .build()
}

/// Not by rodio's `UniformSourceIterator`, which takes an Ogg file's empty first packet for its
/// end.
fn converted(source: impl Source, channels: ChannelCount) -> impl Iterator<Item = f32> {
    let (own_rate, own_channels) = (source.sample_rate(), source.channels());
    let resampled = SampleRateConverter::new(source, own_rate, RATE, own_channels);
    ChannelCountConverter::new(resampled, own_channels, channels)
}
