//! Settings, scores, progress and the choice of mod: as plain data for the shell, and on disk.

pub mod atomic;
mod bindings;
mod controls;
mod folders;
mod mod_choices;
mod records;
mod settings;
mod settings_file;
mod vault;

pub use bindings::{Action, Binding, Bindings, Group, Slot};
pub use controls::{Control, Key, Pad};
pub use folders::Folders;
pub use mod_choices::{ModChange, ModChoices};
pub use records::{Entry, Progress, Scores};
pub use settings::{Page, Range, Setting, Settings};
use settings_file::SettingsFile;
use vault::Vault;

/// All that is kept from one run to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub settings: Settings,
    pub scores: Scores,
    pub progress: Progress,
    pub mods: ModChoices,
}

/// Each save changes only its own part of what is on disk, so running copies keep each other's.
pub struct Store {
    settings: Vault<SettingsFile>,
    scores: Vault<Scores>,
    progress: Vault<Progress>,
    mods: Vault<ModChoices>,
    /// Changes that have not reached the disk, and are tried again with the next and at the end.
    unsaved_settings: Vec<(Settings, Settings)>,
    unsaved_scores: Vec<(String, Entry)>,
    unsaved_progress: Vec<Progress>,
    unsaved_mods: Vec<ModChange>,
    messages: Vec<String>,
}

impl Store {
    pub fn open(folders: &Folders) -> (Self, Saved) {
        let mut store = Self {
            settings: Vault::new(&folders.config),
            scores: Vault::new(&folders.data),
            progress: Vault::new(&folders.data),
            mods: Vault::new(&folders.config),
            unsaved_settings: Vec::new(),
            unsaved_scores: Vec::new(),
            unsaved_progress: Vec::new(),
            unsaved_mods: Vec::new(),
            messages: Vec::new(),
        };
        let messages = &mut store.messages;
        store.settings.create_if_absent();
        let (settings, complaints) = store.settings.load(messages).read();
        let file = store.settings.name();
        messages.extend(complaints.iter().map(|one| format!("{file}: {one}")));
        let saved = Saved {
            settings,
            scores: store.scores.load(messages),
            progress: store.progress.load(messages),
            mods: store.mods.load(messages),
        };
        (store, saved)
    }

    /// What the player should be told, since this was last asked.
    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.messages)
    }

    /// Saves the settings in which `new` differs from `old`.
    pub fn save_settings(&mut self, old: Settings, new: Settings) {
        self.unsaved_settings.push((old, new));
        self.catch_up();
    }

    /// Adds an entry to a table or renames it, and gives the scores as they then are on disk.
    pub fn save_score(&mut self, table: String, entry: Entry) -> Option<Scores> {
        self.unsaved_scores.push((table, entry));
        self.catch_up();
        self.fresh_scores()
    }

    pub fn save_progress(&mut self, progress: &Progress) {
        self.unsaved_progress.push(progress.clone());
        self.catch_up();
    }

    pub fn save_mod_change(&mut self, change: ModChange) {
        self.unsaved_mods.push(change);
        self.catch_up();
    }

    /// Saves whatever has not reached the disk yet.
    pub fn catch_up(&mut self) {
        let messages = &mut self.messages;
        (self.scores).apply(
            &mut self.unsaved_scores,
            messages,
            |scores, (table, entry)| {
                scores.enter(table, entry.clone());
            },
        );
        (self.progress).apply(&mut self.unsaved_progress, messages, Progress::absorb);
        (self.mods).apply(&mut self.unsaved_mods, messages, ModChoices::change);
        (self.settings).apply(&mut self.unsaved_settings, messages, |file, (old, new)| {
            file.write_changes(old, new);
        });
    }

    /// The scores with those that other copies have saved since, unless some of ours are unsaved.
    pub fn fresh_scores(&mut self) -> Option<Scores> {
        (self.unsaved_scores.is_empty()).then(|| self.scores.load(&mut self.messages))
    }
}

#[cfg(test)]
mod tests;
