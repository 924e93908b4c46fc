//! Platformer `.ber` maps: parses the optional `key: value` lines above the map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Tile;
use crate::files::diagnostic::{Finding, Report};
use crate::files::text::{self, Line, first_word};
use crate::files::{Code, quoted};
use crate::level::traits::{ParseError, clean_text, index_of, number};

const KEYS: [&str; 6] = ["title", "about", "theme", "gravity", "dark", "tile"];
/// The most lines above the map, comments and blank lines included.
const MAX_LINES: usize = 1000;

/// The set of tiles and backgrounds that a cave is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Grotto,
    Ruins,
    Geode,
    Abyss,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Grotto, Self::Ruins, Self::Geode, Self::Abyss];
    const NAMES: [&str; 4] = ["grotto", "ruins", "geode", "abyss"];

    /// Returns the name of the theme's sprite for `part`, such as `grotto-rock`.
    pub fn sprite(self, part: &str) -> String {
        format!("{}-{part}", Self::NAMES[self as usize])
    }
}

/// What a file declares above its map. The default is that of a file with no header.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub title: Option<String>,
    /// One line for the first screen of a round.
    pub about: Option<String>,
    pub theme: Option<Theme>,
    /// `None` leaves gravity to the game.
    pub gravity: Option<bool>,
    /// The percentage of light that is missing where no lamp reaches.
    pub darkness: u8,
    /// The characters that `tile` lines declare.
    pub(super) legend: BTreeMap<char, Tile>,
    /// The number of the header's last line, or 0 if there is no header.
    pub(super) last_line: usize,
}

fn is_comment(line: &Line) -> bool {
    line.text.trim_start().starts_with('#')
}

/// Splits a line that is no comment into its key's name, the rest of its key, and its value.
fn split<'a>(line: &Line<'a>) -> Option<(&'a str, &'a str, &'a str)> {
    let (key, value) = line.text.split_once(':').filter(|_| !is_comment(line))?;
    let (name, subject) = first_word(key);
    Some((name, subject, value.trim()))
}

impl Header {
    /// Reads the lines above the map. They are a header only if one of them has a known key, since a
    /// plain map may have a colon in its title line.
    pub(super) fn read(text: &str, report: &mut Report) -> Self {
        let mut header = Self::default();
        let is_above_map =
            |line: &Line| line.text.trim().is_empty() || is_comment(line) || split(line).is_some();
        let lines = || text::lines(text).take_while(is_above_map);
        let keys = || lines().filter_map(|line| Some((line, split(&line)?)));
        let is_known = |name: &str| KEYS.iter().any(|key| key.eq_ignore_ascii_case(name));
        if !keys().any(|(_, (name, ..))| is_known(name)) {
            return header;
        }
        for (line, (name, subject, value)) in keys() {
            header.last_line = line.number;
            if line.number > MAX_LINES {
                let message = format!("the header passes the limit of {MAX_LINES} lines");
                let finding = Finding::new(Code::TooLarge, message, "shorten it");
                report.error(finding.at(line.trimmed_span()));
                break;
            }
            let finding = |code, (part, message, help): ParseError| {
                Finding::new(code, message, help).at(line.span_of(part))
            };
            match index_of(name, "a key", &KEYS).map(|index| KEYS[index]) {
                Err(error) => report.warning(finding(Code::UnknownKey, error)),
                Ok(key) => match header.set(key, [name, subject, value]) {
                    Ok(()) => {}
                    // These two change only how the cave looks.
                    Err(error) if matches!(key, "theme" | "dark") => {
                        report.warning(finding(Code::BadValue, error));
                    }
                    Err(error) => report.error(finding(Code::BadValue, error)),
                },
            }
        }
        // A row of wall may begin with `#` too, so a comment ends the header only if it cannot be one.
        if !header.legend.contains_key(&'#') {
            let is_row = |line: &Line| !line.text.trim().is_empty() && is_all_hashes(line);
            let below = lines().skip(header.last_line);
            let last = below.take_while(|line| !is_row(line)).last();
            header.last_line = last.map_or(header.last_line, |line| line.number);
        }
        let message = "here is a header, and the mandatory rules have none";
        let first = keys().next().map(|(line, _)| line.trimmed_span());
        report.strict_error(Finding::new(Code::UnknownKey, message, "remove it").at(first));
        header
    }

    /// Applies the line `name subject: value`. `key` is `name` in lower case.
    fn set<'a>(
        &mut self,
        key: &str,
        [name, subject, value]: [&'a str; 3],
    ) -> Result<(), ParseError<'a>> {
        let text = || Some(clean_text(value)).filter(|text| !text.is_empty());
        match key {
            "title" => self.title = text(),
            "about" => self.about = text(),
            "theme" => self.theme = Some(Theme::ALL[index_of(value, "a theme", &Theme::NAMES)?]),
            "gravity" => {
                let answers = ["auto", "on", "off", "yes", "no"];
                let index = index_of(value, "a setting of gravity", &answers)?;
                self.gravity = (index > 0).then_some(index % 2 == 1);
            }
            "dark" => {
                let percent = value.strip_suffix('%').unwrap_or(value).trim_end();
                self.darkness = number(percent, "the darkness", 0, 100)? as u8;
            }
            _ => {
                let Ok(character) = subject.parse() else {
                    let part = if subject.is_empty() { name } else { subject };
                    let message = "`tile` takes one character before its colon";
                    return Err((part, message.into(), "write as in `tile S: spring`".into()));
                };
                let tile = Tile::parse(value)?;
                if (self.legend.insert(character, tile)).is_some_and(|old| old != tile) {
                    let message = format!("{} has another meaning already", quoted(subject));
                    return Err((subject, message, "use another character".into()));
                }
            }
        }
        Ok(())
    }
}

fn is_all_hashes(line: &Line) -> bool {
    line.text.trim().len() > 1 && line.text.trim().chars().all(|one| one == '#')
}
