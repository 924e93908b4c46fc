//! Settings, scores and progress: as plain data for the shell, and on disk.

pub mod atomic;
mod bindings;
mod controls;
mod folders;
mod records;
mod settings;
mod settings_file;
mod vault;

pub use bindings::{Action, Binding, Bindings, Group, Slot};
pub use controls::{Control, Key, Pad};
pub use folders::Folders;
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
}

/// Each save changes only its own part of what is on disk, so running copies keep each other's.
pub struct Store {
    settings: Vault<SettingsFile>,
    scores: Vault<Scores>,
    progress: Vault<Progress>,
    /// Changes that have not reached the disk, and are tried again with the next.
    unsaved_settings: Vec<(Settings, Settings)>,
    unsaved_scores: Vec<(String, Entry)>,
    messages: Vec<String>,
}

impl Store {
    pub fn open(folders: &Folders) -> (Self, Saved) {
        let mut store = Self {
            settings: Vault::new(&folders.config),
            scores: Vault::new(&folders.data),
            progress: Vault::new(&folders.data),
            unsaved_settings: Vec::new(),
            unsaved_scores: Vec::new(),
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
        let changes = &self.unsaved_settings;
        let change = |file: &mut SettingsFile| {
            (changes.iter()).for_each(|(old, new)| file.write_changes(old, new));
        };
        if self.settings.update(&mut self.messages, change).is_some() {
            self.unsaved_settings.clear();
        }
    }

    /// Adds an entry to a table or renames it, and gives the scores as they then are on disk.
    pub fn save_score(&mut self, table: String, entry: Entry) -> Option<Scores> {
        self.unsaved_scores.push((table, entry));
        let scores = self.scores.update(&mut self.messages, |scores| {
            for (table, entry) in &self.unsaved_scores {
                scores.enter(table, entry.clone());
            }
        })?;
        self.unsaved_scores.clear();
        Some(scores)
    }

    pub fn save_progress(&mut self, progress: &Progress) {
        (self.progress).update(&mut self.messages, |saved| saved.absorb(progress));
    }

    /// The scores with those that other copies have saved since, unless some of ours are unsaved.
    pub fn fresh_scores(&mut self) -> Option<Scores> {
        (self.unsaved_scores.is_empty()).then(|| self.scores.load(&mut self.messages))
    }
}

#[cfg(test)]
mod tests;
