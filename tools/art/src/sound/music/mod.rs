//! The scores of the music loops, one to a file.

mod andean_band;
mod cave;
mod cave_band;
mod cave_deep;
mod clockwork_band;
mod forage_dusk;
mod forage_night;
mod maze;
mod maze_afterlife;
mod maze_party;
mod queen;
mod synth_band;
mod title;
mod tower;
mod wayout;
mod wayout_hurry;

use super::score::Tune;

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
];
