//! Level pictures: parses the colour definitions of an XPM file, with their keys, hexadecimal forms
//! and X11 names.

use image::DynamicImage;
use image_extras::xpm::XpmDecoder;

/// The XPM keys for colour, grey, 4-level grey and mono displays, best first. `s` is a symbolic
/// name.
const KEYS: [&str; 5] = ["c", "g", "g4", "m", "s"];
/// Limit on the bytes in a colour's name.
const MAX_NAME: usize = 24;
/// Words that are read of one definition.
const MAX_WORDS: usize = 32;

/// The web colours that were added to X11 after the table in `image-extras` was made.
const LATER_NAMES: [(&str, &str); 9] = [
    ("aqua", "00ffff"),
    ("crimson", "dc143c"),
    ("fuchsia", "ff00ff"),
    ("indigo", "4b0082"),
    ("lime", "00ff00"),
    ("olive", "808000"),
    ("rebeccapurple", "663399"),
    ("silver", "c0c0c0"),
    ("teal", "008080"),
];

/// Returns the best colour of a definition such as `m white c light blue`, in lower case and
/// without blanks.
pub fn choose(definition: &str) -> Option<String> {
    let is_key = |word: &str| KEYS.iter().any(|key| key.eq_ignore_ascii_case(word));
    let words: Vec<_> = definition.split_whitespace().take(MAX_WORDS).collect();
    KEYS.iter().find_map(|key| {
        let at = words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(key))?;
        let name = words[at + 1..].iter().take_while(|word| !is_key(word));
        let name: String = name.copied().collect();
        (!name.is_empty()).then(|| name.to_ascii_lowercase())
    })
}

/// Returns the RGBA of a lower-case colour: `none`, `#` and hexadecimal digits, or an X11 name.
pub fn parse(name: &str) -> Option<[u8; 4]> {
    if matches!(name, "none" | "#none" | "transparent") {
        return Some([0; 4]);
    }
    let later = || Some(LATER_NAMES.iter().find(|(later, _)| *later == name)?.1);
    match name.strip_prefix('#').or_else(later) {
        Some(digits) => hexadecimal(digits),
        None => x11(name),
    }
}

/// Parses one to four digits per channel, or the eight digits of `RRGGBBAA`.
fn hexadecimal(digits: &str) -> Option<[u8; 4]> {
    let width = match digits.len() {
        3 | 6 | 9 | 12 => digits.len() / 3,
        8 => 2,
        _ => return None,
    };
    let mut colour = [u8::MAX; 4];
    for (channel, digits) in colour.iter_mut().zip(digits.as_bytes().chunks(width)) {
        let digit = |at: usize| char::from(digits[at % width]).to_digit(16);
        *channel = (digit(0)? * 16 + digit(1)?) as u8;
    }
    Some(colour)
}

/// Looks up an X11 colour name. `image-extras` is too strict to read real files, and exposes its
/// colour table only through its decoder, so this has it decode a picture of one texel.
fn x11(name: &str) -> Option<[u8; 4]> {
    if name.len() > MAX_NAME || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let file = format!("/* XPM */\nstatic char *p[] = {{\n\"1 1 1 1\",\n\". c {name}\",\n\".\"}};");
    let picture = DynamicImage::from_decoder(XpmDecoder::new(file.as_bytes()).ok()?).ok()?;
    Some(picture.into_rgba8()[(0, 0)].0)
}
