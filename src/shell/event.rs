//! The events that the host sends to the shell: input, and the answers to its requests.

use std::path::PathBuf;
use std::sync::Arc;

use glam::{DVec2, Vec2};

use super::{DiagnosticSource, ModStatus, PadFamily, RunUse};
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{
    Action, Day, KeyframeBuilder, Level, Listing, Replay, Round, RoundSummary, RunSummary,
    SetEntry, Source, Track,
};
use crate::mods::{self, FileDiagnostic};
use crate::store::{BestRunIndex, Challenges, Key, PackedRound, Pad, Scores};

/// A message from the host to the shell. Each `Err` holds a message for the player.
#[derive(Debug)]
pub enum Event {
    /// A key was pressed: the key (`None` if it cannot be bound), and the character that it types.
    KeyDown(Option<Key>, Option<char>),
    KeyUp(Key),
    /// A key combination that the desktop's conventions bind to this action.
    Shortcut(Action),
    /// The mouse pointer's position, in canvas units.
    Pointer(Vec2),
    /// A mouse button was pressed (`true`) or released (`false`).
    Button(Button, bool),
    /// The mouse wheel turned by this many notches. Positive is towards the user.
    Wheel(i32),
    /// The captured mouse moved right and down by this many raw counts.
    MouseMotion(DVec2),
    /// An event from the gamepad with this number.
    #[cfg_attr(
        not(any(feature = "gamepad", test)),
        expect(dead_code, reason = "no pad is read")
    )]
    Pad(usize, PadEvent),
    /// The window gained (`true`) or lost (`false`) the keyboard focus.
    Focus(bool),
    /// The window became hidden (`true`) or visible (`false`).
    Hidden(bool),
    /// A file that is not a mod was dropped on the window.
    Dropped(PathBuf),
    /// The mod of this id was dropped on the window.
    ModDropped(String),
    /// A GPU adapter was chosen.
    Adapter {
        is_software: bool,
    },
    /// A message to show the player for a few seconds.
    Notice(String),
    /// The notice with this text is no longer true, and is to be removed.
    NoticeWithdrawn(String),

    /// The answer to `LoadRequest::Open`.
    Opened(Source, Result<Playable, String>),
    /// The answer to `LoadRequest::Preview`.
    Previewed(Source, Result<Level, String>),
    /// The watched level changed on disk, and was loaded again.
    Reloaded(Source, Level),
    /// The answer to `LoadRequest::List`.
    LevelsListed(FoundLevels),
    /// The answer to `LoadRequest::Index`: each set that could be read, with its levels.
    LevelsIndexed(Vec<(Source, Vec<SetEntry>)>),
    /// The high scores as they are on disk.
    Scores(Scores),
    /// The marks and the best runs as they are on disk.
    Bests(Box<(Challenges, BestRunIndex)>),
    /// The answer to `SaveRequest::ReadBestRun`: the file, unless it is gone.
    BestRunRead(RunSummary, RunUse, Option<Vec<u8>>),
    /// The answer to `LoadRequest::Watch`.
    Watch(Result<Box<Replay>, String>),
    /// The answer to `LoadRequest::Ghost`.
    Ghost(RunSummary, Result<Arc<Track>, String>),
    /// The answer to `LoadRequest::Race`.
    Race(Result<Box<Race>, String>),
    /// The answer to the `LoadRequest::Keyframes` of this id.
    Keyframes(u32, Box<KeyframeBuilder>),
    /// The date in UTC, which may have changed since the start.
    Today(Day),
    /// The answer to the `SaveRequest::ReadRound` of this number.
    RoundRead(u64, Result<PackedRound, String>),
    /// The answer to the `LoadRequest::Resume` of this number.
    Resumed(u64, Result<Box<ResumedRound>, String>),

    /// The window has warmed up for the benchmark's flight.
    FlightWarmedUp,
    /// The answer to `FrontendRequest::FinishBenchmark`.
    BenchmarkFinished(Result<BenchmarkResult, String>),

    /// The available mods, and the folder that was searched for the user's own.
    ModsListed(Vec<mods::Listing>, String),
    /// A mod has started (`true`) or finished (`false`) loading and compiling.
    Compiling(bool),
    /// The active mod was switched or reloaded.
    ModChanged(ModStatus),
    /// A mod changed the assets: those to load levels with from now on, and the 2D sprites.
    AssetsChanged(Assets, Arc<SpriteLibrary>),
    /// The current error from one source, or `None` once it is fixed.
    Diagnostic(DiagnosticSource, Option<FileDiagnostic>),
}

