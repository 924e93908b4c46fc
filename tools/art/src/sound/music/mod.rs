//! The scores of the music loops, one in each file, and the tracks that they share.

mod angler;
mod breaker_instruments;
mod breaker_tracks;
mod cave;
mod cave_abyss;
mod cave_deep;
mod cistern;
mod clockwork;
mod crypt;
mod forage_dusk;
mod forage_night;
mod forage_tracks;
mod furnace;
mod library;
mod maze;
mod maze_afterlife;
mod maze_party;
mod observatory;
mod platformer_tracks;
mod queen;
mod synth_tracks;
mod title;
mod tower;
mod wayout;
mod wayout_hurry;
mod wyrm;

use super::score::Tune;

/// The loops that are mixed down to mono, to keep the published crate under 10 MB.
pub const MONO: &[Tune] = &[cave_abyss::TUNE, angler::TUNE];

/// The stereo loops.
pub const ALL: &[Tune] = &[
    title::TUNE,
    forage_dusk::TUNE,
    forage_night::TUNE,
    maze::TUNE,
    maze_afterlife::TUNE,
    maze_party::TUNE,
    wayout::TUNE,
    wayout_hurry::TUNE,
    cave::TUNE,
    cave_deep::TUNE,
    tower::TUNE,
    queen::TUNE,
    library::TUNE,
    clockwork::TUNE,
    observatory::TUNE,
    cistern::TUNE,
    furnace::TUNE,
    crypt::TUNE,
    wyrm::TUNE,
];
