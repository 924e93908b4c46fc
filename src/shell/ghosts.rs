//! Fetches the runs that are raced or watched: the player's best of a level, and anyone's replay.

use std::sync::Arc;

use super::context::Context;
use super::{LoadRequest, RunUse, SaveRequest};
use crate::game::{GhostBillboard, Replay, RunSummary, Track};

/// The tracks that the shell has or waits for.
#[derive(Default)]
pub struct Ghosts {
    /// The run that the player has chosen to race. It lasts through retries.
    pub rival: Option<Arc<Track>>,
    /// That run is on a map that its level no longer has.
    pub is_rival_outdated: bool,
    /// The best run that was last asked for, and its track once that has come. A retry reuses it.
    best: Option<(RunSummary, Option<Arc<Track>>)>,
    /// The host is loading a run that is to be watched or raced. It is cleared if the player backs out.
    pub awaits_run: bool,
    /// Loaded on first use.
    billboard: Option<Option<GhostBillboard>>,
}

impl Ghosts {
    /// Forgets what has the old pictures, after a mod has changed them.
    pub fn forget_pictures(&mut self) {
        (self.best, self.billboard) = (None, None);
    }
}

impl Context {
    /// Returns the track of a best run if it has come, and otherwise asks for it, once.
    pub fn best_track(&mut self, summary: &RunSummary) -> Option<Arc<Track>> {
        match &self.ghosts.best {
            Some((asked, track)) if asked == summary => track.clone(),
            _ => {
                self.ghosts.best = Some((summary.clone(), None));
                self.request(SaveRequest::ReadBestRun(summary.clone(), RunUse::Ghost));
                None
            }
        }
    }

    /// Asks the host for the best run of the table `key`, to be watched.
    pub fn watch_best_run(&mut self, key: &str) {
        if let Some(summary) = self.saved.best_runs.get(key).cloned() {
            self.ghosts.awaits_run = true;
            self.request(SaveRequest::ReadBestRun(summary, RunUse::Watch));
        }
    }

    /// Asks the host to prepare a race against `replay`.
    pub fn request_race(&mut self, replay: Box<Replay>) {
        if !std::mem::replace(&mut self.ghosts.awaits_run, true) {
            let (files, art) = (self.files.clone(), self.art.clone());
            self.request(LoadRequest::Race(replay, files, art));
        }
    }

    /// Passes a best run's file on to be unpacked, with the assets that are in use now.
    pub fn on_best_run_read(
        &mut self,
        summary: RunSummary,
        purpose: RunUse,
        bytes: Option<Vec<u8>>,
    ) {
        let Some(bytes) = bytes else {
            self.saved.best_runs.remove(&summary.table);
            if purpose == RunUse::Watch && std::mem::take(&mut self.ghosts.awaits_run) {
                self.notices
                    .post("That best run is no longer there.".into());
            }
            return;
        };
        self.request(match purpose {
            RunUse::Ghost => LoadRequest::Ghost(summary, bytes, self.art.clone()),
            RunUse::Watch => LoadRequest::Watch(bytes, self.files.clone()),
        });
    }

    /// Keeps the track of a best run, unless another has been asked for since.
    pub fn on_ghost_traced(&mut self, summary: &RunSummary, traced: Result<Arc<Track>, String>) {
        match (&mut self.ghosts.best, traced) {
            (Some((asked, track)), Ok(traced)) if asked == summary => *track = Some(traced),
            (_, Ok(_)) => {}
            (_, Err(cause)) => (self.notices).post(format!("The best run has no ghost: {cause}.")),
        }
    }

    /// The ghost's pictures for a first-person world.
    pub fn ghost_billboard(&mut self) -> Option<&mut GhostBillboard> {
        let load = || GhostBillboard::load(&self.files);
        self.ghosts.billboard.get_or_insert_with(load).as_mut()
    }
}
