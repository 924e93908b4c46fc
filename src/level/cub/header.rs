//! Tells header lines from map rows, and keeps the first line of each key.
//!
//! A theme is more header lines, which follow the level's own and so only fill its gaps.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};

use super::Look;
use super::values::{self, ValueError};
use crate::level::Files;
use crate::level::diagnostic::{Fault, Report};
use crate::level::excerpt::quoted;
use crate::level::text::{self, Line, Spot, first_word};

/// The version of our additions to the format, as a `format` line states it.
const FORMAT: u32 = 1;
/// Characters whose meaning no header line can change.
const RESERVED: &str = "01NSEWD#";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    North,
    South,
    West,
    East,
    Floor,
    Ceiling,
    Resolution,
    Sprite,
    Door,
    Look,
    Format,
    Title,
    Theme,
    Fog,
    Sky,
    Jamb,
    /// What a map character stands for.
    Character(char),
}

/// The keys with their usual spelling. The 42 school's mandatory six come first.
const KEYS: [(&str, Key); 16] = [
    ("NO", Key::North),
    ("SO", Key::South),
    ("WE", Key::West),
    ("EA", Key::East),
    ("F", Key::Floor),
    ("C", Key::Ceiling),
    ("R", Key::Resolution),
    ("S", Key::Sprite),
    ("D", Key::Door),
    ("L", Key::Look),
    ("format", Key::Format),
    ("title", Key::Title),
    ("theme", Key::Theme),
    ("fog", Key::Fog),
    ("sky", Key::Sky),
    ("jamb", Key::Jamb),
];
const MANDATORY: usize = 6;

impl Key {
    pub fn name(self) -> &'static str {
        let known = KEYS.iter().find(|(_, key)| *key == self);
        known.map_or("", |(name, _)| name)
    }
}

/// What a line makes of a map character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Wall,
    Door,
    Sprite,
}

const KINDS: [(&str, Kind); 3] = [
    ("wall", Kind::Wall),
    ("door", Kind::Door),
    ("sprite", Kind::Sprite),
];

#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub value: &'a str,
    /// Set for a [`Key::Character`].
    pub kind: Option<Kind>,
    /// `None` for a built-in line.
    pub line: Option<Line<'a>>,
}

impl<'a> Entry<'a> {
    pub const fn new(value: &'a str, kind: Option<Kind>) -> Self {
        let line = None;
        Self { value, kind, line }
    }

    /// Where `part` of the value stands; for an empty part, the whole line.
    pub fn spot(&self, part: &str) -> Option<Spot> {
        self.line.map(|line| match part {
            "" => line.whole(),
            _ => line.spot(part),
        })
    }
}

#[derive(Default)]
pub struct Header<'a> {
    /// That of a sound `L` line.
    pub look: Option<Look>,
    entries: BTreeMap<Key, Entry<'a>>,
    /// Every header line of the file, in its order.
    lines: Vec<Line<'a>>,
}

impl<'a> Header<'a> {
    /// Takes the lines that start with a known key and gives back the others. Gives nothing for a
    /// file of a later format, of which nothing more can be said.
    pub fn take_keys(
        lines: Vec<Line<'a>>,
        files: &'a Files,
        report: &mut Report,
    ) -> Option<(Self, Vec<Line<'a>>)> {
        let mut header = Self::default();
        let mut rest = Vec::new();
        for line in lines {
            match parse(line.text) {
                Some((key, entry)) => header.add(key, entry, line, report),
                None => rest.push(line),
            }
        }
        if let Some(format) = header.optional(Key::Format, values::version, report)
            && format > FORMAT
        {
            let message = format!("the scene is of format {format}; this release reads {FORMAT}");
            let spot = header.entries[&Key::Format].spot("");
            report.error(Fault::new("newer-format", message, "upgrade Raycade").at(spot));
            return None;
        }
        header.look = header.optional(Key::Look, values::look, report);
        if header.look.is_some() {
            header.fill_gaps("maze-items", files);
        }
        if let Some(theme) = header.optional(Key::Theme, values::theme, report) {
            header.fill_gaps(theme, files);
            header.fill_gaps("ornaments", files);
        }
        header.fill_gaps("fallbacks", files);
        Some((header, rest))
    }

