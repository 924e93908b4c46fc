//! `raycade shot`: renders one frame of a level or a replay to a PNG or BMP file, with no window.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::capture::CaptureFlags;
use super::open;
use super::output::{cannot_write, check};
use crate::host::frame_loop::{Controller, FrameLoop, Schedule};
use crate::host::picture_file;

/// The largest `--frames`: ten minutes of play.
const MAX_FRAMES: i64 = 10 * 60 * Schedule::SHOT_FPS as i64;

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade shot maze --level 3 --size 3840x2160 -o big.png
  raycade shot mine.cub --at 2.5,4.5,90 --no-hud -o east.png
  raycade shot my.replay --tick 1200 --effect crt -o later.png
  raycade shot breaker --effect trail.glsl --frames 60 -o trails.png")]
pub struct Shot {
    #[arg(value_name = "LEVEL|GAME|REPLAY", help = open::name_help())]
    name: PathBuf,
    /// The .png or .bmp file to write
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(output))]
    output: PathBuf,
    /// Draw this many frames, 1/60 s apart, and save the last; for effects that build up
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_FRAMES))]
    frames: u32,
    #[command(flatten)]
    capture: CaptureFlags,
}

impl Shot {
    pub fn run(self) -> Result<ExitCode> {
        let capture = self.capture.open(&self.name)?;
        capture.refuse_as_output(&self.output)?;
        check(picture_file::kind_of(&self.output), &self.output)?;
        let mut frames = FrameLoop::new(
            &capture.loaded,
            self.capture.controller(&capture, Controller::Idle)?,
            self.capture.schedule(Schedule::SHOT_FPS),
            self.capture.frame_options(None),
        );
        for _ in 1..self.frames {
            frames.next_frame()?;
        }
        let saved = picture_file::save(frames.next_frame()?, &self.output);
        saved.with_context(|| cannot_write(&self.output))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Parses the value of `--output`.
fn output(path: PathBuf) -> Result<PathBuf, &'static str> {
    picture_file::format_of(&path).ok_or("the name must end in .png or .bmp")?;
    Ok(path)
}
