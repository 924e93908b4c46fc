//! Opens the system's audio device.

use super::outlet::Feed;

#[cfg(feature = "audio")]
pub fn open(feed: Feed) -> Result<rodio::MixerDeviceSink, String> {
    use rodio::{CpalErrorKind, DeviceSinkBuilder, cpal};

    /// 12 ms, so that a sound comes with the frame that shows its cause.
    const BUFFER_FRAMES: u32 = 512;

    // Left alone, ALSA prints a dozen lines about each device that it does not find. This takes
    // them in, and lets go of those from the last time.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();

    let health = feed.health.clone();
    let on_error = move |error: rodio::CpalError| match error.kind() {
        CpalErrorKind::Xrun | CpalErrorKind::DeviceChanged | CpalErrorKind::RealtimeDenied => {}
        _ => health.fail(),
    };
    let opened = DeviceSinkBuilder::from_default_device().and_then(|builder| {
        builder
            .with_buffer_size(cpal::BufferSize::Fixed(BUFFER_FRAMES))
            .with_error_callback(on_error)
            .open_sink_or_fallback()
    });
    let mut sink = opened.map_err(|_| "there is no audio device that can be opened")?;
    sink.log_on_drop(false);
    sink.mixer().add(feed);
    Ok(sink)
}

#[cfg(not(feature = "audio"))]
pub fn open(_: Feed) -> Result<(), String> {
    Err("this build lacks the `audio` feature".into())
}
