//! Parses the keys that `format:2` adds to a Wayout level's `.cfg`.

use super::config::{self, Entry, NumberKey};
use super::rules::{BONUS_SECONDS, CourseRules, Decor, HEADING, Hazards, SPRINT_SECONDS};
use crate::files::diagnostic::{Finding, Report};
use crate::files::text::Line;
use crate::files::{Code, builtin, quoted, text};

/// The latest version of the format.
const LATEST: u32 = 2;
const NUMBER_KEYS: [NumberKey; 6] = [
    (
        "sprint_time",
        Some(CourseRules::PLAIN.sprint_seconds),
        SPRINT_SECONDS,
    ),
    (
        "bonus_time",
        Some(CourseRules::PLAIN.bonus_seconds),
        BONUS_SECONDS,
    ),
    ("heading", Some(CourseRules::PLAIN.heading), HEADING),
    ("lamp_spacing", Some(0), 0..=100),
    ("sign_spacing", Some(0), 0..=100),
    ("landmark_spacing", Some(0), 0..=100),
];
const WORD_KEYS: [&str; 4] = ["bonus_char", "hazard", "minimap", "theme"];
/// The keys whose lines are those of a `.cub` header, with a colon after the key.
const SCENE_KEYS: [&str; 16] = [
    "title", "area", "sprite", "wall", "grate", "picture", "ambient", "sun", "sky", "fog", "NO",
    "SO", "WE", "EA", "F", "C",
];
/// The key after which the grid of areas follows.
const AREAS: &str = "areas";

/// The settings of format 2.
pub struct Settings<'a> {
    pub rules: CourseRules,
    pub decor: Decor,
    /// The map character of an hourglass.
    pub bonus_character: Option<char>,
    pub scene_lines: SceneLines<'a>,
}

/// The lines of a `.cfg` that describe its scene.
#[derive(Default)]
pub struct SceneLines<'a> {
    /// Those of [`SCENE_KEYS`].
    pub header: Vec<Line<'a>>,
    /// The `areas:` line and the rows after it.
    pub areas: Vec<Line<'a>>,
}

/// The keys of format 2 that may each be given once.
pub fn single_keys() -> impl Iterator<Item = &'static str> {
    NUMBER_KEYS.into_iter().map(|key| key.0).chain(WORD_KEYS)
}

/// Whether only format 2 has the key `name`.
pub fn has_key(name: &str) -> bool {
    (single_keys().chain(SCENE_KEYS).chain([AREAS])).any(|key| key.eq_ignore_ascii_case(name))
}

/// Whether the last `format` line says 2. It is decided first, since it decides which lines are keys.
pub fn is_declared(text: &str, report: &mut Report) -> bool {
    let lines = text::lines(text).filter(|line| key_of(line).eq_ignore_ascii_case("format"));
    let Some(line) = lines.last() else {
        return false;
    };
    let value = config::without_comment(line.text.split_once(':').unwrap_or_default().1).trim();
    let finding = |code, message, help| Finding::new(code, message, help).at(line.trimmed_span());
    match value.parse() {
        Ok(version @ 1..=LATEST) => return version == LATEST,
        Ok(version @ 1..) => {
            let message =
                format!("the level is of format {version}; this Raycade reads up to {LATEST}");
            report.error(finding(Code::NewerFormat, message, "use a later release"));
        }
        _ => {
            let message = format!("the format {} is ignored", quoted(value));
            report.warning(finding(
                Code::BadValue,
                message,
                "write `format:1` or `format:2`",
            ));
        }
    }
    false
}

/// The text before a line's first colon, or nothing if it has none.
pub fn key_of<'a>(line: &Line<'a>) -> &'a str {
    line.text.split_once(':').unwrap_or_default().0.trim()
}

impl<'a> SceneLines<'a> {
    /// Removes the scene's lines from `lines`. The grid of areas ends at the next line with a colon.
    pub fn take(lines: &mut Vec<Line<'a>>) -> Self {
        let mut taken = Self::default();
        let mut is_in_grid = false;
        lines.retain(|line| {
            let key = key_of(line);
            is_in_grid =
                key.eq_ignore_ascii_case(AREAS) || (is_in_grid && !line.text.contains(':'));
            // In the grid a `#` is no comment, so that the grid can begin as a copy of the map.
            if is_in_grid && (line.text.contains('#') || !config::is_comment(line.text)) {
                taken.areas.push(*line);
            } else if SCENE_KEYS
                .iter()
                .any(|known| known.eq_ignore_ascii_case(key))
            {
                taken.header.push(*line);
            } else {
                return true;
            }
            false
        });
        taken
    }
}

/// Reads the settings from a `.cfg`'s entries. `taken` has the map characters of the other keys.
/// Returns `None` if an error was reported.
pub fn read<'a>(
    entries: &[Entry],
    scene_lines: SceneLines<'a>,
    taken: &[char],
    report: &mut Report,
) -> Option<Settings<'a>> {
    let find = |key| entries.iter().find(|entry| entry.key == key);
    let numbers = (NUMBER_KEYS.each_ref()).map(|key| config::number(key, find(key.0), report));
    let hazards = find("hazard").map_or(Some(Hazards::default()), |it| hazards(it, report));
    let mut choice = |key, choices: &[&'static str], default| match find(key) {
        Some(entry) => one_of(
            entry,
            config::without_comment(entry.value).trim(),
            choices,
            report,
        ),
        None => Some(default),
    };
    let minimap = choice("minimap", &["all", "seen"], "all");
    let theme = choice("theme", &builtin::THEMES, Decor::DEFAULT_THEME);
    let bonus_character = match find("bonus_char") {
        Some(entry) => Some(config::character("bonus_char", Some(entry), taken, report)?),
        None => None,
    };
    let [
        sprint_seconds,
        bonus_seconds,
        heading,
        lamps,
        signs,
        landmarks,
    ] = numbers;
    Some(Settings {
        rules: CourseRules {
            hazards: hazards?,
            sprint_seconds: sprint_seconds?,
            bonus_seconds: bonus_seconds?,
            hides_map: minimap? == "seen",
            heading: heading?,
        },
        decor: Decor {
            theme: theme?,
            lamp_spacing: lamps?,
            sign_spacing: signs?,
            landmark_spacing: landmarks?,
        },
        bonus_character,
        scene_lines,
    })
}

/// Parses a list of hazards, which blanks or commas separate.
fn hazards(entry: &Entry, report: &mut Report) -> Option<Hazards> {
    let choices = [&Hazards::NAMES[..], &["none"]].concat();
    let words = config::without_comment(entry.value).split([' ', '\t', ',']);
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.is_empty() {
        words.push("");
    }
    let names = words
        .iter()
        .map(|word| one_of(entry, word, &choices, report));
    let names: Vec<_> = names.collect::<Option<_>>()?;
    Some(Hazards::named(|name| names.contains(&name)))
}

/// Returns the one of `choices` that `word` spells in any letter case, or reports an error.
fn one_of(
    entry: &Entry,
    word: &str,
    choices: &[&'static str],
    report: &mut Report,
) -> Option<&'static str> {
    let found = choices
        .iter()
        .find(|choice| choice.eq_ignore_ascii_case(word));
    if found.is_none() {
        let (code, message) = match word {
            "" => (Code::EmptyValue, format!("`{}` has no value", entry.key)),
            _ => (
                Code::BadValue,
                format!("there is no {} {}", entry.key, quoted(word)),
            ),
        };
        report.error(entry.finding(
            code,
            message,
            format!("write one of {}", choices.join(", ")),
        ));
    }
    found.copied()
}
