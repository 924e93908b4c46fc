//! [`Code`]: the cause of a diagnostic about a level or a mod, with a name that scripts rely on.

use std::fmt;

use serde::{Serialize, Serializer};

/// The cause of a diagnostic. It is printed and serialised as [`Code::as_str`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// A colour value is malformed or out of range.
    BadColour,
    /// The file's extension is not in lower case.
    BadExtension,
    /// A mandatory `.cub` key is not in capitals.
    BadKey,
    /// A picture's path holds a backslash or a quotation mark.
    BadPath,
    /// A Breaker sheet is not an uncompressed 8-bit BMP.
    BadSheet,
    /// A picture cannot be decoded, or does not suit its use.
    BadTexture,
    /// A key's value is malformed or out of range.
    BadValue,
    /// A `.ber` map has blank lines around it, or blanks after a row.
    BlankSpace,
    /// A level of an LBreakout set lacks a line, or has a short row.
    BrokenLevel,
    /// A picture that is drawn opaque has transparent texels.
    ClearTexels,
    /// A `.cub` wall has a colour in place of a picture.
    ColourWall,
    /// A `.cub` file has a comment line.
    Comment,
    /// A `.cub` key is repeated. The first counts.
    DuplicateKey,
    /// The file holds no map or level.
    Empty,
    /// A `.cfg` has an empty line.
    EmptyLine,
    /// A `.cfg` key has no value.
    EmptyValue,
    /// The player can reach a space character inside a `.cub` map.
    EnclosedSpace,
    /// Text after a value is ignored.
    ExtraValue,
    /// Another program's `.cub` key is read as one of ours.
    GuessedKey,
    /// A `.ber` map uses `#` for walls.
    HashWalls,
    /// A Wayout level's number is above the original game's last.
    LevelNumber,
    /// A `.ber` map has more than one exit.
    ManyExits,
    /// The map has more than one start.
    ManyPlayers,
    /// A `.cub` header line follows the start of the map.
    MapNotLast,
    /// A `.cfg` gives no character for the walls, the player or the exit.
    MissingCharacter,
    /// A required key is missing.
    MissingKey,
    /// A picture cannot be found.
    MissingTexture,
    /// Anything that is wrong with a mod.
    Mod,
    /// The file needs a later release.
    NewerFormat,
    /// A Breaker level has nothing to break.
    NoBricks,
    /// A `.ber` map has no coin.
    NoCoin,
    /// A `.cfg` line has no colon.
    NoColon,
    /// The map has no exit or goal.
    NoExit,
    /// A `.cub` file has no header, and gets the default theme.
    NoHeader,
    /// A `.cfg` line starts with a colon.
    NoKey,
    /// No map follows a `.cub` header.
    NoMap,
    /// A Wayout level is not marked as the last, but none follows it.
    NoNextLevel,
    /// The map has no start.
    NoPlayer,
    /// The rows of a `.ber` map differ in length.
    NotRectangular,
    /// The file holds a zero byte.
    NotText,
    /// A `.cub` file has an `R` or `S` line, which belong to the old format.
    OldFormat,
    /// Walls do not enclose the map.
    OpenMap,
    /// A brick lies outside the Breaker's field.
    OutsideField,
    /// A `.cub` file's grid of areas is larger than its map.
    OutsideMap,
    /// A path differs from the file's in letter case.
    PathCase,
    /// A picture's path names a folder.
    PictureFolder,
    /// A `.cfg` key is repeated. The last counts.
    RepeatedKey,
    /// A `.map` has several starts or exits. The last counts.
    RepeatedMark,
    /// Two `.cfg` keys have the same map character.
    SameCharacter,
    /// A Wayout tile is larger than the view distance.
    ShortSight,
    /// A blank line or a comment splits a `.cub` map.
    SplitMap,
    /// The top of a `.cub` wall is not above its floor.
    SunkenWall,
    /// A `.cub` map holds tabs.
    Tab,
    /// The file has a byte-order mark or CR line endings.
    TextForm,
    /// A line above a `.ber` map is read as its title.
    TitleLine,
    /// The input passes a limit.
    TooLarge,
    /// The player can get to a place in a `.cub` map from which the goal cannot be reached.
    Trap,
    /// A Breaker sheet is saved without a palette.
    TrueColour,
    /// A map character is not part of the format.
    UnknownChar,
    /// An XPM colour name is not known.
    UnknownColour,
    /// The file is not in any known level format.
    UnknownFormat,
    /// A palette index in a Breaker sheet stands for no brick.
    UnknownIndex,
    /// A key is not part of the format.
    UnknownKey,
    /// A goal, key, brick or boss cannot be reached.
    Unreachable,
    /// Walls cut a coin off from the player.
    UnreachableCoin,
    /// Walls cut every exit of a `.ber` map off from the player.
    UnreachableExit,
    /// The file cannot be read.
    Unreadable,
}

