//! Maze `.cub` scenes: the style, items and locked doors that an `L` line enables, and their map
//! characters.

use serde::{Deserialize, Serialize};

/// The map character of a secret door.
pub const SECRET_DOOR: char = 's';

/// The visual style that the `L` line selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MazeStyle {
    /// `L 0`: in colour, and steady.
    Plain,
    /// `L 1`: without colour until the crystal is reached.
    Grey,
    /// `L 2`: in colour, and swaying.
    Dizzy,
    /// `L 3`: without colour until the player paints it.
    Painted,
}

/// The colour of a key and of its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lock {
    Red,
    Green,
    Blue,
}

impl Lock {
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    /// Returns the lock of the door that `character` stands for.
    pub fn of(character: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|lock| lock.character() == character)
    }

    pub fn name(self) -> &'static str {
        ["red", "green", "blue"][self as usize]
    }

    /// Returns the map character of a door with this lock.
    pub fn character(self) -> char {
        ['r', 'g', 'b'][self as usize]
    }
}

/// Whether `character` is a locked or secret door in a scene with an `L` line.
pub fn is_door(character: char) -> bool {
    character == SECRET_DOOR || Lock::of(character).is_some()
}

/// Something that the player picks up. `Goal` is the crystal that wins the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Key(Lock),
    Map,
    Glasses,
    Life,
    Poison,
    Goal,
}

const ITEMS: [(char, Item); 8] = [
    ('2', Item::Key(Lock::Red)),
    ('3', Item::Key(Lock::Green)),
    ('4', Item::Key(Lock::Blue)),
    ('5', Item::Map),
    ('6', Item::Glasses),
    ('7', Item::Life),
    ('8', Item::Poison),
    ('9', Item::Goal),
];

impl Item {
    /// Returns the item that a map character stands for.
    pub fn of(character: char) -> Option<Self> {
        let found = ITEMS.iter().find(|(known, _)| *known == character);
        found.map(|&(_, item)| item)
    }

    pub fn character(self) -> char {
        let found = ITEMS.iter().find(|(_, item)| *item == self);
        found.expect("every item has a character").0
    }
}
