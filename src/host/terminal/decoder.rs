//! The terminal host's input parser: turns the bytes that a terminal sends into keystrokes and
//! replies. It knows UTF-8 text, xterm's escape sequences and kitty's keyboard protocol.

use crate::store::Key;

const ESCAPE: u8 = 0x1b;
/// The most bytes after `ESC [` in one sequence. No sequence that we use is longer. That much of a
/// longer one is dropped, and its remainder is decoded as ordinary input.
pub const MAX_SEQUENCE: usize = 64;

/// Bits of a sequence's modifier field, after 1 is subtracted from it.
const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
/// Kitty's flags "report event types" and "report all keys", which together give every release.
const ALL_RELEASES: u32 = 2 | 8;

/// Keys by the final letter of their sequence.
const KEYS_BY_LETTER: &str = "A=ArrowUp B=ArrowDown C=ArrowRight D=ArrowLeft H=Home F=End \
    P=F1 Q=F2 R=F3 S=F4 Z=Tab";
/// Keys by the number in `ESC [ number ~`.
const KEYS_BY_NUMBER: &str = "1=Home 2=Insert 3=Delete 4=End 5=PageUp 6=PageDown 7=Home 8=End \
    11=F1 12=F2 13=F3 14=F4 15=F5 17=F6 18=F7 19=F8 20=F9 21=F10 23=F11 24=F12";
/// Keys by their code point. Kitty gives private-use code points to keys that have no character.
const KEYS_BY_CODE: &str = "8=Backspace 9=Tab 10=Enter 13=Enter 27=Escape 32=Space 127=Backspace \
    57362=Pause 57414=Enter 57417=ArrowLeft 57418=ArrowRight 57419=ArrowUp 57420=ArrowDown \
    57441=ShiftLeft 57442=ControlLeft 57443=AltLeft \
    57447=ShiftRight 57448=ControlRight 57449=AltRight";
/// The range of kitty's key codes, which are not text.
const PRIVATE_USE: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

/// One decoded piece of input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Key(Stroke),
    /// The terminal gained (`true`) or lost the focus.
    Focus(bool),
    /// The terminal confirmed that it will report key releases.
    ReportsReleases,
    /// The reply to [`super::frame_acks::STATUS_QUERY`].
    FrameAck,
    /// Ctrl-L.
    Repaint,
    /// Ctrl-C or Ctrl-\, which raise no signal in raw mode.
    Interrupt,
}

/// One press, repeat or release of a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// `None` for a key that cannot be bound.
    pub key: Option<Key>,
    /// The character that it types, which is never a control character.
    pub text: Option<char>,
    pub is_shifted: bool,
    pub phase: KeyPhase,
}

/// What happened to a key. Most terminals report every repeat as a press, and no releases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyPhase {
    Press,
    Repeat,
    Release,
}

/// A streaming decoder. How the input is split between calls of [`Self::feed`] does not change the
/// result.
#[derive(Default)]
pub struct Decoder {
    /// The start of an incomplete sequence or UTF-8 character.
    pending: Vec<u8>,
}

impl Decoder {
    /// Returns everything that `bytes` completes. Invalid and unknown input is skipped.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Report> {
        self.pending.extend(bytes);
        let mut reports = Vec::new();
        let mut used = 0;
        while let Some((length, report)) = decode_first(&self.pending[used..]) {
            reports.extend(report);
            used += length;
        }
        self.pending.drain(..used);
        reports
    }

    /// Returns whether a lone escape byte is pending. Only a timeout can tell the Esc key from the
    /// start of a sequence, so the caller waits, and then calls [`Self::take_escape`].
    pub fn may_be_escape(&self) -> bool {
        self.pending == [ESCAPE]
    }

    /// Consumes the pending escape byte as a press of the Esc key.
    pub fn take_escape(&mut self) -> Report {
        self.pending.clear();
        Report::Key(stroke_for_char(ESCAPE.into()))
    }

    /// The bytes that are buffered until the rest of their sequence or character arrives.
    #[cfg(test)]
    pub fn pending(&self) -> &[u8] {
        &self.pending
    }
}

