//! Helpers for the store's tests, which each work in a temporary folder.

mod bests;
mod safety;
mod settings;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::game::GameId;

const CLASSIC: &str = "forage/classic";
const FILES: [&str; 3] = ["settings.toml", "scores.json", "progress.json"];

/// A temporary folder that stands for the user's config and data folders.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, bytes);
        home
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap()).into()
    }

    fn store(&self) -> Store {
        Store::open(&Folders::all_in(self.0.path())).0
    }

    /// Opens the store as a new run would. Returns the saved data, and the messages joined by
    /// newlines.
    fn open(&self) -> (Saved, String) {
        let (mut store, saved) = Store::open(&Folders::all_in(self.0.path()));
        (saved, store.take_messages().join("\n"))
    }

    fn scores(&self) -> Vec<u32> {
        (self
            .open()
            .0
            .scores
            .table(CLASSIC)
            .iter()
            .map(|entry| entry.score))
        .collect()
    }
}

fn entry(score: u32) -> ScoreEntry {
    let (id, name) = (score, "Zoë \"<1>\"".into());
    ScoreEntry {
        id,
        name,
        score,
        level: None,
    }
}

fn key(name: &str) -> Option<Control> {
    Some(Control::Key(Key::named(name).unwrap()))
}

/// Saves the settings that `change` makes differ from the defaults.
fn change(store: &mut Store, change: impl FnOnce(&mut Settings)) {
    let mut new = Settings::default();
    change(&mut new);
    store.save_settings(Settings::default(), new);
}

/// Saves something in each of the three files.
fn save_all(store: &mut Store) {
    change(store, |settings| settings.fov = 90.0);
    store.save_score(ScoreChange::Enter(CLASSIC.into(), entry(7)));
    let mut progress = Progress::default();
    progress.reach(GameId::FORAGE, 2);
    store.save_progress(&progress);
}
