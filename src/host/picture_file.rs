//! Saves rendered frames as PNG or BMP files, atomically.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat, RgbaImage};

use super::output::OutputKind;
use crate::store::atomic;

/// Returns the format that the extension of `path` names, or `None` unless it is PNG or BMP.
pub fn format_of(path: &Path) -> Option<ImageFormat> {
    let format = ImageFormat::from_path(path).ok();
    format.filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Bmp))
}

/// Returns the kind of output that the extension of `path` names. The default is PNG.
pub fn kind_of(path: &Path) -> OutputKind {
    match format_of(path) {
        Some(ImageFormat::Bmp) => OutputKind::Bmp,
        _ => OutputKind::Png,
    }
}

/// Saves `frame` as `path`. It replaces only a picture of the same format, or an empty file.
pub fn save(frame: RgbaImage, path: &Path) -> io::Result<()> {
    kind_of(path).write(path, &encode(frame, path)?)
}

/// Saves `frame` as `path`, or under a numbered name if that is taken. Returns the path that was
/// used.
pub fn save_new(frame: RgbaImage, path: &Path) -> io::Result<PathBuf> {
    atomic::create_new(path, &encode(frame, path)?)
}

/// Encodes `frame` in the format that the extension of `path` names.
pub(super) fn encode(frame: RgbaImage, path: &Path) -> io::Result<Vec<u8>> {
    let format = format_of(path).ok_or(io::ErrorKind::Unsupported)?;
    let mut bytes = Cursor::new(Vec::new());
    let opaque = DynamicImage::from(frame).into_rgb8();
    (opaque.write_to(&mut bytes, format)).map_err(io::Error::other)?;
    Ok(bytes.into_inner())
}
