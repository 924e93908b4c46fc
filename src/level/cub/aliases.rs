//! Maze `.cub` scenes: recognises the header keys that other cub3D programs use for floor, ceiling,
//! sky, door and sprite pictures.

use std::collections::HashSet;

use super::keys::{Key, Kind, definable_character};
use super::values;
use crate::files::text::first_word;

/// Keys whose value is a picture. They match in any letter case, and with one of [`SUFFIXES`].
const NAMES: [(&str, Key); 14] = [
    ("FT", Key::Floor),
    ("FL", Key::Floor),
    ("FLOOR", Key::Floor),
    ("CT", Key::Ceiling),
    ("CE", Key::Ceiling),
    ("CEIL", Key::Ceiling),
    ("CEILING", Key::Ceiling),
    ("SKY", Key::Sky),
    ("SKYBOX", Key::Sky),
    ("DO", Key::Door),
    ("DR", Key::Door),
    ("DOOR", Key::Door),
    ("DOOR_CLOSE", Key::Door),
    ("DOOR_CLOSED", Key::Door),
];
const SUFFIXES: [&str; 2] = ["_TEXTURE", "_TEX"];

/// Keys that name a map character, either as `SP M picture` or as `SP_M picture`. `B` is for bonus.
const PREFIXES: [(&str, Kind); 7] = [
    ("B", Kind::Sprite),
    ("SP", Kind::Sprite),
    ("SPRITE", Kind::Sprite),
    ("D", Kind::Door),
    ("DO", Kind::Door),
    ("DR", Kind::Door),
    ("DOOR", Kind::Door),
];

/// Another program's header line, translated to our key.
pub struct Alias<'a> {
    pub key: Key,
    /// What the map character is. It is set only for a [`Key::Character`].
    pub kind: Option<Kind>,
    pub picture: &'a str,
}

/// Parses a header line whose key is not one of ours. Returns `None` unless the key is a known
/// alias and the value is a picture. `used_characters` holds the characters that the map uses.
pub fn parse<'a>(text: &'a str, used_characters: &HashSet<char>) -> Option<Alias<'a>> {
    let (name, value) = first_word(text);
    let alias =
        with_character(name, value, used_characters).or_else(|| without_character(name, value))?;
    let is_picture = !alias.picture.is_empty() && values::split_colour(alias.picture).is_none();
    is_picture.then_some(alias)
}

/// Parses the forms `SP M picture` and `SP_M picture`.
fn with_character<'a>(
    name: &'a str,
    value: &'a str,
    used_characters: &HashSet<char>,
) -> Option<Alias<'a>> {
    let (prefix, (character, picture)) = match name.split_once('_') {
        Some((prefix, character)) => (prefix, (character, value)),
        None => (name, first_word(value)),
    };
    let &(_, kind) = PREFIXES
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(prefix))?;
    let (key, kind) = match definable_character(character) {
        Some(character) if used_characters.contains(&character) => {
            (Key::Character(character), Some(kind))
        }
        _ if character == "D" || (character == "d" && kind == Kind::Door) => (Key::Door, None),
        _ => return None,
    };
    Some(Alias { key, kind, picture })
}

/// Parses the form `FLOOR picture`.
fn without_character<'a>(name: &str, picture: &'a str) -> Option<Alias<'a>> {
    let name = name.to_ascii_uppercase();
    let stem = SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix));
    let stem = stem.unwrap_or(&name);
    let &(_, key) = NAMES.iter().find(|(known, _)| *known == stem)?;
    let kind = None;
    Some(Alias { key, kind, picture })
}
