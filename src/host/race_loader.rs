//! Prepares recorded runs for the shell: a best run to be watched, its ghost, and a race against any
//! replay.

use std::sync::Arc;

use super::loader;
use crate::art::SpriteLibrary;
use crate::files::{Assets, Rules};
use crate::game::{Level, Replay, Track};
use crate::shell::Race;

/// Unpacks a best run's file, to be watched. The error is a sentence for the player.
pub fn best_run(bytes: &[u8], files: &Assets) -> Result<Box<Replay>, String> {
    let replay =
        Replay::decode(bytes).map_err(|cause| format!("Cannot read the best run: {cause}."));
    Ok(loader::with_level_visuals(replay?, files).into())
}

/// Traces a best run's file. The error is the cause.
pub fn ghost(bytes: &[u8], art: &Arc<SpriteLibrary>) -> Result<Arc<Track>, String> {
    let replay = Replay::decode(bytes).map_err(|cause| cause.to_string())?;
    Ok(Track::trace(replay, art)?.into())
}

/// Prepares a race against `replay`. It is run in this machine's copy of the level if that has the same
/// map. Otherwise it is run in the replay's own, with high scores of its own, since its rules may be any.
pub fn race(replay: Replay, files: &Assets, art: &Arc<SpriteLibrary>) -> Result<Race, String> {
    let mut recorded = replay.level.clone();
    let track = Track::trace(replay, art);
    let track = track.map_err(|cause| format!("the replay cannot be raced: {cause}"))?;
    let original = loader::level(&recorded.listing.source, Rules::Play, files, |_, _| {}).ok();
    let is_current = recorded.complete_from(original.as_ref());
    let level = match original.filter(|_| is_current) {
        Some(mut level) => {
            level.setup.copy_choices(&*recorded.setup);
            level
        }
        None => with_own_table(recorded),
    };
    Ok(Race {
        level,
        track: track.into(),
        is_current,
    })
}

fn with_own_table(mut level: Level) -> Level {
    level.listing.key = format!("{}/race:{}", level.game().name, level.fingerprint());
    level
}
