//! [`Tile`]: what one cell of a `.ber` map holds, and how a header's `tile` line names it.

use crate::files::quoted;
use crate::level::traits::{self, FLAG, ParseError, Trait, field_trait, index_of};

/// The number of groups of switches and gates. Each has its own colour and emblem.
pub const GATE_GROUPS: usize = 3;
/// The time that a raft takes to go one way, unless its line says otherwise.
const DEFAULT_RAFT_SECONDS: u8 = 3;

/// What one cell of the map holds at the start. The tiles after [`Tile::Ghost`] are the pieces,
/// which only a header can declare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Air,
    Wall,
    Coin,
    Exit,
    /// Where the player starts.
    Start,
    /// Where a walking enemy (a crab) starts.
    Walker,
    /// Where a ghost sleeps.
    Ghost,
    Water,
    /// A one-way platform along the top of the cell.
    Ledge,
    /// The middle of a moving platform, which goes `travel` cells and back. `seconds` is one way.
    Raft {
        travel: [i8; 2],
        seconds: u8,
    },
    Spring,
    /// A block that falls away soon after it is stood on, and comes back.
    Crumble,
    Spikes,
    /// A wall that a bomb breaks.
    Cracked,
    /// Turns its group on for `seconds`, or with 0 for good.
    Switch {
        group: u8,
        seconds: u8,
    },
    /// A block that is solid while its group is off.
    Gate {
        group: u8,
    },
    /// A block that is solid while its group is on.
    Bridge {
        group: u8,
    },
    Checkpoint,
    Gem,
    Lamp,
    Puffer,
    /// A clam that `is_late` spits halfway between the others' shots.
    Clam {
        faces_left: bool,
        is_late: bool,
    },
    /// The boss.
    Angler,
}

/// The options of a `tile` line. One that is left out is 0.
#[derive(Default)]
struct Options {
    left: u8,
    right: u8,
    up: u8,
    down: u8,
    seconds: u8,
    group: u8,
    late: bool,
}

const GROUP: Trait<Options> = field_trait!("group", 1..=GATE_GROUPS as i32, group);
const SECONDS: Trait<Options> = field_trait!("seconds", 1..=30, seconds);
const RAFT_OPTIONS: &[Trait<Options>] = &[
    field_trait!("left", 1..=60, left),
    field_trait!("right", 1..=60, right),
    field_trait!("up", 1..=60, up),
    field_trait!("down", 1..=60, down),
    SECONDS,
];
const CLAM_OPTIONS: &[Trait<Options>] = &[
    field_trait!("left", FLAG, left),
    field_trait!("right", FLAG, right),
    field_trait!("late", FLAG, late),
];

/// A tile's name in a header, the options that it takes, and the tile that they make.
type Kind = (
    &'static str,
    &'static [Trait<Options>],
    fn(&Options) -> Tile,
);

const KINDS: [Kind; 23] = [
    ("air", &[], |_| Tile::Air),
    ("wall", &[], |_| Tile::Wall),
    ("coin", &[], |_| Tile::Coin),
    ("chest", &[], |_| Tile::Exit),
    ("player", &[], |_| Tile::Start),
    ("crab", &[], |_| Tile::Walker),
    ("ghost", &[], |_| Tile::Ghost),
    ("water", &[], |_| Tile::Water),
    ("ledge", &[], |_| Tile::Ledge),
    ("raft", RAFT_OPTIONS, |options| Tile::Raft {
        travel: [
            options.right as i8 - options.left as i8,
            options.down as i8 - options.up as i8,
        ],
        seconds: match options.seconds {
            0 => DEFAULT_RAFT_SECONDS,
            seconds => seconds,
        },
    }),
    ("spring", &[], |_| Tile::Spring),
    ("crumble", &[], |_| Tile::Crumble),
    ("spikes", &[], |_| Tile::Spikes),
    ("cracked", &[], |_| Tile::Cracked),
    ("switch", &[GROUP, SECONDS], |options| Tile::Switch {
        group: options.group.saturating_sub(1),
        seconds: options.seconds,
    }),
    ("gate", &[GROUP], |options| Tile::Gate {
        group: options.group.saturating_sub(1),
    }),
    ("bridge", &[GROUP], |options| Tile::Bridge {
        group: options.group.saturating_sub(1),
    }),
    ("checkpoint", &[], |_| Tile::Checkpoint),
    ("gem", &[], |_| Tile::Gem),
    ("lamp", &[], |_| Tile::Lamp),
    ("puffer", &[], |_| Tile::Puffer),
    ("clam", CLAM_OPTIONS, |options| Tile::Clam {
        faces_left: options.left > 0,
        is_late: options.late,
    }),
    ("angler", &[], |_| Tile::Angler),
];

