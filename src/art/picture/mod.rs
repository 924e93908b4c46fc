//! Pictures: finds them, decodes them by their content and fits them to their use.

mod gallery;
mod search;
mod xpm;
mod xpm_colour;

use std::io::Cursor;

use glam::UVec2;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::limits::{MAX_DECODED_BYTES, MAX_PICTURE_SIDE, MIB};
use super::scenery::Rgb;
pub use gallery::{Gallery, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Opaque, and repeated without end: a wall, floor, ceiling or sky.
    Tile,
    /// Has transparent parts, and nothing around it: a frame of a sprite.
    Cutout,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// sRGB with straight alpha.
    pub texels: RgbaImage,
    pub role: Role,
}

impl Picture {
    pub fn new(mut texels: RgbaImage, role: Role) -> Self {
        match role {
            Role::Tile => texels.pixels_mut().for_each(|texel| texel[3] = u8::MAX),
            // MiniLibX has no usable transparency, so its sprites are drawn on pure black.
            Role::Cutout if texels.pixels().all(|texel| texel[3] == u8::MAX) => texels
                .pixels_mut()
                .filter(|texel| texel.0[..3] == [0; 3])
                .for_each(|texel| texel[3] = 0),
            Role::Cutout => {}
        }
        Self { texels, role }
    }

    pub fn size(&self) -> UVec2 {
        self.texels.dimensions().into()
    }

    pub fn mean_colour(&self) -> Rgb {
        let count = u64::from(self.size().element_product());
        [0, 1, 2].map(|channel| {
            let values = self.texels.pixels().map(|texel| u64::from(texel[channel]));
            (values.sum::<u64>() / count) as u8
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("the file is empty")]
    Empty,
    #[error("it is not an XPM, PNG, BMP or JPEG picture")]
    Unrecognised,
    #[error("it has no texels")]
    NoTexels,
    #[error("it is {0}x{1}, and the limit is {MAX_PICTURE_SIDE}x{MAX_PICTURE_SIDE}")]
    TooLarge(u32, u32),
    #[error("the level's pictures pass the limit of {} MiB decoded", MAX_DECODED_BYTES / MIB)]
    OverBudget,
    #[error("{0}")]
    Xpm(String),
    #[error(transparent)]
    Image(#[from] image::ImageError),
}

struct Decoded {
    texels: RgbaImage,
    /// An XPM or a PNG, which are all that the 42 school's libraries read.
    school_format: bool,
    /// The first XPM colour that was not understood and is shown as black.
    unknown_colour: Option<String>,
}

/// The texels of a picture that belongs to no level.
pub fn decode_alone(bytes: &[u8]) -> Result<RgbaImage, DecodeError> {
    Ok(decode(bytes, MAX_DECODED_BYTES)?.texels)
}

/// Decodes a picture that may take up to `budget` bytes.
fn decode(bytes: &[u8], budget: u64) -> Result<Decoded, DecodeError> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Jpeg)) => format,
        _ if bytes.is_empty() => return Err(DecodeError::Empty),
        _ => return xpm::decode(bytes, budget),
    };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    admit(width, height, budget)?;
    Ok(Decoded {
        texels: DynamicImage::from_decoder(decoder)?.into_rgba8(),
        school_format: format == ImageFormat::Png,
        unknown_colour: None,
    })
}

/// Holds the size that a picture claims against the limits.
fn admit(width: u32, height: u32, budget: u64) -> Result<(), DecodeError> {
    if width.min(height) == 0 {
        Err(DecodeError::NoTexels)
    } else if width.max(height) > MAX_PICTURE_SIDE {
        Err(DecodeError::TooLarge(width, height))
    } else if u64::from(width * height * 4) > budget {
        Err(DecodeError::OverBudget)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests;
