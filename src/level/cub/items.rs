//! What an `L` line brings to a scene: a look, and characters with a part in the Maze's rules.

use serde::{Deserialize, Serialize};

pub const SECRET_DOOR: char = 's';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    /// `L 1`: without colour until the crystal is reached.
    Grey,
    /// `L 2`: in colour, and swaying.
    Dizzy,
}

/// The colour of a key and of its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Red,
    Green,
    Blue,
}

impl Lock {
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    /// That whose doors are written so.
    pub fn of(character: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|lock| lock.character() == character)
    }

    pub fn name(self) -> &'static str {
        ["red", "green", "blue"][self as usize]
    }

    /// That of its doors.
    pub fn character(self) -> char {
        ['r', 'g', 'b'][self as usize]
    }
}

/// Whether an `L` line makes a door of it, locked or secret.
pub fn is_door(character: char) -> bool {
    character == SECRET_DOOR || Lock::of(character).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn of(character: char) -> Option<Self> {
        let found = ITEMS.iter().find(|(known, _)| *known == character);
        found.map(|&(_, item)| item)
    }

    pub fn character(self) -> char {
        let found = ITEMS.iter().find(|(_, item)| *item == self);
        found.expect("every item has a character").0
    }
}