/// Decodes the first sequence or character of `bytes`. Returns its length in bytes and its report,
/// if it has one, or `None` if more bytes are needed.
fn decode_first(bytes: &[u8]) -> Option<(usize, Option<Report>)> {
    match *bytes {
        [] | [ESCAPE] | [ESCAPE, b'O'] | [ESCAPE, b'[', b'['] => None,
        // F1 to F5 on the Linux console.
        [ESCAPE, b'[', b'[', letter @ b'A'..=b'E', ..] => {
            Some((4, decode_csi(&(letter - b'A' + 11).to_string(), '~')))
        }
        [ESCAPE, b'O', letter @ b'A'..=b'Z', ..] => Some((3, decode_csi("1", letter.into()))),
        [ESCAPE, b'[', ref rest @ ..] => {
            let mut body = rest.iter().take(MAX_SEQUENCE);
            let Some(end) = body.position(|byte| !(b' '..=b'?').contains(byte)) else {
                return (rest.len() >= MAX_SEQUENCE).then_some((2 + MAX_SEQUENCE, None));
            };
            // The byte that interrupts a sequence is not consumed, since it may be Ctrl-C.
            Some(match (str::from_utf8(&rest[..end]), rest[end]) {
                (Ok(fields), last @ b'@'..=b'~') => (3 + end, decode_csi(fields, last.into())),
                _ => (2 + end, None),
            })
        }
        [0x03 | 0x1c, ..] => Some((1, Some(Report::Interrupt))),
        [0x0c, ..] => Some((1, Some(Report::Repaint))),
        _ => {
            let head = &bytes[..bytes.len().min(4)];
            match head.utf8_chunks().next()?.valid().chars().next() {
                Some(one) => {
                    let stroke = stroke_for_char(one);
                    let is_known = stroke.key.is_some() || stroke.text.is_some();
                    Some((one.len_utf8(), is_known.then_some(Report::Key(stroke))))
                }
                // Skip invalid UTF-8, but wait for the rest of an incomplete character.
                None => Some((str::from_utf8(head).err()?.error_len()?, None)),
            }
        }
    }
}

/// Decodes the control sequence `ESC [ fields last`. Fields are separated by `;`, and their parts
/// by `:`. Returns `None` for a sequence that we do not use.
fn decode_csi(fields: &str, last: char) -> Option<Report> {
    let number = |field: usize, part: usize| -> Option<u32> {
        let field = fields.trim_start_matches('?').split(';').nth(field)?;
        field.split(':').nth(part)?.parse().ok()
    };
    let character = |field, part| number(field, part).and_then(char::from_u32);
    let modifiers = number(1, 0).unwrap_or(1).saturating_sub(1);
    let phase = match number(1, 1) {
        Some(2) => KeyPhase::Repeat,
        Some(3) => KeyPhase::Release,
        _ => KeyPhase::Press,
    };
    let (key, text) = match last {
        'I' | 'O' => return Some(Report::Focus(last == 'I')),
        'n' => return Some(Report::FrameAck),
        'u' if fields.starts_with('?') => {
            let has_all = number(0, 0)? & ALL_RELEASES == ALL_RELEASES;
            return has_all.then_some(Report::ReportsReleases);
        }
        'u' => {
            // The key's character, its character with Shift, and the one at its position on a US
            // layout.
            let (own, shifted, base_layout) = (character(0, 0)?, character(0, 1), character(0, 2));
            if modifiers & CONTROL != 0 && phase == KeyPhase::Press {
                match base_layout.filter(|_| !own.is_ascii()).unwrap_or(own) {
                    'c' | '\\' => return Some(Report::Interrupt),
                    'l' => return Some(Report::Repaint),
                    _ => {}
                }
            }
            let text = character(2, 0).or(shifted).unwrap_or(own);
            (
                stroke_for_char(base_layout.unwrap_or(own)).key,
                stroke_for_char(text).text,
            )
        }
        '~' => (Some(look_up(KEYS_BY_NUMBER, number(0, 0)?)?), None),
        _ => (Some(look_up(KEYS_BY_LETTER, last)?), None),
    };
    Some(Report::Key(Stroke {
        key,
        text,
        is_shifted: modifiers & SHIFT != 0,
        phase,
    }))
}

