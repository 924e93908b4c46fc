//! [`Track`]: where a replay's player was in each tick, which is all that a race needs of it. A ghost is
//! drawn from a track, so it cannot touch the round that it is shown in.

use std::fmt;
use std::sync::Arc;

use super::{Playback, Replay};
use crate::art::SpriteLibrary;
use crate::game::{Assists, Mark, Racer};
use crate::scene::{Interpolated, TICKS_PER_SECOND};

/// A recorded run, as a ghost repeats it.
pub struct Track {
    pub seed: u64,
    pub assists: Assists,
    /// The run's result. `None` if it has none, or is longer than the track.
    pub mark: Option<Mark>,
    /// The tick in which each split point was passed.
    pub splits: Vec<u64>,
    /// The player before the first tick, and after each.
    racers: Vec<Racer>,
}

impl fmt::Debug for Track {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a track of {} poses", self.racers.len())
    }
}

impl Track {
    /// A ghost shows only the first hour of a run.
    pub const MAX_TICKS: u64 = 60 * 60 * TICKS_PER_SECOND as u64;

    /// Plays `replay` through. The error says why it cannot be raced.
    pub fn trace(replay: Replay, art: &Arc<SpriteLibrary>) -> Result<Self, String> {
        let (seed, assists, game) = (replay.seed, replay.assists, replay.level.game());
        if !game.has_ghosts {
            return Err(format!("{} has no ghosts", game.name));
        }
        let mut playback = Playback::new(replay, art);
        let (mut racers, mut splits) = (Vec::from_iter(playback.round.racer()), Vec::new());
        while !playback.is_finished() && playback.round.ticks() < Self::MAX_TICKS {
            playback.tick(&mut Vec::new());
            let round = &playback.round;
            racers.extend(round.racer());
            splits.resize(
                splits.len().max(round.splits_passed() as usize),
                round.ticks(),
            );
        }
        let is_whole = playback.is_finished();
        if is_whole && playback.round.ending() != playback.replay.ending {
            return Err("it does not end as it was recorded".into());
        }
        Ok(Self {
            seed,
            assists,
            mark: playback.round.mark().filter(|_| is_whole),
            splits,
            racers,
        })
    }

    /// The ghost in the tick that makes a round `ticks` long. `None` once its run has ended.
    pub fn at(&self, ticks: u64) -> Option<Interpolated<Racer>> {
        let present = *self.racers.get(ticks as usize)?;
        let previous = self.racers[(ticks as usize).saturating_sub(1)];
        Some(match previous.stage == present.stage {
            true => Interpolated { previous, present },
            false => Interpolated::stationary(present),
        })
    }
}
