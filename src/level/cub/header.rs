//! Maze `.cub` scenes: parses the header into one entry per key. Of repeated keys the first counts.
//!
//! A theme is a file of more header lines, which supply the keys that the level leaves out.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::MazeStyle;
use super::aliases::{self, Alias};
use super::format::{self, FORMAT_2_HELP};
use super::keys::{Entry, Form, KEYS, KINDS, Key, Kind, MANDATORY, RESERVED, definable_character};
use super::rows::{self, has_value};
use super::values::{self, ValueError};
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::quoted;
use crate::files::text::{Line, first_word};
use crate::files::{Assets, Code};

/// The theme of a file that has no header.
const DEFAULT_THEME: &str = "keep";

/// The header of a scene, merged with its theme.
#[derive(Default)]
pub struct Header<'a> {
    /// The style that a valid `L` line sets.
    pub style: Option<MazeStyle>,
    /// The built-in theme that a valid `theme` line names.
    pub theme: Option<&'static str>,
    /// Whether the level's own lines are of format 2.
    is_format_2: bool,
    entries: BTreeMap<Key, Entry<'a>>,
    /// The values of the `picture` lines, by their names in lower case.
    named_pictures: BTreeMap<String, Entry<'a>>,
    /// Floor and ceiling pictures given by other programs' keys. They are kept apart from
    /// `entries`, whose `F` and `C` colours are the fallback if these cannot be read.
    material_aliases: BTreeMap<Key, Entry<'a>>,
    /// The characters that are guessed to be walls or doors from where they stand in the map.
    guesses: BTreeMap<char, Kind>,
    /// Every header line of the file, in its order.
    lines: Vec<Line<'a>>,
}

impl<'a> Header<'a> {
    /// Builds a header from the lines that start with a known key, and returns it with the other
    /// lines. Returns `None`, with an error, for a file of a later format.
    pub fn take_keys(
        lines: Vec<Line<'a>>,
        is_format_2: bool,
        files: &'a Assets,
        report: &mut Report,
    ) -> Option<(Self, Vec<Line<'a>>)> {
        let mut header = Self {
            is_format_2,
            ..Self::default()
        };
        let mut rest = Vec::new();
        for line in lines {
            let is_key =
                |key: &str| is_format_2 && first_word(line.text).0.eq_ignore_ascii_case(key);
            match parse(line.text, is_format_2) {
                Some((key, entry)) => header.add(key, entry, line, report),
                None if is_key("picture") => header.add_named_picture(line, report),
                None if is_key("area") => {
                    let help = "follow `area` with one character other than `#`, then its options";
                    report.error(bad_name(line, "an area", help));
                }
                None => rest.push(line),
            }
        }
        if let Some(format) = header.optional(Key::Format, values::version, report)
            && format > format::LATEST
        {
            let message = format!(
                "the scene is of format {format}; this release reads up to {}",
                format::LATEST
            );
            let span = header.entries[&Key::Format].span_of("");
            report.error(Finding::new(Code::NewerFormat, message, "upgrade Raycade").at(span));
            return None;
        }
        header.style = header.optional(
            Key::Style,
            |value| values::style(value, is_format_2),
            report,
        );
        if header.style.is_some() {
            header.add_defaults("maze-items", files);
        }
        if header.style == Some(MazeStyle::Painted) {
            header.add_defaults("maze-paint", files);
        }
        header.theme = header.optional(Key::Theme, values::theme, report);
        if let Some(theme) = header.theme {
            header.add_defaults(theme, files);
            header.add_defaults("ornaments", files);
        }
        header.add_defaults("fallbacks", files);
        Some((header, rest))
    }

