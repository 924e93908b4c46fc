//! Turns the bytes that a terminal sends into keys and answers: xterm's sequences, and those of
//! kitty's keyboard protocol.

use crate::store::Key;

const ESCAPE: u8 = 0x1b;
/// No sequence that we know is longer.
const MAX_SEQUENCE: usize = 64;

/// Bits of a key's modifiers.
const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
/// The flags of kitty's protocol that ask for releases, and for those of every key.
const ALL_RELEASES: u32 = 2 | 8;

/// By the last character of their sequence.
const LETTERED: &str = "A=ArrowUp B=ArrowDown C=ArrowRight D=ArrowLeft H=Home F=End \
    P=F1 Q=F2 R=F3 S=F4 Z=Tab";
/// By the number before a `~`.
const NUMBERED: &str = "1=Home 2=Insert 3=Delete 4=End 5=PageUp 6=PageDown 7=Home 8=End \
    11=F1 12=F2 13=F3 14=F4 15=F5 17=F6 18=F7 19=F8 20=F9 21=F10 23=F11 24=F12";
/// By their character, or by the code that kitty gives those that have none.
const CODED: &str = "8=Backspace 9=Tab 10=Enter 13=Enter 27=Escape 32=Space 127=Backspace \
    57362=Pause 57414=Enter 57417=ArrowLeft 57418=ArrowRight 57419=ArrowUp 57420=ArrowDown \
    57441=ShiftLeft 57442=ControlLeft 57443=AltLeft \
    57447=ShiftRight 57448=ControlRight 57449=AltRight";
/// Where kitty's codes for keys lie.
const PRIVATE_USE: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Key(Stroke),
    Focus(bool),
    ReportsReleases,
    /// The answer to [`super::receipts::QUESTION`].
    Receipt,
    /// Ctrl-L.
    Repaint,
    /// Ctrl-C or Ctrl-\, which in raw mode are not signals.
    Interrupt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// If it is one that can be bound.
    pub key: Option<Key>,
    pub text: Option<char>,
    pub is_shifted: bool,
    pub motion: Motion,
}

/// Most terminals call every repeat a press, and tell of no release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Press,
    Repeat,
    Release,
}

#[derive(Default)]
pub struct Decoder {
    /// The beginning of a sequence or of a character.
    pending: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Report> {
        self.pending.extend(bytes);
        let (mut reports, mut used) = (Vec::new(), 0);
        while let Some((length, report)) = first_of(&self.pending[used..]) {
            reports.extend(report);
            used += length;
        }
        self.pending.drain(..used);
        reports
    }

    /// Only time tells the Esc key from the beginning of a sequence.
    pub fn may_be_escape(&self) -> bool {
        self.pending == [ESCAPE]
    }

    pub fn take_escape(&mut self) -> Report {
        self.pending.clear();
        Report::Key(typed(ESCAPE.into()))
    }
}

/// How many bytes the first thing in `bytes` takes and what it means, unless more are to come.
fn first_of(bytes: &[u8]) -> Option<(usize, Option<Report>)> {
    match *bytes {
        [] | [ESCAPE] | [ESCAPE, b'O'] | [ESCAPE, b'[', b'['] => None,
        // The Linux console's first five function keys.
        [ESCAPE, b'[', b'[', letter @ b'A'..=b'E', ..] => {
            Some((4, sequence(&(letter - b'A' + 11).to_string(), '~')))
        }
        [ESCAPE, b'O', letter @ b'A'..=b'Z', ..] => Some((3, sequence("1", letter.into()))),
        [ESCAPE, b'[', ref rest @ ..] => {
            let mut body = rest.iter().take(MAX_SEQUENCE);
            let Some(end) = body.position(|byte| !(b' '..=b'?').contains(byte)) else {
                return (rest.len() >= MAX_SEQUENCE).then_some((2 + MAX_SEQUENCE, None));
            };
            // A sequence that is cut short leaves what has cut it, which may be Ctrl-C.
            Some(match (str::from_utf8(&rest[..end]), rest[end]) {
                (Ok(fields), last @ b'@'..=b'~') => (3 + end, sequence(fields, last.into())),
                _ => (2 + end, None),
            })
        }
        [0x03 | 0x1c, ..] => Some((1, Some(Report::Interrupt))),
        [0x0c, ..] => Some((1, Some(Report::Repaint))),
        _ => {
            let head = &bytes[..bytes.len().min(4)];
            match head.utf8_chunks().next()?.valid().chars().next() {
                Some(one) => {
                    let stroke =
                        Some(typed(one)).filter(|it| it.key.is_some() || it.text.is_some());
                    Some((one.len_utf8(), stroke.map(Report::Key)))
                }
                None => Some((str::from_utf8(head).err()?.error_len()?, None)),
            }
        }
    }
}