/// The level files of one game.
#[derive(Clone, Debug, Default)]
pub struct FoundLevels {
    /// The user's own.
    pub own: Vec<Listing>,
    /// The sets that another game has installed.
    pub installed: Vec<Listing>,
    /// The folder that the user can put more in.
    pub folder: String,
}

/// The result of the benchmark's flight.
#[derive(Clone, Debug)]
pub struct BenchmarkResult {
    /// The GPU's, and then the CPU's.
    pub raycasters: Vec<RaycasterResult>,
    /// Which is faster, and by how much.
    pub verdict: String,
    /// What was measured, any warnings, and where the report is.
    pub notes: Vec<String>,
}

/// One raycaster's part of a [`BenchmarkResult`].
#[derive(Clone, Debug)]
pub struct RaycasterResult {
    /// Its median time, and that in words with its name and its interval.
    pub millis: f64,
    pub time: String,
    /// What it ran on.
    pub device: String,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Left,
    Right,
}

/// An event from one gamepad.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    not(any(feature = "gamepad", test)),
    expect(dead_code, reason = "no pad is read")
)]
pub enum PadEvent {
    /// The pad was plugged in. Holds its name.
    Connected(String),
    /// Which button labels the pad has. Sent before its first other event.
    Identified(PadFamily),
    Disconnected,
    /// How far a button is down, from 0 to 1. A trigger may be partly down.
    Button(Pad, f32),
    /// A stick's position from -1 to 1, before any dead zone. Positive is right or up.
    Axis(Axis, f32),
}

/// An axis of one of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    not(any(feature = "gamepad", test)),
    expect(dead_code, reason = "no pad is read")
)]
pub enum Axis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

/// A level or a replay that is loaded and can be started.
#[derive(Clone, Debug)]
pub enum Playable {
    Level(Level),
    Replay(Box<Replay>),
}

impl Playable {
    /// The level, or the one that the replay was recorded in.
    pub fn level(&self) -> &Level {
        match self {
            Self::Level(level) => level,
            Self::Replay(replay) => &replay.level,
        }
    }

    /// Returns it as it starts at the level of this number in its set, if there is one.
    pub(super) fn starting_at(self, number: Option<usize>) -> Self {
        let at_number = number.and_then(|number| self.level().starting_at(number));
        at_number.map_or(self, Self::Level)
    }

    /// Updates the level when `event` has a newer load of it, so that a retry uses that. A replay
    /// takes only the new visuals.
    pub(super) fn handle_event(&mut self, event: &Event) {
        if let Event::Previewed(source, Ok(level)) | Event::Reloaded(source, level) = event
            && *source == self.level().listing.source
        {
            match self {
                Self::Level(own) => own.reload_from(level),
                Self::Replay(replay) => _ = replay.level.copy_visuals_from(level),
            }
        }
    }
}

/// A race against a recorded run that is ready to start.
#[derive(Debug)]
pub struct Race {
    pub level: Level,
    pub track: Arc<Track>,
    /// The level's source has the map that the run was recorded on.
    pub is_current: bool,
}

/// A saved round that is loaded and ready to continue.
#[derive(Debug)]
pub struct ResumedRound {
    /// The summary in the round's file.
    pub summary: RoundSummary,
    pub round: Round,
    /// The level that a retry starts: the round's level, freshly loaded from its source.
    pub for_retry: Level,
    /// The level's source still has the map that the round is played on.
    pub is_current: bool,
}

/// The files that the host watches in order to hot-reload a level.
#[derive(Clone, Debug, PartialEq)]
pub struct WatchedFiles {
    pub level: PathBuf,
    /// The other files that the level is loaded from.
    pub others: Vec<PathBuf>,
    /// The assets to reload it with.
    pub files: Assets,
}

impl WatchedFiles {
    /// Returns `None` if the level does not come from a file.
    pub fn for_level(level: &Level, files: &Assets) -> Option<Self> {
        let Source::File(path) = &level.listing.source else {
            return None;
        };
        Some(Self {
            level: path.clone(),
            others: level.setup.files().into(),
            files: files.clone(),
        })
    }
}
