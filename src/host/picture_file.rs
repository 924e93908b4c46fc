//! Saves frames as PNG or BMP files, whole or not at all.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat, RgbaImage};

use crate::store::atomic;

/// The format that the extension of `path` asks for, if we write it.
pub fn format_of(path: &Path) -> Option<ImageFormat> {
    let format = ImageFormat::from_path(path).ok();
    format.filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Bmp))
}

/// Replaces whatever is at `path`.
pub fn save(frame: RgbaImage, path: &Path) -> io::Result<()> {
    atomic::replace(path, &encode(frame, path)?)
}

/// Saves as `path`, or with a number in its name if that is taken.
pub fn save_new(frame: RgbaImage, path: &Path) -> io::Result<PathBuf> {
    atomic::create_new(path, &encode(frame, path)?)
}

fn encode(frame: RgbaImage, path: &Path) -> io::Result<Vec<u8>> {
    let format = format_of(path).ok_or(io::ErrorKind::Unsupported)?;
    let mut bytes = Cursor::new(Vec::new());
    let opaque = DynamicImage::from(frame).into_rgb8();
    (opaque.write_to(&mut bytes, format)).map_err(io::Error::other)?;
    Ok(bytes.into_inner())
}
