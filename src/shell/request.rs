//! What the shell asks of the host, grouped by the service that answers.

use std::sync::Arc;

use super::WatchedFiles;
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{GameId, KeyframeBuilder, Replay, RoundSummary, RunSummary, SavedRound, Source};
use crate::store::{Challenges, ModChange, PackedRound, Progress, ScoreChange, Settings};

/// A request, by the service that takes it. Answers come back as an `Event`.
#[derive(Debug)]
pub enum Request {
    Load(LoadRequest),
    Save(SaveRequest),
    /// Watch this level's files, or none. Each save is answered by `Reloaded` or `Diagnostic`.
    Watch(Option<WatchedFiles>),
    Frontend(FrontendRequest),
}

/// For the thread that reads levels.
#[derive(Debug)]
pub enum LoadRequest {
    /// Read a level or a replay, to play it. Answered by `Opened`.
    Open(Source, Assets),
    /// Read a level without starting it. Answered by `Previewed`.
    Preview(Source, Assets),
    /// List the level files of a game. Answered by `LevelsListed`.
    List(GameId),
    /// Read the titles and authors of the levels in these sets. Answered by `LevelsIndexed`.
    Index(Vec<Source>),
    /// Restore a saved round. Answered by `Resumed` with the same number.
    Resume(u64, PackedRound, Assets, Arc<SpriteLibrary>),
    /// Unpack a best run's file. Answered by `Watch`.
    Watch(Vec<u8>, Assets),
    /// Trace a best run's file. Answered by `Ghost`.
    Ghost(RunSummary, Vec<u8>, Arc<SpriteLibrary>),
    /// Prepare a race against a replay. Answered by `Race`.
    Race(Box<Replay>, Assets, Arc<SpriteLibrary>),
    /// Make the next keyframes of a replay. Answered by `Keyframes` with the same id.
    Keyframes(u32, Box<KeyframeBuilder>),
}

/// What a best run is read for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunUse {
    Ghost,
    Watch,
}

/// For the thread that owns the player's saved files.
#[derive(Debug)]
pub enum SaveRequest {
    /// The settings as they were, and as they are.
    Settings(Box<(Settings, Settings)>),
    /// Answered by `Scores`, if they can be saved.
    Score(ScoreChange),
    /// Read the scores again, for those of other running copies. Answered by `Scores` and `Bests`.
    RefreshScores,
    /// Marks and results to merge into the saved ones.
    Challenges(Challenges),
    /// Keep a table's best run. Answered by `Bests`.
    BestRun(RunSummary, Box<Replay>),
    /// Read a best run's file, after any earlier save of it. Answered by `BestRunRead`.
    ReadBestRun(RunSummary, RunUse),
    Progress(Progress),
    Mod(ModChange),
    /// For `--record`.
    Replay(Box<Replay>),
    /// Keep an unfinished round for Continue.
    Round(Box<SavedRound>),
    DeleteRound(RoundSummary),
    /// Read a saved round's file, after any earlier save of it. Answered by `RoundRead` with the
    /// same number.
    ReadRound(u64, RoundSummary),
}

/// For the window or the terminal.
#[derive(Debug)]
pub enum FrontendRequest {
    /// Answered by `ModsListed`.
    ListMods,
    /// Switch to the mod of this id, or to none. Answered by `ModChanged`.
    UseMod(Option<String>),
    /// Save a screenshot in the format of this file extension.
    Screenshot(&'static str),
    /// Work out the result of the flight, and save its report. Answered by `BenchmarkFinished`.
    FinishBenchmark,
    Quit,
}

impl From<LoadRequest> for Request {
    fn from(request: LoadRequest) -> Self {
        Self::Load(request)
    }
}

impl From<SaveRequest> for Request {
    fn from(request: SaveRequest) -> Self {
        Self::Save(request)
    }
}

impl From<FrontendRequest> for Request {
    fn from(request: FrontendRequest) -> Self {
        Self::Frontend(request)
    }
}