    /// Adds the `X picture` lines, aliases and unknown keys among `lines`, and returns the map's
    /// rows: those with the numbers `map_lines`, or else those that look like rows.
    pub fn take_other_lines(
        &mut self,
        lines: &[Line<'a>],
        map_lines: Option<Range<usize>>,
        report: &mut Report,
    ) -> Vec<Line<'a>> {
        let (rows, others) = match map_lines {
            Some(numbers) => lines
                .iter()
                .partition(|line| numbers.contains(&line.number)),
            None => rows::split(
                lines,
                &|character| self.encloses(character),
                !report.is_strict(),
            ),
        };
        let used_characters = LazyCell::new(|| characters_of(&rows));
        let mut aliases = Vec::new();
        for line in others {
            let (name, value) = first_word(line.text);
            let character =
                definable_character(name).filter(|character| used_characters.contains(character));
            if let Some(character) = character.filter(|_| !value.is_empty()) {
                let entry = Entry {
                    form: Form::Short,
                    is_format_2: self.is_format_2,
                    ..Entry::new(value, Some(Kind::Sprite))
                };
                self.add(Key::Character(character), entry, line, report);
            } else if !report.is_strict()
                && let Some(alias) = aliases::parse(line.text, &used_characters)
            {
                aliases.push((alias, line));
            } else {
                self.add_unknown(name, line, report);
            }
        }
        // Aliases come last, so that our own keys win wherever they stand.
        for (alias, line) in aliases {
            self.add_alias(alias, line, report);
        }
        self.lines.sort_by_key(|line| line.number);
        rows
    }

    /// Applies the default theme to a file that has no header. The theme's map characters are left
    /// out, since the author cannot have meant them.
    pub fn use_default_theme(&mut self, files: &'a Assets, report: &mut Report) {
        self.add_defaults(DEFAULT_THEME, files);
        (self.entries).retain(|key, _| !matches!(key, Key::Character(_)));
        let message = "the file has no header, and is shown in a built-in theme";
        let help = format!("add the line `theme {DEFAULT_THEME}` above the map");
        report.warning(Finding::new(Code::NoHeader, message, help));
    }

    /// Makes `character` a wall or a door, whatever its line says.
    pub fn guess(&mut self, character: char, kind: Kind) {
        self.guesses.insert(character, kind);
        if let Some(entry) = self.entries.get_mut(&Key::Character(character)) {
            entry.kind = Some(kind);
        }
    }

    /// Returns the kind that [`Self::guess`] has given `character`.
    pub fn guessed(&self, character: char) -> Option<Kind> {
        self.guesses.get(&character).copied()
    }

