//! A Wayout level's `.cfg`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::level::diagnostic::{Fault, Report};
use crate::level::quoted;
use crate::level::text::{self, Line};

/// A key with a number: its name, its default if it has one, and its range.
type Number = (&'static str, Option<u32>, RangeInclusive<u32>);

/// In the order of [`Measures::numbers`].
const NUMBERS: [Number; 5] = [
    ("camera_fov_horizontal", Some(90), 1..=179),
    ("camera_fov_vertical", Some(90), 1..=179),
    ("camera_max_view_distance", Some(500), 1..=100_000_000),
    ("tile_size_cm", None, 10..=10_000),
    ("time", Some(240), 1..=Measures::MAX_SECONDS),
];
const LAST_LEVEL: Number = ("last_level", Some(0), 0..=u32::MAX);
/// In the order of [`Config::characters`].
pub const CHARACTERS: [&str; 3] = ["wall_char", "player_char", "exit_char"];
const COMMENTS: [&str; 3] = ["#", ";", "//"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measures {
    /// The horizontal and the vertical angle that must be seen, in degrees.
    pub view: [u32; 2],
    pub sight_cm: u32,
    pub tile_cm: u32,
    pub seconds: u32,
}

impl Measures {
    /// Whatever the size of a tile.
    pub const WALL_CM: u32 = 200;
    pub const MAX_SECONDS: u32 = 10_000_000;

    fn numbers(self) -> [u32; 5] {
        let [horizontal, vertical] = self.view;
        [
            horizontal,
            vertical,
            self.sight_cm,
            self.tile_cm,
            self.seconds,
        ]
    }

    pub fn in_cells(self, centimetres: impl Into<f64>) -> f64 {
        centimetres.into() / f64::from(self.tile_cm)
    }

    /// For measures that have not come from a `.cfg`.
    pub fn check(self) -> Result<(), String> {
        let mut numbers = NUMBERS.iter().zip(self.numbers());
        let wrong = numbers.find(|((.., range), number)| !range.contains(number));
        wrong.map_or(Ok(()), |(key, number)| Err(out_of_range(key, number)))
    }

    /// As the lines of a `.cfg`.
    pub(super) fn lines(self) -> String {
        let numbers = NUMBERS.iter().zip(self.numbers());
        (numbers.map(|((name, ..), number)| format!("{name}:{number}\n"))).collect()
    }
}

/// A part is `None` if an error has been reported in it.
pub struct Config {
    pub measures: Option<Measures>,
    /// Of the walls, the player and the exit.
    pub characters: Option<[char; 3]>,
    pub is_last: bool,
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    key: &'static str,
    value: &'a str,
    line: Line<'a>,
}

impl Entry<'_> {
    fn fault(&self, code: &'static str, message: String, help: impl Into<String>) -> Fault {
        let spot = match self.value {
            "" => self.line.whole(),
            value => self.line.spot(value),
        };
        Fault::new(code, message, help).at(spot)
    }

    /// `rest` is what follows the part of the value that counts.
    fn ignore(&self, rest: &str, report: &mut Report) {
        if !rest.is_empty() && !is_comment(rest) {
            let message = format!("{} after the value is ignored", quoted(rest.trim()));
            report.warning(self.fault("extra-value", message, "remove it"));
        }
    }
}

pub fn read(text: &str, report: &mut Report) -> Config {
    let entries = entries(text, report);
    let find = |key| entries.iter().find(|entry| entry.key == key);
    let numbers = NUMBERS
        .each_ref()
        .map(|key| number(key, find(key.0), report));
    let measures = match numbers {
        [
            Some(horizontal),
            Some(vertical),
            Some(sight_cm),
            Some(tile_cm),
            Some(seconds),
        ] => Some(Measures {
            view: [horizontal, vertical],
            sight_cm,
            tile_cm,
            seconds,
        }),
        _ => None,
    };
    if measures.is_some_and(|it| it.tile_cm > it.sight_cm) {
        let message = "a tile is larger than the view distance, so little will be seen".into();
        let help = "raise `camera_max_view_distance`";
        (find("tile_size_cm")).inspect(|it| report.liberty(it.fault("short-sight", message, help)));
    }
    Config {
        measures,
        characters: characters(CHARACTERS.map(|key| (key, find(key))), report),
        is_last: number(&LAST_LEVEL, find(LAST_LEVEL.0), report).is_some_and(|value| value != 0),
    }
}

fn is_comment(text: &str) -> bool {
    COMMENTS
        .iter()
        .any(|mark| text.trim_start().starts_with(mark))
}

/// The last line of each known key.
fn entries<'a>(text: &'a str, report: &mut Report) -> Vec<Entry<'a>> {
    let known = NUMBERS.iter().chain([&LAST_LEVEL]).map(|(name, ..)| *name);
    let known: Vec<_> = known.chain(CHARACTERS).collect();
    let mut entries: Vec<Entry> = Vec::new();
    for line in text::lines(text).filter(|line| !is_comment(line.text)) {
        let fault =
            |code, message: String, help: &str| Fault::new(code, message, help).at(line.whole());
        let Some((name, value)) = line.text.split_once(':').map(|(a, b)| (a.trim(), b.trim()))
        else {
            match line.text.trim() {
                "" => report.strict_error(fault(
                    "empty-line",
                    "the line is empty".into(),
                    "remove it",
                )),
                _ => report.warning(fault(
                    "no-colon",
                    "a line with no colon is ignored".into(),
                    "write `key:value`",
                )),
            }
            continue;
        };
        let Some(&key) = known.iter().find(|key| key.eq_ignore_ascii_case(name)) else {
            let help = format!("the keys are {}", known.join(", "));
            match name {
                "" => report.error(fault(
                    "no-key",
                    "the line starts with a colon".into(),
                    &help,
                )),
                _ => report.warning(fault(
                    "unknown-key",
                    format!("the key {} is ignored", quoted(name)),
                    &help,
                )),
            }
            continue;
        };
        if let Some(earlier) = entries.iter().position(|entry| entry.key == key) {
            let message = format!(
                "`{key}` replaces that of line {}",
                entries.remove(earlier).line.number
            );
            report.warning(fault("repeated-key", message, "remove one of the two"));
        }
        entries.push(Entry { key, value, line });
    }
    entries
}