/// Returns the key press that types `character`.
fn stroke_for_char(character: char) -> Stroke {
    let is_text = !character.is_control() && !PRIVATE_USE.contains(&character);
    Stroke {
        key: look_up(KEYS_BY_CODE, u32::from(character))
            .or_else(|| Key::named(&character.to_string())),
        text: is_text.then_some(character),
        is_shifted: character.is_uppercase(),
        phase: KeyPhase::Press,
    }
}

/// Finds `code` in a table of space-separated `code=KeyName` entries.
fn look_up(table: &str, code: impl ToString) -> Option<Key> {
    let code = code.to_string();
    let mut entries = table.split(' ').filter_map(|entry| entry.split_once('='));
    Key::named(entries.find(|(own, _)| *own == code)?.1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Decodes `bytes` to text. A key is written as its name, its character in brackets, `^` for
    /// Shift, and `-repeat` or `-release` if it is not a press.
    fn read(bytes: impl AsRef<[u8]>) -> String {
        let word = |report| match report {
            Report::Key(stroke) => format!(
                "{}{}{}{}",
                stroke.key.map_or("", Key::name),
                stroke
                    .text
                    .map_or(String::new(), |text| format!("({text})")),
                if stroke.is_shifted { "^" } else { "" },
                ["", "-repeat", "-release"][stroke.phase as usize],
            ),
            other => format!("{other:?}"),
        };
        let reports = Decoder::default().feed(bytes.as_ref());
        reports.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_letter_is_a_key_and_a_capital_is_one_with_shift() {
        for letter in 'a'..='z' {
            let capital = letter.to_ascii_uppercase();
            let expected = format!("{capital}({letter}) {capital}({capital})^");
            assert_eq!(read(format!("{letter}{capital}")), expected);
        }
        assert_eq!(read("é\r\x7f "), "(é) Enter Backspace Space( )");
    }

    #[test]
    fn arrows_and_function_keys_are_known_in_each_of_their_forms() {
        assert_eq!(
            read("\x1b[A\x1bOD\x1b[1;2C\x1bOQ\x1b[24~\x1b[[C"),
            "ArrowUp ArrowLeft ArrowRight^ F2 F12 F3"
        );
    }

    #[test]
    fn kittys_protocol_reports_releases_and_physical_keys() {
        assert_eq!(read("\x1b[?31u\x1b[?1u"), "ReportsReleases");
        assert_eq!(
            read("\x1b[119;;119u\x1b[119;1:2u\x1b[119;1:3u\x1b[1;1:3A\x1b[57441;2u"),
            "W(w) W(w)-repeat W(w)-release ArrowUp-release ShiftLeft^"
        );
        assert_eq!(read("\x1b[122:90:119;2;90u"), "W(Z)^");
    }

    #[test]
    fn ctrl_c_interrupts_in_either_protocol_on_any_layout_and_inside_a_broken_sequence() {
        for bytes in ["\x03", "\x1b[99;5u", "\x1b[1089::99;5u", "\x1b[12;\x03"] {
            assert_eq!(read(bytes), "Interrupt", "{bytes:?}");
        }
    }

    #[test]
    fn esc_is_a_key_when_something_else_follows_it_and_otherwise_waits() {
        assert_eq!(read("\x1b\x1b[0n\x1b[O"), "Escape FrameAck Focus(false)");
        let mut decoder = Decoder::default();
        assert!(decoder.feed(b"\x1b").is_empty() && decoder.may_be_escape());
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn any_bytes_mean_the_same_however_they_are_split_and_never_hide_ctrl_c(
            bytes in prop::collection::vec(
                prop_oneof![any::<u8>(), prop::sample::select(b"\x1b\x1b[[O019;:?u~A".to_vec())],
                0..200,
            ),
        ) {
            let bytes = [&bytes[..], b"\x03"].concat();
            let mut decoder = Decoder::default();
            let singly: Vec<_> = bytes.iter().flat_map(|&byte| decoder.feed(&[byte])).collect();
            prop_assert_eq!(singly.last(), Some(&Report::Interrupt));
            prop_assert_eq!(singly, Decoder::default().feed(&bytes));
        }
    }
}