    /// Returns the picture that another program's key gives [`Key::Floor`] or [`Key::Ceiling`].
    pub fn material_alias(&self, key: Key) -> Option<&Entry<'a>> {
        self.material_aliases.get(&key)
    }

    /// Returns the entry for `key`, from the level or its theme.
    pub fn get(&self, key: Key) -> Option<&Entry<'a>> {
        self.entries.get(&key)
    }

    /// Returns the entry for `key` only if the level's own file has that line.
    pub fn own(&self, key: Key) -> Option<&Entry<'a>> {
        self.get(key).filter(|entry| entry.line.is_some())
    }

    /// Returns the value of the `picture` line called `name`, from the level or its theme.
    pub fn named_picture(&self, name: &str) -> Option<&Entry<'a>> {
        self.named_pictures.get(&name.to_lowercase())
    }

    /// Returns the values of the level's own `picture` lines.
    pub fn own_named_pictures(&self) -> impl Iterator<Item = &Entry<'a>> {
        (self.named_pictures.values()).filter(|entry| entry.line.is_some())
    }

    /// Returns the characters that the level's own `area` lines declare.
    pub fn own_areas(&self) -> impl Iterator<Item = char> {
        self.entries.iter().filter_map(|(key, entry)| match key {
            Key::Area(name) => entry.line.map(|_| *name),
            _ => None,
        })
    }

    /// Returns the header lines of the file. `area` lines are left out, since they may also stand
    /// beside their grid, after the map.
    pub fn lines(&self) -> &[Line<'a>] {
        &self.lines
    }

    /// Returns the map characters that header lines define.
    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.entries.keys().filter_map(|key| match key {
            Key::Character(character) => Some(*character),
            _ => None,
        })
    }

    /// Whether `character` is `1`, or is declared or guessed to be a wall.
    pub fn is_wall(&self, character: char) -> bool {
        match character {
            '1' => true,
            '0' | ' ' => false,
            _ => self.kind(character) == Some(Kind::Wall),
        }
    }

    /// Whether `character` is a wall or a grate, which the player can never pass.
    pub fn encloses(&self, character: char) -> bool {
        match character {
            '1' => true,
            '0' | ' ' => false,
            _ => matches!(self.kind(character), Some(Kind::Wall | Kind::Grate)),
        }
    }

    /// Returns what `character` is declared or guessed to be.
    pub fn kind(&self, character: char) -> Option<Kind> {
        let entry = self.get(Key::Character(character));
        (entry.and_then(|entry| entry.kind)).or_else(|| self.guessed(character))
    }

    /// Parses the value of `key`. Returns `None` if the key is absent, or if its value is invalid,
    /// which is reported.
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

    /// Like [`Self::parsed`], but an invalid value is only a warning in play. Other programs have
    /// keys of the same names with different values.
    pub fn optional<T>(
        &self,
        key: Key,
        parse: impl FnOnce(&'a str) -> Result<T, ValueError<'a>>,
        report: &mut Report,
    ) -> Option<T> {
        self.parsed(
            key,
            |value| parse(value).map_err(ValueError::harmless),
            report,
        )
    }

    fn add(&mut self, key: Key, entry: Entry<'a>, line: Line<'a>, report: &mut Report) {
        if !matches!(key, Key::Area(_)) {
            self.lines.push(line);
        }
        let name = first_word(line.text).0;
        let finding =
            |code, text, help: &str| Finding::new(code, text, help).at(line.span_of(name));
        if !KEYS[..MANDATORY].iter().any(|(_, known)| *known == key) {
            let message = format!("{} is not one of the six mandatory keys", quoted(name));
            let help = "keep only NO, SO, WE, EA, F and C";
            report.strict_error(match key {
                Key::Resolution | Key::Sprite => finding(Code::OldFormat, message, help),
                _ => finding(Code::UnknownKey, message, help),
            });
        } else if name != key.name() {
            let message = format!("{} is not in capitals", quoted(name));
            report.strict_error(finding(
                Code::BadKey,
                message,
                &format!("write `{}`", key.name()),
            ));
        }
        match self.own(key).and_then(|first| first.line) {
            Some(first) => {
                let message = format!("this repeats line {}, which counts", first.number);
                report.warning_or_strict_error(finding(
                    Code::DuplicateKey,
                    message,
                    "remove one of the two",
                ));
            }
            None => {
                let line = Some(line);
                self.entries.insert(key, Entry { line, ..entry });
            }
        }
    }

    fn add_named_picture(&mut self, line: Line<'a>, report: &mut Report) {
        self.lines.push(line);
        let Some((name, entry)) = parse_named_picture(line.text) else {
            let help = "follow `picture` with a name of letters, digits, `-` and `_` that starts \
                        with a letter, then the picture";
            return report.error(bad_name(line, "a picture", help));
        };
        if let Some(first) = self.named_pictures.get(&name).and_then(|first| first.line) {
            let message = format!("this repeats line {}, which counts", first.number);
            let finding = Finding::new(Code::DuplicateKey, message, "remove one of the two");
            return report.warning(finding.at(line.trimmed_span()));
        }
        let line = Some(line);
        self.named_pictures.insert(name, Entry { line, ..entry });
    }

    fn add_alias(&mut self, alias: Alias<'a>, line: Line<'a>, report: &mut Report) {
        self.lines.push(line);
        let Alias { key, kind, picture } = alias;
        let name = first_word(line.text).0;
        let is_floor_or_ceiling = matches!(key, Key::Floor | Key::Ceiling);
        let is_plain_colour = |entry: &Entry| {
            values::split_colour(entry.value)
                .is_some_and(|(colour, _)| values::gradient_ends(colour).is_none())
        };
        let own = self
            .own(key)
            .filter(|own| !(is_floor_or_ceiling && is_plain_colour(own)));
        if let Some(first) = own
            .or(self.material_alias(key))
            .and_then(|entry| entry.line)
        {
            let message = format!("this repeats line {}, which counts", first.number);
            let finding = Finding::new(Code::DuplicateKey, message, "remove one of the two");
            report.warning(finding.at(line.span_of(name)));
            return;
        }
        let entry = Entry {
            value: picture,
            form: Form::Alias,
            kind,
            line: Some(line),
            is_format_2: self.is_format_2,
        };
        let start = entry.line_start(key);
        let message = format!(
            "{} is another program's key, and is read as {}",
            quoted(name),
            quoted(&start)
        );
        let mut help = format!("write {}", quoted(&format!("{start} {picture}")));
        if self.own(key).is_some() {
            help += " in place of this line and the colour's";
        }
        report.warning(Finding::new(Code::GuessedKey, message, help).at(line.span_of(name)));
        if is_floor_or_ceiling {
            self.material_aliases.insert(key, entry);
        } else {
            self.entries.insert(key, entry);
        }
    }

    fn add_unknown(&mut self, name: &str, line: Line<'a>, report: &mut Report) {
        self.lines.push(line);
        let help = if !self.is_format_2 && format::is_format_2_key(name) {
            FORMAT_2_HELP.into()
        } else if KINDS
            .iter()
            .any(|(kind, _)| kind.eq_ignore_ascii_case(name))
        {
            format!("follow it with one map character other than {RESERVED}, then a picture")
        } else if definable_character(name).is_some() {
            "remove the line, or use the character in the map to place this sprite".into()
        } else {
            "remove the line, or correct its key; a blank must follow a key".into()
        };
        let message = format!("unknown key {}: the line is ignored", quoted(name));
        report.warning_or_strict_error(
            Finding::new(Code::UnknownKey, message, help).at(line.span_of(name)),
        );
    }

    /// Adds the keys that are still unset from `assets/themes/{name}.txt`. A mod's lines win over
    /// the stock ones.
    fn add_defaults(&mut self, name: &str, files: &'a Assets) {
        let lines = || format::theme_lines(name, files);
        let is_format_2 = self.is_format_2 || format::version(lines()) >= Some(2);
        for line in lines() {
            if let Some((key, entry)) = parse(line.text, is_format_2) {
                self.entries.entry(key).or_insert(entry);
            } else if let Some((name, entry)) =
                parse_named_picture(line.text).filter(|_| is_format_2)
            {
                self.named_pictures.entry(name).or_insert(entry);
            }
        }
    }
}

