//! `raycade clip`: films a level or a replay as an animated GIF or as PNG frames, with no window.

use std::path::{self, Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use glam::UVec2;

use super::capture::{Capture, CaptureFlags};
use super::frame_progress::FrameProgress;
use super::open;
use super::output::cannot_write;
use crate::files::file;
use crate::host::clip::{ClipWriter, GifFile, PngFolder};
use crate::host::console::{self, printable_path};
use crate::host::frame_loop::{Controller, FrameLoop, Schedule};
use crate::host::session;
use crate::scene::TICKS_PER_SECOND;
use crate::shell::Playable;

/// The default size in pixels, at which a texel of the 2D games is a pixel.
const DEFAULT_SIZE: UVec2 = UVec2::new(640, 360);
/// The default length of a level's clip.
const DEFAULT_SECONDS: f64 = 5.0;
const MAX_SECONDS: u32 = 600;
/// Extensions that ask for a kind of file that `clip` does not write, rather than for a folder.
const OTHER_FORMATS: [&str; 12] = [
    "apng", "avi", "bmp", "jpeg", "jpg", "m4v", "mkv", "mov", "mp4", "png", "webm", "webp",
];

#[derive(Args)]
#[command(after_help = "\
The game's bot plays a level, unless --at fixes the place. The default size is 640x360.

Examples:
  raycade clip maze --level 7 --mod lantern -o lantern.gif
  raycade clip my.replay --tick 1200 --seconds 4 -o jump.gif
  raycade clip breaker --size 1920x1080 --fps 60 -o frames")]
pub struct Clip {
    #[arg(value_name = "LEVEL|GAME|REPLAY", help = open::name_help())]
    name: PathBuf,
    /// The .gif file to write, or a folder for numbered PNG frames
    #[arg(short, long, value_name = "FILE.gif|DIR", value_parser = PathBufValueParser::new().try_map(output))]
    output: PathBuf,
    /// How long the clip is, up to 600 [default: 5, or the rest of a replay]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<f64>,
    /// Frames per second, up to 50 in a GIF and 120 in a folder
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(TICKS_PER_SECOND)))]
    fps: u32,
    #[command(flatten)]
    capture: CaptureFlags,
}

impl Clip {
    pub fn run(self) -> Result<ExitCode> {
        ensure!(
            !is_gif(&self.output) || self.fps <= GifFile::MAX_FPS,
            "a GIF plays at most {} frames a second; lower --fps, or write PNG frames to a folder",
            GifFile::MAX_FPS
        );
        let capture = self.capture.open(&self.name)?;
        let cannot = || cannot_write(&self.output);
        if is_gif(&self.output) {
            capture.refuse_as_output(&self.output)?;
        } else {
            for frame in PngFolder::old_frames(&self.output).with_context(cannot)? {
                capture.refuse_as_output(&frame)?;
            }
        }
        let controller = self.capture.controller(&capture, Controller::Bot)?;
        let schedule = self.capture.schedule(self.fps);
        let count = self.frame_count(&capture, schedule)?;
        let options = self.capture.frame_options(Some(DEFAULT_SIZE));
        let size = options.render_settings.options.size;
        let mut frames = FrameLoop::new(&capture.loaded, controller, schedule, options);

        // From here on there are temporary files, which a signal must not leave behind.
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let flag = is_interrupted.clone();
        session::quit_on_signals(move || flag.store(true, Ordering::Relaxed), || {});
        let mut writer = self.writer(size).with_context(cannot)?;
        let mut progress = FrameProgress::new(&self.output, count);
        for _ in 0..count {
            writer.push(frames.next_frame()?).with_context(cannot)?;
            ensure!(
                !is_interrupted.load(Ordering::Relaxed),
                "interrupted, so nothing was written"
            );
            progress.advance();
        }
        writer.finish().with_context(cannot)?;
        drop(progress);
        console::result(format!(
            "Wrote {}: {count} {} of {}x{}, {:.2} s.",
            printable_path(&self.output),
            if count == 1 { "frame" } else { "frames" },
            size.x,
            size.y,
            count as f64 / f64::from(self.fps)
        ))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Returns how many frames the clip has, which is at least one.
    fn frame_count(&self, capture: &Capture, schedule: Schedule) -> Result<u64> {
        if let (Playable::Replay(replay), None) = (&capture.opened, self.seconds) {
            let ticks = replay.ending.ticks.saturating_sub(schedule.first_tick);
            let seconds = ticks.div_ceil(TICKS_PER_SECOND.into());
            ensure!(
                seconds <= MAX_SECONDS.into(),
                "the replay has {seconds} s to go, and a clip holds {MAX_SECONDS}; choose a part \
                 with --tick and --seconds"
            );
            return Ok(schedule.frames_to_reach(replay.ending.ticks));
        }
        let frames = self.seconds.unwrap_or(DEFAULT_SECONDS) * f64::from(self.fps);
        Ok((frames.round() as u64).max(1))
    }

    fn writer(&self, size: UVec2) -> std::io::Result<ClipWriter> {
        if is_gif(&self.output) {
            GifFile::create(&self.output, size, self.fps).map(ClipWriter::Gif)
        } else {
            PngFolder::create(&self.output).map(ClipWriter::Frames)
        }
    }
}

fn ends_in_separator(path: &Path) -> bool {
    path.to_string_lossy().ends_with(path::is_separator)
}

fn is_gif(output: &Path) -> bool {
    file::has_extension(output, "gif") && !ends_in_separator(output)
}

/// Parses the value of `--output`.
fn output(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_other_format = (OTHER_FORMATS.iter()).any(|one| file::has_extension(&path, one));
    if is_other_format && !ends_in_separator(&path) && !path.is_dir() {
        return Err("a clip is a .gif file, or a folder of PNG frames to make a video from");
    }
    Ok(path)
}

/// Parses the value of `--seconds`.
fn seconds(text: &str) -> Result<f64, String> {
    let is_in_range = |seconds: &f64| *seconds > 0.0 && *seconds <= f64::from(MAX_SECONDS);
    (text.parse().ok().filter(is_in_range))
        .ok_or(format!("give a number above 0 and up to {MAX_SECONDS}"))
}
