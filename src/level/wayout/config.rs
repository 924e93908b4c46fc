//! Parses a Wayout level's `.cfg` file of `key:value` lines.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::format_2::{self, SceneLines, Settings};
use crate::files::diagnostic::{Finding, Report};
use crate::files::text::Line;
use crate::files::{Code, quoted, text};

/// A numeric key: its name, its default if it has one, and its range.
pub type NumberKey = (&'static str, Option<u32>, RangeInclusive<u32>);

/// The numeric keys, in the order of [`Measures::numbers`].
const NUMBER_KEYS: [NumberKey; 5] = [
    ("camera_fov_horizontal", Some(90), 1..=179),
    ("camera_fov_vertical", Some(90), 1..=179),
    ("camera_max_view_distance", Some(500), 1..=100_000_000),
    ("tile_size_cm", None, 10..=10_000),
    ("time", Some(240), 1..=Measures::MAX_SECONDS),
];
const LAST_LEVEL: NumberKey = ("last_level", Some(0), 0..=u32::MAX);
/// The keys that set map characters, in the order of [`Config::characters`].
pub const CHARACTER_KEYS: [&str; 3] = ["wall_char", "player_char", "exit_char"];
const COMMENTS: [&str; 3] = ["#", ";", "//"];

/// The numeric settings of a Wayout level. Replays store them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measures {
    /// The minimum horizontal and vertical field of view, in degrees.
    pub view: [u32; 2],
    /// The view distance, in centimetres.
    pub sight_cm: u32,
    /// The side of one cell, in centimetres.
    pub tile_cm: u32,
    /// The time limit.
    pub seconds: u32,
}

impl Measures {
    /// Height of the walls in centimetres, whatever the size of a cell.
    pub const WALL_CM: u32 = 200;
    /// The longest time limit.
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

    /// Converts centimetres to cells.
    pub fn in_cells(self, centimetres: impl Into<f64>) -> f64 {
        centimetres.into() / f64::from(self.tile_cm)
    }

    /// Checks the ranges of values that did not come from a `.cfg`, such as a replay's.
    pub fn check(self) -> Result<(), String> {
        let mut numbers = NUMBER_KEYS.iter().zip(self.numbers());
        let wrong = numbers.find(|((.., range), number)| !range.contains(number));
        match wrong {
            Some((key, number)) => Err(out_of_range(key, number)),
            None => Ok(()),
        }
    }

    /// Returns the values as the lines of a `.cfg`.
    pub(super) fn lines(self) -> String {
        let numbers = NUMBER_KEYS.iter().zip(self.numbers());
        (numbers.map(|((name, ..), number)| format!("{name}:{number}\n"))).collect()
    }
}

/// A parsed `.cfg`. A field is `None` if an error was reported in its keys.
pub struct Config<'a> {
    pub measures: Option<Measures>,
    /// The map characters of a wall, the player and the exit.
    pub characters: Option<[char; 3]>,
    /// Whether `last_level` is set, so that no level follows.
    pub is_last: bool,
    pub is_format_2: bool,
    /// `None` in format 1 too.
    pub format_2: Option<Settings<'a>>,
}

/// One `key:value` line.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub key: &'static str,
    pub value: &'a str,
    line: Line<'a>,
}

impl Entry<'_> {
    /// Returns a finding at the value, or at the whole line if the value is empty.
    pub fn finding(&self, code: Code, message: String, help: impl Into<String>) -> Finding {
        let span = match self.value {
            "" => self.line.trimmed_span(),
            value => self.line.span_of(value),
        };
        Finding::new(code, message, help).at(span)
    }

    /// Warns that `rest`, the text after the value, is ignored, unless it is empty or a comment.
    fn warn_of_trailing_text(&self, rest: &str, report: &mut Report) {
        if !rest.is_empty() && !is_comment(rest) {
            let message = format!("{} after the value is ignored", quoted(rest.trim()));
            report.warning(self.finding(Code::ExtraValue, message, "remove it"));
        }
    }
}

/// Parses a `.cfg`, adding its diagnostics to `report`.
pub fn read<'a>(text: &'a str, report: &mut Report) -> Config<'a> {
    let is_format_2 = format_2::is_declared(text, report);
    let mut lines = Vec::from_iter(text::lines(text));
    let scene_lines = is_format_2.then(|| SceneLines::take(&mut lines));
    lines.retain(|line| !is_comment(line.text));
    let entries = entries(lines, is_format_2, report);
    let find = |key| entries.iter().find(|entry| entry.key == key);
    let numbers = NUMBER_KEYS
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
        if let Some(entry) = find("tile_size_cm") {
            report.warning_or_strict_error(entry.finding(Code::ShortSight, message, help));
        }
    }
    let mut characters = Vec::new();
    for key in CHARACTER_KEYS {
        characters.extend(character(key, find(key), &characters, report));
    }
    Config {
        measures,
        is_format_2,
        format_2: scene_lines
            .and_then(|lines| format_2::read(&entries, lines, &characters, report)),
        characters: characters.try_into().ok(),
        is_last: number(&LAST_LEVEL, find(LAST_LEVEL.0), report).is_some_and(|value| value != 0),
    }
}

