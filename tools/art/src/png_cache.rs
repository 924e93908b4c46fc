//! Encodes only the pictures that have changed, each as the smallest PNG file that can be found.
//!
//! The search takes seconds for a large picture, and its result depends on the compressor's
//! version. So a file is kept while it decodes to the right pixels. Delete it to have it encoded
//! again.

use crate::output::{Files, read_if_present};
use anyhow::{Context, Result};
use image::{ImageFormat, RgbaImage};
use oxipng::{BitDepth, ColorType, Deflater, Options, RawImage, ZopfliOptions};
use std::path::{Path, PathBuf};

/// Returns the PNG file of each picture, by its path under `root`. Writes nothing.
pub fn encode_changed(root: &Path, pictures: Vec<(PathBuf, RgbaImage)>) -> Result<Files> {
    let mut files = Files::new();
    for (path, picture) in pictures {
        let file = match read_if_present(&root.join(&path))? {
            Some(file) if decodes_to(&file, &picture) => file,
            _ => encode(picture).with_context(|| format!("cannot encode {}", path.display()))?,
        };
        files.insert(path, file);
    }
    Ok(files)
}

fn decodes_to(file: &[u8], picture: &RgbaImage) -> bool {
    image::load_from_memory_with_format(file, ImageFormat::Png)
        .is_ok_and(|decoded| decoded.into_rgba8() == *picture)
}

/// Chooses the colour type, palette order and row filters, and compresses with Zopfli. Every
/// channel is kept, even the colour of a transparent pixel.
fn encode(picture: RgbaImage) -> Result<Vec<u8>> {
    let options = Options {
        deflater: Deflater::Zopfli(ZopfliOptions::default()),
        ..Options::from_preset(4)
    };
    let (width, height) = picture.dimensions();
    let pixels = picture.into_raw();
    let raw = RawImage::new(width, height, ColorType::RGBA, BitDepth::Eight, pixels)?;
    Ok(raw.create_optimized_png(&options)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::write;
    use image::Rgba;
    use std::io::Cursor;

    const FILE: &str = "picture.png";

    /// Returns a picture of `colours` colours, of which one is transparent but not black.
    fn picture(colours: u32) -> RgbaImage {
        RgbaImage::from_fn(32, 32, |x, y| {
            let [low, high, ..] = ((32 * y + x) % colours).to_le_bytes();
            Rgba([low, high, 200, low.saturating_mul(100)])
        })
    }

    fn generate(on_disk: &[u8], picture: RgbaImage) -> Result<Vec<u8>> {
        let root = tempfile::tempdir()?;
        write(&root.path().join(FILE), on_disk)?;
        let files = encode_changed(root.path(), vec![(FILE.into(), picture)])?;
        Ok(files[Path::new(FILE)].clone())
    }

    #[test]
    fn encoding_keeps_every_channel_of_every_pixel() -> Result<()> {
        for colours in [1, 3, 256, 257] {
            assert!(decodes_to(&encode(picture(colours))?, &picture(colours)));
        }
        Ok(())
    }

    #[test]
    fn a_file_with_the_right_pixels_is_kept_however_it_was_encoded() -> Result<()> {
        let mut foreign = Vec::new();
        picture(3).write_to(&mut Cursor::new(&mut foreign), ImageFormat::Png)?;
        assert_ne!(foreign, encode(picture(3))?);
        assert_eq!(generate(&foreign, picture(3))?, foreign);
        Ok(())
    }

    #[test]
    fn a_file_that_is_damaged_or_has_other_pixels_is_encoded_again() -> Result<()> {
        for stale in [b"not a picture".to_vec(), encode(picture(4))?] {
            assert!(decodes_to(&generate(&stale, picture(3))?, &picture(3)));
        }
        Ok(())
    }
}
