//! Finds the file that a level means by a path, which its author wrote for some working directory.

use std::path::{self, Component, Path, PathBuf};

use crate::level::file::in_any_case;

/// How many words of a value are tried as the end of its first path.
const MAX_WORDS: usize = 16;
/// No system opens a longer path.
const MAX_PATH_BYTES: usize = 4096;

pub struct Found<'a> {
    pub file: PathBuf,
    /// What followed the path in the value.
    pub surplus: &'a str,
    pub other_case: bool,
}

pub struct Search {
    folders: Vec<PathBuf>,
}

impl Search {
    /// Looks in the level's folder, then in each folder above it, then in the working directory.
    pub fn new(level_folder: &Path) -> Self {
        let mut folders = Vec::new();
        // The path as it was given comes first; it differs from the real one behind a link.
        let folder = Path::new(".").join(level_folder);
        let given = path::absolute(&folder).ok();
        let given = given.filter(|path| path.components().all(|c| c != Component::ParentDir));
        for start in given.into_iter().chain(folder.canonicalize()) {
            folders.extend(start.ancestors().map(Path::to_path_buf));
        }
        folders.extend(std::env::current_dir());
        let mut search = Self {
            folders: Vec::new(),
        };
        for folder in folders {
            if !search.folders.contains(&folder) {
                search.folders.push(folder);
            }
        }
        search
    }

    /// Finds the longest run of words at the start of `value` that names a regular file.
    pub fn find<'a>(&self, value: &'a str) -> Option<Found<'a>> {
        if value.len() > MAX_PATH_BYTES {
            return None;
        }
        let blanks = value.match_indices(char::is_whitespace).map(|(at, _)| at);
        let word_ends = blanks.filter(|&at| !value[..at].ends_with(char::is_whitespace));
        let ends: Vec<_> = word_ends.take(MAX_WORDS).chain([value.len()]).collect();
        ends.into_iter().rev().find_map(|end| {
            let places = self.places(&value[..end]);
            let exact = places.iter().find(|place| place.is_file()).cloned();
            Some(Found {
                other_case: exact.is_none(),
                file: exact.or_else(|| places.iter().find_map(|place| in_any_case(place)))?,
                surplus: value[end..].trim_start(),
            })
        })
    }

    /// Everywhere that `name` could be, in the order of looking.
    pub fn places(&self, name: &str) -> Vec<PathBuf> {
        let name = PathBuf::from(name.trim_matches('"').replace('\\', "/"));
        if name.is_absolute() {
            return vec![name];
        }
        let within = |folder: &PathBuf| folder.join(&name).components().collect();
        self.folders.iter().map(within).collect()
    }
}
