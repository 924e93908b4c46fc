//! What the games share: the traits and tables by which a game plugs into the arcade, and the building
//! blocks that several games use.

// How a game plugs in.
mod action;
mod assists;
mod daily;
mod definition;
mod flight;
pub(super) mod footing;
mod game;
mod ghost;
mod input;
mod level;
mod level_file;
mod medals;
mod play_options;
mod registry;
mod round;
mod setup;
mod snapshot;
pub(super) mod solver;

// Building blocks.
mod animator;
pub(super) mod bot_steering;
mod clock;
pub(super) mod collision;
mod confetti;
mod damage_flash;
mod digest;
pub(super) mod explored;
pub mod first_person;
pub(super) mod heights;
pub(super) mod ledges;
pub(super) mod maze_generator;
pub(super) mod minimap;
pub(super) mod particles;
#[cfg(test)]
pub(super) mod racing_line;
mod random;
pub(super) mod shake;
mod units;
pub(super) mod walker;

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use tests::wins;

pub use action::{Action, ActionGroup, ControlState, Prompt};
pub use animator::Animator;
pub use assists::Assists;
pub use clock::Clock;
pub(super) use clock::Timestamp;
pub use confetti::draw_confetti;
pub use daily::{DailyLevel, Day, MakeDaily};
pub(super) use damage_flash::{blink_opacity, draw_damage_flash};
pub use definition::{
    BuiltinLevel, Demo, ForeignSets, GameDefinition, Generator, HudLayout, LevelKind, Story,
};
pub use digest::Digest;
pub use flight::Flight;
pub use game::{Accessibility, Game, Outcome, Status};
pub use ghost::{GhostBillboard, Racer};
pub use input::{Input, Switch, WayOut};
pub use level::{Level, Listing, Shuffle, Source};
pub use level_file::{CheckSummary, Discovery, Format, LevelFile, SetEntry, read_level};
#[cfg(test)]
pub use medals::MedalMethod;
pub use medals::{Mark, Measure, Medal, Targets, medal_id};
pub use play_options::{Difficulty, PlayOptions};
pub use random::Random;
pub use registry::GameId;
pub use round::Round;
pub use setup::{Briefing, Gravity, LegendRow, LevelSet, LevelSetup, PauseOption};
pub(super) use setup::{PEACEFUL_SUFFIX, replay_data};
pub(super) use snapshot::snapshot_fields;
pub use snapshot::{Snapshot, SnapshotError};
pub use solver::Unsolved;
pub(super) use units::{TICK, TICK_SECONDS, check_ranges, ticks};
pub use units::{format_clock, format_ticks};
pub(super) use walker::Walker;
