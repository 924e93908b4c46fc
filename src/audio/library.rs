//! Audio: loads the sounds that `sounds.toml` declares, and turns each [`AudioCommand`] from a game
//! into a command for the mixer.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use bytes::Bytes;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};
use rodio::decoder::DecoderError;
use rodio::{Decoder, Source};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::mixer::{MixerCommand, Music, SAMPLE_RATE, STEREO, Voice};
use crate::files::toml_file::TableError;
use crate::files::{Assets, quoted, toml_file};
use crate::mods::{FileDiagnostic, Mod, SOUND_FORMATS, sound_path};
use crate::scene::{AudioCommand, SoundEffect};

/// Limit on the total length of all effects, which are kept decoded in memory.
const MAX_EFFECT_SECONDS: usize = 600;

/// The most layers of one tune. All are decoded while it plays.
const MAX_LAYERS: usize = 8;

/// The contents of `sounds.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SoundTable {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    effects: BTreeMap<String, SoundEntry>,
    #[serde(default)]
    music: BTreeMap<String, SoundEntry>,
}

/// One effect or tune in `sounds.toml`.
#[derive(Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct SoundEntry {
    file: String,
    #[serde(default)]
    priority: u8,
    volume: Option<f32>,
    /// Largest random change of pitch each time it is played, as a fraction from 0 to 0.5.
    #[serde(default)]
    vary: f32,
    /// For a tune: files of the same length, which a game may add to it one by one.
    #[serde(default)]
    layers: Vec<String>,
}

impl SoundEntry {
    fn volume(&self) -> f32 {
        self.volume.unwrap_or(1.0)
    }

    /// Checks the entry and opens one of its files. A file with no samples fails, since it could not
    /// loop.
    fn open(&self, file: &str, files: &Assets) -> Result<(Decoder<Cursor<Bytes>>, Bytes), String> {
        if !(0.0..=1.0).contains(&self.volume()) || !(0.0..=0.5).contains(&self.vary) {
            return Err("`volume` must be from 0 to 1, and `vary` from 0 to 0.5".into());
        }
        if self.layers.len() > MAX_LAYERS {
            return Err(format!("`layers` passes the limit of {MAX_LAYERS} files"));
        }
        let path = sound_path(files, file);
        let name = quoted(path.trim_start_matches("assets/sounds/"));
        let bytes = files.get(&path).ok_or(format!("there is no file {name}"))?;
        let open = || {
            decoder(&bytes).map_err(|cause| {
                let cause = cause.to_string();
                format!(
                    "cannot read {name}: {}; {SOUND_FORMATS}",
                    cause.trim_end_matches('.')
                )
            })
        };
        open()?
            .next()
            .ok_or(format!("cannot read {name}: it is empty"))?;
        Ok((open()?, bytes))
    }
}

/// Every sound effect and tune, by name.
pub struct SoundLibrary {
    /// Each effect with its decoded mono samples.
    effects: BTreeMap<String, (SoundEntry, Arc<[f32]>)>,
    /// Each tune with the bytes of its file and of its layers', which are decoded as it plays.
    music: BTreeMap<String, (SoundEntry, Vec<Bytes>)>,
    /// Name of the tune that was last requested.
    playing: &'static str,
    random: Pcg32,
}

impl SoundLibrary {
    /// Path prefixes of the files that a library is loaded from.
    pub const PATH_PREFIXES: [&str; 1] = ["assets/sounds"];

    /// Loads the stock sounds with a mod's changes. An error points into the mod's files.
    pub fn load_mod(loaded_mod: &Mod) -> Result<Self, FileDiagnostic> {
        Self::load(&loaded_mod.files).map_err(|error| loaded_mod.table_error(Mod::SOUNDS, error))
    }

    /// Reads the stock table of sounds and then the mod's, whose entries replace the stock ones.
    pub fn load(files: &Assets) -> Result<Self, TableError> {
        let (mut declared, mut tunes) = (BTreeMap::new(), BTreeMap::new());
        for table in files.layers(Mod::SOUNDS) {
            let table: SoundTable = toml_file::read(table)?;
            declared.extend(table.effects);
            tunes.extend(table.music);
        }
        let open = |name: &str, entry: &SoundEntry, file: &str| {
            entry
                .open(file, files)
                .map_err(|cause| format!("sound {}: {cause}", quoted(name)))
        };
        let (mut effects, mut music) = (BTreeMap::new(), BTreeMap::new());
        let mut samples_left = MAX_EFFECT_SECONDS * SAMPLE_RATE.get() as usize;
        for (name, entry) in declared {
            let (decoder, _) = open(&name, &entry, &entry.file)?;
            let samples: Arc<_> = mono(decoder).take(samples_left + 1).collect();
            samples_left = samples_left.checked_sub(samples.len()).ok_or_else(|| {
                let name = quoted(&name);
                format!("sound {name}: the effects pass the limit of {MAX_EFFECT_SECONDS} seconds")
            })?;
            effects.insert(name, (entry, samples));
        }
        for (name, entry) in tunes {
            let parts = [&entry.file].into_iter().chain(&entry.layers);
            let bytes = parts
                .map(|file| Ok(open(&name, &entry, file)?.1))
                .collect::<Result<_, String>>()?;
            music.insert(name, (entry, bytes));
        }
        Ok(Self {
            effects,
            music,
            playing: "",
            random: Pcg32::seed_from_u64(0),
        })
    }

