//! High scores and progress, and the JSON files that hold them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::challenges::DAYS_KEPT;
use super::save_file::{Format, SaveFileError};
use crate::files::printable_path;
use crate::game::{Day, GameId};

/// The format version of the store's JSON files.
pub(super) const VERSION: u64 = 1;

/// One row of a high-score table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreEntry {
    /// The round's random id. The entry is found by it when the round goes on, or is given a name.
    pub id: u32,
    pub name: String,
    pub score: u32,
    /// In a game whose rounds go on from level to level: the last one's number, or `All`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
}

/// For each level's key, its best results from the top down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    tables: BTreeMap<String, Vec<ScoreEntry>>,
}

impl Scores {
    pub const PLACES: usize = 10;

    /// The top ten.
    pub fn table(&self, key: &str) -> &[ScoreEntry] {
        let table = self.tables.get(key).map_or(&[][..], Vec::as_slice);
        &table[..table.len().min(Self::PLACES)]
    }

    /// Adds an entry, or updates the one that the same round made before. Returns its place, from 0,
    /// if that is in the top ten. Of equal scores the earlier stands higher.
    pub fn enter(&mut self, key: &str, entry: ScoreEntry) -> Option<usize> {
        let table = self.tables.entry(key.into()).or_default();
        // Tables that were merged by a migration may be longer, and keep their length.
        let length = table.len().max(Self::PLACES);
        let place = match table.iter().position(|old| old.id == entry.id) {
            Some(place) if table[place].score > entry.score => place,
            Some(place) if table[place].score == entry.score => {
                table[place] = entry;
                place
            }
            earlier => {
                if let Some(place) = earlier {
                    table.remove(place);
                }
                insert_by_score(table, entry)
            }
        };
        table.truncate(length);
        self.drop_old_days(key);
        (place < Self::PLACES).then_some(place)
    }

    /// Removes the entry of the round `id`, unless another running copy has changed it from `score`.
    pub fn withdraw(&mut self, key: &str, id: u32, score: u32) {
        if let Some(table) = self.tables.get_mut(key) {
            table.retain(|entry| (entry.id, entry.score) != (id, score));
        }
    }

    /// The level files that still have a table under their path, as release 0.1 kept them.
    pub fn paths_to_migrate(&self) -> BTreeSet<PathBuf> {
        let paths = self.tables.keys().filter_map(|key| split_path_key(key));
        paths.map(|(path, _)| path.into()).collect()
    }

    /// Merges the tables that are kept under a level file's path into those under `key`.
    /// Returns whether there were any.
    pub fn migrate(&mut self, path: &Path, key: &str) -> bool {
        let path = printable_path(path);
        let is_ours = |old: &String| split_path_key(old).is_some_and(|(own, _)| own == path);
        let moved: Vec<_> = self.tables.extract_if(.., |old, _| is_ours(old)).collect();
        for (old, entries) in &moved {
            let variant = split_path_key(old).map_or("", |(_, variant)| variant);
            let table = self.tables.entry(format!("{key}{variant}")).or_default();
            for entry in entries {
                insert_by_score(table, entry.clone());
            }
        }
        !moved.is_empty()
    }

    /// If `key` is that of a daily level, keeps only the tables of its last [`DAYS_KEPT`] days.
    fn drop_old_days(&mut self, key: &str) {
        let Some((level, _)) = split_dated_key(key) else {
            return;
        };
        let day_of = |key: &str| Some(split_dated_key(key).filter(|it| it.0 == level)?.1);
        let days = BTreeSet::from_iter(self.tables.keys().filter_map(|key| day_of(key)));
        if let Some(&oldest) = days.iter().nth_back(DAYS_KEPT - 1) {
            (self.tables).retain(|key, _| day_of(key).is_none_or(|day| day >= oldest));
        }
    }
}

/// A CRC-32 of `value` as compact JSON, so that a file's whitespace does not count.
pub(super) fn checksum(value: &impl Serialize) -> String {
    let json = serde_json::to_vec(value).expect("plain data");
    format!("{:08x}", crc32fast::hash(&json))
}

/// Splits a key such as `maze/challenge#20270314#assisted` into the level and the day.
pub(super) fn split_dated_key(key: &str) -> Option<(&str, Day)> {
    let mut parts = key.split('#');
    let (level, number) = (parts.next()?, parts.next()?.parse::<u64>().ok()?);
    Some((level, number.try_into().ok()?))
}

