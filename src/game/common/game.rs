//! The [`Game`] trait: one round of a game, as the arcade ticks, draws and saves it.

use std::any::Any;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Action, Digest, Input, Level, Racer, Snapshot, SnapshotError};
use crate::art::SpriteLibrary;
use crate::scene::{AudioCommand, DEFAULT_FOV, Interpolated, Pose, Scene};

/// One round of a game, simulated in fixed ticks. Only [`Game::tick`] may change the state that
/// [`Game::digest`] hashes.
pub trait Game: Send + Any {
    /// Advances the simulation by one tick, and pushes the sounds to play onto `cues`. It is never
    /// called once the round has ended.
    fn tick(&mut self, input: Input, cues: &mut Vec<AudioCommand>);

    /// Advances only animations and effects by one tick, as before a round has begun or after it
    /// has ended.
    fn tick_cosmetic(&mut self, cues: &mut Vec<AudioCommand>);

    /// Switches to new sprites and textures in mid-round. `level` has the same map and rules as the
    /// level that the round began with.
    fn reload_assets(&mut self, level: &Level, art: &Arc<SpriteLibrary>);

    /// Puts the player of a first-person game at `pose`, which must be outside the walls.
    fn place_player(&mut self, _pose: Pose) {}

    /// The player's position and heading. `None` in a 2D game.
    fn pose(&self) -> Option<Pose> {
        None
    }

    /// For live reload: puts the player where it was in `old`, if there is still room there. `old`
    /// is a round of the same level from before it was edited. It is called before the first tick.
    fn copy_player_from(&mut self, _old: &dyn Any) {}

    /// Writes all state of an unfinished round that does not follow from its level and seed.
    fn save(&self, snapshot: &mut Snapshot);

    /// Reads what [`Game::save`] wrote, into a new round of the same level and seed.
    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError>;

    /// Whether the player has used an aid that makes the score unfair to rank with others.
    fn has_used_debug_aid(&self) -> bool {
        false
    }

    /// Describes what to draw now: the world and the HUD.
    fn scene(&self, accessibility: Accessibility) -> Scene;

    /// The outcome and the score so far.
    fn status(&self) -> Status;

    /// The number of the level being played, from 1. `None` unless a round runs through several
    /// levels.
    fn current_level_number(&self) -> Option<usize> {
        None
    }

    /// In a round of several levels: the points that were won in the present level, from the tick in
    /// which it is finished until the next begins. Its medal goes by them.
    fn finished_level_points(&self) -> Option<u32> {
        None
    }

    /// The player now, as a ghost would show it. `None` unless the game `has_ghosts`.
    fn racer(&self) -> Option<Racer> {
        None
    }

    /// How many split points, such as keys or checkpoints, the player has passed. A race compares the
    /// ticks at which two runs first reach each count. The finish is not one of them.
    fn splits_passed(&self) -> u32 {
        0
    }

    /// Adds a ghost to `scene`, which [`Game::scene`] has just made. In a first-person world the arcade
    /// adds its billboard, and the game only marks it on a map.
    fn draw_ghost(&self, _ghost: Interpolated<Racer>, _scene: &mut Scene) {}

    /// Whether the game is waiting for the player to serve a ball.
    fn is_waiting_for_serve(&self) -> bool {
        false
    }

    /// One line of statistics for the results screen. It may be empty.
    fn results_summary(&self) -> String {
        String::new()
    }

    /// Extra ticks to wait before the results screen, so that an ending animation can be seen.
    fn finale_ticks(&self) -> u32 {
        0
    }

    /// The actions whose controls should be shown now, such as that of an item just picked up, each
    /// with a label.
    fn hints(&self) -> Vec<(Action, &'static str)> {
        Vec::new()
    }

    /// The name, in the sound table, of the music loop that should be playing now.
    fn music(&self) -> &'static str;

    /// Hashes the simulation state, so that two rounds that were played differently can be told
    /// apart. Cosmetic state is left out. Saved replays store the hash, so what is added may never
    /// change.
    fn digest(&self, digest: &mut Digest);

    /// The input that the game's bot would give in this tick, for demos and previews. The bot plays
    /// by the same rules as a player.
    fn bot_input(&self) -> Input;

    /// The input of the bot that sets the medals' targets, in one of the level's
    /// [`super::MedalMethod::styles`], from 0.
    #[cfg(test)]
    fn medal_input(&self, _style: u32) -> Input {
        self.bot_input()
    }
}

/// Whether a round has ended, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

/// A round's result so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub outcome: Outcome,
    pub score: u32,
    /// How the round ended, in a few words.
    pub verdict: &'static str,
}

/// The player's accessibility settings. They change only how a game is drawn, never its rules.
#[derive(Clone, Copy, Debug)]
pub struct Accessibility {
    /// The camera and the HUD may shake.
    pub shake: bool,
    /// The screen may flash, and sprites may blink.
    pub flashes: bool,
    /// A first-person view may sway and drift.
    pub dizziness: bool,
    /// A first-person game's horizontal field of view at 16:9, in degrees.
    pub fov: f64,
}

impl Accessibility {
    /// Every effect enabled, and the default field of view.
    pub const ALL_ON: Self = Self {
        shake: true,
        flashes: true,
        dizziness: true,
        fov: DEFAULT_FOV,
    };
}
