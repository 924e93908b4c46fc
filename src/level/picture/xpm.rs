//! Decodes XPM as it is found in the wild: only the quoted strings matter, not the C around them.

use std::collections::HashMap;

use image::RgbaImage;

use super::{DecodeError, Decoded, admit, xpm_colour};
use crate::level::excerpt::quoted;
use crate::level::text;

/// A colour code is kept in a `u64`, which holds three of any character or eight ASCII ones.
const MAX_ASCII_CODE: u32 = 8;
const MAX_OTHER_CODE: u32 = 3;
const BLACK: [u8; 4] = [0, 0, 0, u8::MAX];

pub(super) fn decode(bytes: &[u8], budget: u64) -> Result<Decoded, DecodeError> {
    // Colour codes are bytes, which may happen to spell a character of UTF-8 between them.
    let as_bytes = |error| decode_text(&text::latin1(bytes), budget).map_err(|_| error);
    match decode_text(&text::decode(bytes), budget) {
        Err(error @ DecodeError::Xpm(_)) if !bytes.is_ascii() => as_bytes(error),
        decoded => decoded,
    }
}

fn decode_text(text: &str, budget: u64) -> Result<Decoded, DecodeError> {
    let mut strings = strings(text);
    let [width, height, colours, code_length] = strings
        .next()
        .and_then(values)
        .ok_or(DecodeError::Unrecognised)?;
    admit(width, height, budget)?;
    if !(1..=MAX_ASCII_CODE).contains(&code_length) {
        return Err(fault(format!("it claims {code_length} characters a pixel")));
    }

    let mut palette = HashMap::new();
    let mut unknown_colour = None;
    for number in 1..=colours {
        let cut_short = || fault(format!("XPM colour {number} of {colours} is missing"));
        let mut characters = strings.next().ok_or_else(cut_short)?.chars();
        let code = take_code(&mut characters, code_length).ok_or_else(cut_short)?;
        let definition = characters.as_str();
        let Some(name) = xpm_colour::choose(definition) else {
            return Err(fault(format!(
                "XPM colour {number} of {colours} names no colour: {}",
                quoted(definition)
            )));
        };
        let colour = xpm_colour::parse(&name).unwrap_or_else(|| {
            unknown_colour.get_or_insert(name);
            BLACK
        });
        // Of a repeated code the last counts, as in MiniLibX.
        palette.insert(code, colour);
    }

    let mut texels = RgbaImage::new(width, height);
    for (row, y) in texels.rows_mut().zip(1..) {
        let missing = || fault(format!("it ends before XPM row {y} of {height}"));
        let mut characters = strings.next().ok_or_else(missing)?.chars();
        for (texel, x) in row.zip(1..) {
            let code = take_code(&mut characters, code_length)
                .ok_or_else(|| fault(format!("XPM row {y} ends before pixel {x} of {width}")))?;
            texel.0 = *palette.get(&code).ok_or_else(|| {
                fault(format!(
                    "pixel {x} of XPM row {y} is not in the colour table"
                ))
            })?;
        }
    }
    Ok(Decoded {
        texels,
        school_format: true,
        unknown_colour,
    })
}

fn fault(message: String) -> DecodeError {
    DecodeError::Xpm(message)
}

/// The contents of the quoted strings outside comments. Inside a string nothing is special:
/// `/*`, `//` and `\` are all usual colour codes.
fn strings(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.find(['"', '/'])?..];
            if let Some(opened) = rest.strip_prefix('"') {
                let string;
                (string, rest) = opened.split_once('"')?;
                return Some(string);
            }
            rest = match rest.get(..2) {
                Some("/*") => rest[2..].split_once("*/")?.1,
                Some("//") => rest.split_once(['\n', '\r'])?.1,
                _ => &rest[1..],
            };
        }
    })
}

/// Width, height, number of colours and characters a pixel. A hot spot may follow them.
fn values(string: &str) -> Option<[u32; 4]> {
    let mut words = string.split_whitespace();
    let mut number = || words.next()?.parse().ok();
    Some([number()?, number()?, number()?, number()?])
}

fn take_code(characters: &mut std::str::Chars, length: u32) -> Option<u64> {
    let bits = if length <= MAX_OTHER_CODE { 21 } else { 8 };
    (0..length).try_fold(0, |code, _| {
        Some((code << bits) ^ u64::from(characters.next()?))
    })
}
