//! Encodes finished sounds as Ogg Vorbis.

use super::signal::{Sound, Stereo};
use super::units::SAMPLE_RATE;
use anyhow::Result;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// The Ogg stream's serial number. The usual random one would change the file on every run.
const STREAM_SERIAL: i32 = 1;
/// Vorbis quality, from -0.2 to 1. It is higher than the music's, because nothing masks a smeared
/// attack in an effect. Going lower saves little.
const EFFECT_QUALITY: f32 = 0.4;
/// About 54 kbit/s, which keeps the published crate under 10 MB. Below 0 the encoder doubles the
/// length of its blocks, which suits these tunes: the files are a fifth smaller than at 0, with
/// about the same error.
const MUSIC_QUALITY: f32 = -0.08;
/// Samples passed to the encoder at a time. It slows down badly when given many more.
const BLOCK_SAMPLES: usize = 4096;

/// A finished sound that is ready to encode: channels of equal length, and a Vorbis quality.
pub struct Clip {
    channels: Vec<Sound>,
    quality: f32,
}

impl Clip {
    /// Wraps a mono sound effect.
    pub fn effect(sound: Sound) -> Self {
        Self {
            channels: vec![sound],
            quality: EFFECT_QUALITY,
        }
    }

    /// Wraps a stereo music loop.
    pub fn music(channels: Stereo) -> Self {
        Self {
            channels: channels.into(),
            quality: MUSIC_QUALITY,
        }
    }

    /// Wraps a mono sound at a Vorbis `quality` of the caller's choice, from -0.2 to 1.
    pub fn mono(sound: Sound, quality: f32) -> Self {
        Self {
            channels: vec![sound],
            quality,
        }
    }

    /// Returns a CRC-32 of the samples and the encoder's settings. It is the same on every machine.
    pub fn checksum(&self) -> u32 {
        let mut crc = crc32fast::Hasher::new();
        let settings = [
            SAMPLE_RATE,
            STREAM_SERIAL as u32,
            self.channels.len() as u32,
            self.quality.to_bits(),
        ];
        crc.update(settings.map(u32::to_le_bytes).as_flattened());
        for channel in &self.channels {
            let samples: Vec<_> = channel
                .0
                .iter()
                .map(|sample| sample.to_le_bytes())
                .collect();
            crc.update(samples.as_flattened());
        }
        crc.finalize()
    }

    /// Returns the bytes of an Ogg Vorbis file of variable bit rate. They may differ between
    /// machines.
    pub fn encode(&self) -> Result<Vec<u8>> {
        let rate = SAMPLE_RATE.try_into()?;
        let count = u8::try_from(self.channels.len())?.try_into()?;
        let mut encoder =
            VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), STREAM_SERIAL)
                .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                    target_quality: self.quality,
                })
                .build()?;
        let samples = self.channels[0].0.len();
        for start in (0..samples).step_by(BLOCK_SAMPLES) {
            let end = samples.min(start + BLOCK_SAMPLES);
            let block: Vec<_> = self.channels.iter().map(|it| &it.0[start..end]).collect();
            encoder.encode_audio_block(block)?;
        }
        Ok(encoder.finish()?)
    }
}