fn insert_by_score(table: &mut Vec<ScoreEntry>, entry: ScoreEntry) -> usize {
    let place = table.partition_point(|old| old.score >= entry.score);
    table.insert(place, entry);
    place
}

/// Splits a key such as `file:/levels/a.ber#top-down#peaceful` into the path and the variant.
fn split_path_key(key: &str) -> Option<(&str, &str)> {
    let whole = key.strip_prefix("file:")?;
    let mut path = whole;
    for variant in ["#peaceful", "#gravity", "#top-down"] {
        path = path.strip_suffix(variant).unwrap_or(path);
    }
    Some(whole.split_at(path.len()))
}

/// A change to the scores, which is made to the file as that stands when it is saved.
#[derive(Debug)]
pub enum ScoreChange {
    /// See [`Scores::enter`].
    Enter(String, ScoreEntry),
    /// See [`Scores::withdraw`].
    Withdraw(String, u32, u32),
    /// See [`Scores::migrate`].
    Migrate(PathBuf, String),
}

impl ScoreChange {
    pub(super) fn apply(&self, scores: &mut Scores) {
        match self {
            Self::Enter(key, entry) => _ = scores.enter(key, entry.clone()),
            Self::Withdraw(key, id, score) => scores.withdraw(key, *id, *score),
            Self::Migrate(path, key) => _ = scores.migrate(path, key),
        }
    }
}

impl Format for Scores {
    const FILE: &'static str = "scores.json";

    fn decode(bytes: &[u8]) -> Result<Self, SaveFileError> {
        #[derive(Deserialize)]
        struct Checksummed {
            checksum: String,
            #[serde(flatten)]
            scores: Scores,
        }
        let Checksummed { checksum, scores } = read_json(bytes)?;
        if checksum != self::checksum(&scores.tables) {
            return Err(SaveFileError::Damaged("its checksum is wrong".into()));
        }
        Ok(scores)
    }

    fn encode(&self) -> Vec<u8> {
        let file =
            json!({"version": VERSION, "checksum": checksum(&self.tables), "tables": self.tables});
        format!("{file:#}\n").into()
    }
}

/// The contents of `progress.json`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Progress {
    /// The name that was last entered in a table.
    pub name: String,
    /// For each game's name, the number of the furthest level reached.
    furthest: BTreeMap<String, usize>,
}

impl Progress {
    /// The number of the furthest level reached in a game, from 1.
    pub fn furthest(&self, game: GameId) -> usize {
        let stored = self.furthest.get(game.name);
        stored.map_or(1, |&number| number.clamp(1, game.listings().count()))
    }

    /// Records that level `number` was reached. Returns whether that is further than before.
    pub fn reach(&mut self, game: GameId, number: usize) -> bool {
        let is_further = number > self.furthest(game);
        if is_further {
            self.furthest.insert(game.name.into(), number);
        }
        is_further
    }

    /// Takes the name from `newer` if it has one, and the further level of each game.
    pub(super) fn merge(&mut self, newer: &Self) {
        if !newer.name.is_empty() {
            self.name.clone_from(&newer.name);
        }
        for (game, &number) in &newer.furthest {
            let furthest = self.furthest.entry(game.clone()).or_default();
            *furthest = number.max(*furthest);
        }
    }
}

impl Format for Progress {
    const FILE: &'static str = "progress.json";

    fn decode(bytes: &[u8]) -> Result<Self, SaveFileError> {
        read_json(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        let file = json!({"version": VERSION, "name": self.name, "furthest": self.furthest});
        format!("{file:#}\n").into()
    }
}

/// Parses one of the store's JSON files. The version is checked first, since a newer file may have
/// any layout.
pub(super) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, SaveFileError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    // A byte-order mark, which an editor may have added, names the encoding and is removed.
    let (text, encoding, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors {
        return Err(SaveFileError::Damaged(format!(
            "it is not {}",
            encoding.name()
        )));
    }
    let damaged = |error: serde_json::Error| SaveFileError::Damaged(error.to_string());
    match serde_json::from_str(&text).map_err(damaged)? {
        Versioned { version } if version > VERSION => Err(SaveFileError::Newer(version)),
        _ => serde_json::from_str(&text).map_err(damaged),
    }
}
