//! Level pictures: resolves a path in a level file. Its author wrote it relative to an unknown
//! working directory, so several folders are tried.

use std::path::{self, Component, Path, PathBuf};

use crate::files::folder_index::FolderIndex;

/// How many words of a value are tried as the end of its first path.
const MAX_WORDS: usize = 16;
/// No system opens a longer path.
const MAX_PATH_BYTES: usize = 4096;

/// The file that a header line's value names.
pub struct FoundFile<'a> {
    pub file: PathBuf,
    /// The text after the path in the value.
    pub trailing_text: &'a str,
    /// Whether the file's path differs in letter case from what was written.
    pub other_case: bool,
}

/// The folders in which one level's pictures are looked for, in order.
#[derive(Clone)]
pub struct PictureSearch {
    folders: Vec<PathBuf>,
    index: FolderIndex,
}

impl PictureSearch {
    /// Looks in the level's folder, then in each folder above it, then in the working directory.
    pub fn new(level_folder: &Path, index: &FolderIndex) -> Self {
        let mut folders = Vec::new();
        // Try the path as given first. It differs from the canonical one if it passes through a
        // symlink.
        let folder = Path::new(".").join(level_folder);
        let given = path::absolute(&folder).ok();
        let given = given.filter(|path| path.components().all(|c| c != Component::ParentDir));
        for start in given.into_iter().chain(folder.canonicalize()) {
            folders.extend(start.ancestors().map(Path::to_path_buf));
        }
        folders.extend(std::env::current_dir());
        let mut search = Self {
            folders: Vec::new(),
            index: index.clone(),
        };
        for folder in folders {
            if !search.folders.contains(&folder) {
                search.folders.push(folder);
            }
        }
        search
    }

    /// Finds the longest run of words at the start of `value` that names a regular file.
    pub fn find<'a>(&self, value: &'a str) -> Option<FoundFile<'a>> {
        if value.len() > MAX_PATH_BYTES {
            return None;
        }
        let blanks = value.match_indices(char::is_whitespace).map(|(at, _)| at);
        let word_ends = blanks.filter(|&at| !value[..at].ends_with(char::is_whitespace));
        let ends: Vec<_> = word_ends.take(MAX_WORDS).chain([value.len()]).collect();
        ends.into_iter().rev().find_map(|end| {
            let places = self.candidates(&value[..end]);
            let exact = places.iter().find(|place| place.is_file()).cloned();
            Some(FoundFile {
                other_case: exact.is_none(),
                file: exact.or_else(|| places.iter().find_map(|place| self.index.find(place)))?,
                trailing_text: value[end..].trim_start(),
            })
        })
    }

    /// Returns every path that `name` could mean, in search order.
    pub fn candidates(&self, name: &str) -> Vec<PathBuf> {
        let name = PathBuf::from(name.trim_matches('"').replace('\\', "/"));
        if name.is_absolute() {
            return vec![name];
        }
        let within = |folder: &PathBuf| folder.join(&name).components().collect();
        self.folders.iter().map(within).collect()
    }
}