    /// Replaces this library with `new`. Returns a command to restart the music only if the current
    /// tune has changed.
    pub(super) fn replace(&mut self, new: Self) -> Option<MixerCommand> {
        let playing = self.playing;
        let has_changed =
            self.music.get(split_layers(playing).0) != new.music.get(split_layers(playing).0);
        *self = Self { playing, ..new };
        has_changed.then(|| MixerCommand::Music(self.music(playing)))
    }

    /// Looks up the sound that `cue` names and returns the mixer's command. Returns `None` for an
    /// effect that is not in the table.
    pub(super) fn prepare(&mut self, cue: AudioCommand) -> Option<MixerCommand> {
        Some(match cue {
            AudioCommand::Effect(effect) => MixerCommand::Play(self.voice(&effect)?),
            AudioCommand::Music(name) => {
                let (before, (tune, layers)) = (
                    std::mem::replace(&mut self.playing, name),
                    split_layers(name),
                );
                match before != name && split_layers(before).0 == tune {
                    true => MixerCommand::MusicLayers(layers),
                    false => MixerCommand::Music(self.music(name)),
                }
            }
            AudioCommand::PauseMusic(is_held) => MixerCommand::PauseMusic(is_held),
            AudioCommand::Volumes(volumes) => MixerCommand::Volumes(volumes),
        })
    }

    fn voice(&mut self, effect: &SoundEffect) -> Option<Voice> {
        let (entry, samples) = self.effects.get(&effect.sound)?;
        let jitter = self.random.next_u32() as i32 as f32 / i32::MAX as f32;
        let speed = (effect.semitones / 12.0).exp2() * (1.0 + entry.vary * jitter);
        let voice = Voice::new(samples.clone(), entry.priority, speed);
        Some(voice.spatialised(effect.offset, entry.volume()))
    }

    fn music(&self, name: &str) -> Option<Music> {
        let (tune, layers) = split_layers(name);
        let (entry, parts) = self.music.get(tune)?;
        let mut parts = parts
            .iter()
            .cloned()
            .map(|bytes| std::iter::from_fn(move || decoder(&bytes).ok()).flat_map(stereo));
        let mut music = Music::new(parts.next()?, entry.volume());
        for (number, samples) in parts.enumerate() {
            music.add_layer(samples, number < layers);
        }
        Some(music)
    }
}

/// Splits a name such as `maze-paint+2` into the tune's name and how many of its layers play.
fn split_layers(name: &str) -> (&str, usize) {
    let (tune, layers) = name.split_once('+').unwrap_or((name, ""));
    (tune, layers.parse().unwrap_or(0))
}

fn decoder(bytes: &Bytes) -> Result<Decoder<Cursor<Bytes>>, DecoderError> {
    Decoder::builder()
        .with_data(Cursor::new(bytes.clone()))
        // Without the length, the padding at the end of an Ogg file plays as a gap in a loop.
        .with_byte_len(bytes.len() as u64)
        .with_seekable(true)
        .build()
}

/// Resamples to the mixer's rate. rodio's `UniformSourceIterator` will not do: it mistakes an Ogg
/// file's empty first packet for the end.
fn resampled(source: impl Source) -> impl Iterator<Item = f32> {
    let (rate, channels) = (source.sample_rate(), source.channels());
    SampleRateConverter::new(source, rate, SAMPLE_RATE, channels)
}

fn stereo(source: impl Source) -> impl Iterator<Item = f32> {
    let channels = source.channels();
    ChannelCountConverter::new(resampled(source), channels, STEREO)
}

/// Resamples, and averages all channels. rodio's converter would keep only the first.
fn mono(source: impl Source) -> impl Iterator<Item = f32> {
    let channels = source.channels().get();
    let mut samples = resampled(source);
    std::iter::from_fn(move || {
        let sum: Option<f32> = (0..channels).map(|_| samples.next()).sum();
        Some(sum? / f32::from(channels))
    })
}
