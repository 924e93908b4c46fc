//! The players of Wayout's tunes.

use crate::sound::score::Player;
use crate::sound::units::Db;
use crate::sound::{drums, instruments};

pub static LEAD: Player = Player {
    floor: "A4",
    reverb: 0.35,
    echo: 0.5,
    ..Player::new(instruments::lead, Db(-1.0))
};
pub static GLASS: Player = Player {
    floor: "E4",
    pan: -0.2,
    reverb: 0.5,
    echo: 0.5,
    ..Player::new(instruments::bell, Db(-4.0))
};
pub static PAD: Player = Player {
    floor: "E3",
    pan: -0.4,
    reverb: 0.8,
    ..Player::new(instruments::pad, Db(-8.0))
};
pub static SEQUENCER: Player = Player {
    floor: "E3",
    pan: 0.4,
    echo: 0.5,
    ..Player::new(instruments::synth_pluck, Db(-7.0))
};
pub static BASS: Player = Player {
    floor: "G1",
    reverb: 0.0,
    ..Player::new(instruments::synth_bass, Db(-3.5))
};
pub static KICK: Player = Player::new(drums::kick, Db(-6.0));
pub static SNARE: Player = Player {
    reverb: 0.7,
    ..Player::new(drums::snare, Db(-10.0))
};
pub static HI_HAT: Player = Player {
    pan: -0.3,
    ..Player::new(drums::hi_hat, Db(-17.0))
};
pub static CLOCK: Player = Player {
    pan: 0.25,
    ..Player::new(drums::rim, Db(-15.0))
};
