//! Saves what comes of a round: its score, the progress made, its replay, and the round itself while it
//! is unfinished.

use super::context::Context;
use super::{LoadRequest, ResumedRound, SaveRequest};
use crate::game::{GameId, Level, Mark, Outcome, Round, RoundSummary, Source};
use crate::scene::TICKS_PER_SECOND;
use crate::store::{PackedRound, ScoreChange, ScoreEntry};

/// The name under which a score is saved until the player has given one.
const NO_NAME: &str = "Player";
/// A round of fewer ticks than this is only a glance at a level. No longer one is ever dropped.
const GLANCE_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
/// How many of a game's newest glances are kept, so that they do not fill the Continue list.
const MAX_GLANCES: usize = 10;

/// What [`Context::finish_round`] made of a round.
#[derive(Default)]
pub struct Finished {
    /// Its entry in the high-score table, if it has made one.
    pub entry: Option<ScoreEntry>,
    /// The best mark that its last level had before it.
    pub best_before: Option<Mark>,
}

impl Context {
    /// Saves all that came of a round that has ended or is given up, and takes it out of Continue.
    pub fn finish_round(&mut self, round: &Round, id: u32) -> Finished {
        self.save_recording(round);
        let is_won = round.status().outcome == Outcome::Won && !round.is_practice();
        if let Some(next) = round.level.next().filter(|_| is_won) {
            self.record_progress(&next.source);
        }
        let best_before = self.enter_level_mark(round, id);
        let entry = self.enter_score(round, id);
        self.enter_day_result(round);
        self.enter_best_run(round);
        self.delete_round(id);
        Finished { entry, best_before }
    }

    /// Keeps an unfinished round for Continue. Its score so far is entered too, so that it counts
    /// even if the round is never taken up.
    pub fn save_round(&mut self, round: &Round, id: u32) {
        let Some(saved) = round.save(id) else {
            return;
        };
        self.enter_score(round, id);
        self.saved.rounds.retain(|other| other.id != id);
        self.saved.rounds.insert(0, saved.summary.clone());
        self.request(SaveRequest::Round(Box::new(saved)));
        let rounds = self.saved_rounds(Some(round.level.game()));
        let glances = rounds.iter().filter(|other| other.ticks < GLANCE_TICKS);
        for old in glances.skip(MAX_GLANCES) {
            self.delete_round(old.id);
        }
    }

    /// Asks the host to load a saved round, and forgets any earlier such request. The answer
    /// arrives in [`Self::resumed`]. Returns the request's number.
    pub fn request_resume(&mut self, summary: &RoundSummary) -> u64 {
        self.resume_number += 1;
        self.resumed = None;
        self.request(SaveRequest::ReadRound(self.resume_number, summary.clone()));
        self.resume_number
    }

    /// Passes a saved round's file on to be restored, with the assets that are in use now.
    pub fn on_round_read(&mut self, packed: Result<PackedRound, String>) {
        match packed {
            Ok(packed) => {
                let (files, art) = (self.files.clone(), self.art.clone());
                self.request(LoadRequest::Resume(self.resume_number, packed, files, art));
            }
            Err(cause) => self.resumed = Some(Err(cause)),
        }
    }

    /// Keeps a restored round for the screen that asked for it, and updates its line in the list,
    /// since another running copy may have gone on with it.
    pub fn on_round_resumed(&mut self, resumed: Result<Box<ResumedRound>, String>) {
        if let Ok(ResumedRound { summary, .. }) = resumed.as_deref()
            && let Some(listed) = self.saved.rounds.iter_mut().find(|it| it.id == summary.id)
        {
            listed.clone_from(summary);
        }
        self.resumed = Some(resumed);
    }

    pub fn delete_round(&mut self, id: u32) {
        let deleted = self.saved.rounds.extract_if(.., |round| round.id == id);
        let requests = deleted.map(|round| SaveRequest::DeleteRound(round).into());
        self.requests.extend(requests);
    }

    /// The saved rounds of one game or of all, the newest first.
    pub fn saved_rounds(&self, game: Option<GameId>) -> Vec<RoundSummary> {
        let rounds = self.saved.rounds.iter();
        let wanted = rounds.filter(|round| game.is_none_or(|game| round.game == game));
        wanted.cloned().collect()
    }

    /// For `--record`. A round that was never begun is offered only on closing, and is saved only if
    /// there is no other.
    pub fn save_recording(&mut self, round: &Round) {
        if self.is_recording
            && (round.ticks() > 0 || self.is_closing)
            && let Some(replay) = round.replay()
        {
            self.request(SaveRequest::Replay(Box::new(replay)));
        }
    }

    /// Gives an entry of the table `key` the name that the player has typed.
    pub fn rename_score(&mut self, key: &str, entry: ScoreEntry) {
        self.saved.progress.name.clone_from(&entry.name);
        self.save_progress();
        self.add_to_table(key, entry);
    }

    /// Notes that the player has come as far as a built-in level.
    pub fn record_progress(&mut self, source: &Source) {
        if let &Source::Builtin(game, number) = source
            && self.saved.progress.reach(game, number)
        {
            self.save_progress();
        }
    }

    /// Moves any scores that are kept under a level file's path to the key of its map.
    pub fn migrate_scores(&mut self, level: &Level) {
        let key = &level.listing.key;
        if let Source::File(path) = &level.listing.source
            && self.saved.scores.migrate(path, key)
        {
            let change = ScoreChange::Migrate(path.clone(), key.clone());
            self.request(SaveRequest::Score(change));
        }
    }

    fn enter_score(&mut self, round: &Round, id: u32) -> Option<ScoreEntry> {
        let status = round.status();
        // A score can fall, as by a Breaker's way out. The table then gives up the one that was saved.
        let saved = self.saved.rounds.iter().find(|saved| saved.id == id);
        if let Some(score) = saved
            .map(|saved| saved.score)
            .filter(|&old| old > status.score)
        {
            self.saved.scores.withdraw(&round.score_key(), id, score);
            self.request(SaveRequest::Score(ScoreChange::Withdraw(
                round.score_key(),
                id,
                score,
            )));
        }
        if status.score == 0 || round.is_practice() {
            return None;
        }
        let name = match self.saved.progress.name.as_str() {
            "" => NO_NAME,
            name => name,
        };
        let entry = ScoreEntry {
            id,
            name: name.into(),
            score: status.score,
            level: round
                .current_level_number()
                .map(|number| match status.outcome {
                    Outcome::Won => "All".into(),
                    _ => number.to_string(),
                }),
        };
        self.add_to_table(&round.score_key(), entry.clone())
            .then_some(entry)
    }

    /// Returns whether the entry has a place in the top ten.
    fn add_to_table(&mut self, key: &str, entry: ScoreEntry) -> bool {
        let has_place = self.saved.scores.enter(key, entry.clone()).is_some();
        if has_place {
            let change = ScoreChange::Enter(key.into(), entry);
            self.request(SaveRequest::Score(change));
        }
        has_place
    }

    fn save_progress(&mut self) {
        let progress = self.saved.progress.clone();
        self.request(SaveRequest::Progress(progress));
    }
}