/// Whether `text` begins with a comment.
pub fn is_comment(text: &str) -> bool {
    COMMENTS
        .iter()
        .any(|mark| text.trim_start().starts_with(mark))
}

/// Returns `text` up to the first comment that follows a blank.
pub fn without_comment(text: &str) -> &str {
    let mut blanks = text.match_indices([' ', '\t']).map(|(at, _)| at);
    let is_before_comment = |&at: &usize| COMMENTS.iter().any(|it| text[at + 1..].starts_with(it));
    &text[..blanks.find(is_before_comment).unwrap_or(text.len())]
}

/// Returns the last line of each known key, and reports the other lines.
fn entries<'a>(lines: Vec<Line<'a>>, is_format_2: bool, report: &mut Report) -> Vec<Entry<'a>> {
    let known = NUMBER_KEYS
        .iter()
        .chain([&LAST_LEVEL])
        .map(|(name, ..)| *name);
    let added = format_2::single_keys().filter(|_| is_format_2);
    let known: Vec<_> = known
        .chain(CHARACTER_KEYS)
        .chain(["format"])
        .chain(added)
        .collect();
    let mut entries: Vec<Entry> = Vec::new();
    for line in lines {
        let finding = |code, message: String, help: &str| {
            Finding::new(code, message, help).at(line.trimmed_span())
        };
        let Some((name, value)) = line.text.split_once(':').map(|(a, b)| (a.trim(), b.trim()))
        else {
            match line.text.trim() {
                "" => report.strict_error(finding(
                    Code::EmptyLine,
                    "the line is empty".into(),
                    "remove it",
                )),
                _ => report.warning(finding(
                    Code::NoColon,
                    "a line with no colon is ignored".into(),
                    "write `key:value`",
                )),
            }
            continue;
        };
        let Some(&key) = known.iter().find(|key| key.eq_ignore_ascii_case(name)) else {
            let help = if format_2::has_key(name) {
                "add the line `format:2`, which this belongs to".into()
            } else {
                format!("the keys are {}", known.join(", "))
            };
            match name {
                "" => report.error(finding(
                    Code::NoKey,
                    "the line starts with a colon".into(),
                    &help,
                )),
                _ => report.warning(finding(
                    Code::UnknownKey,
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
            report.warning(finding(Code::RepeatedKey, message, "remove one of the two"));
        }
        entries.push(Entry { key, value, line });
    }
    entries
}

fn out_of_range((name, _, range): &NumberKey, number: impl std::fmt::Display) -> String {
    format!(
        "`{name}` is {number}, not from {} to {}",
        range.start(),
        range.end()
    )
}

/// Returns a key's number, or its default if there is no `entry`. Returns `None` after an error.
pub fn number(key: &NumberKey, entry: Option<&Entry>, report: &mut Report) -> Option<u32> {
    let (name, default, range) = key;
    let example = format!(
        "write a whole number, as in `{name}:{}`",
        default.unwrap_or(200)
    );
    let Some(entry) = entry else {
        if default.is_none() {
            report.error(Finding::new(
                Code::MissingKey,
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
    let finding = match digits.parse().ok().filter(|number| range.contains(number)) {
        Some(number) => {
            entry.warn_of_trailing_text(rest, report);
            return Some(number);
        }
        None if value.is_empty() => {
            entry.finding(Code::EmptyValue, format!("`{name}` has no value"), example)
        }
        None if digits.is_empty() => entry.finding(
            Code::BadValue,
            format!("{} is not a whole number", quoted(value)),
            example,
        ),
        None => entry.finding(Code::BadValue, out_of_range(key, quoted(digits)), example),
    };
    report.error(finding);
    None
}

/// Returns the map character of `key`, or `None` if it is missing or is one of `taken`.
pub fn character(
    key: &str,
    entry: Option<&Entry>,
    taken: &[char],
    report: &mut Report,
) -> Option<char> {
    let help = format!("give it a character of its own, other than a space, after `{key}:`");
    let Some(entry) = entry else {
        let message = format!("`{key}` is missing");
        report.error(Finding::new(Code::MissingCharacter, message, help));
        return None;
    };
    let mut characters = entry.value.chars();
    let (code, message) = match characters.next() {
        None => (Code::MissingCharacter, "is empty or a space"),
        Some(one) if taken.contains(&one) => (Code::SameCharacter, "is that of another key"),
        Some(one) => {
            entry.warn_of_trailing_text(characters.as_str(), report);
            return Some(one);
        }
    };
    report.error(entry.finding(code, format!("`{key}` {message}"), help));
    None
}