    /// Takes the `X path` lines and the unknown keys, and gives back the map's rows.
    pub fn take_other_lines(&mut self, lines: Vec<Line<'a>>, report: &mut Report) -> Vec<Line<'a>> {
        let is_row: Vec<_> = lines.iter().map(|line| self.is_row(line.text)).collect();
        let first_row = is_row
            .iter()
            .position(|&is_row| is_row)
            .unwrap_or(usize::MAX);
        let last_row = is_row.iter().rposition(|&is_row| is_row).unwrap_or(0);
        let (rows, others): (Vec<_>, Vec<_>) = (0..lines.len()).partition(|&at| {
            // Within the map, even a row made of sprites alone is a row.
            is_row[at] || ((first_row..last_row).contains(&at) && !has_value(lines[at].text))
        });
        let rows: Vec<_> = rows.into_iter().map(|at| lines[at]).collect();
        let drawn = LazyCell::new(|| characters_of(&rows));
        for line in others.into_iter().map(|at| lines[at]) {
            let (name, value) = first_word(line.text);
            match free_character(name).filter(|character| drawn.contains(character)) {
                Some(character) if !value.is_empty() => {
                    let entry = Entry::new(value, Some(Kind::Sprite));
                    self.add(Key::Character(character), entry, line, report);
                }
                _ => self.add_unknown(name, line, report),
            }
        }
        self.lines.sort_by_key(|line| line.number);
        rows
    }

    pub fn get(&self, key: Key) -> Option<&Entry<'a>> {
        self.entries.get(&key)
    }

