//! The players of Forage's tunes.

use crate::sound::score::Player;
use crate::sound::units::Db;
use crate::sound::{drums, instruments};

pub static FLUTE: Player = Player {
    pan: -0.1,
    reverb: 0.45,
    echo: 0.15,
    ..Player::new(instruments::pan_flute, Db(0.0))
};
pub static LOW_FLUTE: Player = Player {
    floor: "G3",
    pan: -0.55,
    reverb: 0.45,
    ..Player::new(instruments::pan_flute, Db(-7.0))
};
pub static STRUMMED_CHARANGO: Player = Player {
    floor: "D4",
    pan: 0.45,
    reverb: 0.3,
    ..Player::new(instruments::charango, Db(-6.0))
};
pub static PICKED_CHARANGO: Player = Player {
    pan: -0.25,
    reverb: 0.4,
    echo: 0.25,
    ..Player::new(instruments::charango, Db(-2.0))
};
pub static BASS: Player = Player {
    floor: "A1",
    reverb: 0.0,
    ..Player::new(instruments::string_bass, Db(-4.5))
};
pub static BOMBO: Player = Player::new(drums::bombo, Db(-7.0));
pub static RIM: Player = Player {
    pan: 0.2,
    reverb: 0.35,
    ..Player::new(drums::rim, Db(-16.0))
};
pub static SHAKER: Player = Player {
    pan: -0.45,
    ..Player::new(drums::shaker, Db(-15.0))
};
