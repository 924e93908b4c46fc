//! The store: the player's settings, scores, progress, medals, best runs, mod choices and unfinished
//! rounds. [`Saved`] is the plain data that the shell uses, and [`Store`] reads and writes its files.

mod actions;
pub mod atomic;
mod best_runs;
mod bindings;
mod challenges;
mod controls;
mod folders;
mod mod_choices;
mod records;
mod rounds;
mod save_file;
mod setting_range;
mod settings;
mod settings_file;

pub use actions::{ACTIONS, ActionRow, all_actions};
pub use best_runs::BestRunIndex;
use best_runs::BestRuns;
pub use bindings::{Binding, Bindings, Slot};
pub use challenges::Challenges;
pub use controls::{Control, Key, Pad};
pub use folders::Folders;
pub use mod_choices::{ModChange, ModChoices};
pub use records::{Progress, ScoreChange, ScoreEntry, Scores};
pub use rounds::PackedRound;
use rounds::RoundFiles;
use save_file::SaveFile;
pub use setting_range::Range;
pub use settings::{Page, SETTINGS, Setting, Settings, VerticalLook, fraction};
use settings_file::SettingsFile;

use crate::game::{Replay, RoundSummary, RunSummary, SavedRound};

/// Everything that is kept from one run to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub settings: Settings,
    pub scores: Scores,
    pub progress: Progress,
    pub challenges: Challenges,
    pub best_runs: BestRunIndex,
    pub mods: ModChoices,
    /// The unfinished rounds, the newest first.
    pub rounds: Vec<RoundSummary>,
}

/// The saved files. Each save applies only its own change to what is on disk, so that several
/// running copies of the program keep each other's changes.
pub struct Store {
    settings: SaveFile<SettingsFile>,
    scores: SaveFile<Scores>,
    progress: SaveFile<Progress>,
    mods: SaveFile<ModChoices>,
    challenges: SaveFile<Challenges>,
    rounds: RoundFiles,
    best_runs: BestRuns,
    // The `unsaved_` fields hold changes that have not reached the disk. They are tried again at
    // the next save, and on exit.
    /// Each change as `(old, new)`.
    unsaved_settings: Vec<(Settings, Settings)>,
    unsaved_scores: Vec<ScoreChange>,
    unsaved_progress: Vec<Progress>,
    unsaved_challenges: Vec<Challenges>,
    unsaved_mods: Vec<ModChange>,
    /// Warnings and errors that the player has not been shown yet.
    messages: Vec<String>,
}

impl Store {
    /// Loads all saved data. It cannot fail: a file that cannot be read is replaced by its backup
    /// or by defaults, and [`Self::take_messages`] says so.
    pub fn open(folders: &Folders) -> (Self, Saved) {
        let (rounds, screenshots) = (folders.rounds(), folders.screenshots());
        let best_runs = folders.best_runs();
        for folder in [
            &folders.config,
            &folders.data,
            &rounds,
            &best_runs,
            &screenshots,
        ] {
            atomic::remove_leftovers(folder);
        }
        let mut store = Self {
            rounds: RoundFiles::new(rounds),
            best_runs: BestRuns::new(best_runs),
            challenges: SaveFile::new(&folders.data),
            unsaved_challenges: Vec::new(),
            settings: SaveFile::new(&folders.config),
            scores: SaveFile::new(&folders.data),
            progress: SaveFile::new(&folders.data),
            mods: SaveFile::new(&folders.config),
            unsaved_settings: Vec::new(),
            unsaved_scores: Vec::new(),
            unsaved_progress: Vec::new(),
            unsaved_mods: Vec::new(),
            messages: Vec::new(),
        };
        let messages = &mut store.messages;
        store.settings.create_if_absent();
        let (settings, warnings) = store.settings.load(messages).read();
        let file = store.settings.display_path();
        messages.extend(warnings.iter().map(|one| format!("{file}: {one}")));
        let saved = Saved {
            settings,
            scores: store.scores.load(messages),
            progress: store.progress.load(messages),
            challenges: store.challenges.load(messages),
            best_runs: store.best_runs.index(messages),
            mods: store.mods.load(messages),
            rounds: store.rounds.list(messages),
        };
        (store, saved)
    }

    /// Returns the warnings and errors for the player since the last call.
    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.messages)
    }

    /// Saves the settings in which `new` differs from `old`.
    pub fn save_settings(&mut self, old: Settings, new: Settings) {
        self.unsaved_settings.push((old, new));
        self.flush();
    }

    /// Saves a change to the scores. Returns all the scores now on disk, or `None` if the change
    /// could not be written.
    pub fn save_score(&mut self, change: ScoreChange) -> Option<Scores> {
        self.unsaved_scores.push(change);
        self.flush();
        self.reload_scores()
    }

    /// Merges `progress` into what is on disk.
    pub fn save_progress(&mut self, progress: &Progress) {
        self.unsaved_progress.push(progress.clone());
        self.flush();
    }

    /// Merges `challenges` into what is on disk.
    pub fn save_challenges(&mut self, challenges: Challenges) {
        self.unsaved_challenges.push(challenges);
        self.flush();
    }

    /// Keeps `replay` as its table's best run, unless there is a better one on disk.
    pub fn save_best_run(&mut self, summary: RunSummary, replay: Replay) {
        self.best_runs.save(summary, replay, &mut self.messages);
        self.flush();
    }

    /// The bytes of the best run of the table `key`, if it has one.
    pub fn read_best_run(&mut self, key: &str) -> Option<Vec<u8>> {
        self.best_runs.read(key, &mut self.messages)
    }

    /// Reads the marks and lists the best runs, including those that other processes have saved.
    pub fn reload_bests(&mut self) -> (Challenges, BestRunIndex) {
        let messages = &mut self.messages;
        (
            self.challenges.load(messages),
            self.best_runs.index(messages),
        )
    }

    pub fn save_mod_change(&mut self, change: ModChange) {
        self.unsaved_mods.push(change);
        self.flush();
    }

    pub fn save_round(&mut self, round: SavedRound) {
        self.rounds.save(round);
        self.flush();
    }

    pub fn delete_round(&mut self, summary: &RoundSummary) {
        self.rounds.delete(summary);
        self.flush();
    }

    /// Reads a saved round. The error is a sentence for the player.
    pub fn read_round(&mut self, summary: &RoundSummary) -> Result<PackedRound, String> {
        self.rounds.read(summary)
    }

    /// Tries to write every change that has not reached the disk yet.
    pub fn flush(&mut self) {
        let messages = &mut self.messages;
        (self.scores).apply(&mut self.unsaved_scores, messages, |scores, change| {
            change.apply(scores);
        });
        (self.challenges).apply(&mut self.unsaved_challenges, messages, Challenges::merge);
        self.best_runs.flush(messages);
        self.rounds.flush(messages);
        (self.progress).apply(&mut self.unsaved_progress, messages, Progress::merge);
        (self.mods).apply(&mut self.unsaved_mods, messages, ModChoices::apply);
        (self.settings).apply(&mut self.unsaved_settings, messages, |file, (old, new)| {
            file.write_changes(old, new);
        });
    }

    /// Reads the scores from disk, including those that other processes have saved. Returns `None`
    /// while this process has unsaved scores, since the file lacks them.
    pub fn reload_scores(&mut self) -> Option<Scores> {
        (self.unsaved_scores.is_empty()).then(|| self.scores.load(&mut self.messages))
    }
}

#[cfg(test)]
mod tests;
