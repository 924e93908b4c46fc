//! The players of the Breaker's tunes.

use crate::sound::score::Player;
use crate::sound::units::Db;
use crate::sound::{drums, instruments};

pub static BRASS: Player = Player {
    reverb: 0.35,
    ..Player::new(instruments::brass, Db(-1.0))
};
/// The music box, when it only accompanies.
pub static COGS: Player = Player {
    floor: "A4",
    pan: 0.35,
    reverb: 0.3,
    ..Player::new(instruments::music_box, Db(-8.5))
};
pub static LOW_ORGAN: Player = Player {
    floor: "F3",
    pan: -0.3,
    reverb: 0.4,
    ..Player::new(instruments::organ, Db(-9.0))
};
pub static KICK: Player = Player::new(drums::kick, Db(-7.5));
pub static SNARE: Player = Player {
    reverb: 0.3,
    ..Player::new(drums::snare, Db(-12.0))
};
