//! Level pictures: decodes XPM42, the text picture format of the MLX42 library:
//!
//! ```text
//! !XPM42
//! 2 1 2 1 c
//! a #FF0000FF
//! b #0000FFFF
//! ab
//! ```
//!
//! The second line is the width, height, number of colours, bytes per pixel, and `c` for colour or
//! `m` for grey.

use super::xpm::{self, Palette, XpmHeader, xpm_error};
use super::{DecodeError, Decoded, xpm_colour};
use crate::files::excerpt::quoted;

const SIGNATURE: &[u8] = b"!XPM42";
/// The weights of red, green and blue in MLX42's grey, which are those of Rec. 601.
const LUMA: [f32; 3] = [0.299, 0.587, 0.114];

/// Whether `bytes` start with `!XPM42`.
pub(super) fn has_signature(bytes: &[u8]) -> bool {
    let start = bytes.trim_ascii_start().get(..SIGNATURE.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE))
}

/// Decodes an XPM42 file whose texels may take up to `budget` bytes.
pub(super) fn decode(bytes: &[u8], budget: u64) -> Result<Decoded, DecodeError> {
    // A line of blanks is kept, because a blank can be a colour code.
    let mut lines = bytes
        .trim_ascii_start()
        .split(|byte| matches!(byte, b'\n' | b'\r'))
        .filter(|line| !line.is_empty())
        .skip(1);
    let (values, is_grey) = lines.next().and_then(header).ok_or_else(|| {
        xpm_error("`!XPM42` must be followed by a line such as `64 64 12 1 c`: width, height, colours, characters a pixel, and `c` or `m`".into())
    })?;
    values.check(budget)?;

    let mut palette = Palette::new();
    for number in 1..=values.colours {
        let (code, definition) = values.split_colour(lines.next(), number)?;
        let name = definition.trim();
        let colour = xpm_colour::parse(&name.to_ascii_lowercase()).ok_or_else(|| {
            let (count, name) = (values.colours, quoted(name));
            xpm_error(format!(
                "XPM42 colour {number} of {count} is {name}, not #RRGGBBAA"
            ))
        })?;
        palette.insert(code, if is_grey { grey(colour) } else { colour });
    }

    let rows: Vec<_> = lines.take(values.height as usize).collect();
    let row_bytes = (values.width * values.code_length) as usize;
    let is_too_long = |row: &&[u8]| row.trim_ascii_end().len() > row_bytes;
    if let Some(index) = rows.iter().position(is_too_long) {
        let (y, width) = (index + 1, values.width);
        return Err(xpm_error(format!(
            "XPM42 row {y} has more than {width} pixels"
        )));
    }
    Ok(Decoded {
        texels: xpm::read_rows(rows.into_iter(), &values, &palette)?,
        is_strict_format: false,
        unknown_colour: None,
    })
}

/// Parses the second line. Returns its numbers, and whether the picture is grey.
fn header(line: &[u8]) -> Option<(XpmHeader, bool)> {
    let is_grey = match str::from_utf8(line).ok()?.split_whitespace().nth(4) {
        Some("m" | "M") => true,
        Some("c" | "C") | None => false,
        Some(_) => return None,
    };
    Some((XpmHeader::parse(line)?, is_grey))
}

fn grey([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let luma = LUMA[0] * f32::from(red) + LUMA[1] * f32::from(green) + LUMA[2] * f32::from(blue);
    let level = luma.round() as u8;
    [level, level, level, alpha]
}