impl Tile {
    /// Returns the tile for a character that no header declares. Any unknown visible character is a
    /// walker.
    pub(super) fn of(character: char) -> Self {
        match character {
            '0' => Self::Air,
            '1' => Self::Wall,
            'C' => Self::Coin,
            'E' => Self::Exit,
            'P' => Self::Start,
            '~' => Self::Ghost,
            // People indent the rows of a map that is not rectangular, and everything outside is
            // wall.
            _ if character.is_whitespace() || character.is_control() => Self::Wall,
            _ => Self::Walker,
        }
    }

    /// Returns the character that needs no header. A piece has none.
    pub(super) fn character(self) -> Option<char> {
        Some(match self {
            Self::Air => '0',
            Self::Wall => '1',
            Self::Coin => 'C',
            Self::Exit => 'E',
            Self::Start => 'P',
            Self::Walker => 'W',
            Self::Ghost => '~',
            _ => return None,
        })
    }

    pub fn is_enemy(self) -> bool {
        matches!(
            self,
            Self::Walker | Self::Ghost | Self::Puffer | Self::Clam { .. } | Self::Angler
        )
    }

    /// Parses the value of a `tile` line, such as `raft, right 8, seconds 4`.
    pub(super) fn parse(value: &str) -> Result<Self, ParseError<'_>> {
        let names = KINDS.map(|(name, ..)| name);
        let (first, rest) = value.split_once(',').unwrap_or((value, ""));
        traits::check_missing_comma(first, &["left", "right", "up", "down", "late"])?;
        traits::check_missing_comma(first, &[GROUP.name, SECONDS.name])?;
        let (name, options, make) = KINDS[index_of(first.trim(), "a tile", &names)?];
        if options.is_empty() && !rest.trim().is_empty() {
            let message = format!("{} takes no options", quoted(name));
            return Err((rest.trim(), message, "remove this".into()));
        }
        let (_, options) = traits::read(value, &names, options)?;
        if options.left.min(options.right) > 0 || options.up.min(options.down) > 0 {
            let message = "these options name opposite directions";
            return Err((rest.trim(), message.into(), "leave one of the two".into()));
        }
        Ok(make(&options))
    }

    /// The inverse of [`Self::parse`].
    pub(super) fn definition(self) -> String {
        let mut options = Options::default();
        match self {
            Self::Raft { travel, seconds } => {
                [options.right, options.down] = travel.map(|cells| cells.max(0) as u8);
                [options.left, options.up] = travel.map(|cells| (-cells).max(0) as u8);
                options.seconds = seconds;
            }
            Self::Switch { group, seconds } => {
                (options.group, options.seconds) = (group + 1, seconds);
            }
            Self::Gate { group } | Self::Bridge { group } => options.group = group + 1,
            Self::Clam {
                faces_left,
                is_late,
            } => (options.left, options.late) = (faces_left.into(), is_late),
            _ => {}
        }
        let kind = KINDS.iter().find(|(.., make)| make(&options) == self);
        let (name, traits, _) = kind.expect("every tile has a kind");
        traits::write(name, &options, traits)
    }
}
