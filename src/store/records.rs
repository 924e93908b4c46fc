//! High scores and progress, and the JSON files that hold them.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::vault::{Flaw, Format};
use crate::game::Kind;
use crate::level::text;

pub(super) const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Random. A score is saved as the round ends, and found by this when it gets its name.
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
    tables: BTreeMap<String, Vec<Entry>>,
}

impl Scores {
    pub const PLACES: usize = 10;

    pub fn table(&self, key: &str) -> &[Entry] {
        self.tables.get(key).map_or(&[], Vec::as_slice)
    }

    /// Gives its place, from 0, if it has one. Of equal scores the earlier stands higher.
    pub fn enter(&mut self, key: &str, entry: Entry) -> Option<usize> {
        let table = self.tables.entry(key.into()).or_default();
        let is_same = |old: &Entry| (old.id, old.score) == (entry.id, entry.score);
        if let Some(place) = table.iter().position(is_same) {
            table[place] = entry;
            return Some(place);
        }
        let place = table.partition_point(|old| old.score >= entry.score);
        table.insert(place, entry);
        table.truncate(Self::PLACES);
        (place < Self::PLACES).then_some(place)
    }

    /// Of the tables as compact JSON, so that the file's own layout does not count.
    fn checksum(&self) -> String {
        let json = serde_json::to_vec(&self.tables).expect("plain data");
        format!("{:08x}", crc32fast::hash(&json))
    }
}

impl Format for Scores {
    const FILE: &'static str = "scores.json";

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        #[derive(Deserialize)]
        struct Sealed {
            checksum: String,
            #[serde(flatten)]
            scores: Scores,
        }
        let Sealed { checksum, scores } = read_json(bytes)?;
        if checksum != scores.checksum() {
            return Err(Flaw::Damaged("its checksum is wrong".into()));
        }
        Ok(scores)
    }

    fn encode(&self) -> Vec<u8> {
        let file = json!({"version": VERSION, "checksum": self.checksum(), "tables": self.tables});
        format!("{file:#}\n").into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Progress {
    /// The name that was last entered in a table.
    pub name: String,
    /// For each game's name, the number of the furthest level reached.
    furthest: BTreeMap<String, usize>,
}

impl Progress {
    /// From 1.
    pub fn furthest(&self, kind: Kind) -> usize {
        let stored = self.furthest.get(kind.describe().name);
        stored.map_or(1, |&number| number.clamp(1, kind.levels().count()))
    }

    /// Whether that is further than before.
    pub fn reach(&mut self, kind: Kind, number: usize) -> bool {
        let is_further = number > self.furthest(kind);
        if is_further {
            self.furthest.insert(kind.describe().name.into(), number);
        }
        is_further
    }

    pub(super) fn absorb(&mut self, newer: &Self) {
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

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        read_json(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        let file = json!({"version": VERSION, "name": self.name, "furthest": self.furthest});
        format!("{file:#}\n").into()
    }
}

/// The version is looked at first, since a newer file may be laid out in any way.
pub(super) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Flaw> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = text::decode(bytes);
    let damaged = |error: serde_json::Error| Flaw::Damaged(error.to_string());
    match serde_json::from_str(&text).map_err(damaged)? {
        Versioned { version } if version > VERSION => Err(Flaw::Newer(version)),
        _ => serde_json::from_str(&text).map_err(damaged),
    }
}
