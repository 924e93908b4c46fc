//! The rows of a game's level list: which levels there are, and which of them a search finds.

use std::sync::Arc;

use crate::game::{Format, GameId, Listing, SetEntry, Shuffle, Source};
use crate::shell::{FoundLevels, ModStatus};

/// The most characters of a mod's or a set's title that fit beside the title of one of its levels.
const MAX_NOTE_CHARS: usize = 14;

/// A level, or a file of levels.
pub struct Item {
    pub listing: Listing,
    /// Whose file it is. Empty for what is not a file.
    pub owner: String,
    /// The title in lower case.
    search_text: String,
}

/// One level of a set, with its title and its author in lower case.
struct IndexedLevel {
    title: String,
    search_text: String,
}

/// One row: an item, or if a search has found one of a set's levels, that level.
#[derive(Clone, Copy, PartialEq)]
pub struct Row {
    item: usize,
    /// The level's number in its set, from 1.
    pub level: Option<usize>,
}

/// What can be chosen, and the rows that are shown of it.
#[derive(Default)]
pub struct Rows {
    items: Vec<Item>,
    /// The levels of each set that has been indexed.
    index: Vec<(Source, Vec<IndexedLevel>)>,
    shown: Vec<Row>,
}

impl Rows {
    /// Returns a row for each of `listings`.
    pub fn of(listings: impl IntoIterator<Item = Listing>) -> Self {
        let mut rows = Self::default();
        rows.add(listings, "");
        rows.filter("");
        rows
    }

    /// Makes the items the game's levels, the mod's, the user's own, the shuffle and the installed
    /// sets. Call [`Self::filter`] afterwards. `seed` is that of the shuffle.
    pub fn list(&mut self, game: GameId, status: &ModStatus, found: &FoundLevels, seed: u64) {
        self.items.clear();
        self.add(game.menu_listings(), "");
        let mod_title = status.chosen.as_ref().map_or("", |chosen| &chosen.title);
        self.add(status.levels_of(game).cloned(), &shortened(mod_title));
        self.add(found.own.iter().cloned(), "yours");
        let files = Arc::from_iter(
            found
                .own
                .iter()
                .chain(&found.installed)
                .filter_map(|set| set.source.path())
                .map(Into::into),
        );
        let has_foreign_set = files
            .iter()
            .any(|path: &std::path::PathBuf| !Format::has_known_extension(path));
        self.add(
            has_foreign_set.then(|| Listing::of_shuffle(Shuffle { game, seed, files })),
            "",
        );
        self.add(found.installed.iter().cloned(), "installed");
    }

    fn add(&mut self, listings: impl IntoIterator<Item = Listing>, owner: &str) {
        self.items.extend(listings.into_iter().map(|listing| Item {
            search_text: listing.title.to_lowercase(),
            owner: owner.into(),
            listing,
        }));
    }

    /// Returns the sources of the items that are files.
    pub fn files(&self) -> Vec<Source> {
        let sources = self.items.iter().map(|item| &item.listing.source);
        sources
            .filter(|source| source.path().is_some())
            .cloned()
            .collect()
    }

    /// Lets a search find the levels inside these sets.
    pub fn set_index(&mut self, sets: &[(Source, Vec<SetEntry>)]) {
        let level = |entry: &SetEntry| IndexedLevel {
            title: entry.title.clone(),
            search_text: format!("{} {}", entry.title, entry.author).to_lowercase(),
        };
        let set = |(source, entries): &(Source, Vec<SetEntry>)| {
            (source.clone(), entries.iter().map(level).collect())
        };
        self.index = sets.iter().map(set).collect();
    }

    /// Shows the items whose titles hold every word of `query`, in any letter case. After them come the
    /// levels of sets whose title, author and set together do.
    pub fn filter(&mut self, query: &str) {
        let query = query.to_lowercase();
        let words = Vec::from_iter(query.split_whitespace());
        let items = self.items.iter().enumerate();
        let matches = |item: &Item| words.iter().all(|word| item.search_text.contains(word));
        let whole = items.clone().filter(|(_, item)| matches(item));
        self.shown = whole.map(|(item, _)| Row { item, level: None }).collect();
        let mut inside = Vec::new();
        for (index, item) in items.filter(|(_, item)| !matches(item)) {
            let missing = Vec::from_iter(
                words
                    .iter()
                    .filter(|word| !item.search_text.contains(**word)),
            );
            let levels = self.levels_of(item).iter().zip(1..);
            let found = levels.filter(|(level, _)| {
                missing
                    .iter()
                    .all(|word| level.search_text.contains(**word))
            });
            inside.extend(found.map(|(_, number)| Row {
                item: index,
                level: Some(number),
            }));
        }
        self.shown.append(&mut inside);
    }

    fn levels_of(&self, item: &Item) -> &[IndexedLevel] {
        let mut sets = self.index.iter();
        sets.find(|(source, _)| *source == item.listing.source)
            .map_or(&[], |(_, levels)| levels)
    }

    pub fn len(&self) -> usize {
        self.shown.len()
    }

    pub fn get(&self, index: usize) -> Option<(Row, &Item)> {
        self.shown
            .get(index)
            .map(|&row| (row, &self.items[row.item]))
    }

    /// Returns the title of a row that is one level of a set, and the set's title to go beside it.
    pub fn level_label(&self, row: Row) -> Option<(&str, String)> {
        let item = &self.items[row.item];
        let level = self.levels_of(item).get(row.level? - 1)?;
        Some((&level.title, shortened(&item.listing.title)))
    }

    /// Returns the index of the first row that is of `source`. Any shuffle stands for any other.
    pub fn position(&self, source: &Source) -> Option<usize> {
        self.shown
            .iter()
            .position(|row| match (&self.items[row.item].listing.source, source) {
                (Source::Shuffle(_), Source::Shuffle(_)) => true,
                (own, _) => own == source,
            })
    }
}

fn shortened(title: &str) -> String {
    match title.chars().count() {
        ..=MAX_NOTE_CHARS => title.into(),
        _ => String::from_iter(title.chars().take(MAX_NOTE_CHARS - 2)) + "...",
    }
}