    /// The entry of `key` if the level itself has that line.
    pub fn own(&self, key: Key) -> Option<&Entry<'a>> {
        self.get(key).filter(|entry| entry.line.is_some())
    }

    pub fn lines(&self) -> &[Line<'a>] {
        &self.lines
    }

    /// The map characters that a line gives a meaning.
    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.entries.keys().filter_map(|key| match key {
            Key::Character(character) => Some(*character),
            _ => None,
        })
    }

    pub fn is_wall(&self, character: char) -> bool {
        match character {
            '1' => true,
            '0' | ' ' => false,
            _ => (self.get(Key::Character(character))).is_some_and(|e| e.kind == Some(Kind::Wall)),
        }
    }

    /// The value of `key` as `parse` reads it. A value that it refuses is reported.
    pub fn parsed<T>(
        &self,
        key: Key,
        parse: impl FnOnce(&'a str) -> Result<T, ValueError<'a>>,
        report: &mut Report,
    ) -> Option<T> {
        let entry = self.get(key)?;
        parse(entry.value)
            .map_err(|error| error.report(entry, report))
            .ok()
    }

    /// Like [`Self::parsed`] for a line that the level can be played without. Other programs have
    /// keys of the same names, with values of their own.
    pub fn optional<T>(
        &self,
        key: Key,
        parse: fn(&'a str) -> Result<T, ValueError<'a>>,
        report: &mut Report,
    ) -> Option<T> {
        self.parsed(
            key,
            |value| parse(value).map_err(ValueError::harmless),
            report,
        )
    }

    /// Whether the line could be a map's first or last row: one word that starts with a wall, or
    /// several of which the first is mostly walls, unlike `HP 100` or `1st level`.
    fn is_row(&self, text: &str) -> bool {
        let (word, rest) = first_word(text);
        let is_plain = |character| character == '0' || self.is_wall(character);
        let plain = word
            .chars()
            .filter(|&character| is_plain(character))
            .count();
        let looks_it =
            2 * plain > word.chars().count() || (rest.is_empty() && word.starts_with(is_plain));
        looks_it && !has_value(text)
    }

    fn add(&mut self, key: Key, entry: Entry<'a>, line: Line<'a>, report: &mut Report) {
        self.lines.push(line);
        let name = first_word(line.text).0;
        let fault = |code, text, help: &str| Fault::new(code, text, help).at(line.spot(name));
        if !KEYS[..MANDATORY].iter().any(|(_, known)| *known == key) {
            let message = format!("{} is not one of the six mandatory keys", quoted(name));
            let help = "keep only NO, SO, WE, EA, F and C";
            report.strict_error(match key {
                Key::Resolution | Key::Sprite => fault("old-format", message, help),
                _ => fault("unknown-key", message, help),
            });
        } else if name != key.name() {
            let message = format!("{} is not in capitals", quoted(name));
            report.strict_error(fault(
                "bad-key",
                message,
                &format!("write `{}`", key.name()),
            ));
        }
        match self.own(key).and_then(|first| first.line) {
            Some(first) => {
                let message = format!("this repeats line {}, which counts", first.number);
                report.liberty(fault("duplicate-key", message, "remove one of the two"));
            }
            None => {
                let line = Some(line);
                self.entries.insert(key, Entry { line, ..entry });
            }
        }
    }

    fn add_unknown(&mut self, name: &str, line: Line<'a>, report: &mut Report) {
        self.lines.push(line);
        let help = if KINDS
            .iter()
            .any(|(kind, _)| kind.eq_ignore_ascii_case(name))
        {
            format!("follow it with one map character other than {RESERVED}, then a picture")
        } else if free_character(name).is_some() {
            "remove the line, or use the character in the map to place this sprite".into()
        } else {
            "remove the line, or correct its key; a blank must follow a key".into()
        };
        let message = format!("unknown key {}: the line is ignored", quoted(name));
        report.liberty(Fault::new("unknown-key", message, help).at(line.spot(name)));
    }

    /// From a file of `assets/themes/`: a mod's lines first, and then the stock ones.
    fn fill_gaps(&mut self, name: &str, files: &'a Files) {
        let layers = files.layers(&format!("assets/themes/{name}.txt")).rev();
        for (key, entry) in layers
            .flat_map(text::lines)
            .filter_map(|line| parse(line.text))
        {
            self.entries.entry(key).or_insert(entry);
        }
    }
}

/// Reads a line that starts with a known key.
fn parse(text: &str) -> Option<(Key, Entry<'_>)> {
    let (name, value) = first_word(text);
    if let Some((_, key)) = KEYS.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
        return Some((*key, Entry::new(value, None)));
    }
    let (_, kind) = KINDS
        .iter()
        .find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    let (character, picture) = first_word(value);
    match free_character(character) {
        Some(character) => Some((Key::Character(character), Entry::new(picture, Some(*kind)))),
        // `DOOR path` is how some programs spell `D path`.
        None => (*kind == Kind::Door && has_value(text) && character.len() > 1)
            .then(|| (Key::Door, Entry::new(value, None))),
    }
}

/// The map character that a `wall`, `door` or `sprite` line gives a meaning.
pub fn defined_character(text: &str) -> Option<char> {
    match parse(text)? {
        (Key::Character(character), _) => Some(character),
        _ => None,
    }
}

/// The one character of `word`, if a header line may give it a meaning.
fn free_character(word: &str) -> Option<char> {
    word.parse().ok().filter(|&one| !RESERVED.contains(one))
}

/// Whether the line ends as a path or a colour does, and so as no closed row does.
fn has_value(text: &str) -> bool {
    let text = text.trim();
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_picture = (3..=4).contains(&extension.len())
        && extension.bytes().all(|byte| byte.is_ascii_alphabetic());
    let value = first_word(text).1;
    let is_walled = text.starts_with('1') && text.ends_with('1');
    is_picture || (!is_walled && (value.contains(['/', '\\']) || text.contains(',')))
}

/// The characters that stand in `rows`, but for the plain ones.
fn characters_of(rows: &[Line]) -> HashSet<char> {
    let all = rows.iter().flat_map(|row| row.text.chars());
    all.filter(|character| !matches!(character, '0' | '1' | ' '))
        .collect()
}
