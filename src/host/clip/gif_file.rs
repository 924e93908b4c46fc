//! Encodes an animated GIF that loops. Each frame stores only the pixels that have changed, with a
//! palette that is chosen for them, so what stands still costs nothing and does not flicker.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use glam::UVec2;
use image::RgbaImage;
use quantizr::QuantizeResult;

use crate::host::output::OutputKind;
use crate::store::atomic::Replacement;

/// A GIF's delays are in hundredths of a second.
const DELAYS_PER_SECOND: u64 = 100;
/// Colours in a frame's palette. The last of a GIF's 256 indices is for unchanged pixels.
const MAX_COLOURS: i32 = 255;

/// A GIF that is being written to a temporary file.
pub struct GifFile {
    encoder: Encoder<BufWriter<Replacement>>,
    path: PathBuf,
    fps: u32,
    /// Frames written so far.
    count: u64,
    /// The last frame, before its colours were reduced.
    previous: Option<RgbaImage>,
}

impl GifFile {
    /// The highest frame rate. Browsers show a frame for 1/10 s if its delay is under 2/100 s.
    pub const MAX_FPS: u32 = 50;

    /// Starts a GIF of `size` pixels. Fails if it may not replace what is at `path`.
    pub fn create(path: &Path, size: UVec2, fps: u32) -> io::Result<Self> {
        OutputKind::Gif.check(path)?;
        let file = BufWriter::new(Replacement::begin(path)?);
        let mut encoder =
            Encoder::new(file, side(size.x)?, side(size.y)?, &[]).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        Ok(Self {
            encoder,
            path: path.into(),
            fps,
            count: 0,
            previous: None,
        })
    }

    pub fn push(&mut self, mut picture: RgbaImage) -> io::Result<()> {
        picture.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        let before = self.previous.as_ref().map(pixels_of);
        let has_changed: Vec<_> = (pixels_of(&picture).iter().enumerate())
            .map(|(at, pixel)| before.is_none_or(|before| before[at] != *pixel))
            .collect();
        let changed: Vec<_> = (pixels_of(&picture).iter().zip(&has_changed))
            .filter_map(|(pixel, has_changed)| has_changed.then_some(*pixel))
            .collect();
        let (mut palette, indices) = quantise(&changed).map_err(io::Error::other)?;
        let unchanged = palette.len() as u8;
        palette.push([0; 3]);
        let mut indices = indices.into_iter();
        let buffer = (has_changed.iter())
            .map(|has_changed| has_changed.then(|| indices.next()).flatten())
            .map(|index| index.unwrap_or(unchanged));
        let frame = Frame {
            width: side(picture.width())?,
            height: side(picture.height())?,
            delay: delay_of(self.count, self.fps),
            dispose: DisposalMethod::Keep,
            transparent: before.is_some().then_some(unchanged),
            palette: Some(palette.into_flattened()),
            buffer: buffer.collect(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io_error)?;
        self.count += 1;
        self.previous = Some(picture);
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        let file = self.encoder.into_inner().map_err(io_error)?.into_inner()?;
        // Another file may have been put there while the clip was drawn.
        OutputKind::Gif.check(&self.path)?;
        file.commit()
    }
}

fn pixels_of(picture: &RgbaImage) -> &[[u8; 4]] {
    picture.as_raw().as_chunks().0
}

/// Returns a palette for `pixels`, and the index of each. Up to [`MAX_COLOURS`] colours are kept
/// exactly. There is no dithering, whose pattern would crawl from frame to frame.
fn quantise(pixels: &[[u8; 4]]) -> Result<(Vec<[u8; 3]>, Vec<u8>), quantizr::Error> {
    if pixels.is_empty() {
        return Ok(Default::default());
    }
    let image = quantizr::Image::new(pixels.as_flattened(), pixels.len(), 1)?;
    let mut options = quantizr::Options::default();
    options.set_max_colors(MAX_COLOURS)?;
    let mut result = QuantizeResult::quantize(&image, &options);
    result.set_dithering_level(0.0)?;
    let mut indices = vec![0; pixels.len()];
    result.remap_image(&image, &mut indices)?;
    let palette = result.get_palette();
    let colours = palette.entries.iter().take(palette.count as usize);
    Ok((colours.map(|it| [it.r, it.g, it.b]).collect(), indices))
}

/// Returns how long frame `index` is shown. Each frame's start is rounded, rather than its length,
/// so the error never adds up.
fn delay_of(index: u64, fps: u32) -> u16 {
    let fps = u64::from(fps);
    let start_of = |index: u64| (index * DELAYS_PER_SECOND + fps / 2) / fps;
    (start_of(index + 1) - start_of(index)) as u16
}

fn side(pixels: u32) -> io::Result<u16> {
    u16::try_from(pixels).map_err(io::Error::other)
}

/// Unwraps an error of the disk, so that its message is the system's own.
fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use image::codecs::gif::GifDecoder;
    use image::{AnimationDecoder, Rgba};

    use super::*;

    fn round_trip(frames: &[RgbaImage]) -> Vec<RgbaImage> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.gif");
        let mut gif = GifFile::create(&path, frames[0].dimensions().into(), 30).unwrap();
        for frame in frames {
            gif.push(frame.clone()).unwrap();
        }
        gif.finish().unwrap();
        let decoder = GifDecoder::new(io::BufReader::new(File::open(path).unwrap())).unwrap();
        let decoded = decoder.into_frames();
        decoded.map(|frame| frame.unwrap().into_buffer()).collect()
    }

    #[test]
    fn delays_add_up_to_each_second_and_none_is_too_short_for_a_browser() {
        for fps in 1..=GifFile::MAX_FPS {
            let delays: Vec<_> = (0..u64::from(3 * fps))
                .map(|index| delay_of(index, fps))
                .collect();
            assert!(delays.iter().all(|&delay| delay >= 2), "{fps}");
            for second in delays.chunks(fps as usize) {
                assert_eq!(second.iter().sum::<u16>(), 100, "{fps}");
            }
        }
    }

    #[test]
    fn few_colours_are_exact_whether_a_frame_changes_in_part_or_not_at_all() {
        let first = RgbaImage::from_fn(17, 15, |x, y| Rgba([x as u8, y as u8, 0, 255]));
        let mut second = first.clone();
        second[(3, 4)] = Rgba([200, 0, 90, 255]);
        let frames = [first.clone(), second.clone(), second, first];
        assert!(round_trip(&frames) == frames);
    }

    #[test]
    fn many_colours_stay_close_and_a_small_bright_thing_keeps_its_own() {
        let mut picture = RgbaImage::from_fn(128, 128, |x, y| Rgba([x as u8, y as u8, 40, 255]));
        picture[(9, 9)] = Rgba([255, 255, 255, 255]);
        let decoded = &round_trip(std::slice::from_ref(&picture))[0];
        let errors = (picture.iter().zip(decoded.iter())).map(|(a, b)| a.abs_diff(*b));
        assert!(errors.max() <= Some(10));
    }

    #[test]
    fn an_unfinished_gif_leaves_the_old_one_and_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.gif");
        fs::write(&path, "GIF89a old").unwrap();
        let mut gif = GifFile::create(&path, UVec2::splat(2), 30).unwrap();
        gif.push(RgbaImage::new(2, 2)).unwrap();
        drop(gif);
        assert_eq!(fs::read(&path).unwrap(), b"GIF89a old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