fn out_of_range((name, _, range): &Number, number: impl std::fmt::Display) -> String {
    format!(
        "`{name}` is {number}, not from {} to {}",
        range.start(),
        range.end()
    )
}

fn number(key: &Number, entry: Option<&Entry>, report: &mut Report) -> Option<u32> {
    let (name, default, range) = key;
    let example = format!(
        "write a whole number, as in `{name}:{}`",
        default.unwrap_or(200)
    );
    let Some(entry) = entry else {
        if default.is_none() {
            report.error(Fault::new(
                "missing-key",
                format!("`{name}` is missing"),
                example,
            ));
        }
        return *default;
    };
    let value = entry.value;
    let (digits, rest) = value.split_at(
        value
            .find(|one: char| !one.is_ascii_digit())
            .unwrap_or(value.len()),
    );
    let fault = match digits.parse().ok().filter(|number| range.contains(number)) {
        Some(number) => {
            entry.ignore(rest, report);
            return Some(number);
        }
        None if value.is_empty() => {
            entry.fault("empty-value", format!("`{name}` has no value"), example)
        }
        None if digits.is_empty() => entry.fault(
            "bad-value",
            format!("{} is not a whole number", quoted(value)),
            example,
        ),
        None => entry.fault("bad-value", out_of_range(key, quoted(digits)), example),
    };
    report.error(fault);
    None
}

fn characters(entries: [(&str, Option<&Entry>); 3], report: &mut Report) -> Option<[char; 3]> {
    let mut found = Vec::new();
    for (key, entry) in entries {
        let help = format!("give it a character of its own, other than a space, after `{key}:`");
        let Some(entry) = entry else {
            report.error(Fault::new(
                "missing-character",
                format!("`{key}` is missing"),
                help,
            ));
            continue;
        };
        let mut characters = entry.value.chars();
        match characters.next() {
            None => report.error(entry.fault(
                "missing-character",
                format!("`{key}` is empty or a space"),
                help,
            )),
            Some(one) if found.contains(&one) => {
                report.error(entry.fault(
                    "same-character",
                    format!("`{key}` is that of another key"),
                    help,
                ));
            }
            Some(one) => {
                entry.ignore(characters.as_str(), report);
                found.push(one);
            }
        }
    }
    found.try_into().ok()
}
