//! The players of the Platformer's tunes.

use crate::sound::score::Player;
use crate::sound::units::Db;
use crate::sound::{drums, instruments};

pub static WATER_BELL: Player = Player {
    reverb: 0.4,
    ..Player::new(instruments::water_bell, Db(0.0))
};
pub static CRYSTAL: Player = Player {
    floor: "E5",
    pan: -0.4,
    reverb: 0.6,
    ..Player::new(instruments::bell, Db(-10.0))
};
pub static MARIMBA: Player = Player {
    floor: "F3",
    pan: 0.4,
    reverb: 0.3,
    ..Player::new(instruments::marimba, Db(-7.0))
};
pub static PAD: Player = Player {
    floor: "E3",
    pan: -0.35,
    reverb: 0.7,
    ..Player::new(instruments::pad, Db(-9.0))
};
pub static KICK: Player = Player::new(drums::kick, Db(-8.0));
pub static SNARE: Player = Player {
    reverb: 0.4,
    ..Player::new(drums::snare, Db(-13.0))
};
pub static SHAKER: Player = Player {
    pan: -0.3,
    ..Player::new(drums::shaker, Db(-18.0))
};
pub static DRIP: Player = Player {
    pan: 0.3,
    reverb: 0.8,
    ..Player::new(drums::drip, Db(-14.0))
};