impl Code {
    /// Returns the name that messages and `--json` show. Users' scripts match on these names, so
    /// they must not change.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::BadColour => "bad-colour",
            Self::BadExtension => "bad-extension",
            Self::BadKey => "bad-key",
            Self::BadPath => "bad-path",
            Self::BadSheet => "bad-sheet",
            Self::BadTexture => "bad-texture",
            Self::BadValue => "bad-value",
            Self::BlankSpace => "blank-space",
            Self::BrokenLevel => "broken-level",
            Self::ClearTexels => "clear-texels",
            Self::ColourWall => "colour-wall",
            Self::Comment => "comment",
            Self::DuplicateKey => "duplicate-key",
            Self::Empty => "empty",
            Self::EmptyLine => "empty-line",
            Self::EmptyValue => "empty-value",
            Self::EnclosedSpace => "enclosed-space",
            Self::ExtraValue => "extra-value",
            Self::GuessedKey => "guessed-key",
            Self::HashWalls => "hash-walls",
            Self::LevelNumber => "level-number",
            Self::ManyExits => "many-exits",
            Self::ManyPlayers => "many-players",
            Self::MapNotLast => "map-not-last",
            Self::MissingCharacter => "missing-character",
            Self::MissingKey => "missing-key",
            Self::MissingTexture => "missing-texture",
            Self::Mod => "mod",
            Self::NewerFormat => "newer-format",
            Self::NoBricks => "no-bricks",
            Self::NoCoin => "no-coin",
            Self::NoColon => "no-colon",
            Self::NoExit => "no-exit",
            Self::NoHeader => "no-header",
            Self::NoKey => "no-key",
            Self::NoMap => "no-map",
            Self::NoNextLevel => "no-next-level",
            Self::NoPlayer => "no-player",
            Self::NotRectangular => "not-rectangular",
            Self::NotText => "not-text",
            Self::OldFormat => "old-format",
            Self::OpenMap => "open-map",
            Self::OutsideField => "outside-field",
            Self::OutsideMap => "outside-map",
            Self::PathCase => "path-case",
            Self::PictureFolder => "picture-folder",
            Self::RepeatedKey => "repeated-key",
            Self::RepeatedMark => "repeated-mark",
            Self::SameCharacter => "same-character",
            Self::ShortSight => "short-sight",
            Self::SplitMap => "split-map",
            Self::SunkenWall => "sunken-wall",
            Self::Tab => "tab",
            Self::TextForm => "text-form",
            Self::TitleLine => "title-line",
            Self::TooLarge => "too-large",
            Self::Trap => "trap",
            Self::TrueColour => "true-colour",
            Self::UnknownChar => "unknown-char",
            Self::UnknownColour => "unknown-colour",
            Self::UnknownFormat => "unknown-format",
            Self::UnknownIndex => "unknown-index",
            Self::UnknownKey => "unknown-key",
            Self::Unreachable => "unreachable",
            Self::UnreachableCoin => "unreachable-coin",
            Self::UnreachableExit => "unreachable-exit",
            Self::Unreadable => "unreadable",
        }
    }

    /// Whether the cause is a picture that is missing or cannot be decoded.
    pub fn is_picture_failure(self) -> bool {
        matches!(self, Self::MissingTexture | Self::BadTexture)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.as_str())
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
