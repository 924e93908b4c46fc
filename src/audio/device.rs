//! Audio: opens the system's output device with rodio.

use super::output::MixerSource;

/// Opens the default device and plays `source` on it until the returned sink is dropped.
#[cfg(feature = "audio")]
pub fn open(source: MixerSource) -> Result<rodio::MixerDeviceSink, String> {
    use rodio::{CpalErrorKind, DeviceSinkBuilder, cpal};

    /// The device's buffer is 12 ms long, so that a sound comes with the frame that shows its
    /// cause.
    const BUFFER_FRAMES: u32 = 512;

    // By default ALSA prints a dozen lines about each device that it does not find. This handler
    // captures them, and frees those of the previous call.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();

    let status = source.status.clone();
    let on_error = move |error: rodio::CpalError| match error.kind() {
        CpalErrorKind::Xrun | CpalErrorKind::DeviceChanged | CpalErrorKind::RealtimeDenied => {}
        _ => status.fail(),
    };
    let opened = DeviceSinkBuilder::from_default_device().and_then(|builder| {
        builder
            .with_buffer_size(cpal::BufferSize::Fixed(BUFFER_FRAMES))
            .with_error_callback(on_error)
            .open_sink_or_fallback()
    });
    let mut sink = opened.map_err(|_| "there is no audio device that can be opened")?;
    sink.log_on_drop(false);
    sink.mixer()
        .add(source.for_device(sink.config().channel_count()));
    Ok(sink)
}

/// Always fails, because this build has no audio backend.
#[cfg(not(feature = "audio"))]
pub fn open(_: MixerSource) -> Result<(), String> {
    Err("this build lacks the `audio` feature".into())
}
