//! Saves frames as PNG or BMP files, whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat, RgbaImage};
use tempfile::NamedTempFile;

/// The format that the extension of `path` asks for, if we write it.
pub fn format_of(path: &Path) -> Option<ImageFormat> {
    let format = ImageFormat::from_path(path).ok();
    format.filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Bmp))
}

/// Replaces whatever is at `path`.
pub fn save(frame: RgbaImage, path: &Path, format: ImageFormat) -> io::Result<()> {
    encode(frame, path, format)?.persist(path)?;
    Ok(())
}

/// Saves in the working directory as `stem.bmp`, or `stem-2.bmp` and so on if that is taken.
pub fn save_new_bmp(frame: RgbaImage, stem: &str) -> io::Result<PathBuf> {
    let mut name = format!("{stem}.bmp");
    let mut file = encode(frame, name.as_ref(), ImageFormat::Bmp)?;
    for number in 2u64.. {
        match file.persist_noclobber(&name) {
            Ok(_) => break,
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
        name = format!("{stem}-{number}.bmp");
    }
    Ok(name.into())
}

fn encode(frame: RgbaImage, path: &Path, format: ImageFormat) -> io::Result<NamedTempFile> {
    let mut file = super::output::beside(path)?;
    let mut writer = BufWriter::new(file.as_file_mut());
    let opaque = DynamicImage::from(frame).into_rgb8();
    (opaque.write_to(&mut writer, format)).map_err(io::Error::other)?;
    writer.flush()?;
    drop(writer);
    Ok(file)
}