/// Reads a line that starts with a known key, other than `picture` and `areas`.
pub fn parse(text: &str, is_format_2: bool) -> Option<(Key, Entry<'_>)> {
    let entry = |value, kind| Entry {
        is_format_2,
        ..Entry::new(value, kind)
    };
    let (name, value) = first_word(text);
    if !is_format_2 && format::is_format_2_key(name) {
        return None;
    }
    if let Some((_, key)) = KEYS.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)) {
        return Some((*key, entry(value, None)));
    }
    let (character, rest) = first_word(value);
    if name.eq_ignore_ascii_case("area") {
        // A row of the grid that began with `#` would be a comment.
        let character = character.parse().ok().filter(|&one| one != '#')?;
        return Some((Key::Area(character), entry(rest, None)));
    }
    let (_, kind) = KINDS
        .iter()
        .find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    match definable_character(character) {
        Some(character) => Some((Key::Character(character), entry(rest, Some(*kind)))),
        // `DOOR path` is how some programs spell `D path`.
        None => (*kind == Kind::Door && has_value(text) && character.len() > 1)
            .then(|| (Key::Door, entry(value, None))),
    }
}

/// Reads a `picture` line, and returns its name in lower case.
fn parse_named_picture(text: &str) -> Option<(String, Entry<'_>)> {
    let (key, value) = first_word(text);
    let (name, value) = first_word(value);
    let is_name = name.starts_with(char::is_alphabetic)
        && (name.chars()).all(|one| one.is_alphanumeric() || "-_".contains(one));
    let entry = Entry {
        is_format_2: true,
        ..Entry::new(value, None)
    };
    (key.eq_ignore_ascii_case("picture") && is_name).then(|| (name.to_lowercase(), entry))
}

/// Returns the finding for a line whose second word cannot be the name of `what`.
fn bad_name(line: Line, what: &str, help: &str) -> Finding {
    let (message, span) = match first_word(first_word(line.text).1).0 {
        "" => (
            format!("the name of {what} is missing"),
            line.trimmed_span(),
        ),
        name => (
            format!("{} cannot name {what}", quoted(name)),
            line.span_of(name),
        ),
    };
    Finding::new(Code::BadValue, message, help).at(span)
}

/// Returns the map character that a `wall`, `door`, `grate` or `sprite` line defines.
pub fn defined_character(text: &str) -> Option<char> {
    match parse(text, true)? {
        (Key::Character(character), _) => Some(character),
        _ => None,
    }
}

/// Returns the characters in `rows` other than `0`, `1` and space.
fn characters_of(rows: &[Line]) -> HashSet<char> {
    let all = rows.iter().flat_map(|row| row.text.chars());
    all.filter(|character| !matches!(character, '0' | '1' | ' '))
        .collect()
}
