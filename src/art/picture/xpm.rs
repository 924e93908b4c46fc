//! Level pictures: a lenient XPM decoder. Only the quoted strings matter, not the C syntax around
//! them. Colour codes are bytes, as they are to a C program.

use std::borrow::Cow;
use std::collections::HashMap;

use image::RgbaImage;

use super::{DecodeError, Decoded, check_size, xpm_colour};
use crate::files::excerpt::quoted;

/// Bytes in a colour code. This is MLX42's limit; real files use 1 to 3.
const MAX_CODE_LENGTH: u32 = 10;
const BLACK: [u8; 4] = [0, 0, 0, u8::MAX];

/// The RGBA colour of each code.
pub(super) type Palette<'a> = HashMap<&'a [u8], [u8; 4]>;

/// The four numbers that an XPM or XPM42 picture starts with.
pub(super) struct XpmHeader {
    pub width: u32,
    pub height: u32,
    pub colours: u32,
    /// Bytes per pixel.
    pub code_length: u32,
}

impl XpmHeader {
    /// Parses the four numbers, ignoring whatever follows them, such as a hot spot.
    pub fn parse(line: &[u8]) -> Option<Self> {
        let mut words = str::from_utf8(line).ok()?.split_whitespace();
        let mut number = || words.next()?.parse().ok();
        Some(Self {
            width: number()?,
            height: number()?,
            colours: number()?,
            code_length: number()?,
        })
    }

    /// Checks the values against the limits, and against `budget` bytes of texels.
    pub fn check(&self, budget: u64) -> Result<(), DecodeError> {
        check_size(self.width, self.height, budget)?;
        match self.code_length {
            1..=MAX_CODE_LENGTH => Ok(()),
            length => Err(xpm_error(format!(
                "it claims {length} characters a pixel, and may have 1 to {MAX_CODE_LENGTH}"
            ))),
        }
    }

    /// Splits line `number` of the colour table, counted from 1, into its code and its definition.
    pub fn split_colour<'a>(
        &self,
        line: Option<&'a [u8]>,
        number: u32,
    ) -> Result<(&'a [u8], Cow<'a, str>), DecodeError> {
        let (count, length) = (self.colours, self.code_length);
        let (code, definition) = line
            .and_then(|line| line.split_at_checked(length as usize))
            .ok_or_else(|| xpm_error(format!("XPM colour {number} of {count} is missing")))?;
        if definition.first().is_some_and(|byte| !byte.is_ascii()) {
            return Err(xpm_error(format!(
                "the code of XPM colour {number} is not ASCII, and takes more bytes than the {length} declared"
            )));
        }
        Ok((code, String::from_utf8_lossy(definition)))
    }
}

/// Decodes an XPM file whose texels may take up to `budget` bytes.
pub(super) fn decode(bytes: &[u8], budget: u64) -> Result<Decoded, DecodeError> {
    let mut strings = strings(bytes);
    let values = strings
        .next()
        .and_then(XpmHeader::parse)
        .ok_or(DecodeError::Unrecognised)?;
    values.check(budget)?;

    let mut palette = Palette::new();
    let mut unknown_colour = None;
    for number in 1..=values.colours {
        let (code, definition) = values.split_colour(strings.next(), number)?;
        let Some(name) = xpm_colour::choose(&definition) else {
            return Err(xpm_error(format!(
                "XPM colour {number} of {} names no colour: {}",
                values.colours,
                quoted(&definition)
            )));
        };
        let colour = xpm_colour::parse(&name).unwrap_or_else(|| {
            unknown_colour.get_or_insert(name);
            BLACK
        });
        // If a code is repeated, the last counts, as in MiniLibX.
        palette.insert(code, colour);
    }
    Ok(Decoded {
        texels: read_rows(strings, &values, &palette)?,
        is_strict_format: true,
        unknown_colour,
    })
}

/// Looks up each pixel of `rows` in `palette`. `values` must have passed [`XpmHeader::check`].
pub(super) fn read_rows<'a>(
    mut rows: impl Iterator<Item = &'a [u8]>,
    values: &XpmHeader,
    palette: &Palette,
) -> Result<RgbaImage, DecodeError> {
    let (width, height) = (values.width, values.height);
    let mut texels = RgbaImage::new(width, height);
    for (texel_row, y) in texels.rows_mut().zip(1..) {
        let row = rows
            .next()
            .ok_or_else(|| xpm_error(format!("it ends before XPM row {y} of {height}")))?;
        let mut codes = row.chunks_exact(values.code_length as usize);
        for (texel, x) in texel_row.zip(1..) {
            let code = codes.next().ok_or_else(|| {
                xpm_error(format!("XPM row {y} ends before pixel {x} of {width}"))
            })?;
            texel.0 = *palette.get(code).ok_or_else(|| {
                xpm_error(format!(
                    "pixel {x} of XPM row {y} is not in the colour table"
                ))
            })?;
        }
    }
    Ok(texels)
}

/// Wraps a message about a malformed XPM or XPM42 file.
pub(super) fn xpm_error(message: String) -> DecodeError {
    DecodeError::Xpm(message)
}

/// Returns the contents of the quoted strings outside comments. Inside a string nothing is special:
/// `/*`, `//` and `\` are all common colour codes.
fn strings(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        loop {
            rest = match rest {
                [] => return None,
                [b'"', string @ ..] => {
                    let end = string.iter().position(|&byte| byte == b'"')?;
                    rest = &string[end + 1..];
                    return Some(&string[..end]);
                }
                [b'/', b'*', comment @ ..] => {
                    &comment[comment.windows(2).position(|pair| pair == b"*/")? + 2..]
                }
                [b'/', b'/', comment @ ..] => {
                    &comment[comment.iter().position(|byte| b"\n\r".contains(byte))?..]
                }
                [_, after @ ..] => after,
            };
        }
    })
}
