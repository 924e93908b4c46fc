//! Level pictures: the decoded [`Picture`] type, and decoding of every supported format, which is
//! detected by content.

mod xpm;
mod xpm42;
mod xpm_colour;

use std::io::Cursor;
use std::path::Path;

use glam::UVec2;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use crate::files::limits::{MAX_DECODED_BYTES, MAX_PICTURE_SIDE, MIB};
use crate::files::{file, text};

/// An 8-bit sRGB colour.
pub type Rgb = [u8; 3];

/// The extensions by which pictures are picked out of a folder. Decoding goes by content.
const EXTENSIONS: [&str; 9] = [
    "png", "bmp", "jpg", "jpeg", "gif", "webp", "tga", "xpm", "xpm42",
];

/// Whether `path` ends in the extension of a supported picture format.
pub fn has_picture_extension(path: &Path) -> bool {
    EXTENSIONS
        .iter()
        .any(|extension| file::has_extension(path, extension))
}

/// How a picture is used, which decides its transparency and wrapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Opaque and repeating: a wall, floor, ceiling or sky.
    Tile,
    /// Transparent in parts and not repeating: a frame of a sprite.
    Cutout,
}

/// A decoded texture of a first-person level.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// sRGB. A cutout has straight alpha. In a tile, 255 minus the alpha is the texel's glow: the
    /// least light that it is shown in.
    pub texels: RgbaImage,
    pub role: Role,
}

impl Picture {
    /// Fits the alpha channel to `role`. A tile is made opaque. In a cutout that has no
    /// transparency, pure black becomes transparent.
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

/// Why a picture cannot be decoded.
#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("the file is empty")]
    Empty,
    #[error("it is not an XPM, XPM42, PNG, BMP, JPEG, GIF, WebP or TGA picture")]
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

pub struct Decoded {
    pub texels: RgbaImage,
    /// Whether it is an XPM or a PNG, the two formats that the strict rules allow.
    pub is_strict_format: bool,
    /// The first XPM colour that was not understood and is shown as black.
    pub unknown_colour: Option<String>,
}

/// Decodes a picture that belongs to no level, and so shares no memory budget.
pub fn decode_picture(bytes: &[u8]) -> Result<RgbaImage, DecodeError> {
    Ok(decode(bytes, MAX_DECODED_BYTES)?.texels)
}

/// Decodes a picture that may take up to `budget` bytes.
pub fn decode(bytes: &[u8], budget: u64) -> Result<Decoded, DecodeError> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tga, WebP};
    match image::guess_format(bytes) {
        Ok(format @ (Png | Bmp | Jpeg | Gif | WebP)) => decode_binary(bytes, format, budget),
        _ if bytes.is_empty() => Err(DecodeError::Empty),
        _ if has_tga_header(bytes) => decode_binary(bytes, Tga, budget),
        // Only a text editor writes a byte-order mark, and it may have saved the file as UTF-16.
        _ if text::has_bom(bytes) => decode_xpm(text::decode(bytes).as_bytes(), budget),
        _ => decode_xpm(bytes, budget),
    }
}

/// TGA has no magic number. Its 18-byte header has the colour map's type in byte 1, the image's
/// type in byte 2 and the bits per pixel in byte 16; no text has such values there.
fn has_tga_header(bytes: &[u8]) -> bool {
    bytes.len() >= 18
        && matches!((bytes[1], bytes[2]), (1, 1 | 9) | (0 | 1, 2 | 3 | 10 | 11))
        && matches!(bytes[16], 8 | 15 | 16 | 24 | 32)
}

/// Decodes the picture, or the first frame of an animation, and turns it as its EXIF data says.
fn decode_binary(bytes: &[u8], format: ImageFormat, budget: u64) -> Result<Decoded, DecodeError> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, budget)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(Decoded {
        texels: picture.into_rgba8(),
        is_strict_format: format == ImageFormat::Png,
        unknown_colour: None,
    })
}

/// Decodes either of the two text formats, XPM and XPM42.
fn decode_xpm(bytes: &[u8], budget: u64) -> Result<Decoded, DecodeError> {
    if xpm42::has_signature(bytes) {
        xpm42::decode(bytes, budget)
    } else {
        xpm::decode(bytes, budget)
    }
}

/// Checks the size that a picture claims against the limits and against `budget` bytes.
fn check_size(width: u32, height: u32, budget: u64) -> Result<(), DecodeError> {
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
