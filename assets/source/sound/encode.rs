//! Turns finished sounds into the bytes of WAV and Ogg Vorbis files.

use super::signal::{Sound, Stereo};
use super::units::SAMPLE_RATE;
use hound::{SampleFormat, WavSpec, WavWriter};
use std::error::Error;
use std::io::Cursor;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// Any fixed number will do; the usual random one would change the file on every run.
const STREAM_SERIAL: i32 = 1;
/// On Vorbis's scale up to 1. It keeps a 40-second loop under 450 KB.
const QUALITY: f32 = 0.12;
/// The encoder slows down badly when it is given much more at a time.
const BLOCK_SAMPLES: usize = 4096;

/// Mono, 16 bits.
pub fn wav(sound: &Sound) -> Result<Vec<u8>, hound::Error> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec)?;
    for sample in &sound.0 {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

/// Stereo, at a variable bit rate.
pub fn ogg(channels: &Stereo) -> Result<Vec<u8>, Box<dyn Error>> {
    let (rate, count) = (SAMPLE_RATE.try_into()?, (channels.len() as u8).try_into()?);
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), STREAM_SERIAL)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
            target_quality: QUALITY,
        })
        .build()?;
    let [left, right] = channels.each_ref().map(|it| it.0.chunks(BLOCK_SAMPLES));
    for (left, right) in left.zip(right) {
        encoder.encode_audio_block([left, right])?;
    }
    Ok(encoder.finish()?)
}
