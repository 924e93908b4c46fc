//! The [`LevelSetup`] trait: a level's data and tuning, and all that the arcade asks about a level.

use std::any::Any;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dyn_clone::DynClone;
use serde::Serialize;
use serde_json::value::RawValue;

use super::solver::{SolverRun, Unsolved};
use super::{ControlState, Digest, Game, GameId, Input, Listing, Measure, PlayOptions, Prompt};
use crate::art::SpriteLibrary;
use crate::game::Replay;
use crate::level::CubLevel;
use crate::scene::Colour;

/// Ends the key of a high-score table for rounds that were played with no enemies.
pub const PEACEFUL_SUFFIX: &str = "#peaceful";

/// What a round of a game starts from. Only the first five methods are required.
///
/// It is cloned often, so large data belongs in an `Arc`. An `other` setup is always of the same game.
pub trait LevelSetup: Any + Debug + DynClone + Send + Sync {
    /// The game that this level belongs to.
    fn game(&self) -> GameId;

    /// Starts a round.
    fn start(&self, seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game>;

    /// Reads the player's controls for one tick.
    fn input(&self, controls: &mut dyn ControlState) -> Input;

    /// What a round's first screen says. `listing` is the level's own.
    fn briefing<'a>(&'a self, listing: &'a Listing) -> Briefing<'a>;

    /// Everything that the simulation depends on, as JSON for a replay; see [`replay_data`]. Every
    /// later release must read it with the definition's `read_replay_data`.
    fn replay_data(&self) -> Box<RawValue>;

    /// Adds the map and the level's own rules, but no textures or titles, to a hash. The hash names
    /// the high-score table of a level file, so a rule that is added later may change it only in
    /// levels that use that rule.
    fn fingerprint(&self, _digest: &mut Digest) {}

    /// Takes the textures of `other` where they fit, as for a replay, which stores none. Returns
    /// whether the two have the same map.
    fn copy_visuals_from(&mut self, _other: &dyn LevelSetup) -> bool {
        true
    }

    /// Fills in what a replay's data lacks and resumed play needs. `original` is the level as it was
    /// read from its source, if that still has the same map.
    fn complete_from(&mut self, _original: Option<&dyn LevelSetup>) {}

    /// Copies the choices that the player has made, such as gravity, from `other`.
    fn copy_choices(&mut self, _other: &dyn LevelSetup) {}

    /// A suffix for the key of the high-score table, if the player's choices make the scores differ.
    fn score_suffix(&self) -> String {
        String::new()
    }

    /// False if, in a game that has a peaceful mode, this level has no enemies to take away.
    fn has_enemies(&self) -> bool {
        true
    }

    /// Takes the enemies away, or puts them back, in a game that has a peaceful mode.
    fn set_peaceful(&mut self, _is_peaceful: bool) {}

    /// Sets the difficulty and the number of players, in a game that has them.
    fn set_options(&mut self, _options: PlayOptions) {}

    /// Whether gravity is on. `None` unless the level can be played both with gravity and top-down.
    fn gravity(&self) -> Option<Gravity<'_>> {
        None
    }

    /// Turns gravity on or off, or with `None` leaves the choice to the game.
    fn choose_gravity(&mut self, _is_on: Option<bool>) {}

    /// The set that this level starts in. `None` unless a round runs on through several levels.
    fn level_set(&self) -> Option<LevelSet<'_>> {
        None
    }

    /// Makes a round start at the set's level of this number, which is from 1 to its count.
    fn start_at(&mut self, _number: usize) {}

    /// Extra entries for the pause menu.
    fn pause_options(&self) -> Vec<PauseOption> {
        Vec::new()
    }

    /// Whether a round of it can end.
    fn has_goal(&self) -> bool {
        true
    }

    /// What its runs are compared by, for medals, the best run and the challenge of the day.
    fn measure(&self) -> Measure {
        Measure::Score
    }

    /// How its medals' targets are set. `None` for a built-in level that has no medals.
    #[cfg(test)]
    fn medal_method(&self) -> Option<super::MedalMethod> {
        self.has_goal()
            .then(|| super::MedalMethod::of(self.measure()))
    }

    /// Whether the round's seed decides its map, so that a ghost fits only a round of its own seed.
    fn is_generated(&self) -> bool {
        false
    }

    /// Searches for a win. `None` if the game has no solver for such a level.
    fn solve(&self, _run: &SolverRun) -> Option<Result<Replay, Unsolved>> {
        None
    }

    /// The title that the level's file gives it.
    fn title(&self) -> Option<&str> {
        None
    }

    /// Further files that the level was read from, which live reload watches.
    fn files(&self) -> &[PathBuf] {
        &[]
    }

    /// The file of the level that follows this one.
    fn next_file(&self) -> Option<&Path> {
        None
    }

    /// The `.cub` scene that it is played in, if it is one.
    fn cub_level(&self) -> Option<&Arc<CubLevel>> {
        None
    }
}

dyn_clone::clone_trait_object!(LevelSetup);

impl dyn LevelSetup {
    /// The setup as a game's own type, if it is of that game.
    pub fn downcast<T: LevelSetup>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

/// Serializes a value for [`LevelSetup::replay_data`].
pub fn replay_data(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("plain data")
}

/// What a round's first screen says, until the player uses a control.
#[derive(Default)]
pub struct Briefing<'a> {
    /// The game's own controls. The shell adds Retry and Pause.
    pub prompts: &'a [Prompt<'a>],
    /// A second line of controls. May be empty.
    pub more_prompts: &'a [Prompt<'a>],
    /// How to play by mouse. May be empty.
    pub mouse_help: &'a str,
    /// What the player is to do. May be empty.
    pub goal: &'a str,
    /// One more control, shown above the goal.
    pub extra_prompt: Option<Prompt<'a>>,
}

/// The gravity setting of a level that can be played both from the side and top-down.
pub struct Gravity<'a> {
    /// False for top-down.
    pub is_on: bool,
    /// Why the game has turned gravity off, if it did so by itself.
    pub reason: Option<&'a str>,
}

/// A set of levels that one round runs through, and where in it the round starts.
pub struct LevelSet<'a> {
    /// The number of the level that the round starts at, from 1.
    pub first: usize,
    /// How many levels the set has.
    pub count: usize,
    /// The title of that level, and its author, who may be empty.
    pub title: &'a str,
    pub author: &'a str,
}

/// A game's own entry in the pause menu, with its label.
pub enum PauseOption {
    /// Gives up the round, and starts one with another setup.
    Restart(&'static str, Box<dyn LevelSetup>),
    /// Opens a page that explains some sprites.
    Legend(&'static str, Vec<LegendRow>),
}

/// One sprite on a legend page.
#[derive(Clone)]
pub struct LegendRow {
    /// The names of a sprite and of its animation.
    pub icon: (&'static str, &'static str),
    pub label: String,
    /// The colour of the label.
    pub colour: Colour,
    /// The explanation beside the label.
    pub meaning: String,
}
