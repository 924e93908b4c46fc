//! Maze `.cub` scenes: the keys of the header, and one header line as an [`Entry`].
//!
//! A `.cub` file is the text format of the 42 school's cub3D project: a header of `key value`
//! lines, then a map with one character for each cell. `docs/levels.md` describes every key.

use crate::files::text::{Line, Span};

/// Characters whose meaning no header line can change.
pub const RESERVED: &str = "01NSEWD#";
/// The character of the area that every cell is in unless the grid of areas says otherwise.
pub const DEFAULT_AREA: char = '.';

/// What a header line sets. [`KEYS`] has the spellings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// The north wall picture. The next three keys set those of the other directions.
    North,
    South,
    West,
    East,
    /// The floor's colour, gradient or picture.
    Floor,
    /// The ceiling's colour, gradient or picture.
    Ceiling,
    /// The window's size in pixels.
    Resolution,
    /// The picture of the map character `2`.
    Sprite,
    /// The picture of the leaf of `D` doors.
    Door,
    /// Turns on the Maze's own map characters, and chooses a plain, grey or dizzy look.
    Style,
    /// The version of the header's syntax: 1 or 2.
    Format,
    /// The text in the window's title bar.
    Title,
    /// A built-in set of header lines, which the level's own lines override.
    Theme,
    /// The fog's colour, and the distance in cells at which it hides everything.
    Fog,
    /// A panorama that replaces the ceiling.
    Sky,
    /// The picture on the walls at both ends of a door.
    Jamb,
    /// The colour of the light where no lamp or sun reaches.
    Ambient,
    /// The sun's colour, and its heading and elevation in degrees.
    Sun,
    /// The area that a character of the `areas` grid names: cells that share heights and light.
    Area(char),
    /// What a map character stands for.
    Character(char),
}

/// The keys with their usual spelling. The 42 school's mandatory six come first.
pub const KEYS: [(&str, Key); 18] = [
    ("NO", Key::North),
    ("SO", Key::South),
    ("WE", Key::West),
    ("EA", Key::East),
    ("F", Key::Floor),
    ("C", Key::Ceiling),
    ("R", Key::Resolution),
    ("S", Key::Sprite),
    ("D", Key::Door),
    ("L", Key::Style),
    ("format", Key::Format),
    ("title", Key::Title),
    ("theme", Key::Theme),
    ("fog", Key::Fog),
    ("sky", Key::Sky),
    ("jamb", Key::Jamb),
    ("ambient", Key::Ambient),
    ("sun", Key::Sun),
];
/// How many keys at the start of [`KEYS`] the 42 school's format requires.
pub const MANDATORY: usize = 6;

impl Key {
    /// Returns the key's usual spelling, or an empty string for a key with a character.
    pub fn name(self) -> &'static str {
        let known = KEYS.iter().find(|(_, key)| *key == self);
        known.map_or("", |(name, _)| name)
    }
}

/// What a header line declares a map character to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Wall,
    Door,
    Sprite,
    /// A thin see-through wall across the middle of its cell.
    Grate,
}

/// The keyword that declares each kind, as in `wall X picture`, in the order of [`Kind`].
pub const KINDS: [(&str, Kind); 4] = [
    ("wall", Kind::Wall),
    ("door", Kind::Door),
    ("sprite", Kind::Sprite),
    ("grate", Kind::Grate),
];

impl Kind {
    /// Returns the keyword that declares this kind in a header line.
    pub fn name(self) -> &'static str {
        KINDS[self as usize].0
    }
}

/// The syntax that a header line uses, which says how certain its meaning is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It starts with one of our keys.
    Keyed,
    /// It is `X picture`, which does not say whether `X` is a wall, a door or a sprite.
    Short,
    /// It starts with another program's key. Anything wrong in such a line is only a warning.
    Alias,
}

/// One header line, with its value not yet parsed.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// The text after the key, and after the map character if the line has one.
    pub value: &'a str,
    pub form: Form,
    /// What the map character is. It is set only for a [`Key::Character`].
    pub kind: Option<Kind>,
    /// The line in the level's file, or `None` for a theme's or a built-in line.
    pub line: Option<Line<'a>>,
    /// Whether the value is read by the rules of `format 2`, which adds heights and light.
    pub is_format_2: bool,
}

impl<'a> Entry<'a> {
    /// Returns a built-in entry, which has no line in the file.
    pub const fn new(value: &'a str, kind: Option<Kind>) -> Self {
        Self {
            value,
            form: Form::Keyed,
            kind,
            line: None,
            is_format_2: false,
        }
    }

    /// Returns how a line for `key` starts in our own syntax, such as `F` or `sprite X`.
    pub fn line_start(&self, key: Key) -> String {
        match (key, self.kind) {
            (Key::Character(character), Some(kind)) => format!("{} {character}", kind.name()),
            _ => key.name().into(),
        }
    }

    /// Returns the span of `part`, a slice of the value, or of the whole line if `part` is empty.
    /// Returns `None` for a built-in entry.
    pub fn span_of(&self, part: &str) -> Option<Span> {
        self.line.map(|line| match part {
            "" => line.trimmed_span(),
            _ => line.span_of(part),
        })
    }
}

/// Returns `word` as a character, if it is a single one that is not reserved.
pub fn definable_character(word: &str) -> Option<char> {
    word.parse().ok().filter(|&one| !RESERVED.contains(one))
}
