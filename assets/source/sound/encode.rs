//! Turns finished sounds into the bytes of Ogg Vorbis files.

use super::signal::{Sound, Stereo};
use super::units::SAMPLE_RATE;
use std::error::Error;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// Any fixed number will do; the usual random one would change the file on every run.
const STREAM_SERIAL: i32 = 1;
/// On Vorbis's scale up to 1. An effect is heard bare, so a smeared attack would show.
const EFFECT_QUALITY: f32 = 0.8;
/// It keeps a 40-second loop under 450 KB.
const MUSIC_QUALITY: f32 = 0.12;
/// The encoder slows down badly when it is given much more at a time.
const BLOCK_SAMPLES: usize = 4096;

pub fn effect(sound: Sound) -> Result<Vec<u8>, Box<dyn Error>> {
    ogg(&[sound], EFFECT_QUALITY)
}

pub fn music(channels: &Stereo) -> Result<Vec<u8>, Box<dyn Error>> {
    ogg(channels, MUSIC_QUALITY)
}

/// Channels of one length, at a variable bit rate.
fn ogg(channels: &[Sound], target_quality: f32) -> Result<Vec<u8>, Box<dyn Error>> {
    let (rate, count) = (SAMPLE_RATE.try_into()?, (channels.len() as u8).try_into()?);
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), STREAM_SERIAL)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
        .build()?;
    let samples = channels[0].0.len();
    for start in (0..samples).step_by(BLOCK_SAMPLES) {
        let end = samples.min(start + BLOCK_SAMPLES);
        let block: Vec<_> = channels.iter().map(|it| &it.0[start..end]).collect();
        encoder.encode_audio_block(block)?;
    }
    Ok(encoder.finish()?)
}
