//! Seeded fuzz test of the terminal's input decoder: random and damaged escape sequences, cut into
//! chunks at random places. `FUZZ_CASES` and `FUZZ_SEED` work as they do in `src/fuzz.rs`.

use std::panic::catch_unwind;

use super::decoder::{Decoder, MAX_SEQUENCE, Report};
use crate::fuzz::env_number;
use crate::game::Random;

/// Valid input of each kind that the decoder knows, and some replies that it must skip.
const SAMPLES: &[&str] = &[
    "w",
    "W",
    "é",
    "€",
    "🙂",
    "\r",
    "\x03",
    "\x0c",
    "\x1b",
    "\x1b[A",
    "\x1bOP",
    "\x1b[[E",
    "\x1b[1;2C",
    "\x1b[24~",
    "\x1b[3;5:3~",
    "\x1b[I",
    "\x1b[O",
    "\x1b[0n",
    "\x1b[?31u",
    "\x1b[119;1:2u",
    "\x1b[57441;2u",
    "\x1b[122:90:119;2;90u",
    "\x1b[1089::99;5u",
    "\x1b[<0;12;7M",
    "\x1b[?62;4c",
    "\x1b]11;rgb:00/00/00\x07",
];
/// Numbers at the edges of what a field can mean: control codes, a surrogate, the end of Unicode,
/// and the end of `u32`.
const NUMBERS: &[&str] = &[
    "0",
    "27",
    "155",
    "55296",
    "1114111",
    "1114112",
    "4294967295",
    "4294967296",
];
/// Bytes that change the decoder's state: the parts of a sequence, and of a UTF-8 character.
const SPECIAL_BYTES: &[u8] = b"\x1b[O;:?+ 1u~A\x80\xc3\xe2\xed\xf0\xf4\xff";

/// Returns a random number in `0..count`.
fn below(count: usize, random: &mut Random) -> usize {
    random.next_u64() as usize % count
}

/// Makes one random edit to `bytes`.
fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = below(bytes.len() + 1, random);
    match below(6, random) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, random.next_u64() as u8),
        2 => bytes.insert(at, random.pick(SPECIAL_BYTES).unwrap()),
        3 => {
            bytes.drain(at..bytes.len().min(at + 1));
        }
        4 => {
            let digits = bytes[at..].iter().take_while(|it| it.is_ascii_digit());
            let end = at + digits.count();
            bytes.splice(at..end, random.pick(NUMBERS).unwrap().bytes());
        }
        // A run of parameter bytes, which may make a sequence longer than the decoder's limit.
        _ => {
            let length = below(2 * MAX_SEQUENCE, random);
            let run = vec![random.pick(b"0;:").unwrap(); length];
            bytes.splice(at..at, run);
        }
    }
}

/// Returns a few samples and runs of random bytes joined together, most of them damaged.
fn garbage(random: &mut Random) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..=below(6, random) {
        let mut piece: Vec<u8> = if below(8, random) == 0 {
            let length = below(12, random);
            (0..length).map(|_| random.next_u64() as u8).collect()
        } else {
            random.pick(SAMPLES).unwrap().into()
        };
        for _ in 0..below(4, random) {
            damage(&mut piece, random);
        }
        bytes.extend(piece);
    }
    bytes
}

/// Cuts `bytes` at random places. Some chunks are empty.
fn cut<'a>(mut bytes: &'a [u8], random: &mut Random) -> Vec<&'a [u8]> {
    let longest = random.pick(&[1, 4, 100]).unwrap();
    let mut chunks = Vec::new();
    while !bytes.is_empty() {
        let (chunk, rest) = bytes.split_at(below(longest + 1, random).min(bytes.len()));
        chunks.push(chunk);
        bytes = rest;
    }
    chunks
}

/// Feeds `chunks` to a new decoder, and checks its buffer after each. With `is_slow`, the Esc key's
/// timeout passes between chunks.
fn decode(chunks: &[&[u8]], is_slow: bool) -> (Decoder, Vec<Report>) {
    let mut decoder = Decoder::default();
    let mut reports = Vec::new();
    for chunk in chunks {
        reports.extend(decoder.feed(chunk));
        assert!(decoder.pending().len() < b"\x1b[".len() + MAX_SEQUENCE);
        if is_slow && decoder.may_be_escape() {
            reports.push(decoder.take_escape());
        }
    }
    (decoder, reports)
}

/// Checks everything that the decoder promises of `chunks`. `next` is valid input that follows.
fn check(chunks: &[&[u8]], next: &[u8]) {
    // Chunking changes nothing, unless the Esc key's timeout passes.
    let (whole, expected) = decode(&[&chunks.concat()], false);
    let (chunked, reports) = decode(chunks, false);
    assert_eq!(reports, expected);
    assert_eq!(chunked.pending(), whole.pending());

    for is_slow in [false, true] {
        let (mut decoder, reports) = decode(chunks, is_slow);
        for report in reports {
            if let Report::Key(stroke) = report {
                assert!(!stroke.text.is_some_and(char::is_control));
            }
        }

        // An unfinished sequence may take the first letter as its last byte, but no more.
        let mut recovered = Decoder::default();
        assert!(recovered.feed(decoder.pending()).is_empty());
        recovered.feed(b"w");
        assert!(recovered.pending().is_empty());
        assert_eq!(recovered.feed(next), Decoder::default().feed(next));

        // Not even an unfinished sequence hides Ctrl-C.
        assert_eq!(decoder.feed(b"\x03").last(), Some(&Report::Interrupt));
    }
}

#[test]
fn damaged_input_decodes_the_same_in_any_chunks_and_keys_work_after_it() {
    let mut random = Random::new(env_number("FUZZ_SEED", 0));
    for _ in 0..env_number("FUZZ_CASES", 200) {
        let bytes = garbage(&mut random);
        let chunks = cut(&bytes, &mut random);
        let next = random.pick(SAMPLES).unwrap();
        let outcome = catch_unwind(|| check(&chunks, next.as_bytes()));
        assert!(outcome.is_ok(), "the case is {chunks:02x?}, then {next:?}");
    }
}
