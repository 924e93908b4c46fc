//! Maze `.cub` scenes: decides whether a scene is of format 2, which adds heights and light. It is
//! decided before any other line is read, since the same line may mean something else without it.

use super::keys::Key;
use super::values;
use crate::files::text::{Line, first_word};
use crate::files::{Assets, text};

/// The latest version of our additions to the format, as a `format` line states it.
pub const LATEST: u32 = 2;
/// The keys that only format 2 has.
const FORMAT_2_KEYS: [&str; 6] = ["ambient", "area", "areas", "grate", "picture", "sun"];
/// The help for a key or an option that only format 2 has.
pub const FORMAT_2_HELP: &str = "add the line `format 2`, which this belongs to";

/// Whether `name` is a key that only format 2 has.
pub fn is_format_2_key(name: &str) -> bool {
    (FORMAT_2_KEYS.iter()).any(|key| key.eq_ignore_ascii_case(name))
}

/// Whether the scene's `format` line says 2 or, if it has none, its theme's does.
pub fn is_format_2(lines: &[Line], files: &Assets) -> bool {
    let of_theme = || version(theme_lines(theme(lines)?, files));
    version(lines.iter().copied()).or_else(of_theme) >= Some(2)
}

/// Returns the version that the first `format` line states.
pub fn version<'a>(lines: impl IntoIterator<Item = Line<'a>>) -> Option<u32> {
    values::version(first_value(lines, Key::Format)?).ok()
}

/// Returns the built-in theme that the first `theme` line names.
pub fn theme(lines: &[Line]) -> Option<&'static str> {
    values::theme(first_value(lines.iter().copied(), Key::Theme)?).ok()
}

/// Returns the lines of `assets/themes/{name}.txt`: a mod's, and then the stock ones.
pub fn theme_lines<'a>(name: &str, files: &'a Assets) -> impl Iterator<Item = Line<'a>> + use<'a> {
    let layers = files.layers(&format!("assets/themes/{name}.txt"));
    layers.rev().flat_map(text::lines)
}

fn first_value<'a>(lines: impl IntoIterator<Item = Line<'a>>, key: Key) -> Option<&'a str> {
    let mut words = lines.into_iter().map(|line| first_word(line.text));
    let (_, value) = words.find(|(name, _)| name.eq_ignore_ascii_case(key.name()))?;
    Some(value)
}