/// `fields` are between `ESC [` and `last`.
fn sequence(fields: &str, last: char) -> Option<Report> {
    let number = |field: usize, part: usize| -> Option<u32> {
        let field = fields.trim_start_matches('?').split(';').nth(field)?;
        field.split(':').nth(part)?.parse().ok()
    };
    let character = |field, part| number(field, part).and_then(char::from_u32);
    let modifiers = number(1, 0).unwrap_or(1).saturating_sub(1);
    let motion = match number(1, 1) {
        Some(2) => Motion::Repeat,
        Some(3) => Motion::Release,
        _ => Motion::Press,
    };
    let (key, text) = match last {
        'I' | 'O' => return Some(Report::Focus(last == 'I')),
        'n' => return Some(Report::Receipt),
        'u' if fields.starts_with('?') => {
            let has_all = number(0, 0)? & ALL_RELEASES == ALL_RELEASES;
            return has_all.then_some(Report::ReportsReleases);
        }
        'u' => {
            // The key, what it is with Shift, and what a US keyboard has in its place.
            let (own, shifted, place) = (character(0, 0)?, character(0, 1), character(0, 2));
            if modifiers & CONTROL != 0 && motion == Motion::Press {
                match place.filter(|_| !own.is_ascii()).unwrap_or(own) {
                    'c' | '\\' => return Some(Report::Interrupt),
                    'l' => return Some(Report::Repaint),
                    _ => {}
                }
            }
            let text = character(2, 0).or(shifted).unwrap_or(own);
            (typed(place.unwrap_or(own)).key, typed(text).text)
        }
        '~' => (Some(look_up(NUMBERED, number(0, 0)?)?), None),
        _ => (Some(look_up(LETTERED, last)?), None),
    };
    Some(Report::Key(Stroke {
        key,
        text,
        is_shifted: modifiers & SHIFT != 0,
        motion,
    }))
}

fn typed(character: char) -> Stroke {
    let is_text = !character.is_control() && !PRIVATE_USE.contains(&character);
    Stroke {
        key: look_up(CODED, u32::from(character)).or_else(|| Key::named(&character.to_string())),
        text: is_text.then_some(character),
        is_shifted: character.is_uppercase(),
        motion: Motion::Press,
    }
}

fn look_up(table: &str, code: impl ToString) -> Option<Key> {
    let (code, entries) = (code.to_string(), table.split(' '));
    let mut entries = entries.filter_map(|entry| entry.split_once('='));
    Key::named(entries.find(|(own, _)| *own == code)?.1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// A key is written as its name, what it types, `^` for Shift, and its motion if not a press.
    fn read(bytes: impl AsRef<[u8]>) -> String {
        let word = |report| match report {
            Report::Key(stroke) => format!(
                "{}{}{}{}",
                stroke.key.map_or("", Key::name),
                stroke
                    .text
                    .map_or(String::new(), |text| format!("({text})")),
                if stroke.is_shifted { "^" } else { "" },
                ["", "-repeat", "-release"][stroke.motion as usize],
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
    fn kittys_protocol_tells_of_releases_and_of_a_keys_place() {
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
        assert_eq!(read("\x1b\x1b[0n\x1b[O"), "Escape Receipt Focus(false)");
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
