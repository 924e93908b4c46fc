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
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    // Asked first, because the temporary file's error would name a file that the user never did.
    folder.metadata()?;
    encode(frame, &folder, format)?.persist(path)?;
    Ok(())
}

/// Saves in the working directory as `stem.bmp`, or `stem-2.bmp` and so on if that is taken.
pub fn save_new_bmp(frame: RgbaImage, stem: &str) -> io::Result<PathBuf> {
    let mut file = encode(frame, Path::new("."), ImageFormat::Bmp)?;
    let mut name = format!("{stem}.bmp");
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

fn encode(frame: RgbaImage, folder: &Path, format: ImageFormat) -> io::Result<NamedTempFile> {
    // Made as any other file is, rather than readable by its owner alone.
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    let mut writer = BufWriter::new(file.as_file_mut());
    let opaque = DynamicImage::from(frame).into_rgb8();
    (opaque.write_to(&mut writer, format)).map_err(io::Error::other)?;
    writer.flush()?;
    drop(writer);
    Ok(file)
}
